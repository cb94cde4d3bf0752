from functools import partial

import pytest

from tests.cli.conftest import run

__all__ = ["run"]

PETS = """\
name,kind,code,weight,born,vaccinated
Rex,dog,007,31.5,2019-03-04,yes
Tom,cat,012,4.25,2021-11-30,no
No,cat,100,3.1,2020-01-15,yes
Bob,parrot,230,0.4,2015-06-01,no
Kim,dog,231,12,2024-04-20,yes
"""


@pytest.fixture
def pets(write):
    return write("pets.csv", PETS)


@pytest.fixture
def suite(write, pets):
    """Writes a suite on the pets, from what stands under `questions`. That starts on line 5."""

    def suite(questions, name="pets.kbqa.yaml", head="sources: pets.csv\noptions: {disable: embeddings}"):
        return write(name, f"version: 1\n{head}\nquestions:\n{questions}")

    return suite


@pytest.fixture
def pytester(pytester, monkeypatch):
    """What is imported meanwhile must stay, since extension modules cannot be loaded twice."""
    monkeypatch.setattr("_pytest.pytester.SysModulesSnapshot.restore", lambda self: None)
    return pytester


@pytest.fixture
def check(pytester):
    """Runs pytest in this process."""
    return partial(pytester.runpytest, "--assert=plain", "-p", "no:cacheprovider", "-p", "no:hypothesispytest")
