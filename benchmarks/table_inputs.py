"""The seeded inputs of `table.py`. The data is that of the other benchmarks; the questions are used nowhere else."""

import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice, product
from pathlib import Path
from typing import Any

import duckdb
import large
import large_data
from large_data import CITY, CUSTOMER, PRODUCT
from large_tables import FEW_TABLES, estate, orders, person

USUAL = {"CSV": 5_000, "SQLite": 5_000, "graph": 2_000, "documents": 200, "lessons": 2, "suite": 3}
QUESTIONS = {  # the first of each warms up
    "CSV": [
        "number of orders per city",
        "what is the average quantity of pending orders in Osaka?",
        "which category had the lowest total amount in 2021?",
        f"list the orders of {person(12)}",
        "largest amount by status",
        "how many orders in Perth were for toys or books?",
    ],
    "SQLite": [
        "number of employees per city",
        f"where does {person(1234)} live?",
        "average salary of employees in Nairobi",
        "how many employees have a salary under 40000?",
        "which city has the highest total salary?",
        "which retail contracts are closed?",
    ],
    "graph": [
        "number of products per category",
        f"which city is {CUSTOMER} in?",
        f"what is the price of {PRODUCT}?",
        f"how many customers in {CITY} have an age under 30?",
        "average amount of returned orders",
        "the 5 orders with the lowest amount",
    ],
}
FORMS = [
    "count(λo.order(o))",
    'mean(λo.order(o) ∧ city(o) = "Lima", λo.amount(o))',
    "argmax(λo.order(o), λo.amount(o), 3)",
    "λo.order(o) ∧ quantity(o) = 9 ∧ amount(o) > 600",
]
DIALOGUE = ["average amount of shipped orders", "by category", "only in Tunis", "and in Oslo?", "in 2020"]

_CITIES = ("Lisbon", "Oslo", "Lima", "Osaka", "Perth", "Tunis")
_FOLDS = {"total": ("sum", "sum"), "average": ("mean", "avg"), "highest": ("max", "max")}  # in a form and in SQL
_ASKED, _OPTIONS = 4, 4  # of the documents
_TELLING = 15  # letters of an answer that would hardly be in a passage by chance


@dataclass
class Inputs:
    folder: Path
    suite: Path  # of questions on passages

    def source(self, kind: str, size: int) -> Path:
        if kind in ("CSV", "SQLite"):
            return orders(self.folder, size) if kind == "CSV" else estate(self.folder, FEW_TABLES, size)
        if kind == "graph":
            path, lines = self.folder / f"shop-{size}.ttl", partial(large_data.shop, size)
        else:
            path, lines = self.folder / f"passages-{size}.jsonl", partial(large_data.passages, size, self._corpus, ())
        if not path.exists():
            large.make(path, lines)
        return path

    def questions(self, kind: str) -> list[str]:
        return QUESTIONS.get(kind) or [case["question"] for case in self._answerable[:_ASKED]]

    def choices(self) -> Iterator[dict[str, Any]]:
        """The wrong options are the answers to other questions."""
        for at in range(_ASKED, 2 * _ASKED):
            cases = self._answerable[at : at + _OPTIONS]
            yield {"question": cases[0]["question"], "options": sorted(case["answers"][0] for case in cases)}

    def evaluation(self, count: int) -> Path:
        """A suite on the usual CSV, with DuckDB's answers."""
        source, path = self.source("CSV", USUAL["CSV"]).resolve(), self.folder / f"suite-{count}.jsonl"
        table = duckdb.read_csv(str(source))
        with path.open("w", encoding="utf-8") as file:
            for word, city, least in islice(_variations(), count):
                rows = table.filter(f"city = '{city}' AND amount > {least}").aggregate(f"{_FOLDS[word][1]}(quantity)")
                question = f"{word} quantity of orders in {city} with an amount over {least}"
                print(
                    json.dumps({"question": question, "sources": [str(source)], "answer": rows.fetchall()}), file=file
                )
        return path

    @cached_property
    def _cases(self) -> list[dict[str, Any]]:
        return [*map(json.loads, self.suite.read_text(encoding="utf-8").splitlines())]

    @property
    def _corpus(self) -> Path:
        return self.suite.parent / str(self._cases[0]["sources"][0])

    @cached_property
    def _answerable(self) -> list[dict[str, Any]]:
        """At every size."""
        text = self.source("documents", USUAL["documents"]).read_text(encoding="utf-8")
        by_answer = {case["answers"][0]: case for case in self._cases if case.get("answers")}
        found = [case for answer, case in by_answer.items() if len(answer) >= _TELLING and answer in text]
        return random.Random(1).sample(found, len(found))


def lessons(count: int) -> list[dict[str, str]]:
    """Each has a new word for some orders."""
    return [
        {
            "question": f"{word} quantity of the {person(at).split()[1].lower()} orders in {city}",
            "form": f'{_FOLDS[word][0]}(λo.order(o) ∧ city(o) = "{city}" ∧ amount(o) > {least}, λo.quantity(o))',
        }
        for at, (word, city, least) in enumerate(islice(_variations(), count), 20_000)
    ]


def _variations() -> Iterator[tuple[str, str, int]]:
    every = [*product(_FOLDS, _CITIES, range(10, 200))]
    yield from random.Random(1).sample(every, len(every))
