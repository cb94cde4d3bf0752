"""Plain-language questions over your own data.

with kbqa.open("shop.sqlite") as kb:
    answer = kb.ask("top 3 countries by revenue in 2023")
"""

from importlib import import_module
from typing import TYPE_CHECKING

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

if TYPE_CHECKING:
    from kbqa.answer import Answer, Candidate
    from kbqa.knowledge_base import KnowledgeBase, open
    from kbqa.project.creation import init
    from kbqa.stores.table import Table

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
    "Table",
    "init",
    "open",
]

# These take most of a second to import. The command must be running by then, to end quietly on Ctrl-C.
_LATE = {
    "Answer": "kbqa.answer",
    "Candidate": "kbqa.answer",
    "KnowledgeBase": "kbqa.knowledge_base",
    "Table": "kbqa.stores.table",
    "init": "kbqa.project.creation",
    "open": "kbqa.knowledge_base",
}

if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        if name not in _LATE:
            raise AttributeError(f"module 'kbqa' has no attribute {name!r}")
        return getattr(import_module(_LATE[name]), name)

    def __dir__() -> list[str]:
        return __all__
