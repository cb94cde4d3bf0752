"""Expressions for Virtuoso, which turns SPARQL into SQL and loses track of what may be unbound on the way.

It takes whatever was computed for bound, and some comparisons with nothing for true. So each is tested outright.
"""

from collections.abc import Callable, Container, Iterable

from kbqa.compile import plan as p
from kbqa.compile.plan import may_be_missing
from kbqa.compile.sparql_expressions import Scalars
from kbqa.errors import QueryError
from kbqa.logic import terms as t
from kbqa.logic.types import Scalar

MAX_LENGTH = 30_000  # of a query. No time limit stops its compiler

_ADVICE = "ask in two steps"
_LENIENT = ("year-quarter", "hour", "weekday", "week-order", "days")  # they would make something of nothing


def refuse_if_unsafe(steps: Iterable[p.Step], query: str) -> None:
    """For these Virtuoso gives wrong rows without a word, or its compiler never ends. No safe wording is known."""
    for step in steps:
        match step:
            case p.Join(p.Union(keys=keys)) if any(isinstance(key.type, Scalar) for key in keys):
                raise QueryError(f"Virtuoso cannot be trusted to unite two sets of values: {_ADVICE}")
            case p.Bind(var, t.Call("key")) if var.type in (Scalar.NUMBER, Scalar.DATE):
                raise QueryError(f"Virtuoso cannot be trusted to match things by an equal {var.type}: {_ADVICE}")
            case p.Join(p.Group(keys=[_, _, *_], folds=folds)) if any(each.function == "median" for each in folds):
                raise QueryError(f"Virtuoso cannot be trusted with a median for groups of several keys: {_ADVICE}")
            case p.Join(p.Best(partition=[_, _, *_], k=k)) if k > 1:
                raise QueryError(f"Virtuoso cannot be trusted with a top for groups of several keys: {_ADVICE}")
    if len(query) > MAX_LENGTH:
        raise QueryError(f"the query is too complex for Virtuoso: {_ADVICE}")


def is_null(expression: str) -> str:
    return f"<bif:isnull>({expression})"


def _is_integer(value: t.Term) -> bool:
    return isinstance(value, t.Const) and isinstance(value.value, int)


class VirtuosoScalars(Scalars):
    def __init__(self, var: Callable[[t.Var], str], nullable: Container[t.Var]) -> None:
        super().__init__(var, "virtuoso")
        self._nullable = nullable

    def condition(self, term: t.Term) -> str:
        match term:
            case t.Compare(operator, text, t.Const("")) if operator in t.TEXT_TESTS:  # it would be false
                return self.condition(t.Not(t.Missing(text)))
            case t.Compare(operator, left, right):
                if t.type_of(left) is Scalar.NUMBER and not _is_integer(right):  # or it rounds one, to use an index
                    term = t.Compare(operator, *(t.Call("+", (each, t.Const(0.0))) for each in (left, right)))
                return (
                    f"({' && '.join([*(f'{each} = 0' for each in self._nulls(left, right)), super().condition(term)])})"
                )
            case t.Missing(value) if not may_be_missing(value, self._nullable):
                return "1 = 0"
            case t.Missing(value):
                return f"{is_null(self.value(value))} = 1"
            case t.Not(t.Missing(value)):
                return f"{is_null(self.value(value))} = 0"
            case t.Not(body):
                return f"{self.value(body)} = 0"
        return super().condition(term)

    def value(self, term: t.Term) -> str:
        match term:
            case t.Call(function, args) if function in _LENIENT and (nulls := self._nulls(*args)):
                return f"IF({' + '.join(nulls)} = 0, {super().value(term)}, {self._missing})"
            case t.Const(str(text)) if not text.isascii():  # as a constant it has another encoding than stored texts
                return f"SUBSTR({super().value(term)}, 1)"
            case t.Var() | t.Const() | t.Call():
                return super().value(term)
        return f"IF({self.condition(term)}, 1, 0)"

    def _nulls(self, *values: t.Term) -> list[str]:
        return [is_null(self.value(each)) for each in values if may_be_missing(each, self._nullable)]
