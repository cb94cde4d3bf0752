"""Aggregates in SQL. Those that an engine lacks take two passes: a window over the rows, and a fold of that."""

from collections.abc import Sequence

from sqlglot import exp

from kbqa.compile import plan as p
from kbqa.logic.types import Scalar

_FOLDS = {"sum": exp.Sum, "mean": exp.Avg, "stdev": exp.StddevSamp, "min": exp.Min, "max": exp.Max}
_LACKING = {"sqlite": "stdev", "mysql": "median", "trino": "median"}


def is_lacking(fold: p.Fold, dialect: str) -> bool:
    return _LACKING.get(dialect) == fold.function


def folded(fold: p.Fold, value: exp.Expr, dialect: str) -> exp.Expr:
    """The aggregate of the values, or of what `first_pass` made of them."""
    match fold.function, dialect:
        case "stdev", "sqlite":
            squares = exp.Sum(this=exp.Mul(this=value, expression=value))
            freedom = exp.Paren(this=exp.Sub(this=exp.Count(this=value), expression=exp.Literal.number(1)))
            return exp.Sqrt(this=exp.Div(this=squares, expression=freedom, typed=True, safe=True))
        case "mean" | "median", "mysql" | "trino":  # they would round the mean of decimals
            return exp.Avg(this=exp.cast(value, "double"))
        case "stdev", "mysql":
            return exp.StddevSamp(this=exp.cast(value, "double"))
        case "median", "postgres":
            order = exp.Order(expressions=[exp.Ordered(this=value, nulls_first=False)])
            return exp.WithinGroup(this=exp.PercentileCont(this=exp.Literal.number("0.5")), expression=order)
        case "median", _:  # by name, or sqlglot writes a PERCENTILE_CONT that SQLite lacks
            return exp.Anonymous(this="MEDIAN", expressions=[value])
        case "min" | "max", "postgres" if fold.var.type is Scalar.FLAG:
            return (exp.LogicalAnd if fold.function == "min" else exp.LogicalOr)(this=value)
    return _FOLDS[fold.function](this=value)


def first_pass(fold: p.Fold, value: exp.Expr, keys: Sequence[exp.Expr]) -> exp.Expr:
    """For a spread the deviation, as a sum of squares would lose the small digits. For a median the middle values."""
    if fold.function == "stdev":
        return exp.Sub(this=value, expression=exp.Window(this=exp.Avg(this=value), partition_by=[*keys]))
    order = exp.Order(expressions=[exp.Ordered(this=value, nulls_first=False)])
    place = exp.Window(this=exp.RowNumber(), partition_by=[*keys], order=order)
    size = exp.Window(this=exp.Count(this=value), partition_by=[*keys])
    return exp.case().when((place * 2 - size).between(0, 2), value)
