"""Split text into the word pieces that MiniLM reads."""

import json
from functools import cache, lru_cache
from typing import Any

MAX_PIECES = 64


class WordPieces:
    def __init__(self, description: str) -> None:
        """`description` is the text of a `tokenizer.json`."""
        truncation = {"max_length": MAX_PIECES, "strategy": "LongestFirst", "stride": 0}
        self._tokenizer = _loaded(json.dumps(json.loads(description) | {"padding": None, "truncation": truncation}))
        self.framed = lru_cache(maxsize=50_000)(self._split)

    def __call__(self, text: str) -> list[int]:
        return self.framed(text)[1:-1]

    def _split(self, text: str) -> list[int]:
        """With the marks that open and close a text."""
        return list(self._tokenizer.encode(text).ids)


@cache
def _loaded(description: str) -> Any:
    """Once for all the models that share it."""
    from tokenizers import Tokenizer  # late, since many questions need no model

    loaded: Any = Tokenizer.from_str(description)
    # From 1.0 on it must be compiled. Earlier versions are still what transformers allows beside it.
    return loaded.compile() if hasattr(loaded, "compile") else loaded
