import random
from pathlib import Path

import pytest

from kbqa.learning import noise
from kbqa.learning.examples import open_world, run
from kbqa.learning.generated import generated, read_patterns
from kbqa.learning.lessons import lesson
from kbqa.learning.worlds import World
from kbqa.learning.written import example, faults, notation_of
from kbqa.matching import gives

WORLDS = sorted(Path("training/worlds").glob("*.yaml"))
CLINIC = World.read(Path("training/worlds/vet-clinic.yaml"))


@pytest.fixture(scope="module")
def clinic():
    with open_world(CLINIC) as source:
        yield source


@pytest.mark.parametrize("path", WORLDS[::12], ids=lambda path: path.stem)
def test_written_programs_run(path):
    world = World.read(path)
    with open_world(world) as source:
        assert world.questions and list(faults(world, source)) == []


def test_a_world_has_the_same_facts_as_tables_and_as_a_graph(clinic):
    text = "show(pet[weight_kg > 10], count(pet), by(species))"
    with open_world(CLINIC, graph="typed") as graph:
        first, second = (run(notation_of(each).read(text), each).rows for each in (clinic, graph))
    assert first == second != []


def test_other_values_change_the_question_and_its_program_together(clinic):
    original = example("how heavy is Rocco", 'show(pet[pet_name == "Rocco"], weight_kg)', notation_of(clinic))
    changed = noise.other_values(original, clinic, random.Random(1))
    name = changed.question.split()[-1]
    assert name != "Rocco"
    assert changed == example(
        f"how heavy is {name}", f'show(pet[pet_name == "{name}"], weight_kg)', notation_of(clinic)
    )


def test_a_foreign_value_makes_a_question_unanswerable(clinic):
    original = example("how heavy is Rocco", 'show(pet[pet_name == "Rocco"], weight_kg)', notation_of(clinic))
    spoilt = noise.unanswerable(original, clinic, random.Random(0), [[], ["Quimby"]])
    assert lesson(spoilt, clinic, random.Random(0)).lacking.tolist() == [False, False, False, True]
    assert noise.unanswerable(original, clinic, random.Random(0), [[], ["Nala"]]) is None


def test_generated_questions_can_be_taught(clinic):
    made = list(generated(read_patterns(Path("training/patterns.txt")), clinic, random.Random(0), 40))
    assert len({each.program for each in made}) > 35
    assert sum(lesson(each, clinic, random.Random(0)) is not None for each in made) > 35


def test_a_number_that_the_question_lacks_cannot_be_taught(clinic):
    unfair = example("heavy pets", "show(pet[weight_kg > 31])", notation_of(clinic))
    assert lesson(unfair, clinic, random.Random(0)) is None


@pytest.mark.parametrize(
    ("wanted", "rows", "expected"),
    [
        ([["a", 1], ["b", 2]], [(2.0, "B"), (1.0, "A")], True),
        ([["a", 1], ["b", 2]], [(1.0, "b"), (2.0, "a")], False),
        ([["a"]], [("a", 5)], True),
        ([["a"]], [("a",), ("b",)], False),
        ([], [], True),
        ([[0]], [], False),
    ],
)
def test_rows_match_as_a_person_would_match_them(wanted, rows, expected):
    assert gives(wanted, rows) is expected
