"""Seeded data for `large.py`: a shop as a graph, and passages that are spun from real ones."""

import json
import random
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from pathlib import Path

import numpy as np

PREFIXES = """\
PREFIX : <http://shop.example/>
PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
"""
CUSTOMER, CITY, PRODUCT = "Imelda Varnhagen", "Port Ansel", "Copper Kettle"  # the first of each, at every size

_SYLLABLES = [first + second for first in "bdfgklmnprstvz" for second in ("a", "e", "i", "o", "u", "an", "el", "or")]
_CATEGORIES = ("kitchen", "garden", "toys", "stationery", "lighting", "furniture", "tools", "textiles")
_STATUSES = ("delivered",) * 16 + ("pending", "pending", "returned", "cancelled")
_BATCH = 10_000  # passages


def shop(triples: int) -> Iterator[str]:
    """Lines of Turtle. A fifth of the triples are about customers, and most others about their orders."""
    rng = random.Random(0)
    cities, products, customers = max(triples // 10_000, 5), max(triples // 1_000, 10), triples // 20

    def name(number: int, first: str) -> str:
        return " ".join("".join(rng.choices(_SYLLABLES, k=size)).title() for size in (2, 3)) if number else first

    yield PREFIXES
    for n in range(cities):
        yield f':city{n} a :City ; rdfs:label "{name(n, CITY)}" ; :population {rng.randrange(5_000, 9_000_000)} .\n'
    for n in range(products):
        facts = f':category "{rng.choice(_CATEGORIES)}" ; :price {rng.randrange(100, 90_000) / 100}'
        yield f':product{n} a :Product ; rdfs:label "{name(n, PRODUCT)}" ; {facts} .\n'
    for n in range(customers):
        facts = f":age {rng.randrange(18, 95)} ; :city :city{rng.randrange(cities)}"
        yield f':customer{n} a :Customer ; rdfs:label "{name(n, CUSTOMER)}" ; {facts} .\n'
    for n in range(-(-(triples - 3 * cities - 4 * products - 4 * customers) // 6)):
        links = (
            f":customer :customer{rng.randrange(customers) if n else 0} ; :product :product{rng.randrange(products)}"
        )
        day = date(2019, 1, 1) + timedelta(rng.randrange(6 * 365))
        facts = f':amount {rng.randrange(100, 500_000) / 100} ; :status "{rng.choice(_STATUSES)}"'
        yield f':order{n} a :Order ; {links} ; {facts} ; :date "{day}"^^xsd:date .\n'


def passages(count: int, own: Path, others: Sequence[Path]) -> Iterator[str]:
    """JSON Lines: the passages of `own`, at random places among ones that are spun from the words of all the corpora.

    Each word follows the one before as often as it does in the corpora. So every word of a question, and every pair of
    them, is as common as in real text, and its postings grow with the number of passages.
    """
    rng, real = np.random.default_rng(0), own.read_text(encoding="utf-8").splitlines()[:count]
    lines = (line for corpus in (own, *others) for line in corpus.read_text(encoding="utf-8").splitlines())
    text = np.array([word for line in lines for word in json.loads(line)["text"].split()], dtype=object)
    numbers: dict[str, int] = {}
    words = np.array([numbers.setdefault(word, len(numbers)) for word in text])
    places, counts = np.argsort(words, kind="stable"), np.bincount(words)  # of each word in turn
    firsts = np.cumsum(counts) - counts
    planted = dict(zip(rng.choice(count, len(real), replace=False).tolist(), real, strict=True))
    for start in range(0, count, _BATCH):
        steps = [rng.integers(len(text), size=min(_BATCH, count - start))]
        while len(steps) < 120:
            word = words[steps[-1]]
            steps.append((places[firsts[word] + rng.integers(counts[word])] + 1) % len(text))
        for number, spun in enumerate(text[np.stack(steps, axis=1)].tolist(), start):
            made = {"text": " ".join(spun[: rng.integers(40, 121)]) + "."}
            yield (planted.get(number) or json.dumps(made)) + "\n"
