"""The moves of which chains are made."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from kbqa import sketch as s
from kbqa.linking.kinds import is_quantity, is_time
from kbqa.logic import terms as t
from kbqa.schema.model import Class, Property
from kbqa.schema.paths import Step

Kind = Literal[
    "all", "role", "name",  # these start a chain
    "step", "share", "lack", "with", "bound", "top", "most", "repeated", "beyond",
    "count", "names", "show", "fold",  # these end it, if it is not to list its things
]  # fmt: skip


class Bound(NamedTuple):
    """A limit that no question states, but that a word such as "major" stands for."""

    property: Property
    operator: str
    value: t.Value


@dataclass(frozen=True)
class Move:
    kind: Kind
    source: Class | None  # none if it starts a chain
    target: Class | None  # none if it ends one
    step: Step | None = None
    property: Property | None = None
    way: str = ""  # "most" or "least", or an aggregate
    named: s.Named | None = None
    bound: Bound | None = None

    @cached_property
    def terms(self) -> tuple[str, ...]:
        """Those of the schema, by name."""
        members = [self.step and self.step.relation, self.property, self.bound and self.bound.property]
        return tuple(f"{each.domain.name}.{each.name}" for each in members if each)

    @cached_property
    def traits(self) -> tuple[str, ...]:
        """What the model has weights for. Moves learn from each other through those that they share."""
        reached = self.step.target if self.step and self.kind == "most" else self.target
        moved = self.kind in ("all", "role", "name", "step", "share", "lack", "most")
        parts = [
            *self.terms,
            *([f"class {reached.name}"] if reached and moved else []),
            *([f"way {self.way}"] if self.way else []),
            *([f"limit {self.bound.operator}"] if self.bound else []),
        ]
        sense = [str(self.step.forward)] if self.step else []
        named = [f"{self.named.property.domain.name}.{self.named.property.name}"] if self.named else []
        own = [self.source.name] if self.source and not self.terms else []
        return "any", f"kind {self.kind}", *parts, " ".join(["move", self.kind, *own, *parts, *sense, *named])


Chain = tuple[Move, ...]


def moves_on(cls: Class, props: Sequence[Property]) -> Iterator[Move]:
    """Those that stay within a class."""
    yield from (Move("all", None, cls), Move("count", cls, None))
    if spans_rows(cls, props):
        yield from (Move("names", cls, None), Move("repeated", cls, cls, way="most"))
    for prop in props:
        if prop.name != cls.label:
            yield Move("show", cls, None, property=prop)
        for way in ("most", "least") if is_quantity(prop) or is_time(prop) else ():
            yield from (Move(kind, cls, cls, property=prop, way=way) for kind in ("top", "beyond"))
        for function in ("sum", "mean") if is_quantity(prop) else ():
            yield Move("fold", cls, None, property=prop, way=function)


def moves_along(step: Step, bounds: Sequence[Bound]) -> Iterator[Move]:
    yield from (Move(kind, step.source, step.target, step) for kind in ("step", "lack"))
    if step.forward and not step.relation.verbal and step.relation.phrase != step.target.phrase:
        yield Move("role", None, step.target, step)
    if not step.reverse.to_one:
        yield Move("share", step.source, step.source, step)
    for bound in () if step.to_one else (None, *(each for each in bounds if each.property.domain is step.target)):
        yield from (Move("most", step.source, step.source, step, way=way, bound=bound) for way in ("most", "least"))


def spans_rows(cls: Class, props: Sequence[Property]) -> bool:
    """Whether one thing has several rows, as a road has one for each region that it crosses."""
    return any(cls.label in prop.depends_on for prop in props)


def work(chain: Chain) -> float:
    """About how many things it passes through, going by the sizes of the classes."""
    total = things = 1.0
    for move in chain:
        if move.kind in ("all", "role", "lack", "beyond") and move.target:
            things = move.target.size
        elif move.step:
            things *= _fan(move.step) * (_fan(move.step.reverse) if move.kind == "share" else 1)
        total, things = total + things, 1 if move.kind in ("top", "most") else things
    return total


def _fan(step: Step) -> float:
    return 1 if step.to_one else 2 * max(step.target.size / max(step.source.size, 1), 1)
