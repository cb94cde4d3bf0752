"""The `kbqa` command: a thin layer over `KnowledgeBase`."""

import gc

from kbqa.cli import interrupts


def main() -> None:
    """Importing takes most of a run, so Ctrl-C is seen to first, and the collector does not sift what is loaded."""
    interrupts.end_at_once()
    gc.disable()
    from kbqa.cli.process import run

    gc.freeze()
    gc.enable()
    run()
