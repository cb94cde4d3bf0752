import hashlib
import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from kbqa import cache
from kbqa.errors import QueryError
from kbqa.schema.profile import TableProfile
from kbqa.stores import loading, sqlite

ORDERS = "order_id,client_id,tags,Cost 2020,Cost 2021\n" + "".join(
    f"{n // 2},{n // 2 % 3},\"['a', 'b{n % 2}']\",${n},${n}.5\n" for n in range(12)
)
OPEN = "import sys, kbqa.stores.opening as o; print(o.open_stores(sys.argv[1:])[0].run('FROM t', timeout=30, limit=9))"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("KBQA_CACHE", str(tmp_path / "it's a [cache]"))
    return tmp_path / "it's a [cache]" / "tables"


@pytest.fixture
def loads(monkeypatch):
    """Gains an item each time that sources are really read."""
    calls, real = [], loading.load
    monkeypatch.setattr(loading, "load", lambda *arguments: calls.append(1) or real(*arguments))
    return calls


def fields(table: TableProfile):
    return vars(table) | {"columns": [vars(each) for each in table.columns]}


def test_a_second_opening_reads_nothing_and_finds_the_same(write, load, rows, loads):
    files = write("orders.csv", ORDERS), write("clients.csv", "id,name\n0,Al\n1,Bo\n")
    first, second, third = load(*files), load(*files), load(*files)
    assert len(loads) == 1
    assert list(map(fields, first.profiles)) == list(map(fields, second.profiles))
    for table in first.profiles:
        query = f'SELECT rowid, * FROM "{table.name}"'
        assert rows(first, query) == rows(second, query) == rows(third, query)
    with pytest.raises(QueryError):
        rows(second, "DELETE FROM orders")


def test_a_change_that_keeps_size_and_time_is_noticed(write, load, rows):
    path = write("t.csv", "n\n1\n")
    load(path)
    status = path.stat()
    os.utime(write("t.csv", "n\n2\n"), ns=(status.st_atime_ns, status.st_mtime_ns))
    assert rows(load(path), "FROM t") == [(2,)]


def test_so_is_one_made_while_the_file_is_read(write, load, rows, monkeypatch):
    real = loading.load
    with monkeypatch.context() as patch:
        patch.setattr(loading, "load", lambda *arguments: write("t.csv", "n\n2\n") and real(*arguments))
        load(write("t.csv", "n\n1\n"))
    assert rows(load(write("t.csv", "n\n1\n")), "FROM t") == [(1,)]


def test_so_are_another_name_other_types_and_another_kbqa(write, load, loads, monkeypatch):
    path = write("t.csv", "n\n1\n")
    load(path), load(write("u.csv", "n\n1\n")), load(path, types={("t", "n"): "text"})
    monkeypatch.setattr(cache, "_own_digest", lambda: "another")
    load(path)
    assert len(loads) == 4


def test_a_database_is_profiled_once_for_each_state_of_its_log(write, load, monkeypatch):
    path = write("t.sqlite", "PRAGMA journal_mode = wal; CREATE TABLE t (n)")
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        for size in 1, 2:
            db.execute("INSERT INTO t VALUES (7)")
            assert load(path).profiles[0].size == size
        monkeypatch.delattr(sqlite, "profile_tables")
        assert load(path).profiles[0].size == 2


@pytest.mark.parametrize("name", ["manifest.json", "profiles.json", "tables.duckdb"])
@pytest.mark.parametrize("harm", ["flipped", "cut", "lost"])
def test_a_damaged_entry_is_replaced(folder, write, load, rows, loads, name, harm):
    path = write("t.csv", "n\n1\n")
    load(path)
    [file] = folder.glob(f"*/{name}")
    content = file.read_bytes()
    file.unlink()
    if harm != "lost":
        file.write_bytes(content[:-1] + bytes([content[-1] ^ 1]) if harm == "flipped" else content[:9])
    assert rows(load(path), "FROM t") == rows(load(path), "FROM t") == [(1,)]
    assert len(loads) == 2


@pytest.mark.parametrize("setting", ["off", "t.csv/cache"])
def test_a_cache_that_is_off_or_cannot_be_written_does_no_harm(tmp_path, write, load, rows, monkeypatch, setting):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KBQA_CACHE", setting)
    assert rows(load(write("t.csv", "n\n1\n")), "FROM t") == [(1,)]
    assert [path.name for path in tmp_path.iterdir()] == ["t.csv"]


def test_the_cache_is_in_the_users_cache_folder(tmp_path, write, load, monkeypatch):
    monkeypatch.delenv("KBQA_CACHE")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    load(write("t.csv", "n\n1\n"))
    assert len([*tmp_path.glob("kbqa/tables/*")]) == 1


@pytest.mark.skipif(os.name != "posix", reason="modes are POSIX's")
def test_only_its_owner_can_read_it(folder, write, load):
    folder.mkdir(parents=True)
    folder.chmod(0o777)
    load(write("t.csv", "n\n1\n"))
    assert {path.stat().st_mode & 0o777 for path in (folder, *folder.rglob("*"))} == {0o700, 0o600}


@pytest.mark.parametrize(("limit", "value"), [("MAX_ENTRIES", 2), ("MAX_BYTES", 25_000)])
def test_the_least_recently_used_entries_make_room(folder, monkeypatch, limit, value):
    monkeypatch.setattr(cache, limit, value)
    keys = [cache.key_of([], n) for n in range(3)]
    for age, key in enumerate(keys):
        cache.save(key, lambda entry: (entry / "data").write_bytes(bytes(10_000)))
        os.utime(folder / key, (age, age))
        cache.find(keys[0])
        (folder / "not ours").touch()
    assert {path.name for path in folder.iterdir()} == {keys[0], keys[2], "not ours"}


def test_what_a_killed_process_leaves_is_unused_and_is_cleared_up(folder, write, load, rows, loads):
    path = write("t.csv", "n\n1\n")
    die = "import os, kbqa.cache; kbqa.cache._manifest = lambda entry: os._exit(9); "
    assert subprocess.run([sys.executable, "-c", die + OPEN, path]).returncode == 9
    [left] = folder.iterdir()
    os.utime(left, (0, 0))
    assert rows(load(path), "FROM t") == [(1,)]
    assert loads and not left.exists()


def test_several_processes_at_once(folder, write):
    command = [sys.executable, "-c", OPEN, write("t.csv", "n\n1\n")]
    processes = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(3)]
    assert [process.communicate()[0] for process in processes] == ["[(1,)]\n"] * 3
    [entry] = folder.iterdir()
    assert cache.find(entry.name)


def test_a_folder_in_use_is_not_taken_for_abandoned():
    with cache.scratch() as used:
        os.utime(used, (0, 0))
        cache.save(cache.key_of([]), lambda _: None)
        assert used.exists()


def test_an_entry_that_is_no_folder_is_replaced(folder):
    folder.mkdir(parents=True)
    (folder / (key := cache.key_of([]))).write_text("junk")
    cache.save(key, lambda _: None)
    assert cache.find(key)


@pytest.fixture
def digested(monkeypatch):
    """Every file is large and has settled. Gains an item each time that one is really read."""
    monkeypatch.setattr(cache, "_LARGE", 0)
    monkeypatch.setattr(cache, "_CLOCK_TICK", -1)
    calls, real = [], hashlib.file_digest
    monkeypatch.setattr(hashlib, "file_digest", lambda *arguments: calls.append(1) or real(*arguments))
    return calls


def test_a_large_file_is_read_again_only_when_it_changes(write, digested):
    path = write("t.csv", "n\n1\n")
    first, status = cache.key_of([path]), path.stat()
    assert cache.key_of([path]) == first and len(digested) == 1
    time.sleep(0.02)  # a tick of the file system's clock
    os.utime(write("t.csv", "n\n2\n"), ns=(status.st_atime_ns, status.st_mtime_ns))
    assert cache.key_of([path]) != first


def test_one_that_has_just_changed_is_read_every_time(write, digested, monkeypatch):
    monkeypatch.setattr(cache, "_CLOCK_TICK", 60)
    path = write("t.csv", "n\n1\n")
    assert cache.key_of([path]) == cache.key_of([path]) and len(digested) == 2


def test_a_damaged_digest_is_not_believed(folder, write, digested):
    key = cache.key_of([path := write("t.csv", "n\n1\n")])
    [remembered] = folder.parent.glob("digests/*/sha256")
    remembered.write_text("")
    assert cache.key_of([path]) == key
