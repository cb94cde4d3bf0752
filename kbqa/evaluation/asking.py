"""The sources of some cases, open for their questions."""

from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kbqa import knowledge_base
from kbqa.answer import Answer
from kbqa.errors import ProjectError, SourceError
from kbqa.evaluation.cases import Case, locate
from kbqa.project.nodes import Text
from kbqa.source import Source

if TYPE_CHECKING:
    from kbqa.dialogue import Conversation
    from kbqa.documents import Index


class Asker:
    def __init__(self, sources: Sequence[Text], options: Mapping[str, Any]) -> None:
        for each in sources:
            if isinstance(found := locate(each), Path) and not (each.text and found.exists()):
                raise each.error(f"the source {each.text!r} does not exist; paths start from this file's folder")
        try:
            self.kb = knowledge_base.open(*map(locate, sources), **options)
        except SourceError as error:
            if isinstance(error, ProjectError) or not sources:
                raise
            named = (each for each in sources if str(locate(each)) in str(error))
            raise next(named, sources[0]).error(str(error)) from error
        self._conversation: Conversation | None = None
        self._turns: tuple[str, ...] = ()  # what it has been asked

    @property
    def sources(self) -> Sequence[Source]:
        return self.kb._data.sources

    @property
    def index(self) -> "Index | None":
        return self.kb._index

    @property
    def embeddings(self) -> bool:
        return "embeddings" not in self.kb._data.disabled

    @property
    def today(self) -> date:
        return self.kb._day()

    def lead_up_to(self, case: Case) -> None:
        """Ask the earlier turns of its dialogue, unless they have just been asked."""
        if not case.history:
            return
        conversation, turns, self._conversation = self._conversation, self._turns, None  # none, if a turn raises
        if conversation is None or case.history[: len(turns)] != turns:
            conversation, turns = self.kb.conversation(), ()
        for turn in case.history[len(turns) :]:
            conversation.ask(turn)
        self._conversation, self._turns = conversation, case.history

    def ask(self, case: Case) -> Answer:
        if case.options:
            return self.kb.choose(case.question, case.options)
        if not case.history:
            return self.kb.ask(case.question)
        self.lead_up_to(case)
        assert self._conversation is not None
        self._turns += (case.question,)
        return self._conversation.ask(case.question)
