"""All that the lessons on one source have taught. It is replaced whole, so threads may ask meanwhile."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from kbqa.teaching.chains.model import Model
from kbqa.teaching.chains.moves import Bound
from kbqa.teaching.judge import Judge
from kbqa.teaching.lexicon import Lexicon
from kbqa.teaching.study import Study
from kbqa.teaching.templates import Template

MATURE = 60  # with so many lessons behind it, the chain parser has half its say
FEWEST = 8  # and with fewer than these it is not asked


@dataclass(frozen=True)
class Knowledge:
    studies: tuple[Study, ...] = ()
    lexicon: Lexicon = field(default_factory=Lexicon)
    templates: Mapping[Template, tuple[int, int]] = field(default_factory=dict)  # how many lessons are for and against
    model: Model = field(default_factory=Model)
    bounds: tuple[Bound, ...] = ()
    judge: Judge = field(default_factory=Judge)

    @cached_property
    def by_question(self) -> dict[tuple[str, ...], Study]:
        return {study.lesson.key: study for study in self.studies}

    @cached_property
    def maturity(self) -> float:
        count = sum(bool(study.chains) for study in self.studies)
        return count / (count + MATURE) * (count >= FEWEST)

    @cached_property
    def unsaid(self) -> dict[str, set[frozenset[str]]]:
        """For each word that some lesson's chain had no link for, the traits that it may have stood for."""
        found = defaultdict(set)
        for study in self.studies:
            for word, traits in study.unsaid.items():
                found[word].add(traits)
        return dict(found)
