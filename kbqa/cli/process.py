"""The command as a process: its streams, and how it ends when something goes wrong."""

import io
import sys
import traceback
import warnings
from contextlib import suppress

from typer import TyperException

from kbqa.cli.commands import app
from kbqa.cli.options import with_flags
from kbqa.cli.status import Status
from kbqa.cli.terminal import tell, without_passwords
from kbqa.errors import KbqaError


def run() -> None:
    _prepare_streams()
    warnings.showwarning = _show_warning
    try:
        sys.exit(app(None if sys.argv[1:] else ["--help"], prog_name="kbqa", standalone_mode=False) or 0)
    except TyperException as error:
        context = getattr(error, "ctx", None)
        tell("error", f"{error.format_message()} (see `{context.command_path if context else 'kbqa'} --help`)")
    except (KbqaError, OSError) as error:
        tell("error", with_flags(str(error)))
    except MemoryError:
        tell("error", "out of memory")
    except Exception:  # a bug; left to Python, it would exit with the code of a declined question
        with suppress(OSError):
            print(without_passwords(traceback.format_exc()), end="", file=sys.stderr)
    sys.exit(Status.ERROR)


def _prepare_streams() -> None:
    """A stream that the caller closed is None, and an encoding may lack some characters."""
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _show_warning(message: Warning | str, *_origin: object, **_destination: object) -> None:
    tell("warning", str(message))
