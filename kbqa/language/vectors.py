"""Vectors of single words, from the table with which a sentence encoder begins. No network is run."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kbqa.language.hub import MODELS
from kbqa.language.pieces import WordPieces

TABLE = "embeddings.word_embeddings.weight"
SAMPLE = 20_000  # rows, whose mean is taken for that of the table

Vectors = NDArray[np.float32]


class WordVectors:
    def __init__(self, weights: Path, *others: Path) -> None:
        """The last of the model's files is its tokenizer."""
        self._table = _from_onnx(weights) if weights.suffix == ".onnx" else _from_safetensors(weights)
        self._centre = self._table[:SAMPLE].mean(axis=0, dtype=np.float32)
        self._pieces = WordPieces(others[-1].read_text(encoding="utf-8"))
        self._vector = lru_cache(maxsize=30_000)(self._sum_of_pieces)

    def __call__(self, words: Sequence[str]) -> Vectors:
        """A unit vector for each word."""
        return np.array([*map(self._vector, words)], np.float32).reshape(len(words), len(self._centre))

    def _sum_of_pieces(self, word: str) -> Vectors:
        pieces = self._pieces(word)
        if pieces[1:] and pieces[0] == self._pieces("☃")[0]:  # SentencePiece's bare mark for the start of a word
            pieces = pieces[1:]
        total = (self._table[pieces] - self._centre).sum(axis=0)
        unit: Vectors = total / (np.linalg.norm(total) or 1)
        return unit


def _from_safetensors(weights: Path) -> NDArray[np.float32]:
    """Mapped, not read: it may be hundreds of megabytes, of which few rows are ever wanted."""
    with weights.open("rb") as file:
        size = int.from_bytes(file.read(8), "little")
        entry = json.loads(file.read(size))[TABLE]
    return np.asarray(np.memmap(weights, np.float32, "r", 8 + size + entry["data_offsets"][0], tuple(entry["shape"])))


def _from_onnx(weights: Path) -> NDArray[np.uint8]:
    """Still quantised. Centring and normalising undo that."""
    import onnx  # late, since many questions need no model

    [table] = (each for each in onnx.load(weights).graph.initializer if each.name == f"{TABLE}_quantized")
    return onnx.numpy_helper.to_array(table)


@cache
def load(name: str) -> WordVectors | None:
    """Downloads the model the first time. If it cannot be had, warns once."""
    return next(model for model in MODELS if model.name == name).load(WordVectors)
