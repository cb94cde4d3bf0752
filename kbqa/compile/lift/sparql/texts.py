"""Tests of texts. A form's `=` heeds letter case and its other tests ignore it; a query may do either with both."""

import re
from collections.abc import Callable

from kbqa.compile.lift.scope import excerpt
from kbqa.compile.lift.sparql.graph import Graph
from kbqa.errors import LiftError
from kbqa.logic import terms as t
from kbqa.logic.types import Symbol
from kbqa.schema.model import Property
from kbqa.schema.storage import Literals

_PASSES: dict[str, Callable[[str, str], bool]] = {
    "contains": str.__contains__,
    "starts-with": str.startswith,
    "ends-with": str.endswith,
}
_ANCHORED = {("", ""): "contains", ("^", ""): "starts-with", ("", "$"): "ends-with", ("^", "$"): "="}
_PLAIN = re.compile(r"(\^?)((?:[^\\.^$*+?()[\]{}|]|\\\W)+)(\$?)")


def read_regex(pattern: str) -> tuple[str, str]:
    """The test that it amounts to, and its text."""
    if not (found := _PLAIN.fullmatch(pattern)):
        raise LiftError(f"no form can say the pattern {excerpt(pattern)}: only a text, with ^ or $ at its ends")
    return _ANCHORED[found[1], found[3]], re.sub(r"\\(\W)", r"\1", found[2])


def text_test(test: str, value: t.Term, text: str, prop: Symbol | None, graph: Graph, *, any_case: bool) -> t.Term:
    """Where the query and the form differ on letter case, the stored values of the property say what to do."""
    same = t.Compare(test, value, t.Const(text))
    if any_case != (test == "=") or text.lower() == text.upper():
        return same
    if prop is None:
        raise LiftError(f"no form can say this test for {excerpt(text)} of a computed text")
    if any_case:
        spellings = [each for each in graph.texts(prop, "starts-with", text) if each.lower() == text.lower()]
        return t.disjoin(t.Compare("=", value, t.Const(each)) for each in spellings or [text])
    if not all(_PASSES[test](each, text) for each in graph.texts(prop, test, text)):
        raise LiftError(f"a form looks for {excerpt(text)} in any letter case, which finds more here: use LCASE")
    return same


def require_language(prop: Symbol | None, language: str) -> None:
    """A property has the texts of one language only, with those that have none."""
    shapes = prop.storage.shapes if isinstance(prop, Property) and isinstance(prop.storage, Literals) else ()
    tagged = {shape[1:].partition("-")[0] for shape in shapes if shape.startswith("@")} or {"en"}
    if language not in ("", "*") and language.lower().partition("-")[0] not in tagged:
        raise LiftError(f"no form can ask for texts in the language {excerpt(language)}")
