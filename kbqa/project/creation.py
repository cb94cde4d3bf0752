"""`kbqa.init`: write a project file for some sources."""

import os
from collections.abc import Sequence
from pathlib import Path
from secrets import token_hex

from kbqa.errors import ProjectError, SourceError
from kbqa.project.opening import closing_all, is_project, open_sources
from kbqa.project.outline import heading, outline
from kbqa.settings import PROJECT_FILE
from kbqa.stores.remote.address import is_url, without_secrets

_TAKEN = "already exists, and is never overwritten: move it, or choose another name"


def init(*sources: str | os.PathLike[str], path: str | os.PathLike[str] = PROJECT_FILE) -> Path:
    """Write a project file that lists the sources and what was found in them. Until edited, it changes nothing."""
    target = _vacant(Path(os.path.expanduser(path)))  # noqa: PTH111 (`Path` raises on an unknown user)
    for source in sources:
        if not isinstance(source, str | os.PathLike):
            raise SourceError(
                f"a project file lists files, folders and URLs, and cannot list a {type(source).__name__}"
            )
        if is_project(source):
            raise SourceError(f"{source} is a project file already: give the data itself")
    with closing_all(open_sources(sources)) as stores:
        return _written(target, outline(spelt_from(target.parent, sources), stores))


def start(target: Path, sources: Sequence[str | os.PathLike[str]]) -> Path:
    """Write a project file that only lists the sources."""
    return _written(_vacant(target), heading(spelt_from(target.parent, sources)))


def _vacant(target: Path) -> Path:
    if os.path.lexists(target):
        raise ProjectError(target, None, _TAKEN)
    if not is_project(target):
        raise ProjectError(target, None, "the name of a project file must end in .yaml or .yml")
    return target


def _written(target: Path, text: str) -> Path:
    try:
        _create(target, text)
    except OSError as error:
        problem = _TAKEN if isinstance(error, FileExistsError) else f"cannot be written: {error.strerror}"
        raise ProjectError(target, None, problem) from None
    return target


def spelt_from(folder: Path, sources: Sequence[str | os.PathLike[str]]) -> list[str]:
    """The sources as a project file in this folder lists them. In a URL, a variable stands for the password."""
    urls = without_secrets(str(each) for each in sources if is_url(each))
    return [urls[str(each)] if is_url(each) else _path_from(folder, Path(each)) for each in sources]


def _path_from(folder: Path, source: Path) -> str:
    """Relative, unless the two share only the root. A link to a file keeps its name, which is that of its table."""
    source = source.expanduser()
    place = source.resolve() if source.is_dir() else source.parent.resolve() / source.name
    near = place.parts[:2] == folder.resolve().parts[:2]
    spelling = Path(os.path.relpath(place, folder.resolve()) if near else place).as_posix()
    return f"./{spelling}" if spelling.startswith("~") else spelling


def _create(target: Path, text: str) -> None:
    """All of the file or none of it, and never in place of another."""
    scratch = target.with_name(f".kbqa-{token_hex(8)}.tmp")
    try:
        with scratch.open("x", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        try:
            os.link(scratch, target)
        except OSError:  # the name is taken, or the file system has no links: then claim the name before filling it
            target.touch(exist_ok=False)
            scratch.replace(target)
    finally:
        scratch.unlink(missing_ok=True)
