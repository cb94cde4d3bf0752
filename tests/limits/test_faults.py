"""A full disk, a bad cache, a kill, a source that changes, no network: a clear error, or the right answer."""

import json
import os
import random
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from textwrap import dedent

import pytest

import kbqa
from kbqa import cache
from kbqa.project.opening import open_all
from kbqa.stores import rdf_loading

ROWS = [(f"pet {n}", n) for n in range(500)]
SOURCES = {
    "pets.csv": "name,weight\n" + "".join(f"{name},{weight}\n" for name, weight in ROWS),
    "pets.sqlite": f"CREATE TABLE pets (name, weight); INSERT INTO pets VALUES {str(ROWS)[1:-1]}",
    "pets.ttl": "@base <http://e/> ."
    + "".join(f'<{n}> a <Pet> ; <name> "{name}" ; <weight> {n} .' for name, n in ROWS),
    "pets.jsonl": "".join(json.dumps({"text": f"The {name} weighs {weight} kg."}) + "\n" for name, weight in ROWS),
}
SOURCES["on disk.ttl"] = SOURCES["pets.ttl"]
TOTAL, RIGHT = "sum(λp.pet(p), λp.weight(p))", sum(weight for _, weight in ROWS)
QUERIES = {"sparql": "SELECT (SUM(?w) AS ?total) { ?p <http://e/weight> ?w }"}
CHECKING = """
import kbqa, tests.limits.test_faults as faults
from pathlib import Path
from kbqa.stores import rdf_loading
def total(path):
    rdf_loading.MAX_IN_MEMORY = 0 if "on disk" in path else 10**6
    return faults.total(Path(path))
"""


@contextmanager
def weighing(path):
    """Opens a source, and gives a function for the total of its weights."""
    stores, index = open_all([path])
    with closing(opened := stores[0] if stores else index):
        if stores:
            query = QUERIES.get(opened.dialect, "SELECT sum(weight) FROM pets")
            yield lambda: opened.run(query, timeout=30, limit=1)[0][0]
        else:
            yield lambda: sum(int(passage.text.split()[-2]) for passage, _ in index.search([("weighs", 1)], 10**6))


def total(path):
    with weighing(path) as weigh:
        return weigh()


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("KBQA_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture(params=SOURCES)
def source(request, write, monkeypatch):
    if request.param == "on disk.ttl":
        monkeypatch.setattr(rdf_loading, "MAX_IN_MEMORY", 0)
    return write(request.param, SOURCES[request.param])


@pytest.fixture
def sources(write):
    return [write(name, text) for name, text in SOURCES.items()]


def entries(folder):
    return [*folder.glob("*/" + "[0-9a-f]" * 64)]


def test_a_full_disk(capped, sources, folder):
    script = """
        import shutil, os
        found = []
        for room in 0, 8_000:
            shutil.rmtree(os.environ["KBQA_CACHE"], ignore_errors=True)
            for most in room, resource.RLIM_INFINITY:
                resource.setrlimit(resource.RLIMIT_FSIZE, (most, resource.RLIM_INFINITY))
                found.append({Path(path).name: outcome(total, path) for path in sys.argv[1:]})
        report(found)
    """
    found = capped(CHECKING + dedent(script), *sources)
    for name, outcome in (pair for each in found[::2] for pair in each.items()):
        needs_room = name in ("pets.csv", "pets.jsonl")
        assert outcome == RIGHT or (needs_room and outcome.startswith("SourceError") and "\n" not in outcome), found
    assert all(outcome == RIGHT for each in found[1::2] for outcome in each.values())
    assert not [*folder.glob("*/unfinished*")]


def test_a_document_is_not_skipped_for_want_of_room(capped, write):
    script = """
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))
        report(str(outcome(kbqa.open, *sys.argv[1:])))
    """
    said = capped(script, write("short.txt", "The mill is old."), write("pets.jsonl", SOURCES["pets.jsonl"]))
    assert said.startswith("SourceError: cannot write the index") and "make room" in said


def test_the_second_opening_is_from_the_cache(source, folder):
    assert total(source) == RIGHT
    written = {file: file.stat().st_mtime_ns for entry in entries(folder) for file in entry.iterdir()}
    assert total(source) == total(source) == RIGHT
    assert written and written == {file: file.stat().st_mtime_ns for file in written}


def test_a_damaged_cache(source, folder):
    chance = random.Random(0)
    total(source)
    for harm in lambda data: data[: len(data) // 2], lambda data: data.replace(b"1", b"2"), lambda data: b"":
        files = sorted((file for entry in entries(folder) for file in entry.iterdir()), key=lambda f: -f.stat().st_size)
        status = (file := chance.choice(files[:2])).stat()
        file.write_bytes(harm(file.read_bytes()))
        os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
        assert total(source) == RIGHT


def test_a_cache_that_is_deleted_while_a_source_is_open(source, folder):
    total(source)
    with weighing(source) as weigh:
        assert weigh() == RIGHT
        shutil.rmtree(folder)
        assert weigh() == RIGHT


def test_a_cache_that_is_read_only(sources, folder):
    total(sources[0]), total(sources[3])
    for path in folder, *folder.rglob("*"):
        path.chmod(0o500)
    before = sorted(folder.rglob("*"))
    as_a_user = ["setpriv", "--bounding-set=-dac_override"] * (os.getuid() == 0)
    command = [*as_a_user, sys.executable, "-c", f"{CHECKING}import sys; print(*map(total, sys.argv[1:]))", *sources]
    assert subprocess.check_output(command, text=True).split() == [str(RIGHT)] * len(sources)
    assert sorted(folder.rglob("*")) == before


@pytest.mark.parametrize(
    ("name", "moment"),
    [("pets.jsonl", "documents.segments.name_of"), ("on disk.ttl", "stores.rdf_loading._indexed")],
)
def test_a_kill_during_indexing(write, folder, monkeypatch, name, moment):
    source = write(name, SOURCES[name])
    die = f"import os, sys, kbqa.{moment.rpartition('.')[0]}; kbqa.{moment} = lambda *_: os.kill(os.getpid(), 9); "
    assert subprocess.run([sys.executable, "-c", f"{CHECKING}{die}total(sys.argv[1])", source]).returncode == -9
    [left] = folder.glob("*/unfinished*")
    monkeypatch.setattr(cache, "_ABANDONED_AFTER", -1)
    assert total(source) == RIGHT and not left.exists()


@pytest.mark.parametrize("source", sorted(SOURCES.keys() - {"pets.sqlite"}), indirect=True)
def test_a_file_stays_as_it_was_opened_until_it_is_opened_again(source):
    with weighing(source) as fresh, weighing(source) as cached:
        source.write_text(source.read_text().replace("499", "500"))
        assert total(source) == RIGHT + 1
        source.unlink()
        assert fresh() == cached() == RIGHT
    with pytest.raises(kbqa.SourceError, match="does not exist"):
        total(source)


def test_a_database_is_read_as_it_is_now(write):
    source = write("pets.sqlite", SOURCES["pets.sqlite"])
    with kbqa.open(source) as kb, closing(sqlite3.connect(source, isolation_level=None)) as owner:
        owner.execute("INSERT INTO pets VALUES ('Rex', 1)")
        assert kb.query(TOTAL).rows == [(RIGHT + 1,)]
        owner.execute("ALTER TABLE pets RENAME weight TO mass")
        with pytest.raises(kbqa.QueryError, match="no such column"):
            kb.query(TOTAL)
        owner.execute("ALTER TABLE pets RENAME mass TO weight")
        content = source.read_bytes()
        source.write_bytes(b"junk" * 1_000)
        with pytest.raises(kbqa.QueryError, match="SQLite could not"):
            kb.query(TOTAL)
        source.write_bytes(content)
        source.unlink()
        assert kb.query(TOTAL).rows == [(RIGHT + 1,)]


@pytest.fixture
def offline(capped, tmp_path, monkeypatch):
    """Asks with no model at hand and a hub that refuses. Gives the best rows, and the models that were sought."""
    script = """
        import re, warnings
        with warnings.catch_warnings(record=True) as caught, kbqa.open(*sys.argv[2:]) as kb:
            warnings.simplefilter("always")
            answer = [kb.ask(sys.argv[1]) for _ in range(2)][-1]
        models = re.findall(r"going on without the model \\S+/(\\S+)", " ".join(str(each.message) for each in caught))
        report([[each.rows for each in answer.candidates[:1]], sorted({*models})])
    """
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for name in [name for name in os.environ if name.startswith(("HF_", "KBQA_MODELS"))]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("HF_HOME", str(tmp_path / "hub"))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        yield lambda *arguments: capped(script, *arguments)


@pytest.mark.parametrize("named", [False, True], ids=["found beside tables", "named"])
def test_a_readme_is_read_without_a_network_and_brings_no_download_unless_it_is_named(offline, write, named):
    write("shop/pets.csv", "name,weight\nRex,3\nTom,4\n")
    readme = write("shop/README.md", "The shelter was founded in 1987 by Edith Marsh.")
    rows, models = offline("When was the shelter founded?", readme.parent, *[readme] * named)
    assert rows == [[["1987"]]]
    assert models == ["all-MiniLM-L6-v2", *["ms-marco-MiniLM-L6-v2", "roberta-base-squad2"] * named]
