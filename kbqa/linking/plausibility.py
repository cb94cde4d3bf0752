"""Drop, or make dearer, the links that a better or longer reading of the same words makes far-fetched."""

from collections.abc import Iterator, Sequence

from kbqa import sketch as s
from kbqa.language.tokens import Token
from kbqa.language.wordnet import entry, is_plural
from kbqa.linking.function_words import FunctionWords, Role, listed
from kbqa.linking.kinds import names_a
from kbqa.linking.links import INITIAL, INITIALS, Link
from kbqa.logic.types import Scalar
from kbqa.schema.model import Schema
from kbqa.schema.storage import Joined

SOLID = 0.4
INSIDE = 0.3  # for a link within a longer one
_TERMS = ("FIELD", "CLASS", "RELATION", "PERIOD", "FILTER")
_OPERATORS = ("OPERATOR", "DIRECTION", "OR_MORE", "ARITHMETIC")


def plausible(
    tokens: Sequence[Token], function: FunctionWords, links: Sequence[Link], schema: Schema
) -> Iterator[Link]:
    full_names = list(_full_names(links, schema))
    long = [link for link in links if link.cost <= SOLID + 0.1 and len(link.span) > 1]
    values = [link for link in long if link.terminal == "VALUE" and isinstance(link.meaning.values[0], str)]
    names = [*(link.span for link in values), *_proper_names(tokens)]
    labels = [link.span for link in values if link.about and link.meaning.property.name == link.about.label]
    terms = [link.span for link in long if link.terminal in _TERMS and link.cost <= 0.2]
    operators = [link.span for link in long if link.terminal in _OPERATORS]
    years = {link.start for link in links if link.terminal == "PERIOD"}
    ranges = {
        at + side
        for at, token in enumerate(tokens)
        if token.word in listed("terminals")["THROUGH"] and {at - 1, at + 1} <= years
        for side in (-1, 1)
    }
    fields = {link.span for link in links if link.terminal in ("FIELD", "CLASS") and link.cost <= 0.7}
    settled = {at for link in links if link.about and link.cost < INITIALS for at in link.span}
    numbers = {link.span for link in links if link.terminal == "NUMBER"}  # the "one" of "one day" is not a row
    quantified = {link.end for link in links if link.terminal == "MOST"}
    longer = [link for link in links if link.terminal == "VALUE" and len(link.span) > 1]
    wholes = {link.span for link in links if link.terminal == "VALUE" and link.cost <= SOLID + 0.1}
    for link in links:
        minor = all(function.roles[at] is not Role.CONTENT for at in link.span)
        superlative = link.terminal in ("EXTREME", "UTMOST", "MOST", "SUPERLATIVE")
        far_fetched = (
            (link.about and link.cost > 0.3 and function.opening.issuperset(link.span))
            or (link.about and minor and link.cost > (1.0 if link.terminal == "VALUE" else 0.8))
            or (
                link.terminal == "VALUE"
                and link.cost >= INITIAL
                and (link.initials or not settled.isdisjoint(link.span))
            )
            or (link.initials and not settled.isdisjoint(link.span))
            or (link.terminal == "FIELD" and len(link.span) == 1 and link.start in ranges)
            or (superlative and _inside(link, operators))
            or (link.cost > 0.7 and _inside(link, terms))
            or (link.cost > 0.5 and _inside(link, names))
            or (link.terminal == "VALUE" and _inside(link, full_names))
            or (link.terminal == "CLASS" and link.span in numbers and any(link.end == each.start for each in fields))
            or (link.start in quantified and len(link.span) == 1 and _is_date_by_its_event(link, tokens))
            or (link.terminal == "VALUE" and any(_narrows(other, link) for other in longer))
            or (link.span in wholes and _is_in_many_names(link))
        )
        if not far_fetched:
            within = _inside(link, labels) or (_inside(link, terms) and (superlative or link.terminal == "VALUE"))
            rival = link.terminal == "VALUE" and link.cost > 0.7 and link.span in fields  # "sales", in "Sales Rep"
            yield link._replace(cost=link.cost + 0.4 * rival + (INSIDE if within else 0.1 * _inside(link, names)))


def _inside(link: Link, spans: Sequence[range]) -> bool:
    return any(len(span) > len(link.span) and link.start in span and link.end - 1 in span for span in spans)


def _is_in_many_names(link: Link) -> bool:
    """As "Ohio" is in those of several firms, beside being a state."""
    return link.terminal == "VALUE" and link.cost > SOLID + 0.2 and len(link.meaning.values) > 2


def _is_date_by_its_event(link: Link, tokens: Sequence[Token]) -> bool:
    """As "orders" may name an `order_date`, of which there is no "most"."""
    prop, word = s.property_of(link.meaning) if link.terminal == "FIELD" else None, tokens[link.start].word
    plural = is_plural(word) and not names_a("time", word)
    return plural and isinstance(link.meaning, s.Field) and prop is not None and prop.range is Scalar.DATE


def _narrows(longer: Link, link: Link) -> bool:
    """As "north gate" picks one of the names that "north" fits."""
    own, other = link.meaning, longer.meaning
    fewer = own.property is other.property and set(other.values) < set(own.values)
    return fewer and longer.cost <= link.cost and _inside(link, [longer.span])


def _proper_names(tokens: Sequence[Token]) -> Iterator[range]:
    """The "states" of "United States" are not the states of the data."""
    for at in range(len(tokens) - 1):
        if "P" in entry(f"{tokens[at].word} {tokens[at + 1].word}").pos:
            yield range(at, at + 2)


def _full_names(links: Sequence[Link], schema: Schema) -> Iterator[range]:
    """A given and a family name side by side are one name. That the data has each does not mean it has the person."""
    parts = [
        link
        for link in links
        if link.terminal == "VALUE" and link.about and (label := schema.label(link.about))
        if isinstance(label.storage, Joined) and link.meaning.property.storage in label.storage.columns
    ]
    for first in parts:
        yield from (range(first.start, second.end) for second in parts if second.start == first.end)
