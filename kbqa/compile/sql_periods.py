"""Turn a test of a date's year, month or day into a range of the date itself, which an index or a partition serves."""

from contextlib import suppress
from datetime import date, timedelta

from kbqa.logic import terms as t


def as_range(test: t.Compare) -> t.Term | None:
    match test:
        case t.Compare(operator, t.Call(part, (t.Var() as moment,)), t.Const(value)) if ends := _ends(part, value):
            start, stop = (t.Const(each.isoformat()) for each in ends)
            tests: dict[str, t.Term] = {
                "=": t.And((t.Compare("≥", moment, start), t.Compare("<", moment, stop))),
                "<": t.Compare("<", moment, start),
                "≤": t.Compare("<", moment, stop),
                ">": t.Compare("≥", moment, stop),
                "≥": t.Compare("≥", moment, start),
            }
            return tests.get(operator)
    return None


def _ends(part: str, value: t.Value) -> tuple[date, date] | None:
    """The first day of the period, and of the next."""
    with suppress(ValueError, OverflowError):
        match part, value:
            case "year", int(year):
                return date(year, 1, 1), date(year + 1, 1, 1)
            case "year-month", str(month):
                start = date.fromisoformat(f"{month}-01")
                return (start, (start + timedelta(31)).replace(day=1)) if str(start)[:7] == month else None
            case "date", str(day):
                return date.fromisoformat(day), date.fromisoformat(day) + timedelta(1)
    return None
