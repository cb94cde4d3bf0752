"""The forms that the lessons propose for a question: by their templates, and by the chain parser."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from itertools import islice, takewhile

from kbqa.linking.links import Lattice, Link
from kbqa.logic import terms as t
from kbqa.parsing.elaborate import elaborate
from kbqa.schema.model import Class
from kbqa.sketch import Question
from kbqa.source import Source
from kbqa.teaching.chains.forms import form_of
from kbqa.teaching.chains.moves import Chain
from kbqa.teaching.chains.scene import Scene, scene_of
from kbqa.teaching.knowledge import Knowledge
from kbqa.teaching.lessons import key_of
from kbqa.teaching.templates import Match, Phrases, Template, matches
from kbqa.teaching.words import SOLID, is_used, parts_of

MAX_MATCHES, MAX_PHRASES, MAX_CHAINS = 3, 4, 5
LEAST_CHANCE = 0.02
MARGIN = 0.25  # a match that costs so much more than the best is dropped


@dataclass(frozen=True)
class Proposal:
    form: t.Term
    features: dict[str, float]
    links: tuple[Link, ...] = ()
    note: str | None = None
    whole: bool = True  # it accounts for every word


@dataclass
class Proposer:
    knowledge: Knowledge
    source: Source
    today: date
    _phrases: dict[str, t.Set | None] = field(default_factory=dict)

    def taught(self, lattice: Lattice) -> t.Term | None:
        """If this very question was. Its template moves "last month" on to today's."""
        study = self.knowledge.by_question.get(key_of(lattice.text))
        if study and study.template and study.lesson.day:
            return next((each.form for each in self._matches(lattice, [study.template])), study.form)
        return study.form if study else None

    def proposals(self, lattice: Lattice) -> Iterator[Proposal]:
        found = self._matches(lattice) or self._matches(lattice, phrases=partial(self._things, lattice))
        for match in found:
            lessons, against = self.knowledge.templates[match.template]
            features = {"template": 1.0, "reworded": not match.verbatim, "composed": match.composed}
            features["disputed"] = against / (lessons + against)
            yield Proposal(match.form, features, match.links, f'read like your lesson "{match.template.question}"')
        if self.knowledge.maturity and (scene := scene_of(lattice, self.source, self.knowledge.bounds)):
            likeliest = self.knowledge.model.likeliest(scene, MAX_CHAINS)
            for chain, chance in takewhile(lambda each: each[1] >= LEAST_CHANCE, likeliest):
                yield self._of_chain(chain, chance, scene)

    def _matches(
        self, lattice: Lattice, templates: Iterable[Template] = (), phrases: Phrases | None = None
    ) -> list[Match]:
        """The best few that differ in their forms."""
        support = self.knowledge.templates
        found = [*matches(templates or support, lattice, self.source.schema, phrases)]
        least = min((each.cost for each in found), default=0.0)

        def precedence(match: Match) -> tuple[bool, float, int]:
            lessons, against = support.get(match.template, (1, 0))
            return not match.verbatim, match.cost, against - lessons

        best: dict[t.Term, Match] = {}
        for match in sorted(found, key=precedence):
            if match.verbatim or (match.cost <= least + MARGIN and not any(each.verbatim for each in found)):
                best.setdefault(match.form, match)
        return [*best.values()][:MAX_MATCHES]

    def _things(self, lattice: Lattice, span: range, cls: Class) -> t.Set | None:
        phrase = lattice.quote(span.start, span.stop)
        if phrase not in self._phrases and len(self._phrases) < MAX_PHRASES:
            self._phrases[phrase] = self._read(self.source.link(phrase, self.today))
        things = self._phrases.get(phrase)
        kind = t.type_of(things.vars[0]) if things else None
        return things if isinstance(kind, Class) and self.source.schema.overlap(kind, cls) else None

    def _read(self, lattice: Lattice) -> t.Set | None:
        """A phrase that is to fill a slot, by a template or else by the grammar."""
        forms = [each.form for each in self._matches(lattice)[:1]]
        for parse in () if forms else self.source.grammar.parse(lattice)[:1]:
            if not parse.unexplained and isinstance(parse.sketch, Question) and not parse.sketch.measures:
                forms = [form for form, _ in islice(elaborate(parse.sketch, self.source.affinity), 1)]
        match forms:
            case [t.Lambda((_,)) | t.Top() as things] | [t.Listing(things, ())]:
                return things
            case [t.Listing(things, (t.Lambda((var,), t.Get(symbol, subject)), *_))] if subject == var:
                return things if symbol.name == symbol.domain.label else None
        return None

    def _of_chain(self, chain: Chain, chance: float, scene: Scene) -> Proposal:
        """A word that no link ties to the chain must have been used so in a lesson."""
        form, traits = form_of(chain, self.source.schema), {trait for move in chain for trait in move.traits}
        senses = (self.knowledge.unsaid.get(scene.spoken[at], ()) for at in scene.unsaid(chain)[0])
        whole = all(any(not sense or sense & traits for sense in each) for each in senses)
        weight, parts = self.knowledge.maturity, parts_of(form)
        features = {"chain": weight * chance, "chain in part": weight * chance * (not whole), "chain at all": weight}
        links: dict[int, Link] = {}
        for link in sorted(scene.lattice.links, key=lambda link: link.cost - 0.3 * len(link.span)):
            if link.about and link.cost <= SOLID and is_used(link, parts) and links.keys().isdisjoint(link.span):
                links |= dict.fromkeys(link.span, link)
        return Proposal(form, features, tuple(dict.fromkeys(links[at] for at in sorted(links))), whole=whole)
