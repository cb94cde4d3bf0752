import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kbqa.evaluation.differences import difference
from kbqa.evaluation.editing import NewRows, edited
from kbqa.evaluation.yaml_suite import read_yaml_suite
from kbqa.project.layout import Document


def rows(*cells, kept=None, ordered=False):
    return {"rows": NewRows([each if isinstance(each, tuple) else (each,) for each in cells], kept or {}, ordered)}


DECLINED = {"rows": None, "form": None, "reading": None, "declined": True}


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        ("- q  # why", rows("no"), "- question: q  # why\n  rows: 'no'"),
        ("- question: q\n  rows:\n\n# next\n", rows("007", 7), "- question: q\n  rows: ['007', 7]\n\n# next\n"),
        ("-   question: q\n    rows: 1 # one\n", rows(None), "-   question: q\n    rows: [null]  # one\n"),
        ("- question: q\n  rows: 1", rows(("a", 1), ("b", 2)), "- question: q\n  rows:\n    - [a, 1]\n    - [b, 2]"),
        ("- {question: 'q #', rows: 1} # c", rows("a, b"), "- {question: 'q #', rows: 'a, b'} # c"),
        ("- rows: 1\n  question: q\n  reading: r\n", DECLINED, "- question: q\n  declined: true\n"),
        ("- question: q\n  # a\n  rows: 1 # b\n", DECLINED, "- question: q\n  # a\n  # b\n  declined: true\n"),
        (
            "- question: q\n  rows: # all\n  - a   # first\n  # about b\n  - b # second\n  - 3.14\n",
            rows(3.14159, "z", "a", "y", kept={0: 2, 2: 0}),
            "- question: q\n  rows: # all\n  - a   # first\n  # about b\n  - z  # second\n  - 3.14\n  - y\n",
        ),
        (
            "- question: q\n  rows:\n  - a # 1\n  - b # 2\n  - c # 3\n",
            rows("b", "a", kept={0: 1, 1: 0}, ordered=True),
            "- question: q\n  rows:\n  - b # 2\n  - a # 1\n  # 3\n",
        ),
    ],
)
def test_the_layout_is_kept(before, change, after):
    assert edited(Document(f"questions:\n{before}", "utf-8"), {(0,): change}) == f"questions:\n{after}"


ENTRIES = [
    "- one # c1",
    "- 'one\n  and more' # c1",
    "- >- # c1\n  one",
    "- # c1\n  question: one # c2\n\n  # c3\n  rows: # c4\n    - a # c5\n    - # c6\n      - b # c7\n# c8",
    "- rows: [a, # c1\n    b] # c2\n  question: |\n    one # no comment\n",
    "- reading: >\n    old\n\n  rows:\n  - - a\n    - 1\n  -\n    - b # c1\n    - 2\n  question: one",
    "- {question: one, # c1\n   rows: [a]} # c2",
    "- dialogue: [zero, one] # c1",
    "- dialogue:\n  - zero # c1\n  - question: one\n    rows:",
]
CELLS = (
    st.none() | st.integers(0, 2) | st.sampled_from(["a", "b", "a: b", "#", "x #1", "- a", "[", "?", "a\nb", "é" * 60])
)
ROWS = st.lists(st.tuples(CELLS), max_size=3) | st.lists(st.tuples(CELLS, CELLS), max_size=3)


@settings(
    max_examples=150, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(st.lists(st.tuples(st.sampled_from(ENTRIES), st.none() | ROWS), min_size=1, max_size=2), st.booleans())
def test_what_is_recorded_is_read_back_and_no_comment_is_lost(tmp_path, entries, windows):
    path = tmp_path / "a.kbqa.yaml"
    text = "version: 1\nsources: a\nquestions:\n" + "\n".join(entry for entry, _ in entries)
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-16") if windows else text.encode())
    before, document, changes = read_yaml_suite(path).cases, Document.read(path), {}
    for case, (_, new) in zip(before, entries, strict=True):
        kept = difference(case.answer or [], new or [], ordered=False).pairs
        changes[case.place] = DECLINED if new is None else {"rows": NewRows(new, kept, False), "reading": "it: #1"}
    written = edited(document, changes)
    path.write_bytes(written.encode(document.encoding))
    for old, case, (_, new) in zip(before, read_yaml_suite(path).cases, entries, strict=True):
        assert (case.question, case.history, case.answerable) == (old.question, old.history, new is not None)
        assert new is None or (case.reading == "it: #1" and not difference(case.answer, new, ordered=False))
    assert sorted(re.findall(r"# c\d", written)) == sorted(re.findall(r"# c\d", text))
    assert written.count("\r\n") == written.count("\n") * windows
