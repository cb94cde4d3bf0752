"""How long the command takes to start, beside importing spaCy in the same run.

    python benchmarks/startup.py [--repeats 7] [--rows 10000]

Each command is a process of its own. They take turns, and the median of each is given. Bytecode is compiled first, as
an installation does, and the pretrained model is downloaded first if it is missing.
"""

import argparse
import os
import random
import resource
import subprocess
import sys
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp
from time import perf_counter

import openpyxl

SHOP = str(Path(__file__).parents[1] / "fixtures" / "shop")
FOR_GRAMMAR = "For each country, how many customers live there?"
FOR_NETWORK = "What is the name of the cheapest item that we sell?"
FOR_BOTH_MODELS = "Show me how much money each of the product categories brought in"

# Prints how many of the neural parser and the embeddings a question loads.
MODELS_LOADED = """
import sys, kbqa
from kbqa.language import encoder
from kbqa.parsing.learned import network
kbqa.open(sys.argv[1]).ask(sys.argv[2])
print(network.load.cache_info().misses, encoder._loaded.cache_info().misses)
"""


@dataclass
class Case:
    name: str
    arguments: list[str]  # of Python
    target: float | None = None  # the greatest ratio to the import
    cached: bool = True
    walls: list[float] = field(default_factory=list)
    cpus: list[float] = field(default_factory=list)

    def run(self, folder: Path) -> None:
        cache = str(folder / "cache") if self.cached else mkdtemp(dir=folder)
        cpu, wall = _children_cpu(), perf_counter()
        python(self.arguments, KBQA_CACHE=cache)  # a declined question exits with 1, and so fails
        self.walls.append(perf_counter() - wall)
        self.cpus.append(_children_cpu() - cpu)


def python(arguments: list[str], **variables: str) -> str:
    return subprocess.check_output([sys.executable, *arguments], env=os.environ | variables, encoding="utf-8")


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def write_spreadsheet(path: Path, rows: int) -> None:
    book, draw = openpyxl.Workbook(write_only=True), random.Random(0)
    sheet = book.create_sheet("Orders")
    sheet.append(["Order ID", "Date", "Customer", "Region", "Product", "Quantity", "Sales"])
    for number in range(rows):
        day = date(2022, 1, 1) + timedelta(draw.randrange(1000))
        customer, product = f"Customer {draw.randrange(800)}", f"Product {draw.randrange(120)}"
        region = draw.choice(["North", "South", "East", "West"])
        sheet.append([number + 1, day, customer, region, product, draw.randint(1, 9), draw.randrange(90_000) / 100])
    book.save(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--repeats", type=int, default=7)
    parser.add_argument("--rows", type=int, default=10_000, help="of the spreadsheet")
    options = parser.parse_args()
    with TemporaryDirectory() as name:
        folder, ask = Path(name), ["-m", "kbqa", "ask"]
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.setdefault("PYTHONPYCACHEPREFIX", str(folder / "bytecode"))
        for question, loaded in {FOR_GRAMMAR: "0 0", FOR_NETWORK: "1 0", FOR_BOTH_MODELS: "1 1"}.items():
            if python(["-c", MODELS_LOADED, SHOP, question], KBQA_CACHE=str(folder / "cache")).strip() != loaded:
                sys.exit(f"{question!r} no longer loads the models that it is meant to: choose another question")
        write_spreadsheet(sheet := folder / "orders.xlsx", options.rows)
        cases = [
            Case("import spacy", ["-c", "import spacy"]),
            Case("kbqa --help", ["-m", "kbqa", "--help"], 1 / 3),
            Case("ask, by the grammar", [*ask, SHOP, FOR_GRAMMAR], 2),
            Case("ask, with the network", [*ask, SHOP, FOR_NETWORK], 2),
            Case("ask, with the network and embeddings", [*ask, SHOP, FOR_BOTH_MODELS], 2),
            Case(f"first answer, {options.rows:,} rows of Excel", [*ask, str(sheet), "sales by region"], cached=False),
        ]
        for _ in range(1 + options.repeats):
            for case in cases:
                case.run(folder)
    report(cases)


def report(cases: list[Case]) -> None:
    """Without the first round, which warms the caches."""
    print(f"{'':40}{'seconds':>8}{'ratio':>7}{'CPU s':>8}{'ratio':>7}  target")
    (base_wall, base_cpu), *_ = times = [(median(case.walls[1:]), median(case.cpus[1:])) for case in cases]
    for case, (wall, cpu) in zip(cases, times, strict=True):
        met = f"{case.target:.2f}, {'met' if wall / base_wall <= case.target else 'MISSED'}" if case.target else ""
        print(f"{case.name:40}{wall:8.2f}{wall / base_wall:7.2f}{cpu:8.2f}{cpu / base_cpu:7.2f}  {met}".rstrip())


if __name__ == "__main__":
    main()
