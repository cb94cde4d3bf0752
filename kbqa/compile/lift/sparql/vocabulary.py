"""What the IRIs of classes and predicates stand for in a schema. Whatever is hidden is not in it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from kbqa.schema.graph_triples import forward, terms
from kbqa.schema.model import Class, Member, Schema
from kbqa.schema.storage import Arc, Edges, Instances, Literals


def arcs_of(member: Member) -> tuple[Arc, ...]:
    assert isinstance(member.storage, Edges | Literals)
    return member.storage.arcs if isinstance(member.storage, Edges) else forward(member.storage.iris)


def types_of(cls: Class) -> tuple[tuple[str, str], ...]:
    assert isinstance(cls.storage, Instances)
    return cls.storage.types


def namespace_of(iri: str) -> str:
    return re.sub(r"[^/#:]*\Z", "", iri)


def lineage(cls: Class, schema: Schema) -> list[Class]:
    """The class and all that hold it, the nearest first."""
    found = [cls]
    for each in found:
        found += (parent for name in each.parents if (parent := schema.classes[name]) not in found)
    return found


class Vocabulary:
    def __init__(self, schema: Schema) -> None:
        self._labels: list[Member] = [each for each in schema.properties if each is schema.label(each.domain)]
        self._members: dict[str, list[Member]] = defaultdict(list)
        for member in schema.members:
            for arc in arcs_of(member)[: 1 if member in self._labels else None]:
                self._members[arc.iri].append(member)
        # A superclass has the types of its subclasses too, so each goes to the narrowest class.
        widest_first = sorted(schema.classes.values(), key=lambda cls: (-len(types_of(cls)), len(lineage(cls, schema))))
        self.classes = {pair: cls for cls in widest_first for pair in types_of(cls)}
        self.typing = {*terms("type"), *(predicate for predicate, _ in self.classes)}
        self.namespaces = [each for each, _ in Counter(map(namespace_of, self._own_iris())).most_common()]

    def predicate(self, iri: str) -> tuple[tuple[Member, ...], bool]:
        """A member for each class that has the predicate, and whether they lead from its objects to its subjects."""
        found = self._labels if iri == terms("label")[0] else self._members.get(iri, [])
        labels = [each for each in found if each in self._labels]
        # A superproperty has the arcs of its subproperties too.
        arcs = min((arcs_of(each) for each in found if each not in labels), key=len, default=())
        members = dict.fromkeys([*labels, *(each for each in found if arcs_of(each) == arcs)])
        return tuple(members), bool(arcs) and Arc(iri) not in arcs

    def _own_iris(self) -> Iterator[str]:
        iris = [*self._members, *(iri for _, iri in self.classes)]
        return (iri for iri in iris if not iri.startswith(terms("machinery")))
