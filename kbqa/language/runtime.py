"""Start ONNX Runtime on a model."""

from typing import Any


def session(path: str, threads: int = 1) -> Any:
    import onnxruntime  # late, since many questions need no model

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.force_spinning_stop", "1")  # or idle threads would slow the next model
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
