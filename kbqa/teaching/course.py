"""Learn from lessons on one source: find a form for each, and then the words, shapes and weights that they teach."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from copy import deepcopy
from dataclasses import replace

from kbqa.data import Verdict
from kbqa.linking.links import Lattice
from kbqa.teaching import meanings, review
from kbqa.teaching.bench import Bench, is_answer, is_telling
from kbqa.teaching.chains.search import Search
from kbqa.teaching.explaining import Explainer
from kbqa.teaching.judge import Judge
from kbqa.teaching.knowledge import FEWEST, Knowledge
from kbqa.teaching.lexicon import Evidence, Lexicon, stems_of
from kbqa.teaching.study import Study
from kbqa.teaching.templates import Template, matches
from kbqa.teaching.words import parts_of, stem, strange

REHEARSED, MAX_EXAMINED = 0.6, 200  # so much is learnt first, and then so many of the rest are asked as a test
TRIES = 5  # chains, once the model is trained
ATTEMPTS, MAX_PLAIN = 3, 25  # lessons in which a meaning is sought in vain: for one phrase, and for no strange one

Ask = Callable[[Lattice], Verdict]  # the shipped parsers


class Course:
    def __init__(self, bench: Bench, ask: Ask) -> None:
        self._bench, self._schema, self._ask = bench, bench.source.schema, ask
        self._failures = Counter[tuple[str, ...]]()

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

    def without(self, known: Knowledge, gone: Collection[Study], *, anew: bool) -> Knowledge:
        """Unless the rest are studied `anew`, which takes longer, the weights keep a trace of those that are gone."""
        kept = [study for study in known.studies if study not in gone]
        if not anew:
            return self._summed_up(known, kept)
        forms = (None if study.doubt else study.form for study in kept)
        blank = [Study(e.lesson, e.wanted, form, given=bool(form)) for e, form in zip(kept, forms, strict=True)]
        return self.learn(Knowledge(), blank)

    def _learn(self, known: Knowledge, new: Sequence[Study], cues: Lexicon) -> Knowledge:
        self._failures.clear()
        search = Search(self._bench, deepcopy(known.model), known.bounds, cues)
        search.run(new, known.studies)
        studies, lexicon = [*known.studies, *new], known.lexicon
        explainer = Explainer(self._bench, studies)
        templates, shapes = [*known.templates], defaultdict[tuple[str, ...], list[Study]](list)
        for study in known.studies:
            shapes[study.template.wording if study.template else ()].append(study)
        for study in sorted(new, key=lambda each: (not each.form, not is_telling(each.wanted), not each.chains)):
            lattice = self._bench.lattice(study.lesson)
            if not self._adopts(study, templates):
                chance = search.explain(study, TRIES)
                if not study.form:
                    explainer.explain(study, lexicon(lattice), chance)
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

    def _learn_words(self, study: Study, lattice: Lattice) -> None:
        assert study.form
        phrase = tuple(stem(lattice.tokens[at].word) for at in strange(lattice, parts_of(study.form)))
        hopeless = lattice.language.segmenter or self._failures[phrase] >= (ATTEMPTS if phrase else MAX_PLAIN)
        if not study.entries:
            found = None if hopeless else meanings.entries_for(study.form, study.wanted, lattice, self._bench)
            self._failures[phrase] += found is None
            study.entries, study.legible = found or (), found is not None

    def _note_words(self, study: Study, lattice: Lattice, search: Search) -> None:
        assert study.form
        stems, parts = stems_of(lattice), parts_of(study.form)
        study.evidence = Evidence(stems, frozenset(stems[at] for at in strange(lattice, parts)), parts, study.legible)
        if study.chains and (scene := search.scene(study)) and scene.path(study.chains[0]):
            words, traits = scene.unsaid(study.chains[0])
            study.unsaid = {scene.spoken[at]: traits for at in words}

    def _summed_up(self, known: Knowledge, studies: Sequence[Study]) -> Knowledge:
        taught = [study for study in studies if study.template]
        counts = Counter(study.template for study in taught if study.template)
        shapes = Counter((each.wording, each.kinds) for each in counts.elements())
        evidence = [study.evidence for study in taught if study.evidence]
        return replace(
            known,
            studies=tuple(studies),
            lexicon=Lexicon.agreed((study.entries for study in taught), evidence),
            templates={each: (count, shapes[each.wording, each.kinds] - count) for each, count in counts.items()},
            judge=Judge.fitted([study.contest for study in studies if study.contest]),
        )
