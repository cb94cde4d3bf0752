"""Gather every link of a question into one lattice, and keep only the plausible ones."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA

from kbqa.language.literals import Literal, Number, Period, Season, Weekdays, find_literals
from kbqa.language.tokens import Token, tokenize
from kbqa.language.units import find_units
from kbqa.language.wordnet import entry, is_plural, is_word
from kbqa.linking import function_words
from kbqa.linking.connectors import connect
from kbqa.linking.degrees import DegreeIndex, ranked_links
from kbqa.linking.function_words import FunctionWords, Role, is_name
from kbqa.linking.lexicon import Term
from kbqa.linking.links import GUESS, LOOSE, UNEXPLAINED, Lattice, Link
from kbqa.linking.lookup import Lookup
from kbqa.linking.phrases import full_name_links, member_links, numbered_values, phrase_links
from kbqa.linking.plausibility import plausible
from kbqa.linking.senses import forms, senses
from kbqa.linking.similar import SimilarTerms
from kbqa.linking.terms import TermIndex
from kbqa.linking.values import ValueIndex
from kbqa.logic.terms import Value
from kbqa.schema.model import Class, Property, Schema
from kbqa.schema.paths import Paths

SOLID = 0.7  # a link at most this costly settles what its words are about
MAX_READINGS = 6  # of one stretch as one terminal
WINDOW = 1.1  # how much worse than the best reading of a stretch another may be
_MIN_TYPO_LENGTH, _TWO_TYPOS_LENGTH = 5, 9


class Linker:
    def __init__(
        self,
        schema: Schema,
        paths: Paths,
        names: Iterable[tuple[Property, str]],
        lookup: Lookup | None = None,
        *,
        embeddings: bool,
    ) -> None:
        self._schema, self._paths, self.lookup = schema, paths, lookup
        codes = ((prop, phrase, value) for prop in schema.properties for value, phrase in prop.codes)
        self.values = ValueIndex(schema, names, codes, lookup.unindexed if lookup else ())
        self.terms = TermIndex(schema, self.values.samples)
        self._degrees = DegreeIndex(schema, self.terms)
        self._similar = SimilarTerms(schema, self.terms) if embeddings else None

    def link(self, text: str, today: date) -> Lattice:
        typed = tokenize(text)
        lattice = self._lattice(text, today, typed, [self._correct(token.word) for token in typed])
        if self.lookup and (spans := self.lookup.stretches(lattice)):
            found = self.lookup.find(text, typed, spans)
            if found.vocabulary:
                pairs = zip(typed, lattice.tokens, strict=True)
                spelt = [_as_found(token.word, found) or corrected.word for token, corrected in pairs]
                return self._lattice(text, today, typed, spelt, (found, spans))
        return lattice

    def entries(self, text: str) -> Sequence[tuple[Property, Value]]:
        """The stored texts that are this one, whether or not they are indexed."""
        return self.values.entries(text) or (self.lookup.index_of([text]).entries(text) if self.lookup else ())

    def _lattice(
        self,
        text: str,
        today: date,
        typed: Sequence[Token],
        spelt: Sequence[str],
        found: tuple[ValueIndex, Sequence[range]] | None = None,
    ) -> Lattice:
        """What was `found` for some stretches says nothing of the others, which more names may fit."""
        tokens = [token._replace(word=word) for token, word in zip(typed, spelt, strict=True)]
        function = FunctionWords(tokens)
        links = [
            *function.links,
            *literal_links(tokens, find_literals(text, today)),
            *self.terms.links(tokens),
            *self.terms.initial_links(tokens, [at for at, role in enumerate(function.roles) if role is Role.CONTENT]),
            *self._degrees.links(tokens, function.links),
            *self.values.links(text, tokens, function.roles_in_names),
        ]
        if found:
            links += (link for link in found[0].links(text, tokens, function.roles_in_names) if link.span in found[1])
        links += [*full_name_links(links, self._schema)]
        links += [Link(start, end, "UNIT", unit, 0.1) for start, end, unit in find_units([t.word for t in tokens])]
        links += [*ranked_links(tokens, links), *phrase_links(text, tokens, function, links)]
        links += [*member_links(tokens, links, self._paths), *numbered_values(links, self.values.samples)]
        links = self.prune(list(plausible(tokens, function, links, self._schema)))
        if self._similar:
            links += self._similar_links(self._similar, tokens, function, links)
        skips = connect(tokens, function, links)
        content = tuple(at for at, cost in enumerate(skips) if cost >= UNEXPLAINED)
        links += list(self._guesses(tokens, content, links))
        for at in {at for link in links for at in link.claims}:
            skips[at] = 0.0
        corrected = frozenset(at for at, token in enumerate(tokens) if token != typed[at])
        return Lattice(text, tokens, links, skips, content, corrected)

    def learn(self, terms: Iterable[Term]) -> None:
        """Know these names too, unless their words are names of something already."""
        new = {
            (term.phrase, term.meaning): term for term in terms if not any(map(self.terms.having, forms(term.phrase)))
        }
        self.terms.add(new.values())

    def nearest(self, tokens: Sequence[Token], span: range) -> object | None:
        """What the data has that is most like some words that it lacks: a stored value for a name, or else a term."""
        phrase = " ".join(tokens[at].word for at in span)
        if any(is_name(tokens, at) for at in span):
            return self.values.nearest(phrase)
        return self._similar.nearest(phrase) if self._similar else None

    @cached_property
    def _spellings(self) -> dict[str, list[str]]:
        """By first letter, which people seldom get wrong. Words of the language and the schema come before names."""
        table = defaultdict(list)
        synonyms = (word for group in senses("synonyms") for word in group)
        kindred = (other for word in self.terms.vocabulary for other in entry(word).derived)
        for word in (
            *sorted(function_words.vocabulary()),
            *self.terms.vocabulary,
            *kindred,
            *synonyms,
            *self.values.vocabulary,
        ):
            table[word[0]].append(word)
        return dict(table)

    def _correct(self, word: str) -> str:
        if not _may_be_misspelt(word):
            return word
        if any(self.values.knows(form) or self.terms.having(form) for form in (word, word.removesuffix("s"))):
            return word
        typos = 2 if len(word) >= _TWO_TYPOS_LENGTH else 1
        for stem, ending in dict.fromkeys([(word, ""), (word.removesuffix("s"), "s" * word.endswith("s"))]):
            if found := process.extractOne(
                stem, self._spellings.get(word[0], []), scorer=OSA.distance, score_cutoff=typos
            ):
                return found[0] + ending
        return word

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
            lengths = (path.length for cls in others if link.about for path in self._paths.between(cls, link.about)[:1])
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
            if self._similar and not is_name(tokens, at):
                yield from self._similar.guesses(at, word)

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


def _may_be_misspelt(word: str) -> bool:
    known = is_word(word) or word in function_words.vocabulary()
    return len(word) >= _MIN_TYPO_LENGTH and word.isalpha() and not known


def _as_found(word: str, found: ValueIndex) -> str | None:
    """The word as the names that were looked up spell it."""
    nearest = process.extractOne(word, [*found.vocabulary], scorer=OSA.distance, score_cutoff=_may_be_misspelt(word))
    return nearest[0] if nearest else None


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
