"""Tie a nested part to values of the variables around it, rather than to those variables themselves.

"The mean of the sales whose region is that of y" would be computed once for each y. With a key in place of "that of y"
it is computed once for each region.
"""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import TypeVar

from kbqa.logic import terms as t
from kbqa.logic.traverse import free_vars, walk

T = TypeVar("T", bound=t.Term)

_Key = Callable[[t.Term], t.Var]


def with_keys(part: T, known: Collection[t.Var], key: _Key) -> T:
    """The part with `key(value)` for each value of `known` variables that all its members must equal.

    So where a value is missing, the part has no members. It stays as it is unless that rids it of some variable.
    """
    outer = {var for var in free_vars(part) if var in known}
    if not outer or outer <= set(free_vars(_rewrite(part, outer, lambda _: t.Var("")))):
        return part
    return _rewrite(part, outer, key)


def _rewrite(term: T, outer: set[t.Var], key: _Key) -> T:
    match term:
        case t.Aggregate() | t.Top() | t.In():
            return replace(term, set=_rewrite(term.set, outer, key))
        case t.Lambda() | t.Exists():
            visible = outer.difference(term.vars)
            parts = (_equation(part, term.body, visible, key) for part in t.conjuncts(term.body))
            return replace(term, body=t.conjoin(parts))
    return term


def _equation(part: t.Term, among: t.Term, outer: set[t.Var], key: _Key) -> t.Term:
    match part:
        case t.Compare("=", left, right):
            for given, other in ((left, right), (right, left)):
                if _is_value_of(given, outer) and (used := free_vars(other)) and outer.isdisjoint(used):
                    return t.Compare("=", other, key(given))
        case t.Holds(symbol, subject, t.Var() as shared) if symbol.single and subject in outer and shared not in outer:
            if any(isinstance(each, t.Holds) and each.object == shared and each != part for each in walk(among)):
                return t.Compare("=", shared, key(t.Get(symbol, subject)))
    return _rewrite(part, outer, key) if isinstance(part, t.Exists | t.In) else part


def _is_value_of(term: t.Term, outer: set[t.Var]) -> bool:
    """Arithmetic on values that are keys already is left alone: they are few."""
    used = free_vars(term)
    return bool(used) and outer.issuperset(used) and any(isinstance(each, t.Get) for each in walk(term))
