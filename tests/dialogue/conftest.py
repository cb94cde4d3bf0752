from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest

import kbqa

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture(scope="package")
def opened():
    """Opens fixtures by name, each once."""
    with ExitStack() as stack:

        @cache
        def opened(*names, **options):
            return stack.enter_context(kbqa.open(*(FIXTURES / name for name in names), today="2024-12-31", **options))

        yield opened


@pytest.fixture
def talk(opened):
    """Asks some questions in one conversation, and gives that and the last answer."""

    def talk(source, *questions):
        conversation = opened(*source.split()).conversation()
        return conversation, [conversation.ask(question) for question in questions][-1]

    return talk
