"""Split text into sentences by rule."""

import re
from functools import cache

from kbqa.resources import ontology

CLOSERS = "\"'”’»)]）」』"

_OPENING = "\"'“‘«([¿¡"
_END = re.compile(
    rf"""[.!?…。！？](?:
        (?<=[。！？]) [。！？]* [”’）」』]*
        | (?<![.!?…]{{2}}) [.!?…]*+ (?P<closers>[{re.escape(CLOSERS)}]*+) (?:\[\d+\])*+
          (?=\s++[{re.escape(_OPENING)}`]*+(?P<next>\w+\.?|\S))
    )""",
    re.VERBOSE,
)
_LAST_WORD = re.compile(r"[\w.'’&°]*\Z")
_INITIALS = re.compile(r"(?:[^\W\d]{1,2}\.)*[^\W\d]")
_LONGEST_ABBREVIATION = 12


def sentences(text: str) -> list[tuple[int, int]]:
    """The start and end of each sentence, without the space around it."""
    spans, start = [], 0
    for end in [*(mark.end() for mark in _END.finditer(text) if _ends_sentence(mark)), len(text)]:
        if sentence := text[start:end].lstrip():
            spans.append((end - len(sentence), end - len(sentence) + len(sentence.rstrip())))
        start = end
    return spans


def _ends_sentence(mark: re.Match[str]) -> bool:
    if (following := mark["next"]) is None:
        return True
    if following in ",;:.":
        return False
    if mark[0][0] != "." or mark[0].startswith("..") or mark["closers"]:
        return not following[0].islower()
    before = mark.string[max(0, mark.start() - _LONGEST_ABBREVIATION) : mark.start()].rpartition(" ")[2]
    word = (before if before.isalnum() else _LAST_WORD.findall(before)[0]).lower()
    if word in _words("leading"):
        return False
    if word in _words("ambiguous") or _INITIALS.fullmatch(word):
        return following in _words("openers")
    if word in _words("before_numbers"):
        return not following[0].isdigit()
    return not (word.isdigit() and len(word) == mark.start() <= 2)  # the number of an item in a list


@cache
def _words(kind: str) -> frozenset[str]:
    return frozenset(ontology("english_sentences")[kind].split())
