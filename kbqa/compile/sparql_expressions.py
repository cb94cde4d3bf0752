"""A plan's expressions in SPARQL. Users' text only ever becomes a literal that pyoxigraph has escaped."""

import re
from collections.abc import Callable

from pyoxigraph import Literal

from kbqa.logic import terms as t
from kbqa.logic.types import Scalar
from kbqa.schema.model import Class, Property
from kbqa.schema.storage import EXTENSIONS, Endpoint, Instances, Literals

XSD = "http://www.w3.org/2001/XMLSchema#"
NOTHING = f"<{EXTENSIONS}nothing>"  # a node that no graph has

_OPERATORS = {"≠": "!=", "≤": "<=", "≥": ">="}
_TEXT_TESTS = {"contains": "CONTAINS", "starts-with": "STRSTARTS", "ends-with": "STRENDS"}
_WHOLE = "xsd:integer(ROUND(xsd:decimal({})))"  # pyoxigraph casts 71227e0 to the decimal 71226.99…
_QUARTER = "xsd:integer(CEIL(xsd:integer(SUBSTR({0}, 6, 2)) / 3.0))"
_FUNCTIONS = {
    "year": "xsd:integer(SUBSTR({}, 1, 4))",
    "month": "xsd:integer(SUBSTR({}, 6, 2))",
    "day": "xsd:integer(SUBSTR({}, 9, 2))",
    "quarter": _QUARTER,
    "hour": 'xsd:integer(CONCAT("0", SUBSTR({}, 12, 2)))',
    "year-quarter": f'CONCAT(SUBSTR({{0}}, 1, 4), "-Q", STR({_QUARTER}))',
    "year-month": "SUBSTR({}, 1, 7)",
    "date": "SUBSTR({}, 1, 10)",
    "weekday": f"<{EXTENSIONS}weekday>({{}})",
    "week-order": f'STRLEN(STRBEFORE("{" ".join(t.WEEKDAYS)}", {{}}))',
    "days": f"<{EXTENSIONS}days>({{}}, {{}})",
    "decade": f"(10 * {_WHOLE.format('FLOOR({} / 10.0)')})",
    "abs": "ABS({})",
}
# For endpoints, which lack the extensions. Days are numbered in years that start in March, so that leap days come last.
_MARCH_YEAR = '(xsd:integer(SUBSTR({0}, 1, 4)) - IF(SUBSTR({0}, 6, 2) < "03", 1, 0))'
_MONTH_STARTS = "306 337 000 031 061 092 122 153 184 214 245 275"
_DAY_NUMBER = (
    f"xsd:integer(FLOOR({_MARCH_YEAR} * 365.25) - FLOOR({_MARCH_YEAR} / 100) + FLOOR({_MARCH_YEAR} / 400)"
    f' + xsd:integer(SUBSTR("{_MONTH_STARTS}", 4 * xsd:integer(SUBSTR({{0}}, 6, 2)) - 3, 3))'
    " + xsd:integer(SUBSTR({0}, 9, 2)))"
)
_DAY_OF_WEEK = f"xsd:integer({_DAY_NUMBER} - 7 * FLOOR({_DAY_NUMBER} / 7))"
_WEEK = "".join(day.ljust(10) for day in (*t.WEEKDAYS[1:], t.WEEKDAYS[0]))  # day 0 was a Tuesday
_STANDARD = _FUNCTIONS | {
    "weekday": f'STRBEFORE(SUBSTR("{_WEEK}", 10 * {_DAY_OF_WEEK} + 1, 10), " ")',
    "days": f"({_DAY_NUMBER.replace('{0}', '{1}')} - {_DAY_NUMBER})",
}
_NOT_IN_IRI = re.compile(r'[\x00-\x20<>"{}|^`\\]')


def missing(endpoint: Endpoint | None) -> str:
    """An error, which leaves a variable unbound. In Virtuoso a division by zero ends the query."""
    return 'xsd:double("-")' if endpoint == "virtuoso" else "1 / 0"


def endpoint_of(cls: object) -> Endpoint | None:
    assert isinstance(cls, Class) and isinstance(cls.storage, Instances)
    return cls.storage.endpoint


def iri(name: str) -> str:
    return f"<{_NOT_IN_IRI.sub(lambda found: f'%{ord(found[0]):02X}', name)}>"


def joinable(number: str) -> str:
    """One term for each number, as a join takes 1 and 1.0 for different things."""
    whole = f"{number} = FLOOR({number}) && ABS({number}) < 1e18"
    return f"IF({whole}, {_WHOLE.format(number)}, xsd:double({number}))"


def constants(text: str, prop: Property) -> list[str]:
    """The literals that read as this text. To some endpoints a plain one is no xsd:string."""
    assert isinstance(prop.storage, Literals)
    quoted, shapes = str(Literal(text)), prop.storage.shapes
    typed = [f"{quoted}^^xsd:string"] if endpoint_of(prop.domain) and f"{XSD}string" in shapes else []
    return typed + [
        quoted + ("" if shape == f"{XSD}string" else shape if shape[0] == "@" else f"^^{iri(shape)}")
        for shape in sorted(shapes)
    ]


def reading(prop: Property, stored: str) -> tuple[str, str | None]:
    """How to get a property's value from the literal in `stored`, and the test of whether that literal counts."""
    literals = prop.storage
    assert isinstance(literals, Literals)
    text, virtuoso = f"STR({stored})", endpoint_of(prop.domain) == "virtuoso"
    match prop.range:
        case Scalar.NUMBER if literals.shapes in ({f"{XSD}integer"}, {f"{XSD}double"}) and not literals.partial:
            value, counts = stored, ""
        case Scalar.NUMBER if virtuoso:  # where xsd:integer("1.5") is 1, and a stored decimal may be no number
            plain = literals.shapes <= {f"{XSD}{each}" for each in ("integer", "int", "long", "decimal", "double")}
            value = f"xsd:double({stored if plain else text})"
            counts = f"isNumeric({value})"
        case Scalar.NUMBER:  # through the text, or the xsd:float 0.1 would be read as 0.10000000149
            value = f"COALESCE(xsd:integer({text}), xsd:double({text}))"
            counts = f"isNumeric({value}) && {value} = {value}"  # NaN is no number
        case Scalar.FLAG:
            value, counts = stored, f"DATATYPE({stored}) = xsd:boolean"
        case Scalar.DATE if literals.shapes == {f"{XSD}date"} and not literals.partial:
            value, counts = f"SUBSTR({text}, 1, 10)", ""
        case Scalar.DATE:
            value = f'REPLACE(REPLACE({text}, "T00:00:00Z?$|Z$", ""), "T", " ")'
            if virtuoso:  # whose REPLACE can lose rows
                value = f'<bif:replace>(<bif:replace>(<bif:replace>({text}, "Z", ""), "T00:00:00", ""), "T", " ")'
            counts = f'REGEX({text}, "^[0-9]{{4}}-[0-9][0-9]-[0-9][0-9]")'
        case Scalar.TEXT if literals.shapes == {f"{XSD}string"} and not literals.partial:
            value, counts = text if virtuoso else stored, ""  # Virtuoso finds no least of stored texts
        case Scalar.TEXT:
            languages = sorted({shape[1:] if shape[0] == "@" else "" for shape in literals.shapes})
            value, counts = text, f"LANG({stored}) IN ({', '.join(str(Literal(each)) for each in languages)})"
    return value, counts if literals.partial else None


class Scalars:
    def __init__(self, var: Callable[[t.Var], str], endpoint: Endpoint | None = None) -> None:
        self._var, self._functions = var, _STANDARD if endpoint else _FUNCTIONS
        self._missing = missing(endpoint)
        self.days: dict[t.Var, str] = {}  # the variables that hold some dates as they are stored, in xsd:date
        self.bypassed: set[t.Var] = set()  # the dates that some expression took from there

    def condition(self, term: t.Term) -> str:
        """True where the formula holds, and false or an error elsewhere."""
        match term:
            case t.Compare(operator, text, part) if operator in _TEXT_TESTS:
                return f"{_TEXT_TESTS[operator]}(LCASE({self.value(text)}), LCASE({self.value(part)}))"
            case t.Compare(operator, left, right):
                return f"{self.value(left)} {_OPERATORS.get(operator, operator)} {self.value(right)}"
            case t.Missing(t.Var() as var):
                return f"!BOUND({self._var(var)})"
            case t.Not(t.Missing(t.Var() as var)):
                return f"BOUND({self._var(var)})"
            case t.Missing(value):
                return f"!COALESCE(isLiteral({self.value(value)}), false)"
            case t.Not(body):
                return f"!{self.value(body)}"
            case t.And(parts) | t.Or(parts):
                return f"({(' && ' if isinstance(term, t.And) else ' || ').join(map(self.condition, parts))})"
        raise AssertionError(f"not a condition: {term}")

    def value(self, term: t.Term) -> str:
        """Safe to use as an operand of anything."""
        match term:
            case t.Var():
                return self._var(term)
            case t.Const(bool(flag)):
                return str(flag).lower()
            case t.Const(str(text)):
                return str(Literal(text))
            case t.Const(number):  # without an exponent a fraction is an xsd:decimal
                digits = repr(number) + "e0" * (isinstance(number, float) and "e" not in repr(number))
                return f"({digits})" if digits.startswith("-") else digits
            case t.Call("label", (entity,)):  # the store looks labels up
                return self.value(entity)
            case t.Call("year" | "month" | "day" as part, (t.Var() as day,)) if day in self.days:
                self.bypassed.add(day)  # which is twice as quick
                by_text = _FUNCTIONS[part].format(f"STR({self.days[day]})")  # for a day that no calendar has
                return f"COALESCE({part.upper()}({self.days[day]}), {by_text})"
            case t.Call("or-zero", (count,)):
                return f"COALESCE({self.value(count)}, 0)"
            case t.Call("/", (left, t.Const(number) as right)) if number:
                return f"(xsd:double({self.value(left)}) / {self.value(right)})"
            case t.Call("/", (left, right)):  # a double over zero would be infinite
                divisor = self.value(right)
                return f"IF({divisor} = 0, {self._missing}, xsd:double({self.value(left)}) / {divisor})"
            case t.Call(operator, (left, right)) if operator in t.ARITHMETIC:
                return f"({self.value(left)} {operator} {self.value(right)})"
            case t.Call(function, args):
                return self._functions[function].format(*map(self.value, args))
        return f"COALESCE({self.condition(term)}, false)"
