"""Why a question must be declined, however well it reads. Each reason names the nearest thing that the data has."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from kbqa import sketch as s
from kbqa.language.literals import Number, Period, ambiguous_date
from kbqa.language.wordnet import lemmas
from kbqa.linking.function_words import listed, vocabulary
from kbqa.linking.kinds import is_month, is_of_people, is_time, is_year, names_a
from kbqa.linking.links import Lattice
from kbqa.linking.senses import forms, senses
from kbqa.logic import terms as t
from kbqa.logic.traverse import walk
from kbqa.logic.types import Scalar
from kbqa.schema.model import Property, Schema

SOLID = 0.7
NAMED = 0.4  # a word with a link this cheap is a name in the data, such as "Mark" or "Will", and no command


def to_question(lattices: Sequence[Lattice]) -> str | None:
    """Causes, forecasts, edits and advice, and dates that could be either of two days."""
    if date := ambiguous_date(lattices[0].text):
        return f'day and month cannot be told apart in "{date}"; spell out the month'
    named = {at for each in lattices for link in each.links if link.about and link.cost <= NAMED for at in link.span}
    words = ["_" if at in named else token.word for at, token in enumerate(lattices[0].tokens)]
    text = f" {' '.join(words)} "
    opening = text
    for courtesy in listed("courtesies"):
        opening = opening.removeprefix(f" {courtesy}") if opening.startswith(f" {courtesy} ") else opening
    first, second = [token.word for token in lattices[0].tokens[:2]] + [""] * (len(words) < 2)
    imperative = lemmas(first, "v") == (first,) and first not in vocabulary() and second in listed("objects")
    for refusal in listed("refusals"):
        commands = (f" {verb} " for verb in refusal["first"])
        rests = [opening.removeprefix(command).split() for command in commands if opening.startswith(command)]
        ordered = any(not set(rest[:1]) & set(listed("after_nouns")) for rest in rests)
        if (
            ordered
            or (imperative and refusal.get("any_verb"))
            or any(f" {phrase} " in text for phrase in refusal.get("anywhere", ()))
        ):
            return str(refusal["reason"])
    return None


def to_emptiness(lattices: Sequence[Lattice]) -> str | None:
    """ "Of the" is no question, though a follow-up may be as short."""
    said = any(each.content or any(link.about for link in each.links) for each in lattices)
    return None if said else "the question names nothing"


def doubt(lattice: Lattice, schema: Schema, sketch: s.Sketch | None, *, understood: bool) -> str | None:
    """The question needs the dates or numbers of a column that had to stay text. Its texts can still be shown."""
    doubtful = [prop for prop in schema.properties if prop.doubt and prop.range is Scalar.TEXT]
    named = (
        {s.property_of(link.meaning) for link in lattice.links if link.terminal == "FIELD" and link.cost <= SOLID}
        if doubtful
        else set()
    )
    ordered = [measure for measure, _ in sketch.order] if isinstance(sketch, s.Question) else []
    dated = any(prop and prop.range is Scalar.DATE for prop in named)
    for prop in doubtful:
        needed = (
            s.Field(prop) in ordered
            or (prop in named and _is_only_by_year(prop, ordered, lattice))
            or (prop in named and not understood)
        )
        if needed or (_holds_dates(prop, schema) and not dated and _is_about_days(lattice)):
            return f"the answer depends on {prop.phrase}, which cannot be read for certain: {prop.doubt}"
    return None


def _is_only_by_year(prop: Property, ordered: Sequence[s.Measure | None], lattice: Lattice) -> bool:
    """Whether the rows are sorted by the column of its years, though the question does not name that."""
    years = {each for each in map(s.property_of, ordered) if each and each.phrase == f"{prop.phrase} year"}
    return bool(years) and not any(token.word in senses("date_parts")["year"]["nouns"] for token in lattice.tokens)


def _holds_dates(prop: Property, schema: Schema) -> bool:
    """The store gives each column of dates in doubt a column of their years."""
    return names_a("time", prop.phrase) or any(
        each.phrase == f"{prop.phrase} year" for each in schema.properties_of(prop.domain)
    )


def _is_about_days(lattice: Lattice) -> bool:
    """Whether it needs more of a date than its year."""
    parts = [names for part, names in senses("date_parts").items() if part not in ("year", "decade")]
    finer = {word for names in parts for word in (*names["nouns"], *names.get("keys", ()))}
    finer |= {
        adjective
        for group in senses("degrees")
        if group["of"] == ["when"]
        for adjective in (*group["more"], *group["less"])
    }
    periods = (link.meaning for link in lattice.links if link.terminal == "PERIOD")
    meant = {
        at for link in lattice.links if link.terminal in ("FIELD", "VALUE") and len(link.span) > 1 for at in link.span
    }
    words = (form for at, token in enumerate(lattice.tokens) if at not in meant for form in forms(token.word))
    return any(not (isinstance(period, Period) and period.whole_years) for period in periods) or not finer.isdisjoint(
        words
    )


def wrong_kind(lattice: Lattice, sketch: s.Sketch, schema: Schema) -> str | None:
    """A list of people is no answer to "where" or "when"."""
    asked = [link for link in lattice.links if link.terminal == "ASKS" and not link.start]
    if not (asked and all(link.meaning in ("place", "time") for link in asked) and isinstance(sketch, s.Question)):
        return None
    things = not (sketch.measures or isinstance(s.head(sketch.subject), s.Values))
    cls = s.class_of(sketch.subject)
    return (
        f"the data has no {asked[0].meaning} for that {cls.phrase}"
        if things and cls.label and is_of_people(cls, schema)
        else None
    )


def nameless(lattice: Lattice, sketch: s.Sketch) -> str | None:
    """A whole row is no answer to "the name of", if none of its columns is one."""
    ends = {link.end for link in lattice.links if link.terminal == "NAME"}
    asked = any(link.start in ends and (link.terminal, link.meaning) == ("LINK", "of") for link in lattice.links)
    if not (asked and isinstance(sketch, s.Question)) or sketch.measures not in ((), (s.Label(),)):
        return None
    cls, of_values = s.class_of(sketch.subject), isinstance(s.head(sketch.subject), s.Values)
    named = any(link.end in ends and link.about is cls and link.cost <= SOLID for link in lattice.links)
    return None if cls.label or of_values or named else f"the data has no name for a {cls.phrase}"


def pooled_months(sketch: s.Sketch, schema: Schema) -> str | None:
    """With a column of months beside one of years, the mean of each month's total would add up all the Januaries."""
    dated = any(isinstance(node, Period | Number) for node in s.walk(sketch))
    for node in s.walk(sketch):
        if isinstance(node, s.Fold) and isinstance(node.over, s.Values) and node.function != "sum":
            month = s.property_of(node.over.field)
            years = [*filter(is_year, schema.properties_of(month.domain))] if month and is_month(month) else []
            if any(each.distinct > 1 for each in years) and not dated:
                return "the months recur in each year: name a year"
    return None


def absent_period(form: t.Term, times: Callable[[Property], Sequence[str]]) -> str | None:
    """ "None in 2050" would be no answer from data that ends in 2020.

    `times` gives a property's values in order: all, if it marks the few times at which things were measured, or else
    the first and the last.
    """
    for prop, first, last in _periods(form):
        known = times(prop)
        reaches = (
            len(known) == 2 and prop.distinct > 2 and known[0][: len(last)] <= last and first <= known[1][: len(first)]
        )
        if (
            known
            and not reaches
            and not any(first <= each[: len(first)] and each[: len(last)] <= last for each in known)
        ):
            asked = first if first == last else f"{first} to {last}"
            before = [each for each in known if each < first][-1:]
            after = [each for each in known if each > last][:1]
            return f"the data has no {prop.phrase} in {asked}; the nearest is {' or '.join(before + after)}"
    return None


def _periods(form: t.Term) -> Iterator[tuple[Property, str, str]]:
    """The stretches of time with two ends to which the form confines a property."""
    for term in walk(form):
        limits: dict[Property, dict[str, str]] = defaultdict(dict)
        for part in t.conjuncts(term):
            match part:
                case t.Compare(
                    operator, t.Get(Property() as prop) | t.Call("year", (t.Get(Property() as prop),)), t.Const(value)
                ):
                    limits[prop][operator] = str(value).zfill(4)
        for prop, ends in limits.items():
            first, last = ends.get("=", ends.get("≥")), ends.get("=", ends.get("≤"))
            if first and last and is_time(prop):
                yield prop, first, last
