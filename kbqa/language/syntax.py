"""Parts of speech, dependencies and named entities, from spaCy. Only questions over documents need them."""

from __future__ import annotations

import threading
import warnings
from collections.abc import Iterable
from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING

from kbqa.errors import ModelError

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

PIPELINE = "en_core_web_sm"
MAX_LENGTH = 200_000  # characters, which take 2 GB to parse
MISSING = f"spaCy's pipeline {PIPELINE} is not installed; get it with `python -m spacy download {PIPELINE}`"

_lock = threading.Lock()  # a pipeline adds to its vocabulary as it goes


def is_installed() -> bool:
    return find_spec(PIPELINE) is not None


@cache
def is_available() -> bool:
    """If not, warns once."""
    if not is_installed():
        warnings.warn(f"{MISSING}; until then, fewer questions about documents are answered", stacklevel=1)
    return is_installed()


def parse(text: str) -> Doc:
    return parse_all([text])[0]


def parse_all(texts: Iterable[str]) -> list[Doc]:
    with _lock:
        return list(_pipeline().pipe(texts))


@cache
def _pipeline() -> Language:
    if not is_installed():
        raise ModelError(MISSING)
    import spacy  # late, since it takes a second

    return spacy.load(PIPELINE)
