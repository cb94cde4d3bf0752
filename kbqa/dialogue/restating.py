"""A question in other words, and the way back to those that were typed."""

from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from kbqa.answer import Candidate
from kbqa.data import Verdict
from kbqa.dialogue.anaphors import Kind
from kbqa.dialogue.cues import Cue
from kbqa.dialogue.wording import listed, words_of
from kbqa.linking.links import Lattice

C = TypeVar("C", bound=Candidate)
OPENING = range(0)  # the place before the first token


class _Character(NamedTuple):
    text: str
    start: int  # of what it stands for in the original
    end: int
    change: range | None = None  # the tokens in whose place it was put


@dataclass(frozen=True)
class Restatement:
    original: str
    characters: tuple[_Character, ...]

    @property
    def text(self) -> str:
        return "".join(each.text for each in self.characters)

    def tokens_for(self, change: range, lattice: Lattice) -> list[int]:
        """Those of the restated question that were put in the place of some of the original."""
        places = ((at, self.characters[token.start].change) for at, token in enumerate(lattice.tokens))
        return [at for at, own in places if own is not None and (own.start, own.stop) == (change.start, change.stop)]

    def quoting(self, lattice: Lattice) -> Lattice:
        """The restated question's lattice, made to quote the original."""
        tokens = [each._replace(start=self._start(each.start), end=self._end(each.end)) for each in lattice.tokens]
        return replace(lattice, text=self.original, tokens=tokens)

    def answered(self, verdict: Verdict) -> Verdict:
        """The restated question's verdict, as that of the original."""
        candidates = list(map(self._with_mentions, verdict.answer.candidates))
        answer = replace(self._with_mentions(verdict.answer), question=self.original, candidates=candidates)
        return replace(verdict, answer=answer)

    def _with_mentions(self, candidate: C) -> C:
        inside = (each for each in candidate.mentions if each.end <= len(self.characters))
        moved = (replace(each, start=self._start(each.start), end=self._end(each.end)) for each in inside)
        return replace(candidate, mentions=[each for each in moved if each.start < each.end])

    def _start(self, at: int) -> int:
        return self.characters[at].start

    def _end(self, at: int) -> int:
        return self.characters[at - 1].end


def restate(cue: Cue, *changes: tuple[range, str]) -> Restatement:
    """Leave out the markers, and put other words for some stretches of tokens, which may be empty."""
    text, tokens = cue.wording.text, cue.wording.tokens
    dropped = [(range(at, at + 1), "") for at in cue.markers if all(at not in span for span, _ in changes)]
    written: list[_Character] = []
    done = 0
    for span, words in sorted([*changes, *dropped], key=lambda item: (item[0].start, item[0].stop)):
        start = tokens[span.start].start if span else tokens[span.start - 1].end if span.start else 0
        end = tokens[span[-1]].end if span else start
        written += (_Character(text[at], at, at + 1) for at in range(done, start))
        written += (_Character(each, start, end, span) for each in f" {words} ")
        done = max(done, end)
    written += (_Character(text[at], at, at + 1) for at in range(done, len(text)))
    evened: list[_Character] = []
    for each in written:
        if evened and evened[-1].text == " " and each.text in " '’?,.!":
            evened.pop()
        evened += [each] * bool(evened or each.text != " ")
    return Restatement(text, tuple(evened[:-1] if evened and evened[-1].text == " " else evened))


def with_noun(cue: Cue, noun: str, *, named: bool = False) -> Restatement:
    """ "Which of them is oldest" becomes "which singers is oldest". The parsers do not mind."""
    wording, anaphor, said = cue.wording, cue.anaphor, listed("restated")
    changes = [(OPENING, said["each"].format(noun))] if cue.scoped and cue.each else []
    if anaphor:
        start, end = anaphor.start, anaphor.end
        chosen = wording[start - 2] in listed("choosing") and wording[start - 1] == listed("partitives")[0]
        start -= chosen and anaphor.kind is not Kind.THEIR
        start -= wording[start - 1] in listed("ones")
        bare = named or wording[start - 1] in listed("choosing") or wording[start] in words_of("ones")
        article = "" if bare or anaphor.kind is Kind.ELIDED else said["the"]
        words = f"{article} {noun}".strip()
        if anaphor.kind is Kind.THOSE and not named:
            end, words = anaphor.start + 1, article
        frame = {Kind.THEIR: said["their"], Kind.PLACE: said["there"]}.get(anaphor.kind, "{}")
        changes.append((range(start, end), frame.format(words)))
    return restate(cue, *changes)
