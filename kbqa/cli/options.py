"""The options that commands share."""

import inspect
import re
from pathlib import Path
from typing import Annotated

from typer import Option

from kbqa import knowledge_base

DEFAULTS = {
    name: parameter.default
    for name, parameter in inspect.signature(knowledge_base.open).parameters.items()
    if parameter.kind is parameter.KEYWORD_ONLY and name not in ("scorers", "llm")  # which are objects
}
_COMPONENTS = ", ".join(knowledge_base.COMPONENTS)

Explain = Annotated[bool, Option("--explain", help="Add the logical form, the evidence and the other candidates.")]
Json = Annotated[bool, Option("--json", help="Print everything as JSON.")]
Csv = Annotated[bool, Option("--csv", help="Print only the rows, as CSV with a header.")]

MinConfidence = Annotated[float, Option(metavar="0..1", help="Decline below this confidence.")]
Today = Annotated[str | None, Option(metavar="YYYY-MM-DD", help='The day that "last month" counts from.')]
Timeout = Annotated[float, Option(metavar="SECONDS", help="The time limit of each query.")]
MaxRows = Annotated[int, Option(metavar="N", help="Cut a longer result, with a note.")]
Disable = Annotated[list[str], Option(metavar="NAME", help=f"Leave out a component: {_COMPONENTS}. Repeatable.")]
Options = Annotated[list[str], Option("--option", "-o", metavar="TEXT", help="One of the options. Give two or more.")]
Download = Annotated[bool, Option("--download", help="Download those that are missing.")]
To = Annotated[Path | None, Option(metavar="FOLDER", help="Download them, and copy them into this folder.")]
Output = Annotated[str, Option(metavar="FILE", help="Where to write it. No file is ever overwritten.")]


def with_flags(message: str) -> str:
    """Where the library advises raising `max_rows`, the command advises raising --max-rows."""
    return re.sub(f"`({'|'.join(DEFAULTS)})`", lambda match: f"--{match[1].replace('_', '-')}", message)
