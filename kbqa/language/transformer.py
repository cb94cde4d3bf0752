"""Run a pretrained transformer on a pair of texts, in int8 on ONNX Runtime."""

import os
import re
import shutil
from collections.abc import Sequence
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kbqa import cache as folders
from kbqa.language.hub import Model
from kbqa.language.pieces import WordPieces
from kbqa.language.runtime import session

SHELF, FILE, FORMAT = "models", "model.onnx", 1
MAX_PIECES, MAX_FIRST = 512, 128  # as many as the models have positions for, and as the first text may take
MAX_THREADS = 4
# Where RoBERTa cuts a text before it looks for pieces. The tokenizer gives no offsets, so each part is split alone.
_PART = re.compile(r"'(?:s|t|re|ve|m|ll|d)| ?[^\W\d_]+| ?\d+| ?(?:[^\s\w]|_)+")


class Output(NamedTuple):
    values: NDArray[np.float32]  # for the pair, or for each piece
    parts: list[tuple[int, int]]  # where each part of the second text starts and ends
    bounds: NDArray[np.int64]  # the number of each part's first piece, and that after the last part's last


class Transformer:
    def __init__(self, weights: Path, config: Path, tokenizer: Path) -> None:
        self._session = started(weights, config)
        self._pieces = WordPieces(tokenizer.read_text(encoding="utf-8"))
        self._opening, self._closing = self._pieces.framed("")
        self._is_roberta = self._opening == 0

    def __call__(self, first: str, second: str) -> Output:
        """What does not fit of the second text is left out."""
        ids = [self._opening, *self._split(_PART.findall(first))[:MAX_FIRST], *[self._closing] * (1 + self._is_roberta)]
        parts, bounds = [], [len(ids)]
        for part in _PART.finditer(second):
            if len(ids) + len(pieces := self._pieces(part[0])) >= MAX_PIECES:
                break
            ids += pieces
            parts.append((part.end() - len(part[0].lstrip()), part.end()))
            bounds.append(len(ids))
        feed = np.array([[*ids, self._closing]])
        segments = (np.arange(feed.size)[None] >= bounds[0]) & (not self._is_roberta)
        [values] = self._session.run(None, {"ids": feed, "segments": segments.astype(np.int64)})
        return Output(values[0], parts, np.array(bounds))

    def _split(self, parts: Sequence[str]) -> list[int]:
        return [piece for part in parts for piece in self._pieces(part)]


def started(weights: Path, config: Path, most_threads: int = MAX_THREADS) -> Any:
    """The converted model is kept in the cache."""
    status, threads = weights.stat(), min(os.cpu_count() or 1, most_threads)
    key = sha256(repr((FORMAT, str(weights.resolve()), status.st_size, status.st_mtime_ns)).encode()).hexdigest()
    if entry := folders.find(key, SHELF):
        return session(str(entry / FILE), threads)
    from kbqa.language.graph import convert  # late, since it is needed only once on each machine

    with folders.scratch(SHELF) as folder:
        convert(weights, config, folder / FILE)
        folders.save(key, partial(shutil.copy, folder / FILE), SHELF)
        return session(str(folder / FILE), threads)


@cache
def load(model: Model) -> Transformer | None:
    """Downloads and converts the model the first time. If it cannot be had, warns once."""
    return model.load(Transformer)
