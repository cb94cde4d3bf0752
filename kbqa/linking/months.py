"""Months of a year, for data that has no dates but a column of years and one of months."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from kbqa.language.literals import Period, Season
from kbqa.language.tokens import Token
from kbqa.linking.kinds import is_month
from kbqa.linking.links import Link
from kbqa.logic.types import Scalar
from kbqa.schema.model import Schema


def in_parts(tokens: Sequence[Token], links: Sequence[Link], schema: Schema) -> Iterator[Link]:
    """ "March 2010" is then two conditions, March and 2010. All other links stay as they are."""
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
