"""Two parts of the text pipeline that are of use alone."""

from kbqa.errors import QuestionError
from kbqa.language import encoder, syntax
from kbqa.language.asked import cleaned
from kbqa.text import pronouns
from kbqa.text.answer_types import AnswerType, classify


def answer_type(question: str) -> AnswerType:
    """What kind of thing an English question asks for, in the taxonomy of Li and Roth. It prints as "HUM:ind"."""
    return next(iter(classify(cleaned(question), encoder.load())))


def resolve_pronouns(text: str) -> list[pronouns.Reference]:
    """Each third-person pronoun of an English text with its antecedent, both as (start, end) in characters."""
    if len(text) > syntax.MAX_LENGTH:
        raise QuestionError(f"the text is longer than {syntax.MAX_LENGTH:,} characters")
    return pronouns.resolve_pronouns(text)
