"""Plain-language questions over your own data.

with kbqa.open("shop.sqlite") as kb:
    answer = kb.ask("top 3 countries by revenue in 2023")
"""

from kbqa.answer import Answer, Candidate
from kbqa.errors import (
    FormError,
    KbqaError,
    OptionError,
    ProjectError,
    QueryError,
    QueryTimeoutError,
    QuestionError,
    SourceError,
)
from kbqa.knowledge_base import KnowledgeBase, open
from kbqa.project.creation import init

__all__ = [
    "Answer",
    "Candidate",
    "FormError",
    "KbqaError",
    "KnowledgeBase",
    "OptionError",
    "ProjectError",
    "QueryError",
    "QueryTimeoutError",
    "QuestionError",
    "SourceError",
    "init",
    "open",
]
