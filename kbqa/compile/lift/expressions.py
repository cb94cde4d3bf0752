"""Lift SQL's values and conditions.

A SQL condition is true, false or unknown, while a formula holds or does not. So NOT never becomes a plain ¬: it asks
for the formula that holds where its operand is false.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sqlglot import exp

from kbqa.compile.lift.comparisons import OPPOSITE, compare, like, number
from kbqa.compile.lift.grouping import DISTINCT, open_aggregate, open_aggregates
from kbqa.compile.lift.joins import link
from kbqa.compile.lift.scope import OR_STRING, Scope, only, quote, unsayable
from kbqa.compile.lift.selection import Selection
from kbqa.errors import LiftError
from kbqa.logic import terms as t
from kbqa.logic.types import Scalar
from kbqa.schema.model import Property

_Names = dict[type[exp.Expr], str]
_COMPARISONS: _Names = {exp.EQ: "=", exp.NEQ: "≠", exp.LT: "<", exp.LTE: "≤", exp.GT: ">", exp.GTE: "≥"}
_ARITHMETIC: _Names = {exp.Add: "+", exp.Sub: "-", exp.Mul: "*", exp.Div: "/"}
_AGGREGATES: _Names = {
    exp.Count: "count", exp.Sum: "sum", exp.Avg: "mean", exp.Median: "median", exp.Min: "min", exp.Max: "max",
    exp.StddevSamp: "stdev",
}  # fmt: skip
_DATE_PARTS: _Names = {exp.Year: "year", exp.Month: "month", exp.Day: "day", exp.Date: "date"}
_TRUTHY = (Scalar.NUMBER, Scalar.FLAG)
_DATE_FORMATS = {"%Y": "year", "%m": "month", "%d": "day", "%Y-%m": "year-month", "%Y-%m-%d": "date"}


@dataclass(frozen=True, slots=True)
class Expressions:
    scope: Scope
    lift_query: Callable[[exp.Expr, Scope], Selection]

    # Values

    def value(self, node: exp.Expr) -> t.Term:
        match node:
            case exp.Paren() | exp.Alias() | exp.TsOrDsToTimestamp() | exp.TsOrDsToDate():
                return self.value(node.this)
            case exp.Column():
                return self._column(node)
            case exp.Literal():
                return t.Const(node.name if node.is_string else number(node.name))
            case exp.Boolean():
                return t.Const(node.this)
            case exp.Neg():
                match self.value(node.this):
                    case t.Const(int(amount) | float(amount)):
                        return t.Const(-amount)
                    case operand:
                        return t.Call("-", (t.Const(0), operand))
            case exp.Abs():
                return t.Call("abs", (self.value(node.this),))
            case exp.Cast():
                return self._cast(node)
            case exp.Subquery():
                return self._scalar(node)
            case exp.Filter() if type(node.this) in _AGGREGATES:
                return self._aggregate(node.this, self.condition(node.expression.this))
            case exp.TimeToStr() if part := _DATE_FORMATS.get(node.text("format")):
                return t.Call(part, (self.value(node.this),))
            case exp.Extract() if t.DATE_PARTS.get(node.name.lower()) is Scalar.NUMBER:
                return t.Call(node.name.lower(), (self.value(node.expression),))
            case exp.Predicate() | exp.Connector() | exp.Not() if not isinstance(node, exp.Any | exp.All):
                return self.condition(node)
        if operator := _ARITHMETIC.get(type(node)):
            return t.Call(operator, (self.value(node.this), self.value(node.expression)))
        if part := _DATE_PARTS.get(type(node)):
            only(node, "this")
            return t.Call(part, (self.value(node.this),)) if node.this else _refuse(node)
        return self._aggregate(node) if type(node) in _AGGREGATES else _refuse(node)

    def _column(self, node: exp.Column) -> t.Term:
        if found := self.scope.find(node):
            return found
        if node.this.meta.get(OR_STRING) and not node.table:
            return t.Const(node.name)
        raise LiftError(f"the data has no column called {quote(node)}")

    def _cast(self, node: exp.Cast) -> t.Term:
        """Only those that change nothing."""
        value = self.value(node.this)
        if node.to.is_type(*exp.DataType.REAL_TYPES) and t.type_of(value) is Scalar.NUMBER:
            return value
        if node.to.is_type(*exp.DataType.INTEGER_TYPES) and is_whole(value):
            return value
        if node.to.is_type(exp.DataType.Type.DATE) and isinstance(node.this, exp.Literal) and node.this.is_string:
            return value
        raise unsayable(node)

    def _aggregate(self, node: exp.Expr, *conditions: t.Term) -> t.Term:
        only(node, "this", "big_int")
        function, argument = _AGGREGATES[type(node)], node.this
        if isinstance(argument, exp.Distinct) and len(argument.expressions) == 1:
            function, argument = DISTINCT * (function not in ("min", "max")) + function, argument.expressions[0]
        if argument is None or isinstance(argument, exp.Star):
            return open_aggregate(function, None, conditions) if function == "count" else _refuse(node)
        match argument:
            case exp.Case(this=None, args={"ifs": [branch], "default": default}):
                conditions, argument = (*conditions, self.condition(branch.this)), branch.args["true"]
                if function == "sum" and (argument.sql(), default and default.sql()) == ("1", "0"):
                    function = "count"
                elif default and not isinstance(default, exp.Null):
                    raise unsayable(node)
        value = self.value(argument)
        if any(open_aggregates([value, *conditions])):
            raise LiftError(f"{quote(node)} has an aggregate within an aggregate")
        return open_aggregate(function, value, conditions)

    def _rows(self, node: exp.Expr, width: int) -> Selection:
        rows = self.lift_query(node, self.scope)
        if len(rows.columns) != width:
            raise LiftError(f"{quote(node)} has {len(rows.columns)} column(s), not {width}")
        return rows

    def _scalar(self, node: exp.Subquery) -> t.Term:
        rows = self._rows(node, 1)
        if value := rows.as_value():
            return value
        rows = rows.narrowed(rows.columns, self.scope.schema, counted=False)
        return t.Aggregate("min", rows.as_set(), rows.measure(rows.columns[0])) if rows.vars else _refuse(node)

    # Conditions

    def condition(self, node: exp.Expr, truth: bool = True) -> t.Term:
        """The formula that holds just where the condition has this truth value."""
        truth ^= bool(node.args.get("negate"))
        match node:
            case exp.Paren():
                return self.condition(node.this, truth)
            case exp.Not():
                return self.condition(node.this, not truth)
            case exp.And() | exp.Or():
                parts = [self.condition(part, truth) for part in node.flatten()]
                return self._all(parts) if isinstance(node, exp.And) == truth else t.disjoin(parts)
            case exp.Is(expression=exp.Null()):
                return _signed(t.Missing(self.value(node.this)), truth)
            case exp.Between():
                only(node, "this", "low", "high", "negate")
                bounds = (("≥", node.args["low"]), ("≤", node.args["high"]))
                parts = [self._compare(operator, node.this, bound, truth) for operator, bound in bounds]
                return t.conjoin(parts) if truth else t.disjoin(parts)
            case exp.In() if query := node.args.get("query"):
                return self._among(node.this.expressions if type(node.this) is exp.Tuple else [node.this], query, truth)
            case exp.In() if node.expressions:
                parts = [self._compare("=", node.this, option, truth) for option in node.expressions]
                return t.disjoin(parts) if truth else t.conjoin(parts)
            case exp.Exists():
                found = self.lift_query(node.this, self.scope).has_row(self.scope.schema)
                return _signed(found, truth) if t.conjuncts(found) else _refuse(node)
            case exp.Like() | exp.ILike():
                return self._like(node, "", truth)
            case exp.Escape(this=exp.Like() | exp.ILike() as inner):
                return self._like(inner, node.expression.name, truth ^ bool(inner.args.get("negate")))
            case exp.Column() | exp.Boolean() | exp.Literal() if t.type_of(value := self.value(node)) in _TRUTHY:
                return compare("≠" if truth else "=", value, t.Const(False))
        if operator := _COMPARISONS.get(type(node)):
            return self._compare(operator, node.this, node.expression, truth)
        raise unsayable(node)

    def _all(self, parts: Sequence[t.Term]) -> t.Term:
        return t.conjoin(link(parts, self.scope.schema))

    def _compare(self, operator: str, left: exp.Expr, right: exp.Expr, truth: bool) -> t.Term:
        operator, value = operator if truth else OPPOSITE[operator], self.value(left)
        if not isinstance(right, exp.Subquery):
            return self._all([compare(operator, value, self.value(right))])
        rows = self._rows(right, 1)
        if other := rows.as_value():
            return compare(operator, value, other)
        return rows.has_row(self.scope.schema, compare(operator, value, rows.columns[0]))

    def _among(self, nodes: Sequence[exp.Expr], query: exp.Expr, truth: bool) -> t.Term:
        items, rows, schema = [self.value(node) for node in nodes], self._rows(query, len(nodes)), self.scope.schema
        pairs = list(zip(items, rows.columns, strict=True))
        found = rows.has_row(schema, *(compare("=", item, column) for item, column in pairs))
        if truth:
            return found
        # NOT IN is unknown if a NULL on either side leaves room for a match.
        gaps = [[t.Missing(side) for side in pair if self._is_open(side, rows)] for pair in pairs]
        if pairs[1:]:
            unsure = (t.disjoin([compare("=", *pair), *gap]) for pair, gap in zip(pairs, gaps, strict=True))
            return t.Not(rows.has_row(schema, *unsure))
        return t.conjoin(map(t.Not, [found, *(rows.has_row(schema, gap) for gap in gaps[0])]))

    def _is_open(self, value: t.Term, rows: Selection) -> bool:
        return any(guard not in rows.conditions for guard in self.scope.present(value))

    def _like(self, node: exp.Expr, escape: str, truth: bool) -> t.Term:
        value, pattern = self.value(node.this), self.value(node.expression)
        if not isinstance(pattern, t.Const):
            raise unsayable(node)
        test = like(value, str(pattern.value), escape)
        return test if truth else t.conjoin([*self.scope.present(value), t.Not(test)])


def _refuse(node: exp.Expr) -> t.Term:
    raise unsayable(node)


def _signed(formula: t.Term, truth: bool) -> t.Term:
    return formula if truth else t.Not(formula)


def is_whole(value: t.Term) -> bool:
    match value:
        case t.Get(Property(whole=True)) | t.Call("year" | "month" | "day") | t.Const(int()):
            return True
    return False
