"""Take a multiple-choice question apart: what it tells, what it asks, and what each option claims."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from kbqa.choice.wording import Wording, wording_of
from kbqa.documents.sentences import sentences
from kbqa.language.languages import detect


class Kind(Enum):
    PLAIN = auto()
    ALL = auto()  # "all of the above"
    NONE = auto()


@dataclass(frozen=True)
class Option:
    kind: Kind
    claims: tuple[int, ...]  # the numbers of those that it affirms


@dataclass(frozen=True)
class Question:
    wording: Wording
    scenario: str  # all but the last sentence
    stem: str  # without what makes it negative
    negative: bool  # it asks for what does not hold
    claims: Sequence[str]  # the options, or the numbered statements that they name
    options: Sequence[Option]

    @property
    def text(self) -> str:
        """The end of it, since an encoder reads only so much."""
        return f"{self.scenario} {self.stem}".strip()[-self.wording.longest_embedded :]

    @property
    def has_phrases(self) -> bool:
        return sum(map(self.wording.is_phrase, self.claims)) >= 2


def analyse(text: str, options: Sequence[str]) -> Question:
    wording = wording_of(detect(text if any(map(str.isalpha, text)) else " ".join(options)))
    kinds = [_kind(option, wording) for option in options]
    if Kind.PLAIN not in kinds:
        kinds = [Kind.PLAIN] * len(options)
    plain = [option for option, kind in zip(options, kinds, strict=True) if kind is Kind.PLAIN]
    text, claims, named = _numbered(text, plain, wording) or (text, plain, [(at,) for at in range(len(plain))])
    scenario, stem = _last_sentence(text, wording)
    positive = _made_positive(stem, wording)
    own, every = iter(named), tuple(range(len(claims)))
    return Question(
        wording,
        _without_boilerplate(scenario, wording),
        _without_boilerplate(positive, wording),
        positive != stem,
        claims,
        [Option(kind, next(own) if kind is Kind.PLAIN else every if kind is Kind.ALL else ()) for kind in kinds],
    )


def _kind(option: str, wording: Wording) -> Kind:
    return Kind.ALL if wording.all.fullmatch(option) else Kind.NONE if wording.none.fullmatch(option) else Kind.PLAIN


def _numbered(
    text: str, options: Sequence[str], wording: Wording
) -> tuple[str, list[str], list[tuple[int, ...]]] | None:
    """If the options only name statements of the text: the rest of it, those, and the ones that each option names."""
    bare = [wording.joints.sub(" ", option) for option in options]
    for label in wording.labels:
        named = [label.findall(option) for option in bare]
        if not all(named) or any(re.search(r"\w", label.sub("", option)) for option in bare):
            continue
        marks = {
            mark[0]: (mark.start(), after.end() if after else mark.end())
            for mark in label.finditer(text)
            if (after := wording.after_label.match(text, mark.end())) or not mark[0].isascii()
        }
        if len(marks) > 1 and all(name in marks for names in named for name in names):
            rest, statements = _cut(text, sorted(marks.values()))
            order = sorted(marks, key=marks.__getitem__)
            return rest, statements, [tuple(map(order.index, names)) for names in named]
    return None


def _cut(text: str, marks: Sequence[tuple[int, int]]) -> tuple[str, list[str]]:
    """The last statement ends with its sentence, since the question may follow it."""
    tail = text[marks[-1][1] :]
    last = marks[-1][1] + next((end for _, end in sentences(tail)), 0)
    ends = [*(start for start, _ in marks[1:]), last]
    statements = [text[start:end].strip(" \n(（,;，；") for (_, start), end in zip(marks, ends, strict=True)]
    return f"{text[: marks[0][0]].rstrip('(（')} {text[last:]}", statements


def _last_sentence(text: str, wording: Wording) -> tuple[str, str]:
    """What comes before it, and it. Instructions to the examinee are no sentence."""
    starts = [start for start, end in sentences(text) if re.search(r"[^\W_]", text[start:end])]
    starts += [mark.end() for mark in wording.preamble.finditer(text) if re.search(r"[^\W_]", text[mark.end() :])]
    start = max(starts, default=0)
    return text[:start], text[start:].strip()


def _made_positive(stem: str, wording: Wording) -> str:
    negations = (mark for mark in wording.negation.finditer(stem) if wording.asking.search(stem[: mark.start()]))
    mark = wording.negative.search(stem) or next(negations, None)
    return stem[: mark.start()] + stem[mark.end() :] if mark else stem


def _without_boilerplate(text: str, wording: Wording) -> str:
    return " ".join(wording.boilerplate.sub(" ", wording.preamble.sub(" ", text)).split())
