"""Variables are all different while a query is lifted, and get short names at the end."""

from collections.abc import Collection, Mapping
from itertools import count

from kbqa.logic import terms as t
from kbqa.logic.traverse import fresh, map_children
from kbqa.logic.types import Sort, Symbol, Type

_numbers = count()


def new_var(hint: str, kind: Type) -> t.Var:
    return t.Var(f"{hint}#{next(_numbers)}", kind)


def var_for(value: t.Term) -> t.Var:
    """A new variable to hold a value."""
    match value:
        case t.Var(type=Sort(name=hint)) | t.Var(name=hint) | t.Get(symbol=Symbol(name=hint)):
            return new_var(hint.partition("#")[0], t.type_of(value))
        case t.Call(hint) | t.Aggregate(hint):
            return new_var(hint, t.type_of(value))
    return new_var("value", t.type_of(value))


def name_variables(form: t.Term) -> t.Term:
    """Call each variable by an initial of what it stands for, and never as another that is in scope."""
    return _rename(form, {})


def _rename(term: t.Term, names: Mapping[t.Var, t.Var]) -> t.Term:
    if isinstance(term, t.Var):
        return names.get(term, term)
    if not isinstance(term, t.Binder):
        return map_children(term, lambda child: _rename(child, names))
    inner = dict(names)
    for var in term.vars:
        inner[var] = _short(var, inner.values())
    return type(term)(tuple(inner[var] for var in term.vars), _rename(term.body, inner))


def _short(var: t.Var, taken: Collection[t.Var]) -> t.Var:
    words = var.name.partition("#")[0].split("-")
    initials = [t.Var(word[0], var.type) for word in words if "a" <= word[:1] <= "z"] or [t.Var("x", var.type)]
    return next((each for each in initials if each not in taken), None) or fresh(initials[0], taken)
