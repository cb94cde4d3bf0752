"""Link the function words of a question by the patterns of `ontology/<language>_words.yaml`."""

import re
from collections.abc import Iterator
from functools import cache

from kbqa.language.characters import Characters, within
from kbqa.language.languages import Language
from kbqa.linking.links import UNEXPLAINED, Link

STRANDED, OPTIONAL = 0.04, 0.25  # the cost of passing over a connector, and over an optional word

_Patterns = list[re.Pattern[str]]


class ListedWords:
    """Those of one question, with what it costs to pass over each of its tokens."""

    def __init__(self, question: Characters) -> None:
        language = question.language
        idle = {at for span in question.find(patterns(language, "idle")) for at in span}
        fillers = list(question.find(patterns(language, "fillers")))
        found = [
            Link(span.start, span.stop, terminal, meaning)
            for terminal, meaning, each in _terminals(language)
            for span in question.find(each)
        ]
        spans = [*fillers, *(link.span for link in found)]

        def stands(span: range) -> bool:
            return not idle.issuperset(span) and not any(within(span, other) for other in spans)

        self.links = [link for link in found if stands(link.span)]
        self.skips = [UNEXPLAINED] * len(question.tokens)
        optional = set(question.find(patterns(language, "optional")))
        for span, cost in (
            *((span, 0.0) for span in filter(stands, fillers)),
            *((link.span, STRANDED) for link in self.links if link.terminal == "LINK"),
            *((link.span, UNEXPLAINED) for link in self.links if link.terminal == "REFUSED"),
            *((span, OPTIONAL) for span in optional if stands(span)),
            *((range(at, at + 1), 0.0) for at in idle),
        ):
            self.skips[span.start : span.stop] = [cost if cost == UNEXPLAINED else cost / len(span)] * len(span)


@cache
def patterns(language: Language, name: str) -> _Patterns:
    return [*map(re.compile, language.listed("words")[name])]


@cache
def _terminals(language: Language) -> list[tuple[str, str | None, _Patterns]]:
    def entries() -> Iterator[tuple[str, str | None, _Patterns]]:
        listed = language.listed("words")
        for terminal, groups in {**listed["terminals"], "LINK": listed["connectors"]}.items():
            for meaning, sources in groups.items() if isinstance(groups, dict) else [(None, groups)]:
                yield terminal, meaning, [*map(re.compile, sources)]

    return list(entries())
