"""The protocol that every store follows."""

from collections.abc import Iterable, Sequence
from typing import Protocol, runtime_checkable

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


@runtime_checkable
class Searchable(Protocol):
    """A store with more texts than `names` gives, in which the others are looked up as questions mention them."""

    @property
    def unindexed(self) -> Sequence[Property]:
        """The text properties whose values `names` does not give in full."""

    def find(self, phrases: Sequence[str]) -> Iterable[tuple[Property, str]]:
        """The values of those properties that equal one of the phrases but for letter case. It is one quick look-up."""
