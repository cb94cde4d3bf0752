"""What the columns of an answer hold. A number need not be an amount: it may be a year, a key or a group's name."""

from kbqa.answer import ColumnKind
from kbqa.linking.kinds import is_quantity, is_time
from kbqa.linking.senses import senses
from kbqa.logic import terms as t
from kbqa.logic.paraphrase.idioms import has_aggregate
from kbqa.logic.traverse import apply, columns_of, definitions
from kbqa.logic.types import Scalar
from kbqa.schema.model import Property


def column_kinds(form: t.Term) -> list[ColumnKind]:
    columns, members = columns_of(form)
    if members is None:
        return [*map(_kind, columns)]
    values = [_defined(column, members) for column in columns]
    grouped = any(map(has_aggregate, values))
    keys = [
        grouped and column in members.vars and not has_aggregate(value)
        for column, value in zip(columns, values, strict=True)
    ]
    kinds = [_kind(value) for value in values]
    return ["name" if key and kind == "amount" else kind for key, kind in zip(keys, kinds, strict=True)]


def _defined(value: t.Term, within: t.Term) -> t.Term:
    match value:
        case t.Var(type=Scalar()):
            return next(definitions(value, within), value)
    return value


def _kind(value: t.Term) -> ColumnKind:
    match value:
        case t.Get(Property() as prop):
            if is_time(prop) or (prop.whole and prop.phrase in t.DATE_PARTS):
                return "time"
            return "amount" if is_quantity(prop) and not (prop.whole and _is_ordinal(prop.phrase)) else "name"
        case t.Call(function) if function == "decade" or function in t.DATE_PARTS:
            return "name" if function == "weekday" else "time"
        case t.Aggregate("min" | "max" | "mean" | "median", members, t.Lambda() as measure):
            return _kind(_defined(apply(measure, members.vars), members))
    return "amount" if t.type_of(value) is Scalar.NUMBER else "name"


def _is_ordinal(phrase: str) -> bool:
    """A rank, a week or a flight's number."""
    return phrase.rpartition(" ")[2] in senses("kinds")["calendar"]
