"""The shipped network, in int8 on ONNX Runtime. `kbqa.learning.network` defines it."""

import zlib
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kbqa import resources
from kbqa.language.pieces import WordPieces
from kbqa.language.runtime import session
from kbqa.parsing.learned.scene import EDGES, NODE_FEATURES, Scene
from kbqa.programs.partial import KEYWORDS, PLACES

MAX_ACTIONS = 48
DECODER_LAYERS = 2
# Of all that the weights know by number, so that weights for other operators or features are never run.
FINGERPRINT = str(zlib.crc32(repr((KEYWORDS, PLACES, NODE_FEATURES, EDGES)).encode()))

Floats = NDArray[np.float32]


class Memory(NamedTuple):
    """What the encoder makes of a scene."""

    written: Floats  # for each keyword and node, what stands for it once it is written
    targets: Floats
    states: Floats
    used: Floats  # for each node, the probability that the program has it
    lacking: Floats  # and that it is a word for which the data has nothing


class Network:
    def __init__(self, encoder: str, decoder: str) -> None:
        self._encoder, self._decoder = session(encoder), session(decoder)
        notes = self._encoder.get_modelmeta().custom_metadata_map
        assert notes["fingerprint"] == FINGERPRINT, "the network was trained for other operators or features"
        self.pieces = WordPieces(notes["tokenizer"])

    def encode(self, scene: Scene) -> Memory:
        inputs = {name: array[None] for name, array in scene.inputs().items()}
        written, targets, states, verdicts = self._encoder.run(None, inputs)
        return Memory(written[0], targets, states, *(1 / (1 + np.exp(-verdicts[0].T))))

    def begin(self, memory: Memory) -> Floats:
        """The past of one program with no actions yet."""
        return np.zeros((DECODER_LAYERS, 1, 0, 2 * memory.written.shape[-1]), np.float32)

    def step(self, memory: Memory, past: Floats, last: list[int], places: list[int]) -> tuple[Floats, Floats]:
        """For each program of a beam, logits for its next action, and its past with the last one."""
        inputs = {
            "last": memory.written[last][:, None],
            "places": np.array(places, np.int64)[:, None],
            "steps": np.array([past.shape[2]], np.int64),
            "targets": memory.targets,
            "memory": memory.states,
            "past": past,
        }
        logits, seen = self._decoder.run(None, inputs)
        return logits[:, 0], seen


@cache
def load() -> Network:
    return Network(resources.model("encoder.onnx"), resources.model("decoder.onnx"))
