"""Lift SPARQL's values and conditions.

A condition is true, false or an error, while a formula holds or does not. So `!` never becomes a plain ¬: it asks for
the formula that holds where its operand is false.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from rdflib import RDF, XSD, URIRef, Variable
from rdflib.plugins.sparql.parserutils import CompValue

from kbqa.compile.lift.comparisons import MIRRORED, OPPOSITE, compare
from kbqa.compile.lift.expressions import is_whole
from kbqa.compile.lift.grouping import DISTINCT, open_aggregate, open_aggregates
from kbqa.compile.lift.scope import Scope
from kbqa.compile.lift.sparql.graph import Graph
from kbqa.compile.lift.sparql.patterns import Exists, Expression, Group
from kbqa.compile.lift.sparql.syntax import Literal, spell
from kbqa.compile.lift.sparql.texts import read_regex, require_language, text_test
from kbqa.compile.lift.sparql.truth import NEVER, all_of, any_of, signed
from kbqa.errors import LiftError
from kbqa.logic import terms as t
from kbqa.logic.types import Scalar, Symbol
from kbqa.schema.model import Class

_COMPARISONS = {"=": "=", "!=": "≠", "<": "<", "<=": "≤", ">": ">", ">=": "≥"}
_FUNCTIONS = {"YEAR": "year", "MONTH": "month", "DAY": "day", "HOURS": "hour", "ABS": "abs"}
_AGGREGATES = {"COUNT": "count", "SUM": "sum", "AVG": "mean", "MIN": "min", "MAX": "max"}
_TEXT_TESTS = {"CONTAINS": "contains", "STRSTARTS": "starts-with", "STRENDS": "ends-with"}
_CASES: dict[str, Callable[[str], str]] = {"LCASE": str.lower, "UCASE": str.upper}
_CASTS = {
    **dict.fromkeys((XSD.decimal, XSD.double, XSD.float), Scalar.NUMBER),
    **dict.fromkeys((XSD.date, XSD.dateTime), Scalar.DATE),
    XSD.string: Scalar.TEXT,
}
_CONDITIONS = (
    *("CONDITIONALOR", "CONDITIONALAND", "RELATIONAL", "UNARYNOT", "EXISTS"),
    *("BOUND", "SAMETERM", "LANGMATCHES", "REGEX", *_TEXT_TESTS),
)
_MIDNIGHT = re.compile(r"(T00:00:00)?(Z|[-+]\d\d:\d\d)?$")


def kind(node: Expression) -> str:
    """What a node of rdflib's tree is, in capitals: "COUNT", "REGEX", "ADDITIVE". Nothing for a leaf."""
    if isinstance(node, CompValue):
        return node.name.rpartition("_")[2].removesuffix("Expression").upper()
    return "EXISTS" if isinstance(node, Exists) else ""


@dataclass(frozen=True, slots=True)
class Expressions:
    graph: Graph
    scope: Scope
    values: Mapping[Variable, t.Term]
    origins: Mapping[t.Term, Symbol]  # the property of which each variable holds a value
    matches: Callable[[Group], t.Term]  # the formula that holds where a pattern has a solution

    # Values

    def value(self, node: Expression) -> t.Term:
        match node:
            case Variable():
                if node not in self.values:
                    raise LiftError(f"{spell(node)} has no value where it is used")
                return self.values[node]
            case Literal(constant):
                return t.Const(constant)
            case URIRef():
                raise LiftError(f"{spell(node)} can be compared only with a variable, by = or !=")
        match kind(node):
            case "ADDITIVE" | "MULTIPLICATIVE":
                result = self.value(node.expr)
                for operator, other in zip(node.op, node.other, strict=True):
                    result = t.Call(operator, (result, self.value(other)))
                return result
            case "UNARYPLUS":
                return self.value(node.expr)
            case "UNARYMINUS":
                match self.value(node.expr):
                    case t.Const(int(amount) | float(amount)):
                        return t.Const(-amount)
                    case operand:
                        return t.Call("-", (t.Const(0), operand))
            case "STR" if t.type_of(text := self.value(node.arg)) in (Scalar.TEXT, Scalar.DATE):
                return text
            case "FUNCTION":
                return self._cast(node)
            case "SAMPLE":
                return self.value(node.vars)
            case name if name in _FUNCTIONS:
                return t.Call(_FUNCTIONS[name], (self.value(node.arg),))
            case name if name in _AGGREGATES:
                return self._aggregate(_AGGREGATES[name], node)
            case name if name in _CONDITIONS:
                return self.condition(node)
        raise LiftError(f"no form can say this use of {kind(node).replace('GROUPCONCAT', 'GROUP_CONCAT')}")

    def _cast(self, node: CompValue) -> t.Term:
        """Only those that change nothing."""
        if len(node.expr or ()) == 1:
            value = self.value(node.expr[0])
            if t.type_of(value) is _CASTS.get(node.iri) or (node.iri in (XSD.integer, XSD.int) and is_whole(value)):
                return value
        raise LiftError(f"no form can say this use of {spell(node.iri)}")

    def _aggregate(self, function: str, node: CompValue) -> t.Term:
        argument = node.vars
        if not isinstance(argument, Variable) and argument == "*":
            if node.distinct:
                raise LiftError("no form can say COUNT(DISTINCT *): count a variable")
            return open_aggregate(function, None)
        indicates = kind(argument) == "IF" and (argument.arg2, argument.arg3) == (Literal(1), Literal(0))
        if indicates and function == "sum" and not node.distinct:
            return open_aggregate("count", None, [self.condition(argument.arg1)])
        value = self.value(argument)
        if any(open_aggregates([value])):
            raise LiftError("an aggregate cannot stand within an aggregate")
        return open_aggregate(DISTINCT * bool(node.distinct and function not in ("min", "max")) + function, value)

    # Conditions

    def condition(self, node: Expression, truth: bool = True) -> t.Term:
        """The formula that holds just where the condition has this truth value."""
        match kind(node):
            case "UNARYNOT":
                return self.condition(node.expr, not truth)
            case "CONDITIONALAND" | "CONDITIONALOR" as name:
                parts = [self.condition(part, truth) for part in (node.expr, *node.other)]
                return all_of(parts) if (name == "CONDITIONALAND") == truth else any_of(parts)
            case "RELATIONAL" if node.op in _COMPARISONS:
                operator = _COMPARISONS[node.op]
                return self.compare(operator if truth else OPPOSITE[operator], node.expr, node.other)
            case "RELATIONAL":
                options = [] if node.other == RDF.nil else node.other
                if (node.op == "IN") == truth:
                    return any_of(self.compare("=", node.expr, option) for option in options)
                return all_of(self.compare("≠", node.expr, option) for option in options)
            case "SAMETERM":
                return self.compare("=" if truth else "≠", node.arg1, node.arg2)
            case "BOUND":
                return signed(t.Missing(self.value(node.arg)), not truth)
            case "EXISTS":
                return signed(self.matches(node.group), node.wanted == truth)
            case "LANGMATCHES" if truth:
                return self.compare("=", node.arg1, node.arg2)
            case "REGEX" if (flags := node.flags) in (None, Literal(""), Literal("i")):
                test, text = read_regex(self._text(node.pattern))
                return self._text_test(test, node.text, text, truth, any_case=flags == Literal("i"))
            case name if name in _TEXT_TESTS:
                return self._text_test(_TEXT_TESTS[name], node.arg1, self._text(node.arg2), truth)
            case name if name not in _CONDITIONS and t.type_of(flag := self.value(node)) is Scalar.FLAG:
                return flag if isinstance(flag, t.Formula) and truth else compare("=", flag, t.Const(truth))
        raise LiftError(f"no form can say {f'this use of {kind(node)}' if kind(node) else spell(node)} as a condition")

    def compare(self, operator: str, left: Expression, right: Expression) -> t.Term:
        if isinstance(left, Literal | URIRef) and not isinstance(right, Literal | URIRef):
            return self.compare(MIRRORED.get(operator, operator), right, left)
        if kind(left) == "LANG" and operator == "=" and t.type_of(value := self.value(left.arg)) is Scalar.TEXT:
            require_language(self._origin(value), self._text(right))
            return all_of(self.scope.present(value))
        if kind(left) in _CASES and operator in ("=", "≠"):
            return self._text_test("=", left, self._text(right), operator == "=")
        value = self.value(left)
        if isinstance(right, URIRef) and operator in ("=", "≠") and isinstance(cls := t.type_of(value), Class):
            if name := self.graph.name(right, cls):
                return t.Compare(operator, value, name)
            return NEVER if operator == "=" else all_of(self.scope.present(value))
        return (
            self.against(operator, value, right)
            if isinstance(right, Literal)
            else compare(operator, value, self.value(right))
        )

    def against(self, operator: str, value: t.Term, literal: Literal) -> t.Term:
        constant = literal.value
        require_language(self._origin(value), literal.language)
        # A stored midnight is read as its day, which sorts just before a written one.
        if t.type_of(value) is Scalar.DATE and isinstance(constant, str) and operator not in (">", "≤"):
            constant = _MIDNIGHT.sub("", constant)
        return compare(operator, value, t.Const(constant))

    def _text_test(self, test: str, node: Expression, text: str, truth: bool, *, any_case: bool = False) -> t.Term:
        if change := _CASES.get(kind(node)):
            if not any_case and change(text) != text:
                raise LiftError(f"{kind(node)} never gives {text!r}")
            node, any_case = node.arg, True
        value = self.value(node)
        found = text_test(test, value, text, self._origin(value), self.graph, any_case=any_case)
        return found if truth else all_of([*self.scope.present(value), t.Not(found)])

    def _text(self, node: Expression) -> str:
        if change := _CASES.get(kind(node)):
            return change(self._text(node.arg))
        match self.value(node):
            case t.Const(str(text)):
                return text
        raise LiftError("a text can be tested only against a written one")

    def _origin(self, value: t.Term) -> Symbol | None:
        return value.symbol if isinstance(value, t.Get) else self.origins.get(value)
