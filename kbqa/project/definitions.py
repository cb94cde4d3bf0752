"""Check the named measures and filters of a project file. Each may use those that stand above it."""

from collections.abc import Sequence

from kbqa.compile import compile_form
from kbqa.errors import FormError
from kbqa.logic import terms as t
from kbqa.logic.parse import parse
from kbqa.logic.resolve import Bearers, resolve
from kbqa.logic.traverse import apply, map_children
from kbqa.logic.types import Scalar
from kbqa.project.settings import DefinitionSettings
from kbqa.schema.model import Class, Definition, Property, Schema
from kbqa.schema.naming import name_of, phrase_of
from kbqa.schema.storage import Column


def define(settings: DefinitionSettings, cls: Class, schema: Schema, bearers: Bearers, dialect: str) -> Definition:
    name = " ".join(settings.name.text.split())
    others = [*schema.members, *_stand_ins(schema.definitions)]
    if any(each.name == word_for(name) and schema.overlap(cls, each.domain) for each in others):
        raise settings.name.error(f"{name!r} already means something for this class: choose another name")
    try:
        question = resolve_with_definitions(_as_question(parse(settings.form.text), cls, settings), schema, bearers)
        compile_form(question, schema, dialect)
    except FormError as error:
        raise settings.form.error(f"in {name!r}: {error}") from None
    match question:
        case t.Lambda((var,), body):
            conditions = [part for part in t.conjuncts(body) if part != t.Is(cls, var)]
            return Definition(name, cls, t.Lambda((var,), t.conjoin(conditions or [body])))
        case t.Listing(columns=(measure,)) if t.type_of(measure.body) in (Scalar.NUMBER, Scalar.DATE, Scalar.TEXT):
            return Definition(name, cls, measure)
    raise settings.form.error(f"{name!r} is not a number, a date or a text; a condition belongs under `filters`")


def word_for(name: str) -> str:
    """How forms spell the name of a definition."""
    return name_of(phrase_of(name))


def resolve_with_definitions(raw: t.Term, schema: Schema, bearers: Bearers) -> t.Term:
    """Each definition passes for a property while words are looked up, and is then replaced by what it stands for."""
    functions = _stand_ins(schema.definitions)

    def expand(term: t.Term) -> t.Term:
        match term := map_children(term, expand):
            case t.Get(Property() as symbol, subject) if symbol in functions:
                return apply(functions[symbol], [subject])
            case t.Holds(Property() as symbol, subject, value) if symbol in functions:
                return t.Compare("=", value, apply(functions[symbol], [subject]))
        return term

    if not functions:
        return resolve(raw, schema, bearers)
    return expand(resolve(raw, Schema(schema.classes.values(), [*schema.members, *functions]), bearers))


def _stand_ins(definitions: Sequence[Definition]) -> dict[Property, t.Lambda]:
    return {
        Property(name=word_for(each.name), phrase=each.name, domain=each.cls, range=kind, storage=Column("")): function
        for each in definitions
        if isinstance(kind := t.type_of((function := each.function).body), Scalar)
    }


def _as_question(raw: t.Term, cls: Class, settings: DefinitionSettings) -> t.Term:
    """The members of the class that pass a filter, or a list of their measures: that gives the variable its type."""
    if not isinstance(raw, t.Lambda) or len(raw.vars) != 1:
        raise FormError("the form must be a function of one entity, as in λx.price(x) * 2")
    member = t.Apply(cls.name, raw.vars)
    if settings.is_filter:
        return t.Lambda(raw.vars, t.conjoin([member, raw.body]))
    return t.Listing(t.Lambda(raw.vars, member), (raw,))
