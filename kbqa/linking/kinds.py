"""What sort of thing a class or a property is, going by its name: a person, a place, a time, an amount."""

import re
from functools import lru_cache

from kbqa import sketch as s
from kbqa.language.languages import languages
from kbqa.language.literals import YEARS, Number
from kbqa.language.units import Unit, spellings, unit_of
from kbqa.language.wordnet import entry, is_plural, lemmas
from kbqa.linking.function_words import listed
from kbqa.linking.senses import forms, senses, spell_out
from kbqa.logic import terms as t
from kbqa.logic.traverse import walk
from kbqa.logic.types import Scalar
from kbqa.resources import ontology
from kbqa.schema.labels import is_key_phrase
from kbqa.schema.model import Class, Property, Schema

FEW = 30  # so many different values, or fewer, are categories


@lru_cache(maxsize=20_000)
def names_a(kind: str, phrase: str) -> bool:
    """`kind` is one of those in `ontology/english_senses.yaml`."""
    for language in () if phrase.isascii() else languages():
        if language.segmenter and language.script.search(phrase):
            pattern = language.listed("senses")["kinds"].get(kind)
            if pattern and any(re.search(pattern, part) for part in phrase.split()):
                return True
    parts = spell_out(phrase)
    if any(form in senses("kinds")[kind] for word in parts for form in forms(word)):
        return True
    ancestors = senses("ancestors").get(kind, ())
    return any(each in ancestors for word in parts for lemma in lemmas(word, "n")[:1] for each in entry(lemma).kinds)


def is_year(prop: Property) -> bool:
    plausible = prop.bounds is None or (prop.whole and prop.bounds[1] in YEARS)
    if prop.range is not Scalar.NUMBER or not plausible:
        return False
    participle = prop.phrase.endswith("ed") and bool(prop.bounds)  # "founded", "opened"
    return participle or names_a("time", prop.phrase)


def is_month(prop: Property) -> bool:
    """Whether it numbers the months of a year."""
    return prop.whole and prop.bounds is not None and prop.bounds[1] <= 12 and names_a("month", prop.phrase)


def is_day(prop: Property) -> bool:
    """Whether it numbers the days of a month."""
    named = prop.phrase in ontology("identifiers")["date_parts"]["day"]
    return named and prop.whole and prop.bounds is not None and 28 <= prop.bounds[1] <= 31


def is_time(prop: Property) -> bool:
    return prop.range is Scalar.DATE or is_year(prop)


def is_flag(prop: Property) -> bool:
    return prop.range is Scalar.FLAG or (prop.whole and prop.bounds == (0, 1) and not prop.identifier)


def is_quantity(prop: Property) -> bool:
    dating = is_year(prop) or is_day(prop)
    return prop.range is Scalar.NUMBER and not prop.identifier and not dating and not _numbers_its_rows(prop)


def _numbers_its_rows(prop: Property) -> bool:
    """A train's `train_no` is no amount, though it repeats from day to day."""
    noun, _, last = prop.phrase.rpartition(" ")
    return noun == prop.domain.phrase and spell_out(last) == tuple(senses("kinds")["number"])


def is_category(prop: Property) -> bool:
    return prop.distinct <= FEW and not prop.unique


def is_lookup(prop: Property) -> bool:
    """Whether it names the rows of a short table of kinds, such as genres."""
    return prop.name == prop.domain.label and prop.domain.size <= 2 * FEW


def is_series_key(prop: Property, schema: Schema) -> bool:
    """Whether it names the things of which the rows are sales or readings: few, and each on many rows."""
    cls, columns = prop.domain, schema.properties_of(prop.domain)
    leading = next((each for each in columns if not (each.identifier and each.unique)), None)
    first = not cls.label and prop is leading and any(map(is_time, columns))
    return prop.range is Scalar.TEXT and (prop.name == cls.label or first) and 1 < prop.distinct <= cls.size / 3


def is_repeated_key(prop: Property) -> bool:
    """Whether it numbers some things that each span several rows, as an order's number does on its lines."""
    return is_key_phrase(prop.phrase, weakly=True) and not prop.unique and prop.distinct > 1


def is_money(prop: Property) -> bool:
    unit = stored_unit(s.Field(prop))
    return is_quantity(prop) and (unit.is_money if unit else names_a("money", prop.phrase))


@lru_cache(maxsize=20_000)
def is_flow(phrase: str) -> bool:
    """Whether it adds up over anything, as sales do, and as a number of events does: deaths, wins, votes."""
    last = phrase.rpartition(" ")[2]
    events = any(noun != last and "event" in entry(noun).kinds for noun in lemmas(last, "n")[:1])
    return (events or names_a("flow", phrase)) and not names_a("level", phrase)


def is_stock(phrase: str) -> bool:
    """Whether it adds up over things but not over time, as a population does."""
    return names_a("stock", phrase) and not names_a("level", phrase)


@lru_cache(maxsize=20_000)
def counts_people(phrase: str) -> bool:
    """Whether a number of this name is a head count: "students", "people injured"."""
    nouns = [noun for word in phrase.split() if is_plural(word) for noun in lemmas(word, "n")[:1]]
    people = any(noun in listed("person_nouns") or "person" in entry(noun).kinds for noun in nouns)
    return people and not names_a("level", phrase)


def is_amount(measure: s.Measure) -> bool:
    """Whether it is a number that one might total or average."""
    if isinstance(measure, s.Arithmetic | s.Defined):
        return s.type_of(measure) is Scalar.NUMBER
    return (prop := s.property_of(measure)) is not None and is_quantity(prop)


def adds_up(measure: s.Measure) -> bool:
    """Whether naming it of several rows asks for its total, as with sales, but not with prices or ages."""
    match measure:
        case s.Arithmetic("*" | "+" | "-", left):
            return adds_up(left)
        case s.Defined(name, _, function):
            terms = list(walk(function))
            parts = [term.symbol.phrase for term in terms if isinstance(term, t.Get)]
            divides = any(isinstance(term, t.Call) and term.function == "/" for term in terms)
            return is_flow(name) or (any(map(is_flow, parts)) and not divides and not names_a("level", name))
    prop = s.property_of(measure)
    return prop is not None and not prop.identifier and is_flow(prop.phrase)


def stored_unit(measure: s.Measure) -> Unit | None:
    if isinstance(measure, s.Arithmetic) and measure.operator == "days":
        return spellings()["day"]
    prop = s.measured_property(measure)
    return (spellings().get((prop.unit or "").lower()) or unit_of(prop.phrase)) if prop and not is_year(prop) else None


def is_of_people(cls: Class, schema: Schema) -> bool:
    nouns = [noun for phrase in (cls.phrase, *cls.aliases) for noun in lemmas(phrase.rpartition(" ")[2], "n")[:1]]
    personal = any(names_a("personal", prop.phrase) for prop in schema.properties_of(cls))
    return any(noun == "person" or "person" in entry(noun).kinds for noun in nouns) or (personal and not cls.auxiliary)


def presumed_unit(measure: s.Measure, number: Number) -> Unit | None:
    """The unit that the data states or, failing that, the only one in which the number lies among its values."""
    prop, given = s.measured_property(measure), number.unit
    if (stated := stored_unit(measure)) or not (prop and prop.bounds and given):
        return stated
    low, high = prop.bounds
    alike = {unit for unit in spellings().values() if unit.dimension == given.dimension}
    fitting = [unit for unit in alike if low <= number.value * given.size / unit.size <= high]
    return fitting[0] if len(fitting) == 1 else given
