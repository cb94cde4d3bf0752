"""Which words of a question a sketch accounts for, whichever parser wrote it."""

from dataclasses import dataclass

from kbqa import sketch as s
from kbqa.language.literals import Number, Period
from kbqa.linking.function_words import is_name
from kbqa.linking.kinds import is_flag
from kbqa.linking.links import LOOSE, Lattice, Link
from kbqa.parsing.learned.items import terms_in

SURE = 0.6  # a value or literal with a link this cheap is a condition of the question
_CONDITIONS = ("VALUE", "NUMBER", "PERIOD", "FILTER")


@dataclass(frozen=True)
class Account:
    links: tuple[Link, ...]  # those whose meanings the sketch has, without overlaps
    dropped: tuple[int, ...]  # the tokens of conditions that it leaves out: values, literals, names, negations
    unused: tuple[int, ...]  # content tokens that name something else in the schema
    loose: tuple[int, ...]  # content tokens that name nothing for sure
    unsaid: int  # how many of its columns, relations and values no link leads to


def account(lattice: Lattice, sketch: s.Sketch) -> Account:
    nodes = list(s.walk(sketch))
    terms, said = set(terms_in(sketch)), set[object]()
    terms.update(term for node in nodes if isinstance(node, s.Related | s.Count) for term in terms_in(node.step))
    terms.update([cls for term in terms for cls in (getattr(term, "domain", None), getattr(term, "range", None))])  # type: ignore[misc]
    constants = {constant for node in nodes for constant in _constants(node)}
    links: list[Link] = []
    covered: set[int] = set()
    for link in sorted(lattice.links, key=lambda link: link.cost - 0.3 * len(link.span)):
        own = {constant for node in s.walk(link.meaning) for constant in _constants(node)}
        about = set(terms_in(link.meaning)) if link.about else set()
        if link.terminal != "LINK" and (own & constants if own else about) and about <= terms and not link.guessed:
            said |= own | about
            if covered.isdisjoint(link.span):
                links.append(link)
            covered.update((*link.span, *link.claims) if link.cost <= 1.7 else ())
    rest = [link for link in lattice.links if link.cost <= SURE and covered.isdisjoint(link.span)]
    worded = {
        at
        for link in lattice.links
        if not link.about and link.terminal not in (*LOOSE, *_CONDITIONS) and link.cost <= SURE
        for at in link.span
    }
    worded |= {at for link in lattice.links if link.terminal == "UNIT" for at in link.span}
    open_ = [at for at in lattice.content if at not in covered and at not in worded]
    conditions = {at for link in rest if link.terminal in _CONDITIONS for at in link.span}
    named = {at for link in rest if link.about for at in link.span}
    dropped = [at for at in open_ if at in conditions or (is_name(lattice.tokens, at) and at not in named)]
    if not any(map(_negates, nodes)):
        dropped += [
            at for link in rest if link.terminal == "NOT" and not _is_inside_another(link, lattice) for at in link.span
        ]
    spoken = [node.member for node in nodes if isinstance(node, s.Field)] + [
        (node.property, node.values[0]) for node in nodes if isinstance(node, s.Named)
    ]
    return Account(
        tuple(sorted(links, key=lambda link: link.start)),
        tuple(sorted(set(dropped))),
        tuple(at for at in open_ if at in named and at not in dropped),
        tuple(at for at in open_ if at not in named and at not in dropped),
        sum(getattr(each, "relation", each) not in said for each in set(spoken)),
    )


def _constants(node: object) -> list[object]:
    """What a literal or a value is known by, in a link and in a sketch alike."""
    match node:
        case s.Named(prop, values):
            return (
                [(prop, value) for value in values]
                + [prop] * is_flag(prop)
                + [value for value in values if not isinstance(value, str)]
            )
        case s.Compare("≠", s.Field(prop), str(text)):
            return [(prop, text), text.casefold()]
        case Number(value) | s.Constant(value) | s.Top(k=value):
            return [value, value * 100]
        case Period(first) if node.whole_years and first.year == node.last.year:
            return [first.year]
        case str():
            return [node.casefold()]
    return [node] if isinstance(node, s.Time) else []


def _negates(node: object) -> bool:
    match node:
        case s.Named(_, (state,)):
            return not state or str(state).lower().startswith("n")
        case s.Compare(operator, _, right):
            return operator in ("≠", "<", "≤") or right == Number(0)
    return isinstance(node, s.Not)


def _is_inside_another(negation: Link, lattice: Lattice) -> bool:
    """As in "no more than" and "no of"."""
    return any(
        link.start <= negation.start and negation.end <= link.end and len(link.span) > len(negation.span)
        for link in lattice.links
        if link.terminal not in LOOSE
    )
