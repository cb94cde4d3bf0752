"""Amounts that the data does not hold but that follow from it, such as revenue from a price and a quantity."""

from collections.abc import Iterator

from kbqa import sketch as s
from kbqa.linking.kinds import is_quantity, names_a
from kbqa.linking.senses import forms, senses, spell_out
from kbqa.schema.model import Class, Relation, Schema

DERIVED = 0.3
BORROWED = 0.1  # for an operand from another class


def formulas(schema: Schema) -> Iterator[tuple[str, s.Measure, float]]:
    """Each with a phrase for it and a cost. A class that has a column for the amount itself needs no formula."""
    for cls in schema.classes.values():
        known: dict[str, s.Measure] = {}
        for formula in senses("formulas"):
            names = formula["names"]
            if _column(schema, cls, [*names[:1], *formula.get("unless", ())]):
                continue
            left = known.get(formula["left"][0]) or _column(schema, cls, formula["left"])
            own = known.get(formula["right"][0]) or _column(schema, cls, formula["right"])
            if left and (right := own or _borrowed(schema, cls, formula["right"])) and left != right:
                measure = known[names[0]] = s.Arithmetic(formula["operator"], left, right)
                yield from ((name, measure, DERIVED + BORROWED * (not own)) for name in names)
        yield from _takings(schema, cls, known)


def _takings(schema: Schema, cls: Class, known: dict[str, s.Measure]) -> Iterator[tuple[str, s.Measure, float]]:
    """Where each row is the sale of one thing, revenue is the total of the prices."""
    revenue = senses("formulas")[0]
    names, price = revenue["names"], _column(schema, cls, revenue["right"])
    sold = names_a("deal", cls.phrase) and not _column(schema, cls, [names[0], *revenue["unless"]])
    if price and sold and names[0] not in known:
        yield from ((name, s.Fold("total", price), DERIVED) for name in names)


def _column(schema: Schema, cls: Class, nouns: list[str]) -> s.Field | None:
    """The quantity whose name has the earliest of the nouns, and the fewest other words."""
    quantities = sorted(filter(is_quantity, schema.properties_of(cls)), key=lambda prop: len(prop.phrase.split()))
    for noun in nouns:
        for prop in quantities:
            if any(noun in forms(word) for word in spell_out(prop.phrase)[-2:]) and prop.unit != "%":
                return s.Field(prop)
    return None


def _borrowed(schema: Schema, cls: Class, nouns: list[str]) -> s.Field | None:
    parents = (each.range for each in schema.members_of(cls) if isinstance(each, Relation) and each.single)
    return next(filter(None, (_column(schema, parent, nouns) for parent in parents)), None)
