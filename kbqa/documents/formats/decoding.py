"""From the bytes of a file to its text."""

import re
from pathlib import Path

import charset_normalizer

from kbqa.errors import SourceError

# More candidates mean more wrong guesses. With "ascii" among them, the search ends at sound UTF-8.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", "cp1252", "gb2312"]
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a]")


def read_text(path: Path) -> str:
    """With LF at the end of each line."""
    decoded = charset_normalizer.from_bytes(path.read_bytes(), cp_isolation=_ENCODINGS, threshold=0.5).best()
    text = str(decoded)
    if decoded is None or 20 * len(_CONTROL.findall(text[:4096])) > len(text[:4096]):
        raise SourceError("it is not text in a known encoding; save it in UTF-8")
    return re.sub(r"\r\n?", "\n", text.replace("\0", ""))
