"""Which words of a question a sketch accounts for, whichever parser wrote it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kbqa import sketch as s
from kbqa.language.literals import Number, Period
from kbqa.language.wordnet import is_plural, is_word, lemmas
from kbqa.linking.function_words import is_name, listed
from kbqa.linking.kinds import is_flag, is_repeated_key, names_a
from kbqa.linking.links import LOOSE, Lattice, Link
from kbqa.linking.terms import MAX_COST
from kbqa.parsing.learned.items import terms_in
from kbqa.schema.model import Class, Property, Relation

SURE = 0.6  # a value or literal with a link this cheap is a condition of the question
LONGER = 0.3  # what a link may cost more for each further word that it takes in
_CONDITIONS = ("VALUE", "NUMBER", "PERIOD", "FILTER")


@dataclass(frozen=True)
class Account:
    links: tuple[Link, ...]  # those whose meanings the sketch has, without overlaps
    dropped: tuple[int, ...]  # the tokens of conditions that it leaves out: values, literals, names, negations
    unused: tuple[int, ...]  # content tokens that name something else in the schema
    loose: tuple[int, ...]  # content tokens that name nothing for sure
    nouns: tuple[int, ...]  # those of the loose tokens
    attributes: tuple[int, ...]  # loose words that ask or say something of a thing: "the height of", "tall trees"
    periods: tuple[int, ...]  # those that it takes only for a column, as if "last month" were the "month"
    adjectives: tuple[int, ...]  # superlatives such as "longest", if it ranks by what no word leads to
    unsaid: int  # how many of its columns, relations and values no link leads to
    regrets: tuple[float, ...]  # for each word that names something, how much worse than its best link it was read

    @property
    def spare(self) -> tuple[int, ...]:
        """The nouns, but for one that may be the asker's word for the rows."""
        return self.nouns[not any(link.terminal == "CLASS" and link.cost <= 0.7 for link in self.links) :]

    @property
    def passed_over(self) -> tuple[int, ...]:
        """The words for which a reading of the network's is declined, besides those that it drops."""
        return self.periods or self.spare or self.attributes or self.adjectives


class Ledger:
    """The links of one question, ready to be held against each of its sketches."""

    def __init__(self, lattice: Lattice) -> None:
        self.lattice, self._accounts = lattice, dict[s.Sketch, Account]()
        links = sorted(lattice.links, key=_worth)
        self._meanings = [
            (link, _constants(list(s.walk(link.meaning))), set(terms_in(link.meaning)) if link.about else set())
            for link in links
            if not link.guessed and (link.about or link.terminal in ("NUMBER", "PERIOD", "TEXT"))
        ]
        self._sure = [link for link in links if link.cost <= SURE and link.terminal not in ("LINK", "TEXT")]
        worded = {at for link in self._sure if not link.about and link.terminal not in _CONDITIONS for at in link.span}
        self._best: dict[int, float] = {}
        for link in (link for link in reversed(links) if link.about and link.cost <= 1):
            self._best |= {at: _worth(link) for at in link.span if at in lattice.content}
        self._content = [at for at in lattice.content if at not in worded]
        graded = {link.start for link in links if link.terminal == "SUPERLATIVE"}
        self._adjectives = tuple(
            link.start for link in self._sure if link.terminal == "UTMOST" and link.start not in graded
        )
        self._counted = [*_counted_keys(self._sure)]

    def account(self, sketch: s.Sketch) -> Account:
        if sketch not in self._accounts:
            self._accounts[sketch] = self._account(sketch)
        return self._accounts[sketch]

    def mistakes_the_subject(self, sketch: s.Sketch) -> bool:
        """Whether it counts the lines of what is to be counted, or is of the items of lists that no word asks for."""
        if any(key not in terms_in(sketch) for key in self._counted):
            return True
        if not isinstance(sketch, s.Question):
            return False
        first = next(iter(sketch.measures), None)
        cls = s.class_of(first if isinstance(first, s.Count | s.Field) else sketch.subject)
        return cls.derived and not cls.auxiliary and not _is_asked_for(cls, self.lattice.links)

    def _account(self, sketch: s.Sketch) -> Account:
        nodes = list(s.walk(sketch))
        terms, constants = _terms(sketch), _constants(nodes)
        links, covered, said = list[Link](), set[int](), set[object]()
        paid: dict[int, float] = {}
        for link, own, about in self._meanings:
            if (own & constants if own else about) and about <= terms and _is_computed(link.meaning, nodes):
                said |= own | about
                paid = dict.fromkeys(link.span, _worth(link)) | paid
                links += [link] * covered.isdisjoint(link.span)
                covered.update((*link.span, *link.claims) if link.cost <= MAX_COST else ())
        rest = [link for link in self._sure if covered.isdisjoint(link.span)]
        conditions = {at for link in rest if link.terminal in _CONDITIONS for at in link.span}
        named = {at for link in rest if link.about for at in link.span}
        left = [at for at in self._content if at not in covered]
        dropped = {at for at in left if at in conditions or (self._is_particular(at) and at not in named)}
        dropped.update(at for link in self._sure if _is_unmet(link, sketch, nodes) for at in link.span)
        if not any(map(_negates, nodes)):
            dropped.update(at for link in rest if self._is_negation(link) for at in link.span)
        loose = tuple(at for at in left if at not in named and at not in dropped)
        return Account(
            tuple(sorted(links, key=lambda link: link.start)),
            tuple(sorted(dropped)),
            tuple(at for at in left if at in named and at not in dropped),
            loose,
            tuple(at for at in loose if _is_noun(self.lattice.tokens[at].word)),
            tuple(at for at in loose if self._is_attribute(at, sketch) or self._is_epithet(at, links)),
            tuple(self._lost_periods(links)),
            self._adjectives
            if any(isinstance(node, s.Top) and not said.intersection(terms_in(node.measure)) for node in nodes)
            else (),
            len(set(_spoken(nodes)) - said),
            tuple(
                max(min(paid.get(at, 1.0), 1.0) - best, 0)
                for at, best in self._best.items()
                if at in paid or at in left
            ),
        )

    def _is_particular(self, at: int) -> bool:
        """A name, or a number in some shape."""
        return is_name(self.lattice.tokens, at) or self.lattice.tokens[at].word[0].isdigit()

    def _lost_periods(self, links: Sequence[Link]) -> Iterator[int]:
        for period in (link for link in self._sure if link.terminal == "PERIOD"):
            over = [link for link in links if link.start < period.end and period.start < link.end]
            if over and not any(e.terminal in ("PERIOD", "NUMBER") or {*e.span} >= {*period.span} for e in over):
                yield from period.span

    def _is_attribute(self, at: int, sketch: s.Sketch) -> bool:
        """A word for one thing, before "of", where the sketch shows nothing in particular. Or a verb to be affirmed."""
        word, *after = (token.word for token in self.lattice.tokens[at : at + 2])
        if isinstance(sketch, s.Whether):  # "did it hail?" is not answered by there being rows
            return bool(lemmas(word, "v"))
        vague = isinstance(sketch, s.Question) and sketch.measures in ((), (s.Everything(),))
        return vague and after == listed("connectors")["of"][:1] and not is_plural(word)

    def _is_epithet(self, at: int, links: Sequence[Link]) -> bool:
        """An adjective, or no word at all, before the name of a class."""
        word = self.lattice.tokens[at].word
        before = any(link.start == at + 1 and link.terminal == "CLASS" for link in links)
        return before and (bool(lemmas(word, "a")) or not is_word(word))

    def _is_negation(self, link: Link) -> bool:
        """Unlike the "no" of "no more than"."""
        around = (other for other in self._sure if other.start <= link.start and link.end <= other.end)
        return link.terminal == "NOT" and all(other.span == link.span or other.terminal in LOOSE for other in around)


def _counted_keys(links: Sequence[Link]) -> Iterator[Property]:
    """ "How many invoices" are their numbers, and not their lines. The links come best first."""
    for counting in (link for link in links if link.terminal == "HOW_MANY"):
        first = next((link for link in links if link.start == counting.end and link.about), None)
        prop = s.property_of(first.meaning) if first and first.terminal == "FIELD" else None
        if first and prop and is_repeated_key(prop):
            rivals = (link for link in links if link.span == first.span and link.terminal in ("CLASS", "RELATION"))
            if all(link.cost > first.cost + 0.3 for link in rivals):
                yield prop


def _is_asked_for(cls: Class, links: Sequence[Link]) -> bool:
    """By "who" or "where", or by words for it or the way to it that fit no table of the data's own better."""
    rivals = {link.span: link.cost for link in links if link.terminal == "CLASS" and not link.meaning.derived}
    return any(
        (link.terminal == "ASKS" and link.meaning != "amount" and names_a(link.meaning, cls.phrase))
        or (link.meaning.relation.range if link.terminal == "RELATION" else link.meaning) is cls
        for link in links
        if link.cost <= rivals.get(link.span, MAX_COST)
    )


def _is_unmet(link: Link, sketch: s.Sketch, nodes: Sequence[object]) -> bool:
    """ "The top 3, with their totals" are not one total, and "the most in one day" needs a figure for each day."""
    if link.terminal == "PER" and len(link.span) > 1:
        return not any(node == Number(1) or (isinstance(node, s.Fold) and node.over) for node in nodes)
    if link.terminal != "FIGURES" or not isinstance(sketch, s.Question) or sketch.keys or not sketch.measures:
        return False
    return all(map(s.is_aggregate, sketch.measures)) and any(isinstance(node, s.Top) and node.k > 1 for node in nodes)


def _is_noun(word: str) -> bool:
    return bool(lemmas(word, "n")) and not lemmas(word, "a") and not word.endswith(("ed", "ing"))


def _worth(link: Link) -> float:
    return link.cost - LONGER * (len(link.span) - 1)


def _terms(sketch: s.Sketch) -> set[object]:
    terms = list(terms_in(sketch))
    return {
        *terms,
        *(end for each in terms if isinstance(each, Property | Relation) for end in (each.domain, each.range)),
    }


def _is_computed(meaning: object, nodes: Sequence[object]) -> bool:
    """To have a formula's columns is not yet to have the formula."""
    return not isinstance(meaning, s.Arithmetic) or any(isinstance(node, s.Arithmetic) for node in nodes)


def _spoken(nodes: Sequence[object]) -> Iterator[object]:
    for node in nodes:
        if isinstance(node, s.Field):
            yield from terms_in(node)
        elif isinstance(node, s.Named):
            yield node.property, node.values[0]


def _constants(nodes: Sequence[object]) -> set[object]:
    """What literals and values are known by, in a link and in a sketch alike."""
    found: set[object] = set()
    for node in nodes:
        match node:
            case s.Named(prop, values):
                found.update((prop, value) for value in values)
                found.update([prop] if is_flag(prop) else (value for value in values if not isinstance(value, str)))
            case s.Compare("≠", s.Field(prop), str(text)):
                found.add((prop, text))
            case Number(value) | s.Constant(value) | s.Top(k=value):
                found.update((value, value * 100))  # a percentage may be stored as a fraction
            case Period(first, last) if node.whole_years and first.year == last.year:
                found.add(first.year)
            case str():
                found.add(node.casefold())
            case _ if isinstance(node, s.Time):
                found.add(node)
    return found


def _negates(node: object) -> bool:
    match node:
        case s.Named(_, (state,)):
            return not state or str(state).lower().startswith(tuple(listed("terminals")["NOT"]))
        case s.Compare(operator, _, right):
            return operator in ("≠", "<", "≤") or right == Number(0)
    return isinstance(node, s.Not)
