"""Generic walks over terms: children, free variables and capture-avoiding substitution."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import count
from typing import Any, TypeVar, get_args

from kbqa.logic import terms as t
from kbqa.logic.terms import Binder, Lambda, Term, Var

T = TypeVar("T", bound=Term)

_CHILD_FIELDS = {
    "args", "body", "columns", "items", "left", "measure", "object", "order", "parts", "right", "set", "subject",
    "values",
}  # fmt: skip
_FIELDS: dict[type, tuple[tuple[str, bool], ...]] = {
    kind: tuple((name, name in _CHILD_FIELDS) for name in kind.__match_args__) for kind in get_args(Term)
}


def children(term: Term) -> Iterator[Term]:
    for name, is_child in _FIELDS[type(term)]:
        if is_child and (child := getattr(term, name)) is not None:
            yield from child if isinstance(child, tuple) else (child,)


def walk(term: Term) -> Iterator[Term]:
    """The term and everything in it, outermost first."""
    stack = [term]
    while stack:
        yield (current := stack.pop())
        stack += reversed([*children(current)])


def map_children(term: T, change: Callable[[Term], Term]) -> T:
    fields: list[Any] = []
    for name, is_child in _FIELDS[type(term)]:
        field = getattr(term, name)
        if is_child and field is not None:
            field = tuple(map(change, field)) if isinstance(field, tuple) else change(field)
        fields.append(field)
    return type(term)(*fields)


def free_vars(term: Term) -> tuple[Var, ...]:
    """In the order of first use."""
    found: dict[Var, None] = {}

    def visit(current: Term, bound: tuple[Var, ...]) -> None:
        if isinstance(current, Var):
            if current not in bound:
                found[current] = None
        elif isinstance(current, Binder):
            visit(current.body, bound + current.vars)
        else:
            for child in children(current):
                visit(child, bound)

    visit(term, ())
    return tuple(found)


def definitions(var: Var, within: Term) -> Iterator[Term]:
    """The values that a formula or a set makes a variable equal to."""
    match within:
        case t.Compare("=", left, right) if var in (left, right):
            if not isinstance(other := right if left == var else left, Var | t.Const):
                yield other
        case t.Holds(symbol, subject, target) if target == var:
            yield t.Get(symbol, subject)
        case t.In(items, members) if var in items:
            yield from definitions(members.vars[items.index(var)], members)
        case t.In(_, members) if var in free_vars(members):
            yield from definitions(var, members)
        case t.And(parts) | t.Or(parts):
            for part in parts:
                yield from definitions(var, part)
        case Lambda(body=inner) | t.Top(set=inner):
            yield from definitions(var, inner)
        case t.Exists(variables, body) if var not in variables:
            yield from definitions(var, body)


def fresh(like: Var, taken: Collection[Var]) -> Var:
    """`like` itself if it is not taken, or else a numbered variant of it."""
    if like not in taken:
        return like
    stem = like.name.rstrip("0123456789")
    return next(var for n in count(2) if (var := Var(f"{stem}{n}", like.type)) not in taken)


def fresh_all(like: Sequence[Var], taken: Collection[Var]) -> tuple[Var, ...]:
    chosen: list[Var] = []
    for var in like:
        chosen.append(fresh(var, {*taken, *chosen, *(like if var in taken else ())}))
    return tuple(chosen)


def substitute(term: Term, values: Mapping[Var, Term]) -> Term:
    if isinstance(term, Var):
        return values.get(term, term)
    if not values:
        return term
    if not isinstance(term, Binder):
        return map_children(term, lambda child: substitute(child, values))
    inner = {var: value for var, value in values.items() if var not in term.vars}
    incoming = {var for value in inner.values() for var in free_vars(value)}
    bound = term.vars
    if incoming.intersection(bound):
        bound = fresh_all(bound, incoming.union(free_vars(term)))
        inner |= dict(zip(term.vars, bound, strict=True))
    return type(term)(bound, substitute(term.body, inner))


def apply(function: Lambda, args: Sequence[Term]) -> Term:
    """β-reduction."""
    return substitute(function.body, {var: arg for var, arg in zip(function.vars, args, strict=True) if var != arg})


def columns_of(form: Term) -> tuple[list[Term], t.Set | None]:
    """What each column of a form's answer shows, and the set whose members are its rows, unless it has just one."""
    members = form.set if isinstance(form, t.Listing) else form if isinstance(form, t.Set) else None
    if members is None:
        return [*form.values] if isinstance(form, t.Row) else [form], None
    chosen = form.columns if isinstance(form, t.Listing) else ()
    return [apply(column, members.vars) for column in chosen] or [*members.vars], members


def among(item: Term, members: t.Set) -> Term:
    """The formula that says that it is one of them."""
    return apply(members, [item]) if isinstance(members, Lambda) else t.In((item,), members)
