"""What a query that has not been run would be like: stand-in rows, by which the ranker can weigh it all the same.

The rows have the shape that the form gives them. Their cells are arbitrary, but alike wherever two forms ask the same
of the same things, so readings that must agree still support each other. They are never shown.
"""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from kbqa.logic import terms as t
from kbqa.logic.normalize import normalize
from kbqa.logic.traverse import children, walk
from kbqa.logic.types import Scalar, Sort
from kbqa.schema.model import Property, Schema
from kbqa.stores.store import Row

SEVERAL = 6  # the length of a list of which nothing is known

_Names = Mapping[t.Var, Hashable]


@dataclass(frozen=True)
class _Shape:
    things: Hashable  # what the rows are about
    columns: tuple[tuple[Hashable, Scalar], ...]
    order: Hashable
    length: int
    repeats: bool  # several things may give the same row


class Forecast:
    """For one question, on one schema."""

    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._numbers: dict[Hashable, int] = {}
        self._seen: dict[Hashable, tuple[_Shape, Sequence[Row]]] = {}

    def learn(self, form: t.Term, rows: Sequence[Row]) -> None:
        """Real rows tell much of any other form about the same things."""
        shape = self._shape(form)
        self._seen.setdefault(shape.things, (shape, rows))

    def rows(self, form: t.Term) -> list[Row]:
        shape = self._shape(form)
        like, real = self._seen.get(shape.things, (None, ()))
        known = dict(zip(like.columns, zip(*real, strict=True), strict=False)) if like else {}
        length = len(real) if like else shape.length
        rows = [*zip(*(known.get(each) or self._cells(shape, each, length) for each in shape.columns), strict=True)]
        if like and like.repeats and not shape.repeats:
            rows = [*dict.fromkeys(rows)]
        elif shape.repeats and not (like and like.repeats) and length > 1:
            rows.append(rows[-1])
        turn = self._number(shape.order) % max(length, 1) if shape.order != (like and like.order) else 0
        return rows[turn:] + rows[:turn]

    def _number(self, key: Hashable) -> int:
        return self._numbers.setdefault(key, len(self._numbers) + 1)

    def _cells(self, shape: _Shape, column: tuple[Hashable, Scalar], length: int) -> list[t.Value]:
        number, kind = self._number((shape.things, column)), column[1]
        return [number + (at + 0.5) / length if kind is Scalar.NUMBER else f"\0{number} {at}" for at in range(length)]

    def _shape(self, form: t.Term) -> _Shape:
        normal = normalize(form, self._schema)
        if isinstance(normal, t.Row):
            return _Shape(None, tuple(self._column(value, {}) for value in normal.values), None, 1, repeats=False)
        members = normal.set
        assert isinstance(members, t.Lambda)
        names = _bind(members.vars, {})
        parts = list(_conditions(members.body, names))
        defined = {var: (part, own) for part, own in parts for var in members.vars if _value_of(var, part)}
        values = [column.body for column in normal.columns] or list(members.vars)
        columns = (
            self._column(_value_of(value, defined[value][0]) or value, defined[value][1])
            if isinstance(value, t.Var) and value in defined
            else self._column(value, names)
            for value in values
        )
        rest = [each for each in parts if each not in defined.values()]
        return _Shape(
            frozenset(_key(*each) for each in rest if not _is_idle(each[0], parts)),
            tuple(columns),
            tuple((_key(each.measure.body, names), each.descending) for each in normal.order) or None,
            _length([part for part, _ in parts]),
            repeats=not defined and all(isinstance(each, t.Get) and not _is_unique(each) for each in values),
        )

    def _column(self, value: t.Term, names: _Names) -> tuple[Hashable, Scalar]:
        """An entity is shown by its label."""
        if isinstance(kind := t.type_of(value), Sort) and (label := self._schema.label(kind)):
            value = t.Get(label, value)
        return _key(value, names), kind if isinstance(kind, Scalar) else Scalar.TEXT


def _key(term: t.Term, names: _Names) -> Hashable:
    """The same for terms that differ only in the names of variables, the order of conditions, and idle tests."""
    match term:
        case t.Var():
            return names.get(term, term)
        case t.And() | t.Exists():
            parts = [*_conditions(term, names)]
            keys = frozenset(_key(*each) for each in parts if not _is_idle(each[0], parts))
            return next(iter(keys)) if len(keys) == 1 else keys
        case t.Or(options):
            return t.Or, frozenset(_key(each, names) for each in options)
        case t.Compare("=", left, right):
            return t.Compare, frozenset((_key(left, names), _key(right, names)))
        case t.Top(t.Lambda(variables, body), t.Lambda(_, t.Aggregate() as fold) as measure, k, True):
            inner, implied = _bind(variables, names), _facts(fold.set)  # what has no such rows is never the top
            rest = (part for part in t.conjuncts(body) if not (isinstance(part, t.Exists) and _facts(part) <= implied))
            return t.Top, frozenset(_key(part, inner) for part in rest), _key(measure, names), k
        case t.Lambda(variables, body):
            inner = _bind(variables, names)
            return tuple(inner[var] for var in variables), _key(body, inner)
    fields = (getattr(term, name) for name in term.__match_args__)
    own = (each for each in fields if not isinstance(each, tuple | t.Term))
    return type(term).__name__, *own, *(_key(child, names) for child in children(term))


def _facts(term: t.Term) -> set[object]:
    """What it speaks of, however that is arranged."""
    fields = (getattr(each, name, None) for each in walk(term) for name in ("symbol", "value", "function", "operator"))
    return {*fields, *(t.Not for each in walk(term) if isinstance(each, t.Not))}


def _bind(variables: Sequence[t.Var], names: _Names) -> _Names:
    """A variable is known by its type, and by how many of that type were bound before it."""
    bound = dict(names)
    for var in variables:
        bound[var] = var.type, sum(other.type is var.type and other != var for other in bound)
    return bound


def _conditions(formula: t.Term, names: _Names) -> Iterator[tuple[t.Term, _Names]]:
    if isinstance(formula, t.Exists):
        yield from _conditions(formula.body, _bind(formula.vars, names))
    elif isinstance(formula, t.And):
        yield from (each for part in formula.parts for each in _conditions(part, names))
    else:
        yield formula, names


def _value_of(var: t.Var, condition: t.Term) -> t.Term | None:
    match condition:
        case t.Compare("=", t.Get() as value, other) | t.Compare("=", other, t.Get() as value) if other == var:
            return value
    return None


def _is_idle(condition: t.Term, beside: Sequence[tuple[t.Term, _Names]]) -> bool:
    """Whether it asks for a value that is always there, or without which a comparison beside it fails anyway."""
    match condition:
        case t.Not(t.Missing(t.Get(symbol) as value)):
            sides = (side for part, _ in beside if isinstance(part, t.Compare) for side in (part.left, part.right))
            needed = any(value in walk(side) for side in sides if isinstance(side, t.Get))
            return needed or (isinstance(symbol, Property) and symbol.present == symbol.domain.size)
    return False


def _is_unique(value: t.Get) -> bool:
    return isinstance(value.symbol, Property) and value.symbol.unique


def _length(conditions: Sequence[t.Term]) -> int:
    things = {
        each for part in conditions for each in walk(part) if isinstance(each, t.Var) and isinstance(each.type, Sort)
    }
    for condition in conditions:
        match condition:
            case t.In(_, t.Top(k=k)):
                return min(k, SEVERAL**2)
            case t.Compare("=", t.Get() as value, t.Const()) if _is_unique(value) and len(things) == 1:
                return 1
    return SEVERAL
