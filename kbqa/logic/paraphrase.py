"""Say a checked form in English, so that a user can see how a question was read.

A variable is spoken of as a noun phrase where it is first related to something, and as "that <noun>" afterwards.
"""

from collections.abc import Iterable, Sequence

from kbqa.logic import terms as t
from kbqa.logic.traverse import apply, free_vars
from kbqa.logic.types import Scalar, Sort, Symbol

_OPERATORS = {
    "=": "is", "≠": "is not", "<": "is less than", "≤": "is at most", ">": "is more than", "≥": "is at least",
    "contains": "contains", "starts-with": "starts with", "ends-with": "ends with",
}  # fmt: skip
_IN_TIME = {"<": "is before", "≤": "is not after", ">": "is after", "≥": "is not before"}
_AGGREGATES = {
    "count": "number",
    "sum": "total",
    "mean": "average",
    "median": "median",
    "stdev": "standard deviation of the",
    "min": "lowest",
    "max": "highest",
}
_PARTS = {
    "year-month": "month",
    "month": "month number",
    "day": "day of the month",
    "date": "day",
    "year-quarter": "quarter",
    "abs": "absolute value",
}


def paraphrase(form: t.Term) -> str:
    return _Speaker().question(form)


def headings(form: t.Term) -> list[str]:
    """A short name for each column of a form's answer."""
    match form:
        case t.Listing(members, columns) if columns:
            return [_heading(apply(column, members.vars), members) for column in columns]
        case t.Listing(members):
            return headings(members)
        case t.Lambda() | t.Top():
            return [_heading(var, form) for var in form.vars]
        case t.Row(values):
            return [_heading(value) for value in values]
    return [_heading(form)]


def _heading(value: t.Term, within: t.Term | None = None) -> str:
    match value:
        case t.Var(type=Sort(phrase=phrase)) | t.Get(Symbol(phrase=phrase)) | t.Name(sort=Sort(phrase=phrase)):
            return phrase
        case t.Var() if within and (source := _source(value, within)):
            return _heading(source)
        case t.Call(operator, (left, right)) if operator in t.ARITHMETIC:
            return f"{_heading(left, within)} {operator} {_heading(right, within)}"
        case t.Call(part):
            return _PARTS.get(part, part)
        case t.Aggregate(function, members, t.Lambda() as measure):
            return f"{_AGGREGATES[function]} {_heading(apply(measure, members.vars), members)}".replace(
                "total total", "total"
            )
        case t.Aggregate(_, members):
            return f"number of {_plural(_heading(members.vars[0], members))}"
        case t.Const():
            return _constant(value)
    return "answer"


def _source(var: t.Var, within: t.Term) -> t.Term | None:
    """The term that gives a variable its values."""
    match within:
        case t.Compare("=", left, right) if var in (left, right):
            other = right if left == var else left
            return None if isinstance(other, t.Var) else other
        case t.Holds(symbol, subject, target) if target == var:
            return t.Get(symbol, subject)
        case t.In(items, members) if var in items:
            return _source(members.vars[items.index(var)], members)
        case t.And(parts) | t.Or(parts):
            return next(filter(None, (_source(var, part) for part in parts)), None)
        case t.Lambda(body=inner) | t.Exists(body=inner) | t.Top(set=inner):
            return _source(var, inner)
    return None


def _plural(noun: str) -> str:
    if noun.endswith(("ss", "x", "ch", "sh", "us")):
        return f"{noun}es"
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return f"{noun[:-1]}ies"
    return noun if noun.endswith("s") else f"{noun}s"


def _constant(const: t.Const) -> str:
    value = const.value
    return (
        ("true" if value else "false")
        if isinstance(value, bool)
        else f'"{value}"'
        if isinstance(value, str)
        else str(value)
    )


def _series(items: Iterable[str], connective: str = "and") -> str:
    *most, last = items
    return f"{', '.join(most)} {connective} {last}" if most else last


class _Speaker:
    def __init__(self) -> None:
        self._nouns: dict[t.Var, str] = {}

    def question(self, form: t.Term) -> str:
        match form:
            case t.Listing(members, columns, order):
                things = self._set(members)
                shown = [apply(column, members.vars) for column in columns]
                others = [self._value(each, members.vars[0]) for each in shown if each not in members.vars]
                each = "with" if len(others) < len(shown) else "and for each"
                text = f"the {things}" + (f", {each} {_series(others)}" if others else "")
                keys = [
                    self._value(apply(k.measure, members.vars), members.vars[0]) + " descending" * k.descending
                    for k in order
                ]
                return text + (f", sorted by {_series(keys, 'then')}" if keys else "")
            case t.Lambda() | t.Top():
                return f"the {self._set(form)}"
            case t.Row(values):
                return _series(map(self._value, values))
        return f"whether {self._sentence(form)}" if isinstance(form, t.Formula) else self._value(form)

    # Noun phrases

    def _set(self, members: t.Set, *, plural: bool = True) -> str:
        if isinstance(members, t.Top):
            things = self._set(members.set, plural=members.k > 1)
            measure = (
                self._value(apply(members.measure, members.vars), members.vars[0])
                .removeprefix("its ")
                .removeprefix("the ")
            )
            extreme = "highest" if members.descending else "lowest"
            return f"{members.k} " * (members.k > 1) + f"{things}{',' * (' ' in things)} with the {extreme} {measure}"
        return self._describe(members.vars, members.body, plural=plural)

    def _describe(self, variables: Sequence[t.Var], body: t.Term, *, plural: bool) -> str:
        """ "States that border Texas", or for values "countries of customers whose city is Paris"."""
        parts, first = list(t.conjuncts(body)), variables[0]
        classes = {part.subject: part.sort for part in reversed(parts) if isinstance(part, t.Is)}
        for var in variables:
            self._nouns[var] = classes[var].phrase if var in classes else _heading(var, body)
        nouns = [_plural(self._nouns[var]) if plural else self._nouns[var] for var in variables]
        rest = [
            part
            for part in parts
            if not (isinstance(part, t.Is) and part.subject in variables and part.sort is classes[part.subject])
        ]
        if any(isinstance(var.type, Scalar) for var in variables) and rest and isinstance(rows := rest[0], t.Exists):
            tests = [
                part
                for part in t.conjuncts(rows.body)
                if not any(_source(var, part) for var in variables if isinstance(var.type, Scalar))
            ]
            among = f" of {self._describe(rows.vars, t.conjoin(tests), plural=True)}" if tests else ""
            return _series(nouns) + among + "".join(f", where {self._sentence(part, first)}" for part in rest[1:])
        clauses = [self._clause(part, first, plural=plural) for part in rest]
        return _series(nouns) + (f" {' and '.join(clauses)}" if clauses else "")

    def _value(self, term: t.Term, topic: t.Var | None = None) -> str:
        match term:
            case t.Var():
                return "it" if term == topic else f"that {self._nouns.get(term, term.name)}"
            case t.Const():
                return _constant(term)
            case t.Name(label, sort):
                return f'the {sort.phrase} "{label}"'
            case t.Get(symbol, subject):
                return (
                    f"its {symbol.phrase}" if subject == topic else f"{self._value(subject, topic)}'s {symbol.phrase}"
                )
            case t.Call("days", (start, end)):
                return f"the days from {self._value(start, topic)} to {self._value(end, topic)}"
            case t.Call(operator, (left, right)):
                return f"({self._value(left, topic)} {operator} {self._value(right, topic)})"
            case t.Call(part, (date,)):
                return f"{self._value(date, topic)}'s {_PARTS.get(part, part)}"
            case t.Aggregate(function, members, measure):
                things = self._set(members)
                what = (
                    self._value(apply(measure, members.vars), members.vars[0]).removeprefix("its ") if measure else ""
                )
                return f"the {_AGGREGATES[function]} {what}".rstrip().replace("total total", "total") + f" of {things}"
        return f"whether {self._sentence(term, topic)}"

    # Clauses

    def _clause(self, formula: t.Term, topic: t.Var, *, plural: bool = False) -> str:
        """What a formula says of the topic, to follow its noun."""
        match formula:
            case t.Or(parts):
                return f"({' or '.join(self._clause(part, topic, plural=plural) for part in parts)})"
            case t.And(parts):
                return " and ".join(self._clause(part, topic, plural=plural) for part in parts)
            case t.Holds(symbol, subject, target) if topic in (subject, target):
                return self._related(
                    symbol, self._value(target if subject == topic else subject), forward=subject == topic
                )
            case t.Exists(variables, body) | t.Not(t.Exists(variables, body)):
                parts = t.conjuncts(body)
                for link in parts:
                    if isinstance(link, t.Holds) and {link.subject, link.object} == {topic, variables[0]}:
                        rest = [part for part in parts if part is not link]
                        other = self._some(variables, rest, negative=isinstance(formula, t.Not))
                        return self._related(link.symbol, other, forward=link.subject == topic)
            case t.In((item,), members) if item == topic:
                return f"among the {self._set(members)}"
        sentence = self._sentence(formula, topic)
        return f"whose {sentence.removeprefix('its ')}" if sentence.startswith("its ") else f"where {sentence}"

    @staticmethod
    def _related(symbol: Symbol, other: str, *, forward: bool) -> str:
        if symbol.verbal:
            return f'with "{symbol.phrase}" to {other}' if forward else f'with "{symbol.phrase}" from {other}'
        if not forward and symbol.phrase == getattr(symbol.range, "phrase", None):
            return f"of {other}"
        return f"whose {symbol.phrase} is {other}" if forward else f"being the {symbol.phrase} of {other}"

    def _some(self, variables: Sequence[t.Var], parts: Sequence[t.Term], *, negative: bool = False) -> str:
        """The later variables are spoken of inside the description of the first."""
        inner = [part for part in parts if any(var in variables[1:] for var in free_vars(part))]
        outer = [part for part in parts if part not in inner]
        body = t.conjoin([*outer, *([t.Exists(tuple(variables[1:]), t.conjoin(inner))] if inner else [])])
        return f"{'no' if negative else 'some'} {self._describe(variables[:1], body, plural=False)}"

    def _sentence(self, formula: t.Term, topic: t.Var | None = None) -> str:
        match formula:
            case t.Compare(operator, left, right):
                verb = _IN_TIME.get(operator) if t.type_of(left) is Scalar.DATE else None
                return f"{self._value(left, topic)} {verb or _OPERATORS[operator]} {self._value(right, topic)}"
            case t.Not(t.Compare("=", left, right)):
                return f"{self._value(left, topic)} is not {self._value(right, topic)}"
            case t.Missing(subject) | t.Not(t.Missing(subject)):
                return f"{self._value(subject, topic)} is {'known' if isinstance(formula, t.Not) else 'missing'}"
            case t.Is(sort, subject):
                return f"{self._value(subject, topic)} is one of the {_plural(sort.phrase)}"
            case t.Holds(symbol, subject, target) if symbol.verbal:
                return f"{self._value(subject, topic)} {symbol.phrase} {self._value(target, topic)}"
            case t.Holds(symbol, subject, target):
                return f"{self._value(t.Get(symbol, subject), topic)} is {self._value(target, topic)}"
            case t.In(items, members):
                return f"{_series(self._value(item, topic) for item in items)} is among the {self._set(members)}"
            case t.Exists(variables, body) | t.Not(t.Exists(variables, body)):
                return f"there is {self._some(variables, t.conjuncts(body), negative=isinstance(formula, t.Not))}"
            case t.ForAll(variables, t.Or((t.Not(condition), consequence))):
                return f"for every {self._describe(variables, condition, plural=False)}, {self._sentence(consequence, topic)}"
            case t.ForAll(variables, body):
                self._nouns |= {var: _heading(var) for var in variables}
                return f"for every {_series(map(_heading, variables))}, {self._sentence(body, topic)}"
            case t.Not(body):
                return f"it is not so that {self._sentence(body, topic)}"
            case t.And(parts) | t.Or(parts):
                return f"({_series((self._sentence(p, topic) for p in parts), 'and' if isinstance(formula, t.And) else 'or')})"
        raise AssertionError(f"not a checked formula: {formula}")
