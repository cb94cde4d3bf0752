"""The feature-based extractor: every phrase of the best sentences, weighed by where it stands among the keywords."""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import chain

from kbqa.scoring.rank import Features, log_chances
from kbqa.text.extractors import Finding
from kbqa.text.extractors.patterns import confidence
from kbqa.text.phrases import Phrase, type_fit
from kbqa.text.question import Question
from kbqa.text.retrieval import longest_run
from kbqa.text.snippets import Snippet, merged
from kbqa.text.words import listed

MAX_FINDINGS = 8
STRETCHED = 3  # sentences of which every stretch is tried
NEAR = 4  # words


def extract(question: Question, snippets: Sequence[Snippet]) -> Iterator[Finding]:
    found = described(question, snippets)
    chances = log_chances(question.ranker("phrases"), [features for _, _, features in found])
    for chance, (snippet, phrase, _) in sorted(zip(chances, found, strict=True), key=lambda each: -each[0])[
        :MAX_FINDINGS
    ]:
        yield Finding(snippet, phrase.start, phrase.end, math.exp(chance))


def described(question: Question, snippets: Sequence[Snippet]) -> list[tuple[Snippet, Phrase, dict[str, float]]]:
    found = []
    parsed = question.has_model("parser")
    for snippet in snippets if parsed else snippets[:STRETCHED]:
        shared = dict(_of_sentence(question, snippet))
        for phrase in snippet.phrases if parsed else snippet.stretches:
            inside = snippet.between(phrase.start, phrase.end)
            if any(snippet.words[at].is_content and not snippet.hits[at] for at in inside):
                own = (
                    _of_phrase(question, snippet, phrase, inside),
                    () if parsed else _of_stretch(question, snippet, inside),
                )
                found.append((snippet, phrase, shared | dict(chain(*own))))
    return found


def _of_sentence(question: Question, snippet: Snippet) -> Features:
    yield "sentence", max(snippet.score, -8) / 3
    yield "relevance", (snippet.relevance or 0) / 4
    yield "keywords matched", snippet.matcher.coverage(merged(snippet.hits))
    yield "longest run", longest_run(question, snippet) / len(question.words)


def _of_phrase(question: Question, snippet: Snippet, phrase: Phrase, inside: range) -> Features:
    words, hits, weights = snippet.words, snippet.hits, snippet.matcher.weights
    distances: dict[int, int] = {}
    for at in (at for at, each in enumerate(hits) if each and at not in inside):
        distance = max(inside.start - at, at - inside[-1])
        distances |= {keyword: min(distance, distances.get(keyword, distance)) for keyword in hits[at]}
    roles = {question.keywords[keyword].role for keyword, distance in distances.items() if distance <= NEAR}
    before, after = (words[at].folded if 0 <= at < len(words) else "." for at in (inside.start - 1, inside.stop))
    own = [question.keywords[keyword].role for keyword in merged(hits[at] for at in inside)]
    yield "type", type_fit(question, phrase.marks)
    yield "type is open", not question.answer_type.marks
    yield "is a headword", question.headword in phrase.marks
    yield "has the focus", "FOCUS" in own
    yield "pattern", confidence(question, snippet, inside)
    yield "nearness", sum(weights[keyword] / math.sqrt(distance) for keyword, distance in distances.items())
    yield "distance", math.log(min(distances.values(), default=len(words))) / 2
    yield from ((f"near {role}", role in roles) for role in ("NAME", "FOCUS", "VERB"))
    yield "novelty", sum(not hits[at] for at in inside) / len(inside)
    yield "repeats a name", "NAME" in own
    yield "apposition", _is_apposed(snippet, inside)
    yield "punctuation follows", not after[0].isalnum()
    yield "preposition as asked", before in listed("minor") and any(before == word.folded for word in question.words)
    yield "words", math.log(len(inside))
    yield (
        "within another",
        any(each != phrase and each.start <= phrase.start and phrase.end <= each.end for each in snippet.phrases),
    )
    yield from ((f"is {mark}", mark in phrase.marks) for mark in ("<name>", "<number>", "<year>", "<date>", "NP"))


def _of_stretch(question: Question, snippet: Snippet, inside: range) -> Features:
    """Where a question word stays in the answer's place, the words around it are those around the answer."""
    words, asked = snippet.words, question.words
    gap = next((at for at, word in enumerate(asked) if word.folded in listed("asking")), len(asked))
    own, wanted = [words[at] for at in inside], question.answer_type
    sides = {
        "before": (words[: inside.start][::-1], asked[:gap][::-1]),
        "after": (words[inside.stop :], [word for word in asked[gap + 1 :] if word.folded[0].isalnum()]),
    }
    for side, (said, expected) in sides.items():
        near = {word.folded for word in said[:NEAR]}
        yield f"same word {side}", bool(said and expected) and said[0].folded == expected[0].folded
        yield f"same words {side}", sum(word.folded in near for word in expected[:NEAR]) / 2
        yield f"nothing expected {side}", not expected
        yield f"punctuation {side}", not said or not said[0].folded[0].isalnum()
        yield from (
            (f"{name} {side}", bool(said) and said[0].folded in listed(name))
            for name in ("be", "conjunctions", "minor")
        )
        yield f"keyword {side}", bool(said and snippet.matcher.hits(said[0].folded))
        yield f"quotation {side}", bool(said) and unicodedata.category(said[0].text[0]) in ("Ps", "Pe", "Pi", "Pf")
    yield "ends as the focus", bool(question.focus) and own[-1].text[-1] == question.focus[-1]
    yield "punctuation within", min(sum(not word.folded[0].isalnum() for word in own), 2)
    yield "unclosed", sum({"Ps": 1, "Pe": -1}.get(unicodedata.category(word.text[0]), 0) for word in own) != 0
    yield f"{wanted} words", math.log(len(own))
    yield f"{wanted} starts with a digit", own[0].text[0].isdigit()


def _is_apposed(snippet: Snippet, inside: range) -> bool:
    """Whether only a comma or a bracket, and perhaps an article, parts it from a phrase with a keyword."""
    for edge, step in ((inside.start - 1, -1), (inside.stop, 1)):
        around = [at for at in range(edge, edge + 4 * step, step) if 0 <= at < len(snippet.words)]
        if around and snippet.words[edge].text in ",(" and any(snippet.hits[at] for at in around):
            return True
    return False
