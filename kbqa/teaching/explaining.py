"""Find a form for a lesson that has only an answer, and tell whether it may give that answer by chance."""

from collections.abc import Sequence

from kbqa.linking.links import Lattice
from kbqa.logic import terms as t
from kbqa.teaching import meanings
from kbqa.teaching.bench import Bench, is_answer, is_telling
from kbqa.teaching.chains.forms import form_of
from kbqa.teaching.knowledge import FEWEST
from kbqa.teaching.study import Study
from kbqa.teaching.words import parts_of, strange

LIKELY, UNLIKELY = 0.5, 0.1  # a chain that gives the answer needs no second opinion, or needs a telling answer
MAX_GUESSED = 25  # lessons for whose unknown word every meaning is tried
BY_CHANCE = "a reading gives the answer, but perhaps by chance: add its query, or teach an example with another answer"


class Explainer:
    def __init__(self, bench: Bench, studies: Sequence[Study]) -> None:
        self._bench, self._studies, self._guessed = bench, studies, 0

    def explain(self, study: Study, lattice: Lattice, chance: float) -> None:
        """Look first where chance is least likely. `chance` is the probability of the chains that give the answer."""
        chained = form_of(study.chains[0], self._bench.source.schema) if study.chains else None
        trusted = bool(chained) and len(self._studies) >= FEWEST
        if trusted and chance >= LIKELY:
            study.form = chained
        elif parsed := self._parsed(study, lattice):
            rivals = [*parsed, *([chained] if chained and not strange(lattice, parts_of(chained)) else [])]
            study.form = min(rivals, key=lambda form: len(parts_of(form)))
        elif not trusted:
            self._guess(study, lattice)
        study.form = study.form or chained
        if study.form and not study.entries and not is_telling(study.wanted):
            others = {word for each in self._studies if each is not study for word in each.lesson.key}
            words = {lattice.tokens[at].word for at in strange(lattice, parts_of(study.form))}
            far_fetched = trusted and study.form == chained and chance < UNLIKELY
            study.doubt = BY_CHANCE if far_fetched or not words <= others else None

    def _parsed(self, study: Study, lattice: Lattice) -> list[t.Term]:
        trials = self._bench.trials(lattice, network=True)
        return [each.reading.form for each in trials if is_answer(each.result.rows, study.wanted)]

    def _guess(self, study: Study, lattice: Lattice) -> None:
        """A meaning that also gave the answer of an earlier, doubtful lesson is no longer doubtful."""
        self._guessed += 1
        if self._guessed <= MAX_GUESSED and (found := meanings.guessed(study.wanted, lattice, self._bench)):
            doubted = (each for each in self._studies if each.doubt and each.wanted != study.wanted)
            earlier = {entry for each in doubted for entry in each.entries}
            entry, study.form = max(found.items(), key=lambda item: item[0] in earlier)
            study.doubt = None if entry in earlier or is_telling(study.wanted) else BY_CHANCE
            study.entries = tuple(found) if study.doubt else (entry,)
