"""Writing to the standard streams, so that what came from the data cannot act on the terminal."""

import io
import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress

from kbqa.cli.status import Status
from kbqa.display import printable

_PASSWORD = re.compile(r"(://[^/\s:]*:)\S*(?=@)")
_SECRET_OPTION = re.compile(r"([?&;][\w.-]*(?:pass|pwd|token|secret|credential|header|key|auth)[\w.-]*=)[^\s&]+", re.I)


def without_passwords(text: str) -> str:
    """Those of any URLs in it. Typer's complaints quote the arguments, and a URL may be typed as a question."""
    return _SECRET_OPTION.sub(r"\1***", _PASSWORD.sub(r"\1***", text)) if "://" in text else text


def show(lines: Iterable[str]) -> None:
    write(f"{printable(line)}\n" for line in lines)


def tell(kind: str, message: str) -> None:
    """One line on standard error."""
    with suppress(OSError):  # with nowhere to say it, the exit code must still be right
        print(f"kbqa: {kind}: {printable(without_passwords(' '.join(message.splitlines())))}", file=sys.stderr)


def write_utf8(pieces: Iterable[str]) -> None:
    """For a file format: neither the locale nor the platform's line ends may change it."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    write(pieces)


def write(pieces: Iterable[str]) -> None:
    try:
        sys.stdout.writelines(pieces)
        sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python's last flush fails again, aloud
        if isinstance(error, BrokenPipeError):
            sys.exit(Status.CLOSED_PIPE)
        raise
