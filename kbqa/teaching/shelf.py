"""The project files in which a knowledge base's lessons are kept."""

import os
from collections.abc import Sequence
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
        self._opened = [path.absolute() for path in project_files(named)]
        self.files: dict[Path, list[Lesson]] = {path: [] for path in self._opened}  # with their lessons as last seen

    def read(self) -> list[Lesson]:
        self.files = {path: written.read(path) for path in self._opened}
        return [*{lesson.key: lesson for lessons in self.files.values() for lesson in lessons}.values()]

    def save(self, lessons: Sequence[Lesson], path: str | os.PathLike[str] | None) -> Path:
        """Only what changed here is written, so whatever others added to a file meanwhile stays in it.

        Files that are opened together share the lessons: each stays in its own, and new ones go to the target.
        """
        target, current = self._target(path), {lesson.key: lesson for lesson in lessons}
        together = self._opened if target in self._opened else [target]
        holders = {lesson.key: file for file in together for lesson in self.files.get(file, ())}
        for file in together:
            seen = {lesson.key: lesson for lesson in self.files.get(file, ())}
            own = {key: each for key, each in current.items() if holders.get(key, target) == file}
            changed, gone = [each for key, each in own.items() if each != seen.get(key)], seen.keys() - current.keys()
            if changed or gone:
                written.update(file, changed, gone)
            self.files[file] = [each for key, each in (seen | own).items() if key not in gone]
        return target

    def _target(self, path: str | os.PathLike[str] | None) -> Path:
        default = next(iter(self.files), None)
        target = Path(os.path.expanduser(path or default or PROJECT_FILE)).absolute()  # noqa: PTH111 (`Path` may raise)
        if not target.exists():
            self.files[start(target, self._sources)] = []
        elif not (path or default):
            raise ProjectError(target, None, "already exists, and is not open: open it, or name the file to save to")
        return next((file for file in self.files if file.exists() and file.samefile(target)), target)
