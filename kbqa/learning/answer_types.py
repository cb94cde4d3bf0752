"""Fit the classifier of answer types."""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional as F

from kbqa import resources
from kbqa.language import encoder
from kbqa.text.answer_types import FILE, features, taxonomy

STEPS, RATE, DECAY, DROPOUT = 300, 0.06, 1e-5, 0.25
DENSE_SCALE = 4.0  # embeddings are of unit length, so each of their numbers is small
WITHOUT = 0.25  # how often the embedding is left out, since a user may have no model for it
NEGLIGIBLE = 0.02


def fit(questions: Sequence[str], labels: Sequence[str], target: Path) -> None:
    described = [set(features(each)) for each in questions]
    counts = Counter(name for each in described for name in each)
    names = sorted(name for name, count in counts.items() if count > 1 or name.startswith("kind "))
    rows = {name: at for at, name in enumerate(names)}
    bags = [sorted(rows[name] for name in each if name in rows) for each in described]
    flat, starts = torch.tensor([at for bag in bags for at in bag]), torch.tensor([0, *map(len, bags[:-1])]).cumsum(0)
    model = encoder.load()
    assert model, "the embeddings are needed"
    vectors = DENSE_SCALE * torch.from_numpy(model.encode(questions))
    classes = [str(each) for each in taxonomy()]
    right = torch.tensor([classes.index(label) for label in labels])
    weights, dense = (torch.zeros(size, len(classes), requires_grad=True) for size in (len(names), vectors.shape[1]))
    optimizer = torch.optim.Adam([weights, dense], RATE)
    torch.manual_seed(0)
    for step in range(STEPS):
        optimizer.param_groups[0]["lr"] = RATE * (1 - step / STEPS)
        kept = F.dropout(torch.ones(len(flat)), DROPOUT)
        scores = F.embedding_bag(flat, weights, starts, mode="sum", per_sample_weights=kept)
        scores = scores + (torch.rand(len(right), 1) > WITHOUT) * F.dropout(vectors, DROPOUT) @ dense
        loss = F.cross_entropy(scores, right) + DECAY * (weights.square().sum() + dense.square().sum())
        optimizer.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        optimizer.step()
    np.savez_compressed(
        target,
        names=np.frombuffer("\n".join(names).encode(), np.uint8),
        weights=(weights / NEGLIGIBLE).detach().round().mul(NEGLIGIBLE).half().numpy(),
        dense=(DENSE_SCALE * dense).detach().half().numpy(),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", type=Path, help="holds trec-qc/")
    lines = (parser.parse_args().suites / "trec-qc/train.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [*map(json.loads, lines)]
    fit([case["question"] for case in cases], [case["label"] for case in cases], Path(resources.model(FILE)))


if __name__ == "__main__":
    main()
