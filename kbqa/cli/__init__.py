"""The `kbqa` command: a thin layer over `KnowledgeBase`."""

from kbqa.cli.process import main

__all__ = ["main"]
