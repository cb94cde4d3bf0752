"""The traits of moves to which the linker points. They let the model read words that no lesson has had."""

from collections.abc import Iterator, Sequence

from kbqa import sketch as s
from kbqa.linking.degrees import Degree
from kbqa.linking.links import Link
from kbqa.parsing.learned.items import terms_in
from kbqa.schema.model import Class
from kbqa.teaching.chains.moves import Move

FAMILIES = ("class", "member", "way", "kind", "name")  # the model has weights for each
STRONG, FAINT = 0.6, 0.4
TACIT = {f"kind {kind}" for kind in ("all", "role", "name", "step", "with", "show")}  # no word stands for these
_KINDS = {"HOW_MANY": ("count", "names"), "NOT": ("lack",), "SAME": ("share",), "SHARING": ("share",)}
_KINDS |= {"THAN": ("beyond",), "MOST": ("most", "repeated"), "SUPERLATIVE": ("top",), "NUMBER_OF": ("count", "names")}
_WAYS = {"max": "most", "min": "least", ">": "most", "<": "least", True: "most", False: "least"}


def cues_of(links: Sequence[Link], words: int) -> list[dict[str, float]]:
    """For each word, how strongly the linker points to each trait."""
    found: list[dict[str, float]] = [{} for _ in range(words)]
    for link in (link for link in links if link.terminal != "VALUE"):
        for trait in _cued(link):
            for at in link.span:
                found[at][trait] = max(found[at].get(trait, 0.0), 1 / (1 + link.cost**2))
    return found


def _cued(link: Link) -> Iterator[str]:
    yield from (f"kind {kind}" for kind in _KINDS.get(link.terminal, ()))
    for term in terms_in(link.meaning):
        if isinstance(term, Class):
            yield f"class {term.name}"
        elif isinstance(term, s.Defined):
            yield from ["kind bound"] * (link.terminal == "FILTER")
        elif not isinstance(term, s.Arithmetic):
            yield f"{term.domain.name}.{term.name}"
    for node in s.walk(link.meaning):
        if isinstance(node, Degree) or (isinstance(node, str) and link.terminal not in ("ASKS", "CHANGE")):
            way = node.grows if isinstance(node, Degree) else node
            yield f"way {_WAYS.get(way, way)}"


def family_of(trait: str) -> int:
    first, space, _ = trait.partition(" ")
    return FAMILIES.index(first if space and first in FAMILIES else "member")


def silence(move: Move, cued: set[str]) -> float:
    """How little a question with these cues says of a move. A step may be named by where it leads."""
    if move.named or move.kind == "bound":
        return 0
    classed = any(trait in cued for trait in move.traits if trait.startswith("class "))
    named = classed or not cued.isdisjoint(move.terms)
    if move.kind == "role":
        return 2 * cued.isdisjoint(move.terms)
    if move.kind in ("all", "step"):
        return (not named) + (not classed) / 2
    signed = move.kind in ("show", "fold") or not cued.isdisjoint([f"kind {move.kind}", f"way {move.way}"])
    return (bool(move.terms) and not named) + (not signed)
