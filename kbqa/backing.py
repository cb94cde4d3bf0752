"""Which options of a multiple-choice question the data gives as its answer."""

from collections.abc import Sequence
from datetime import date

from kbqa.data import Data
from kbqa.errors import QuestionError
from kbqa.language.asked import as_stem, cleaned
from kbqa.language.canonical import canonical


def backed_by_data(data: Data, question: str, options: Sequence[str], today: date) -> dict[int, float]:
    """By the number of the option, the confidence of the best reading if that has it among its rows."""
    try:
        verdict = data.ask(cleaned(as_stem(question)), today)
    except QuestionError:  # a stem may be longer than any question about data
        return {}
    best = verdict.answer.candidates[0] if verdict.allowed else None
    given = {canonical(str(row[0])) for row in best.rows} if best else set()
    return {at: best.confidence for at, option in enumerate(options) if best and canonical(option) in given}
