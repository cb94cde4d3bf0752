"""Example questions, made from the data. Each is asked, and kept only if its rows are those of what was meant."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from kbqa.answer import Answer
from kbqa.errors import FormError, QueryError, QuestionError
from kbqa.guide.ideas import CHARTED, KINDS, Idea, Kind, size
from kbqa.guide.topics import Topics
from kbqa.language.languages import detect
from kbqa.source import Source
from kbqa.stores.store import Row

MAX_ROWS = 60  # a longer answer is no good example
IDEAS_OF_A_CLASS, IDEAS_OF_A_TURN = 2, 4  # tried, before the next class or the next kind of question has a go

_STUTTER = re.compile(r"\b(\w+) \1\b", re.IGNORECASE)  # the total of a column that is called "total sales"


def examples(sources: Sequence[Source], ask: Callable[[str], Answer], count: int) -> list[str]:
    found: list[str] = []
    with suppress(QueryError):  # a store that is so slow, or out of reach, is not asked again
        for question in islice(_Writer(sources, ask).questions(), count):
            found.append(question)
    return found


class _Writer:
    def __init__(self, sources: Sequence[Source], ask: Callable[[str], Answer]) -> None:
        self._topics, self._ask = [Topics(source) for source in sources], ask
        self._tried: set[str] = set()

    def questions(self) -> Iterator[str]:
        """One with a chart, and then the kinds in turn, for as long as any has more."""
        kinds = list(KINDS)
        for kind in CHARTED:
            if question := self._question(kind, charted=True):
                yield question
                kinds.sort(key=lambda each: each is kind)
                break
        while kinds:
            kind = kinds.pop(0)
            if question := self._question(kind, charted=kind in CHARTED):
                yield question
                kinds.append(kind)
        yield from iter(lambda: self._question(size, charted=False), None)

    def _question(self, kind: Kind, *, charted: bool) -> str | None:
        for topics, idea in islice(self._ideas(kind), IDEAS_OF_A_TURN):
            for question in _wordings(idea):
                self._tried.add(question)
                if self._is_answered(question, idea, topics.source, charted=charted):
                    topics.used.update(idea.about)
                    self._topics.sort(key=lambda each: each is topics)
                    return question
        return None

    def _ideas(self, kind: Kind) -> Iterator[tuple[Topics, Idea]]:
        for topics, cls in [(each, cls) for each in self._topics for cls in each.classes()]:
            new = (idea for idea in kind(topics, cls) if self._tried.isdisjoint(_wordings(idea)))
            with suppress(FormError):
                for idea in islice(new, IDEAS_OF_A_CLASS):
                    yield topics, replace(idea, about=(cls, *idea.about))

    def _is_answered(self, question: str, idea: Idea, source: Source, *, charted: bool) -> bool:
        try:
            answer = self._ask(question)
        except QuestionError:
            return False
        if not 0 < len(answer.rows) <= MAX_ROWS or answer.rows in ([(None,)], [(0,)]):
            return False
        if charted and not (answer.chart and answer.chart.kind != "number"):
            return False
        return _agree(answer.rows, source.rows(idea.meant, MAX_ROWS + 1))


def _wordings(idea: Idea) -> list[str]:
    templates = detect(" ".join(text for slot, text in idea.words.items() if slot != "name")).listed("examples")
    filled = (template.format_map(idea.words) for template in templates["templates"][idea.template])
    return [_STUTTER.sub(r"\1", each) for each in filled]


def _agree(given: Sequence[Row], meant: Sequence[Row]) -> bool:
    """An answer may show more columns than were asked for, such as the amount by which it is ranked."""

    def cells(row: Row) -> Counter[object]:
        return Counter(f"{cell:.9g}" if isinstance(cell, int | float) else cell for cell in row)

    shown = [cells(row) for row in given]
    return len(given) == len(meant) and all(any(wanted <= each for each in shown) for wanted in map(cells, meant))
