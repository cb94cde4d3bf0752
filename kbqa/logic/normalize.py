"""Reduce a checked form to the few shapes that the planner knows.

In normal form a question is a `Listing` or a `Row`; every set is a `Lambda`, except right after `∈`; there is no `∀`
and no `Name`; `¬` stands only before an atom or an `∃`; and `Is`, `Holds` and `In` take variables only.
"""

from collections.abc import Callable, Sequence
from datetime import datetime

from kbqa.errors import FormError
from kbqa.logic import terms as t
from kbqa.logic.show import show
from kbqa.logic.traverse import apply, children, free_vars, fresh, fresh_all, map_children, walk
from kbqa.logic.types import Scalar, Signature, Sort

_DAY = len("yyyy-mm-dd")


def normalize(form: t.Term, signature: Signature) -> t.Listing | t.Row:
    normal = _Normalizer(signature).question(_as_listing(form))
    if stray := next((each for each in walk(normal) if isinstance(each, t.Name)), None):
        raise FormError(f"{show(stray)} may name several things, so it can stand only in a condition")
    return normal


def _as_listing(form: t.Term) -> t.Listing | t.Row:
    """The best come first unless another order is asked for. A value of something named is the set of such values."""
    match form:
        case t.Listing(t.Top(_, measure, k, descending) as members, columns, ()) if k > 1:
            return t.Listing(members, columns, (t.SortKey(measure, descending),))
        case t.Listing() | t.Row():
            return form
        case t.Lambda() | t.Top():
            return _as_listing(t.Listing(form))
    if isinstance(form, t.Formula) or not _names(form):
        return t.Row((form,))
    value = t.Var("value", t.type_of(form))
    return t.Listing(t.Lambda((value,), t.Compare("=", value, form)))


def _names(value: t.Term) -> list[t.Name]:
    """Those that no inner formula or aggregate takes care of."""
    if isinstance(value, t.Get | t.Call):
        return [name for child in children(value) for name in _names(child)]
    return [value] if isinstance(value, t.Name) else []


def _replace(value: t.Term, name: t.Name, var: t.Var) -> t.Term:
    if isinstance(value, t.Get | t.Call):
        return map_children(value, lambda child: _replace(child, name, var))
    return var if value == name else value


def _negate(formula: t.Term) -> t.Term:
    """The negation of a formula in normal form, with ¬ moved down to an atom or an ∃."""
    match formula:
        case t.Not(inner):
            return inner
        case t.And(parts):
            return t.disjoin(map(_negate, parts))
        case t.Or(parts):
            return t.conjoin(map(_negate, parts))
    return t.Not(formula)


class _Normalizer:
    def __init__(self, signature: Signature) -> None:
        self._signature = signature

    def question(self, form: t.Listing | t.Row) -> t.Listing | t.Row:
        return map_children(form, self._term)

    def _term(self, term: t.Term) -> t.Term:
        match term:
            case t.Var() | t.Const():
                return term
            case t.Call(function, args) if Scalar.DATE in t.FUNCTIONS.get(function, ()):
                return t.Call(function, tuple(_as_moment(self._term(arg)) for arg in args))
            case t.Top():
                members = fresh_all(term.vars, free_vars(term))
                return t.Lambda(members, self._atom(t.In(members, term)))
            case t.Not(body):
                return _negate(self._term(body))
            case t.And(parts):
                return t.conjoin(map(self._term, parts))
            case t.Or(parts):
                return t.disjoin(map(self._term, parts))
            case t.ForAll(variables, body):
                return t.Not(t.Exists(variables, _negate(self._term(body))))
            case t.Is() | t.Holds() | t.Compare() | t.Missing() | t.In():
                return self._atom(term)
        return map_children(term, self._term)

    def _atom(self, atom: t.Formula) -> t.Term:
        match atom:
            case t.Compare("=" | "≠" as operator, t.Name() as name, other) if not isinstance(other, t.Name):
                return self._atom(t.Compare(operator, other, name))
            case t.Compare("=", entity, t.Name() as name):
                return self._term(self._bears(entity, name))
            case t.Compare("≠", t.Var() as var, t.Name() as name):
                return self._term(t.Not(self._bears(var, name)))
            case t.Compare("≠", entity, t.Name() as name):
                return self._term(t.And((t.Not(t.Missing(entity)), t.Not(self._bears(entity, name)))))
            case _ if names := [name for child in children(atom) for name in _names(child)]:
                var = fresh(t.Var("n", names[0].sort), free_vars(atom))
                about = map_children(atom, lambda child: _replace(child, names[0], var))
                return t.Exists((var,), self._term(t.And((self._bears(var, names[0]), about))))

            case t.Compare("=", t.Get(symbol, subject), t.Var(type=Sort()) as target) | t.Compare(
                "=", t.Var(type=Sort()) as target, t.Get(symbol, subject)
            ):
                return self._atom(t.Holds(symbol, subject, target))
            case t.Compare(operator, left, right) if Scalar.DATE in (t.type_of(left), t.type_of(right)):
                left, right = _as_date(left, right, operator in "<≥"), _as_date(right, left, operator in ">≤")
                return t.Compare(operator, self._term(left), self._term(right))
            case t.Holds(symbol, subject, target) if symbol.single and isinstance(symbol.range, Scalar):
                return self._atom(t.Compare("=", t.Get(symbol, subject), target))
            case t.Holds(symbol, subject, target):
                return self._on_variables(atom, (subject, target), lambda args: t.Holds(symbol, *args))
            case t.Is(sort, subject):
                return self._on_variables(atom, (subject,), lambda args: t.Is(sort, *args))
            case t.In(items, t.Lambda() as members):
                return self._on_variables(atom, items, lambda args: self._term(apply(members, args)))
            case t.In(items, t.Top() as best):
                inner = map_children(best, self._term)
                return self._on_variables(atom, items, lambda args: t.In(args, inner), avoid=free_vars(best))
        return map_children(atom, self._term)

    def _bears(self, entity: t.Term, name: t.Name) -> t.Term:
        label = self._signature.label(name.sort)
        assert label, "the type check wants a label"
        named = t.Holds(label, entity, t.Const(name.label))
        implied = isinstance(entity, t.Get) and entity.symbol.range is name.sort
        return named if implied else t.And((t.Is(name.sort, entity), named))

    def _on_variables(
        self,
        atom: t.Formula,
        args: Sequence[t.Term],
        build: Callable[[tuple[t.Var, ...]], t.Term],
        avoid: Sequence[t.Var] = (),
    ) -> t.Term:
        """Rebuild an atom on distinct variables, with a new one made equal to each argument that is anything else."""
        chosen: list[t.Var] = []
        new: dict[t.Var, t.Term] = {}
        for position, arg in enumerate(args):
            if not isinstance(arg, t.Var) or arg in chosen or arg in avoid:
                kind = t.type_of(arg)
                if isinstance(atom, t.Holds | t.In) and isinstance(arg, t.Const):  # a date is written as a text
                    kind = atom.symbol.range if isinstance(atom, t.Holds) else t.type_of(atom.set.vars[position])
                var = fresh(t.Var("v", kind), {*free_vars(atom), *chosen})
                new[var], arg = self._atom(t.Compare("=", var, arg)), var
            chosen.append(arg)
        return t.exists(new, t.conjoin([build(tuple(chosen)), *new.values()]))


def _as_date(value: t.Term, other: t.Term, from_midnight: bool) -> t.Term:
    """Compared with a day, a moment counts as the day in which it falls. Before the day is before its midnight."""
    match value, other:
        case t.Var() | t.Get() | t.Aggregate(), t.Const(str(day)) if len(day) == _DAY and not from_midnight:
            return t.Call("date", (value,))
    return _as_moment(value)


def _as_moment(value: t.Term) -> t.Term:
    """A written moment, in the one spelling that every engine reads."""
    match value:
        case t.Const(str(moment)) if len(moment) > _DAY:
            return t.Const(datetime.fromisoformat(moment).replace(tzinfo=None).isoformat(" "))
    return value
