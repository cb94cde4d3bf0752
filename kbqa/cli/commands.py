"""The commands and their arguments."""

import os
import sys
from dataclasses import asdict
from enum import Enum, auto
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

import kbqa
from kbqa.cli import interrupts, options, terminal
from kbqa.cli.answer_text import answer_lines
from kbqa.cli.export import csv_lines, to_json
from kbqa.cli.models import download as download_models
from kbqa.cli.models import model_lines
from kbqa.cli.options import DEFAULTS
from kbqa.cli.schema_text import schema_lines
from kbqa.cli.status import Status
from kbqa.project.creation import DEFAULT_PATH
from kbqa.project.findings import describe_sources
from kbqa.stores.opening import DOCUMENTS, READABLE

TERMINAL_ROWS = 50

SOURCES = (
    f"A SOURCE is a file of data ({READABLE}), a document ({DOCUMENTS}), a folder of such files, "
    "or a project file (kbqa.yaml)."
)

app = typer.Typer(
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=SOURCES,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


class Output(Enum):
    TEXT = auto()
    EXPLAINED = auto()
    JSON = auto()
    CSV = auto()


class _Command(TyperCommand):
    def collect_usage_pieces(self, ctx: object) -> list[str]:
        """Each argument as its metavar says, without the braces and dots that Typer would add."""
        return ["[OPTIONS]", *(str(each.metavar) for each in self.params if each.param_type_name == "argument")]


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version  # late, since nothing else needs it

        terminal.show([f"kbqa {version('kbqa')}"])
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Print the version.")] = False,
) -> None:
    """Plain-language questions over your own databases, spreadsheets, graphs and documents.

    Exits with 0 if answered, 1 if declined and 2 on an error.
    """


@app.command(cls=_Command, epilog=SOURCES)
def ask(
    arguments: Annotated[list[str], typer.Argument(metavar="SOURCE... QUESTION", hidden=True)],
    explain: options.Explain = False,
    json: options.Json = False,
    csv: options.Csv = False,
    min_confidence: options.MinConfidence = DEFAULTS["min_confidence"],
    today: options.Today = DEFAULTS["today"],
    timeout: options.Timeout = DEFAULTS["timeout"],
    max_rows: options.MaxRows = DEFAULTS["max_rows"],
    disable: options.Disable = DEFAULTS["disable"],
) -> None:
    """Answer a question in English or Chinese, or decline and say why."""
    output = _output(explain=explain, json=json, csv=csv)
    sources, question = _split(arguments, "question")
    with _open(
        sources, min_confidence=min_confidence, today=today, timeout=timeout, max_rows=max_rows, disable=disable or ()
    ) as kb:
        answer = kb.ask(question)
    _print(answer, output)
    raise typer.Exit(Status.ANSWERED if answer.answered else Status.DECLINED)


@app.command(cls=_Command, epilog=SOURCES)
def choose(
    arguments: Annotated[list[str], typer.Argument(metavar="SOURCE... QUESTION", hidden=True)],
    option: options.Options,
    explain: options.Explain = False,
    json: options.Json = False,
    min_confidence: options.MinConfidence = DEFAULTS["min_confidence"],
    disable: options.Disable = DEFAULTS["disable"],
) -> None:
    """Answer a multiple-choice question."""
    sources, question = _split(arguments, "question")
    with _open(sources, min_confidence=min_confidence, disable=disable or ()) as kb:
        answer = kb.choose(question, option)
    _print(answer, _output(explain=explain, json=json, csv=False))
    raise typer.Exit(Status.ANSWERED if answer.answered else Status.DECLINED)


@app.command(cls=_Command, epilog=SOURCES)
def query(
    arguments: Annotated[list[str], typer.Argument(metavar="SOURCE... FORM", hidden=True)],
    explain: options.Explain = False,
    json: options.Json = False,
    csv: options.Csv = False,
    timeout: options.Timeout = DEFAULTS["timeout"],
    max_rows: options.MaxRows = DEFAULTS["max_rows"],
) -> None:
    """Run a logical form or a relation template."""
    output = _output(explain=explain, json=json, csv=csv)
    sources, form = _split(arguments, "form")
    with _open(sources, timeout=timeout, max_rows=max_rows) as kb:
        answer = kb.query(form)
    _print(answer, output)


@app.command(cls=_Command, epilog=SOURCES)
def schema(
    sources: Annotated[list[str], typer.Argument(metavar="SOURCE...", hidden=True)],
    json: options.Json = False,
) -> None:
    """Show the classes, properties and relations found in the data."""
    with interrupts.unwinding_first():
        descriptions = describe_sources(*sources)
    terminal.show(to_json(descriptions).splitlines() if json else schema_lines(descriptions))


@app.command(cls=_Command, epilog=SOURCES)
def init(
    sources: Annotated[list[str], typer.Argument(metavar="SOURCE...", hidden=True)],
    output: options.Output = DEFAULT_PATH,
) -> None:
    """Write a project file, for your own words and corrections."""
    with interrupts.unwinding_first():
        path = kbqa.init(*sources, path=output)
    terminal.show([f"Wrote {path}. Edit it, and give it to kbqa in place of the sources."])


@app.command(cls=_Command)
def models(download: options.Download = False, to: options.To = None) -> None:
    """List the pretrained models, or download them ahead of need.

    For a machine that is offline, run `kbqa models --to FOLDER` on one that is not, copy the folder over, and name it
    in the variable KBQA_MODELS.
    """
    if download or to:
        with interrupts.unwinding_first():
            download_models(to)
    terminal.show(model_lines())


def _open(sources: list[str], **settings: Any) -> kbqa.KnowledgeBase:
    with interrupts.unwinding_first():
        return kbqa.open(*sources, **settings)


def _split(arguments: list[str], noun: str) -> tuple[list[str], str]:
    *sources, text = arguments
    if os.path.exists(text):  # noqa: PTH110 (`Path` takes "" for ".", and raises on a long text)
        raise kbqa.OptionError(f"the {noun} is missing: {text} is a source; put the {noun} after it, in quotes")
    if not sources:
        raise kbqa.OptionError(f"give at least one source and then the {noun}, in quotes")
    stray = [each for each in sources[1:] if each.isalpha() and not os.path.exists(each)]  # noqa: PTH110
    if stray and " " not in text:
        raise kbqa.OptionError(f"{stray[0]} does not exist; if it is a word of the {noun}, put the {noun} in quotes")
    return sources, text


def _output(*, explain: bool, json: bool, csv: bool) -> Output:
    if csv and (json or explain):
        raise kbqa.OptionError("--csv prints only the rows, so it goes with neither --json nor --explain")
    if csv or json:
        return Output.CSV if csv else Output.JSON
    return Output.EXPLAINED if explain else Output.TEXT


def _print(answer: kbqa.Answer, output: Output) -> None:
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
            limit = TERMINAL_ROWS if sys.stdout.isatty() else None
            terminal.show(answer_lines(answer, explain=output is Output.EXPLAINED, limit=limit))
