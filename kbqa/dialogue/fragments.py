"""Read a follow-up as edits of the last question, by grammars/english_dialogue.lark."""

from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from dataclasses import replace
from datetime import date
from functools import cache, partial
from math import inf
from typing import Any

from kbqa import resources
from kbqa import sketch as s
from kbqa.dialogue import arranging, bounding, ranking, selecting, showing
from kbqa.dialogue import referents as r
from kbqa.dialogue.anaphors import Anaphor, Kind
from kbqa.dialogue.cues import Cue
from kbqa.dialogue.editor import Editor
from kbqa.dialogue.focus import Basis
from kbqa.dialogue.restating import OPENING, restate
from kbqa.dialogue.wording import listed
from kbqa.errors import FormError
from kbqa.linking.links import GUESS, UNEXPLAINED, Lattice, Link
from kbqa.parsing import actions
from kbqa.parsing.chart import Action, Chart, Grammar, Readings
from kbqa.parsing.parse import Parse

MEANT = 0.3  # for passing over a filler that also names something in the data
_UNSPOKEN = ("LAST", "THEM", "THEIR", "FIGURE")
_ENDS = ("EXTREME", "UTMOST")
_GOVERNING = ("SORT", "BY", "FOLD", "HOW_MANY", "DIRECTION", *_ENDS)  # "sort by their age" needs no owner


def parse(editor: Editor, basis: Basis, today: date) -> list[tuple[Lattice, Parse]]:
    """Best first. The lattice quotes the follow-up as it was typed."""
    lattice = _lattice(editor, basis, today)
    own: dict[str, Action] = {name: partial(_tried, action, editor) for name, action in _edits().items()}
    bound = {**actions.bind(_shared(), editor.a), **own}
    strict = [inf if cost >= UNEXPLAINED else cost for cost in lattice.skips]
    charts = (Chart(_grammar(), bound, lattice.links, skips).parses() for skips in (strict, lattice.skips))
    parses = []
    for derivation in next(filter(None, charts), []):
        links = list(derivation.links())
        used = {
            at for link in links if link.terminal != "LINK" and not link.guessed for at in (*link.span, *link.claims)
        }
        unexplained = tuple(at for at in lattice.content if at not in used)
        spoken = tuple(link for link in links if link.terminal not in _UNSPOKEN)
        parses.append(Parse(derivation.meaning, derivation.cost + GUESS * bool(unexplained), spoken, unexplained))
    return [(lattice, each) for each in sorted(parses, key=lambda each: each.cost)]


@cache
def _grammar() -> Grammar:
    return Grammar(resources.grammar("english") + resources.grammar("english_dialogue"))


@cache
def _edits() -> dict[str, Action]:
    return {
        name: action
        for module in (selecting, bounding, ranking, showing, arranging)
        for name, action in vars(module).items()
        if name in _grammar().actions and action.__module__ == module.__name__
    }


@cache
def _shared() -> Grammar:
    """With just the actions that any question has."""
    grammar = copy(_grammar())
    grammar.actions = grammar.actions - _edits().keys()
    return grammar


def _tried(action: Action, editor: Editor, *meanings: Any) -> Readings:
    """An edit that makes no sense for the last question has no result."""
    with suppress(FormError):
        yield from action(editor, *meanings)


def _lattice(editor: Editor, basis: Basis, today: date) -> Lattice:
    """The noun for what was asked about is linked along with the words, so that "name" is taken for its name."""
    cue, things = editor.cue, r.listing(editor.a, editor.last) or editor.last
    noun, anaphor = r.noun_for(things.subject, singular=False), cue.anaphor
    spans = [_span(cue, anaphor)] if anaphor else []
    restated = restate(cue, (OPENING, f"{noun}:"), *((span, noun) for span in spans))
    lattice = basis.link(restated.text, today)
    first, *pronouns = (restated.tokens_for(span, lattice) for span in (OPENING, *spans))
    taken = {*first, *(at for each in pronouns for at in each)}
    links = [link for link in lattice.links if taken.isdisjoint(link.span)]
    fillers = {at for at, token in enumerate(lattice.tokens) if token.word in listed("fillers")} - taken
    skips = [0.0 if at in taken else cost for at, cost in enumerate(lattice.skips)]
    for at in fillers:
        skips[at] = min(skips[at], MEANT * any(link.about and at in link.span for link in links))
    own = [Link(0, first[-1] + 1, "LAST", editor.last)]
    figure, final = r.figure(editor.a, editor.last), len(lattice.tokens) - 1
    counted = figure and s.is_aggregate(figure) and not r.is_total(editor.a, editor.last)
    if counted and lattice.tokens[final].word in listed("figures") and cue.wording.linked(len(cue.wording) - 2, *_ENDS):
        links = [link for link in links if final not in link.span]  # "the greatest number" is no column called so
        own.append(Link(final, final + 1, "FIGURE", figure))
        fillers.add(final)
    if anaphor and (terminal := _terminal(cue, anaphor, spans[0])):
        own += [Link(pronouns[0][0], pronouns[0][-1] + 1, terminal, figure)] * (terminal != "FIGURE" or bool(figure))
        skips[pronouns[0][0]] = inf
    skips[0] = inf
    content = tuple(at for at in lattice.content if at not in taken | fillers)
    own += _worded(lattice, taken)
    corrections = lattice.corrections.difference(at for link in own for at in link.span)
    return restated.quoting(replace(lattice, links=links + own, skips=skips, content=content, corrections=corrections))


def _span(cue: Cue, anaphor: Anaphor) -> range:
    """With what only leads up to it or follows it, as in "which of them", "for each of them" and "that car's"."""
    wording, start, end = cue.wording, anaphor.start, anaphor.end
    if wording[start - 1] == listed("partitives")[0] and anaphor.kind is not Kind.THEIR:
        start -= not wording.is_content(start - 2)
    start -= wording[start - 1] in listed("ones")
    if wording[start - 1] in listed("each"):
        start -= 1 + (wording[start - 2] in listed("prepositions"))
    return range(start, end + bool(wording[end] in listed("each") or wording.linked(end, "POSSESSIVE")))


def _terminal(cue: Cue, anaphor: Anaphor, span: range) -> str | None:
    """None for a pronoun that is the subject, and so says no more than that the question is a follow-up."""
    wording = cue.wording
    follows = any(wording.is_content(at) or wording.linked(at, "NOT") for at in range(cue.start, span.start))
    if anaphor.kind is Kind.FIGURE:
        return "FIGURE"
    if anaphor.kind is Kind.THEIR or (anaphor.kind is Kind.THOSE and wording.linked(anaphor.end, "POSSESSIVE")):
        return None if any(wording.linked(at, *_GOVERNING) for at in range(span.start)) else "THEIR"
    return "THEM" if follows and wording[anaphor.end - 1] not in listed("ones") else None


def _worded(lattice: Lattice, taken: set[int]) -> Iterator[Link]:
    """The links of the terminals that only follow-ups have."""
    words = ["" if at in taken else token.text.lower() for at, token in enumerate(lattice.tokens)]
    for terminal, phrases in listed("terminals").items():
        for phrase in phrases:
            own, meaning = phrase.split(), phrases[phrase] if isinstance(phrases, dict) else None
            starts = (at for at, word in enumerate(words) if word == own[0] and words[at : at + len(own)] == own)
            yield from (Link(at, at + len(own), terminal, meaning) for at in starts)
