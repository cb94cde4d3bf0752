"""Documents: find them, read them as passages, and keep those in an index."""

from typing import TYPE_CHECKING

from kbqa.documents.finding import Documents
from kbqa.documents.passages import Passage

if TYPE_CHECKING:
    from kbqa.documents.index import Index

__all__ = ["Documents", "Index", "Passage"]

if not TYPE_CHECKING:  # whoever opens only tables does not wait for tantivy

    def __getattr__(name: str) -> object:
        if name != "Index":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from kbqa.documents.index import Index

        return Index
