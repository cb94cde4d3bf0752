"""Make up data from the short descriptions in `training/worlds`, as CSV files or as a graph."""

import csv
import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import product
from pathlib import Path
from typing import Any
from urllib.parse import quote

import yaml
from rdflib import RDF, RDFS, XSD, Graph, Literal, Namespace

TODAY = date(2025, 6, 18)  # what "last month" counts from, in all training questions
FILE = ""  # in place of a heading: the name of the file of a world that has only one
ROWS = 120
MISSING = 0.12

_NUMBER = r"-?\d+(?:\.(\d+))?"
_NUMBERS = re.compile(rf"([^\d-]*)({_NUMBER})\.\.({_NUMBER})(\D*)")
_DATES = re.compile(r"(\d{4}-\d\d-\d\d)\.\.(\d{4}-\d\d-\d\d)( time)?")
_LATER = re.compile(r"(.+) \+ (\d+)\.\.(\d+)")
_REFERENCE = re.compile(r"-> ([^.]+?)(?: (\d+)\.\.(\d+))?")
_NODE = Namespace("http://example.org/")

Columns = dict[str, list[Any]]


@dataclass(frozen=True)
class World:
    """Some tables, other headings that their columns might have had, and questions with their programs."""

    name: str
    tables: Mapping[str, Mapping[str, Any]]
    headings: Mapping[str, Sequence[str]]
    graph: str | None  # "typed" or "untyped"
    questions: Sequence[tuple[str, str]]

    @classmethod
    def read(cls, path: Path) -> "World":
        spec = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)  # every scalar stays as it was typed
        lines = (line.rpartition(" => ") for line in spec.get("questions", "").splitlines() if line.strip())
        questions = [(question.strip(), program.strip()) for question, _, program in lines]
        return cls(path.stem, spec["tables"], spec.get("headings", {}), spec.get("graph"), questions)

    def write(self, folder: Path, renamed: Mapping[str, str] | None = None, *, graph: str | None = None) -> Path:
        """The source to open. The same world always has the same data."""
        chance, made = random.Random(self.name), dict[str, Columns]()
        for name, spec in self.tables.items():
            made[name] = _table(name, spec, made, chance)
        folder.mkdir(parents=True, exist_ok=True)
        if kind := graph or self.graph:
            self._graph(made, renamed or {}, typed=kind == "typed").serialize(
                folder / "data.nt", "nt", encoding="utf-8"
            )
            return folder / "data.nt"
        for name, columns in made.items():
            with (folder / f"{(renamed or {}).get(FILE, name)}.csv").open("w", encoding="utf-8", newline="") as file:
                writer = csv.writer(file)
                writer.writerow((renamed or {}).get(heading, heading) for heading in columns)
                cells = (
                    [", ".join(cell) if isinstance(cell, list) else cell for cell in each] for each in columns.values()
                )
                writer.writerows(zip(*cells, strict=True))
        return folder

    def _graph(self, made: Mapping[str, Columns], renamed: Mapping[str, str], *, typed: bool) -> Graph:
        """The first column of each table labels its nodes."""
        graph = Graph()
        for name, columns in made.items():
            first, *others = columns
            for row, label in enumerate(columns[first]):
                node = _NODE[quote(f"{name}/{label}")]
                graph.add((node, RDFS.label, Literal(label)))
                if typed:
                    graph.add((node, RDF.type, _NODE[quote(name.replace(" ", "_"))]))
                for heading in others:
                    cell, reference = (
                        columns[heading][row],
                        _REFERENCE.fullmatch(str(self.tables[name][heading]).rstrip(" ?")),
                    )
                    predicate = _NODE[quote(renamed.get(heading, heading).replace(" ", "_"))]
                    for value in cell if isinstance(cell, list) else [cell] * bool(cell):
                        graph.add(
                            (node, predicate, _NODE[quote(f"{reference[1]}/{value}")] if reference else _literal(value))
                        )
        return graph


def _literal(text: str) -> Literal:
    if re.fullmatch(_NUMBER, text):
        return Literal(text, datatype=XSD.decimal if "." in text else XSD.integer)
    return Literal(text, datatype=XSD.date if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else None)


def _table(name: str, spec: Mapping[str, Any], made: Mapping[str, Columns], chance: random.Random) -> Columns:
    listed = {heading: rule["each"] for heading, rule in spec.items() if isinstance(rule, dict) and "each" in rule}
    combinations = list(product(*listed.values()))
    size = len(combinations) if listed else int(spec.get("rows", ROWS))
    columns: Columns = {heading: [row[at] for row in combinations] for at, heading in enumerate(listed)}
    for heading, rule in spec.items():
        if heading != "rows" and heading not in columns:
            columns[heading] = _column(rule, size, {**made, name: columns}, columns, chance)
    return {heading: columns[heading] for heading in spec if heading != "rows"}


def _column(rule: Any, size: int, made: Mapping[str, Columns], own: Columns, chance: random.Random) -> list[Any]:
    if isinstance(rule, list):
        cells = [*rule, *chance.choices(rule, range(2 * len(rule), len(rule), -1), k=size)][:size]
        return chance.sample(cells, size)
    if isinstance(rule, dict):
        keys = list(dict.fromkeys(own[rule["by"]]))
        values = rule["values"]
        values = values if isinstance(values, list) else _column(values, len(keys), made, {}, chance)
        order = rule.get("keys") or keys
        return [values[order.index(key) % len(values)] for key in own[rule["by"]]]
    if rule.endswith(" ?"):
        return ["" if chance.random() < MISSING else cell for cell in _column(rule[:-2], size, made, own, chance)]
    if rule == "id" or rule.startswith("id "):
        return [f"{rule[3:]}{number + (1001 if rule[3:] else 1)}" for number in range(size)]
    if found := _REFERENCE.fullmatch(rule):
        keys = next(iter(made[found[1]].values()))
        if found[2]:
            return [chance.sample(keys, chance.randint(int(found[2]), int(found[3]))) for _ in range(size)]
        return _column(keys[: -1 if len(keys) > 4 else None], size, made, own, chance)  # so that one is never used
    if found := _DATES.fullmatch(rule):
        first, last = map(datetime.fromisoformat, found.groups()[:2])
        moments = sorted(first + (last - first) * chance.random() for _ in range(size))
        return [f"{moment:%Y-%m-%d %H:%M}" if found[3] else f"{moment:%Y-%m-%d}" for moment in moments]
    if found := _LATER.fullmatch(rule):
        days = (timedelta(chance.randint(int(found[2]), int(found[3]))) for _ in range(size))
        return [
            start and str(date.fromisoformat(start[:10]) + wait)
            for start, wait in zip(own[found[1]], days, strict=True)
        ]
    if found := _NUMBERS.fullmatch(rule):
        before, low, decimals, high, _, after = found.groups()
        scale = 10 ** len(decimals or "")
        numbers = (chance.randint(round(float(low) * scale), round(float(high) * scale)) for _ in range(size))
        return [f"{before}{number / scale:.{len(decimals or '')}f}{after}" for number in numbers]
    raise ValueError(f"no rule for a column is written {rule!r}")
