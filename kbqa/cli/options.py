"""The options that commands share."""

import re
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from kbqa import settings

DEFAULTS: dict[str, Any] = {  # those of `kbqa.open`
    "min_confidence": settings.MIN_CONFIDENCE,
    "today": None,
    "timeout": settings.TIMEOUT,
    "max_rows": settings.ROWS,
    "disable": (),
}
LLM_KEY = "KBQA_LLM_KEY"  # a variable, since other users can see a process's arguments
_COMPONENTS = ", ".join(settings.COMPONENTS)

Explain = Annotated[bool, Option("--explain", help="Add the logical form, the evidence and the other candidates.")]
Json = Annotated[bool, Option("--json", help="Print everything as JSON.")]
Csv = Annotated[bool, Option("--csv", help="Print only the rows, as CSV with a header.")]

MinConfidence = Annotated[float, Option(metavar="0..1", help="Decline below this confidence.")]
Today = Annotated[str | None, Option(metavar="YYYY-MM-DD", help='The day that "last month" counts from.')]
Timeout = Annotated[float, Option(metavar="SECONDS", help="The time limit of each query.")]
MaxRows = Annotated[int, Option(metavar="N", help="Cut a longer result, with a note.")]
Disable = Annotated[list[str], Option(metavar="NAME", help=f"Leave out a component: {_COMPONENTS}. Repeatable.")]
LlmUrl = Annotated[
    str | None,
    Option(
        metavar="URL",
        help=f"An OpenAI-compatible endpoint, asked when kbqa would decline. Its key is read from {LLM_KEY}.",
    ),
]
LlmModel = Annotated[str | None, Option(metavar="NAME", help="The model to ask at --llm-url.")]
Options = Annotated[list[str], Option("--option", "-o", metavar="TEXT", help="One of the options. Give two or more.")]
Download = Annotated[bool, Option("--download", help="Download those that are missing.")]
To = Annotated[Path | None, Option(metavar="FOLDER", help="Download them, and copy them into this folder.")]
Output = Annotated[str, Option(metavar="FILE", help="Where to write it. No file is ever overwritten.")]


def with_flags(message: str) -> str:
    """Where the library advises raising `max_rows`, the command advises raising --max-rows."""
    return re.sub(f"`({'|'.join(DEFAULTS)})`", lambda match: f"--{match[1].replace('_', '-')}", message)
