"""Fit the weights of the preferences by which pronouns are resolved."""

from __future__ import annotations

import argparse
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from numpy.typing import NDArray

from kbqa import resources
from kbqa.language.syntax import parse_all
from kbqa.text.pronouns.mentions import Mention
from kbqa.text.pronouns.ranker import FORMAT, MODEL, Ranker
from kbqa.text.pronouns.resolve import Decision, Scorer, decide

if TYPE_CHECKING:
    from spacy.tokens import Doc

MARK = re.compile(r"(\w+)\^(\d)")
WRITTEN_WEIGHT = 2.0  # the suite has only "he" and "she", and only where they are hard
ROUNDS = 2  # each sees the chains that the weights of the one before make
HIDDEN, STEPS, RATE, DECAY, DIRECT_DECAY, RAREST = 16, 120, 0.05, 5e-3, 3e-3, 12
Spans = Sequence[tuple[int, int]]


@dataclass(frozen=True)
class Passage:
    text: str
    antecedents: dict[int, Spans]  # for the offset of each labelled pronoun
    weight: float = 1.0


@dataclass(frozen=True)
class Choice:
    """The candidates for one pronoun: the features of each, and whether it is right."""

    described: Sequence[Sequence[str]]
    right: Sequence[bool]
    weight: float


def read_suite(path: Path) -> list[Passage]:
    passages = []
    for case in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        names = [(each["offset"], each["offset"] + len(each["text"])) for each in case["candidates"] if each["correct"]]
        passages.append(Passage(case["text"], {case["pronoun_offset"]: names}))
    return passages


def read_written(path: Path) -> list[Passage]:
    """Every second passage gets the one before it as a lead-in, since real text has more to be distracted by."""
    lines = [line for line in path.read_text(encoding="utf-8").splitlines() if line and not line.startswith("#")]
    return [_unmarked(line, MARK.sub(r"\1", lines[at - 1]) + " " if at % 2 else "") for at, line in enumerate(lines)]


def _unmarked(line: str, lead: str) -> Passage:
    chains = defaultdict(list)
    for count, match in enumerate(MARK.finditer(line)):
        start = len(lead) + match.start() - 2 * count
        chains[match[2]].append((start, start + len(match[1])))
    antecedents: dict[int, Spans] = {start: chain for chain in chains.values() for start, _ in chain}
    return Passage(lead + MARK.sub(r"\1", line), antecedents, WRITTEN_WEIGHT)


def is_among(mention: Mention, spans: Spans) -> bool:
    """By its head, or for a list by its last conjunction."""
    token = mention.head
    if mention.form == "list":
        conjunctions = [each for each in token.doc[token.i : mention.end] if each.dep_ == "cc"]
        if not conjunctions:
            return False
        token = conjunctions[-1]
    return any(start <= token.idx < end for start, end in spans)


def choices(passage: Passage, doc: Doc, score: Scorer) -> Iterator[Choice]:
    for decision in decide(doc, score):
        if spans := passage.antecedents.get(decision.pronoun.head.idx):
            verdicts = zip(decision.described, _verdicts(decision, spans, passage), strict=True)
            known = [(features, right) for features, right in verdicts if right is not None]
            if len({right for _, right in known}) == 2:
                yield Choice([features for features, _ in known], [right for _, right in known], passage.weight)


def _verdicts(decision: Decision, spans: Spans, passage: Passage) -> Iterator[bool | None]:
    """None for a pronoun that has neither a label nor an antecedent."""
    phrases = [each for each in decision.candidates if each.mention.form != "pronoun"]
    meant = {each.entity for each in phrases if is_among(each.mention, spans)}
    for mention, entity, _ in decision.candidates:
        if mention.form != "pronoun":
            yield entity in meant
        elif mention.head.idx in passage.antecedents:
            yield is_among(mention, spans)
        else:
            yield entity in meant if entity.phrase else None


def fit(data: Sequence[Choice]) -> dict[str, Any]:
    """A network that makes the right candidates likely, taken together."""
    candidates = [features for choice in data for features in choice.described]
    counts = Counter(name for features in candidates for name in features)
    columns = {name: at for at, name in enumerate(sorted(name for name in counts if counts[name] >= RAREST))}
    table = np.zeros((len(candidates), len(columns)), np.float32)
    for row, features in zip(table, candidates, strict=True):
        row[[columns[name] for name in features if name in columns]] = 1
    rows = torch.from_numpy(table)
    owners = torch.tensor([at for at, choice in enumerate(data) for _ in choice.right])
    right = torch.tensor([each for choice in data for each in choice.right])
    shares = torch.tensor([choice.weight for choice in data])
    torch.manual_seed(0)
    weights = (0.05 * torch.randn(len(columns), 1 + HIDDEN)).requires_grad_()
    outward = (0.3 * torch.randn(HIDDEN)).requires_grad_()
    optimizer = torch.optim.Adam([weights, outward], RATE)

    def total(values: torch.Tensor) -> torch.Tensor:
        return torch.zeros(len(data)).index_add(0, owners, values)

    for step in range(STEPS):
        optimizer.param_groups[0]["lr"] = RATE * (1 - step / STEPS)
        sums = rows @ weights
        odds = (sums[:, 0] + sums[:, 1:].tanh() @ outward).clamp(-30, 30).exp()
        loss = (total(odds).log() - total(odds * right).log()) @ shares / shares.sum()
        loss += DIRECT_DECAY * weights[:, 0].square().sum()
        loss += DECAY * (weights[:, 1:].square().sum() + outward.square().sum())
        optimizer.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        optimizer.step()
    rounded = [each.detach().double().round(decimals=3).tolist() for each in (weights, outward)]
    return {"format": FORMAT, "features": dict(zip(columns, rounded[0], strict=True)), "outward": rounded[1]}


def train(parsed: Sequence[tuple[Passage, Doc]]) -> dict[str, Any]:
    score: Scorer = _nearest_subject
    for _ in range(ROUNDS):
        saved = fit([choice for passage, doc in parsed for choice in choices(passage, doc, score)])
        score = Ranker(saved).scores
    return saved


def _nearest_subject(described: Sequence[Sequence[str]]) -> NDArray[np.float64]:
    return np.array([3.0 * ("function nsubj" in features) - at for at, features in enumerate(described)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", type=Path, help="holds gap/")
    parser.add_argument("--training", type=Path, default=Path("training"))
    args = parser.parse_args()
    passages = read_suite(args.suites / "gap" / "train.jsonl") + read_written(args.training / "pronouns.txt")
    saved = train(list(zip(passages, parse_all(each.text for each in passages), strict=True)))
    Path(resources.model(MODEL)).write_text(json.dumps(saved, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
