"""What a schema does not record of its properties, asked of the store in forms."""

from kbqa.compile import compile_form
from kbqa.logic import terms as t
from kbqa.schema.model import Property
from kbqa.schema.profile import MAX_VALUES
from kbqa.stores.store import Row, Store

TIMEOUT = 600.0  # seconds; this is part of opening, which takes as long as the data needs


def values(store: Store, prop: Property) -> list[t.Value]:
    return [value for (value,) in _run(store, _tuples("v", (prop,)), MAX_VALUES) if value is not None]


def count_rows(store: Store, key: tuple[Property, ...], absent_from: tuple[Property, ...] = ()) -> int:
    """How many rows have a value for each of some properties. With `absent_from`, only those that it lacks."""
    row = t.Var("x", key[0].domain)
    parts = tuple(t.Get(prop, row) for prop in key)
    absent = [t.Not(t.In(parts, _tuples("w", absent_from)))] if absent_from else []
    body = t.conjoin([t.Is(key[0].domain, row), *(t.Not(t.Missing(part)) for part in parts), *absent])
    return _count(store, t.Lambda((row,), body))


def is_unique(store: Store, key: tuple[Property, ...]) -> bool:
    return _count(store, _tuples("v", key)) == count_rows(store, key)


def _tuples(stem: str, key: tuple[Property, ...]) -> t.Lambda:
    row = t.Var(f"{stem}x", key[0].domain)
    parts = {t.Var(f"{stem}{at}", prop.range): prop for at, prop in enumerate(key)}
    body = t.conjoin([t.Is(key[0].domain, row), *(t.Holds(prop, row, var) for var, prop in parts.items())])
    return t.Lambda(tuple(parts), t.Exists((row,), body))


def _count(store: Store, members: t.Lambda) -> int:
    [(count,)] = _run(store, t.Aggregate("count", members), 1)
    return int(count or 0)


def _run(store: Store, form: t.Term, limit: int) -> list[Row]:
    return store.run(compile_form(form, store.schema, store.dialect), timeout=TIMEOUT, limit=limit)
