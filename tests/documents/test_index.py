import io
import json
import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from kbqa import cache
from kbqa.documents import formats, progress, segments, updating
from kbqa.errors import SourceError

OPEN = "import kbqa.project.opening as o; print(len(o.open_all(['notes'])[1].search([('mill', 1)], 9)))"


@pytest.fixture
def corpus(write, index):
    return lambda *texts: index(write("a.jsonl", "\n".join(json.dumps({"text": text}) for text in texts)))


@pytest.fixture
def calls(monkeypatch):
    """Records the first argument of each call to a function."""

    def calls(module, name):
        seen, function = [], getattr(module, name)
        monkeypatch.setattr(module, name, lambda first, *rest: seen.append(first) or function(first, *rest))
        return seen

    return calls


def texts(index, *clauses, limit=9):
    return [passage.text for passage, _ in index.search([(words, 1) for words in clauses], limit)]


def shelf():
    return Path(os.environ["KBQA_CACHE"], "documents")


def test_terms_phrases_and_boosts(corpus):
    index = corpus("Wendy's cafés opened", "the old mill", "the mill is old")
    assert texts(index, "WENDY") == texts(index, "cafe opening") == ["Wendy's cafés opened"]
    assert texts(index, "old mill") == ["the old mill"]
    assert texts(index, "mill", "nothing") == ["the old mill", "the mill is old"]
    assert index.search([("wendy", 1), ("mill", 9)], 1)[0][0].text == "the old mill"
    assert index.search([("wendy", 9), ("mill", 1)], 1)[0][0].text == "Wendy's cafés opened"
    assert index.rarity("absent") > index.rarity("wendi") > index.rarity("mill") > 0


def test_nothing_is_query_syntax(corpus):
    index = corpus("the old mill")
    assert texts(index, '-"mill*^', "words:(", "", "\ud800", limit=10**12) == ["the old mill"]
    assert texts(index, "*") == texts(index) == texts(index, "mill", limit=0) == []


def test_titles_are_searched_but_no_phrase_runs_into_the_text(write, index):
    found = index(write("old_mill.txt", "Stones grind."))
    assert (texts(found, "old mill"), texts(found, "mill stones")) == (["Stones grind."], [])


def test_chinese_needs_no_segmenter(corpus):
    index = corpus("他在北京大学读书", "南京的大学")
    assert index.terms("北京人 Cafés") == ["北", "北京", "京", "京人", "人", "cafe"]
    assert texts(index, "北京大学") == texts(index, "书") == ["他在北京大学读书"]


def test_ties_go_to_the_earlier_passage(corpus, monkeypatch):
    monkeypatch.setattr(segments, "MAX_PASSAGES", 150)
    index = corpus(*(f"mill {number}" for number in range(900)))
    assert texts(index, "mill", limit=200) == [f"mill {number}" for number in range(200)]


def test_threads_share_an_index_until_it_is_closed(corpus):
    index = corpus(*(f"mill {number}" for number in range(200)))
    with ThreadPoolExecutor(8) as pool:
        assert [*pool.map(lambda number: texts(index, f"mill {number}"), range(200))] == [
            [each.text] for each in index.passages()
        ]
    index.close()
    assert not [*shelf().glob("unfinished*")]
    with pytest.raises(SourceError, match="closed"):
        texts(index, "mill")


def test_an_update_does_little_and_equals_a_fresh_index(write, index, calls, monkeypatch):
    monkeypatch.setattr(updating, "BATCH_PASSAGES", 4)
    words, chance = ["mill", "river", "stone", "corn", "wheel", "sack"], random.Random(0)
    for number in range(40):
        write(f"notes/{number}.txt", " ".join(chance.choices(words, k=chance.randint(2, 90))))
    before = index("notes")
    write("notes/7.txt", "mill")
    write("notes/25a.txt", "river mill")
    Path("notes/31.txt").unlink()
    Path("notes/12.txt").touch()
    read, written = calls(formats, "read"), calls(segments, "write")
    updated = index("notes")
    assert [path.name for path in read] == ["25a.txt", "7.txt"]
    assert len(written) <= 5
    assert index("notes").fingerprint == updated.fingerprint != before.fingerprint
    assert len(read) == 2
    monkeypatch.setenv("KBQA_CACHE", "off")
    fresh, clauses = index("notes"), [("mill", 1), ("river", 2), ("corn sack", 1)]
    assert len(read) == 42
    assert [*updated.passages()] == [*fresh.passages()]
    assert updated.search(clauses, 30) == fresh.search(clauses, 30)
    assert any(each.path.endswith("31.txt") for each in before.passages())


@pytest.mark.parametrize("tick", [2, -2], ids=["just written", "long settled"])
def test_a_change_that_keeps_size_and_date_is_seen(write, index, monkeypatch, tick):
    monkeypatch.setattr(cache, "_CLOCK_TICK", tick)
    status = write("a.txt", "mill").stat()
    index("a.txt")
    os.utime(write("a.txt", "farm"), ns=(status.st_atime_ns, status.st_mtime_ns))
    assert texts(index("a.txt"), "mill", "farm") == ["farm"]


def test_paths_are_spelt_as_they_were_named_this_time(write, index):
    path = write("a.txt", "mill")
    assert [next(index(source).passages()).path for source in (path, "a.txt")] == [str(path), "a.txt"]


@pytest.mark.parametrize("pattern", ["*.store", "*.idx", "catalog.json", "manifest.json"])
def test_a_damaged_cache_is_made_again(write, index, calls, pattern):
    index(write("a.txt", "mill")).close()
    [file] = shelf().glob(f"*/{pattern}")
    file.write_bytes(bytes(file.stat().st_size))
    read = calls(formats, "read")
    assert texts(index("a.txt"), "mill") == texts(index("a.txt"), "mill") == ["mill"]
    assert len(read) == 1


def test_a_cache_that_cannot_be_written_is_passed_over(write, index, monkeypatch):
    monkeypatch.setenv("KBQA_CACHE", str(write("file", "") / "cache"))
    assert texts(index(write("a.txt", "mill")), "mill") == ["mill"]


def test_the_cache_is_private_and_bounded(write, index, monkeypatch):
    monkeypatch.setattr(cache, "MAX_ENTRIES", 1)
    first = index(write("a.txt", "mill"))
    index(write("b.txt", "farm")).close()
    assert texts(first, "mill") == ["mill"]
    first.close()
    [entry] = shelf().iterdir()
    assert not any(each.stat().st_mode & 0o077 for each in [shelf(), entry, *entry.iterdir()])


def test_a_kill_and_then_two_processes_at_once(write, index):
    index(write("notes/a.txt", "mill").parent)
    write("notes/b.txt", "mill")
    die = "import os, kbqa.cache; kbqa.cache.Path.chmod = lambda *_: os._exit(9); "
    assert subprocess.run([sys.executable, "-c", die + OPEN], check=False).returncode == 9
    both = [subprocess.Popen([sys.executable, "-c", OPEN], stdout=subprocess.PIPE, text=True) for _ in range(2)]
    assert [each.communicate()[0] for each in both] == ["2\n", "2\n"]


@pytest.mark.parametrize(("is_terminal", "patience", "shown"), [(True, 0, True), (True, 60, False), (False, 0, False)])
def test_progress_is_shown_on_a_terminal_when_slow(corpus, monkeypatch, is_terminal, patience, shown):
    stderr = io.StringIO()
    stderr.isatty = lambda: is_terminal
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", stderr)
    monkeypatch.setattr(progress, "PATIENCE", patience)
    corpus("mill")
    assert ("Reading documents" in stderr.getvalue()) == shown
