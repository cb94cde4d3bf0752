"""JSON Lines, with a document in each line."""

import json
import re
from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path

from kbqa import cache
from kbqa.documents.blocks import Document, Line, Paragraph, tidy
from kbqa.errors import SourceError

MAX_LINE = 2**24  # characters

_KEYS = {"id", "title", "text"}
_GLANCE = 1_000  # records
_BLANK_LINE = re.compile(r"\n\s*\n")


def read(path: Path) -> Iterator[Document]:
    for number, record in _records(path):
        if not (isinstance(record, dict) and _has_text(record)):
            raise SourceError(f'line {number} is not an object with a "text"')
        place = f"line {number}" if record.get("id") in (None, "") else tidy(f"record {record['id']}")
        paragraphs = [Paragraph([Line(text, place)]) for text in _BLANK_LINE.split(record["text"] or "")]
        yield Document(paragraphs, str(record.get("title") or ""), is_record=True)


def holds_documents(path: Path) -> bool:
    """Whether every object holds a text, and at most an id and a title. Of a long file, a yes is remembered."""
    try:
        with closing(_records(path, errors="replace")) as records:
            verdicts = (isinstance(each, dict) and each.keys() <= _KEYS and _has_text(each) for _, each in records)
            if not path.is_file() or not next(verdicts, False) or not all(glanced := [*islice(verdicts, _GLANCE)]):
                return False
            if len(glanced) < _GLANCE or cache.find(key := cache.key_of([path], "documents")):
                return True
            if verdict := all(verdicts):
                cache.save(key, lambda _: None)
            return verdict
    except (OSError, SourceError):
        return False


def _has_text(record: dict[str, object]) -> bool:
    return "text" in record and isinstance(record["text"], str | None)


def _records(path: Path, errors: str = "strict") -> Generator[tuple[int, object]]:
    with path.open("rb") as file:
        encoding = json.detect_encoding(file.read(4))
    with path.open(encoding=encoding, errors=errors) as file:
        try:
            for number, line in enumerate(iter(lambda: file.readline(MAX_LINE + 1), ""), 1):
                if len(line) > MAX_LINE:
                    raise SourceError(f"line {number} is too long: the limit is {MAX_LINE:,} characters")
                if not line.isspace():
                    yield number, json.loads(line)
        except UnicodeError as error:
            raise SourceError("it is not in UTF-8, as JSON must be") from error
        except (ValueError, RecursionError) as error:
            raise SourceError(f"line {number} is not valid JSON") from error
