"""Every error that kbqa raises on purpose. Each message is one line that a user can act on."""


class KbqaError(Exception):
    """The base of all kbqa's errors."""


class SourceError(KbqaError):
    """A source is missing, empty, corrupt or of a kind that kbqa cannot read."""


class ProjectError(SourceError):
    """A project file has a mistake, or cannot be read or written."""

    def __init__(self, path: object, line: int | None, message: str) -> None:
        super().__init__(path, line, message)
        self.path, self.line, self.message = path, line, message

    def __str__(self) -> str:
        place = f"{self.path}:{self.line}" if self.line else str(self.path)
        return " ".join(f"{place}: {self.message}".splitlines())


class FormError(KbqaError):
    """A logical form is malformed, or does not fit the schema."""


class LiftError(KbqaError):
    """A query says something that no logical form can."""


class QuestionError(KbqaError):
    """A question is empty or too long."""


class OptionError(KbqaError):
    """An option has a value that makes no sense."""


class QueryError(KbqaError):
    """A store failed to run a query."""


class QueryTimeoutError(QueryError):
    """A query ran past its deadline."""

    def __init__(self, seconds: float) -> None:
        super().__init__(f"the query took more than {seconds:g} s; raise `timeout` to wait longer")


class ModelError(KbqaError):
    """A pretrained model is not at hand, and cannot be downloaded or read."""


class MissingExtraError(KbqaError, ImportError):
    """A feature needs packages that are installed only on request."""


class LessonError(KbqaError):
    """A lesson is malformed, or is not there to be forgotten."""
