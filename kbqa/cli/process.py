"""The command as a process: its signals and streams, and how it ends when something goes wrong."""

import io
import sys
import traceback
import warnings

from kbqa.cli import interrupts
from kbqa.cli.commands import app
from kbqa.cli.options import with_flags
from kbqa.cli.status import Status
from kbqa.cli.terminal import tell
from kbqa.errors import KbqaError


def main() -> None:
    interrupts.end_at_once()
    _escape_what_cannot_be_encoded()
    warnings.showwarning = _show_warning
    try:
        app(prog_name="kbqa")
    except (KbqaError, OSError) as error:
        tell("error", with_flags(str(error)))
        sys.exit(Status.ERROR)
    except Exception:  # a bug; left to Python, it would exit with the code of a declined question
        traceback.print_exc()
        sys.exit(Status.ERROR)


def _escape_what_cannot_be_encoded() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _show_warning(message: Warning | str, *_origin: object, **_destination: object) -> None:
    tell("warning", str(message))
