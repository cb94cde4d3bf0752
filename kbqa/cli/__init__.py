"""The `kbqa` command: a thin layer over `KnowledgeBase`."""

import gc

from kbqa.cli import interrupts

_BETWEEN_COLLECTIONS = 200_000  # objects


def main() -> None:
    """Most of a run is loading, so Ctrl-C is seen to first, and the collector sifts little of what is loaded."""
    interrupts.end_at_once()
    gc.set_threshold(_BETWEEN_COLLECTIONS)
    from kbqa.cli.process import run

    try:
        run()
    finally:
        gc.freeze()  # or it would all be sifted again on the way out
