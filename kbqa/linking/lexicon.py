"""All the ways in which a question might name the things of a schema."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from kbqa import sketch as s
from kbqa.language import units
from kbqa.language.literals import Number
from kbqa.language.tokens import fold
from kbqa.language.wordnet import entry, is_word, lemmas, singular
from kbqa.linking.formulas import formulas
from kbqa.linking.function_words import listed, minor_words
from kbqa.linking.kinds import (
    FEW,
    adds_up,
    is_day,
    is_flag,
    is_money,
    is_of_people,
    is_quantity,
    is_repeated_key,
    is_series_key,
    is_year,
)
from kbqa.linking.senses import forms, rephrasings, run_together, senses, spell_out
from kbqa.logic.terms import Value
from kbqa.logic.types import Scalar
from kbqa.schema.labels import is_key_phrase
from kbqa.schema.model import Class, Definition, Property, Relation, Schema
from kbqa.schema.paths import Step
from kbqa.schema.storage import Column, ForeignKey

GENERAL = 0.8  # "bird" for a class of sparrows
HEAD = 0.3  # "sparrow" for a class of tree sparrows
LEARNT = 0.35
NEGLIGIBLE = 0.03
ESSENTIAL = 2.0


@dataclass(frozen=True, eq=False)
class Term:
    """One way to name something in the schema."""

    terminal: str
    meaning: Any
    about: Class
    phrase: str
    words: tuple[str, ...]
    weights: tuple[float, ...]  # how much each word matters; 1 is as much as a whole name
    cost: float
    exact: bool = False  # no other form of its words will do


def terms_of(schema: Schema, samples: Mapping[Property, Sequence[str]]) -> Iterator[Term]:
    named = [cls for cls in schema.classes.values() if not cls.auxiliary]
    main = max(named, key=lambda cls: cls.size, default=None)
    measures = [prop for prop in schema.properties if is_quantity(prop) and prop.domain.auxiliary]
    for cls in schema.classes.values():
        yield from _class_terms(
            cls, schema, measures, rows=0.3 if len(named) == 1 and cls is main else 0.8 if cls is main else 0.9
        )
    for prop in schema.properties:
        flags = list(_flag_terms(prop, samples.get(prop, ())))
        yield from (replace(term, cost=term.cost + 0.2 * bool(flags)) for term in _property_terms(prop, schema))
        yield from flags
        yield from _time_terms(prop, schema)
        yield from _kind_terms(prop, samples.get(prop, ()))
    for relation in schema.relations:
        yield from _relation_terms(relation)
    for definition in schema.definitions:
        yield _defined_term(definition)
    for phrase, measure, cost in formulas(schema):
        yield _term("FIELD", measure, s.class_of(measure), phrase, cost)


def _term(
    terminal: str, meaning: Any, about: Class, phrase: str, cost: float = 0.0, *, needs: Sequence[str] = ()
) -> Term:
    spelt = spell_out(phrase)
    parts = tuple(word for word in spelt if word not in minor_words()) or spelt
    own = () if terminal == "CLASS" else spell_out(about.phrase)
    weights = [_weight(word, own) for word in parts]
    if len(parts) > 1 and (parts[-1] in units.spellings() or units.unit_of(phrase)) and parts[-1] not in needs:
        weights[-1] = NEGLIGIBLE
    shares = (
        ESSENTIAL if word in needs else weight / sum(weights) for word, weight in zip(parts, weights, strict=True)
    )
    return Term(terminal, meaning, about, phrase, parts, tuple(shares), cost)


def learnt_term(terminal: str, meaning: Any, about: Class, phrase: str) -> Term:
    """A name that the schema does not have, but that was seen to be used."""
    return _term(terminal, meaning, about, phrase, LEARNT)


def _word(terminal: str, meaning: Any, about: Class, phrase: str, cost: float) -> Term:
    """A term that must be said just so."""
    words = tuple(phrase.split())
    return Term(terminal, meaning, about, phrase, words, (ESSENTIAL,) * len(words), cost, exact=True)


def _weight(word: str, own: Sequence[str]) -> float:
    """`singer_name` is just the name of a singer, and `length_mm` just a length."""
    if len(word) == 1 or any(each.startswith(forms(word)) for each in own):
        return NEGLIGIBLE
    return float(next((senses("slight_words")[form] for form in forms(word) if form in senses("slight_words")), 1))


def _class_terms(cls: Class, schema: Schema, measures: Sequence[Property], *, rows: float) -> Iterator[Term]:
    """A file of orders in which an order's number repeats is really one of lines, and "orders" are the numbers."""
    lines = [prop for prop in schema.properties_of(cls) if _numbers_the_whole(prop, schema)]
    yield from (_term("FIELD", s.Field(prop), cls, cls.phrase) for prop in lines)
    yield from (
        _term("FIELD", s.Field(prop), cls, phrase, 0.2)
        for prop in schema.properties_of(cls)
        if is_series_key(prop, schema)
        for phrase in (cls.phrase, *cls.aliases)
    )
    measured = any(singular(each.phrase) == cls.phrase for each in measures)
    flagged = any(prop.phrase == cls.phrase and is_flag(prop) for prop in schema.properties_of(cls))
    amounts = any(
        prop.phrase == cls.phrase and (is_money(prop) or adds_up(s.Field(prop))) for prop in schema.properties_of(cls)
    )
    cost = 0.15 * cls.auxiliary + 0.5 * (not cls.size or bool(lines)) + 0.25 * amounts + 0.6 * flagged
    label = schema.label(cls)
    for phrase in () if cls.unnamed else [label.phrase] if measured and label else (cls.phrase, *cls.aliases):
        yield _term("CLASS", cls, cls, phrase, cost)
        if (head := phrase.rpartition(" ")[2]) != phrase and cls is schema.main and _is_only_head(head, cls, schema):
            yield _term("CLASS", cls, cls, head, cost + HEAD)
        for noun in lemmas(phrase.rpartition(" ")[2], "n")[:1]:
            kinds = entry(noun).kinds
            yield from (_term("CLASS", cls, cls, kind, GENERAL) for kind in kinds[:4] if " " not in kind)
    if is_of_people(cls, schema):
        yield from (_term("CLASS", cls, cls, noun, min(rows, GENERAL - 0.3)) for noun in listed("person_nouns"))
    yield from (_term("CLASS", cls, cls, noun, rows) for noun in listed("row_nouns"))


def _is_only_head(noun: str, cls: Class, schema: Schema) -> bool:
    """`road_traffic_accidents` are "accidents", unlike the `causes_of_accident` beside them."""
    rivals = [each.phrase for each in schema.classes.values() if each is not cls and not each.auxiliary]
    rivals += [prop.phrase for prop in schema.properties_of(cls)]
    return noun not in map(_head_of, rivals) and _head_of(cls.phrase) == noun and bool(lemmas(noun, "n"))


def _head_of(phrase: str) -> str:
    words = [*takewhile(lambda word: word not in minor_words(), phrase.split())]
    return singular(words[-1]) if words else phrase


def _numbers_the_whole(prop: Property, schema: Schema) -> bool:
    """An id does. A mere number does only if it fixes something, as an order's does its date."""
    return (
        is_repeated_key(prop)
        and (
            is_key_phrase(prop.phrase)
            or any(prop.name in each.depends_on for each in schema.properties_of(prop.domain))
        )
        and prop.phrase.rpartition(" ")[0] == prop.domain.phrase
        and prop.name != prop.domain.label
    )


def _property_terms(prop: Property, schema: Schema) -> Iterator[Term]:
    field, cls = s.Field(prop), prop.domain
    cost = 0.05 * prop.identifier + 0.3 * (not prop.present) + 0.3 * _is_part_of_a_date(prop, schema)
    if prop.range is Scalar.NUMBER and prop.phrase == cls.phrase and not adds_up(field) and not is_money(prop):
        cost += 0.6  # "the flights" are not their numbers
    if prop.superseded and prop.phrase.isdigit():
        cost += 0.3  # a bare year is first of all a year
    if prop.range is Scalar.DATE and prop.phrase in senses("date_parts"):
        cost += 0.3  # a `year` that holds dates
    yield from (_term("FIELD", field, cls, other, cost + 0.2) for other in rephrasings(prop.phrase))
    if short := senses("short_names").get(" ".join(spell_out(prop.phrase))):
        yield _term("FIELD", field, cls, short, cost + 0.2)
    for phrase in (prop.phrase, *prop.aliases):
        parts = spell_out(phrase)
        # What a derived table holds is asked of that, unless the question names this year, or the whole cell.
        needs = ([word for word in parts if word.isdigit()] or parts[-1:]) if prop.superseded else []
        if _stands_for_names(prop, schema):
            yield _term("FIELD", field, cls, phrase, cost + 0.5)
            keyed = phrase if is_key_phrase(phrase) else f"{phrase} code"
            yield _term("FIELD", field, cls, keyed, cost, needs=spell_out(keyed)[-1:])
        else:
            yield _term("FIELD", field, cls, phrase, cost, needs=needs)
        yield from (_term("FIELD", field, cls, other, cost + 0.05) for other in run_together(phrase) if not needs)
        initials = "".join(word[0] for word in parts)
        if len(parts) > 2 and initials.isalpha():
            yield _term("FIELD", field, cls, initials, cost + 0.25)
    if prop is schema.label(cls):
        yield _term("FIELD", field, cls, "name", 0.25)
    if prop.identifier and prop.unique:
        yield _term("FIELD", field, cls, "id", 0.4)
    if is_quantity(prop) and spell_out(prop.phrase) == tuple(senses("kinds")["age"]):
        for nouns, operator, years in senses("ages"):
            those = s.Where(s.Things(cls), (s.Compare(operator, field, Number(int(years))),))
            yield from (_term("FILTER", those, cls, noun, 0.45) for noun in nouns)


def _stands_for_names(prop: Property, schema: Schema) -> bool:
    """Whether it holds keys that mean nothing to a reader: numbers, or the codes of a short table of names."""
    if not prop.identifier or not isinstance(column := prop.storage, Column):
        return False
    for relation in schema.members_of(prop.domain):
        if (
            isinstance(relation, Relation)
            and isinstance(key := relation.storage, ForeignKey)
            and key.columns[0].name == column.name
        ):
            label = schema.label(relation.range)
            if label is None or (isinstance(label.storage, Column) and label.storage.name == key.targets[0].name):
                return False
            return prop.range is Scalar.NUMBER or relation.range.size <= FEW
    return False


def _is_part_of_a_date(prop: Property, schema: Schema) -> bool:
    """Beside a year, "per month" is for each month of each year, and "days" are dates."""
    others = schema.properties_of(prop.domain) if prop.phrase == "month" or is_day(prop) else ()
    return any(map(is_year, others)) and any(each.range is Scalar.DATE for each in others)


def _flag_terms(prop: Property, texts: Sequence[str]) -> Iterator[Term]:
    """A flag's name says that it is set, and its opposite that it is not: "wire", if it is `wireless`.

    A third answer does not spoil a flag.
    """
    spelt = {text.lower(): text for text in texts}
    answers = next(([spelt[word] for word in pair] for pair in senses("answers") if spelt.keys() >= set(pair)), [])
    states: Sequence[Value] = (True, False) if prop.range is Scalar.FLAG else (1, 0) if is_flag(prop) else answers
    if not states:
        return
    yes, no = s.Named(prop, (states[0],)), s.Named(prop, (states[1],))
    for phrase in (prop.phrase, *prop.aliases):
        words = spell_out(phrase)
        yield _term("VALUE", yes, prop.domain, phrase, needs=[word for word in words[:1] if word.endswith("ed")])
        yield from (_term("VALUE", yes, prop.domain, other, 0.05) for other in run_together(phrase))
        vague = 0.25 * (len(words) - 1)  # "lost" says little of a `league_winner`
        for word in words:
            for these, those in (pair[::way] for pair in senses("opposites") for way in (1, -1)):
                if any(form in these for form in forms(word)):
                    yield from (_term("VALUE", yes, prop.domain, other, 0.25 + vague) for other in these)
                    yield from (_term("VALUE", no, prop.domain, other, 0.2 + vague) for other in those)
            if (stem := word.removesuffix(senses("negative_suffix"))) != word and is_word(stem):
                yield _term("VALUE", no, prop.domain, " ".join(words).replace(word, stem), needs=[stem])
            yield from (_word("VALUE", no, prop.domain, prefix + word, 0.1) for prefix in senses("negative_prefixes"))


def _kind_terms(prop: Property, texts: Sequence[str]) -> Iterator[Term]:
    """A column of Chile, Peru and Japan holds countries, whatever its name. And the "unassigned" have no `assignee`."""
    kinds = Counter(kind for text in texts for kind in entry(fold(text)).kinds[:3] if kind in senses("value_kinds"))
    for kind, count in kinds.most_common(1):
        if count > max(len(texts) / 2, 1) and not prop.unique:
            yield _term("FIELD", s.Field(prop), prop.domain, kind, 0.4)
    if prop.present < prop.domain.size and not is_flag(prop):
        lacking = s.Where(s.Things(prop.domain), (s.Not(s.Related(s.Values(s.Field(prop)))),))
        for word in spell_out(prop.phrase)[:1]:
            verbs = [verb for each in (word, *entry(word).derived) for verb in lemmas(each, "v")]
            unmet = [f"{senses('negative_prefixes')[-1]}{verb.removesuffix('e')}ed" for verb in verbs]
            unmet += [other for pair in senses("lacking") if word in pair[0] for other in pair[1]]
            yield from (_word("FILTER", lacking, prop.domain, each, 0.3) for each in dict.fromkeys(unmet))


def _time_terms(prop: Property, schema: Schema) -> Iterator[Term]:
    """The parts of a date, by themselves ("month"), with the date's event ("order month") and as keys ("monthly")."""
    dated = prop.range is Scalar.DATE
    if not dated and not is_year(prop):
        return
    field, cls = s.Field(prop), prop.domain
    event = [word for word in spell_out(prop.phrase) if word not in senses("kinds")["time"]]
    later = 0.1 * (
        prop is not next(each for each in schema.properties_of(cls) if each.range is Scalar.DATE or is_year(each))
    )
    for part, names in senses("date_parts").items():
        if dated or part in ("year", "decade"):
            meaning = field if part == "year" and not dated else s.Part(part, field)
            cost = float(names.get("cost", 0)) + later
            for noun in names["nouns"]:
                needs = spell_out(noun)
                yield _term("FIELD", meaning, cls, noun, 0.2 + cost, needs=needs)
                yield from (
                    [_term("FIELD", meaning, cls, " ".join([*event, noun]), 0.1 + cost, needs=needs)] if event else ()
                )
            for key in names.get("keys", ()):
                yield _word("KEY", s.Values(meaning), cls, key, 0.1 + cost)


def _relation_terms(relation: Relation) -> Iterator[Term]:
    """The meaning is the step from A to B in "A borders B", "A directed B" and "A is the director of B"."""
    passive = relation.phrase.rpartition(" ")[2] in listed("connectors")["by"]
    active = Step(relation, forward=relation.verbal and not passive)
    for step, phrases in ((active, (relation.phrase, *relation.aliases)), (Step(relation), relation.inverse_aliases)):
        for phrase in phrases:
            only_repeats_a_class = phrase in (relation.domain.phrase, relation.range.phrase)
            yield _term("RELATION", step, relation.domain, phrase, 0.2 if only_repeats_a_class else 0.02)
    for these, those in (pair[::way] for pair in senses("converses") for way in (1, -1)):
        if any(form in these for word in spell_out(relation.phrase) for form in forms(word)):
            yield from (_term("RELATION", active.reverse, relation.domain, phrase, 0.2) for phrase in those)


def _defined_term(definition: Definition) -> Term:
    cls = definition.cls
    measure = s.Defined(definition.name, cls, definition.function)
    if s.type_of(measure) is not Scalar.FLAG:
        return _term("FIELD", measure, cls, definition.name)
    return _term("FILTER", s.Where(s.Things(cls, implied=True), (s.Compare("=", measure, True),)), cls, definition.name)
