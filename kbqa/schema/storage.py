"""Where each class, property and relation is kept. Only the stores and the two query printers look at these."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from kbqa.schema.model import Relation


# In tables

# The types of servers that would mislead if they were used as they are.
Native = Literal[
    "narrow",  # an integer of 32 bits or fewer, whose products overflow
    "single",  # a float of 32 bits, which is not equal to the 0.1 that it shows, and whose sums lose digits
    "numeric",  # money or bits
    "written",  # a UUID, an enumeration or a time, to be read as the text that shows it
    "padded",  # a text that is filled with spaces
    "binary",  # bytes, to be read in hexadecimal
]


@dataclass(frozen=True)
class Table:
    name: str
    key: tuple[str, ...]  # identifies a row and is never NULL: unique columns, or the engine's row id
    order: str | None = None  # the engine's row id, which follows the order in which the rows were written
    # On a server. There `key` may be empty: a query that must tell the rows apart then numbers them.
    place: tuple[str, ...] = ()  # its schema and its name in that, unless `name` alone finds it
    estimated: bool = False  # it is too large to count: its size and those of its columns are guesses


@dataclass(frozen=True)
class Column:
    """A column, and how to read it where the engine holds it as something other than what it means."""

    name: str
    blanks: tuple[str, ...] = ()  # stored texts that stand for a missing value
    cast: Literal["number", "text", "date", "moment"] | None = None  # "date" drops a time that is always midnight
    native: Native | None = None
    collation: str | None = None  # one under which only the same texts are equal, if the column's own is not such


@dataclass(frozen=True)
class Joined:
    """Text columns read as one, with spaces between: a given and a family name."""

    columns: tuple[Column, ...]


@dataclass(frozen=True)
class ForeignKey:
    columns: tuple[Column, ...]
    targets: tuple[Column, ...]


@dataclass(frozen=True)
class LinkTable:
    """A table that only pairs two things. Both relations lead from its rows."""

    to_subject: Relation
    to_object: Relation


# In graphs

EXTENSIONS = "urn:kbqa:"  # the namespace of the functions that SPARQL lacks and the RDF store supplies

Endpoint = Literal["standard", "virtuoso"]


@dataclass(frozen=True)
class Arc:
    """A predicate, followed from subject to object or, if `inverse`, the other way."""

    iri: str
    inverse: bool = False


@dataclass(frozen=True)
class Instances:
    """The nodes that have any of `types` as a (predicate, class) pair, or from which any of `roles` leads."""

    types: tuple[tuple[str, str], ...] = ()
    roles: tuple[Arc, ...] = ()
    endpoint: Endpoint | None = None  # the kind of server that has them, and no `EXTENSIONS`
    estimated: bool = False  # as in `Table`


@dataclass(frozen=True)
class Edges:
    """The pairs of nodes that any of `arcs` joins: a predicate with its inverses and subproperties."""

    arcs: tuple[Arc, ...]
    subjects: frozenset[str] = frozenset()  # the classes, by name, that hold every node from which an arc leads
    objects: frozenset[str] = frozenset()  # and every node to which one does
    mixed: bool = False  # some objects are literals, and are no part of the relation


@dataclass(frozen=True)
class Literals:
    """The literals to which any of `iris` leads."""

    iris: tuple[str, ...]
    shapes: frozenset[str]  # each datatype IRI and "@language" among the literals that count
    partial: bool = False  # other objects occur too (other languages, nodes, "unknown" among numbers) and do not count
    subjects: frozenset[str] = frozenset()  # as in `Edges`
