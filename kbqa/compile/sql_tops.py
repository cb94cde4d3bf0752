"""The top of a subquery without a sort of all its rows: an engine keeps only a few when it sees a LIMIT."""

from sqlglot import exp

from kbqa.compile.sql_expressions import quoted


def leading(rows: str, measure: str, count: int, descending: bool) -> exp.Select:
    value = exp.Column(this=quoted(measure))
    first = exp.Ordered(this=value, desc=descending or None, nulls_first=descending)
    return _all_of(rows).where(value.is_(exp.Not(this=exp.Null()))).order_by(first).limit(count)


def last_of(rows: str, measure: str, count: int, descending: bool) -> exp.Expr:
    """The measure of the last among the leading rows."""
    last = (exp.Min if descending else exp.Max)(this=exp.Column(this=quoted(measure)))
    return exp.select(last).from_(leading(rows, measure, count, descending).subquery("best")).subquery()


def unless_all_pass(rows: str, count: int, test: exp.Expr, otherwise: str) -> exp.Query:
    """The rows, unless all `count` of them pass the test, so that more may. The engine reads only the one or other."""
    passing = exp.select(exp.Count(this=exp.Star())).from_(exp.Table(this=quoted(rows))).where(test).subquery()
    return exp.union(_all_of(rows).where(passing < count), _all_of(otherwise).where(passing >= count), distinct=False)


def _all_of(rows: str) -> exp.Select:
    return exp.select(exp.Star()).from_(exp.Table(this=quoted(rows)))
