"""A world under other names for its columns and its file, with its questions' programs respelt to match."""

import random
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial

from kbqa.errors import KbqaError
from kbqa.learning.examples import Example, open_world
from kbqa.learning.worlds import FILE, World
from kbqa.learning.written import example, notation_of
from kbqa.schema.naming import name_of, phrase_of
from kbqa.source import Source

OTHER_HEADINGS = ((0.0, 0.0), (0.7, 0.0), (0.2, 0.4), (0.4, 0.2))  # how likely a synonym, and a cryptic one
MISNAMED = 0.6  # how often a lone table is named for something other than its rows


def variants_of(world: World) -> Iterator[tuple[int, Source, Iterator[tuple[str, Example]]]]:
    """The world open under each set of headings, its own first, with the questions that can be read there."""
    chance, own = random.Random(world.name), ""
    for number, (synonym, cryptic) in enumerate(OTHER_HEADINGS):
        draws = ((heading, others, chance.random()) for heading, others in world.headings.items() if others)
        renamed = {old: others[-1 if draw < cryptic else 0] for old, others, draw in draws if draw < synonym + cryptic}
        [table, *others] = world.tables.values()
        if number and not (others or world.graph) and chance.random() < MISNAMED:
            topics = [*world.name.split("-"), phrase_of(chance.choice(list(table))), f"{world.name[:4]}{number}"]
            renamed[FILE] = chance.choice(topics)
        with open_world(world, renamed) as source:
            rows = next(iter(source.schema.classes))
            own = rows if not number else own
            yield number, source, _written(world, source, renamed, {own: rows} if FILE in renamed else {})


def _written(
    world: World, source: Source, renamed: Mapping[str, str], classes: Mapping[str, str]
) -> Iterator[tuple[str, Example]]:
    """Labels are respelt for the new names. A word may also be an operator, or both a table and a column."""
    columns = {name_of(phrase_of(old)): name_of(phrase_of(new)) for old, new in renamed.items() if old != FILE}
    tables = {name: classes.get(name, name) for name in (*source.schema.classes, *classes)}
    notation = notation_of(source)
    for question, label in world.questions:
        for pattern in (r'"[^"]*"|\b\w+\b(?!\()', r'"[^"]*"|\w+'):
            with suppress(KbqaError):
                yield question, example(question, re.sub(pattern, partial(_respelt, columns | tables), label), notation)
                break


def _respelt(names: Mapping[str, str], found: re.Match[str]) -> str:
    name = names.get(found[0].strip("_").replace("_", "-"))
    return f"_{name.replace('-', '_')}" if name else found[0]
