"""Offer the readings of an ambiguous question, and understand the reply."""

import re
from collections.abc import Sequence
from dataclasses import replace

from kbqa.answer import Answer
from kbqa.data import Verdict
from kbqa.dialogue.wording import listed
from kbqa.language.tokens import tokenize
from kbqa.resources import ontology
from kbqa.scoring.groups import Group, groups_of

MAX_OFFERS = 4
COMPARABLE = 1 / 3  # of the best reading's confidence
TOGETHER = 0.5  # unless it is so likely that one of them is right, the question is not ambiguous but not understood


def offers_of(verdict: Verdict) -> list[int]:
    """The indices of the candidates that are rivals, if there are several. Each accounts for all the words."""
    candidates = verdict.answer.candidates
    chosen: dict[int, Group] = {}
    for at, candidate in enumerate(candidates if verdict.answer.answered or verdict.allowed else ()):
        trial = verdict.trials.get(candidate.query or "")
        comparable = candidate.confidence >= COMPARABLE * candidates[0].confidence and len(chosen) < MAX_OFFERS
        if trial and comparable and not (trial.reading.parse.unexplained or trial.reading.objection):
            [group] = groups_of([trial])
            if not any(
                group.resembles(each) or candidates[other].rows == candidate.rows for other, each in chosen.items()
            ):
                chosen[at] = group
    likely = sum(candidates[at].confidence for at in chosen) >= TOGETHER
    return list(chosen) if len(chosen) > 1 and 0 in chosen and likely else []


def either(first: Verdict, second: Verdict) -> Verdict:
    """The best readings of two ways to take a question, as rivals. If they have the same rows, the second stands."""
    both = [each.answer.candidates[0] for each in (first, second)]
    if both[0].rows == both[1].rows:
        return second
    candidates = [replace(each, confidence=1 / len(both)) for each in both]
    answer = replace(first.answer, confidence=candidates[0].confidence, candidates=candidates)
    return replace(first, answer=answer, trials={**first.trials, **second.trials})


def inviting(answer: Answer, offers: Sequence[int]) -> Answer:
    """The answer as one that waits for a choice."""
    numbered = "; ".join(f"({number}) {answer.candidates[at].reading}" for number, at in enumerate(offers, start=1))
    return Answer(
        answered=False,
        question=answer.question,
        reason=f"the question is ambiguous; reply with the number of the reading that you mean: {numbered}",
        confidence=answer.confidence,
        candidates=answer.candidates,
    )


def number_in(reply: str, count: int) -> int | None:
    """The number, from 1, if the reply is no more than that: "2", "the second one", "option two", "the last"."""
    english = ontology("english")
    numbers = {**english["cardinals"], **english["ordinals"], listed("final"): count}
    text = re.sub(rf"(?<=\d)({'|'.join(english['ordinal_endings'])})\b", "", reply)
    words = [token.word for token in tokenize(text)]
    match [word for word in words if word not in listed("replies")] or [word for word in words if word in numbers]:
        case [word] if word in numbers or (word.isdecimal() and len(word) < 3):
            return int(numbers.get(word, word))
    return None
