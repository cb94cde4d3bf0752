"""Sentence embeddings from all-MiniLM-L6-v2, in int8 on ONNX Runtime."""

import os
import warnings
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kbqa.language.pieces import WordPieces
from kbqa.language.runtime import session

MODEL = "Xenova/all-MiniLM-L6-v2"
FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
FOLDER_VARIABLE = "KBQA_MODELS"  # names a folder that holds all-MiniLM-L6-v2/, for machines that are offline
PATIENCE = 30  # seconds for the hub's first reply

Vectors = NDArray[np.float32]


class Encoder:
    def __init__(self, model: str, tokenizer: str) -> None:
        self._session = session(model)
        self._pieces = WordPieces(Path(tokenizer).read_text(encoding="utf-8"))

    def encode(self, texts: Sequence[str]) -> Vectors:
        """Unit vectors. One text at a time: quantisation is scaled by the batch, which would change the result."""
        vectors = np.stack([self._mean_state(text) for text in texts])
        unit: Vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
        return unit

    def _mean_state(self, text: str) -> Vectors:
        ids = np.array([self._pieces.framed(text)], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean: Vectors = self._session.run(None, feed)[0][0].mean(axis=0)
        return mean


@cache
def load() -> Encoder | None:
    """Downloads the model the first time. If it cannot be had, warns once: kbqa then declines more often."""
    advice = f"to work offline, put {' and '.join(FILES)} in ${FOLDER_VARIABLE}/{Path(MODEL).name}"
    try:
        model, tokenizer = map(_locate, FILES)
        if not os.environ.get(FOLDER_VARIABLE):
            advice = f"delete {Path(tokenizer).parents[2]} to fetch it again"
        return Encoder(model, tokenizer)
    except Exception as error:  # the hub, its HTTP client and ONNX Runtime share no narrower class
        reason = str(error).strip().partition("\n")[0]
        warnings.warn(f"going on without the model {MODEL} ({reason}); {advice}", stacklevel=1)
        return None


def _locate(filename: str) -> str:
    if folder := os.environ.get(FOLDER_VARIABLE):
        return str(Path(folder, Path(MODEL).name, filename))
    import huggingface_hub as hub

    if isinstance(cached := hub.try_to_load_from_cache(MODEL, filename), str):
        return cached
    # Without a network this fails at once, where the download would try again, aloud, for half a minute.
    hub.get_hf_file_metadata(hub.hf_hub_url(MODEL, filename), timeout=PATIENCE)
    return hub.hf_hub_download(MODEL, filename)
