from contextlib import ExitStack

import pytest

import kbqa


@pytest.fixture
def notes(write):
    """Opens some texts, each a file of one folder."""
    with ExitStack() as stack:

        def notes(*texts, **options):
            paths = [write(f"notes/{at}.txt", text) for at, text in enumerate(texts)]
            return stack.enter_context(kbqa.open(paths[0].parent, **options))

        yield notes


@pytest.fixture
def alone(notes):
    """The best answer of one extractor."""

    def alone(extractor, question, *texts):
        others = {"reader", "features", "tiling", "patterns", "unification"} - {extractor}
        return notes(*texts, disable=others).ask(question).candidates[0].rows[0][0]

    return alone
