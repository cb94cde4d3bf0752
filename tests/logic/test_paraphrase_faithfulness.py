"""On random forms a paraphrase never fails, and forms that answer differently are never said alike."""

from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from kbqa.compile import compile_form
from kbqa.errors import FormError
from kbqa.logic import terms as t
from kbqa.logic.check import check
from kbqa.logic.paraphrase import headings, paraphrase
from kbqa.logic.show import show
from kbqa.logic.traverse import map_children, walk
from tests.compile import worlds
from tests.compile.test_agreement import SEEDS, forms_of


def variants(term):
    """The term with one condition fewer, or with one thing changed."""
    match term:
        case t.And(parts) | t.Or(parts):
            yield from (replace(term, parts=parts[:n] + parts[n + 1 :]) for n in range(len(parts)) if parts[2:])
            yield from parts if len(parts) == 2 else ()
            yield (t.Or if isinstance(term, t.And) else t.And)(parts)
        case t.Not(body):
            yield body
        case t.Compare(operator, left, right):
            yield from (t.Not(term), t.Compare(operator, right, left))
            yield t.Compare("<" if operator == "=" else "=", left, right)
        case t.Exists() | t.Holds() | t.In():
            yield t.Not(term)
        case t.Top(members, _, k, descending):
            yield from (members, replace(term, k=k + 1), replace(term, descending=not descending))
        case t.SortKey(_, descending):
            yield replace(term, descending=not descending)
        case t.Aggregate(function, _, t.Lambda()):
            yield replace(term, function="max" if function == "min" else "min")
        case t.Call(function, args):
            yield t.Call(function, args[::-1])


def replaced(term, old, new):
    return new if term is old else map_children(term, lambda child: replaced(child, old, new))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_change_of_meaning_changes_the_paraphrase(seed, tmp_path):
    with closing(worlds.open_sqlite(worlds.make_world(Random(seed)), tmp_path)) as store:

        def rows(form):
            return store.run(compile_form(form, store.schema, store.dialect), timeout=10, limit=1000)

        for form in forms_of(seed, store.schema):
            said, answer = paraphrase(form), rows(form)
            assert "  " not in said and said.count("(") == said.count(")"), said
            assert all(len(row) == len(headings(form)) for row in answer)
            others = [replaced(form, term, variant) for term in walk(form) for variant in variants(term)]
            for other in Random(seed).sample(others, min(6, len(others))):
                try:
                    check(other, store.schema)
                    alike = paraphrase(other) == said and rows(other) != answer
                except FormError:
                    continue
                assert not alike, f"{said}\n{show(form)}\n{show(other)}"
