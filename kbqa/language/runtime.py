"""Start ONNX Runtime on a model."""

from typing import Any


def session(path: str) -> Any:
    """On one thread: the models are too small to gain from more, and the result is then the same everywhere."""
    import onnxruntime  # late, since many questions need no model

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
