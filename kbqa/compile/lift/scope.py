"""What the names in a query stand for. Letter case never matters."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from sqlglot import ErrorLevel, exp

from kbqa.errors import LiftError
from kbqa.logic import terms as t
from kbqa.schema.model import Class, Property, Schema
from kbqa.schema.storage import Column, Table

MAX_QUOTE_LENGTH = 60
OR_STRING = "or_string"  # marks an identifier that is a string if it names no column


def unsayable(node: exp.Expr) -> LiftError:
    return LiftError(f"no form can say {quote(node)}")


def quote(node: exp.Expr) -> str:
    return excerpt(node.sql("sqlite", unsupported_level=ErrorLevel.IGNORE, comments=False))


def excerpt(written: str) -> str:
    text = " ".join(written.split())
    return f"`{text[:MAX_QUOTE_LENGTH]}{'…' * (len(text) > MAX_QUOTE_LENGTH)}`"


def only(node: exp.Expr, *parts: str) -> None:
    """Refuse a node that has any other part, which would otherwise be dropped in silence."""
    for name, part in node.args.items():
        if part and name not in parts:
            first = part[0] if isinstance(part, list) else part
            raise unsayable(first if isinstance(first, exp.Expr) else node)


def stored_columns(schema: Schema, cls: Class) -> dict[str, Property]:
    return {prop.storage.name: prop for prop in schema.properties_of(cls) if isinstance(prop.storage, Column)}


@dataclass(frozen=True, slots=True)
class Source:
    """A table or a subquery in FROM."""

    alias: str
    columns: tuple[tuple[str, t.Term], ...]
    merged: frozenset[str] = frozenset()  # columns that USING has made one with an earlier source's

    def visible(self, qualifier: str) -> list[tuple[str, t.Term]]:
        if qualifier:
            return [*self.columns] if qualifier.lower() == self.alias else []
        return [(name, value) for name, value in self.columns if name not in self.merged]


@dataclass(frozen=True, slots=True)
class Scope:
    schema: Schema
    outer: Scope | None = None
    sources: tuple[Source, ...] = ()
    aliases: Mapping[str, t.Term] = field(default_factory=dict)  # of the columns selected
    views: Mapping[str, tuple[exp.CTE, Scope]] = field(default_factory=dict)
    optional: frozenset[t.Var] = frozenset()  # the rows that a LEFT JOIN may not find

    def inner(self) -> Scope:
        return Scope(self.schema, self, views=self.views, optional=self.optional)

    def table(self, node: exp.Table) -> Class:
        for cls in self.schema.classes.values():
            if isinstance(cls.storage, Table) and cls.storage.name.lower() == node.name.lower():
                return cls
        raise LiftError(f"the data has no table called {quote(node.this)}")

    def columns(self, qualifier: str = "") -> list[tuple[str, t.Term]]:
        return [column for source in self.sources for column in source.visible(qualifier)]

    def find(self, node: exp.Column) -> t.Term | None:
        wanted = node.name.lower()
        found = [value for name, value in self.columns(node.table) if name == wanted]
        if found[1:]:
            raise LiftError(f"the column {quote(node)} is ambiguous")
        if found:
            return found[0]
        if not node.table and wanted in self.aliases:
            return self.aliases[wanted]
        return self.outer.find(node) if self.outer else None

    def can_be_missing(self, value: t.Term) -> bool:
        match value:
            case t.Var():
                return value in self.optional
            case t.Get(Property() as prop, subject):
                everywhere = prop.present == prop.domain.size and t.type_of(subject) is prop.domain
                return not everywhere or self.can_be_missing(subject)
            case t.Call(function, args):
                return function == "/" or any(map(self.can_be_missing, args))
            case t.Aggregate(function):
                return not function.endswith("count")
        return isinstance(value, t.Get)

    def present(self, value: t.Term) -> list[t.Term]:
        """The condition that a value is there, unless the data has it everywhere."""
        return [t.Not(t.Missing(value))] if self.can_be_missing(value) else []
