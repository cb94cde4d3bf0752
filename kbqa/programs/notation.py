"""Read a program from the notation in which training questions are labelled. `training/README.md` describes it.

The notation is a Python expression, so `ast` parses it. Nothing is ever evaluated.
"""

import ast
from collections.abc import Iterator, Sequence
from datetime import date

from kbqa import sketch as s
from kbqa.errors import FormError
from kbqa.language.literals import Number, Period, Season, find_literals
from kbqa.language.tokens import tokenize
from kbqa.language.units import find_units
from kbqa.linking.kinds import is_flag
from kbqa.linking.values import ValueIndex
from kbqa.logic.types import Scalar
from kbqa.programs import operators as o
from kbqa.programs.operators import OPERATORS, Slot, kind_of, slot_after
from kbqa.programs.tree import Call, Kind, Program, call, leaves
from kbqa.schema.model import Class, Member, Property, Relation, Schema
from kbqa.schema.paths import Paths

_SIGNS = {ast.Eq: "=", ast.NotEq: "≠", ast.Lt: "<", ast.LtE: "≤", ast.Gt: ">", ast.GtE: "≥"}
_ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
_SPELLINGS = {"percent": "%"}
_WORDS = ("label", "distinct", "everything")  # operators that are written without brackets
_FOLDS = ("sum", "mean", "median", "stdev", "min", "max")
_NAMED = ("of", "after", "before", "below", "above", "same", "to", "targets")  # they take a bare value for its things
ONE = Number(1)


class Notation:
    def __init__(self, schema: Schema, values: ValueIndex, today: date) -> None:
        self._schema, self._values, self._today, self._paths = schema, values, today, Paths(schema)

    def read(self, text: str) -> Program:
        try:
            tree = ast.parse(text.strip(), mode="eval").body
        except SyntaxError as error:
            raise FormError(f"bad syntax: {error.msg}") from None
        return self._read(tree, Slot(Kind.QUESTION, str), None)

    def _read(self, node: ast.expr, slot: Slot, near: Class | None) -> Program:
        """`near` is the class being spoken of, whose members are meant before their namesakes."""
        program = self._any(node, slot, near)
        if not kind_of(program) & slot.accepts:
            raise FormError(f"`{ast.unparse(node)}` is no {_names(slot.accepts)}")
        return program

    def _any(self, node: ast.expr, slot: Slot, near: Class | None) -> Program:
        match node:
            case ast.Name(word) if word in _WORDS and not self._schema.symbols(word):
                return call(word)
            case ast.Name(word):
                return self._symbol(word, slot, near)
            case ast.Attribute(ast.Name(owner), word) if cls := self._schema.sort(_spelt(owner)):
                return self._symbol(word, slot._replace(accepts=slot.accepts & ~Kind.SET), cls)
            case ast.Constant() | ast.UnaryOp(ast.USub(), ast.Constant()):
                return self._literal(str(ast.literal_eval(node)), slot)
            case ast.Subscript(of, tests):
                return self._call("where", [of, *(tests.elts if isinstance(tests, ast.Tuple) else [tests])], near)
            case ast.UnaryOp(ast.Not(), test):
                return self._call("not", [test], near)
            case ast.UnaryOp(ast.Invert(), step):
                return self._call("back", [step], near)
            case ast.BoolOp(connective, tests):
                return self._call("and" if isinstance(connective, ast.And) else "or", tests, near)
            case ast.BinOp(left, sign, right) if type(sign) in _ARITHMETIC:
                return self._call(_ARITHMETIC[type(sign)], [left, right], near)
            case ast.Compare(left, [ast.In()], [ast.List(values)]):
                return call("or", *(self._comparison("=", left, value, near) for value in values))
            case ast.Compare(left, [sign], [right]) if type(sign) in _SIGNS:
                return self._comparison(_SIGNS[type(sign)], left, right, near)
            case ast.Call(ast.Attribute(step, "of"), [sources], []):
                return self._call("targets", [step, sources], near)
            case ast.Call(ast.Name(word), args, []) if _SPELLINGS.get(word, _spelt(word)) in OPERATORS:
                return self._call(_SPELLINGS.get(word, _spelt(word)), args, near)
            case ast.Call(step, [goals], []):
                return self._call("to", [step, goals], near)
        raise FormError(f"cannot read `{ast.unparse(node)}`")

    def _call(self, name: str, nodes: Sequence[ast.expr], near: Class | None) -> Program:
        operator, args = OPERATORS[name], list[Program]()
        if name in _FOLDS and nodes[1:]:
            fold = self._call(name, nodes[:1], near)
            tests = [self._read(node, o.TEST, _subject(fold) or near) for node in nodes[1:]]
            return call("under", fold, call("and", *tests) if tests[1:] else tests[0])
        for node in nodes:
            if not (slot := slot_after(operator, tuple(args))):
                raise FormError(f"`{name}` takes {len(operator.takes)} arguments")
            args.append(self._read(node, slot, near))
            if slot is o.SET and len(args) == 1:
                near = _subject(args[0]) or near
            elif slot is o.STEP and isinstance(step := args[0], Relation):
                near = step.range if name == "to" else step.domain
        args += [ONE] * (operator.takes[len(args) :] == (o.SIZE,))
        if len(args) < len(operator.takes):
            raise FormError(f"`{name}` takes {len(operator.takes)} arguments")
        return Call(name, tuple(args))

    def _comparison(self, sign: str, left: ast.expr, right: ast.expr, near: Class | None) -> Program:
        """To equal a stored text is to be of that value, and a date is in a year without the year being taken."""
        measure = self._read(left, o.COLUMN._replace(accepts=o.MEASURE.accepts | Kind.STEP), near)
        if isinstance(measure, Relation) and (label := self._schema.label(measure.range)):
            rivals = [each for each in self._schema.relations if each.range is measure.range]
            found = self._value(label, right)
            test = call("to", measure, found) if rivals[1:] else found
        elif isinstance(measure, Property) and sign in "=≠" and isinstance(right, ast.Constant) and is_flag(measure):
            if right.value not in (0, 1):
                raise FormError(f"`{ast.unparse(left)}` is a flag: write it alone, or after `not`")
            return measure if bool(right.value) == (sign == "=") else call("not", measure)
        elif (
            isinstance(measure, Property)
            and measure.range is Scalar.TEXT
            and sign in "=≠"
            and isinstance(right, ast.Constant)
        ):
            test = self._value(measure, right)
        else:
            if (
                isinstance(measure, Call)
                and measure.operator in ("year", "weekday")
                and isinstance(right, ast.Constant)
            ):
                measure = measure.args[0]
            slot = slot_after(OPERATORS[sign], (measure,))
            assert slot
            return call(sign, measure, self._read(right, slot, near))
        return test if sign == "=" else call("other" if isinstance(test, s.Named) else "not", test)

    def _value(self, prop: Property, node: ast.expr) -> s.Named:
        """A referring column has no values of its own: they are those of the column referred to."""
        text = str(node.value) if isinstance(node, ast.Constant) else ast.unparse(node)
        entries = sorted(self._values.entries(text), key=lambda entry: (entry[0] is not prop, entry[1] != text))
        if not entries or (entries[0][0] is not prop and not prop.identifier):
            raise FormError(f"{prop} has no value {text!r}")
        return s.Named(entries[0][0], (entries[0][1],))

    def _symbol(self, word: str, slot: Slot, near: Class | None) -> Program:
        name = _spelt(word)
        members = [each for each in self._schema.symbols(name) if kind_of(each) & slot.accepts]
        if (cls := self._schema.sort(name)) and slot.accepts & Kind.SET:
            return cls
        if not members:
            known = cls or self._schema.symbols(name)
            raise FormError(f"`{word}` is no {_names(slot.accepts)}" if known else f"there is no `{word}`")
        return min(members, key=lambda member: self._distance(near, member))

    def _distance(self, near: Class | None, member: Member) -> float:
        paths = self._paths.between(near or self._schema.main, member.domain)
        return paths[0].length if paths else 99.0

    def _literal(self, text: str, slot: Slot) -> Program:
        for literal in self._readings(text):
            if kind_of(literal) & slot.accepts:
                return literal
        if len(entries := self._values.entries(text)) and slot.accepts & Kind.SET:
            prop, value = min(entries, key=lambda entry: entry[0].name != entry[0].domain.label)
            return s.Named(prop, (value,))
        raise FormError(f"cannot read {text!r} as a {_names(slot.accepts)}")

    def _readings(self, text: str) -> Iterator[Program]:
        """A month without a year is that of every year."""
        found = [each for each in find_literals(text, self._today) if each.start == 0]
        units = list(find_units([token.word for token in tokenize(text)]))
        for literal in sorted(found, key=lambda each: (-each.end, not isinstance(each.value, Season))):
            if literal.end == len(text):
                yield literal.value
            elif isinstance(literal.value, Number) and units:
                yield Number(literal.value.value, unit=units[-1][2])
        yield from (unit for start, _, unit in units if not start)
        yield text


def plain(program: Program) -> Program:
    """One spelling for what can be written in two ways."""
    match program:
        case Call("where", (Call("where", inner), *tests)):
            return call("where", *inner, *tests)
        case Call("where", (of, *tests)) if any(isinstance(test, Call) and test.operator == "and" for test in tests):
            parts = (
                each
                for test in tests
                for each in (test.args if isinstance(test, Call) and test.operator == "and" else [test])
            )
            return call("where", of, *parts)
        case Call(name, (*others, Call("where", (Class() as cls, s.Named(prop) as named)))) if (
            name in _NAMED and prop.domain is cls
        ):
            return call(name, *others, named)
        case Call("show", (s.Named(prop) as named, *items)):
            return call("show", call("where", prop.domain, named), *items)
        case Call("show", (Class() as cls, Call("count", (Call("where", (counted, *_)) as those,)))) if counted is cls:
            return call("show", those, call("count", cls))
        case Call(sign, (Property(range=Scalar.NUMBER) as prop, Period() as period)) if (
            period.first.year == period.last.year and not period.whole_years
        ):
            raise FormError(f"{prop} holds no days to compare with `{sign}`")
    return program


def _subject(program: Program) -> Class | None:
    if isinstance(program, Call) and program.operator == "targets" and isinstance(program.args[0], Relation):
        return program.args[0].range
    if isinstance(program, Call) and program.args and kind_of(program) & Kind.SET:
        return _subject(program.args[0])
    match next(iter(leaves(program)), None):
        case Class() as cls:
            return cls
        case Property(domain=cls) | s.Named(Property(domain=cls)) | Relation(range=cls):
            return cls
    return None


def _spelt(word: str) -> str:
    """A hyphen is written `_`. One more may stand before or after a name that Python would not take."""
    return word.strip("_").replace("_", "-")


def _names(kinds: Kind) -> str:
    return " or ".join(str(kind.name).lower() for kind in kinds)
