"""The conditions that tie rows to their group. "For each region" says them, so the rows need not."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from kbqa.logic import terms as t
from kbqa.logic.paraphrase.english import wording
from kbqa.logic.paraphrase.idioms import conditions_on, is_plain, is_plain_path, mentions
from kbqa.logic.traverse import walk
from kbqa.logic.types import Scalar, Sort

Keys = Mapping[t.Var, str]  # each with its noun


def key_noun(value: t.Term) -> str | None:
    """What to call a key that is this value of a row: "region", "customer's country", "month of order date"."""
    match value:
        case t.Get(symbol, t.Var()):
            return symbol.phrase
        case t.Get(symbol, subject) if owner := key_noun(subject):
            return f"{owner}'s {symbol.phrase}"
        case t.Call(function, (argument,)) if whole := key_noun(argument):
            return f"{wording('functions')[function]} of {whole}"
    return None


def untied(members: t.Set, keys: Keys) -> t.Set:
    if isinstance(members, t.Top):
        return replace(members, set=untied(members.set, keys))
    return t.Lambda(members.vars, t.conjoin(_without_ties(members, keys)))


def without_definitions(rows: t.Exists, keys: Keys) -> list[t.Term] | None:
    """What else is asked of the rows, if each key is simply a value of theirs."""
    rest = [*t.conjuncts(rows.body)]
    for key, noun in keys.items():
        if not (tie := next((part for part in rest if _is_tie(part, rows.vars[:1], {key: noun})), None)):
            return None
        rest.remove(tie)
    return rest


def is_implied(part: t.Term, keys: Keys, beside: Iterable[t.Term]) -> bool:
    """Whether it only says that the keys occur among rows over which an aggregate beside it ranges."""
    if not (isinstance(part, t.Exists) and mentions(part, keys)):
        return False
    own = set(t.conjuncts(part.body))
    defining = all(isinstance(key.type, Scalar) for key in keys)
    bare = defining and all(isinstance(each, t.Is) for each in _without_ties(part, keys))
    sets = (each.set for term in beside if term is not part for each in walk(term) if isinstance(each, t.Aggregate))
    aggregated = (set(conditions_on(part.vars, each)) for each in sets if isinstance(each, t.Lambda))
    return any(own == theirs or (bare and own < theirs) for theirs in aggregated)


def _without_ties(members: t.Lambda | t.Exists, keys: Keys) -> list[t.Term]:
    """A key that is also used in another way keeps its tie, or the reader could not tell that it has one."""
    parts = t.conjuncts(members.body)
    single = {key: noun for key, noun in keys.items() if sum(mentions(part, [key]) for part in parts) == 1}
    single = {key: noun for key, noun in single.items() if key not in members.vars}
    of_values = isinstance(members, t.Lambda) and all(isinstance(var.type, Scalar) for var in members.vars)
    return [
        t.Exists(part.vars, t.conjoin(_without_ties(part, single)))
        if of_values and isinstance(part, t.Exists)
        else part
        for part in parts
        if not _is_tie(part, members.vars, single)
    ]


def _is_tie(part: t.Term, rows: Sequence[t.Var], keys: Keys) -> bool:
    """Whether it only says, in the obvious way, to which key the rows belong."""
    match part:
        case t.Holds(symbol, t.Var() as key, row) if key in keys and row in rows:
            return is_plain(symbol) and symbol.domain is not symbol.range
        case t.Holds(symbol, row, t.Var() as key) if key in keys:
            return _gives(t.Get(symbol, row), rows, key, keys[key])
        case t.Compare("=", left, right):
            sides = ((left, right), (right, left))
            return any(_gives(value, rows, key, keys[key]) for side, value in sides for key in keys if side == key)
    return False


def _gives(value: t.Term, rows: Sequence[t.Var], key: t.Var, noun: str) -> bool:
    if not mentions(value, rows):
        return False
    if isinstance(key.type, Sort):
        return isinstance(value, t.Get) and is_plain_path(value, rows)
    obvious = isinstance(value, t.Get) and is_plain_path(value.subject, rows) and value.symbol.phrase == noun
    return obvious or key_noun(value) == noun
