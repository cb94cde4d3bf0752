"""Train the network on prepared lessons. It is seeded, resumes from its checkpoint, and uses a GPU if there is one."""

import argparse
import pickle
import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from kbqa.learning.lessons import Lesson
from kbqa.learning.network import NEVER, Network, padding
from kbqa.programs.partial import KEYWORDS

SEED = 0
BATCH, POOL = 24, 40  # lessons of like length are batched, out of so many batches' worth
PRETRAINED_RATE, NEW_RATE, WARM_UP, DECAY = 1.2e-4, 7e-4, 0.04, 0.02
SMOOTHING = 0.03
USE_WEIGHT, LACK_WEIGHT = 0.3, 1.0
ROUND = 4
MAX_GRADIENT = 5.0
SAVE_EVERY = 1000
MIX = {"written": 1.0, "spider": 1.0, "tables": 0.6, "generated": 0.2, "wikisql": 0.15}  # how much of each an epoch has

Variants = Sequence[Lesson]  # of one question


def schedule(corpus: Mapping[str, Sequence[Variants]], epochs: int) -> list[list[Lesson]]:
    chance, batches = random.Random(SEED), []
    for epoch in range(epochs):
        drawn = [
            variants[(epoch + len(variants[0].scene.pieces)) % len(variants)]
            for name, questions in corpus.items()
            for variants in chance.sample(questions, round(MIX[name] * len(questions)))
        ]
        chance.shuffle(drawn)
        for start in range(0, len(drawn), BATCH * POOL):
            pool = sorted(
                drawn[start : start + BATCH * POOL], key=lambda each: len(each.scene.pieces) + len(each.scene.nodes) / 2
            )
            cut = [pool[at : at + BATCH] for at in range(0, len(pool), BATCH)]
            batches += chance.sample(cut, len(cut))
    return batches


def _padded(arrays: Sequence[np.ndarray], device: torch.device, varying: int = 1) -> Tensor:
    """Sizes that vary are rounded up, since a CPU compiles its kernels anew for each shape."""
    shape = [
        -(-size // ROUND) * ROUND if at < varying else size
        for at, size in enumerate(np.max([each.shape for each in arrays], axis=0))
    ]
    whole = np.zeros((len(arrays), *shape), arrays[0].dtype)
    for row, each in zip(whole, arrays, strict=True):
        row[tuple(map(slice, each.shape))] = each
    return torch.from_numpy(whole).to(device)


def losses(network: Network, batch: Sequence[Lesson], device: torch.device) -> tuple[Tensor, Tensor]:
    """The loss, and for each program whether every action of it was the likeliest."""
    scenes = [each.scene.inputs() for each in batch]
    inputs = {name: _padded([each[name] for each in scenes], device, 1 if name == "nodes" else 2) for name in scenes[0]}
    steps = _padded([each.steps if len(each.steps) else np.zeros((1, 3), np.int32) for each in batch], device).long()
    right, places, accepted = steps.unbind(-1)
    with torch.autocast(device.type, torch.bfloat16):
        written, targets, memory, verdicts = network.encoder(**inputs)
        last = F.pad(right[:, :-1], (1, 0))[..., None].expand(-1, -1, written.shape[-1])
        counter = torch.arange(right.shape[1], device=device)
        logits, _ = network.decoder(
            written.gather(1, last), places, counter, targets, memory, None, padding(inputs["nodes"])
        )
    kinds = _padded([each.kinds[len(KEYWORDS) :] for each in batch], device)
    kinds = torch.cat([torch.from_numpy(batch[0].kinds[: len(KEYWORDS)]).to(device).expand(len(batch), -1), kinds], 1)
    allowed = kinds[:, None] & accepted[..., None] != 0
    odds, real = logits.float().masked_fill(~allowed, NEVER).log_softmax(-1), accepted != 0
    spread = (odds * allowed).sum(-1) / allowed.sum(-1).clamp(min=1)
    writing = -((1 - SMOOTHING) * odds.gather(-1, right[..., None])[..., 0] + SMOOTHING * spread)[real].sum()

    words, nodes = inputs["nodes"][..., 0] > 0, inputs["nodes"].sum(-1) > 0
    used = torch.zeros_like(logits[:, 0], dtype=torch.float).scatter(1, right, 1.0)[:, len(KEYWORDS) :]
    lacking = _padded([np.pad(each.lacking, (0, len(each.scene.nodes) - each.scene.words)) for each in batch], device)
    errors = F.binary_cross_entropy_with_logits(
        verdicts.float(), torch.stack([used, lacking.float()], -1), reduction="none"
    )
    judging = (
        USE_WEIGHT * errors[..., 0][nodes & ~words & real[:, :1]].sum() + LACK_WEIGHT * errors[..., 1][words].sum()
    )
    return (writing + judging) / len(batch), ((odds.argmax(-1) == right) | ~real).all(-1)[real[:, 0]]


def _optimizer(network: Network) -> torch.optim.AdamW:
    groups: dict[tuple[float, float], list[Tensor]] = defaultdict(list)
    for name, weights in network.named_parameters():
        if weights.requires_grad:
            groups[PRETRAINED_RATE if ".bert." in name else NEW_RATE, DECAY * (weights.ndim > 1)].append(weights)
    settings = [{"params": each, "peak": rate, "weight_decay": decay} for (rate, decay), each in groups.items()]
    return torch.optim.AdamW(settings, betas=(0.9, 0.98), fused=True)


def train(folder: Path, epochs: int, save_every: int = SAVE_EVERY) -> Iterator[str]:
    """Yields a line of progress at each checkpoint."""
    torch.manual_seed(SEED)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    corpus, held_out = pickle.loads((folder / "lessons.pickle").read_bytes())
    batches, network = schedule(corpus, epochs), Network()
    network.encoder.bert.load_pretrained()
    optimizer, done, checkpoint = _optimizer(network.to(device)), 0, folder / "checkpoint.pt"
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=device)
        network.load_state_dict(saved["network"])
        optimizer.load_state_dict(saved["optimizer"])
        done = saved["done"]
    seen: list[bool] = []
    for step, batch in enumerate(batches[done:], start=done + 1):
        torch.manual_seed(SEED + step)  # so that a run that was resumed drops out alike
        progress = step / len(batches)
        for group in optimizer.param_groups:
            group["lr"] = group["peak"] * min(progress / WARM_UP, (1 - progress) / (1 - WARM_UP))
        loss, exact = losses(network, batch, device)
        loss.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(network.parameters(), MAX_GRADIENT, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        seen += exact.tolist()
        if step % save_every == 0 or progress == 1:
            unfinished = checkpoint.with_suffix(".new")
            torch.save({"network": network.state_dict(), "optimizer": optimizer.state_dict(), "done": step}, unfinished)
            unfinished.replace(checkpoint)
            scores = ", ".join(f"{name} {_exact(network, each, device):.1%}" for name, each in held_out.items())
            yield f"step {step} of {len(batches)}: programs exactly right in training {np.mean(seen):.1%}; {scores}"
            seen = []


@torch.no_grad()
def _exact(network: Network, questions: Sequence[Variants], device: torch.device) -> float:
    lessons = sorted(
        (variants[0] for variants in questions[:: 1 + len(questions) // 400]), key=lambda each: len(each.scene.pieces)
    )
    network.eval()
    found = torch.cat([losses(network, lessons[at : at + BATCH], device)[1] for at in range(0, len(lessons), BATCH)])
    network.train()
    return float(found.float().mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the lessons were prepared; the checkpoint is kept there too")
    parser.add_argument("--epochs", type=int, default=11)
    args = parser.parse_args()
    for line in train(args.folder, args.epochs):
        print(line, flush=True)


if __name__ == "__main__":
    main()
