"""Read the notation of `grammars/form.lark`. The result is raw: `check` gives its words their meaning."""

import json
import math
from collections.abc import Sequence
from decimal import Decimal
from functools import cache
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken, v_args

from kbqa.errors import FormError
from kbqa.logic import terms as t
from kbqa.logic.show import ASCII
from kbqa.logic.traverse import children, free_vars, fresh, substitute, walk
from kbqa.resources import grammar

MAX_LENGTH = 50_000
MAX_DEPTH = 64

_UNICODE = {spelling.strip(): sign for sign, spelling in ASCII.items()}


def parse(text: str) -> t.Term:
    """A form, or a relation template such as `birth-year("Ada Lovelace", ?)`, whose gaps become λ variables."""
    if not text.strip():
        raise FormError("the form is empty")
    if len(text) > MAX_LENGTH:
        raise FormError(f"the form is longer than {MAX_LENGTH:,} characters")
    try:
        term: Any = _parser().parse(text)
    except UnexpectedCharacters as error:
        raise FormError(f"malformed form: unexpected {error.char!r} at column {error.column}") from None
    except UnexpectedToken as error:
        found = f"unexpected {str(error.token)!r} at column {error.column}" if error.token else "it ends too soon"
        raise FormError(f"malformed form: {found}") from None
    _limit_depth(term)
    return _bind_gaps(term)


def _limit_depth(term: t.Term) -> None:
    level = [term]
    for _ in range(MAX_DEPTH):
        level = [child for each in level for child in children(each)]
    if level:
        raise FormError(f"the form is nested more than {MAX_DEPTH} deep")


def _bind_gaps(term: t.Term) -> t.Term:
    taken = {each for each in walk(term) if isinstance(each, t.Var)}
    gaps: dict[t.Var, t.Var] = {}
    for gap in free_vars(term):
        if gap.name.startswith("?"):
            gaps[gap] = fresh(t.Var(gap.name[1:] if gap.name[1:2].isalpha() else "x"), {*taken, *gaps.values()})
    return t.Lambda(tuple(gaps.values()), substitute(term, gaps)) if gaps else term


@cache
def _parser() -> Lark:
    return Lark(grammar("form"), start="form", parser="lalr", transformer=_Build())


def _variables(words: Sequence[Any]) -> tuple[t.Var, ...]:
    return tuple(map(t.Var, words))


@v_args(inline=True)
class _Build(Transformer[Token, t.Term]):
    def word(self, token: Token) -> str:
        return token[1:-1].replace("``", "`") if token.type == "QUOTED_WORD" else str(token)

    def abstraction(self, word: str, body: t.Term) -> t.Term:
        if isinstance(body, t.Lambda):
            return t.Lambda((t.Var(word), *body.vars), body.body)
        return t.Lambda((t.Var(word),), body)

    def implication(self, condition: t.Term, consequence: t.Term) -> t.Term:
        return t.Or((t.Not(condition), consequence))

    def disjunction(self, *parts: t.Term) -> t.Term:
        return t.Or(parts)

    def conjunction(self, *parts: t.Term) -> t.Term:
        return t.And(parts)

    def negation(self, body: t.Term) -> t.Term:
        return t.Not(body)

    def exists(self, *parts: Any) -> t.Term:
        return t.Exists(_variables(parts[:-1]), parts[-1])

    def forall(self, *parts: Any) -> t.Term:
        return t.ForAll(_variables(parts[:-1]), parts[-1])

    def comparison(self, left: t.Term, operator: Token, right: t.Term) -> t.Term:
        return t.Compare(_UNICODE.get(operator, str(operator)), left, right)

    def membership(self, item: t.Term, members: Any) -> t.Term:
        return t.In(item.values if isinstance(item, t.Row) else (item,), members)

    def arithmetic(self, left: t.Term, operator: Token, right: t.Term) -> t.Term:
        return t.Call(str(operator), (left, right))

    def application(self, word: str, *args: t.Term) -> t.Term:
        return t.Apply(word, args)

    def qualified(self, word: str, label: Token) -> t.Term:
        return t.Qualified(word, str(self.text(label).value))

    def variable(self, word: str) -> t.Term:
        return t.Var(word)

    def gap(self, token: Token) -> t.Term:
        return t.Var(str(token) if len(token) > 1 else f"?{token.start_pos}")

    def text(self, token: Token) -> t.Const:
        try:
            text: str = json.loads(token, strict=False)
            text.encode()
        except ValueError:
            raise FormError(f"malformed form: bad escape in the text at column {token.column}") from None
        return t.Const(text)

    def number(self, *tokens: Token) -> t.Term:
        digits = "".join(tokens)
        if not math.isfinite(number := float(digits)):
            raise FormError(f"malformed form: the number at column {tokens[0].column} is too large")
        is_whole = tokens[-1].isdigit() and abs(number) < 2**63
        return t.Const(int(Decimal(digits)) if is_whole else number)  # `int` alone refuses thousands of leading zeros

    def true(self) -> t.Term:
        return t.Const(True)

    def false(self) -> t.Term:
        return t.Const(False)

    def row(self, *values: t.Term) -> t.Term:
        return t.Row(values)
