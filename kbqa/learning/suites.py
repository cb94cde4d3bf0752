"""Public suites, as the recipes take them."""

from collections import defaultdict
from pathlib import Path

from kbqa.evaluation.cases import Case, locate
from kbqa.evaluation.json_suite import read_json_suite


def by_source(suite: Path) -> dict[Path, list[Case]]:
    cases = defaultdict(list)
    for case in read_json_suite(suite).cases:
        cases[Path(locate(case.sources[0]))].append(case)
    return dict(cases)
