"""`kbqa models`: what kbqa needs beside its own package, and whether this machine has it."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from kbqa.cli.table import table_lines
from kbqa.errors import ModelError
from kbqa.language import hub, syntax


def model_lines() -> Iterator[str]:
    rows = [
        (each.name, each.megabytes, each.purpose, "here" if all(map(each.find, each.files)) else "missing")
        for each in hub.MODELS
    ]
    parser = (syntax.PIPELINE, 13, "parses sentences of documents", "here" if syntax.is_installed() else "missing")
    yield from table_lines(["model", "MB", "purpose", "state"], [*rows, parser])
    if not syntax.is_installed():
        yield from ("", syntax.MISSING)


def download(folder: Path | None) -> None:
    """Into the hub's cache, and from there into the folder."""
    for model, filename in ((each, name) for each in hub.MODELS for name in each.files):
        try:
            path = model.find(filename) or model.download(filename)
            if folder and (target := folder / model.folder / filename).resolve() != path.resolve():
                target.parent.mkdir(parents=True, exist_ok=True)
                Path(shutil.copyfile(path, target.with_suffix(".part"))).replace(target)
        except Exception as error:  # the hub and its HTTP client share no narrower class
            raise ModelError(f"cannot fetch {filename} of {model.name}: {error}") from error
