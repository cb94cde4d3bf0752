"""A look-up of a relation that the data knows, for a name that it does not: the learnt patterns answer it alone."""

from collections.abc import Iterator
from dataclasses import replace

from kbqa import sketch as s
from kbqa.answer import Candidate
from kbqa.hybrid.completion import Completer, Lookup
from kbqa.linking.links import Lattice
from kbqa.schema.model import Member, Property

SURE, LOOSE, MARGIN = 0.3, 0.8, 0.15  # costs of links
UNPARSED = 0.9  # what is left of a fact's chance, since no parser has read the question
_PLAIN = {"RELATION", "FIELD", "CLASS", "LINK", "ASKS", "WHICH", "POSSESSIVE", "NAME", "BY", "WHETHER", "AND"}


def looked_up(lattice: Lattice, completer: Completer) -> Iterator[Candidate]:
    capitals = [
        at for at, token in enumerate(lattice.tokens) if token.text[0].isupper() and (at or at in lattice.content)
    ]
    if not capitals:
        return
    name, span = lattice.quote(capitals[0], capitals[-1] + 1), range(capitals[0], capitals[-1] + 1)
    outside = [link for link in lattice.links if link.start not in span and link.terminal != "VALUE"]
    naming = [link for link in outside if link.cost <= LOOSE and _member(link.meaning)]
    members = {_member(link.meaning) for link in naming if link.cost <= min(each.cost for each in naming) + MARGIN}
    unknown = set(lattice.content).difference(span, *(link.span for link in outside if link.cost <= LOOSE))
    more = any(link.terminal not in _PLAIN for link in outside if link.cost <= SURE)
    if len(members) != 1 or more or len(unknown) > 1:  # one may be the asker's word for what is wanted
        return
    [member] = members
    assert member
    labels = (
        completer.source.schema.label(member.domain),
        isinstance(member, Property) or completer.source.schema.label(member.range),
    )
    if any(prop in labels for prop, _ in completer.source.linker.values.entries(name)):
        return
    for forward in (True, False):
        if facts := [*completer.facts(Lookup(member, forward, name)).values()]:
            template = f'{member.name}("{name}", ?)' if forward else f'{member.name}(?, "{name}")'
            yield Candidate(
                rows=[(each.value,) for each in facts],
                columns=[member.phrase if forward else member.domain.phrase],
                confidence=round(UNPARSED * facts[0].chance, 4),
                reading=f"{template}, sought in the documents",
                citations=[replace(each.citation, row=at) for at, each in enumerate(facts)],
            )


def _member(meaning: object) -> Member | None:
    inner = meaning.member if isinstance(meaning, s.Field) else meaning
    return inner if isinstance(inner, Property) else getattr(inner, "relation", None)
