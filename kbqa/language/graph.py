"""Turn the weights of a BERT or a RoBERTa, as the model hub holds them, into an int8 ONNX file. It needs no PyTorch.

The operators outside the standard are described in ONNX Runtime's docs/ContribOperators.md.
"""

import json
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper, save
from safetensors.numpy import load_file

LIMIT = 63  # of a weight: with all eight bits, sums would overflow on processors without VNNI
EXTRA = "com.microsoft"

Array = NDArray[Any]


def convert(weights: Path, config: Path, target: Path) -> None:
    """The graph takes one text's `ids` and `segments`. It gives what the model's head does or, without one, states."""
    settings = json.loads(config.read_bytes())
    graph = _Graph({name.removeprefix(f"{settings['model_type']}."): each for name, each in load_file(weights).items()})
    epsilon, heads = settings["layer_norm_eps"], settings["num_attention_heads"]
    states = graph.embed(epsilon, first=2 if settings["model_type"] == "roberta" else 0)
    for layer in (f"encoder.layer.{at}" for at in range(settings["num_hidden_layers"])):
        seen = [graph.linear(states, f"{layer}.attention.self.{part}") for part in ("query", "key", "value")]
        attended = graph.node("MultiHeadAttention", *seen, domain=EXTRA, num_heads=heads)
        states = graph.residual(states, attended, f"{layer}.attention.output", epsilon)
        wide = graph.node("Gelu", graph.linear(states, f"{layer}.intermediate.dense"), domain=EXTRA)
        states = graph.residual(states, wide, f"{layer}.output", epsilon)
    if "qa_outputs.weight" in graph.weights:
        states = graph.exact(states, "qa_outputs")
    elif "classifier.weight" in graph.weights:
        first = graph.node("Gather", states, np.array(0), axis=1)
        states = graph.exact(graph.node("Tanh", graph.exact(first, "pooler.dense")), "classifier")
    inputs = [helper.make_tensor_value_info(name, TensorProto.INT64, [1, "length"]) for name in ("ids", "segments")]
    output = helper.make_tensor_value_info(states, TensorProto.FLOAT, None)
    whole = helper.make_graph(graph.nodes, "transformer", inputs, [output], graph.constants)
    sets = [helper.make_opsetid("", 17), helper.make_opsetid(EXTRA, 1)]
    save(helper.make_model(whole, opset_imports=sets, ir_version=8), target)


class _Graph:
    def __init__(self, weights: dict[str, Array]) -> None:
        self.weights, self._names = weights, map(str, count())
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []

    def node(self, operator: str, *inputs: str | Array, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        self.nodes.append(helper.make_node(operator, names, [next(self._names)], **attributes))
        return str(self.nodes[-1].output[0])

    def _constant(self, array: Array) -> str:
        self.constants.append(numpy_helper.from_array(array, next(self._names)))
        return self.constants[-1].name

    def embed(self, epsilon: float, first: int) -> str:
        """`first` is the number of the first position."""
        words, positions, segments = (
            self.weights[f"embeddings.{kind}_embeddings.weight"] for kind in ("word", "position", "token_type")
        )
        length = self.node("Shape", "ids", start=1)
        placed = self.node("Slice", positions[first:], np.array([0]), length)
        summed = self.node("Add", self.node("Gather", segments, "segments"), placed)
        said = self.node("Cast", self.node("Gather", words.astype(np.float16), "ids"), to=TensorProto.FLOAT)
        return self._normal(said, summed, "embeddings", epsilon)

    def linear(self, states: str, name: str) -> str:
        weights, bias = self._parameters(name)
        scales = np.abs(weights).max(axis=1).clip(min=1e-9) / LIMIT
        rounded = np.rint(weights.T / scales).astype(np.int8)
        return self.node("DynamicQuantizeMatMul", states, rounded, scales, "", bias, domain=EXTRA)

    def exact(self, states: str, name: str) -> str:
        weights, bias = self._parameters(name)
        return self.node("Add", self.node("MatMul", states, weights.T), bias)

    def residual(self, states: str, change: str, name: str, epsilon: float) -> str:
        return self._normal(states, self.linear(change, f"{name}.dense"), name, epsilon)

    def _normal(self, first: str, second: str, name: str, epsilon: float) -> str:
        scale, shift = self._parameters(f"{name}.LayerNorm")
        return self.node("SkipLayerNormalization", first, second, scale, shift, domain=EXTRA, epsilon=epsilon)

    def _parameters(self, name: str) -> tuple[Array, Array]:
        return self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
