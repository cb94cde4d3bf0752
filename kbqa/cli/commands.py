"""The commands and their arguments."""

from typing import Annotated

import typer

import kbqa
from kbqa.cli import evaluate, interrupts, options, serve, teach, terminal
from kbqa.cli.common import SOURCES, Command, llm_of, open_sources, output_of, print_answer, split
from kbqa.cli.options import DEFAULTS
from kbqa.cli.status import Status
from kbqa.export import to_json
from kbqa.settings import PROJECT_FILE

app = typer.Typer(
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=SOURCES,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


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


@app.command(cls=Command, epilog=SOURCES)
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
    llm_url: options.LlmUrl = None,
    llm_model: options.LlmModel = None,
) -> None:
    """Answer a question in English or Chinese, or decline and say why."""
    output = output_of(explain=explain, json=json, csv=csv)
    sources, question = split(arguments, "question")
    with open_sources(
        sources,
        min_confidence=min_confidence,
        today=today,
        timeout=timeout,
        max_rows=max_rows,
        disable=disable or (),
        llm=llm_of(llm_url, llm_model),
    ) as kb:
        answer = kb.ask(question)
    print_answer(answer, output)
    raise typer.Exit(Status.ANSWERED if answer.answered else Status.DECLINED)


@app.command(cls=Command, epilog=SOURCES)
def shell(
    sources: Annotated[list[str], typer.Argument(metavar="SOURCE...", hidden=True)],
    min_confidence: options.MinConfidence = DEFAULTS["min_confidence"],
    today: options.Today = DEFAULTS["today"],
    timeout: options.Timeout = DEFAULTS["timeout"],
    max_rows: options.MaxRows = DEFAULTS["max_rows"],
    disable: options.Disable = DEFAULTS["disable"],
    llm_url: options.LlmUrl = None,
    llm_model: options.LlmModel = None,
) -> None:
    """Ask one question after another, with follow-ups and charts."""
    with open_sources(
        sources,
        min_confidence=min_confidence,
        today=today,
        timeout=timeout,
        max_rows=max_rows,
        disable=disable or (),
        llm=llm_of(llm_url, llm_model),
    ) as kb:
        from kbqa.cli.shell import converse

        converse(kb)


@app.command(cls=Command, epilog=SOURCES)
def choose(
    arguments: Annotated[list[str], typer.Argument(metavar="SOURCE... QUESTION", hidden=True)],
    option: options.Options,
    explain: options.Explain = False,
    json: options.Json = False,
    min_confidence: options.MinConfidence = DEFAULTS["min_confidence"],
    disable: options.Disable = DEFAULTS["disable"],
) -> None:
    """Answer a multiple-choice question."""
    sources, question = split(arguments, "question")
    with open_sources(sources, min_confidence=min_confidence, disable=disable or ()) as kb:
        answer = kb.choose(question, option)
    print_answer(answer, output_of(explain=explain, json=json, csv=False))
    raise typer.Exit(Status.ANSWERED if answer.answered else Status.DECLINED)


@app.command(cls=Command, epilog=SOURCES)
def query(
    arguments: Annotated[list[str], typer.Argument(metavar="SOURCE... FORM", hidden=True)],
    explain: options.Explain = False,
    json: options.Json = False,
    csv: options.Csv = False,
    timeout: options.Timeout = DEFAULTS["timeout"],
    max_rows: options.MaxRows = DEFAULTS["max_rows"],
) -> None:
    """Run a logical form or a relation template."""
    output = output_of(explain=explain, json=json, csv=csv)
    sources, form = split(arguments, "form")
    with open_sources(sources, timeout=timeout, max_rows=max_rows) as kb:
        answer = kb.query(form)
    print_answer(answer, output)


@app.command(cls=Command, epilog=SOURCES)
def schema(
    sources: Annotated[list[str], typer.Argument(metavar="SOURCE...", hidden=True)],
    json: options.Json = False,
) -> None:
    """Show the classes, properties and relations found in the data."""
    from kbqa.cli.schema_text import schema_lines
    from kbqa.project.findings import describe_sources

    with interrupts.unwinding_first():
        descriptions = describe_sources(*sources)
    terminal.show(to_json(descriptions).splitlines() if json else schema_lines(descriptions))


@app.command(cls=Command, epilog=SOURCES)
def init(
    sources: Annotated[list[str], typer.Argument(metavar="SOURCE...", hidden=True)],
    output: options.Output = PROJECT_FILE,
) -> None:
    """Write a project file, for your own words and corrections."""
    with interrupts.unwinding_first():
        path = kbqa.init(*sources, path=output)
    terminal.show([f"Wrote {path}. Edit it, and give it to kbqa in place of the sources."])


@app.command(cls=Command)
def models(download: options.Download = False, to: options.To = None) -> None:
    """List the pretrained models, or download them ahead of need.

    For a machine that is offline, run `kbqa models --to FOLDER` on one that is not, copy the folder over, and name it
    in the variable KBQA_MODELS.
    """
    from kbqa.cli.models import download as download_models
    from kbqa.cli.models import model_lines

    if download or to:
        with interrupts.unwinding_first():
            download_models(to)
    terminal.show(model_lines())


app.command(cls=Command, epilog=SOURCES)(teach.teach)
app.command(cls=Command)(teach.lessons)
app.command("eval", cls=Command)(evaluate.evaluate)
app.command(cls=Command, epilog=SOURCES)(serve.serve)
app.command(cls=Command, epilog=SOURCES, short_help="Give an agent read-only tools, by MCP.")(serve.mcp)
