"""The project files in which a knowledge base's lessons are kept."""

import os
from collections.abc import Sequence
from itertools import filterfalse
from pathlib import Path

from kbqa.documents.finding import DataOrDocuments
from kbqa.errors import ProjectError
from kbqa.project.creation import start
from kbqa.project.opening import is_project, project_files
from kbqa.settings import PROJECT_FILE
from kbqa.teaching import written
from kbqa.teaching.lessons import Lesson


class Shelf:
    def __init__(self, named: Sequence[DataOrDocuments]) -> None:
        self._sources = [each for each in named if isinstance(each, str | os.PathLike) and not is_project(each)]
        self.files: dict[Path, list[Lesson]] = {path.absolute(): [] for path in project_files(named)}  # as last seen

    def read(self) -> list[Lesson]:
        self.files = {path: written.read(path) for path in self.files}
        return [*{lesson.key: lesson for lessons in self.files.values() for lesson in lessons}.values()]

    def save(self, lessons: Sequence[Lesson], path: str | os.PathLike[str] | None) -> Path:
        """Only what changed here is written, so whatever others added to a file meanwhile stays in it."""
        target = self._target(path)
        elsewhere = [own for file, own in self.files.items() if file != target and target in self.files]
        known = {lesson for own in elsewhere for lesson in own}
        files = self.files | {target: self.files.get(target, [])}
        for file, seen in files.items() if target in self.files else [(target, [])]:
            own = (
                [each for each in lessons if each not in known]
                if file == target
                else [*filter(seen.__contains__, lessons)]
            )
            changed = [*filterfalse(set(seen).__contains__, own)]
            gone = {each.key for each in seen} - {each.key for each in own}
            if changed or gone:
                written.update(file, changed, gone)
            self.files[file] = own
        return target

    def _target(self, path: str | os.PathLike[str] | None) -> Path:
        if path is None and self.files:
            return next(iter(self.files))
        target = Path(os.path.expanduser(path or PROJECT_FILE)).absolute()  # noqa: PTH111 (`Path` may raise)
        if path is None and target.exists():
            raise ProjectError(target, None, "already exists, and is not open: open it, or name the file to save to")
        if not target.exists():
            start(target, self._sources)
        return next((file for file in self.files if file.exists() and file.samefile(target)), target)
