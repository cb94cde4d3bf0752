"""What a parser makes of a question."""

from dataclasses import dataclass

from kbqa.linking.links import Link
from kbqa.sketch import Sketch


@dataclass(frozen=True)
class Parse:
    sketch: Sketch
    cost: float  # like a negative log probability; only the costs of one parser can be compared
    links: tuple[Link, ...]
    unexplained: tuple[int, ...]  # the content tokens that it has no use for, and that forbid answering by it
    learned: bool = False  # by the network, and not by the grammar
