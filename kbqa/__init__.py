"""Plain-language questions over your own data.

with kbqa.open("shop.sqlite") as kb:
    answer = kb.ask("top 3 countries by revenue in 2023")

PYTEST_DONT_REWRITE: the package holds a pytest plugin, and may have been imported before pytest starts.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from kbqa.errors import (
    FormError,
    KbqaError,
    LessonError,
    LiftError,
    MissingExtraError,
    ModelError,
    OptionError,
    ProjectError,
    QueryError,
    QueryTimeoutError,
    QuestionError,
    SourceError,
)

if TYPE_CHECKING:
    from kbqa.answer import Answer, Candidate, Citation, Mention
    from kbqa.charts import Chart
    from kbqa.dialogue import Conversation
    from kbqa.documents import Documents
    from kbqa.evaluation.running import evaluate
    from kbqa.guide import Suggestion
    from kbqa.hybrid.scorers import Hypothesis
    from kbqa.knowledge_base import KnowledgeBase, open
    from kbqa.llm import LLM
    from kbqa.project.creation import init
    from kbqa.stores.table import Table
    from kbqa.teaching.lessons import Lesson, Report
    from kbqa.text.tools import answer_type, resolve_pronouns

__all__ = [
    "LLM",
    "Answer",
    "Candidate",
    "Chart",
    "Citation",
    "Conversation",
    "Documents",
    "FormError",
    "Hypothesis",
    "KbqaError",
    "KnowledgeBase",
    "Lesson",
    "LessonError",
    "LiftError",
    "Mention",
    "MissingExtraError",
    "ModelError",
    "OptionError",
    "ProjectError",
    "QueryError",
    "QueryTimeoutError",
    "QuestionError",
    "Report",
    "SourceError",
    "Suggestion",
    "Table",
    "answer_type",
    "evaluate",
    "init",
    "open",
    "resolve_pronouns",
]

# These take most of a second to import. The command must be running by then, to end quietly on Ctrl-C.
_LATE = {
    "Answer": "kbqa.answer",
    "Candidate": "kbqa.answer",
    "Citation": "kbqa.answer",
    "Chart": "kbqa.charts",
    "Conversation": "kbqa.dialogue",
    "LLM": "kbqa.llm",
    "Mention": "kbqa.answer",
    "Suggestion": "kbqa.guide",
    "Documents": "kbqa.documents",
    "Hypothesis": "kbqa.hybrid.scorers",
    "KnowledgeBase": "kbqa.knowledge_base",
    "Lesson": "kbqa.teaching.lessons",
    "Report": "kbqa.teaching.lessons",
    "Table": "kbqa.stores.table",
    "answer_type": "kbqa.text.tools",
    "evaluate": "kbqa.evaluation.running",
    "init": "kbqa.project.creation",
    "open": "kbqa.knowledge_base",
    "resolve_pronouns": "kbqa.text.tools",
}

if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        if name not in _LATE:
            raise AttributeError(f"module 'kbqa' has no attribute {name!r}")
        return getattr(import_module(_LATE[name]), name)

    def __dir__() -> list[str]:
        return __all__
