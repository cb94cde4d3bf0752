"""Link the adjectives of degree that `ontology/<language>_senses.yaml` lists to the properties that they speak of."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from kbqa import sketch as s
from kbqa.language.characters import Characters
from kbqa.language.languages import Language
from kbqa.linking.degrees import RUNNER_UP, Degree
from kbqa.linking.kinds import is_time
from kbqa.linking.lexicon import Term
from kbqa.linking.likeness import LISTED_PART, Likeness
from kbqa.linking.links import Link
from kbqa.logic.types import Scalar
from kbqa.schema.model import Class, Property

_TIME = "when"


def degree_links(question: Characters, terms: Sequence[Term], likeness: Likeness) -> Iterator[Link]:
    for terminal, pattern, group, more in _patterns(question.language):
        for span in question.find([pattern]):
            least: dict[Class, float] = {}
            for prop, (cost, grows) in sorted(_measures(group, terms, likeness).items(), key=lambda each: each[1]):
                cost += RUNNER_UP * (cost > least.setdefault(prop.domain, cost))
                link = Link(span.start, span.stop, terminal, Degree(s.Field(prop), grows == more), cost, prop.domain)
                if terminal == "FIELD" and more and grows and not is_time(prop):
                    yield link._replace(meaning=s.Field(prop), note=prop.phrase)
                elif terminal != "FIELD" and prop.range in (Scalar.NUMBER, Scalar.DATE):
                    yield link


def _measures(group: dict[str, Any], terms: Sequence[Term], likeness: Likeness) -> dict[Property, tuple[float, bool]]:
    nouns = [*((noun, True) for noun in group["of"]), *((noun, False) for noun in group.get("against", ()))]
    best: dict[Property, tuple[float, bool]] = {}
    for term in terms:
        if (prop := s.property_of(term.meaning)) and not prop.identifier:
            for rank, (noun, grows) in enumerate(nouns):
                alike = is_time(prop) if noun == _TIME else likeness.of(noun, term.phrase)
                if alike >= LISTED_PART:
                    cost = 0.05 + 0.04 * rank + 1 - alike
                    best[prop] = min((cost, grows), best.get(prop, (9.0, grows)))
    return best


@cache
def _patterns(language: Language) -> list[tuple[str, re.Pattern[str], dict[str, Any], bool]]:
    senses = language.listed("senses")
    return [
        (terminal, re.compile(pattern.replace("A", f"(?:{'|'.join(group[side])})")), group, side == "more")
        for terminal, pattern in senses["degree_patterns"].items()
        for group in senses["degrees"]
        for side in ("more", "less")
    ]
