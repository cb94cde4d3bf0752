import errno
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import kbqa
from kbqa.project.nodes import load
from kbqa.schema.describe import describe

ODD = [
    "a b",
    " lead",
    "销售 额",
    "a: b",
    'say "hi"',
    "it's",
    "two\nlines",
    "# x",
    "null",
    "~",
    "no",
    "007",
    "*a",
    "- b",
]
ODD += ["[x]", "tab\there", "\x07", "a\u2028b", "a\x85b", "😀", "a\\b", "...", "long " * 300]


def same_as_the_sources(path, *sources):
    with kbqa.open(path) as through, kbqa.open(*sources) as direct:
        assert list(map(describe, through.schemas)) == list(map(describe, direct.schemas))
        for question in "how many sales are there?", "who plays judo?", "what is the mass of Tom?":
            assert through.ask(question) == direct.ask(question)


def test_the_unedited_file_changes_nothing():
    sources = "staff.csv", "club.sqlite", "zoo.ttl", "sales.csv"
    path = kbqa.init(*sources)
    assert path == Path("kbqa.yaml") and "inferred: staff_id -> staff (staff_id)" in path.read_text(encoding="utf-8")
    same_as_the_sources(path, *sources)


def test_odd_names_come_back_as_they_are():
    source = Path("数据: 'a' #1.sqlite" if os.name == "posix" else "数据 'a' #1.sqlite")
    quoted = ['"' + name.replace('"', '""') + '"' for name in ODD]
    with closing(sqlite3.connect(source)) as connection:
        for table in quoted:
            connection.execute(f"CREATE TABLE {table} ({', '.join(quoted)})")
    same_as_the_sources(kbqa.init(source), source)
    tables = load(Path("kbqa.yaml")).content["tables"].content
    assert list(tables) == ODD == list(tables["a b"].content["columns"].content)


def test_a_name_takes_settings_where_it_stands():
    path = kbqa.init("staff.csv")
    path.write_text(path.read_text(encoding="utf-8").replace("grade: ", "grade: {hidden: true}"), encoding="utf-8")
    with kbqa.open(path) as kb:
        assert not kb.schemas[0].symbols("grade")


def test_the_file_moves_with_its_data():
    for folder in "old/data", "old/settings":
        Path(folder).mkdir(parents=True)
    shutil.copy("sales.csv", "old/data")
    kbqa.init(Path("old/data").absolute(), path="old/settings/shop.yml")
    Path("old").rename("new")
    same_as_the_sources("new/settings/shop.yml", "sales.csv")


@pytest.fixture(params=["with links", "without links"])
def file_system(request, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EPERM, "no links here")

    if request.param == "without links":
        monkeypatch.setattr(os, "link", refuse)


def test_nothing_is_overwritten(file_system):
    before = set(Path().iterdir())
    text = kbqa.init("staff.csv").read_bytes()
    with pytest.raises(kbqa.ProjectError, match="already exists"):
        kbqa.init("sales.csv")
    assert Path("kbqa.yaml").read_bytes() == text and set(Path().iterdir()) - before == {Path("kbqa.yaml")}


def test_nor_is_a_file_that_appears_meanwhile(file_system, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: Path("kbqa.yaml").write_text("mine"))
    with pytest.raises(kbqa.ProjectError, match="already exists"):
        kbqa.init("staff.csv")
    assert Path("kbqa.yaml").read_text() == "mine"


def test_a_failed_write_leaves_nothing(monkeypatch):
    def fill(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = set(Path().iterdir())
    monkeypatch.setattr(os, "fsync", fill)
    with pytest.raises(kbqa.ProjectError, match="No space left"):
        kbqa.init("staff.csv")
    assert set(Path().iterdir()) == before


@pytest.mark.parametrize(
    ("sources", "path", "words"),
    [
        ([], "kbqa.yaml", "no source"),
        (["gone.csv"], "kbqa.yaml", "does not exist"),
        (["other.yaml"], "kbqa.yaml", "a project file already"),
        ([object()], "kbqa.yaml", "cannot list"),
        (["staff.csv"], "kbqa.txt", "must end in .yaml"),
        (["staff.csv"], "nowhere/kbqa.yaml", "cannot be written"),
    ],
)
def test_refusals(sources, path, words):
    with pytest.raises(kbqa.SourceError, match=words):
        kbqa.init(*sources, path=path)
    assert not Path(path).exists()
