"""Sentence embeddings from all-MiniLM-L6-v2, in int8 on ONNX Runtime."""

import json
import os
import warnings
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

MODEL = "Xenova/all-MiniLM-L6-v2"
FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
FOLDER_VARIABLE = "KBQA_MODELS"  # names a folder that holds all-MiniLM-L6-v2/, for machines that are offline
MAX_TOKENS = 64
PATIENCE = 30  # seconds for the hub's first reply

Vectors = NDArray[np.float32]


class Encoder:
    def __init__(self, model: str, tokenizer: str) -> None:
        import onnxruntime  # late, since most questions need no embedding
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        settings = json.loads(Path(tokenizer).read_bytes())
        settings |= {"padding": None, "truncation": {"max_length": MAX_TOKENS, "strategy": "LongestFirst", "stride": 0}}
        loaded: Any = Tokenizer.from_str(json.dumps(settings))
        # From 1.0 on it must be compiled. Earlier versions are still what transformers allows beside it.
        self._tokenizer = loaded.compile() if hasattr(loaded, "compile") else loaded

    def encode(self, texts: Sequence[str]) -> Vectors:
        """Unit vectors. One text at a time: quantisation is scaled by the batch, which would change the result."""
        vectors = np.stack([self._mean_state(text) for text in texts])
        unit: Vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
        return unit

    def _mean_state(self, text: str) -> Vectors:
        encoding = self._tokenizer.encode(text)
        ids = np.array([encoding.ids], dtype=np.int64)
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
