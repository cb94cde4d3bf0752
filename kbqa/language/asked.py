"""Make a question fit to be read, or refuse it."""

import re
import unicodedata
from collections.abc import Sequence

from kbqa.errors import QuestionError
from kbqa.language.tokens import tokenize
from kbqa.resources import ontology

MAX_QUESTION_LENGTH = 1_000
MAX_QUESTION_TOKENS = 80
MAX_STEM_LENGTH, MAX_OPTIONS = 3_000, 26


def cleaned(question: str) -> str:
    text = _plain(question, MAX_QUESTION_LENGTH)
    if len(tokenize(text)) > MAX_QUESTION_TOKENS:
        raise QuestionError(f"the question has more than {MAX_QUESTION_TOKENS} words")
    return text


def cleaned_choice(question: str, options: Sequence[str]) -> str:
    """Its question may be longer, since it often has a scenario."""
    if isinstance(options, str) or not all(isinstance(each, str) and each.strip() for each in options):
        raise QuestionError("the options must be a list of texts, none of them empty")
    if not 2 <= len(options) <= MAX_OPTIONS:
        raise QuestionError(f"give from 2 to {MAX_OPTIONS} options, not {len(options)}")
    if max(map(len, options)) > MAX_QUESTION_LENGTH:
        raise QuestionError(f"an option is longer than {MAX_QUESTION_LENGTH:,} characters")
    return _plain(question, MAX_STEM_LENGTH)


def _plain(question: str, limit: int) -> str:
    if len(question) > limit:
        raise QuestionError(f"the question is longer than {limit:,} characters")
    text = " ".join(unicodedata.normalize("NFC", question.encode(errors="replace").decode()).split())
    if all(token.is_symbol for token in tokenize(text)):
        raise QuestionError("the question is empty")
    return text


def as_question(text: str) -> str:
    """A clue is a statement with a focus: "This author wrote Emma" asks which author did."""
    clues = ontology("english_questions")["clues"]
    for pattern, question in () if re.search(clues["unless"], text, re.IGNORECASE) else clues["forms"]:
        if found := re.search(pattern, text):
            return found.expand(question)
    return text


def as_stem(text: str) -> str:
    """Without the words that point to the options: "which of these states" asks which states."""
    return re.sub(ontology("english_questions")["pointing"], "", text)
