"""Short names for values: the headings of an answer's columns, and the nouns for variables."""

from kbqa.logic import terms as t
from kbqa.logic.paraphrase.english import literal, plural, wording
from kbqa.logic.paraphrase.idioms import as_growth, as_percentage, has_aggregate
from kbqa.logic.traverse import apply, columns_of, definitions, walk
from kbqa.logic.types import Scalar, Sort, Symbol

_OF_AGGREGATES = {"+": "sum", "-": "difference", "*": "product", "/": "ratio"}


def headings(form: t.Term) -> list[str]:
    """A short name for each column of a form's answer. Namesakes are told apart by the values that they mention."""
    columns, members = columns_of(form)
    names = [heading(column, members) for column in columns]
    return [
        name + _particulars(column, [other for other, same in zip(columns, names, strict=True) if same == name])
        for column, name in zip(columns, names, strict=True)
    ]


def heading(value: t.Term, within: t.Term | None = None) -> str:
    """`within` is the set or the formula that gives the variables their values."""
    match value:
        case t.Var(type=Sort(phrase=phrase)) | t.Get(Symbol(phrase=phrase)) | t.Name(sort=Sort(phrase=phrase)):
            return phrase
        case t.Var():
            definition = next(definitions(value, within), None) if within else None
            return heading(definition) if definition else "value"
        case t.Const(constant):
            return literal(constant)
        case t.Call() if as_percentage(value):
            return "percent change" if as_growth(value) else "percent"
        case t.Call(operator, args) if operator in t.ARITHMETIC:
            if all(map(has_aggregate, args)):
                return _OF_AGGREGATES[operator]
            operands = (f"({heading(a, within)})" if is_arithmetic(a) else heading(a, within) for a in args)
            return f" {wording('arithmetic')[operator][0]} ".join(operands)
        case t.Call("abs", (number,)):
            return f"absolute {heading(number, within)}"
        case t.Call(function):
            return str(wording("functions")[function])
        case t.Aggregate(_, members, t.Lambda() as measure):
            word, what = statistic(value), heading(apply(measure, members.vars), members)
            return what if what.partition(" ")[0] == word else f"{word} {what}"
        case t.Aggregate(_, members):
            return f"number of {'combinations' if members.vars[1:] else plural(heading(members.vars[0], members))}"
    return "answer"


def statistic(aggregate: t.Aggregate) -> str:
    group = "aggregates_of_dates" if t.type_of(aggregate) is Scalar.DATE else "aggregates"
    return str(wording(group)[aggregate.function])


def is_arithmetic(term: t.Term) -> bool:
    return isinstance(term, t.Call) and term.function in t.ARITHMETIC


def _particulars(column: t.Term, namesakes: list[t.Term]) -> str:
    if not namesakes[1:]:
        return ""
    own = [each for each in _constants(column) if not all(each in _constants(other) for other in namesakes)]
    return f" ({', '.join(own)})" if own else ""


def _constants(term: t.Term) -> list[str]:
    found = (each for each in walk(term) if isinstance(each, t.Const | t.Name))
    return list(dict.fromkeys(each.label if isinstance(each, t.Name) else str(each.value) for each in found))
