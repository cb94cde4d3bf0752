"""Which of the meanings that single lessons propose are kept."""

import pytest

from kbqa.logic.types import Scalar
from kbqa.schema.model import Class, Property
from kbqa.schema.storage import Column, Table
from kbqa.sketch import Field
from kbqa.teaching.lexicon import Entry, Evidence, Lexicon

BOAT = Class(name="boat", phrase="boat", storage=Table("boat", ()), size=9)
WEIGHT, WIDTH = (
    Property(name=name, phrase=name, domain=BOAT, range=Scalar.NUMBER, storage=Column(name))
    for name in ("weight", "width")
)
MEANT = {"heft": WEIGHT, "beam": WIDTH}


def entries(**meanings):
    return [Entry((word,), "FIELD", Field(prop), BOAT) for word, prop in meanings.items()]


def lesson(*words):
    return Evidence(words, frozenset(words), frozenset([BOAT, *map(MEANT.get, words)]), legible=True)


@pytest.mark.parametrize("proposed", [entries(heft=WEIGHT, beam=WIDTH), entries(heft=WIDTH, beam=WEIGHT)])
def test_a_lesson_with_one_of_two_words_tells_which_meaning_is_whose(proposed):
    lessons = [lesson("heft", "beam"), lesson("heft", "beam"), lesson("heft")]
    assert set(Lexicon.agreed([proposed], lessons).entries) == set(entries(**MEANT))


def test_two_words_that_always_come_together_keep_the_meanings_that_were_found():
    proposed = entries(heft=WIDTH, beam=WEIGHT)
    assert set(Lexicon.agreed([proposed], [lesson("heft", "beam")]).entries) == set(proposed)
