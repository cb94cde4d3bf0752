"""The tables and views of a server, with their columns and keys, as it declares them."""

import warnings
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection, inspect, types
from sqlalchemy.engine import ObjectKind
from sqlalchemy.exc import SAWarning
from sqlglot import exp

from kbqa.compile.sql_expressions import named_table, read
from kbqa.errors import SourceError
from kbqa.logic.types import Scalar
from kbqa.schema.profile import Reference
from kbqa.schema.storage import Column, Table
from kbqa.stores.declared import ColumnType, ColumnTypes
from kbqa.stores.remote.calls import OPENING
from kbqa.stores.remote.server import Server

MAX_TABLES = 5_000

_WRITTEN = {"TIME", "UUID", "INET", "INET4", "INET6", "CIDR", "MACADDR", "CITEXT", "INTERVAL", "SET"}  # read as text
_PARTIAL = {"postgresql_where", "postgresql_invalid", "postgresql_using", "mysql_prefix"}  # options of other indexes
_ALIAS = "t"


@dataclass(frozen=True)
class Field:
    column: Column
    type: Scalar
    required: bool  # it is declared NOT NULL
    whole: bool = False  # it is declared to hold integers
    flaglike: bool = False  # MySQL's BOOLEAN, which may hold any small number
    literal: bool = False  # the user says that its texts are no numbers or dates

    @property
    def name(self) -> str:
        return self.column.name

    def as_type(self, wanted: ColumnType | None) -> "Field":
        """Only what a plain cast can do."""
        if wanted == "text":
            column = self.column if self.type is Scalar.TEXT else Column(self.name, cast="text")
            return Field(column, Scalar.TEXT, self.required, literal=True)
        if self.type is Scalar.TEXT and (wanted == "number" or wanted == "date"):
            return Field(replace(self.column, blanks=("",), cast=wanted), Scalar(wanted), required=False)
        return self


@dataclass(frozen=True, eq=False)
class Declaration:
    storage: Table
    schema: str
    own_name: str
    fields: tuple[Field, ...]
    primary_key: tuple[str, ...]
    unique: frozenset[str]  # columns that are declared so
    indexed: frozenset[str]  # those with which an index starts
    references: tuple[Reference, ...]

    @property
    def name(self) -> str:
        return self.storage.name

    def with_types(self, types: ColumnTypes) -> "Declaration":
        return replace(self, fields=tuple(each.as_type(types.get((self.name, each.name))) for each in self.fields))

    def select(self, *values: exp.Expr) -> exp.Select:
        return exp.select(*values).from_(named_table(self.storage).as_(_ALIAS, quoted=True))


def value_of(column: Column, server: Server) -> exp.Expr:
    """For `Declaration.select`."""
    return read(_ALIAS, column, server.dialect)


def declarations(server: Server) -> list[Declaration]:
    """Those of the schemas that the URL names, or else of the connection's own."""
    default, known = server.using(_schemas, OPENING)
    named = [each for name, value in server.address.options if name == "schema" for each in value.split(",")]
    schemas = list(dict.fromkeys(named or filter(None, [default])))
    choice = f"add ?schema= and one or more of {', '.join(known[:20])}" if known else "it has no schema"
    if unknown := [each for each in named if each not in known]:
        raise SourceError(f"{server.address} has no schema {unknown[0]!r}: {choice}")
    found = [each for schema in schemas for each in _in_schema(server, schema, default)]
    if not found:
        raise SourceError(f"{server.address} has no tables{f' in {schemas[0]}' if schemas else ''}: {choice}")
    return _with_names(found)


def _schemas(connection: Connection) -> tuple[str | None, list[str]]:
    inspector = inspect(connection)
    return inspector.default_schema_name, [n for n in inspector.get_schema_names() if n != "information_schema"]


def _in_schema(server: Server, schema: str, default: str | None) -> list[Declaration]:
    parts = server.engine.partitions(lambda query: server.rows(query, OPENING), schema)

    def reflect(connection: Connection) -> list[Declaration]:
        inspector, collation = inspect(connection), server.engine.exact_collation(connection)
        asked: dict[str, Any] = {"schema": schema, "kind": ObjectKind.ANY}
        columns = inspector.get_multi_columns(**asked)
        keys, references = inspector.get_multi_pk_constraint(**asked), inspector.get_multi_foreign_keys(**asked)
        indexes = inspector.get_multi_indexes(**asked) if server.dialect != "trino" else {}
        options = inspector.get_multi_table_options(**asked) if server.dialect == "mysql" else {}
        charsets = {name: each.get(f"{connection.dialect.name}_default charset") for (_, name), each in options.items()}
        return [
            _declaration(
                Table(name, (), place=() if schema == default else (schema, name)),
                schema,
                [_field(each, server.dialect, collation, charsets.get(name)) for each in columns[schema, name]],
                tuple(keys[schema, name]["constrained_columns"] or ()),
                indexes.get((schema, name), ()),
                references[schema, name],
            )
            for _, name in sorted(columns.keys() & keys.keys() & references.keys())
            if name not in parts
        ]

    with warnings.catch_warnings(action="ignore", category=SAWarning):  # of types that it does not know
        return server.using(reflect, 10 * OPENING)


def _declaration(
    storage: Table,
    schema: str,
    fields: Sequence[Field | None],
    key: tuple[str, ...],
    indexes: Sequence[Mapping[str, Any]],
    references: Sequence[Mapping[str, Any]],
) -> Declaration:
    positions = {each.name: at for at, each in enumerate(fields) if each}
    whole = [each for each in indexes if not each.get("dialect_options", {}).keys() & _PARTIAL]
    unique = [each["column_names"] for each in whole if each["unique"]]
    return Declaration(
        storage=storage,
        schema=schema,
        own_name=storage.name,
        fields=tuple(filter(None, fields)),
        primary_key=key,
        unique=frozenset(columns[0] for columns in (key, *unique) if len(columns) == 1),
        indexed=frozenset([*key[:1], *(each["column_names"][0] for each in whole)]),
        references=tuple(
            Reference(
                tuple(each["constrained_columns"]),
                f"{each['referred_schema'] or ''}.{each['referred_table']}",
                tuple(each["referred_columns"]),
            )
            for each in sorted(references, key=lambda each: positions.get(each["constrained_columns"][0], 0))
        ),
    )


def _with_names(tables: Sequence[Declaration]) -> list[Declaration]:
    """A table goes by its own name unless another schema has a namesake."""
    if len(tables) > MAX_TABLES:
        raise SourceError(f"there are {len(tables):,} tables, and the limit is {MAX_TABLES:,}")
    uses = Counter(each.own_name for each in tables)
    names = {f"{each.schema}.{each.own_name}": each.own_name for each in tables if uses[each.own_name] == 1}
    names |= {f".{each.own_name}": each.own_name for each in tables if not each.storage.place}
    return [
        replace(
            each,
            storage=replace(each.storage, name=names.get(full := f"{each.schema}.{each.own_name}", full))
            if each.storage.place
            else each.storage,
            references=tuple(replace(key, table=names.get(key.table, key.table)) for key in each.references),
        )
        for each in tables
    ]


def _field(declared: Mapping[str, Any], dialect: str, collation: str | None, charset: str | None) -> Field | None:
    """None for what no question can be about: JSON, arrays, geometry and binary data."""
    name, kind, required = declared["name"], declared["type"], not declared["nullable"]
    if dialect == "mysql":  # SQLAlchemy leaves the name as it is quoted
        name = name.replace("``", "`")
    while hasattr(kind, "data_type"):  # a domain
        kind = kind.data_type
    called = type(kind).__name__.upper()
    if isinstance(kind, types.Boolean):
        return Field(Column(name), Scalar.FLAG, required)
    if isinstance(kind, types.Integer) or called == "YEAR":
        narrow = dialect != "mysql" and not isinstance(kind, types.BigInteger)
        flaglike = getattr(kind, "display_width", None) == 1
        return Field(
            Column(name, native="narrow" if narrow else None), Scalar.NUMBER, required, whole=True, flaglike=flaglike
        )
    if called == "MONEY" or (called == "BIT" and dialect == "mysql"):
        return Field(Column(name, native="numeric"), Scalar.NUMBER, required, flaglike=getattr(kind, "length", 0) == 1)
    if isinstance(kind, types.Numeric | types.Float):
        return Field(Column(name, native="single" if called in ("REAL", "FLOAT") else None), Scalar.NUMBER, required)
    if isinstance(kind, types.Date | types.DateTime):
        return Field(Column(name), Scalar.DATE, required)
    if called in _WRITTEN or isinstance(kind, types.Enum | types.Uuid):
        return Field(Column(name, native="written"), Scalar.TEXT, required)
    if called == "BINARY" and dialect == "mysql":  # the usual way to keep a UUID
        return Field(Column(name, native="binary"), Scalar.TEXT, required)
    if not isinstance(kind, types.String):
        return None
    if dialect == "mysql":  # a column's character set is reflected only where it is not its table's
        unicode = (getattr(kind, "charset", None) or charset) == "utf8mb4"
        return Field(Column(name, native=None if unicode else "written", collation=collation), Scalar.TEXT, required)
    padded = dialect == "trino" and called == "CHAR"
    reading = Column(name, native="padded" if padded else None, collation=collation if kind.collation else None)
    return Field(reading, Scalar.TEXT, required)
