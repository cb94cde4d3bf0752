"""Connectives that do away with conditions which are known to hold, or known not to. No form can have those."""

from collections.abc import Iterable

from kbqa.logic import terms as t

ALWAYS, NEVER = t.And(()), t.Or(())


def all_of(parts: Iterable[t.Term]) -> t.Term:
    whole = t.conjoin(parts)
    return NEVER if NEVER in t.conjuncts(whole) else whole


def any_of(parts: Iterable[t.Term]) -> t.Term:
    listed = list(parts)
    return ALWAYS if ALWAYS in listed else t.disjoin(listed)


def signed(formula: t.Term, truth: bool) -> t.Term:
    if truth:
        return formula
    return NEVER if formula == ALWAYS else ALWAYS if formula == NEVER else t.Not(formula)
