"""Draw precision against coverage."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from kbqa.errors import OptionError, ProjectError
from kbqa.evaluation.runs import Run
from kbqa.extras import needing

if TYPE_CHECKING:
    from matplotlib.figure import Figure

SUFFIXES = (".png", ".svg", ".pdf")


def draw(runs: Run | Mapping[str, Run], path: str | os.PathLike[str]) -> None:
    """A curve for each run, by the name that it has in the legend. A dot marks the threshold with which it was made."""
    figure = canvas(Path(path))
    axes = figure.subplots()
    named = {runs.suite: runs} if isinstance(runs, Run) else runs
    lines, labels = [], []
    for name, run in named.items():
        curve, given = run.curve, sum(each.answered for each in run.outcomes)
        marker = "." if len(curve) < 30 else ""
        lines += axes.plot([p.coverage for p in curve], [p.precision for p in curve], marker=marker, clip_on=False)
        coverage, precision = 100 * given / len(run.outcomes), run.figures.get("precision")
        if precision is not None:
            axes.plot(coverage, precision, "o", color=lines[-1].get_color(), markersize=8, clip_on=False)
        labels.append(f"{name}: " + (f"{precision:.0f}% right of {coverage:.0f}% answered" if given else "no answers"))
    lowest = min((point.precision for run in named.values() for point in run.curve), default=0)
    axes.set(xlim=(0, 100), xlabel="Coverage: questions answered, as the threshold falls (%)")
    axes.set(ylim=(max(10 * (lowest // 10) - 10, 0), 100), ylabel="Precision: answers that are right (%)")
    axes.grid(alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)
    for text in axes.legend(lines, labels, loc="lower left").get_texts():
        text.set_parse_math(False)  # a file's name may have dollar signs
    try:
        figure.savefig(path, dpi=150)
    except OSError as error:
        raise ProjectError(path, None, f"cannot be written: {error.strerror}") from None


def canvas(path: Path) -> "Figure":
    """Raises now whatever can be known to stand in the way of drawing."""
    if path.suffix.lower() not in SUFFIXES:
        raise OptionError(f"the picture's name must end in {', '.join(SUFFIXES)}, not {path.name!r}")
    if not path.parent.is_dir():
        raise ProjectError(path, None, "cannot be written: its folder does not exist")
    with needing("plot", "drawing the curve"):
        from matplotlib.figure import Figure
    return Figure(figsize=(7, 4.5), layout="constrained")
