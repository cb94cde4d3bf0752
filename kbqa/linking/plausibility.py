"""Drop, or make dearer, the links that a better or longer reading of the same words makes far-fetched."""

from collections.abc import Iterator, Sequence

from kbqa.language.tokens import Token
from kbqa.language.wordnet import entry
from kbqa.linking.function_words import FunctionWords, Role, listed
from kbqa.linking.links import INITIAL, INITIALS, Link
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
        )
        if not far_fetched:
            within = _inside(link, labels) or (_inside(link, terms) and (superlative or link.terminal == "VALUE"))
            rival = link.terminal == "VALUE" and link.cost > 0.7 and link.span in fields  # "sales", in "Sales Rep"
            yield link._replace(cost=link.cost + 0.4 * rival + (INSIDE if within else 0.1 * _inside(link, names)))


def _inside(link: Link, spans: Sequence[range]) -> bool:
    return any(len(span) > len(link.span) and link.start in span and link.end - 1 in span for span in spans)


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
