"""Suites of questions with known answers: as regression tests under pytest, and as measurements.

run = evaluate("shop.kbqa.yaml")
print(run.figures["accuracy"])
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kbqa.evaluation.comparison import Comparison, compare
    from kbqa.evaluation.picture import draw
    from kbqa.evaluation.running import evaluate
    from kbqa.evaluation.runs import Outcome, Run

__all__ = ["Comparison", "Outcome", "Run", "compare", "draw", "evaluate"]

# Every run of pytest imports this package for its plugin, whether or not it has a suite.
_LATE = {
    "Comparison": "comparison",
    "Outcome": "runs",
    "Run": "runs",
    "compare": "comparison",
    "draw": "picture",
    "evaluate": "running",
}

if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        if name not in _LATE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LATE[name]}"), name)
