"""Literals mean in a graph what they would mean as cells of a table."""

import csv
import json
from contextlib import closing

import pytest

from kbqa.logic.types import Scalar
from kbqa.stores.duckdb import DuckDbStore
from tests.compile.test_queries import run
from tests.stores.test_rdf import store_of

SIZES = "list(λx.box(x), λx.size(x))"


def boxes(folder, terms, declarations=""):
    return store_of(folder, declarations + " ".join(f":b{n} a :Box ; :size {term} ." for n, term in enumerate(terms)))


def size_of(store):
    [size] = store.schema.symbols("size")
    return size


@pytest.mark.parametrize(
    "cells",
    [
        ["77", "1,358", "unknown"],
        ["$20", "$1,200.50", "n/a"],
        ["12%", "7.5%"],
        ["5 kg", "0.5 kg", "-"],
        ["1.234,5", "2,5"],
        ["3 May 2021", "June 4, 2020", "?"],
        ["31/01/2021", "01/02/2021"],
        ["01/02/2021", "03/04/2021"],
        ["2021-05-03 08:30", "2021-05-04 17:00"],
        ["yes", "no", "n/a"],
        ["TRUE", "false"],
        ["red", "n/a", "none"],
        ["007", "012"],
        ["5 kg", "6 kg", "3 lb"],
    ],
    ids="|".join,
)
def test_a_literal_reads_as_its_cell(tmp_path, cells):
    with (tmp_path / "box.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("id", "size"), *enumerate(cells)])
    graph = boxes(tmp_path, map(json.dumps, cells))
    with closing(DuckDbStore([tmp_path / "box.csv"])) as table:
        assert run(graph, SIZES) == run(table, SIZES)
        for fact in ("range", "present", "unit", "doubt"):
            assert getattr(size_of(graph), fact) == getattr(size_of(table), fact)


def test_written_numbers_join_the_declared_ones(tmp_path):
    graph = boxes(tmp_path, ["2.5", '"1,358"', '"1,000"^^xsd:integer', '"unknown"'])
    assert run(graph, SIZES) == [(2.5,), (1358,), (1000,), (None,)]


def test_a_value_that_is_skipped_is_named(tmp_path):
    size = size_of(boxes(tmp_path, ["1", "2", '"a few"']))
    assert (size.range, size.doubt) == (Scalar.NUMBER, "'a few' is not a number, and counts as missing")


def test_a_declared_string_stays_text(tmp_path):
    assert run(boxes(tmp_path, ['"true"', '"false"'], ":size rdfs:range xsd:string ."), SIZES) == [
        ("true",),
        ("false",),
    ]


def test_a_missing_value_keeps_its_subject_in_its_class(tmp_path):
    graph = store_of(tmp_path, ':a :colour "red" . :b :colour "n/a" .')
    assert run(graph, "list(λx.thing(x), λx.colour(x))") == [("red",), (None,)]


def test_labels_stay_as_written(tmp_path):
    graph = store_of(tmp_path, ':a a :Book ; :title "1,001" . :b a :Book ; :title "Null" .')
    assert run(graph, "λx.book(x)") == [("1,001",), ("Null",)]


def test_given_and_family_names_make_a_label(tmp_path):
    graph = store_of(
        tmp_path,
        """
        :a a :Cook ; :givenName "Ida" ; :familyName "Marsh" ; :title "Dr" ; :age 30 .
        [ a :Cook ; :givenName "Bo" ; :title "Ms" ; :age 40 ] .
        :c a :Cook ; rdfs:label "Chef" ; :givenName "Cy" ; :age 50 .
        """,
    )
    assert run(graph, "list(λx.cook(x), asc(λx.age(x)))") == [("Ida Marsh",), ("Bo",), ("Chef",)]
    assert run(graph, 'age(cook:"Ida Marsh")') + run(graph, 'age(cook:"Bo")') == [(30,), (40,)]
