"""The shapes of terms that English has a shorter way to say."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from kbqa.logic import terms as t
from kbqa.logic.traverse import apply, free_vars, walk
from kbqa.logic.types import Sort, Symbol


class Contrast(NamedTuple):
    """Two aggregates that differ only in what one value of their members must equal."""

    shared: t.Aggregate
    value: t.Term
    first: t.Value
    second: t.Value


def as_percentage(term: t.Term) -> tuple[t.Term, t.Term] | None:
    """The part and the whole."""
    match term:
        case t.Call("/", (t.Call("*", (t.Const(100), part) | (part, t.Const(100))), whole)) | t.Call(
            "*", (t.Const(100), t.Call("/", (part, whole))) | (t.Call("/", (part, whole)), t.Const(100))
        ):
            return part, whole
    return None


def as_growth(term: t.Term) -> tuple[t.Term, t.Term] | None:
    """The old and the new value of a percentage change."""
    match as_percentage(term):
        case (t.Call("-", (new, old)), base) if base == old:
            return old, new
    return None


def as_share(term: t.Term) -> tuple[t.Lambda, list[t.Term]] | None:
    """A set, and the further conditions that a percentage of its members meet."""
    match as_percentage(term):
        case (t.Aggregate("count", t.Lambda() as some), t.Aggregate("count", t.Lambda() as every)):
            own, common = conditions_on(every.vars, some), t.conjuncts(every.body)
            if own and set(common) < set(own):
                return every, [part for part in own if part not in common]
    return None


def as_contrast(first: t.Term, second: t.Term) -> Contrast | None:
    match first, second:
        case t.Aggregate(f, t.Lambda() as one, m), t.Aggregate(g, t.Lambda() as other, n) if f == g:
            ours, theirs = t.conjuncts(one.body), conditions_on(one.vars, other)
            if not theirs or (m and apply(m, one.vars)) != (n and apply(n, one.vars)):
                return None
            common = [part for part in ours if part in theirs]
            match [part for part in (*ours, *theirs) if part not in common]:
                case [t.Compare("=", value, t.Const(a)) as own, t.Compare("=", same, t.Const(b))] if (
                    value == same and common and own in ours and len(ours) == len(theirs)
                ):
                    return Contrast(replace(first, set=t.Lambda(one.vars, t.conjoin(common))), value, a, b)
    return None


def conditions_on(variables: Sequence[t.Var], members: t.Lambda | t.Exists) -> tuple[t.Term, ...]:
    """What a set asks of its members, if they were called `variables`. Nothing if they are of other types."""
    alike = [var.type for var in variables] == [var.type for var in members.vars]
    if not alike or not set(variables).isdisjoint(free_vars(members)):
        return ()
    return t.conjuncts(apply(t.Lambda(members.vars, members.body), variables))


def date_of_period(term: t.Term) -> t.Term | None:
    """The date, if the term is its year, quarter or month, which are said of it: "is in 2023-04"."""
    match term:
        case t.Call("year" | "year-quarter" | "year-month", (date,)):
            return date
    return None


def is_label(symbol: Symbol) -> bool:
    return symbol.name == symbol.domain.label


def is_plain(symbol: Symbol) -> bool:
    """Whether a relation is called after what it leads to, so that "of" or "with" says it all."""
    return isinstance(symbol.range, Sort) and symbol.phrase == symbol.range.phrase


def is_plain_path(term: t.Term, starts: Collection[t.Var]) -> bool:
    return term in starts or (isinstance(term, t.Get) and is_plain(term.symbol) and is_plain_path(term.subject, starts))


def has_aggregate(term: t.Term) -> bool:
    return any(isinstance(each, t.Aggregate) for each in walk(term))


def mentions(term: t.Term, variables: Iterable[t.Var]) -> bool:
    return not set(variables).isdisjoint(free_vars(term))
