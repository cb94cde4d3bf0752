from contextlib import suppress
from random import Random

import pytest

from kbqa.compile import compile_form
from kbqa.errors import FormError
from kbqa.logic import terms as t
from kbqa.logic.check import check
from kbqa.logic.parse import MAX_DEPTH, MAX_LENGTH, parse
from kbqa.logic.resolve import resolve
from kbqa.logic.show import show
from kbqa.logic.types import Scalar
from kbqa.schema.model import Class, Property, Relation, Schema
from kbqa.schema.storage import Column, ForeignKey, Table

PERSON, STATE, RIVER, VISIT = (
    Class(name=name, phrase=name, storage=Table(name, ("id",)), size=9, label=None if name == "visit" else "name")
    for name in ("person", "state", "river", "visit")
)
PROPERTIES = {
    PERSON: {"name": Scalar.TEXT, "birth-year": Scalar.NUMBER, "born": Scalar.DATE, "not": Scalar.FLAG},
    STATE: {"name": Scalar.TEXT, "area": Scalar.NUMBER, "km` 2": Scalar.NUMBER},
    RIVER: {"name": Scalar.TEXT, "area": Scalar.NUMBER},
    VISIT: {"year": Scalar.NUMBER, "count": Scalar.NUMBER, "missing": Scalar.NUMBER},
}
KEY = ForeignKey((Column("other"),), (Column("id"),))
SCHEMA = Schema(
    PROPERTIES,
    [
        Relation(name="borders", phrase="borders", domain=STATE, range=STATE, single=False, storage=KEY),
        *(
            Property(name=name, phrase=name, domain=cls, range=kind, storage=Column(name))
            for cls, properties in PROPERTIES.items()
            for name, kind in properties.items()
        ),
    ],
)
NAMES = [t.Name("Ada Lovelace", PERSON), t.Name("Texas", STATE), t.Name("Ohio", STATE), t.Name("Ohio", RIVER)]


def read(text):
    form = resolve(parse(text), SCHEMA, lambda label: [name for name in NAMES if name.label.lower() == label.lower()])
    check(form, SCHEMA)
    return form


SPELLINGS = [
    ('birth-year("Ada Lovelace", ?)', 'λx.birth-year(person:"Ada Lovelace", x)'),
    ("borders(?, texas)", 'λx.borders(x, state:"Texas")'),
    ("borders(?, ?)", "λx.λx2.borders(x, x2)"),
    ("borders(?s, ohio) and area(?s) > 5", 'λs.borders(s, state:"Ohio") ∧ area(s) > 5'),
    ("area(texas)", 'area(state:"Texas")'),
    ("\\x.state(x) and not exists y.borders(x, y)", "λx.state(x) ∧ ¬∃y.borders(x, y)"),
    ("forall x.(state(x) -> area(x) >= -1.5)", "∀x.(state(x) → area(x) ≥ -1.5)"),
    ("\\x.state(x) and `km`` 2`(x) - (1 - 2) != (3 * 4)", "λx.state(x) ∧ `km`` 2`(x) - (1 - 2) ≠ 3 * 4"),
    ("\\`a b`.`person`(`a b`) and `not`(`a b`) = true", "λ`a b`.person(`a b`) ∧ `not`(`a b`) = true"),
    ("\\x.person(x) and year(born(x)) = 1815", "λx.person(x) ∧ year(born(x)) = 1815"),
    ("sum(\\x.visit(x) and year(x) = 2020, \\x.count(x))", "sum(λx.visit(x) ∧ year(x) = 2020, λx.count(x))"),
    ("count(\\x.visit(x) and missing(missing(x)))", "count(λx.visit(x) ∧ missing(missing(x)))"),
    (
        "list(argmax(\\x.river(x), \\x.area(x), 3), desc(\\x.name(x)))",
        "list(argmax(λx.river(x), λx.area(x), 3), desc(λx.name(x)))",
    ),
    ("\\x.\\y.(x, y) in (\\a.\\b.borders(a, b))", "λx.λy.(x, y) ∈ (λa.λb.borders(a, b))"),
]


@pytest.mark.parametrize(("text", "shown"), SPELLINGS)
def test_a_form_is_read_and_printed_back(text, shown):
    form = read(text)
    assert show(form) == shown
    assert read(shown) == read(show(form, ascii=True)) == form
    assert show(form, ascii=True).isascii()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" ", "the form is empty"),
        ("x" * (MAX_LENGTH + 1), "longer than 50,000"),
        ("¬" * MAX_DEPTH + "x", "nested more than 64"),
        ("¬" * 20_000 + "x", "nested more than 64"),
        ("state(x) & y", "unexpected '&' at column 10"),
        ("state(x))", "unexpected ')' at column 9"),
        ("state(x", "ends too soon"),
        ('"\\q"', "bad escape"),
        ('"\\ud800"', "bad escape"),
        ("1e999", "too large"),
        ("λx.state(x) ∧ x ∈ 3", "3 is not a set"),
        ("sum(λx.state(x))", "`sum` does not take these arguments"),
        ('sum(λx.state(x) ∧ name(x) = "a\\nb")', "`sum` does not take these arguments"),
        ("area(ohio)", 'write state:"ohio" or river:"ohio"'),
        ("λx.state(x) ∧ height(x) > 1", "no property or relation called `height`"),
        ("λx.x > 1", "cannot tell what `x` is"),
        ("λx.planet(x)", "no class called `planet`"),
        ("λx.`a\nb`(x)", "malformed form"),
        ('area(planet:"Mars")', "no class called `planet`"),
        ("borders(?, atlantis)", 'no state is called "atlantis"'),
        ("1 + (2, 3)", "stands where a single value must"),
        ("borders(texas, ohio, texas)", "one or two arguments, not 3"),
        ("argmax(λx.state(x), λx.area(x), 0)", "cannot take the top 0"),
        ("argmax(λx.state(x), λx.x)", "where a number or a text or a date is needed"),
        ("sum(λx.λy.borders(x, y), λx.area(x))", "the same variables as its set"),
        ("sum(λx.state(x), λx.name(x))", "is a text, where a number is needed"),
        ("count(λx.state(x), λx.area(x))", "`count` takes a set"),
        ('λx.state(x) ∧ name(x) = "\\u0000"', "cannot be compared"),
        ('year(visit:"first") = 1', "have no names"),
        ("λx.state(x) ∧ area(borders(x)) > 1", "can have several values"),
        ("λx.state(x) ∧ x ∈ (λa.λb.borders(a, b))", "have 2 part(s), not 1"),
        ("λx.state(x) ∧ area(x)", "is not a condition"),
        ("λx.person(x) ∧ area(x) > 1", "which has no `area`"),
        ('λx.person(x) ∧ born(x) > "2020-13-01"', "where a date is needed"),
        ("λx.λx.state(x)", "bound twice"),
    ],
    ids=lambda value: value[:40],
)
def test_an_error_is_one_line(text, message):
    with pytest.raises(FormError) as caught:
        read(text)
    assert message in str(caught.value)
    assert "\n" not in str(caught.value)


def test_a_variable_must_be_bound():
    with pytest.raises(FormError, match="`x` is not bound"):
        check(t.Is(STATE, t.Var("x", STATE)), SCHEMA)


@pytest.mark.parametrize("template", ["area({})", "year({})", "missing({})", "({} = texas)", "borders({}, ohio)"])
def test_nesting_does_not_multiply_the_work(template):
    class Counting(Schema):
        lookups = 0

        def symbols(self, name):
            self.lookups += 1
            assert self.lookups < 100 * MAX_DEPTH**2
            return super().symbols(name)

    text = "area(x)"
    for _ in range(MAX_DEPTH - 5):
        text = template.format(text)
    with suppress(FormError):
        resolve(parse(f"λx.state(x) ∧ {text}"), Counting(PROPERTIES, SCHEMA.members))


def test_mangled_forms_raise_only_form_errors():
    random = Random(0)
    spaced = str.maketrans({sign: f" {sign} " for sign in "(),.λ¬∃∀"})
    forms = [shown.translate(spaced).split() for _, shown in SPELLINGS]
    tokens = [token for form in forms for token in form] + ["?", "/", "∨", '"2020-01-01"', "contains", "min", "false"]
    compiled = 0
    for _ in range(6000):
        form = list(random.choice(forms))
        for _ in range(random.randint(1, 2)):
            at = random.randrange(len(form))
            form[at : at + random.choice([0, 1, 1, 1])] = [random.choice(tokens)]
        with suppress(FormError):
            compiled += bool(compile_form(read(" ".join(form)), SCHEMA, "sqlite"))
    assert compiled > 50
