"""Print a term in the notation of `grammars/form.lark`."""

import json
import re
from collections.abc import Iterable
from enum import IntEnum

from kbqa.logic import terms as t

ASCII = {
    "λ": "\\", "∃": "exists ", "∀": "forall ", "¬": "not ", "∧": "and", "∨": "or", "→": "->", "∈": "in",
    "≠": "!=", "≤": "<=", "≥": ">=",
}  # fmt: skip
_KEYWORDS = {spelling.strip() for spelling in ASCII.values()} | {"true", "false"}
_PLAIN_WORD = re.compile(r"[^\W\dλ]\w*(-\w+)*")


class _Binding(IntEnum):
    FORM = 0
    DISJUNCTION = 1
    CONJUNCTION = 2
    UNARY = 3
    COMPARISON = 4
    SUM = 5
    PRODUCT = 6
    ATOM = 7


def show(term: t.Term, *, ascii: bool = False) -> str:
    """With `ascii` the operators are ASCII; names and texts stay as they are."""
    return _Printer(ASCII if ascii else {}).at(_Binding.FORM, term)


def word(name: str) -> str:
    plain = _PLAIN_WORD.fullmatch(name) and name not in _KEYWORDS
    return name if plain else "`" + name.replace("`", "``") + "`"


def _literal(value: t.Value) -> str:
    return json.dumps(value, ensure_ascii=False)


class _Printer:
    def __init__(self, spellings: dict[str, str]) -> None:
        self._spellings = spellings

    def at(self, context: int, term: t.Term) -> str:
        binding, text = self._print(term)
        return text if binding >= context else f"({text})"

    def _sign(self, sign: str) -> str:
        return self._spellings.get(sign, sign)

    def _infix(self, sign: str, *operands: tuple[int, t.Term]) -> str:
        return f" {self._sign(sign)} ".join(self.at(context, operand) for context, operand in operands)

    def _call(self, name: str, args: Iterable[t.Term]) -> tuple[_Binding, str]:
        return _Binding.ATOM, f"{name}({', '.join(self.at(_Binding.FORM, arg) for arg in args)})"

    def _print(self, term: t.Term) -> tuple[_Binding, str]:
        b = _Binding
        match term:
            case t.Var(name):
                return b.ATOM, word(name)
            case t.Const(value):
                return b.ATOM, _literal(value)
            case t.Name(label, sort):
                return b.ATOM, f"{word(sort.name)}:{_literal(label)}"
            case t.Qualified(name, label):
                return b.ATOM, f"{word(name)}:{_literal(label)}"
            case t.Call(operator, (left, right)) if operator in t.ARITHMETIC:
                level = b.SUM if operator in "+-" else b.PRODUCT
                return level, self._infix(operator, (level, left), (level + 1, right))
            case t.Compare(operator, left, right) if operator in t.COMPARISONS:
                return b.COMPARISON, self._infix(operator, (b.SUM, left), (b.SUM, right))
            case t.In(items, members):
                return b.COMPARISON, self._infix(
                    "∈", (b.SUM, t.Row(items) if items[1:] else items[0]), (b.ATOM, members)
                )
            case t.Not(body):
                return b.UNARY, self._sign("¬") + self.at(
                    b.ATOM if isinstance(body, t.Compare | t.In) else b.UNARY, body
                )
            case t.And(parts):
                return b.CONJUNCTION, self._infix("∧", *((b.UNARY, part) for part in parts))
            case t.Or((t.Not(condition), consequence)):
                return b.FORM, self._infix("→", (b.DISJUNCTION, condition), (b.DISJUNCTION, consequence))
            case t.Or(parts):
                return b.DISJUNCTION, self._infix("∨", *((b.CONJUNCTION, part) for part in parts))
            case t.Exists(variables, body) | t.ForAll(variables, body):
                sign = self._sign("∃" if isinstance(term, t.Exists) else "∀")
                return b.UNARY, f"{sign}{', '.join(word(var.name) for var in variables)}.{self.at(b.ATOM, body)}"
            case t.Lambda(variables, body):
                return b.FORM, "".join(f"{self._sign('λ')}{word(var.name)}." for var in variables) + self.at(
                    b.FORM, body
                )
            case t.Row(values):
                return self._call("", values)
        application = as_application(term)
        return self._call(word(application.word), application.args)


def as_application(term: t.Term) -> t.Apply:
    """How a term that is written `word(arguments)` is read by the parser."""
    match term:
        case t.Is(sort, subject):
            return t.Apply(sort.name, (subject,))
        case t.Get(symbol, subject):
            return t.Apply(symbol.name, (subject,))
        case t.Holds(symbol, subject, target):
            return t.Apply(symbol.name, (subject, target))
        case t.Call(function, args):
            return t.Apply(function, args)
        case t.Compare(operator, left, right):
            return t.Apply(operator, (left, right))
        case t.Missing(subject):
            return t.Apply("missing", (subject,))
        case t.Aggregate(function, members, measure):
            return t.Apply(function, (members, measure) if measure else (members,))
        case t.Top(members, measure, k, descending):
            return t.Apply("argmax" if descending else "argmin", (members, measure, *([t.Const(k)] if k != 1 else [])))
        case t.SortKey(measure, descending):
            return t.Apply("desc" if descending else "asc", (measure,))
        case t.Listing(members, columns, order):
            return t.Apply("list", (members, *columns, *order))
    assert isinstance(term, t.Apply), term
    return term
