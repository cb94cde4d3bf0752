"""What a conversation remembers of a question: the reading that was taken."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from kbqa import sketch as s
from kbqa.answer import Candidate
from kbqa.dialogue import referents as r
from kbqa.errors import FormError
from kbqa.inquiry import Trial
from kbqa.lifting import sketch_of_form
from kbqa.linking.links import Lattice
from kbqa.logic import terms as t
from kbqa.logic.parse import parse
from kbqa.parsing.learned.items import owner, terms_in
from kbqa.source import Source


@dataclass(frozen=True)
class Basis:
    """A reading of the data, for follow-ups to edit."""

    source: Source
    sketch: s.Sketch
    form: t.Term

    @cached_property
    def question(self) -> s.Question:
        """Without keys that group nothing, as in "the age of each student"."""
        if isinstance(self.sketch, s.Whether):
            return s.Question(self.sketch.set)
        whole = r.settled(self.source.affinity, self.sketch)
        return whole if self.sketch.keys and not whole.keys else self.sketch

    def link(self, text: str, today: date) -> Lattice:
        return self.source.link(text, today, list(dict.fromkeys(map(owner, terms_in(self.sketch)))))


@dataclass(frozen=True)
class Focus:
    asked: str
    whole: str  # with names for its pronouns, if it was answered so
    candidate: Candidate
    trial: Trial | None
    sources: Sequence[Source]
    certainty: float  # 1, unless it was declined: no follow-up is surer than what it builds on

    @cached_property
    def basis(self) -> Basis | None:
        """None for an answer from documents."""
        if self.trial:
            return Basis(self.trial.reading.source, self.trial.reading.parse.sketch, self.trial.reading.form)
        for source in self.sources if (written := self.candidate.logical_form) else ():
            with suppress(FormError):
                form = source.resolve(parse(written or ""))
                if sketch := sketch_of_form(form, source):
                    return Basis(source, sketch, form)
        return None
