"""What came of each question of a suite, the figures that follow from that, and the file that keeps them."""

import json
import os
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple, Self

from kbqa.errors import ProjectError
from kbqa.project.saving import replace_text

FORMAT, VERSION = "kbqa run", 1
RANKS = 5  # candidates that count towards `mrr` and `oracle`


@dataclass(frozen=True)
class Outcome:
    id: str
    question: str
    answerable: bool
    answered: bool = False
    unsure: bool = False  # it was declined for want of confidence alone
    confidence: float | int = 0.0
    rank: int | None = None  # of the first right candidate, from 1
    f1: float | int = 0.0
    ms: float | int | None = None
    reading: str | None = None  # of the best candidate
    stage: str | None = None  # at which it was lost
    evidence: str | None = None  # for that

    @property
    def right(self) -> bool:
        """The best candidate is right, whether or not it was given."""
        return self.rank == 1

    @property
    def passed(self) -> bool:
        """It was answered rightly, or declined as it should be."""
        return self.stage is None


class Point(NamedTuple):
    threshold: float
    coverage: float  # of all questions, the percentage answered
    precision: float


@dataclass(frozen=True)
class Run:
    suite: str
    outcomes: Sequence[Outcome]
    lessons: int = 0  # that were taught first
    unexplained: tuple[str, ...] = ()  # those that taught nothing, each with the reason

    @property
    def figures(self) -> dict[str, float]:
        """In percent, but for the counts and the times. A figure that no question bears on is left out."""
        every = self.outcomes
        possible = [each for each in every if each.answerable]
        ranks = [each.rank if each.rank and each.rank <= RANKS else 0 for each in possible]
        times = sorted(each.ms for each in every if each.ms is not None)
        shares: dict[str, Sequence[float]] = {
            "passed": [each.passed for each in every],
            "accuracy": [each.right for each in possible],
            "f1": [each.f1 for each in possible],
            "mrr": [rank and 1 / rank for rank in ranks],
            "oracle": [rank > 0 for rank in ranks],
            "answered": [each.answered for each in possible],
            "precision": [each.right for each in every if each.answered],
            "declined": [each.passed for each in every if not each.answerable],
        }
        latency = {"p50_ms": statistics.median(times), "p95_ms": times[int(0.95 * len(times))]} if times else {}
        measured = {name: 100 * statistics.fmean(values) for name, values in shares.items() if values} | latency
        taught = {"lessons": self.lessons, "unexplained": len(self.unexplained)} if self.lessons else {}
        return {"questions": len(every), **taught} | {name: round(value, 1) for name, value in measured.items()}

    @property
    def failures(self) -> list[Outcome]:
        return [each for each in self.outcomes if not each.passed]

    @property
    def stages(self) -> dict[str, int]:
        """How many questions were lost at each, the worst first."""
        return dict(Counter(each.stage for each in self.outcomes if each.stage).most_common())

    @property
    def curve(self) -> list[Point]:
        """As the threshold falls. What is declined for another reason stays declined, so coverage may end below 100."""
        eligible = sorted((each for each in self.outcomes if each.answered or each.unsure), key=lambda o: -o.confidence)
        points, given, right = [], 0, 0
        for threshold, tied in groupby(eligible, key=lambda each: each.confidence):
            verdicts = [each.right for each in tied]
            given, right = given + len(verdicts), right + sum(verdicts)
            points.append(Point(threshold, 100 * given / len(self.outcomes), 100 * right / given))
        return points

    def to_json(self) -> str:
        head = {"format": FORMAT, "version": VERSION, "suite": self.suite}
        return json.dumps(head | {"figures": self.figures, "stages": self.stages} | asdict(self), indent=2)

    def save(self, path: str | os.PathLike[str]) -> None:
        """An earlier run is replaced, and no other file is."""
        check_replaceable(Path(path))
        replace_text(Path(path), self.to_json() + "\n")

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        saved = _read(Path(path))
        if (version := saved.get("version")) != VERSION:
            raise ProjectError(path, None, f"this kbqa reads version {VERSION} of saved runs, not {version!r}")
        try:
            outcomes, unexplained = [*map(_outcome, saved["outcomes"])], tuple(map(str, saved["unexplained"]))
            return cls(str(saved["suite"]), outcomes, int(saved["lessons"]), unexplained)
        except (KeyError, TypeError, ValueError):
            raise ProjectError(path, None, "the saved run is damaged") from None


def check_replaceable(path: Path) -> None:
    if not path.parent.is_dir():
        raise ProjectError(path, None, "cannot be written: its folder does not exist")
    try:
        if path.exists():
            _read(path)
    except ProjectError:
        raise ProjectError(path, None, "is not a saved run, so it is not replaced: choose another name") from None


def _read(path: Path) -> dict[str, Any]:
    try:
        saved = json.loads(path.read_bytes()) if path.is_file() or not path.exists() else None
    except OSError as error:
        raise ProjectError(path, None, f"cannot be read: {error.strerror}") from None
    except (ValueError, RecursionError):
        saved = None
    if not (isinstance(saved, dict) and saved.get("format") == FORMAT):
        raise ProjectError(path, None, "is not a run that `kbqa eval --save` wrote")
    return saved


def _outcome(saved: dict[str, Any]) -> Outcome:
    outcome = Outcome(**saved)
    if not all(isinstance(getattr(outcome, each.name), each.type) for each in fields(Outcome)):  # type: ignore[arg-type]
        raise TypeError
    return outcome
