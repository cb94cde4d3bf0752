"""Compare logical forms up to the names of their variables and the order of conjuncts, disjuncts and equals."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from kbqa.errors import FormError
from kbqa.logic import terms as t
from kbqa.logic.normalize import normalize
from kbqa.logic.parse import parse
from kbqa.logic.show import show
from kbqa.logic.traverse import map_children
from kbqa.source import Source

_THIS, _OTHER = t.Var("this"), t.Var("other")


def fits(form: str, sources: Sequence[Source]) -> Iterator[tuple[Source, t.Term]]:
    """The form as checked against each source whose schema it fits. Raises `FormError` if there is none."""
    raw, errors = parse(form), []
    for source in sources:
        try:
            yield source, source.resolve(raw)
        except FormError as error:
            errors.append(str(error))
    if len(errors) == len(sources):
        raise FormError("; ".join(dict.fromkeys(errors)) or "a form needs data, and only documents are open")


def same_form(wanted: str, given: str | None, sources: Sequence[Source]) -> bool:
    """Raises `FormError` if the wanted one does not fit the data."""
    canonicals = [canonical(normalize(form, source.schema)) for source, form in fits(wanted, sources)]
    with suppress(FormError):
        for source, form in fits(given, sources) if given else ():
            if canonical(normalize(form, source.schema)) in canonicals:
                return True
    return False


def is_sorted(form: str, sources: Sequence[Source]) -> bool:
    source, checked = next(fits(form, sources))
    normal = normalize(checked, source.schema)
    return isinstance(normal, t.Listing) and bool(normal.order)


def canonical(form: t.Term) -> t.Term:
    return _canonical(form, {}, 0)


def _canonical(term: t.Term, names: Mapping[t.Var, t.Var], depth: int | None) -> t.Term:
    """A variable is named for the number of those bound around it. Without `depth`, all those bound here are alike."""
    match term:
        case t.Var():
            return names.get(term, term)
        case t.Exists(outer, t.Exists(inner, body)) if set(outer).isdisjoint(inner):
            return _canonical(t.Exists((*outer, *inner), body), names, depth)
        case t.Lambda() | t.Exists() | t.ForAll() if depth is None:
            body = _canonical(term.body, {**names, **dict.fromkeys(term.vars, _OTHER)}, None)
            return type(term)((_OTHER,) * len(term.vars), body)
        case t.Lambda(bound, body) | t.Exists(bound, body) | t.ForAll(bound, body) if depth is not None:
            order = bound if isinstance(term, t.Lambda) else _by_use(bound, body, names)
            own = {var: t.Var(f"v{depth + at}") for at, var in enumerate(order)}
            return type(term)(tuple(own.values()), _canonical(body, {**names, **own}, depth + len(own)))
    match term := map_children(term, lambda child: _canonical(child, names, depth)):
        case t.And(parts) | t.Or(parts):
            return type(term)(tuple(sorted(parts, key=show)))
        case t.Compare("=" | "≠" as operator, left, right):
            return t.Compare(operator, *sorted((left, right), key=show))
    return term


def _by_use(bound: Sequence[t.Var], body: t.Term, names: Mapping[t.Var, t.Var]) -> list[t.Var]:
    """The order in which a quantifier lists its variables means nothing, so they are sorted by what is said of each."""
    alike = {**names, **dict.fromkeys(bound, _OTHER)}
    return sorted(bound, key=lambda var: show(_canonical(body, alike | {var: _THIS}, None)))
