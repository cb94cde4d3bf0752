"""Fit the links of periods to the words around them, and to how the data keeps time."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from kbqa.language.literals import Period, Season
from kbqa.language.tokens import Token
from kbqa.linking.function_words import listed
from kbqa.linking.kinds import is_month, names_a
from kbqa.linking.links import Link
from kbqa.logic.types import Scalar
from kbqa.schema.model import Schema


def throughout(tokens: Sequence[Token], links: Sequence[Link]) -> Iterator[Link]:
    """ "Sales over 2020" are not those after it, though "a year over 2020" is. A period takes in that word."""
    for link in links:
        before = [token.word for token in tokens[max(link.start - 2, 0) : link.start]]
        spanned = link.terminal == "PERIOD" and before[-1:] == [listed("throughout")]
        yield link._replace(start=link.start - 1) if spanned and not names_a("time", before[0]) else link


def in_parts(tokens: Sequence[Token], links: Sequence[Link], schema: Schema) -> Iterator[Link]:
    """With columns of years and months but no dates, "March 2010" is two conditions. Other links stay as they are."""
    for link in links:
        if _is_months_of_a_year(link, tokens) and _has_only_parts(schema):
            first, last = link.meaning.first, link.meaning.last
            yield link._replace(end=link.end - 1, meaning=Season(first.month, last.month))
            yield link._replace(start=link.end - 1, meaning=Period(date(first.year, 1, 1), date(first.year, 12, 31)))
        else:
            yield link


def _is_months_of_a_year(link: Link, tokens: Sequence[Token]) -> bool:
    if not isinstance(period := link.meaning, Period) or period.whole_years or len(link.span) < 2:
        return False
    whole = period.first.day == (period.last + timedelta(1)).day == 1
    return whole and str(period.first.year) == str(period.last.year) == tokens[link.end - 1].word


def _has_only_parts(schema: Schema) -> bool:
    props = schema.properties
    return any(map(is_month, props)) and all(prop.range is not Scalar.DATE for prop in props)
