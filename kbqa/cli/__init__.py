"""The `kbqa` command: a thin layer over `KnowledgeBase`."""

from kbqa.cli import interrupts


def main() -> None:
    """Ctrl-C is seen to before anything is imported."""
    interrupts.end_at_once()
    from kbqa.cli.process import run

    run()
