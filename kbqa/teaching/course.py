"""Learn from lessons on one source: find a form for each, and then the words, shapes and weights that they teach."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from copy import deepcopy
from dataclasses import replace

from kbqa.data import Verdict
from kbqa.linking.links import Lattice
from kbqa.logic import terms as t
from kbqa.teaching import meanings, review
from kbqa.teaching.bench import Bench, is_answer, is_telling
from kbqa.teaching.chains.forms import form_of
from kbqa.teaching.chains.model import Model
from kbqa.teaching.chains.search import ROUNDS, Search
from kbqa.teaching.judge import Judge
from kbqa.teaching.knowledge import FEWEST, Knowledge
from kbqa.teaching.lexicon import Entry, Evidence, Lexicon, stems_of
from kbqa.teaching.study import Study
from kbqa.teaching.templates import Template, matches
from kbqa.teaching.words import parts_of, stem, strange

REHEARSED, MAX_EXAMINED = 0.6, 200  # so much is learnt first, and then so many of the rest are asked as a test
LIKELY, UNLIKELY = 0.5, 0.1  # a chain that gives the answer needs no second opinion, or needs a telling answer
TRIES = 5
MAX_GUESSED = 25  # lessons for whose unknown word every meaning is tried
ATTEMPTS = 3  # lessons in which a meaning is sought for one word
BY_CHANCE = "a reading gives the answer, but perhaps by chance: add its query, or teach an example with another answer"

Ask = Callable[[Lattice], Verdict]  # the shipped parsers


class Course:
    def __init__(self, bench: Bench, ask: Ask) -> None:
        self._bench, self._schema, self._ask = bench, bench.source.schema, ask
        self._guesses, self._failures = 0, Counter[tuple[str, ...]]()

    def learn(self, known: Knowledge, new: Sequence[Study]) -> Knowledge:
        """The ranking weights need questions that are new to all else. So many lessons are first rehearsed in part."""
        rehearsed = round(REHEARSED * (len(known.studies) + len(new))) - len(known.studies)
        order = random.Random(len(new)).sample(new, len(new))
        copies = [replace(study) for study in order[:rehearsed]] if rehearsed >= FEWEST else []
        partly = self._learn(known, copies, known.lexicon) if copies else known
        for study, copy in zip(order, copies, strict=False):
            study.chains = copy.chains
        for study in order[len(copies) :][:MAX_EXAMINED] if partly.maturity else ():
            self._examine(study, partly)
        return self._learn(replace(known, model=partly.model, bounds=partly.bounds), new, partly.lexicon)

    def without(self, known: Knowledge, gone: Collection[Study], *, retrain: bool) -> Knowledge:
        kept = [study for study in known.studies if study not in gone]
        if retrain:
            (search := Search(self._bench, Model(), known.bounds, self._summed_up(known, kept).lexicon)).train(
                kept, sum(passes for _, passes in ROUNDS)
            )
            known = replace(known, model=search.model)
        return self._summed_up(known, kept)

    def _learn(self, known: Knowledge, new: Sequence[Study], cues: Lexicon) -> Knowledge:
        self._failures.clear()
        search = Search(self._bench, deepcopy(known.model), known.bounds, cues)
        search.run(new, known.studies)
        studies, lexicon = [*known.studies, *new], known.lexicon
        templates, shapes = [*known.templates], defaultdict[tuple[str, ...], list[Study]](list)
        for study in known.studies:
            shapes[study.template.wording if study.template else ()].append(study)
        for study in sorted(new, key=lambda each: (not each.form, not is_telling(each.wanted), not each.chains)):
            lattice = self._bench.lattice(study.lesson)
            if not self._adopts(study, templates):
                self._explain(study, lexicon(lattice), search, studies)
                if study.form and not study.doubt:
                    study.template = Template.of(study.form, lattice, self._schema)
                    templates.append(study.template)
                    for other in shapes[study.template.wording]:
                        self._adopts(other, [study.template])
                    self._learn_words(study, lexicon(lattice))
                    lexicon = Lexicon([*lexicon.entries, *study.entries]) if study.entries else lexicon
            if study.template:
                shapes[study.template.wording].append(study)
                self._note_words(study, lattice, search)
        return self._summed_up(replace(known, model=search.model, bounds=search.bounds), studies)

    def _examine(self, study: Study, known: Knowledge) -> None:
        verdict = self._ask(known.lexicon(self._bench.lattice(study.lesson)))
        entrants = review.entrants(verdict, {self._bench.source: known}, study.lesson.day or self._bench.today)
        study.contest = [(each.features, is_answer(each.candidate.rows, study.wanted)) for each in entrants]

    def _adopts(self, study: Study, templates: Iterable[Template]) -> bool:
        """Take a template of the same wording that gives the lesson's own form or, if it has none, its answer."""
        for match in matches(templates, self._bench.lattice(study.lesson), self._schema):
            if match.verbatim and (
                match.form == study.form if study.given else self._bench.gives(match.form, study.wanted)
            ):
                study.form, study.template = match.form, match.template
                return True
        return False

    def _explain(self, study: Study, lattice: Lattice, search: Search, studies: Sequence[Study]) -> None:
        """Look for a form where one is least likely to give the answer by chance, and then further afield."""
        chance = search.explain(study, TRIES)
        if study.form:
            return
        chained = [form_of(chain, self._schema) for chain in study.chains[:1]]
        trained = len(studies) >= FEWEST
        if chance >= LIKELY and trained:
            study.form = chained[0]
        elif read := self._parsed(study, lattice):
            study.form = read
        elif not (chained and trained) and (found := self._guessed(study, lattice)):
            earlier = {
                entry for each in studies if each.doubt and each.wanted != study.wanted for entry in each.entries
            }
            entry, study.form = max(found.items(), key=lambda item: item[0] in earlier)
            study.doubt = None if entry in earlier or is_telling(study.wanted) else BY_CHANCE
            study.entries = tuple(found) if study.doubt else (entry,)
        elif chained:
            study.form = chained[0]
        if study.form and study.form in chained and not is_telling(study.wanted):
            others = {word for each in studies if each is not study for word in each.lesson.key}
            words = {lattice.tokens[at].word for at in strange(lattice, parts_of(study.form))}
            study.doubt = BY_CHANCE if chance < UNLIKELY or not words <= others else None

    def _parsed(self, study: Study, lattice: Lattice) -> t.Term | None:
        trials = self._bench.trials(lattice, network=True)
        return next((each.reading.form for each in trials if is_answer(each.result.rows, study.wanted)), None)

    def _guessed(self, study: Study, lattice: Lattice) -> dict[Entry, t.Term]:
        self._guesses += 1
        return meanings.guessed(study.wanted, lattice, self._bench) if self._guesses <= MAX_GUESSED else {}

    def _learn_words(self, study: Study, lattice: Lattice) -> None:
        assert study.form
        phrase = tuple(stem(lattice.tokens[at].word) for at in strange(lattice, parts_of(study.form)))
        if not study.entries and self._failures[phrase] < (ATTEMPTS if phrase else MAX_GUESSED):
            found = meanings.entries_for(study.form, study.wanted, lattice, self._bench)
            self._failures[phrase] += found is None
            study.entries = found or ()

    def _note_words(self, study: Study, lattice: Lattice, search: Search) -> None:
        assert study.form
        stems, parts = stems_of(lattice), parts_of(study.form)
        study.evidence = Evidence(stems, frozenset(stems[at] for at in strange(lattice, parts)), parts)
        if study.chains and (scene := search.scene(study)) and scene.path(study.chains[0]):
            words, traits = scene.unsaid(study.chains[0])
            study.unsaid = {scene.spoken[at]: traits for at in words}

    def _summed_up(self, known: Knowledge, studies: Sequence[Study]) -> Knowledge:
        taught = [study for study in studies if study.template]
        counts = Counter(study.template for study in taught if study.template)
        shapes = Counter((each.wording, each.kinds) for each in counts.elements())
        proposed = [entry for study in taught for entry in study.entries]
        evidence = [study.evidence for study in taught if study.evidence]
        return replace(
            known,
            studies=tuple(studies),
            lexicon=Lexicon.agreed(proposed, evidence),
            templates={each: (count, shapes[each.wording, each.kinds] - count) for each, count in counts.items()},
            judge=Judge.fitted([study.contest for study in studies if study.contest]),
        )
