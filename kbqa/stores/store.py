"""The protocol that every store follows."""

from collections.abc import Iterable
from typing import Protocol

from kbqa.logic.terms import Value
from kbqa.schema.model import Property, Schema

Row = tuple[Value | None, ...]


class Store(Protocol):
    """Some data, open for reading. It may be used from several threads at once."""

    @property
    def dialect(self) -> str:
        """The language of its queries: "sparql", or the name of a sqlglot dialect."""

    @property
    def schema(self) -> Schema: ...

    def names(self) -> Iterable[tuple[Property, str]]:
        """The texts that a question might mention, each with a property that has it as a value, in a fixed order."""

    def run(self, query: str, *, timeout: float, limit: int) -> list[Row]:
        """At most `limit` rows. Dates come as ISO 8601 text, and the nodes of a graph as their labels.

        Raises `QueryTimeoutError` after `timeout` seconds, and `QueryError` if the engine fails.
        """

    def close(self) -> None: ...
