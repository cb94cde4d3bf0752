"""A plan's expressions in SQL. Users' text only ever becomes a sqlglot literal or identifier."""

import re
from collections.abc import Callable, Container, Mapping, Sequence
from functools import reduce

from sqlglot import exp

from kbqa.compile.plan import may_be_missing
from kbqa.compile.sql_periods import as_range
from kbqa.logic import terms as t
from kbqa.logic.types import Scalar
from kbqa.schema.storage import Column, Joined, Table

SERVERS = ("postgres", "mysql", "trino")  # their dialects

_OPERATORS: dict[str, type[exp.Expr]] = {
    "=": exp.EQ, "≠": exp.NEQ, "<": exp.LT, "≤": exp.LTE, ">": exp.GT, "≥": exp.GTE,
    "+": exp.Add, "-": exp.Sub, "*": exp.Mul,
}  # fmt: skip
_PATTERNS = {"contains": "%{}%", "starts-with": "{}%", "ends-with": "%{}"}
_ESCAPE = "!"
_SPANS = {  # in ISO 8601
    "year": (1, 4), "month": (6, 2), "day": (9, 2), "hour": (12, 2), "year-month": (1, 7), "date": (1, 10),
}  # fmt: skip


def quoted(name: str) -> exp.Identifier:
    return exp.Identifier(this=name, quoted=True)


def column(alias: str, name: str) -> exp.Expr:
    return exp.Column(this=quoted(name), table=quoted(alias))


def grouped_month(date: exp.Expr) -> tuple[exp.Expr, exp.Expr]:
    """A date's year and month for DuckDB, and two numbers to group by, so that it is spelt once for each group."""
    parts = [exp.Anonymous(this=part, expressions=[date.copy()]) for part in ("YEAR", "MONTH")]
    first = exp.Anonymous(this="MAKE_DATE", expressions=[*(each.copy() for each in parts), exp.Literal.number(1)])
    return exp.TimeToStr(this=first, format=_text("%Y-%m")), exp.Tuple(expressions=parts)


def conjunction(parts: Sequence[exp.Expr]) -> exp.Expr | None:
    return reduce(lambda left, right: exp.And(this=left, expression=right), parts) if parts else None


def named_table(table: Table) -> exp.Table:
    *schema, name = table.place or (table.name,)
    return exp.Table(this=quoted(name), db=quoted(schema[0]) if schema else None)


def read(alias: str, stored: Column | Joined, dialect: str = "") -> exp.Expr:
    """A property's value in the row that `alias` stands for. Only a server's dialect makes a difference."""
    if isinstance(stored, Joined):
        parts: list[exp.Expr] = [
            exp.Coalesce(this=read(alias, part, dialect), expressions=[_text("")]) for part in stored.columns
        ]
        joined = reduce(lambda left, right: _concatenate(left, _text(" "), right), parts)
        return exp.Nullif(this=exp.Trim(this=joined), expression=_text(""))
    value = _from_native(column(alias, stored.name), stored, dialect)
    for blank in stored.blanks:
        value = exp.Nullif(this=value, expression=_text(blank))
    match stored.cast:
        case "number":
            return _as_number(value, dialect)
        case "text":
            return _cast(value, exp.DType.TEXT)
        case "date":
            day = _substring(value, *_SPANS["date"])
            return _cast(day, exp.DType.DATE) if dialect in SERVERS else day
        case "moment":
            return _cast(value, exp.DType.TIMESTAMP)
    return value


def _from_native(value: exp.Expr, stored: Column, dialect: str) -> exp.Expr:
    match stored.native:
        case "single":
            value = _cast(_cast(value, exp.DType.TEXT), exp.DType.DOUBLE)
        case "numeric":
            value = _as_number(value, dialect)
        case "written":
            value = _cast(value, exp.DType.TEXT)
        case "padded":
            value = exp.Anonymous(this="RTRIM", expressions=[_cast(value, exp.DType.TEXT)])
        case "binary":
            value = exp.Hex(this=value)
    return exp.Collate(this=value, expression=quoted(stored.collation)) if stored.collation else value


def _as_number(value: exp.Expr, dialect: str) -> exp.Expr:
    """NUMERIC keeps integers whole, but in MySQL and Trino it has no fraction."""
    if dialect in ("mysql", "trino"):
        return _cast(exp.Trim(this=value) if dialect == "trino" else value, exp.DType.DOUBLE)
    return exp.Cast(this=value, to=exp.DataType(this=exp.DType.USERDEFINED, kind="NUMERIC"))  # not sqlglot's REAL


class Scalars:
    def __init__(
        self,
        values: Mapping[t.Var, exp.Expr],
        nullable: Container[t.Var],
        label: Callable[[t.Var], exp.Expr],
        dialect: str,
    ) -> None:
        self._values, self._nullable, self._label, self._dialect = values, nullable, label, dialect
        self.sources: dict[t.Term, tuple[str, Column]] = {}  # the alias and column from which a variable was read

    def condition(self, term: t.Term) -> exp.Expr:
        """True where the formula holds, and false or NULL elsewhere."""
        match term:
            case t.Compare(operator, text, part) if operator in _PATTERNS:
                return self._match(operator, text, part)
            case t.Compare() if self._dialect in SERVERS and (bounded := as_range(term)):
                return self.condition(bounded)
            case t.Compare(operator, left, right):
                test = _OPERATORS[operator](this=self._operand(left, right), expression=self._operand(right, left))
                return self._for_an_index(test, left, right) if operator == "=" else test
            case t.Missing(subject):
                return exp.Is(this=self.value(subject), expression=exp.Null())
            case t.Not(t.Missing(subject)):
                return exp.Is(this=self.value(subject), expression=exp.Not(this=exp.Null()))
            case t.Not(body):
                return exp.Not(this=self.value(body))
            case t.And(parts) | t.Or(parts):
                connective = exp.And if isinstance(term, t.And) else exp.Or
                return exp.Paren(this=reduce(lambda a, b: connective(this=a, expression=b), map(self.condition, parts)))
        raise AssertionError(f"not a condition: {term}")

    def value(self, term: t.Term) -> exp.Expr:
        """Safe to use as an operand of anything."""
        match term:
            case t.Var():
                return self._values[term]
            case t.Const(bool(flag)):
                return exp.Boolean(this=flag)
            case t.Const(str(text)):
                return _text(text)
            case t.Const(int(number)):
                return exp.Literal.number(number)
            case t.Const(number):  # without an exponent some engines take it for a decimal
                return exp.Literal(this=repr(number) + "e0" * ("e" not in repr(number)), is_string=False)
            case t.Call("label", (t.Var() as entity,)):
                return self._label(entity)
            case t.Call("or-zero", (count,)):
                return exp.Coalesce(this=self.value(count), expressions=[exp.Literal.number(0)])
            case t.Call("/", (left, right)):
                divisor = self.value(right)
                if not (isinstance(right, t.Const) and right.value):
                    divisor = exp.Nullif(this=divisor, expression=exp.Literal.number(0))
                return exp.Paren(
                    this=exp.Div(this=_cast(self.value(left), exp.DType.DOUBLE), expression=divisor, typed=True)
                )
            case t.Call("key", (value,)):
                return self.value(value)
            case t.Call("abs", (number,)):
                return exp.Abs(this=self.value(number))
            case t.Call("decade", (year,)):
                tens = _cast(exp.Floor(this=self.value(t.Call("/", (year, t.Const(10))))), exp.DType.BIGINT)
                return exp.Paren(this=exp.Mul(this=tens, expression=exp.Literal.number(10)))
            case t.Call("week-order", (name,)):
                return exp.StrPosition(this=_text(" ".join(t.WEEKDAYS)), substr=self.value(name))
            case t.Call("days", dates):
                return self._days(*(self._date_part("date", self._date(date)) for date in dates))
            case t.Call(operator, (left, right)):
                return exp.Paren(this=_OPERATORS[operator](this=self._widened(left), expression=self.value(right)))
            case t.Call(part, (date,)):
                return self._date_part(part, self._date(date))
        condition = self.condition(term)
        if self._may_be_null(term):
            return exp.Coalesce(this=condition, expressions=[exp.false()])
        return condition if isinstance(condition, exp.Paren) else exp.Paren(this=condition)

    def _operand(self, term: t.Term, other: t.Term) -> exp.Expr:
        """Compared with a DATE, a bare text would lose its time of day. Trino compares no text with a date."""
        value = self.value(term)
        if not (value.is_string and t.type_of(other) is Scalar.DATE) or self._dialect == "sqlite":
            return value
        if ":" in value.name:
            return _cast(value, exp.DType.TIMESTAMP)
        return _cast(value, exp.DType.DATE) if self._dialect == "trino" else value

    def _for_an_index(self, test: exp.Expr, value: t.Term, wanted: t.Term) -> exp.Expr:
        """An index serves only the column's own collation, so the looser test by that goes first."""
        alias, stored = self.sources.get(value, ("", Column("")))
        if not (stored.collation and not stored.cast and isinstance(wanted, t.Const)):
            return test
        if stored.native and not str(wanted.value).isascii():  # it may not be in the column's character set
            return test
        loose = exp.EQ(this=column(alias, stored.name), expression=self.value(wanted))
        return exp.Paren(this=exp.And(this=loose, expression=test))

    def _widened(self, term: t.Term) -> exp.Expr:
        narrow = term in self.sources and self.sources[term][1].native == "narrow"
        small = isinstance(term, t.Const) and isinstance(term.value, int) and abs(term.value) < 2**31
        widen = narrow or (small and self._dialect in ("postgres", "trino"))
        return _cast(self.value(term), exp.DType.BIGINT) if widen else self.value(term)

    def _may_be_null(self, formula: t.Term) -> bool:
        match formula:
            case t.Compare(_, left, right):
                return may_be_missing(left, self._nullable) or may_be_missing(right, self._nullable)
            case t.And(parts) | t.Or(parts):
                return any(map(self._may_be_null, parts))
        return False

    def _date(self, term: t.Term) -> exp.Expr:
        written = isinstance(term, t.Const) and self._dialect != "sqlite"
        return _cast(self.value(term), exp.DType.TIMESTAMP) if written else self.value(term)

    def _date_part(self, part: str, date: exp.Expr) -> exp.Expr:
        if part == "year-quarter":
            year, quarter = (_cast(self._date_part(each, date), exp.DType.TEXT) for each in ("year", "quarter"))
            return exp.Paren(this=_concatenate(year, _text("-Q"), quarter))
        if self._dialect == "sqlite":
            return _part_of_text(part, date)
        match part:
            case "date":
                return _cast(date, exp.DType.DATE)
            case "year-month":
                return _substring(_cast(date, exp.DType.TEXT), *_SPANS[part])
            case "weekday" if self._dialect == "postgres":
                return exp.Anonymous(this="TO_CHAR", expressions=[date, _text("FMDay")])
            case "weekday" if self._dialect == "trino":
                return exp.Anonymous(this="FORMAT_DATETIME", expressions=[date, _text("EEEE")])
            case "weekday":
                return exp.Dayname(this=date)
            case "hour" if self._dialect in SERVERS:  # a DATE has none
                date = _cast(date, exp.DType.TIMESTAMP)
        if self._dialect == "postgres":  # where EXTRACT gives a decimal, slowly
            return _cast(exp.Anonymous(this="DATE_PART", expressions=[_text(part), date]), exp.DType.INT)
        return exp.Extract(this=exp.Var(this=part.upper()), expression=date)

    def _days(self, start: exp.Expr, end: exp.Expr) -> exp.Expr:
        if self._dialect == "postgres":
            return exp.Paren(this=exp.Sub(this=end, expression=start))
        if self._dialect != "sqlite":
            return exp.DateDiff(this=end, expression=start, unit=exp.Var(this="DAY"))
        first, last = (exp.Anonymous(this="JULIANDAY", expressions=[day]) for day in (start, end))
        return _cast(exp.Sub(this=last, expression=first), exp.DType.INT)

    def _match(self, test: str, text: t.Term, part: t.Term) -> exp.Expr:
        before, after = _PATTERNS[test].split("{}")
        if isinstance(part, t.Const) and (self._dialect not in SERVERS or str(part.value).isascii()):
            pattern = _text(before + re.sub(f"([{_ESCAPE}%_])", rf"{_ESCAPE}\1", str(part.value).lower()) + after)
        else:  # a server's locale decides what the case of a letter is, so it must fold both sides
            pattern = exp.Lower(this=self.value(part))
            for special in f"{_ESCAPE}%_":
                pattern = exp.Replace(this=pattern, expression=_text(special), replacement=_text(_ESCAPE + special))
            pattern = exp.Paren(this=_concatenate(_text(before), pattern, _text(after)))
        like = exp.Like(this=exp.Lower(this=self.value(text)), expression=pattern)
        plain = pattern.is_string and not {_ESCAPE, "\\"}.intersection(pattern.name)
        return like if plain else exp.Escape(this=like, expression=_text(_ESCAPE))


def _part_of_text(part: str, date: exp.Expr) -> exp.Expr:
    """SQLite's dates are texts. Its own functions get only the day, as they would shift a moment to UTC."""
    match part:
        case "quarter":
            shifted = exp.Paren(this=exp.Add(this=_part_of_text("month", date), expression=exp.Literal.number(2)))
            return exp.Paren(this=exp.Div(this=shifted, expression=exp.Literal.number(3), typed=True, safe=True))
        case "weekday":
            number = exp.Anonymous(this="STRFTIME", expressions=[_text("%w"), _part_of_text("date", date)])
            names = [exp.If(this=_text(str(n % 7)), true=_text(name)) for n, name in enumerate(t.WEEKDAYS, 1)]
            return exp.Case(this=number, ifs=names)
    digits = _substring(date, *_SPANS[part])
    return _cast(digits, exp.DType.INT) if t.DATE_PARTS[part] is Scalar.NUMBER else digits


def _text(text: str) -> exp.Expr:
    return exp.Literal.string(text)


def _cast(value: exp.Expr, to: exp.DType) -> exp.Expr:
    return exp.Cast(this=value, to=exp.DataType(this=to))


def _substring(text: exp.Expr, start: int, length: int) -> exp.Expr:
    return exp.Substring(this=text, start=exp.Literal.number(start), length=exp.Literal.number(length))


def _concatenate(*texts: exp.Expr) -> exp.Expr:
    return reduce(lambda left, right: exp.DPipe(this=left, expression=right), texts)
