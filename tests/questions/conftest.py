from contextlib import ExitStack

import pytest

import kbqa


@pytest.fixture
def base(write):
    """Opens files given by name and text."""
    with ExitStack() as stack:
        yield lambda files, **options: stack.enter_context(
            kbqa.open(*(write(*file) for file in files.items()), **options)
        )


@pytest.fixture(scope="session")
def assert_rows():
    """The rows of an answer, in any order and with numbers to within rounding."""

    def tidy(rows):
        return sorted(
            (tuple(round(cell, 6) if isinstance(cell, float) else cell for cell in row) for row in rows), key=str
        )

    def assert_rows(answer, expected):
        assert answer.answered, answer.reason
        floats = [
            [tuple(float(cell) if type(cell) in (int, bool) else cell for cell in row) for row in rows]
            for rows in (answer.rows, expected)
        ]
        assert tidy(floats[0]) == tidy(floats[1]), answer.reading

    return assert_rows
