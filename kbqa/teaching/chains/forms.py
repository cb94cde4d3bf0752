"""The form that a chain stands for."""

from collections.abc import Callable

from kbqa import sketch as s
from kbqa.compile.lift.naming import name_variables, new_var
from kbqa.errors import FormError
from kbqa.logic import terms as t
from kbqa.logic.traverse import among
from kbqa.schema.model import Class, Property, Schema
from kbqa.schema.paths import Step
from kbqa.teaching.chains.moves import Bound, Chain, Move, spans_rows

Things = t.Set | t.Name


def form_of(chain: Chain, schema: Schema) -> t.Term:
    writer = _Writer(schema)
    found: t.Term = t.Const(True)
    for move in chain:
        found = writer.after(found, move)  # type: ignore[arg-type]
    return name_variables(writer.as_set(found) if isinstance(found, t.Name) else found)


class _Writer:
    def __init__(self, schema: Schema) -> None:
        self._schema = schema

    def after(self, things: Things, move: Move) -> t.Term:
        x = _var(move.target or _class(things))
        here = t.Is(_class(x), x)
        match move:
            case Move("all"):
                return _such(x, here)
            case Move("role", step=Step() as step):
                return _such(
                    x, here, self._reaches(step.reverse, x, _such(y := _var(step.source), t.Is(step.source, y)))
                )
            case Move("name", named=s.Named() as named):
                return self._named(named)
            case Move("step", step=Step() as step):
                return _such(x, here, self._reaches(step.reverse, x, things))
            case Move("lack", step=Step() as step):
                reached = _such(y := _var(step.target), t.Is(step.target, y), self._reaches(step.reverse, y, things))
                return _such(x, here, _not(self._is_like(x, reached)))
            case Move("share", step=Step() as step):
                shared = _such(y := _var(step.target), t.Is(step.target, y), self._reaches(step.reverse, y, things))
                return _such(x, here, self._reaches(step, x, shared), _not(self._is_in(x, things)))
            case Move("beyond", property=Property() as prop, way=way):
                end = self._fold("max" if way == "most" else "min", things, prop)
                return _such(x, here, t.Compare(">" if way == "most" else "<", t.Get(prop, x), end))
            case Move("fold", property=Property() as prop, way=function):
                return self._fold(function, things, prop)
        return self._narrowed(things, move)

    def _narrowed(self, things: Things, move: Move) -> t.Term:
        """The moves that rank, test or describe the things in hand."""
        members, x = self.as_set(things), _var(_class(things))
        match move:
            case Move("with", step=step, named=s.Named() as named):
                other = self._named(named)
                return _such(
                    x, self._is_in(x, things), self._reaches(step, x, other) if step else self._is_in(x, other)
                )
            case Move("bound", bound=Bound() as bound):
                return _such(x, self._is_in(x, things), _passes(x, bound))
            case Move("top", property=Property() as prop, way=way):
                return t.Top(members, t.Lambda((x,), _value(prop, x, way)), descending=way == "most")
            case Move("most", step=Step() as step, way=way, bound=bound):
                y = _var(step.target)
                counted = _such(y, t.Is(step.target, y), _holds(step, x, y), *([_passes(y, bound)] if bound else []))
                return t.Top(members, t.Lambda((x,), t.Aggregate("count", counted)), descending=way == "most")
            case Move("repeated"):
                rows = _such(y := _var(_class(x)), t.Is(_class(x), y), t.Compare("=", self._label(y), self._label(x)))
                return t.Top(members, t.Lambda((x,), t.Aggregate("count", rows)))
            case Move("names"):
                name = new_var("name", t.type_of(self._label(x)))
                bearers = t.Exists((x,), t.conjoin([self._is_in(x, things), t.Compare("=", self._label(x), name)]))
                return t.Aggregate("count", _such(name, bearers))
            case Move("show", property=Property(single=True) as prop):
                return t.Listing(members, (t.Lambda((x,), t.Get(prop, x)),))
            case Move("show", property=Property() as prop):
                value = new_var(prop.name, prop.range)
                return _such(value, self._some(things, lambda each: t.Holds(prop, each, value)))
        return t.Aggregate("count", members)

    def as_set(self, things: Things) -> t.Set:
        return _such(x := _var(_class(things)), self._is_in(x, things)) if isinstance(things, t.Name) else things

    def _named(self, named: s.Named) -> Things:
        prop, (value, *others) = named.property, named.values
        if prop is self._schema.label(prop.domain) and isinstance(value, str) and not others:
            return t.Name(value, prop.domain)
        x = _var(prop.domain)
        tests = (t.Holds(prop, x, t.Const(each)) for each in named.values)
        return _such(x, t.Is(prop.domain, x), t.disjoin(tests))

    def _is_in(self, x: t.Var, things: Things) -> t.Term:
        if isinstance(things, t.Name):
            return t.conjoin([t.Is(things.sort, x), t.Compare("=", self._label(x), t.Const(things.label))])
        return among(x, things)

    def _is_like(self, x: t.Var, things: Things) -> t.Term:
        """Is one of them, or another row of one of them."""
        if spans_rows(_class(x), self._schema.properties_of(_class(x))):
            return self._some(things, lambda y: t.Compare("=", self._label(y), self._label(x)))
        return self._is_in(x, things)

    def _reaches(self, step: Step, x: t.Var, things: Things) -> t.Term:
        return self._some(things, lambda y: _holds(step, x, y))

    def _some(self, things: Things, test: Callable[[t.Term], t.Term]) -> t.Term:
        if isinstance(things, t.Name):
            return test(things)
        y = _var(_class(things))
        return t.Exists((y,), t.conjoin([self._is_in(y, things), test(y)]))

    def _fold(self, function: str, things: Things, prop: Property) -> t.Term:
        x = _var(_class(things))
        return t.Aggregate(function, self.as_set(things), t.Lambda((x,), t.Get(prop, x)))

    def _label(self, of: t.Term) -> t.Term:
        if not (label := self._schema.label(_class(of))):
            raise FormError("the things have no names")
        return t.Get(label, of)


def _class(of: t.Term) -> Class:
    found = t.type_of(of.vars[0] if isinstance(of, t.Set) else of)
    assert isinstance(found, Class)
    return found


def _var(cls: Class) -> t.Var:
    return new_var(cls.name, cls)


def _such(var: t.Var, *parts: t.Term) -> t.Lambda:
    return t.Lambda((var,), t.conjoin(parts))


def _not(formula: t.Term) -> t.Term:
    """Of a thing whose class is said beside it."""
    return t.Not(t.conjoin([part for part in t.conjuncts(formula) if not isinstance(part, t.Is)] or [formula]))


def _holds(step: Step, start: t.Term, end: t.Term) -> t.Term:
    return t.Holds(step.relation, start, end) if step.forward else t.Holds(step.relation, end, start)


def _passes(x: t.Var, bound: Bound) -> t.Term:
    return t.Compare(bound.operator, t.Get(bound.property, x), t.Const(bound.value))


def _value(prop: Property, x: t.Var, way: str) -> t.Term:
    if prop.single:
        return t.Get(prop, x)
    value = new_var(prop.name, prop.range)
    return t.Aggregate("max" if way == "most" else "min", _such(value, t.Holds(prop, x, value)), _such(value, value))
