"""What a conversation remembers of a question: the reading that was taken."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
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
        """In the shape that edits expect: without keys that group nothing, and with a category as a condition."""
        a, sketch = self.source.affinity, self.sketch
        if isinstance(sketch, s.Whether):
            return s.Question(sketch.set)
        whole = r.settled(a, sketch)
        question = whole if sketch.keys and not whole.keys else sketch
        if isinstance(head := s.head(question.subject), s.Named) and not a.is_individual(head):
            return replace(question, subject=_headed(question.subject, head))
        return question

    def link(self, text: str, today: date) -> Lattice:
        return self.source.link(text, today, list(dict.fromkeys(map(owner, terms_in(self.sketch)))))


@dataclass(frozen=True)
class Focus:
    asked: str
    whole: str  # with names for its pronouns, if it was answered so
    pronominal: bool  # it has a pronoun in the singular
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


def _headed(of: s.Set, name: s.Named) -> s.Set:
    if isinstance(of, s.Top):
        return replace(of, set=_headed(of.set, name))
    if isinstance(of, s.Where):
        return s.where(_headed(of.set, name), *of.tests)
    return s.Where(s.Things(s.class_of(name), implied=True), (s.Related(name),))
