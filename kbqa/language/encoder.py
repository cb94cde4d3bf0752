"""Sentence embeddings from a MiniLM, in int8 on ONNX Runtime."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kbqa.language.hub import EMBEDDINGS, Model
from kbqa.language.pieces import WordPieces
from kbqa.language.runtime import session
from kbqa.language.transformer import started

Vectors = NDArray[np.float32]

_IDS, _MASK = ("input_ids", "ids"), "attention_mask"  # any other input is the segment, which is the first


class Encoder:
    def __init__(self, *files: Path) -> None:
        """An ONNX model, or weights and their settings; then the tokenizer."""
        *model, tokenizer = files
        self._session = session(str(model[0])) if len(model) == 1 else started(model[0], model[1], most_threads=1)
        self._inputs = [each.name for each in self._session.get_inputs()]
        self._pieces = WordPieces(tokenizer.read_text(encoding="utf-8"))

    def encode(self, texts: Sequence[str]) -> Vectors:
        """Unit vectors. One text at a time: quantisation is scaled by the batch, which would change the result."""
        vectors = np.stack([self._mean_state(text) for text in texts])
        unit: Vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
        return unit

    def _mean_state(self, text: str) -> Vectors:
        ids = np.array([self._pieces.framed(text)], dtype=np.int64)
        feed = {name: ids if name in _IDS else np.full_like(ids, name == _MASK) for name in self._inputs}
        mean: Vectors = self._session.run(None, feed)[0][0].mean(axis=0)
        return mean


def load(model: Model = EMBEDDINGS) -> Encoder | None:
    """Downloads the model the first time. If it cannot be had, warns once: kbqa then declines more often."""
    return _loaded(model)


@cache
def _loaded(model: Model) -> Encoder | None:
    return model.load(Encoder)
