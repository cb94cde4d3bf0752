"""The type check. Only forms that pass it are ever compiled and run."""

import math
from datetime import datetime

from kbqa.errors import FormError
from kbqa.logic import terms as t
from kbqa.logic.show import show
from kbqa.logic.types import Scalar, Signature, Sort, Symbol, Type

_ORDERED = (Scalar.NUMBER, Scalar.TEXT, Scalar.DATE)
_Scope = dict[t.Var, Type | None]


def check(form: t.Term, signature: Signature) -> None:
    """Raise `FormError` unless the form is a well-typed question: a set, a listing, a row, a value or a formula."""
    checker = _Checker(signature)
    match form:
        case t.Lambda() | t.Top():
            checker.set(form, {})
        case t.Listing(members, columns, order):
            checker.set(members, {})
            for column in columns:
                checker.measure(column, members, {})
            for key in order:
                _expect(key.measure.body, checker.measure(key.measure, members, {}), *Scalar)
        case t.Row(values):
            for value in values:
                checker.value(value, {})
        case _:
            checker.value(form, {})


def _describe(found: Type) -> str:
    return f"an entity of class `{found.name}`" if isinstance(found, Sort) else f"a {found}"


def _expect(term: t.Term, found: Type, *wanted: Type) -> None:
    if found not in wanted:
        raise FormError(f"{show(term)} is {_describe(found)}, where {' or '.join(map(_describe, wanted))} is needed")


def _is_date(term: t.Term) -> bool:
    match term:
        case t.Const(str(text)) if text[4:8:3] == "--":
            try:
                return bool(datetime.fromisoformat(text))
            except ValueError:
                pass
    return False


class _Checker:
    def __init__(self, signature: Signature) -> None:
        self._signature = signature

    def set(self, term: t.Set, scope: _Scope) -> None:
        if isinstance(term, t.Lambda):
            self._formula(term.body, self._bind(term, scope))
            return
        self.set(term.set, scope)
        _expect(term.measure.body, self.measure(term.measure, term.set, scope), *_ORDERED)
        if not 0 < term.k < 2**31:
            raise FormError(f"cannot take the top {term.k}")

    def measure(self, term: t.Lambda, of: t.Set, scope: _Scope) -> Type:
        if [var.type for var in term.vars] != [var.type for var in of.vars]:
            raise FormError(f"{show(term)} must take the same variables as its set")
        return self.value(term.body, self._bind(term, scope))

    def value(self, term: t.Term, scope: _Scope) -> Type:
        match term:
            case t.Var(name, declared):
                if declared is None or scope.get(term) is not declared:
                    raise FormError(f"`{name}` is not bound with the type at which it is used")
            case t.Const(float(number)) if not math.isfinite(number):
                raise FormError(f"{number!r} cannot be compared with stored values")
            case t.Const(str(text)) if "\0" in text:
                raise FormError(f"{text!r} cannot be compared with stored values")
            case t.Const():
                pass
            case t.Name(sort=sort):
                if not self._signature.label(sort):
                    raise FormError(f"{show(term)}: the entities of `{sort.name}` have no names")
            case t.Get(symbol, subject):
                self._subject(symbol, subject, scope)
                if not symbol.single:
                    raise FormError(f"`{symbol.name}` can have several values: write `{symbol.name}(x, y)`")
            case t.Call(function, args):
                takes = (Scalar.NUMBER,) * 2 if function in t.ARITHMETIC else t.FUNCTIONS.get(function, ())
                if len(args) != len(takes):
                    raise FormError(f"there is no function `{function}` that takes {len(args)} argument(s)")
                for arg, kind in zip(args, takes, strict=True):
                    self._agree(arg, self.value(arg, scope), kind)
            case t.Aggregate(function, members, measure):
                self.set(members, scope)
                if (function == "count") != (measure is None):
                    raise FormError("`count` takes a set; every other aggregate takes a set and a measure")
                if measure:
                    wanted = _ORDERED if function in ("min", "max") else (Scalar.NUMBER,)
                    _expect(measure.body, self.measure(measure, members, scope), *wanted)
            case _:
                self._formula(term, scope)
        return t.type_of(term)

    def _formula(self, term: t.Term, scope: _Scope) -> None:
        match term:
            case t.Is(sort, subject):
                self._agree(subject, self.value(subject, scope), sort)
            case t.Holds(symbol, subject, target):
                self._subject(symbol, subject, scope)
                self._agree(target, self.value(target, scope), symbol.range)
            case t.Compare(operator, left, right):
                if _is_date(left):
                    left, right = right, left
                found = self.value(left, scope)
                self._agree(right, self.value(right, scope), found)
                if operator not in ("=", "≠"):
                    _expect(left, found, *((Scalar.TEXT,) if operator in t.TEXT_TESTS else _ORDERED))
            case t.Missing(subject):
                self.value(subject, scope)
            case t.In(items, members):
                self.set(members, scope)
                if len(items) != len(members.vars):
                    raise FormError(
                        f"the members of {show(members)} have {len(members.vars)} part(s), not {len(items)}"
                    )
                for item, var in zip(items, members.vars, strict=True):
                    self._agree(item, self.value(item, scope), t.type_of(var))
            case t.Not(body):
                self._formula(body, scope)
            case t.And(parts) | t.Or(parts) if parts:
                for part in parts:
                    self._formula(part, scope)
            case t.Exists(body=body) | t.ForAll(body=body):
                self._formula(body, self._bind(term, scope))
            case _:
                raise FormError(f"{show(term)} is not a condition")

    def _subject(self, symbol: Symbol, subject: t.Term, scope: _Scope) -> None:
        found = self.value(subject, scope)
        if not (isinstance(found, Sort) and self._signature.overlap(found, symbol.domain)):
            raise FormError(f"{show(subject)} is {_describe(found)}, which has no `{symbol.name}`")

    def _agree(self, term: t.Term, found: Type, wanted: Type) -> None:
        if isinstance(found, Sort) and isinstance(wanted, Sort) and self._signature.overlap(found, wanted):
            return
        if not (wanted is Scalar.DATE and _is_date(term)):
            _expect(term, found, wanted)

    @staticmethod
    def _bind(binder: t.Binder, scope: _Scope) -> _Scope:
        if len(set(binder.vars)) < len(binder.vars):
            raise FormError(f"a variable is bound twice in {show(binder)}")
        return scope | {var: var.type for var in binder.vars}
