"""The moves that one question may need. Their number depends on what it mentions, and not on the size of the schema."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from kbqa import sketch as s
from kbqa.linking.links import Link
from kbqa.parsing.learned.items import terms_in
from kbqa.schema.model import Class, Property, Schema
from kbqa.schema.paths import Paths, Step
from kbqa.teaching.chains.moves import Bound, Move, moves_along, moves_on

MAX_CLASSES, MAX_PROPERTIES, MAX_NAMES = 14, 10, 8
NAME = 1.0  # a value with a costlier link is not tried

Names = dict[s.Named, list[Link]]


def moves_for(links: Sequence[Link], names: Names, paths: Paths, bounds: tuple[Bound, ...]) -> tuple[Move, ...]:
    """A value that all rows have says nothing, and has no move."""
    telling = {named: own for named, own in names.items() if named.property.distinct != 1}
    return *_shared_moves(_members(links, paths.schema, paths), paths, bounds), *_name_moves(telling, paths)


def names_in(links: Sequence[Link]) -> Names:
    found = defaultdict(list)
    values = (link for link in links if link.terminal == "VALUE" and link.cost <= NAME and not link.meaning.partly)
    for link in sorted(values, key=lambda link: link.cost - 0.1 * len(link.span))[:MAX_NAMES]:
        found[link.meaning].append(link)
    return dict(found)


def _name_moves(names: Names, paths: Paths) -> Iterator[Move]:
    for named, links in names.items():
        cls = named.property.domain
        yield Move("name", None, cls, named=named)
        if any(other.end <= links[0].start or other.start >= links[0].end for each in names.values() for other in each):
            yield Move("with", cls, cls, named=named)
            for shift, step in paths.steps_from(cls):
                yield from [Move("with", step.target, step.target, step.reverse, named=named)] * (not shift)


def _members(links: Sequence[Link], schema: Schema, paths: Paths) -> tuple[tuple[Class, tuple[Property, ...]], ...]:
    """All of a small schema. Of a large one, what is nearest to the question's words."""
    costs: dict[object, float] = {}
    for link in sorted(links, key=lambda link: -link.cost):
        costs |= dict.fromkeys([link.about, *terms_in(link.meaning)], link.cost)
    near = {cls: costs[cls] for cls in costs if isinstance(cls, Class)} or {schema.main: 0.0}
    for cls, cost in sorted(near.items(), key=lambda item: item[1])[:3]:
        for other, length in paths.around(cls):
            near[other] = min(near.get(other, 99.0), cost + length)
    found = []
    for cls in sorted(sorted(near, key=near.__getitem__)[:MAX_CLASSES], key=lambda cls: cls.name):
        props = [prop for prop in schema.properties_of(cls) if prop.distinct > 1]
        kept = sorted(props, key=lambda prop: costs.get(prop, 9.0))[:MAX_PROPERTIES]
        found.append((cls, tuple(prop for prop in props if prop in kept)))
    return tuple(found)


@lru_cache(maxsize=32)
def _shared_moves(
    members: tuple[tuple[Class, tuple[Property, ...]], ...], paths: Paths, bounds: tuple[Bound, ...]
) -> tuple[Move, ...]:
    classes = {cls: props for cls, props in members if cls.label or not cls.auxiliary}
    steps: dict[Step, None] = {step: None for cls in classes for _, step in paths.steps_from(cls)}
    return (
        *(move for cls, props in classes.items() for move in moves_on(cls, props)),
        *(move for step in steps if {step.source, step.target} <= classes.keys() for move in moves_along(step, bounds)),
        *(Move("bound", cls, cls, bound=each) for each in bounds if (cls := each.property.domain) in classes),
    )
