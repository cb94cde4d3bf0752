"""Fit one of the small networks with which `kbqa.scoring.rank` chooses among candidates."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from kbqa import resources
from kbqa.scoring import rank

MEMBERS, STEPS, RATE, DECAY = 4, 300, 0.03, 1.5e-3


@dataclass(frozen=True)
class Choice:
    """The candidates for one question: the features of each, and whether it is right."""

    described: Sequence[Mapping[str, float]]
    right: Sequence[bool]
    weight: float = 1.0


def fit(
    data: Sequence[Choice], *, hidden: int = 16, shifts: Mapping[str, float] | None = None, rising: Collection[str] = ()
) -> rank.Ranker:
    """The mean of a few networks, each of which makes the right candidates likely, or else "none of them".

    `shifts` are added to the fitted weights of some features. The direct weights of those in `rising` are not negative.
    """
    names = sorted({name for choice in data for each in choice.described for name in each})
    table = [[each.get(name, 0.0) for name in names] for choice in data for each in choice.described]
    rows = torch.from_numpy(np.array(table, np.float32))
    owners = torch.tensor([at for at, choice in enumerate(data) for _ in choice.right])
    right = torch.tensor([each for choice in data for each in choice.right])
    hopeless = torch.tensor([not any(choice.right) for choice in data])
    weights = torch.tensor([choice.weight for choice in data])
    torch.manual_seed(0)
    shapes = ((len(names), MEMBERS), (len(names), MEMBERS * hidden), (MEMBERS * hidden,), (MEMBERS * hidden,))
    direct, inward, biases, outward = parts = [(0.1 * torch.randn(shape)).requires_grad_() for shape in shapes]
    floors = torch.tensor([[0.0 if name in rising else -torch.inf] for name in names])
    optimizer = torch.optim.Adam(parts, RATE)

    def total(values: Tensor) -> Tensor:
        return torch.zeros(len(data), MEMBERS).index_add(0, owners, values)

    for step in range(STEPS):
        optimizer.param_groups[0]["lr"] = RATE * (1 - step / STEPS)
        scores = rows @ direct + (torch.tanh(rows @ inward + biases) * outward).view(len(rows), MEMBERS, hidden).sum(2)
        odds = scores.clamp(-30, 30).exp()
        losses = total(odds).log1p() - (total(odds * right[:, None]) + hopeless[:, None]).log()
        size = 0.1 * direct.square().sum() + inward.square().sum() + outward.square().sum()
        optimizer.zero_grad()
        ((weights @ losses).sum() / weights.sum() + DECAY * size).backward()  # type: ignore[no-untyped-call]
        optimizer.step()
        direct.data.clamp_(min=floors)
    shifted = direct.mean(1) + torch.tensor([(shifts or {}).get(name, 0.0) for name in names])
    merged = (shifted, inward, biases, outward / MEMBERS)
    return rank.Ranker(names, *(each.detach().double().round(decimals=4).numpy() for each in merged))


def ship(model: str, ranker: rank.Ranker) -> None:
    save(f"{model}.json", {name: np.asarray(each).tolist() for name, each in vars(ranker).items()})
    rank.load.cache_clear()


def save(filename: str, contents: object) -> None:
    text = json.dumps(contents, separators=(",", ":"), ensure_ascii=False)
    Path(resources.model(filename)).write_text(f"{text}\n", encoding="utf-8")
