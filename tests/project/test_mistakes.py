import os
import pickle
from pathlib import Path

import pytest

import kbqa
from kbqa.project.nodes import MAX_BYTES

BOMB = "tables:\n  a: &a [x, x]\n" + "".join(f"  a{n}: [*a, *a]\n" for n in range(40))


def sales(*lines):
    """These lines are the fifth and the following."""
    return "tables:\n  sales:\n" + "".join(f"    {line}\n" for line in lines)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (sales("synonyms: [deal", "label: status"), 5, "not valid YAML"),
        (sales('label: "status', "synonyms: deal"), 5, "not valid YAML"),
        ("tables:\n\tsales:\n", 4, "not valid YAML"),
        (sales("label: \x07"), 5, "does not allow the character"),
        ("---\nversion: 1\n", 3, "second document"),
        (BOMB, 5, "aliases"),
        ("tables: " + "[" * 100_000, 3, "nested more than"),
        ("tables: !!python/name:os.getcwd ''\n", 3, "tags"),
        ("[a]: b\n", 3, "a key must be a text"),
        ("tabels:\n", 3, "unknown key 'tabels'"),
        (sales("synonym: deal"), 5, "the nearest is 'synonyms'"),
        (sales("label: a", "label: b"), 6, "duplicate key 'label': it is on line 5 too"),
        ("tables: [sales]\n", 3, "'tables' must hold lines"),
        (sales("synonyms: {a: b}"), 5, "a list of texts"),
        (sales("synonyms:", "  - deal", "  - '?'"), 7, "no word"),
        ("tables:\n  sails: {synonyms: deal}\n", 4, "no table or class 'sails'; the nearest is 'sales'"),
        (sales("columns:", "  prise: {hidden: true}"), 6, "'sales' has no column 'prise'; the nearest is 'price'"),
        (sales("columns:", '  "a\\nb": {type: text}'), 6, "no column 'a\\nb'"),
        (sales("columns:", "  price: {hidden: perhaps}"), 6, "true or false"),
        (sales("columns:", "  price: {type: money}"), 6, "one of number"),
        (sales("columns:", "  status: {type: number}"), 6, "cannot be read as number"),
        (sales("columns:", "  status:", "    codes: {s: sent}"), 7, "spells the code 's' as 'S'"),
        (sales("columns:", "  price:", "    codes: {nan: free}"), 7, "holds numbers"),
        (sales("label: price"), 5, "must be text"),
        (sales("relations:", "  stuff: {remove: true}"), 6, "the nearest is 'staff'"),
        (sales("relations:", "  boss: {column: checker}"), 6, "needs `column`, `to` and `key`"),
        (sales("relations:", "  boss: {column: checker, to: staff, key: badge}"), 6, "the same `type`"),
        (sales("relations:", "  boss: {column: branch, to: staff, key: staff_id}"), 6, "no row of 'sales' matches"),
        (sales("relations:", "  price: {column: checker, to: staff, key: staff_id}"), 6, "another name"),
        (sales("measures:", "  revenue:"), 6, "needs a form"),
        (sales("measures:", "  revenue: λx.price(x) *"), 6, "malformed form"),
        (sales("measures:", "  revenue: λx.price(x) * status(x)"), 6, "is a text, where a number is needed"),
        (sales("measures:", "  revenue: λx.first-name(x)"), 6, "has no `first-name`"),
        (sales("measures:", "  revenue: 7"), 6, "a function of one entity"),
        (sales("measures:", "  dear: λx.price(x) > 5"), 6, "belongs under `filters`"),
        (sales("filters:", "  dear: λx.price(x)"), 6, "is not a condition"),
        (sales("measures:", "  price: λx.quantity(x)"), 6, "already means something"),
        (sales("measures:", "  loop: λx.loop(x) + 1"), 6, "`loop`"),
    ],
    ids=lambda each: str(each)[-30:],
)
def test_a_mistake_is_one_line_with_its_place(mistake, text, line, words):
    message = mistake(text)
    assert message.startswith(f"kbqa.yaml:{line}: ") and words in message


@pytest.mark.parametrize(
    ("content", "start"),
    [
        (b"", "kbqa.yaml:1: a project file starts with `version: 1`"),
        (b"just words", "kbqa.yaml:1: the file must hold lines"),
        (b"novelty: 1\nversion: 2\n", "kbqa.yaml:2: version 2 needs a newer kbqa"),
        (b"version: one\n", "kbqa.yaml:1: there is no version 'one'"),
        (b"version: 1\n", "kbqa.yaml:1: there is no data"),
        (b"version: 1\n# caf\xe9\n", "kbqa.yaml:2: not UTF-8"),
        (b"version: 1\nsources:\n- staff.csv\n- gone.csv\n", "kbqa.yaml:4: the source 'gone.csv' does not exist"),
        (b'version: 1\nsources: "a\\0b"\n', "kbqa.yaml:2: the source"),
        (b"version: 1\nsources: kbqa.yaml\n", "kbqa.yaml:2: a project file cannot be a source"),
        (b"version: 1\nsources:\n- staff.csv\n- bad.sqlite\n", "kbqa.yaml:4: bad.sqlite cannot be read"),
        (b"#" * (MAX_BYTES + 1), "kbqa.yaml: a project file may have at most"),
    ],
    ids=lambda each: str(each)[:30],
)
def test_a_file_that_is_no_project(content, start):
    Path("bad.sqlite").write_text("not a database")
    Path("kbqa.yaml").write_bytes(content)
    with pytest.raises(kbqa.ProjectError) as caught:
        kbqa.open("kbqa.yaml")
    assert str(caught.value).startswith(start)


def test_a_missing_file():
    with pytest.raises(kbqa.SourceError, match=r"gone\.yaml: cannot be read") as caught:
        kbqa.open("gone.yaml")
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes")
def test_a_pipe_is_not_waited_on():
    os.mkfifo("pipe.yaml")
    with pytest.raises(kbqa.ProjectError, match="not a regular file"):
        kbqa.open("pipe.yaml")
