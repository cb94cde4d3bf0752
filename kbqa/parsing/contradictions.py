"""Conditions that no one row can meet are about different rows: "who has both a cat and a dog"."""

import math
from dataclasses import replace
from itertools import combinations, pairwise

from kbqa import sketch as s
from kbqa.language.literals import Number, Period


def separate(sketch: s.Node) -> s.Node:
    return s.rewrite(sketch, _separated)


def _separated(node: object) -> object:
    match node:
        case s.Related(s.Where(s.Things() as rows, tests)) if clash := _clash(rows, tests):
            pair, replaced = clash
            shared = [test for test in tests if test not in replaced]
            first, second = (
                s.Not(replace(node, set=s.where(rows, *shared, test.test)))
                if isinstance(test, s.Not)
                else s.Also(replace(node, set=s.where(rows, *shared, test)))
                for test in pair
            )
            return s.AllOf((first, second))
        case s.Where(of, tests) if (spread := _negation_spread(tests)) != tests:
            return s.Where(of, spread)
        case s.Where(of, tests) if not _clash(of, tests) or isinstance(of, s.Values):
            for pair in combinations(tests, 2):
                if _exclude(*pair) and not isinstance(pair[1], s.Not):
                    return s.Where(of, tuple(s.Also(test) if test in pair else test for test in tests))
    return node


def _negation_spread(tests: tuple[s.Test, ...]) -> tuple[s.Test, ...]:
    """Nobody says "not red, and blue". It was "not red or blue"."""
    found = [*tests]
    for at, pair in enumerate(pairwise(tests), start=1):
        match pair:
            case s.Compare("≠", s.Field(denied), str()), s.Related(s.Named(prop, (str(value),), False), None):
                found[at] = s.Compare("≠", s.Field(prop), value) if prop is denied and prop.single else found[at]
    return tuple(found)


def _clash(rows: s.Set, tests: tuple[s.Test, ...]) -> tuple[tuple[s.Test, ...], tuple[s.Test, ...]] | None:
    """Two tests on the rows' own columns that cannot hold together, and those that they replace."""
    own = [test for test in tests if (field := _field(test)) and s.class_of(field) is s.class_of(rows)]
    for test in own:
        if (
            isinstance(test, s.Related)
            and isinstance(name := test.set, s.Named)
            and name.jointly
            and len(name.values) == 2
        ):
            return tuple(s.Related(s.Named(name.property, (value,))) for value in name.values), (test,)
    return next(((pair, pair) for pair in combinations(own, 2) if _exclude(*pair)), None)


def _field(test: s.Test) -> s.Field | None:
    match test:
        case s.Related(s.Named(prop, _, False), None) | s.Not(s.Related(s.Named(prop, _, False), None)) if prop.single:
            return s.Field(prop)
        case s.Compare(_, s.Field() as field, Number() | Period()):
            return field
    return None


def _exclude(first: s.Test, second: s.Test) -> bool:
    """Also where the second would say nothing more, as in "a dog but not a cat"."""
    if not _field(first) or _field(first) != _field(second):
        return False
    match first, second:
        case s.Related(s.Named(_, these)), s.Related(s.Named(_, those)) | s.Not(s.Related(s.Named(_, those))):
            return set(these).isdisjoint(those)
        case s.Compare(), s.Compare() if type(first.right) is type(second.right):
            (low, high), (other_low, other_high) = _range(first), _range(second)
            return high < other_low or other_high < low
    return False


def _range(test: s.Compare) -> tuple[float, float]:
    right = test.right
    assert isinstance(right, Number | Period)
    size = right.value * (right.unit.size if right.unit else 1) if isinstance(right, Number) else 0
    low, high = (right.first.toordinal(), right.last.toordinal()) if isinstance(right, Period) else (size, size)
    return -math.inf if test.operator in "<≤≠" else low, math.inf if test.operator in ">≥≠" else high
