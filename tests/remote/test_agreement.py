"""Each server gives the rows of the naive interpreter, for the same random forms as the embedded engines."""

import os
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from kbqa.compile import compile_form
from kbqa.errors import QueryError
from kbqa.logic.parse import parse
from kbqa.logic.resolve import resolve
from kbqa.logic.show import show
from kbqa.stores.remote import sample
from kbqa.stores.remote.revision import revised
from tests.compile import worlds
from tests.compile.interpreter import Interpreter
from tests.compile.test_agreement import FORMS, agrees, forms_of
from tests.remote import hosts

SEEDS = range(int(os.environ.get("KBQA_TEST_WORLDS", 3)))
TYPES = {"TEXT": "VARCHAR(40)", "REAL": "DOUBLE"}


def put_tables(db, world):
    for name, columns, rows in worlds.tables(world):
        declared = {column: declaration.split() for column, declaration in columns.items()}
        kinds = {column: TYPES.get(kind, kind) for column, (kind, *_) in declared.items()}
        references = [((column,), words[-1], ("id",)) for column, words in declared.items() if "REFERENCES" in words]
        db.create(name, kinds, rows, ["id"] * ("id" in columns), references)


def disagreements(store, world, seed, folder, count=FORMS):
    with closing(worlds.open_sqlite(world, folder)) as reference:
        forms = forms_of(seed, reference.schema)
    for form in forms[:count]:
        try:
            query = compile_form(resolve(parse(show(form)), store.schema), store.schema, store.dialect)
            rows = store.run(query, timeout=120, limit=10_000)
        except QueryError as error:
            yield f"refused: {show(form)}\n{error}"
        else:
            if not agrees(rows, expected := Interpreter(world).runs(form)):
                yield f"{show(form)}\n{query}\ngave {rows}\nfor {expected}"


@pytest.mark.parametrize("seed", SEEDS)
def test_a_database_agrees_with_the_interpreter(db, seed, load, tmp_path):
    if seed and db.name == "trino" and "KBQA_TEST_WORLDS" not in os.environ:
        pytest.skip("Trino takes minutes for each world: set KBQA_TEST_WORLDS for more than one")
    put_tables(db, world := worlds.make_world(Random(seed)))
    assert not list(disagreements(load(db.url), world, seed, tmp_path))


def test_it_agrees_on_rows_that_it_must_number_and_has_only_sampled(db, load, tmp_path, monkeypatch):
    monkeypatch.setattr(sample, "SAMPLE_ROWS", 6)
    put_tables(db, world := worlds.make_world(Random(7)))
    store = load(db.url)
    store.schema = revised(store.schema, lambda cls: replace(cls, storage=replace(cls.storage, key=())))
    assert not list(disagreements(store, world, 7, tmp_path, count=25 if db.name == "trino" else FORMS))


@pytest.mark.parametrize("seed", SEEDS)
def test_an_endpoint_agrees_with_the_interpreter(endpoint, seed, load, tmp_path):
    world = worlds.make_world(Random(seed))
    found = list(disagreements(load(hosts.graph(endpoint, worlds.turtle(world))), world, seed, tmp_path))
    assert not [each for each in found if not each.startswith("refused")]
    assert len(found) <= (FORMS / 4 if endpoint == "virtuoso" else 0), found[0]
