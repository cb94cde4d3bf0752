"""Chains: the answer to an inner question, from the data or the documents, completes an outer one."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from kbqa.answer import Answer, Candidate
from kbqa.resources import ontology
from kbqa.text.words import split

MAX_TRIED = 3  # ways to take a question apart


def chained(text: str, ask: Callable[[str], Answer]) -> Candidate | None:
    """If both parts are answered, and the inner one by a single thing."""
    for (start, end, inner), _ in zip(_descriptions(text), range(MAX_TRIED), strict=False):
        first = ask(inner)
        if first.answered and len(first.rows) == 1 and isinstance(name := first.rows[0][0], str):
            second = ask(f"{text[:start]}{name}{text[end:]}")
            if second.answered and second.rows and second.rows != first.rows:
                why = (f"{each.place}: {each.sentence}" for each in first.citations)
                step = f'"{text[start:end]}" was taken for "{name}" ({next(why, first.reading)})'
                best = second.candidates[0]
                return replace(best, confidence=round(first.confidence * best.confidence, 4), notes=[step, *best.notes])
    return None


def _descriptions(text: str) -> Iterator[tuple[int, int, str]]:
    """Where each starts and ends, and the question for it. It runs to the end, or to the word before that."""
    body = text.rstrip("?. ")
    for pattern, question in ontology("english_evidence")["descriptions"]:
        last = body.rpartition(" ")[2]
        stems = [body, body[: -len(last) - 1]] if last.islower() else [body]
        for found in filter(None, (re.search(pattern, stem) for stem in stems)):
            rest = [word for word in split(body[: found.start()] + body[found.end() :]) if word.is_content]
            if rest:
                yield *found.span(), found.expand(question)
