"""Fit the ranker, on the sources that the network was not trained on."""

import argparse
import json
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from kbqa import resources
from kbqa.errors import KbqaError
from kbqa.inquiry import Inquiry
from kbqa.learning.corpus import is_held_out, read_worlds
from kbqa.learning.examples import opened, run
from kbqa.learning.suites import Case, Rows, by_source, gives, gives_exactly
from kbqa.learning.variants import OTHER_HEADINGS, variants_of
from kbqa.learning.worlds import TODAY, World
from kbqa.parsing.accounts import Ledger
from kbqa.scoring.features import Describer
from kbqa.source import Source

WEIGHTS = {"written": 1.0, "spider": 3.0, "wtq": 0.5}  # of a question of each part
ALONE = 0.4  # of an inquiry in which only one parser is asked
# Held-out questions flatter the network, being by the same writers as those that it was trained on. So these are added
# to the fitted weights: they move trust to the grammar, and leave the overall confidence about as it was.
CORRECTIONS = {"grammar prefers it": 0.8, "both asked": -0.5, "grammar asked": -0.1}
MEMBERS, HIDDEN, STEPS, RATE, DECAY = 4, 16, 300, 0.03, 1.5e-3


@dataclass(frozen=True)
class Choice:
    """The results of one inquiry: the features of each, and whether it is right."""

    part: str
    described: Sequence[dict[str, float]]
    right: Sequence[bool]


def choices(part: str, source: Source, cases: Sequence[Case]) -> Iterator[Choice]:
    """Three for each case: with the grammar, with the network, and with both."""
    for case in cases:
        with suppress(KbqaError):
            both = Inquiry({source: Ledger(source.linker.link(case.question, TODAY))})
            describer = Describer(both)
            both.ask_grammar()
            stages = [describer.results()]
            both.ask_network()
            alone = Inquiry(
                both.ledgers, [each for each in both.trials if each.reading.parse.learned], False, both.opinions
            )
            for results in filter(None, (*stages, describer.results(), Describer(alone).results())):
                right = _right(case, [group.trials[0].result.rows for group, _ in results])
                yield Choice(part, [features for _, features in results], right)


def _right(case: Case, results: Sequence[Rows]) -> list[bool]:
    """Those that give the answer exactly or, if none does, those that give it with more."""
    if case.answer is None:
        return [False] * len(results)
    exact = [gives_exactly(case.answer, rows) for rows in results]
    return exact if any(exact) else [gives(case.answer, rows) for rows in results]


def _of_world(world: World) -> list[Choice]:
    """Each question under one set of headings. An empty answer tells nothing, since the data is random."""
    found: list[Choice] = []
    for number, source, written in variants_of(world):
        cases = []
        for _, each in list(written)[number :: len(OTHER_HEADINGS)]:
            with suppress(KbqaError):
                rows = run(each.program, source).rows if each.program else None
                cases += [Case(each.question, rows)] * (rows is None or any(map(any, rows)) or rows == [(False,)])
        found += choices("written", source, cases)
    return found


def _of_suite(part: str, path: Path, cases: Sequence[Case]) -> list[Choice]:
    with suppress(KbqaError), opened(path) as source:
        return list(choices(part, source, cases))
    return []


def gather(suites: Path, training: Path) -> list[Choice]:
    worlds = [world for world in read_worlds(training) if is_held_out(world.name)]
    with ProcessPoolExecutor() as pool:
        jobs = [pool.submit(_of_world, world) for world in worlds]
        for part in ("spider", "wtq"):
            held_out = [pair for pair in by_source(suites / part / "train.jsonl").items() if is_held_out(pair[0].stem)]
            jobs += [pool.submit(_of_suite, part, path, cases) for path, cases in held_out]
        return [choice for job in jobs for choice in job.result()]


def fit(data: Sequence[Choice], corrections: Mapping[str, float]) -> dict[str, object]:
    """The mean of a few small networks, each of which makes the right results likely, or else "none of them"."""
    names = sorted({name for choice in data for each in choice.described for name in each})
    rows = torch.tensor(
        [[float(each.get(name, 0.0)) for name in names] for choice in data for each in choice.described]
    )
    owners = torch.tensor([at for at, choice in enumerate(data) for _ in choice.right])
    right = torch.tensor([each for choice in data for each in choice.right])
    hopeless = torch.tensor([not any(choice.right) for choice in data])
    weights = torch.tensor([WEIGHTS[each.part] * (1 if each.described[0]["both asked"] else ALONE) for each in data])
    torch.manual_seed(0)
    shapes = ((len(names), 1), (len(names), HIDDEN), (1, HIDDEN), (HIDDEN, 1))
    direct, inward, biases, outward = parts = [
        (0.1 * torch.randn(MEMBERS, *shape)).requires_grad_() for shape in shapes
    ]
    optimizer = torch.optim.Adam(parts, RATE)

    def total(values: Tensor) -> Tensor:
        return torch.zeros(MEMBERS, len(data)).index_add(1, owners, values)

    for step in range(STEPS):
        optimizer.param_groups[0]["lr"] = RATE * (1 - step / STEPS)
        odds = (rows @ direct + torch.tanh(rows @ inward + biases) @ outward)[..., 0].clamp(max=30).exp()
        losses = total(odds).log1p() - (total(odds * right) + hopeless).log()
        size = 0.1 * direct.square().sum() + inward.square().sum() + outward.square().sum()
        optimizer.zero_grad()
        ((losses * weights).sum() / weights.sum() + DECAY * size).backward()  # type: ignore[no-untyped-call]
        optimizer.step()
    merged = {
        "direct": direct.mean(0)[:, 0] + torch.tensor([corrections.get(name, 0.0) for name in names]),
        "inward": torch.cat(list(inward), 1),
        "biases": biases.flatten(),
        "outward": outward.flatten() / MEMBERS,
    }
    return {"names": names} | {name: each.detach().double().round(decimals=4).tolist() for name, each in merged.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", type=Path, help="holds spider/ and wtq/")
    parser.add_argument("--training", type=Path, default=Path("training"))
    args = parser.parse_args()
    data = gather(args.suites, args.training)
    Path(resources.model("ranker.json")).write_text(json.dumps(fit(data, CORRECTIONS), separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
