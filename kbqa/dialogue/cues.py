"""Whether a question leans on the one before, and how. Its own words decide that."""

from dataclasses import dataclass, replace
from enum import Enum

from kbqa.dialogue.anaphors import Anaphor, Kind, anaphors, is_idiom
from kbqa.dialogue.ellipsis import gaps, has_a_main_clause, is_fragment
from kbqa.dialogue.wording import Wording, listed, words_of


class Mode(Enum):
    PLAIN = "plain"
    INSTEAD = "instead"
    ONLY = "only"
    ALSO = "also"
    WITHOUT = "without"
    REMOVE = "remove"


@dataclass(frozen=True)
class Cue:
    wording: Wording
    mode: Mode = Mode.PLAIN
    markers: frozenset[int] = frozenset()  # the tokens that say the mode, or nothing, or "of these"
    start: int = 0  # of what follows those and a word such as "show"
    continues: bool = False  # it starts with a word such as "and"
    commanded: bool = False  # and with one such as "show"
    anaphor: Anaphor | None = None
    scoped: bool = False  # it starts with "of these" or "for each of them"
    each: bool = False  # it asks something of each, and not of all together

    @property
    def asks(self) -> bool:
        """Whether it is put as a question, and not as a phrase or a command."""
        return self.wording[self.start] in words_of("asking", "auxiliaries")

    @property
    def chooses(self) -> bool:
        """Whether it asks "which" or "who"."""
        word = self.wording[self.start]
        return word in words_of("asking") & words_of("determiners") or word == listed("person")

    @property
    def kind(self) -> Kind | None:
        return self.anaphor.kind if self.anaphor else None

    @property
    def singular(self) -> bool:
        return self.anaphor is not None and self.anaphor.singular

    @property
    def refers(self) -> bool:
        """Whether it speaks of what was answered, by a pronoun or by leaving out a noun."""
        return self.scoped or self.anaphor is not None

    @property
    def pointing(self) -> bool:
        """Whether it has a word that means nothing without the last question."""
        return self.scoped or self.kind not in (None, Kind.ELIDED)

    @property
    def follows(self) -> bool:
        marked = self.refers or self.mode is not Mode.PLAIN
        return marked or is_fragment(self.wording, self.start, commanded=self.commanded)


def cue_of(wording: Wording) -> Cue:
    cue = _referring(_opened(Cue(wording)))
    if scope := _scope(cue):
        inside = replace(cue, markers=cue.markers.union(scope), start=scope.stop, scoped=True)
        cue = _referring(_opened(inside))
    for name, phrases in listed("modes").items():
        if (last := wording.ending(phrases.get("last", ()))) and last.start > cue.start:
            cue = replace(cue, mode=Mode(name), markers=cue.markers.union(last))
    if cue.continues and cue.mode is Mode.PLAIN and not (cue.asks or cue.commanded):
        cue = replace(cue, mode=Mode.INSTEAD)
    fronted = cue.mode is Mode.WITHOUT or wording[cue.start] in listed("prepositions")
    whole = cue.asks or has_a_main_clause(wording, cue.start, fronted=fronted)
    return replace(cue, mode=Mode.PLAIN) if whole and not cue.refers else cue


def _opened(cue: Cue) -> Cue:
    """Past the words with which it opens."""
    wording, at = cue.wording, cue.start
    kinds = {name: phrases["first"] for name, phrases in listed("modes").items()}
    kinds |= {name: listed(name) for name in ("continuations", "chatter", "commands")}
    end, kind = max((wording.after(at, phrases), kind) for kind, phrases in kinds.items())
    if (
        end in (0, len(wording))
        or is_idiom(wording, at)
        or (kind == "chatter" and wording.linked(at, "VALUE", "FIELD"))
    ):
        return cue
    if kind == "commands":
        return _opened(replace(cue, start=end, commanded=True))
    mode = Mode(kind) if kind in listed("modes") else cue.mode
    continues = cue.continues or kind == "continuations"
    return _opened(replace(cue, mode=mode, markers=cue.markers.union(range(at, end)), start=end, continues=continues))


def _referring(cue: Cue) -> Cue:
    wording = cue.wording
    pronouns, elided = anaphors(wording, cue.start), gaps(wording, cue.start)
    found = pronouns or elided
    near = (word for each in (*pronouns, *elided) for word in wording.words[max(each.start - 3, 0) : each.end + 1])
    opening = [each for each in elided if wording[each.start] == "," and not cue.scoped]
    first = next(iter(opening or found), None)
    return replace(cue, anaphor=first, each=cue.each or not words_of("each").isdisjoint(near))


def _scope(cue: Cue) -> range:
    """The tokens of "of these" or "for each of them", if a clause follows."""
    wording, anaphor = cue.wording, cue.anaphor
    if not (anaphor and anaphor.kind in (Kind.THEM, Kind.THOSE, Kind.ELIDED)):
        return range(0)
    opens = wording.after(cue.start, listed("partitives")) and not any(map(wording.is_content, range(anaphor.start)))
    closed = wording[anaphor.end] in (",", *words_of("asking", "commands"))
    return range(cue.start, anaphor.end) if opens and closed else range(0)
