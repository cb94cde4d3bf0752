"""Say a checked form in English, so that a user can see how a question was read.

`questions` lays out the whole. `nouns` says sets, `values` values and `clauses` formulas; these three nest in one
another as the terms do, and hand down a `Context`.
"""

from kbqa.logic.paraphrase.headings import headings
from kbqa.logic.paraphrase.questions import paraphrase

__all__ = ["headings", "paraphrase"]
