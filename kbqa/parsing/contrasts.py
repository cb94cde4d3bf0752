"""Questions that set two like things against each other: growth, differences, ratios, "A or B?", "A versus B".

The two things and the word that contrasts them may stand almost anywhere. So they are lifted out of the question, the
grammar reads what is left as an ordinary question, and the contrast is then put around its measure:

    by what percent did [sales in Utah] change from 2022 to 2023
    which had higher [average rainfall], Utah or Idaho
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, islice

from kbqa import sketch as s
from kbqa.language.literals import Period
from kbqa.linking.degrees import Degree
from kbqa.linking.links import UNEXPLAINED, Lattice, Link

MAX_PAIRS = 2
MAX_CONTRASTS = 6
_GRADING = ("MORE", "COMPARATIVE")
_RANKING = ("EXTREME", "UTMOST", "SUPERLATIVE")
_LIFTED = ("SHARE", "POINTS", "COMPARE", "WHETHER", "VERSUS", "THAN", "TIMES", "CHANGE")
_OPTIONAL = ("HOW_MANY", "ASKS", "UNIT", "WHICH", "AND", "POSSESSIVE", "BY", "ALL")

Pair = tuple[Link, Link]


@dataclass(frozen=True)
class Contrast:
    kind: str  # that of a `Change`, or "choice" or "sides"
    marker: Link
    pair: Pair | None  # what is started from, then what is arrived at
    falling: bool = False
    asks: str = "amount"  # or "whether", or "which" for the things that changed that way

    @property
    def links(self) -> tuple[Link, ...]:
        return self.marker, *(self.pair or ())


def contrasts(lattice: Lattice) -> list[Contrast]:
    links = sorted(lattice.links, key=lambda link: link.cost)
    present = {link.terminal for link in links}
    if not present & {"CHANGE", "THAN", "VERSUS", "COMPARE", "OR", "OPERATOR"}:
        return []
    pairs = list(islice(_pairs(links), MAX_PAIRS))
    found = [contrast for pair in pairs for contrast in _of_pair(pair, links)]
    if not any(first.terminal == "PERIOD" for first, _ in pairs):
        found += [each for link in links if link.terminal == "CHANGE" for each in _changes(link, None, links)]
    return found[:MAX_CONTRASTS]


def _pairs(links: Sequence[Link]) -> list[Pair]:
    """Two periods, or two values of one property, the likeliest first."""
    sides = [link for link in links if link.terminal in ("VALUE", "PERIOD") and link.cost <= 1]
    pairs = [
        (first, second)
        for first, second in combinations(sorted(sides, key=lambda link: link.start), 2)
        if first.end <= second.start and first.meaning != second.meaning and type(first.meaning) is type(second.meaning)
        if first.terminal == "PERIOD" or first.meaning.property is second.meaning.property
    ]
    return sorted(pairs, key=lambda pair: sum(link.cost - len(link.span) for link in pair))


def _of_pair(pair: Pair, links: Sequence[Link]) -> Iterator[Contrast]:
    first, second = pair
    free = [link for link in links if not {*link.span} & {*first.span, *second.span}]
    between = {link.terminal: link for link in free if first.end <= link.start and link.end <= second.start}
    grading = [link for link in free if link.terminal in _GRADING and link.start < second.start]
    changes = [link for link in free if link.terminal == "CHANGE"]
    for marker in changes:
        yield from _changes(marker, pair, links)
    if "THAN" in between or ("VERSUS" in between and grading):
        for marker in grading:
            yield from _excesses(marker, (second, first), links)
    elif "OR" in between and not any(link.terminal == "THAN" for link in links):
        apart = any(link.terminal == "AND" and link.end >= first.start - 2 for link in free)
        markers = [link for link in free if link.terminal in _GRADING or (apart and link.terminal in _RANKING)]
        yield from (Contrast("choice", marker, pair, _falls(marker)) for marker in markers)
    elif "OPERATOR" in between and first.terminal == "VALUE" and between["OPERATOR"].meaning in "<>":
        yield from (each for each in _excesses(between["OPERATOR"], (second, first), links) if each.asks != "which")
    if not changes and not grading:
        markers = [link for link in free if link.terminal in ("VERSUS", "COMPARE")]
        yield from (Contrast("sides", marker, pair) for marker in markers[:1])


def _changes(marker: Link, pair: Pair | None, links: Sequence[Link]) -> Iterator[Contrast]:
    word, timed = marker.meaning, pair is None or isinstance(pair[0].meaning, Period)
    if word == "ratio":
        yield from [Contrast("ratio", marker, (pair[1], pair[0]))] if pair else ()
        return
    if pair and timed:
        earlier, later = sorted(pair, key=lambda link: link.meaning.first)
        pair = earlier, later
    relative = _in_percent(links) or (word == "growth" and not _has(links, "POINTS"))
    if pair or word != "gap":
        kind = "growth" if relative else "difference" if timed or word != "gap" else "gap"
        yield from _askings(Contrast(kind, marker, pair, word == "fall"), links, directed=word in ("rise", "fall"))


def _excesses(marker: Link, pair: Pair, links: Sequence[Link]) -> Iterator[Contrast]:
    kind = "ratio" if _has(links, "TIMES") else "growth" if _in_percent(links) and _asks_amount(links) else "difference"
    return _askings(Contrast(kind, marker, pair, _falls(marker)), links, directed=True)


def _askings(contrast: Contrast, links: Sequence[Link], *, directed: bool) -> Iterator[Contrast]:
    if _has(links, "WHETHER") and directed:
        yield replace(contrast, asks="whether")
        return
    yield contrast
    if directed and not _has(links, *_RANKING, "OPERATOR" if contrast.marker.terminal == "CHANGE" else ""):
        yield replace(contrast, kind="difference", asks="which")


def _falls(marker: Link) -> bool:
    return not marker.meaning.grows if isinstance(marker.meaning, Degree) else marker.meaning in ("<", "least")


def _has(links: Sequence[Link], *terminals: str) -> bool:
    return any(link.terminal in terminals for link in links)


def _in_percent(links: Sequence[Link]) -> bool:
    return _has(links, "SHARE") and not _has(links, "POINTS")


def _asks_amount(links: Sequence[Link]) -> bool:
    return any(link.terminal == "SHARE" and link.start <= 2 for link in links)


def remainder(lattice: Lattice, contrast: Contrast) -> Lattice:
    """The question without the contrast. Words that it leaves stranded, or that only repeat others, are optional."""
    marker, pair = contrast.marker, contrast.pair
    kept = {"SHARE"} if contrast.kind != "growth" and not _has(lattice.links, "POINTS") else set()
    lifted = {at for link in contrast.links for at in link.span}
    lifted |= {
        at for link in lattice.links if link.terminal in _LIFTED and link.terminal not in kept for at in link.span
    }
    if pair:
        starts = {link.start for link in pair}
        joiners = [link for link in lattice.links if link.terminal in ("BETWEEN", "UP_TO", "OR")]
        lifted |= {at for link in joiners if starts & {link.end, link.end + 1} for at in link.span}
    optional = {
        at for link in lattice.links if link.terminal in _OPTIONAL or _names_kind(link, pair) for at in link.span
    }
    words = [token.word for token in lattice.tokens]
    optional |= {at for at, word in enumerate(words) if word in words[:at]}
    skips = [
        0.0 if at in lifted or cost < UNEXPLAINED else 0.05 if at in optional else cost
        for at, cost in enumerate(lattice.skips)
    ]
    links = [link for link in lattice.links if not lifted.intersection(link.span)]
    links = [link for link in links if link.terminal != "ASKS" or (link.meaning != "amount" and not pair)]
    content = tuple(at for at in lattice.content if at not in lifted | optional)
    return replace(lattice, links=[*links, *_stand_ins(marker, contrast.asks)], skips=skips, content=content)


def _names_kind(link: Link, pair: Pair | None) -> bool:
    """Whether it says what the two things are: the "region" of "which region sold more, East or West"."""
    if not pair or link.cost > 0.8:
        return False
    if isinstance(side := pair[0].meaning, s.Named):
        return link.meaning == s.Field(side.property) or (link.meaning is side.property.domain and _is_label(side))
    return isinstance(link.meaning, s.Part) or (
        link.terminal == "FIELD" and s.type_of(link.meaning) is s.type_of(s.When())
    )


def _is_label(named: s.Named) -> bool:
    return named.property.name == named.property.domain.label


def _stand_ins(marker: Link, asks: str) -> Iterator[Link]:
    """ "Taller" leaves a height behind. "Which rose" is read like "which had the most", to find its measure."""
    degree = isinstance(marker.meaning, Degree)
    if asks != "which":
        yield from [marker._replace(terminal="FIELD", meaning=marker.meaning.field, cost=0.0)] if degree else ()
    elif degree:
        yield marker._replace(terminal="SUPERLATIVE", cost=0.0)
    else:
        yield from (marker._replace(terminal=terminal, meaning="most", cost=0.0) for terminal in ("EXTREME", "MOST"))
