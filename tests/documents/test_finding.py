import subprocess
import sys
from pathlib import Path

import pytest

import kbqa
from kbqa.documents import Documents, finding
from kbqa.errors import SourceError
from kbqa.project.opening import open_sources

RECORD = '{"id": 1, "text": "Hello."}\n'


def paths(index):
    return [Path(passage.path).as_posix() for passage in index.passages()]


def test_documents_are_found_at_any_depth_and_tables_only_at_the_top(write, opened):
    for name in "a.md", "deep/er/b.txt", ".git/c.txt", ".d.txt", "~$e.docx", "f.log":
        write(f"all/{name}", "Hello.")
    write("all/pets.csv", "n\n1\n")
    write("all/deep/toys.csv", "n\n1\n")
    write("all/posts.jsonl", RECORD)
    write("outside.txt", "Hello.")
    Path("all/deep/loop").symlink_to("..")
    Path("all/up").symlink_to("..")
    tables, index = opened("all", "all/a.md")
    assert (tables, paths(index)) == (["pet"], ["all/a.md", "all/posts.jsonl", "all/deep/er/b.txt"])


@pytest.mark.parametrize("before", [1, 1_500])
def test_one_record_with_another_key_makes_a_table(write, opened, before):
    assert opened(write("posts.jsonl", RECORD * before))[0] == []
    assert opened(write("posts.jsonl", RECORD * before + '{"text": "Hi.", "likes": 3}')) == (["post"], None)


def test_the_user_has_the_last_word(write, opened):
    assert opened(".", kbqa.Table(write("posts.jsonl", RECORD))) == (["post"], None)
    write("posts.jsonl", '{"text": "Hi.", "likes": 3}')
    tables, index = opened(".", Documents("posts.jsonl"), Documents(write("a.log", "Hello.").name))
    assert (tables, paths(index)) == ([], ["posts.jsonl", "a.log"])


def test_a_project_file_keeps_and_lists_documents(write, opened):
    write("pets.csv", "n\n1\n")
    write("notes/a.md", "Hello.")
    tables, index = opened(kbqa.init("pets.csv", "notes"))
    assert (tables, paths(index)) == (["pet"], ["notes/a.md"])
    assert len(opened(write("only.yaml", "version: 1\nsources: [notes]"))[1]) == 1


def test_whoever_needs_data_is_told_that_there_is_none(write):
    for attempt in kbqa.init, lambda source: open_sources([source]):
        with pytest.raises(SourceError, match="only documents"):
            attempt(write("a.md", "Hello."))


def test_data_is_opened_though_no_document_can_be_read(write, opened):
    with pytest.warns(UserWarning, match="empty"):
        tables, index = opened(write("pets.csv", "n\n1\n"), write("a.md", ""))
    assert (tables, len(index), index.search([("a", 1)], 5)) == (["pet"], 0, [])


@pytest.mark.parametrize(
    ("source", "cause"),
    [("b.md", "does not exist"), (Documents("b"), "does not exist"), (Documents("."), "holds no document")],
)
def test_what_is_not_there(opened, source, cause):
    with pytest.raises(SourceError, match=cause):
        opened(source)


def test_too_many_files(write, opened, monkeypatch):
    monkeypatch.setattr(finding, "MAX_FILES", 1)
    with pytest.raises(SourceError, match="more than 1 documents"):
        opened(write("a.md", "A."), write("b.md", "B."))


def test_tables_alone_import_no_library_of_documents(write):
    script = "import sys, kbqa.project.opening as o; o.open_all(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", script, write("t.sqlite", "CREATE TABLE t (n); INSERT INTO t VALUES (1)").parent]
    modules = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert not {"tantivy", "pypdfium2", "docx", "selectolax", "markdown_it"} & set(modules)
