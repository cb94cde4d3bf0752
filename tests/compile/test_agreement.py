"""SQLite, DuckDB, SPARQL and a naive interpreter give the same rows for random forms on random data."""

import os
from collections import Counter
from contextlib import ExitStack, closing
from itertools import islice
from random import Random

import pytest

from kbqa.compile import compile_to_run, sparql_tops, sql
from kbqa.logic import terms as t
from kbqa.logic.parse import parse
from kbqa.logic.resolve import resolve
from kbqa.logic.show import show
from kbqa.logic.traverse import free_vars, walk
from kbqa.logic.types import Scalar
from tests.compile import worlds
from tests.compile.forms import Generator
from tests.compile.interpreter import Interpreter

SEEDS = range(int(os.environ.get("KBQA_TEST_WORLDS", 6)))
FORMS = 100  # in each world


def forms_of(seed, schema):
    return [Generator(schema, Random(f"{seed}/{n}")).question() for n in range(FORMS)]


def bag(rows):
    return Counter(tuple(round(value, 8) if isinstance(value, float) else value for value in row) for row in rows)


def agrees(rows, runs):
    rest = iter(rows)
    return all(bag(islice(rest, len(run))) == bag(run) for run in runs) and not list(rest)


def runner(store):
    return lambda query, limit: store.run(query, timeout=60, limit=limit)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_engine_agrees_with_the_interpreter(seed, tmp_path, monkeypatch):
    if seed % 2:  # DuckDB's queries are worded otherwise for large tables
        monkeypatch.setattr(sql, "_MANY_ROWS", 0)
        monkeypatch.setattr(sparql_tops, "TIES", 1)  # and SPARQL's where many rows tie
    world = worlds.make_world(Random(seed))
    with ExitStack() as stack:
        openers = (worlds.open_sqlite, worlds.open_csv, worlds.open_turtle)
        stores = [stack.enter_context(closing(opener(world, tmp_path))) for opener in openers]
        for n, form in enumerate(forms_of(seed, stores[0].schema)):
            text, expected = show(form, ascii=n % 2), Interpreter(world).runs(form)
            assert resolve(parse(text), stores[0].schema) == form, text
            for store in stores:
                run = runner(store)
                for query in {*compile_to_run(resolve(parse(text), store.schema), store.schema, store.dialect, run)}:
                    assert agrees(run(query, 10_000), expected), f"{text}\n{query}"


def constructs(term):
    yield type(term).__name__
    match term:
        case t.Aggregate(word) | t.Call(word) | t.Compare(word):
            yield word
        case t.Top(k=k, descending=descending):
            yield f"top {min(k, 2)} {descending} {bool(free_vars(term))}"
    match term:
        case t.Get(_, t.Get(_, t.Get())):
            yield "chain"
        case t.Holds(symbol, t.Var(), t.Var()):
            yield "self-join" if symbol.domain is symbol.range else symbol.name
        case t.Lambda((_, _), t.And((t.Exists(), t.Compare(">" | "≥", t.Aggregate())))):
            yield "condition on groups of two keys"
        case t.Lambda((t.Var(type=Scalar()),), t.Or((t.Exists(), t.Exists()))):
            yield "union"
        case t.Compare("<" | ">", t.Get() as a, t.Get() as b) if free_vars(a) != free_vars(b):
            yield "correlation by inequality"
        case t.Aggregate(measure=t.Lambda(body=t.Aggregate())):
            yield "nested aggregate"
        case t.Const(bool()):
            yield "flag"


def test_the_forms_reach_every_construct_and_mostly_have_answers(tmp_path):
    world = worlds.make_world(Random(0))
    with closing(worlds.open_sqlite(world, tmp_path)) as store:
        forms = [form for seed in SEEDS for form in forms_of(seed, store.schema)]
    wanted = {kind.__name__ for kind in t.Term.__args__} - {"Apply", "Qualified"}
    wanted |= {*t.COMPARISONS, *t.ARITHMETIC, *t.TEXT_TESTS, *t.FUNCTIONS, *t.AGGREGATES}
    wanted |= {f"top {k} {down} {grouped}" for k in (1, 2) for down in (True, False) for grouped in (True, False)}
    wanted |= {"chain", "self-join", "membership", "condition on groups of two keys", "union", "flag"}
    wanted |= {"correlation by inequality", "nested aggregate"}
    assert not wanted - {name for form in forms for term in walk(form) for name in constructs(term)}
    answers = [Interpreter(world).runs(form) for form in forms[:FORMS]]
    assert sum(any(any(row) for run in runs for row in run) for runs in answers) > 0.6 * FORMS
