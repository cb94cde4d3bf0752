"""Write a SQLite database as RDF: a class for each table, and a predicate for each property and relation.

python benchmarks/as_graph.py shop.sqlite shop.nt
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode, RdfFormat, Triple, serialize
from rdflib import RDF, RDFS, XSD
from sqlglot import exp

from kbqa.compile.sql_expressions import column, quoted, read
from kbqa.logic.terms import Value
from kbqa.logic.types import Scalar
from kbqa.schema.model import Class, Member, Property, Relation
from kbqa.schema.storage import Column, ForeignKey, Joined, LinkTable, Table
from kbqa.stores.sqlite import SqliteStore
from kbqa.stores.store import Row

BASE = "http://example.org/"
TYPE, CLASS, DOMAIN, RANGE = map(NamedNode, (RDF.type, RDFS.Class, RDFS.domain, RDFS.range))
DATATYPES = {Scalar.NUMBER: XSD.double, Scalar.TEXT: XSD.string, Scalar.DATE: XSD.date, Scalar.FLAG: XSD.boolean}


def write_graph(store: SqliteStore, path: Path) -> None:
    serialize(_Graph(store).triples(), path, RdfFormat.N_TRIPLES)


def _class(cls: Class) -> NamedNode:
    return NamedNode(BASE + quote(cls.name))


def _predicate(member: Member) -> NamedNode:
    """A graph's schema drops a leading "has" or "is" from a name, so this one spares the column's own."""
    kind = "property" if isinstance(member, Property) else "relation"
    return NamedNode(f"{_class(member.domain).value}/{kind}/has-{quote(member.name)}")


def _literal(value: Value, kind: Scalar) -> Literal:
    if kind is not Scalar.DATE:
        return Literal(value)
    day, _, time = str(value).replace(" ", "T").partition("T")
    return Literal(f"{day}T{time}" if time else day, datatype=NamedNode(XSD.dateTime if time else XSD.date))


def _table(cls: Class, alias: str) -> exp.Table:
    assert isinstance(cls.storage, Table)
    return exp.Table(this=quoted(cls.storage.name), alias=exp.TableAlias(this=quoted(alias)))


def _key(cls: Class, alias: str) -> list[exp.Expr]:
    assert isinstance(cls.storage, Table)
    return [column(alias, name) for name in cls.storage.key]


class _Graph:
    def __init__(self, store: SqliteStore) -> None:
        self._store = store
        self._nodes = {cls: self._number_rows(cls) for cls in store.schema.classes.values()}

    def triples(self) -> Iterator[Triple]:
        for cls, nodes in self._nodes.items():
            yield Triple(_class(cls), TYPE, CLASS)
            yield from (Triple(node, TYPE, _class(cls)) for node in nodes.values())
        for member in self._store.schema.members:
            predicate = _predicate(member)
            yield Triple(predicate, DOMAIN, _class(member.domain))
            if isinstance(member, Property):
                yield Triple(predicate, RANGE, NamedNode(DATATYPES[member.range]))
                yield from (Triple(node, predicate, value) for node, value in self._values(member))
            else:
                yield Triple(predicate, RANGE, _class(member.range))
                yield from (Triple(node, predicate, target) for node, target in self._pairs(member))

    def _run(self, query: exp.Select) -> list[Row]:
        return self._store.run(query.sql("sqlite"), timeout=600, limit=2**31 - 1)

    def _number_rows(self, cls: Class) -> dict[Row, NamedNode]:
        """The IRIs sort as the keys do, so that both stores break ties alike."""
        keys = self._run(exp.select(*_key(cls, "a")).from_(_table(cls, "a")).order_by(*_key(cls, "a")))
        return {key: NamedNode(f"{_class(cls).value}/{number:09}") for number, key in enumerate(keys)}

    def _values(self, prop: Property) -> Iterator[tuple[NamedNode, Literal]]:
        assert isinstance(prop.storage, Column | Joined)
        query = exp.select(read("a", prop.storage), *_key(prop.domain, "a")).from_(_table(prop.domain, "a"))
        for row in self._run(query):
            if row[0] is not None:
                yield self._nodes[prop.domain][row[1:]], _literal(row[0], prop.range)

    def _pairs(self, relation: Relation) -> list[tuple[NamedNode, NamedNode]]:
        if isinstance(stored := relation.storage, LinkTable):
            targets = defaultdict(list)
            for row, target in self._pairs(stored.to_object):
                targets[row].append(target)
            return [(subject, target) for row, subject in self._pairs(stored.to_subject) for target in targets[row]]
        assert isinstance(stored, ForeignKey)
        own, other = _key(relation.domain, "a"), _key(relation.range, "b")
        on = [read("a", a).eq(read("b", b)) for a, b in zip(stored.columns, stored.targets, strict=True)]
        query = exp.select(*own, *other).from_(_table(relation.domain, "a"))
        rows = self._run(query.join(_table(relation.range, "b"), on=exp.and_(*on)))
        subjects, objects = self._nodes[relation.domain], self._nodes[relation.range]
        return [(subjects[row[: len(own)]], objects[row[len(own) :]]) for row in rows]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("database", type=Path)
    parser.add_argument("graph", type=Path, help="the N-Triples file to write")
    args = parser.parse_args()
    write_graph(SqliteStore(args.database), args.graph)


if __name__ == "__main__":
    main()
