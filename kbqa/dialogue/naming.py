"""Put a name, a number or a date for the words that stand for it. The question is then whole, for documents too."""

import re
from functools import cache

from kbqa import sketch as s
from kbqa.dialogue import referents as r
from kbqa.dialogue.anaphors import Anaphor, Kind
from kbqa.dialogue.cues import Cue, Mode
from kbqa.dialogue.focus import Focus
from kbqa.dialogue.restating import Restatement, restate, with_noun
from kbqa.dialogue.wording import Wording, listed, words_of
from kbqa.language.literals import YEARS, Period
from kbqa.linking.kinds import is_amount

_TIME = re.compile(r"(\d{4})(-\d\d){0,2}")


def with_value(cue: Cue, focus: Focus) -> Restatement | None:
    """ "Older than that" is "older than 37", and "that year" is "in 2023"."""
    if not (anaphor := cue.anaphor):
        return None
    words = _time(cue, anaphor, focus) if anaphor.kind is Kind.TIME else _amount(cue, anaphor, focus)
    return restate(cue, (range(anaphor.start, anaphor.end), words)) if words else None


def with_name(cue: Cue, focus: Focus) -> Restatement | None:
    """With the last answer for the pronoun, if it is of the right kind, or else with the name in the last question."""
    if not cue.anaphor or cue.kind not in (Kind.THEM, Kind.THEIR, Kind.THOSE, Kind.PLACE):
        return None
    rows, asked = focus.candidate.rows, Wording(focus.whole)[0]
    answers = [
        cell for row in rows for cell in row[:1] if isinstance(cell, str) and cell[:1].isupper() and not rows[1:]
    ]
    personal = cue.wording[cue.anaphor.start] in listed("personal")
    wanted = listed("place") if cue.kind is Kind.PLACE else listed("person") if personal else None
    fits = asked == wanted if wanted else asked not in (listed("person"), *listed("circumstances"))
    names = [*answers * fits, *_names(focus.whole)]
    return with_noun(cue, names[0], named=True) if names else None


def with_other_name(cue: Cue, focus: Focus) -> str | None:
    """The last question about something else: "what about Donatos"."""
    rest = restate(cue).text
    olds, news = _names(focus.whole), _names(f" {rest}")
    if cue.mode is not Mode.INSTEAD or len(olds) != 1 or len(news) != 1:
        return None
    others = Wording(rest.replace(news[0], ""))
    return None if any(map(others.is_content, range(len(others)))) else focus.whole.replace(olds[0], news[0])


def _names(text: str) -> list[str]:
    return _name_pattern().findall(text)


@cache
def _name_pattern() -> re.Pattern[str]:
    """Words in capitals, but for the first of a sentence."""
    word = r"(?:(?:[A-Z]\.)+|[A-ZÀ-Þ][\w'’&-]+)"
    return re.compile(rf"(?<=[\s\"“]){word}(?:(?: (?:{'|'.join(listed('particles'))}))* {word})*")


def _amount(cue: Cue, anaphor: Anaphor, focus: Focus) -> str | None:
    wording, rows = cue.wording, focus.candidate.rows
    numbers = [cell for cell in rows[0] if type(cell) in (int, float)] if len(set(rows)) == 1 else []
    if not numbers:
        return None
    digits = f"{numbers[-1]:.20f}".rstrip("0").rstrip(".") if "e" in repr(numbers[-1]) else repr(numbers[-1])
    compared = wording[anaphor.start - 1] in listed("comparisons")
    if anaphor.kind is Kind.FIGURE:
        return digits if compared else None
    if anaphor.kind is not Kind.THOSE or not anaphor.singular or rows[0][1:] or not focus.basis:
        return None
    measured = {s.measured_property(each) for each in focus.basis.question.measures}
    fields = (link.meaning for link in wording.linked(anaphor.end - 1, "FIELD"))
    if not any(is_amount(field) and s.property_of(field) in measured for field in fields):
        return None
    noun = wording.text[wording.tokens[anaphor.start + 1].start : wording.tokens[anaphor.end - 1].end]
    return digits if compared else f"{noun} {digits}"


def _time(cue: Cue, anaphor: Anaphor, focus: Focus) -> str | None:
    """The time that was answered, or else the one that was asked about."""
    rows, basis, said = focus.candidate.rows, focus.basis, listed("restated")
    periods = {node for node in s.walk(basis.sketch) if isinstance(node, Period)} if basis else set()
    figure = basis and r.is_total(basis.source.affinity, basis.question) and periods
    found = _TIME.fullmatch(str(rows[0][0])) if len(rows) == 1 and not figure else None
    if found and int(found[1]) in YEARS:
        time = found[0]
    elif len(periods) == 1:
        [period] = periods
        whole = period.whole_years and period.first.year == period.last.year
        time = str(period.first.year) if whole else said["period"].format(period.first, period.last)
    else:
        return None
    return (
        time if cue.wording[anaphor.start - 1] in words_of("prepositions", "dependents") else said["then"].format(time)
    )
