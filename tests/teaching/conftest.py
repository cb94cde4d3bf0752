import shutil
from pathlib import Path

import pytest

import kbqa

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture
def shop():
    with kbqa.open(FIXTURES / "shop", today="2024-03-15") as kb:
        yield kb


@pytest.fixture(params=["geography.sqlite", "geography.ttl"])
def geography(request):
    with kbqa.open(FIXTURES / request.param) as kb:
        yield kb


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current folder, with a copy of the fixtures."""
    shutil.copytree(FIXTURES, tmp_path / "fixtures")
    monkeypatch.chdir(tmp_path)
    return tmp_path
