"""Link the short phrases that mean something only because of what their neighbours were linked to."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from kbqa import sketch as s
from kbqa.language.tokens import Token, words
from kbqa.language.wordnet import is_plural
from kbqa.linking.function_words import FunctionWords, Role, listed, vocabulary
from kbqa.linking.kinds import is_category, is_flag
from kbqa.linking.links import Link
from kbqa.linking.senses import senses
from kbqa.schema.model import Property, Schema
from kbqa.schema.paths import Paths
from kbqa.schema.storage import Joined

MAX_FULL_NAMES = 50_000  # the rows of a table whose given and family names are indexed in pairs


def phrase_links(text: str, tokens: Sequence[Token], function: FunctionWords, links: Sequence[Link]) -> Iterator[Link]:
    yield from _patterns(text, tokens, links)
    yield from _grades(links)
    yield from _typed_values(function, links)
    yield from _kinds_of(tokens, links)
    yield from _directions(tokens, links)
    yield from _open_ends(links)
    yield from _unset_flags(tokens, links)


def member_links(tokens: Sequence[Token], links: Sequence[Link], paths: Paths) -> Iterator[Link]:
    """The name of a kind, in the plural, means the things of that kind: "comedies", given a table of genres."""
    for link in (link for link in links if link.terminal == "VALUE" and link.about and link.cost <= 0.6):
        last, named = tokens[link.end - 1].word, link.meaning
        plural = is_plural(last) or last.endswith("s")
        if (
            link.about
            and plural
            and named.property.name == link.about.label
            and last not in words(str(named.values[0]))
        ):
            for step in (step for shift, step in paths.steps_from(link.about) if not shift and step.reverse.to_one):
                members = s.Where(s.Things(step.target), (s.Related(named),))
                yield link._replace(terminal="FILTER", meaning=members, cost=link.cost + 0.2, about=step.target)


def full_name_links(links: Sequence[Link], schema: Schema) -> Iterator[Link]:
    """Where there are too many people to list their full names, a given name before a family name is taken for one."""
    parts = [link for link in links if link.terminal == "VALUE" and link.cost <= 0.6 and not link.meaning.partly]
    for given in parts:
        label = schema.label(given.meaning.property.domain)
        if label and isinstance(label.storage, Joined) and label.domain.size > MAX_FULL_NAMES:
            for family in (link for link in parts if link.start == given.end and link.about is given.about):
                if (given.meaning.property.storage, family.meaning.property.storage) == label.storage.columns:
                    names = tuple(map(" ".join, product(given.meaning.values, family.meaning.values)))
                    cost = min(given.cost, family.cost) / 2
                    yield Link(given.start, family.end, "VALUE", s.Named(label, names), cost, label.domain)


def _patterns(text: str, tokens: Sequence[Token], links: Sequence[Link]) -> Iterator[Link]:
    """After "starting with", or before "in the name", any word or two may be the text to look for."""
    starts = {link.end + skip for link in links if link.terminal == "MATCH" for skip in (0, 1, 2)}
    starts |= {link.start for link in links if link.terminal == "VALUE" and link.cost <= 1.2}
    fields = {link.start for link in links if link.terminal in ("FIELD", "NAME")}
    starts |= {at - 1 for at, token in enumerate(tokens) if at and token.word == listed("within") and at + 2 in fields}
    for start in sorted(starts):
        for end in range(start + 1, min(start + 2, len(tokens)) + 1):
            possessor = any(token.word == "s" for token in tokens[start : end + 1])
            if tokens[end - 1].text not in vocabulary() and not possessor:
                yield Link(start, end, "TEXT", text[tokens[start].start : tokens[end - 1].end], 0.5)


def _grades(links: Sequence[Link]) -> Iterator[Link]:
    """A number before a field of few values names a kind of thing: "first class", "8 cylinder"."""
    numbers = {
        link.end: link for link in links if link.terminal == "NUMBER" and not (link.meaning.money or link.meaning.unit)
    }
    for link in links if numbers else ():
        prop, number = s.property_of(link.meaning) if link.terminal == "FIELD" else None, numbers.get(link.start)
        if (
            prop
            and number
            and prop.whole
            and is_category(prop)
            and prop.bounds
            and prop.bounds[0] <= number.meaning.value <= prop.bounds[1]
        ):
            cost = link.cost + (0.1 if number.meaning.ordinal else 0.3)
            yield Link(number.start, link.end, "VALUE", s.Named(prop, (number.meaning.value,)), cost, prop.domain)


def numbered_values(links: Sequence[Link], samples: Mapping[Property, Sequence[str]]) -> Iterator[Link]:
    """A number after a field of coded texts picks one out: "phase 2" is "P02"."""
    numbers = {link.start: link for link in links if link.terminal == "NUMBER"}
    for link in (link for link in links if link.terminal == "FIELD" and link.end in numbers):
        prop, number = s.property_of(link.meaning), numbers[link.end]
        code = re.compile(rf"[^\W\d]{{1,2}}\W?0*{re.escape(str(number.meaning.value))}")
        if prop and (values := tuple(filter(code.fullmatch, samples.get(prop, ())))):
            yield Link(link.start, number.end, "VALUE", s.Named(prop, values), link.cost + 0.1, prop.domain)


def denials(
    function: FunctionWords, links: Sequence[Link], samples: Mapping[Property, Sequence[str]]
) -> Iterator[Link]:
    """To have no `heating` is to have the value "None", where that is one of several and no cell is empty."""
    negations = [link for link in links if link.terminal == "NOT"]
    for field in (link for link in links if link.terminal == "FIELD") if negations else ():
        prop = s.property_of(field.meaning)
        texts = samples.get(prop, ()) if prop and prop.present == prop.domain.size and prop.distinct > 2 else ()
        if prop and (noes := tuple(text for text in texts if text.lower() in senses("denials"))):
            for link in (link for link in negations if link.end <= field.start):
                if Role.CONTENT not in (gap := function.roles[link.end : field.start]) and Role.OPERATOR not in gap:
                    yield Link(link.start, field.end, "VALUE", s.Named(prop, noes), field.cost / 2, prop.domain)


def _typed_values(function: FunctionWords, links: Sequence[Link]) -> Iterator[Link]:
    """A value and the field beside it vouch for each other: "born in Peru" is a `birth_country`, "left hand" is "L"."""
    values = [link for link in links if link.terminal == "VALUE"]
    for field in (link for link in links if link.terminal == "FIELD") if values else ():
        for value in (value for value in values if s.Field(value.meaning.property) == field.meaning):
            first, second = sorted((field, value), key=lambda link: link.start)
            gap = function.roles[first.end : second.start]
            adjacent = not gap or (
                first is field
                and len(gap) <= 2
                and all(role in (Role.CONNECTOR, Role.FILLER) for role in gap)
                and function.connectors.get(first.end) != "is"
            )
            if first.end <= second.start and adjacent and field.cost + value.cost > 0.6:
                yield value._replace(start=first.start, end=second.end, cost=0.45 * (field.cost + value.cost) + 0.1)


def _kinds_of(tokens: Sequence[Token], links: Sequence[Link]) -> Iterator[Link]:
    """ "The type of roof" is the `roof`, if that is a category, and not some other column's `type`."""
    for link in (link for link in links if link.terminal == "FIELD" and link.start > 1 and link.cost <= 0.7):
        prop, (noun, joiner) = s.property_of(link.meaning), tokens[link.start - 2 : link.start]
        if prop and is_category(prop) and f"{noun.word} {joiner.word}" in listed("kinds_of"):
            yield link._replace(start=link.start - 2, cost=link.cost + 0.1)


def _directions(tokens: Sequence[Token], links: Sequence[Link]) -> Iterator[Link]:
    """Any superlative gives an order in "heaviest first" and in "lightest to heaviest"."""
    ends = [link for link in links if link.terminal in ("EXTREME", "UTMOST", "SUPERLATIVE")]
    for link in ends:
        following = tokens[link.end].word if link.end < len(tokens) else None
        stops = [link.end + 1] if following in listed("leads") else []
        if following in listed("terminals")["THROUGH"]:
            article = [token.word for token in tokens[link.end + 1 : link.end + 2]] == listed("definite_articles")
            stops += [other.end for other in ends if other.start == link.end + 1 + article]
        for stop in stops[:1]:
            if link.terminal != "SUPERLATIVE":
                yield Link(
                    link.start,
                    stop,
                    "DIRECTION",
                    "descending" if link.meaning == "most" else "ascending",
                    link.cost / 2,
                )
            else:
                yield link._replace(end=stop, terminal="GRADIENT")


def _open_ends(links: Sequence[Link]) -> Iterator[Link]:
    """Any comparative leaves a bound open: "6 feet or taller"."""
    ors = {link.end: link for link in links if link.terminal == "OR"}
    for link in (link for link in links if link.terminal == "MORE" and link.start in ors):
        yield Link(ors[link.start].start, link.end, "OR_MORE", "≥" if link.meaning == ">" else "≤", 0.1)


def _unset_flags(tokens: Sequence[Token], links: Sequence[Link]) -> Iterator[Link]:
    """ "Non smokers" are one side of a contrast, so they must be one link."""
    for link in (link for link in links if link.terminal == "VALUE" and link.start and is_flag(link.meaning.property)):
        if tokens[link.start - 1].word in senses("negative_prefixes"):
            yield link._replace(start=link.start - 1, meaning=s.flipped(link.meaning))
