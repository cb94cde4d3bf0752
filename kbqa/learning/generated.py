"""Questions for any schema, from the patterns in `training/patterns.txt`, which says what each slot stands for."""

import json
import random
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from kbqa.errors import KbqaError
from kbqa.learning.examples import Example, run
from kbqa.learning.written import example, notation_of
from kbqa.linking import kinds
from kbqa.logic.paraphrase.english import plural
from kbqa.logic.types import Scalar
from kbqa.schema.model import Class, Property, Relation
from kbqa.source import Source

_CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")
_SLOT = re.compile(r"\{(\w+)\}")
ATTEMPTS = 12  # for each example that is wanted

T = TypeVar("T")
Filling = dict[str, tuple[str, str]]  # for each slot, its words in a question and its spelling in a program


def read_patterns(path: Path) -> list[tuple[str, str]]:
    lines = (line.partition(" => ") for line in path.read_text(encoding="utf-8").splitlines() if line[:1] not in "#")
    return [(question, program) for question, _, program in lines]


def generated(
    patterns: Sequence[tuple[str, str]], source: Source, chance: random.Random, wanted: int
) -> Iterator[Example]:
    notation = notation_of(source)
    for question, label in chance.choices(patterns, k=ATTEMPTS * wanted):
        filling = _filling(source, chance)
        while _CHOICE.search(question):
            question = _CHOICE.sub(lambda found: chance.choice(found[1].split("|")), question)
        if wanted and filling.keys() >= set(_SLOT.findall(question + label)):
            said, spelt = ({slot: pair[side] for slot, pair in filling.items()} for side in (0, 1))
            with suppress(KbqaError):
                made = example(" ".join(question.format_map(said).split()), label.format_map(spelt), notation)
                assert made.program
                run(made.program, source)
                wanted -= 1
                yield made


def _filling(source: Source, chance: random.Random) -> Filling:
    filling: Filling = {}

    def fill(slot: str, options: Sequence[T], count: int = 1) -> list[T]:
        picked = chance.sample(options, min(count, len(options)))
        for number, each in zip(("", "2"), picked, strict=False):
            filling[slot + number] = _spelt(each)
            if isinstance(each, Class | Property | Relation):
                filling[f"{slot}{number}s"] = plural(each.phrase), filling[slot + number][1]
        return picked

    def names(slot: str, cls: Class) -> None:
        if label := source.schema.label(cls):
            fill(f"{slot}label", [label])
            fill(f"{slot}name", source.linker.values.samples.get(label, ()), 2)

    [cls] = fill("c", [each for each in source.schema.classes.values() if not each.auxiliary])
    own = [prop for prop in source.schema.properties_of(cls) if prop.present and not prop.superseded]
    names("", cls)
    for amount in fill("n", [prop for prop in own if kinds.is_quantity(prop) and not kinds.is_flag(prop)], 2)[:1]:
        low, high = amount.bounds or (0, 100)
        for slot, value in zip(("x", "x2"), sorted(chance.uniform(low, high) for _ in range(2)), strict=True):
            filling[slot] = (f"{float(f'{value:.2g}'):f}".rstrip("0").rstrip("."),) * 2
    for category in fill("k", [prop for prop in own if prop.range is Scalar.TEXT and kinds.is_category(prop)], 2)[:1]:
        fill("v", source.linker.values.samples.get(category, ()), 2)
    fill("d", [prop for prop in own if prop.range is Scalar.DATE], 2)
    fill("f", [prop for prop in own if kinds.is_flag(prop)])
    year = chance.randint(2015, 2023)
    filling |= {
        "y": (str(year),) * 2,
        "y2": (str(year + chance.randint(1, 2)),) * 2,
        "i": (str(chance.randint(2, 10)),) * 2,
    }
    outward = [each for each in source.schema.relations if each.domain is cls]
    for relation in fill("r", [each for each in outward if not each.verbal], 2)[:1]:
        names("t", fill("t", [relation.range])[0])
        fill("tn", [prop for prop in source.schema.properties_of(relation.range) if kinds.is_quantity(prop)])
        fill("tr", [each for each in source.schema.relations if each.domain is relation.range and not each.verbal])
    for relation in fill(
        "p", [each for each in outward if each.verbal and each.phrase.split()[0].endswith(("ed", "en"))]
    ):
        names("u", fill("u", [relation.range])[0])
    fill("a", [prop for prop in own if prop.name != cls.label and not prop.identifier and not kinds.is_flag(prop)], 2)
    return filling


def _spelt(thing: object) -> tuple[str, str]:
    if isinstance(thing, Class):
        return thing.phrase, _identifier(thing.name)
    if isinstance(thing, Property | Relation):
        return thing.phrase, f"{_identifier(thing.domain.name)}.{_identifier(thing.name)}"
    return str(thing), json.dumps(thing)


def _identifier(name: str) -> str:
    return f"_{name.replace('-', '_')}"
