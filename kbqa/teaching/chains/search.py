"""Search for the chains that give the lessons' answers, and train on those.

Many give an answer by chance. So the model is trained on all that do, each by its present probability, and the search
is repeated under the better model: what explains many lessons wins (Liang, Jordan and Klein, 2011).
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from kbqa.logic.types import Scalar
from kbqa.teaching.bench import Bench, is_telling
from kbqa.teaching.chains import limits
from kbqa.teaching.chains.forms import form_of
from kbqa.teaching.chains.model import Model
from kbqa.teaching.chains.moves import Bound, Chain, Move, work
from kbqa.teaching.chains.scene import EVERYWHERE, Scene, scene_of
from kbqa.teaching.lexicon import Lexicon
from kbqa.teaching.study import Study

ROUNDS = ((6, 1), (15, 1), (40, 2))  # how many chains are run for a lesson, and how often all are then trained on
ALIKE = 2  # of lessons with the same wording, only so many are searched
PROBABLE, MAX_WORK = 0.4, 1_000  # a less probable chain is run only if it is expected to pass through fewer things
RIVAL = 0.1  # once a chain gives the answer, those that are this much less likely are not run
MIN_STEPS = 200  # a few lessons are gone over more often
MAX_KEPT, MIN_REVIEWED = 5, 10
_CONDITIONS = ("VALUE", "NOT", "NUMBER", "SUPERLATIVE")


class Search:
    def __init__(self, bench: Bench, model: Model, bounds: tuple[Bound, ...], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._bench, self._schema, self.model, self.bounds = bench, bench.source.schema, model, bounds
        self._scenes: dict[Study, Scene | None] = {}

    def run(self, new: Sequence[Study], old: Sequence[Study]) -> None:
        """The old lessons are trained on again, as many as there are new ones, so that they are not forgotten."""
        self._add(limits.stated(new, self._bench))
        searched, trained = [*self._varied(new)], [each for each in old if each.chains]
        searched.sort(key=self._difficulty)
        reviewed = trained[:: max(len(trained) // max(4 * len(searched), MIN_REVIEWED), 1)]
        for number, (tries, passes) in enumerate(ROUNDS):
            if number == 1:
                lost = [(each, [*self._likeliest(each, limits.TRIED)]) for each in searched if not each.chains]
                self._add(limits.inferred(lost, self._bench, self.bounds))
            for at, study in enumerate(searched):
                if not number and at >= MIN_REVIEWED and at.bit_count() == 1:  # an untrained model wastes many tries
                    self.train(searched[at // 2 : at] if at > MIN_STEPS // 4 else searched[:at], 2)
                self.explain(study, tries)
            few = len(searched) >= MIN_REVIEWED and min(MIN_STEPS // len(searched), 3)
            self.train([*searched, *reviewed], passes * max(few, 1))

    def explain(self, study: Study, tries: int) -> float:
        """Bring its chains up to date, and give the probability of those that were met."""
        found, telling = dict[Chain, float](), is_telling(study.wanted)
        for chain, chance in self._likeliest(study, tries):
            if chance < RIVAL * max(found.values(), default=0.0):
                break
            if chance < PROBABLE and work(chain) > MAX_WORK + len(study.wanted):
                continue
            credible = telling or self._is_whole(chain, study)
            if credible and self._bench.gives(form_of(chain, self._schema), study.wanted):
                found[chain] = chance
        chains = [*dict.fromkeys([*found, *study.chains])]
        study.chains = [each for each in chains if not any(_is_padded(each, other) for other in chains)][:MAX_KEPT]
        return sum(found.values())

    def train(self, studies: Sequence[Study], passes: int) -> None:
        scenes = ((study, self.scene(study)) for study in studies if study.chains)
        paths = ((scene, [*filter(None, map(scene.path, study.chains))]) for study, scene in scenes if scene)
        self.model.fit([(scene, own) for scene, own in paths if own], passes)

    def scene(self, study: Study) -> Scene | None:
        if study not in self._scenes:
            lattice = self._lexicon(self._bench.lattice(study.lesson))
            self._scenes[study] = scene_of(lattice, self._bench.source, self.bounds)
        return self._scenes[study]

    def _difficulty(self, study: Study) -> int:
        scene = self.scene(study)
        return sum(not scene.spoken[at].startswith("<") for at in scene.lattice.content) if scene else 0

    def _is_whole(self, chain: Chain, study: Study) -> bool:
        """Whether it leaves out no value, number, negation or superlative."""
        scene = self.scene(study)
        assert scene
        sure = (link for link in scene.lattice.links if link.cost <= 0.1 and link.terminal in _CONDITIONS)
        left = {at for at in scene.unsaid(chain)[0] if scene.spoken[at] != EVERYWHERE}
        return not any(left.issuperset(link.span) for link in sure)

    def _likeliest(self, study: Study, count: int) -> Iterator[tuple[Chain, float]]:
        if (scene := self.scene(study)) and all(len(row) == 1 for row in study.wanted[:1]):
            yield from self.model.likeliest(scene, count, [*self._ends(scene.moves, study)])

    def _ends(self, moves: Iterable[Move], study: Study) -> Iterator[bool]:
        """Whether each move could give such an answer."""
        cells, schema = [cell for (cell,) in study.wanted[:3] if cell is not None], self._schema
        entries = [self._bench.source.linker.values.entries(cell) for cell in cells if isinstance(cell, str)]
        holders = [{prop for prop, _ in each} for each in entries if each]
        numbers = bool(cells) and not any(isinstance(cell, str) for cell in cells)
        for move in moves:
            if cls := move.target:
                named = (
                    any(p is schema.label(p.domain) and schema.overlap(p.domain, cls) for p in own) for own in holders
                )
                yield not numbers and all(named)
            elif move.kind == "show" and (prop := move.property):
                fits = numbers == (prop.range is Scalar.NUMBER) and all(prop in own for own in holders)
                yield fits or not cells
            else:
                whole = move.kind == "fold" or all(isinstance(cell, int) for cell in cells)
                yield numbers and len(set(study.wanted)) == 1 and whole

    def _varied(self, studies: Sequence[Study]) -> Iterator[Study]:
        seen: Counter[tuple[str, ...]] = Counter()
        for study in studies:
            if scene := self.scene(study):
                seen[shape := tuple(word for word, _ in groupby(scene.spoken))] += 1
                if seen[shape] <= ALIKE:
                    yield study
                else:
                    del self._scenes[study]

    def _add(self, bounds: Iterable[Bound]) -> None:
        if (known := tuple(dict.fromkeys([*self.bounds, *bounds]))[: limits.MAX_BOUNDS]) != self.bounds:
            self.bounds, self._scenes = known, {}


def _is_padded(chain: Chain, shorter: Chain) -> bool:
    """Whether it only takes a detour to a class with which the other starts."""
    detour = len(chain) - len(shorter)
    return detour > 0 and shorter[0].kind == "all" and chain[detour + 1 :] == shorter[1:]
