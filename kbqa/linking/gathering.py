"""Gather every link of a question to a schema, or to a region of a large one, and keep only the plausible ones."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from kbqa.language.literals import Literal, Number, Period, Season, Weekdays, find_literals
from kbqa.language.tokens import Token
from kbqa.language.units import find_units
from kbqa.language.wordnet import is_plural
from kbqa.linking.connectors import connect
from kbqa.linking.degrees import DegreeIndex, ranked_links
from kbqa.linking.function_words import FunctionWords, Role, is_name
from kbqa.linking.links import GUESS, LOOSE, UNEXPLAINED, Lattice, Link
from kbqa.linking.periods import in_parts, throughout
from kbqa.linking.phrases import denials, full_name_links, member_links, numbered_values, phrase_links
from kbqa.linking.plausibility import plausible
from kbqa.linking.similar import SimilarTerms
from kbqa.linking.terms import TermIndex
from kbqa.linking.values import ValueIndex
from kbqa.schema.model import Class
from kbqa.schema.paths import Paths

SOLID = 0.7  # a link at most this costly settles what its words are about
MAX_READINGS = 6  # of one stretch as one terminal
WINDOW = 1.1  # how much worse than the best reading of a stretch another may be


class Gatherer:
    def __init__(self, paths: Paths, terms: TermIndex, values: ValueIndex, *, embeddings: bool) -> None:
        self.paths, self._schema, self._terms, self._values = paths, paths.schema, terms, values
        self._degrees = DegreeIndex(self._schema, terms)
        self.similar = SimilarTerms(self._schema, terms) if embeddings else None

    def lattice(
        self, text: str, today: date, tokens: list[Token], function: FunctionWords, found: Sequence[Link]
    ) -> Lattice:
        """`found` are the links to values that were looked up."""
        content = [at for at, role in enumerate(function.roles) if role is Role.CONTENT]
        literals = [*in_parts(tokens, [*literal_links(tokens, find_literals(text, today))], self._schema)]
        links = [
            *function.links,
            *throughout(tokens, literals),
            *self._terms.links(tokens),
            *self._terms.initial_links(tokens, content),
            *self._degrees.links(tokens, function.links),
            *self._values.links(text, tokens, function.roles_in_names),
            *(link for link in found if link.about and self._schema.sort(link.about.name)),
        ]
        links += [*full_name_links(links, self._schema)]
        links += [Link(start, end, "UNIT", unit, 0.1) for start, end, unit in find_units([t.word for t in tokens])]
        links += [*ranked_links(tokens, links), *phrase_links(text, tokens, function, links)]
        links += [*member_links(tokens, links, self.paths), *numbered_values(links, self._values.samples)]
        links += [*denials(function, links, self._values.samples)]
        links = self.prune(list(plausible(tokens, function, links, self._schema)))
        if self.similar:
            links += self._similar_links(self.similar, tokens, function, links)
        skips = connect(tokens, function, links)
        needed = tuple(at for at, cost in enumerate(skips) if cost >= UNEXPLAINED)
        links += list(self._guesses(tokens, needed, links))
        for at in {at for link in links for at in link.claims}:
            skips[at] = 0.0
        return Lattice(text, tokens, links, skips, needed, frozenset())

    def prune(self, links: Sequence[Link]) -> list[Link]:
        """Of the readings of a stretch, keep the cheap ones near to what the rest of the question is about."""
        stretches: dict[tuple[int, int], dict[tuple[str, object], Link]] = defaultdict(dict)
        for link in sorted(links, key=lambda link: link.cost):
            stretches[link.start, link.end].setdefault((link.terminal, link.meaning), link)
        topics: dict[Class, list[Link]] = defaultdict(list)
        for readings in stretches.values():
            solid = [link for link in readings.values() if link.about and link.cost <= SOLID]
            for link in solid if len({link.about for link in solid}) <= MAX_READINGS else ():
                assert link.about
                topics[link.about].append(link)

        def remoteness(link: Link) -> float:
            others = (cls for cls, by in topics.items() if any(o.end <= link.start or o.start >= link.end for o in by))
            lengths = (path.length for cls in others if link.about for path in self.paths.between(cls, link.about)[:1])
            return link.cost + 0.35 * min(lengths, default=3.0)

        kept = []
        for readings in stretches.values():
            kept += [link for link in readings.values() if not link.about]
            ranked = sorted(((remoteness(link), link) for link in readings.values() if link.about), key=lambda x: x[0])
            counts: dict[str, int] = defaultdict(int)
            for score, link in ranked:
                counts[link.terminal] += 1
                if score <= ranked[0][0] + WINDOW and counts[link.terminal] <= MAX_READINGS:
                    kept.append(link)
        return kept

    def _guesses(self, tokens: Sequence[Token], content: Sequence[int], links: Sequence[Link]) -> Iterator[Link]:
        """An unknown plural may be the rows, and any unknown word the nearest term. Such readings are only offered."""
        known = {at for link in links if link.terminal not in LOOSE and link.cost <= 1 for at in link.span}
        for at in (at for at in content if at not in known and tokens[at].word.isalpha()):
            word, main = tokens[at].word, self._schema.main
            if is_plural(word):
                yield Link(at, at + 1, "CLASS", main, GUESS + 0.3, main, guessed=True)
            if self.similar and not is_name(tokens, at):
                yield from self.similar.guesses(at, word)

    @staticmethod
    def _similar_links(
        similar: SimilarTerms, tokens: Sequence[Token], function: FunctionWords, links: Sequence[Link]
    ) -> list[Link]:
        settled = {at for link in links if link.cost <= SOLID for at in range(link.start, link.end)}
        termed = {
            at for link in links if link.cost <= 0.2 and link.terminal != "VALUE" for at in range(link.start, link.end)
        }
        found: list[Link] = []
        for at, token in enumerate(tokens):
            if function.roles[at] is Role.CONTENT and token.word.isalpha() and not is_name(tokens, at):
                found += similar.unnamed_links(at, token.word, spoken_for=at in settled) if at not in termed else ()
                found += similar.links(at, token.word) if at not in settled else ()
        return found


def literal_links(tokens: Sequence[Token], literals: Iterable[Literal]) -> Iterator[Link]:
    for literal in literals:
        inside = [at for at, token in enumerate(tokens) if literal.start <= token.start and token.end <= literal.end]
        if not inside:
            continue
        start, end = inside[0], inside[-1] + 1
        match literal.value:
            case Number(ordinal=ordinal, unit=unit):
                yield Link(start, end, "NUMBER", literal.value, 0.1 + 0.2 * ordinal + 0.05 * bool(unit))
            case Period(first, last):
                yield Link(
                    start,
                    end,
                    "PERIOD",
                    literal.value,
                    0.05 + 0.3 * (last.year < 1800) + 0.1 * literal.relative,
                    note=f"{first} to {last}" if literal.relative else None,
                )
            case Season():
                yield Link(start, end, "PERIOD", literal.value, 0.2, note="that time of every year")
            case Weekdays():
                yield Link(start, end, "PERIOD", literal.value, 0.2)
            case str():
                yield Link(start, end, "TEXT", literal.value, 0.1)
