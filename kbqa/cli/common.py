"""What the commands share: reading their arguments, opening the sources, and printing an answer.

Every command's module is imported for `kbqa --help`, so none imports the library itself until it runs.
"""

from __future__ import annotations

import os
import re
import sys
from dataclasses import asdict
from enum import Enum, auto
from typing import Any

from typer.core import TyperCommand

import kbqa
from kbqa.cli import interrupts, options, terminal
from kbqa.export import csv_lines, to_json
from kbqa.settings import DOCUMENTS, PROJECT_FILE, READABLE

TERMINAL_ROWS = 50

SOURCES = (
    f"A SOURCE is a file of data ({READABLE}), a document ({DOCUMENTS}), a folder of such files, "
    f"the URL of a database or a SPARQL endpoint, or a project file ({PROJECT_FILE})."
)

_URL = re.compile(r"[\w+]+://\S*")


class Output(Enum):
    TEXT = auto()
    EXPLAINED = auto()
    JSON = auto()
    CSV = auto()


class Command(TyperCommand):
    def collect_usage_pieces(self, ctx: object) -> list[str]:
        """Each argument as its metavar says, without the braces and dots that Typer would add."""
        return ["[OPTIONS]", *(str(each.metavar) for each in self.params if each.param_type_name == "argument")]


def open_sources(sources: list[str], **settings: Any) -> kbqa.KnowledgeBase:
    with interrupts.unwinding_first():
        return kbqa.open(*sources, **settings)


def llm_of(url: str | None, model: str | None) -> kbqa.LLM | None:
    if url is None and model is None:
        return None
    if not (url and model):
        raise kbqa.OptionError("--llm-url and --llm-model go together: give both, or neither")
    return kbqa.LLM(url, model, key=os.environ.get(options.LLM_KEY) or None)


def split(arguments: list[str], noun: str) -> tuple[list[str], str]:
    *sources, text = arguments
    if _URL.fullmatch(text) or os.path.exists(text):  # noqa: PTH110 (`Path` takes "" for ".", and raises on a long text)
        raise kbqa.OptionError(f"the {noun} is missing: {text} is a source; put the {noun} after it, in quotes")
    if not sources:
        raise kbqa.OptionError(f"give at least one source and then the {noun}, in quotes")
    stray = [each for each in sources[1:] if each.isalpha() and not os.path.exists(each)]  # noqa: PTH110
    if stray and " " not in text:
        raise kbqa.OptionError(f"{stray[0]} does not exist; if it is a word of the {noun}, put the {noun} in quotes")
    return sources, text


def output_of(*, explain: bool, json: bool, csv: bool) -> Output:
    if csv and (json or explain):
        raise kbqa.OptionError("--csv prints only the rows, so it goes with neither --json nor --explain")
    if csv or json:
        return Output.CSV if csv else Output.JSON
    return Output.EXPLAINED if explain else Output.TEXT


def print_answer(answer: kbqa.Answer, output: Output) -> None:
    match output:
        case Output.JSON:
            terminal.show(to_json(asdict(answer)).splitlines())
        case Output.CSV if answer.answered:
            terminal.write_utf8(csv_lines([answer.columns, *answer.rows]))
            for note in answer.notes:
                terminal.tell("note", options.with_flags(note))
        case Output.CSV:
            terminal.tell("declined", answer.reason or "")
        case _:
            _print_text(answer, explain=output is Output.EXPLAINED)


def _print_text(answer: kbqa.Answer, *, explain: bool) -> None:
    from kbqa.cli.answer_text import FOR_MORE, account_lines, answer_lines

    if sys.stdout.isatty() and (chart := answer.chart) and chart.kind != "number":
        from kbqa.cli.screen import Screen

        Screen().rows(answer, chart, TERMINAL_ROWS, FOR_MORE)
        terminal.show(account_lines(answer, explain=explain))
    else:
        terminal.show(answer_lines(answer, explain=explain, limit=TERMINAL_ROWS if sys.stdout.isatty() else None))
