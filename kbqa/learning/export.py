"""Write a trained network as the two int8 ONNX files that kbqa ships."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from kbqa import resources
from kbqa.learning.lessons import tokenizer_description
from kbqa.learning.network import WIDTH, Network
from kbqa.parsing.learned.network import DECODER_LAYERS, FINGERPRINT
from kbqa.parsing.learned.scene import NODE_FEATURES, Scene

_ENCODER_AXES = {
    "pieces": {1: "pieces"},
    "roles": {1: "pieces"},
    "covers": {1: "nodes", 2: "pieces"},
    "owns": {1: "nodes", 2: "pieces"},
    "nodes": {1: "nodes"},
    "edges": {1: "nodes", 2: "nodes"},
}
_DECODER_AXES: dict[str, dict[int, str]] = {
    "last": {0: "beam"},
    "places": {0: "beam"},
    "steps": {},
    "targets": {1: "actions"},
    "memory": {1: "nodes"},
    "past": {1: "beam", 2: "steps"},
}


def export(checkpoint: Path, target: Path) -> None:
    network = Network().eval()
    network.load_state_dict(torch.load(checkpoint, map_location="cpu")["network"])
    spans, nodes = np.arange(1, 6)[:, None] + np.arange(2), np.ones((5, len(NODE_FEATURES)), np.uint8)
    sample = Scene(np.arange(1, 8), spans, nodes, np.ones((5, 5), np.int32), words=2)
    scene = tuple(torch.from_numpy(each)[None] for each in sample.inputs().values())
    with torch.no_grad():
        written, targets, memory, _ = network.encoder(*scene)
    beam = (written[0, :3, None], torch.ones(3, 1, dtype=torch.long), torch.tensor([2]), targets, memory)
    notes = {"fingerprint": FINGERPRINT, "tokenizer": tokenizer_description()}
    _write(network.encoder, scene, _ENCODER_AXES, target / "encoder.onnx", notes)
    _write(
        network.decoder,
        (*beam, torch.zeros(DECODER_LAYERS, 3, 2, 2 * WIDTH)),
        _DECODER_AXES,
        target / "decoder.onnx",
        {},
    )


def _write(
    module: nn.Module, sample: tuple[Tensor, ...], axes: dict[str, dict[int, str]], path: Path, notes: dict[str, str]
) -> None:
    with TemporaryDirectory() as folder:
        exact = str(Path(folder, path.name))
        torch.onnx.export(
            module, sample, exact, input_names=list(axes), dynamic_axes=axes, opset_version=20, dynamo=False
        )
        quantize_dynamic(exact, path, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
    model = onnx.load(path)
    for node in model.graph.node:
        node.doc_string = ""
    onnx.helper.set_model_props(model, notes)
    onnx.save(model, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    export(parser.parse_args().checkpoint, Path(resources.model("")))


if __name__ == "__main__":
    main()
