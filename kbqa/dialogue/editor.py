"""What every edit of the last question knows. An edit gives the sketches that may result, each with a cost."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from kbqa import sketch as s
from kbqa.dialogue import referents as r
from kbqa.dialogue.cues import Cue, Mode
from kbqa.dialogue.wording import listed
from kbqa.linking.kinds import is_of_people
from kbqa.parsing.affinity import Affinity

STEP = 0.12  # for each edit, so that one is preferred to two
OTHERWISE = 0.45  # for the less usual of two ways to take a follow-up
AMISS = 0.9  # for one that its words speak against

Edited = Iterator[tuple[s.Question, float]]


@dataclass(frozen=True)
class Editor:
    a: Affinity
    cue: Cue
    last: s.Question
    single: bool  # whether its answer was one row
    pronominal: bool  # whether it was asked with a pronoun in the singular

    @property
    def mode(self) -> Mode:
        return self.cue.mode

    @property
    def selects(self) -> bool:
        """Whether the follow-up picks among the very rows that were given: "which of them", but not "what about"."""
        return self.cue.refers and self.mode is not Mode.INSTEAD

    def has_new_total(self, question: s.Question) -> bool:
        """Whether this follow-up has asked for one already, which a second edit would undo."""
        kinds = [
            [(type(each), getattr(each, "function", None)) for each in own.measures] for own in (question, self.last)
        ]
        return kinds[0] != kinds[1] and r.is_total(self.a, question)

    def owners(self, question: s.Question, *, aggregated: bool) -> Edited:
        """What the pronoun may stand for. "She" is one thing, and a person. A second "its" is the first one again."""
        cue = self.cue
        personal = cue.anaphor is not None and cue.wording[cue.anaphor.start] in listed("personal")
        for things, cost in r.owners(self.a, question, aggregated=aggregated):
            of = things.subject
            if self.pronominal and cue.singular and question.measures and not r.is_total(self.a, question):
                cost = 0.0 if of == question.subject else max(cost, r.LESS_LIKELY)
            impersonal = personal and not is_of_people(s.class_of(of), self.a.schema)
            yield things, cost + AMISS * impersonal + OTHERWISE * (cue.singular and not self.may_be_one(of))

    def may_be_one(self, of: s.Set) -> bool:
        """Of what was only mentioned, it is not known how many there are."""
        if isinstance(of, s.Top | s.Named):
            return (of.k if isinstance(of, s.Top) else len(of.values)) == 1
        answered = any(of == each.subject for each, _ in r.referents(self.a, self.last))
        alone = self.single and not r.is_total(self.a, self.last)
        return self.a.is_individual(of) or (alone if answered else isinstance(of, s.Where))


def dearer(edited: Iterable[tuple[s.Question, float]], extra: float) -> Edited:
    return ((question, cost + extra) for question, cost in edited)
