"""What a user should know before relying on an answer: substitutions, units, denominators, and what was left out."""

from collections.abc import Iterator, Sequence
from itertools import product

from kbqa import sketch as s
from kbqa.language.literals import Number, tidy
from kbqa.language.tokens import words
from kbqa.linking.kinds import presumed_unit, stored_unit
from kbqa.linking.links import Lattice, Link
from kbqa.logic import terms as t
from kbqa.logic.paraphrase import paraphrase
from kbqa.logic.traverse import free_vars, walk
from kbqa.logic.types import Scalar
from kbqa.schema.model import Property, Relation
from kbqa.scoring.explain import name_of

STRETCHED = 0.3  # a link that costs this much is a substitution
AS_LIKELY = 0.15


def substitutions(lattice: Lattice, links: Sequence[Link]) -> Iterator[str]:
    for link in links:
        typed, meaning = lattice.quote(link.start, link.end), link.meaning
        if isinstance(meaning, s.Named):
            plain = len(meaning.values) == 1 and not meaning.partly and words(typed) == words(str(meaning.values[0]))
            if others := _other_bearers(lattice, link):
                yield f'took "{typed}" for {name_of(meaning)}; it could also be {" or ".join(others)}'
            elif not plain:
                yield f'took "{typed}" for {name_of(meaning)}'
        elif link.note or (link.about and (link.cost >= STRETCHED or isinstance(meaning, s.Arithmetic))):
            yield f'took "{typed}" for {link.note or name_of(meaning)}'
        elif not lattice.corrections.isdisjoint(link.span):
            yield f'took "{typed}" for "{" ".join(lattice.tokens[at].word for at in link.span)}"'


def _other_bearers(lattice: Lattice, taken: Link) -> list[str]:
    """The things of other classes that go by the same name."""
    rivals = [
        link
        for link in lattice.links
        if link.span == taken.span and link.terminal == "VALUE" and link.cost <= taken.cost + AS_LIKELY
    ]
    named = [link for link in rivals if link.about and link.meaning.property.name == link.about.label]
    return (
        [f"a {link.about.phrase}" for link in named if link.about and link.about is not taken.about]
        if taken in named
        else []
    )


def conversions(sketch: s.Sketch, form: t.Term) -> Iterator[str]:
    """The quantities that were converted to the data's unit, or compared with numbers of no stated unit."""
    given = [node.right for node in s.walk(sketch) if isinstance(node, s.Compare) and isinstance(node.right, Number)]
    compared = [(_measured(term.left), term.right) for term in walk(form) if isinstance(term, t.Compare)]
    for number, (prop, constant) in product(given, compared):
        unit = presumed_unit(s.Field(prop), number) if prop else None
        if not (prop and unit and number.unit) or unit.is_money or unit.dimension == "age":
            continue
        value = tidy(number.value * number.unit.size / unit.size)
        if constant == t.Const(value) and not stored_unit(s.Field(prop)):
            yield f"the data does not say what unit {prop.phrase} is in; took it to be {unit.name}"
        if constant == t.Const(value) and unit != number.unit:
            yield f"took {number.value:g} {number.unit.name} for {value:g} {unit.name}"


def _measured(term: t.Term) -> Property | None:
    while isinstance(term, t.Aggregate) and term.measure:
        term = term.measure.body
    return term.symbol if isinstance(term, t.Get) and isinstance(term.symbol, Property) else None


def units(form: t.Term) -> Iterator[str]:
    shown = [column.body for column in form.columns] if isinstance(form, t.Listing) else getattr(form, "values", [form])
    for prop in filter(None, map(_measured, shown)):
        if unit := prop.unit or getattr(stored_unit(s.Field(prop)), "name", None):
            yield f"{prop.phrase} is in {unit}"


def denominators(form: t.Term) -> Iterator[str]:
    for term in walk(form):
        match term:
            case t.Call("/", (t.Call("*", (t.Const(100), _)), t.Aggregate() as whole)):
                yield (
                    "each is a percentage of its own group"
                    if free_vars(whole)
                    else f"a percentage of {paraphrase(whole)}"
                )


def omissions(form: t.Term) -> Iterator[str]:
    """The rows that an aggregate, a grouping, a ranking or a comparison cannot use, and the keys that lead nowhere."""
    for term in walk(form):
        if isinstance(term, t.Get | t.Holds) and isinstance(prop := term.symbol, Property) and prop.doubt:
            yield f"in {prop.phrase}, {prop.doubt}" + "; it is taken as text" * (prop.range is Scalar.TEXT)
        match term:
            case (
                t.Aggregate(measure=t.Lambda(body=t.Get(Property() as prop)))
                | t.Top(measure=t.Lambda(body=t.Get(Property() as prop)))
                | t.Compare("=", t.Get(Property() as prop), t.Var(type=Scalar()))
                | t.Compare("<" | "≤" | ">" | "≥", t.Get(Property() as prop))
            ) if prop.present < prop.domain.size and not prop.domain.storage.estimated:
                lacking = prop.domain.size - prop.present
                yield f"{prop.phrase} is missing in {lacking:,} of all {prop.domain.size:,} rows, which are left out"
            case t.Aggregate(
                "sum", measure=t.Lambda(body=t.Aggregate("max", measure=t.Lambda(body=t.Get(Property() as prop))))
            ):
                yield f"{prop.phrase} is repeated on several rows of one thing, and was added once for each thing"
            case t.Get(Relation() as relation) | t.Holds(Relation() as relation) if relation.dangling:
                rows = f"{relation.dangling:,} of all {relation.domain.size:,} {relation.domain.phrase} rows"
                yield f"{rows} name a {relation.range.phrase} that is not there; the join loses such rows"
