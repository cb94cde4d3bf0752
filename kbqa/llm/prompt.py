"""All that a model is sent. `docs/llm.md` lists the same, and must change with this."""

import json
from collections.abc import Iterable, Iterator
from itertools import accumulate, islice

from rapidfuzz import fuzz

from kbqa import sketch as s
from kbqa.language.literals import Period
from kbqa.language.tokens import words
from kbqa.linking.links import Lattice, Link
from kbqa.llm.endpoint import Messages
from kbqa.llm.outline import definitions_in, members_in
from kbqa.llm.replies import NOTHING
from kbqa.llm.view import MAX_TEXT, View, rests_on_hidden
from kbqa.logic.show import show
from kbqa.parsing.accounts import SURE
from kbqa.source import Source

MAX_SCHEMA, MAX_HINTS = 16_000, 4_000  # in characters
MAX_VALUES = 5  # for one stretch of the question and one column
STRETCH = 1.0  # up to this cost a link may point to a column; only a sure one gives a value away
ALIKE = 75  # out of 100: a word that is this like another is a misspelling of it

_RULES = (
    "Reply with the query alone. Select only what is asked for, and keep every condition of the question. "
    "Use LIMIT only after ORDER BY, and only if the question asks for the top or the bottom. "
    f"If the schema has nothing for a part of the question, or you would have to guess what it means, reply {NOTHING}."
)
_SQL = (
    "Translate the question into one SELECT statement in {dialect} SQL, over the tables given. "
    "You may use inner joins, subqueries, GROUP BY, HAVING, COUNT, SUM, AVG, MIN, MAX, arithmetic, LIKE, and the year, "
    "month or day of a date. Use no other function, no CASE and no window. Write dates as '2024-05-31'. "
)
_SPARQL = (
    "Translate the question into one SPARQL SELECT or ASK query, over the classes and predicates given. "
    "Write IRIs in full. Find a named thing by its label, and never guess its IRI. Select things, not their labels. "
    "Use no SERVICE, FROM or GRAPH, no variable for a predicate, and no path with * or +. "
)


def messages(source: Source, lattice: Lattice, *, categories: bool) -> Messages:
    view, dialect = View.of(source, lattice), source.store.dialect
    schema = _within(view.lines(categories=categories), MAX_SCHEMA)
    hints = _within(dict.fromkeys(_hints(view, lattice)), MAX_HINTS)
    task = _SPARQL if dialect == "sparql" else _SQL.format(dialect=dialect)
    parts = (schema, hints, f"Question: {lattice.text}")
    return [{"role": "system", "content": task + _RULES}, {"role": "user", "content": "\n\n".join(filter(None, parts))}]


def _within(lines: Iterable[str], room: int) -> str:
    listed = list(lines)
    ends = accumulate(len(line) + 1 for line in listed)
    return "\n".join(line for line, end in zip(listed, ends, strict=True) if end <= room)


def _hints(view: View, lattice: Lattice) -> Iterator[str]:
    for link in (link for link in lattice.links if link.cost <= STRETCH and not link.guessed):
        typed = _quoted(lattice.quote(link.start, link.end))
        match link.meaning:
            case s.Named(prop, values, partly) if link.terminal == "VALUE":
                for value in islice((each for each in values if len(str(each)) <= MAX_TEXT), MAX_VALUES):
                    if partly or _is_part(link, lattice, str(value)):
                        yield f"{typed} may be a part of a value of {view.spell(prop)}"
                    elif link.cost <= SURE:
                        yield f"{typed} may be {_quoted(value)} in {view.spell(prop)}"
            case Period(first, last) if link.cost <= SURE:
                yield f"{typed} may be the days from {first} to {last}"
        for each in definitions_in(link) if link.cost <= SURE else ():
            if not any(rests_on_hidden(member, view.source.schema) for member in members_in(each.function)):
                yield f"{typed} is defined for a {each.cls.phrase} as {show(each.function)}"


def _is_part(link: Link, lattice: Lattice, value: str) -> bool:
    """Whether the value says more than the question does, as a full name says more than a surname."""
    typed, stored = words(lattice.quote(link.start, link.end)), words(value)
    if lattice.language.segmenter:
        return "".join(typed) in "".join(stored) and "".join(typed) != "".join(stored)
    return len(stored) > len(typed) and any(fuzz.ratio(word, other) >= ALIKE for word in typed for other in stored)


def _quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
