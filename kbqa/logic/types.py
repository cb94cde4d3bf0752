"""The types of the calculus, and the vocabulary that a schema lends to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Protocol


class Scalar(Enum):
    NUMBER = "number"
    TEXT = "text"
    DATE = "date"  # ISO 8601 text, with or without a time of day
    FLAG = "flag"

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Sort:
    """A class of entities. `name` is its spelling in a form; `phrase` is its spelling in English, in the singular."""

    name: str
    phrase: str
    label: str | None = None  # the name of the property that names its entities

    def __repr__(self) -> str:
        return self.name


Type = Scalar | Sort


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Symbol:
    """A property or a relation. Several may share a name, if their domains tell them apart."""

    name: str
    phrase: str
    domain: Sort
    range: Type
    single: bool = True  # at most one value for an entity, so it can be used as a function
    verbal: bool = False  # "x borders y" or "x is directed by y", rather than "the capital of x is y"

    def __repr__(self) -> str:
        return f"{self.domain}.{self.name}"


class Signature(Protocol):
    """What the type check needs to know of a schema."""

    def sort(self, name: str) -> Sort | None: ...

    def symbols(self, name: str) -> Sequence[Symbol]: ...

    def label(self, sort: Sort) -> Symbol | None:
        """The property that names the entities of a class."""

    def overlap(self, first: Sort, second: Sort) -> bool:
        """Whether one entity can belong to both classes."""
