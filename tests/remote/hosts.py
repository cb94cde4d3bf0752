"""Put data on the servers that `servers` has started. Each set gets a schema or a graph of its own."""

import os
from contextlib import contextmanager
from secrets import token_hex
from urllib.parse import quote, urlsplit
from urllib.request import Request, urlopen

import sqlalchemy
from sqlglot import exp

from tests.remote.servers import variable

DATABASES = ("postgresql", "mariadb", "mysql", "trino")
ENDPOINTS = ("oxigraph", "virtuoso")

_DRIVERS = {"postgresql": "postgresql+psycopg", "mariadb": "mysql+pymysql", "mysql": "mysql+pymysql", "trino": "trino"}
_DIALECTS = {"postgresql": "postgres", "mariadb": "mysql", "mysql": "mysql", "trino": "trino"}


def url_of(name):
    return os.environ.get(variable(name))


class Database:
    """A new schema, and its owner's hand."""

    def __init__(self, name):
        self.name, self.dialect, self.schema = name, _DIALECTS[name], f"s{token_hex(5)}"
        self.engine = sqlalchemy.create_engine(
            sqlalchemy.make_url(url_of(name)).set(drivername=_DRIVERS[name]),
            poolclass=sqlalchemy.NullPool,
            isolation_level="AUTOCOMMIT",
            execution_options={"no_parameters": True},
        )
        self.connection = self.engine.connect()
        self.execute(f"CREATE SCHEMA {self.schema}" + " CHARACTER SET utf8mb4" * (self.dialect == "mysql"))
        match self.dialect:
            case "postgres":
                self.url = f"{url_of(name)}?schema={self.schema}"
                self.execute(f"SET search_path = {self.schema}")
            case "mysql":
                self.url = url_of(name) + self.schema
                self.execute(f"USE {self.schema}", "SET foreign_key_checks = 0")
            case "trino":
                self.url = f"{url_of(name)}/{self.schema}"
                self.execute(f"USE memory.{self.schema}")

    def execute(self, *statements):
        """The rows of the last."""
        for statement in statements:
            result = self.connection.exec_driver_sql(statement)
            rows = [tuple(row) for row in result] if result.returns_rows else []
        return rows

    def quoted(self, name):
        return exp.to_identifier(name, quoted=True).sql(self.dialect)

    def create(self, table, columns, rows, key=(), references=()):
        """Keys are declared where they can be, and may lead nowhere."""
        name, kinds = self.quoted(table), {each: exp.DataType.build(kind) for each, kind in columns.items()}
        parts = [f"{self.quoted(each)} {kind.sql(self.dialect)}" for each, kind in kinds.items()]
        parts += [f"PRIMARY KEY ({self._names(key)})"] if key and self.dialect != "trino" else []
        self.execute(f"CREATE TABLE {name} ({', '.join(parts)})")
        for start in range(0, len(rows), 2_000):
            values = (", ".join(map(self._literal, row, kinds.values())) for row in rows[start : start + 2_000])
            self.execute(f"INSERT INTO {name} VALUES ({'), ('.join(values)})")
        for reference in references:
            self.refer(table, *reference)

    def refer(self, table, columns, target, keys):
        if self.dialect != "trino":
            key = f"FOREIGN KEY ({self._names(columns)}) REFERENCES {self.quoted(target)} ({self._names(keys)})"
            self.execute(f"ALTER TABLE {self.quoted(table)} ADD {key}" + " NOT VALID" * (self.dialect == "postgres"))

    def drop(self):
        if self.dialect != "trino":
            self.execute(f"DROP SCHEMA {self.schema}" + " CASCADE" * (self.dialect == "postgres"))
        self.connection.close()

    def _names(self, columns):
        return ", ".join(map(self.quoted, columns))

    def _literal(self, value, kind):
        literal = exp.convert(value)
        return (exp.Cast(this=literal, to=kind) if self.dialect == "trino" else literal).sql(self.dialect)


@contextmanager
def database(name):
    created = Database(name)
    try:
        yield created
    finally:
        created.drop()


def graph(name, turtle):
    """The URL at which kbqa finds these triples, and no others."""
    graph, parts = quote(f"urn:test:{token_hex(5)}", safe=""), urlsplit(url_of(name))
    path = "store" if name == "oxigraph" else "sparql-graph-crud"
    target = f"http://{parts.hostname}:{parts.port}/{path}?graph={graph}"
    urlopen(Request(target, turtle.encode(), {"Content-Type": "text/turtle"}, method="PUT")).close()
    return f"{url_of(name)}?default-graph-uri={graph}"
