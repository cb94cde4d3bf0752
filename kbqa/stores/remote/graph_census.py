"""Measure on an endpoint what a sample of its graph only suggests. What cannot be measured in time is not assumed."""

import time
from collections.abc import Sequence
from dataclasses import replace

from kbqa.compile import plan as p
from kbqa.compile.sparql import pattern_of
from kbqa.compile.sparql_expressions import XSD, constants, iri
from kbqa.logic import terms as t
from kbqa.logic.types import Scalar
from kbqa.schema.graph_triples import Literal
from kbqa.schema.model import Class, Member, Property, Relation, Schema
from kbqa.schema.storage import Edges, Literals
from kbqa.stores.remote.calls import MEASURING, OPENING, in_parallel
from kbqa.stores.remote.graph_sample import count_in
from kbqa.stores.remote.protocol import Endpoint, Solution
from kbqa.stores.remote.revision import revised
from kbqa.stores.remote.spellings import MAX_INDEXED


def values_pattern(member: Member, texts: Sequence[str] = ()) -> str:
    """It binds ?s to an entity and ?v to a value of it, as the query for a question would: any, or one of the texts."""
    subject, value = t.Var("s", member.domain), t.Var("v", member.range)
    step = p.Fetch(member, subject, value) if isinstance(member, Property) else p.Link(member, subject, value)
    if not (texts and isinstance(member, Property) and isinstance(literals := member.storage, Literals)):
        return pattern_of(step, p.Scan(member.domain, subject))
    wanted = " ".join(each for text in texts for each in constants(text, member))
    path = "|".join(map(iri, literals.iris))
    return f"VALUES ?v {{ {wanted} }} ?s {path} ?v . {pattern_of(p.Scan(member.domain, subject))}"


def select(columns: str, pattern: str) -> str:
    return f"PREFIX xsd: <{XSD}>\nSELECT {columns} WHERE {{ {pattern} }}"


class GraphCensus:
    """The names come first, and then the counts, for as long as opening may take."""

    def __init__(self, endpoint: Endpoint, sampled: Schema) -> None:
        self._endpoint, self._deadline = endpoint, time.monotonic() + OPENING
        doubted = revised(sampled, lambda cls: cls, _doubted)
        self.names = in_parallel(self._names, doubted.properties)  # in the order of the properties; None if unknown
        sizes = dict(zip(doubted.classes.values(), in_parallel(self._size, doubted.classes.values()), strict=True))
        counts = in_parallel(self._counts, doubted.members)
        uncounted = {member.domain for member, found in zip(doubted.members, counts, strict=True) if not found}

        def sized(cls: Class) -> Class:
            storage = replace(cls.storage, estimated=cls in uncounted or not sizes[cls])
            return replace(cls, size=sizes[cls] or cls.size, storage=storage)

        pending = zip(sampled.members, counts, strict=True)
        self.schema = revised(doubted, sized, lambda member: _counted(member, *next(pending)))

    def _ask(self, query: str, limit: int = 1) -> list[Solution] | None:
        seconds = min(self._deadline - time.monotonic(), MEASURING)
        return self._endpoint.measure(query, limit, seconds) if seconds > 0 else None

    def _names(self, prop: Property) -> list[str] | None:
        if prop.range is not Scalar.TEXT or not prop.present:
            return []
        rows = self._ask(select("DISTINCT ?v", values_pattern(prop)), MAX_INDEXED + 1)
        if rows is None or len(rows) > MAX_INDEXED:
            return None
        return sorted({value.text for (value,) in rows if isinstance(value, Literal)})

    def _size(self, cls: Class) -> int:
        rows = self._ask(select("(COUNT(DISTINCT ?s) AS ?n)", pattern_of(p.Scan(cls, t.Var("s", cls)))))
        return count_in(rows[0][0]) if rows else 0

    def _counts(self, member: Member) -> Solution | None:
        columns = "(COUNT(*) AS ?pairs) (COUNT(DISTINCT ?s) AS ?subjects) (COUNT(DISTINCT ?v) AS ?values)"
        columns += " (MIN(?v) AS ?least) (MAX(?v) AS ?greatest)" * (member.range is Scalar.NUMBER)
        columns += " (SUM(IF(?v = FLOOR(?v), 0, 1)) AS ?fractions)" * (member.range is Scalar.NUMBER)
        rows = self._ask(select(columns, f"SELECT DISTINCT ?s ?v WHERE {{ {values_pattern(member)} }}"))
        return rows[0] if rows else None


def _doubted(member: Member) -> Member:
    """Any entity may have several values, or one of another kind, and a node of any class may have one."""
    if isinstance(member, Relation):
        assert isinstance(member.storage, Edges)
        return replace(member, storage=Edges(member.storage.arcs, mixed=True), single=False, exclusive=False)
    assert isinstance(member.storage, Literals)
    storage = Literals(member.storage.iris, member.storage.shapes, partial=True)
    return replace(member, storage=storage, single=False, bounds=None, whole=False)


def _counted(member: Member, sampled: Member, counts: Solution | None) -> Member:
    if counts is None:
        if isinstance(member, Relation):
            return member
        present = member.present * member.domain.size // max(sampled.domain.size, 1)
        return replace(member, present=min(present, member.domain.size - 1), distinct=max(member.distinct + 1, 3))
    pairs, subjects, values = map(count_in, counts[:3])
    single = sampled.single and pairs == subjects
    if isinstance(member, Relation):
        return replace(member, single=single, exclusive=pairs == values)
    member = replace(member, single=single, present=subjects, distinct=values)
    match counts[3:]:
        case Literal(least), Literal(greatest), fractions:
            return replace(member, bounds=(float(least), float(greatest)), whole=not count_in(fractions))
    return member
