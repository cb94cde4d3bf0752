"""Train the network on prepared lessons. It is seeded, resumes from its checkpoint, and uses a GPU if there is one."""

import argparse
import pickle
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional as F

from kbqa.learning.batches import Batch, by_length, schedule, stacked
from kbqa.learning.lessons import Lesson, Question
from kbqa.learning.network import NEVER, Network, padding
from kbqa.programs.partial import KEYWORDS

SEED = 0
PRETRAINED_RATE, NEW_RATE, WARM_UP, DECAY = 1.2e-4, 7e-4, 0.04, 0.02
SMOOTHING = 0.03
USE_WEIGHT, LACK_WEIGHT = 0.3, 1.0
MASKED, MASK = 0.02, 103  # the share of word pieces that are hidden in training, and the piece that stands for them
MAX_GRADIENT = 5.0
SAVE_EVERY = 1000
MAX_TESTED = 400  # held-out questions of each part


def losses(network: Network, batch: Batch) -> tuple[Tensor, Tensor]:
    """The loss, and the share of programs of which every action was the likeliest."""
    device = network.encoder.keywords.device
    inputs = {name: each.to(device) for name, each in batch.items()}
    (right, places, accepted), kinds, lacking = (
        inputs.pop("steps").unbind(-1),
        inputs.pop("kinds"),
        inputs.pop("lacking"),
    )
    if network.training:
        hidden = (torch.rand(inputs["pieces"].shape, device=device) < MASKED) & inputs["owns"].any(1)
        inputs["pieces"] = inputs["pieces"].masked_fill(hidden, MASK)
    with torch.autocast(device.type, torch.bfloat16):
        written, targets, memory, verdicts = network.encoder(**inputs)
        last = F.pad(right[:, :-1], (1, 0))[..., None].expand(-1, -1, written.shape[-1])
        counter = torch.arange(right.shape[1], device=device)
        logits, _ = network.decoder(
            written.gather(1, last), places, counter, targets, memory, None, padding(inputs["nodes"])
        )
    allowed = kinds[:, None, : logits.shape[-1]] & accepted[..., None] != 0
    odds, real = logits.float().masked_fill(~allowed, NEVER).log_softmax(-1), accepted != 0
    spread = (odds * allowed).sum(-1) / allowed.sum(-1).clamp(min=1)
    writing = -(((1 - SMOOTHING) * odds.gather(-1, right[..., None])[..., 0] + SMOOTHING * spread) * real).sum()

    words, nodes, answerable = inputs["nodes"][..., 0] > 0, inputs["nodes"].any(-1).bool(), real[:, 0]
    used = torch.zeros_like(odds[:, 0]).scatter(1, right, 1.0)[:, len(KEYWORDS) :]
    errors = F.binary_cross_entropy_with_logits(
        verdicts.float(), torch.stack([used, lacking.float()], -1), reduction="none"
    )
    weights = torch.stack([USE_WEIGHT * (nodes & ~words & answerable[:, None]), LACK_WEIGHT * words], -1)
    exact = ((odds.argmax(-1) == right) | ~real).all(-1) & answerable
    return (writing + (errors * weights).sum()) / len(right), exact.sum() / answerable.sum().clamp(min=1)


def _optimizer(network: Network) -> torch.optim.AdamW:
    groups: dict[tuple[float, float], list[Tensor]] = defaultdict(list)
    for name, weights in network.named_parameters():
        if weights.requires_grad:
            groups[PRETRAINED_RATE if ".bert." in name else NEW_RATE, DECAY * (weights.ndim > 1)].append(weights)
    settings = [{"params": each, "peak": rate, "weight_decay": decay} for (rate, decay), each in groups.items()]
    return torch.optim.AdamW(settings, betas=(0.9, 0.98), fused=True)


def train(questions: Sequence[Question], checkpoint: Path, epochs: int, save_every: int = SAVE_EVERY) -> Iterator[str]:
    """Yields a line of progress at each checkpoint."""
    torch.manual_seed(SEED)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    batches = schedule([each for each in questions if not each.held_out], epochs, random.Random(SEED))
    held_out: dict[str, list[Lesson]] = defaultdict(list)
    for each in (each for each in questions if each.held_out):
        held_out[each.part].append(each.variants[0])
    network = Network()
    network.encoder.bert.load_pretrained()
    optimizer, done = _optimizer(network.to(device)), 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=device)
        network.load_state_dict(saved["network"])
        optimizer.load_state_dict(saved["optimizer"])
        done = saved["done"]
    seen: list[Tensor] = []
    for step, batch in enumerate(map(stacked, batches[done:]), start=done + 1):
        torch.manual_seed(SEED + step)  # so that a run that was resumed drops out alike
        progress = step / len(batches)
        for group in optimizer.param_groups:
            group["lr"] = group["peak"] * min(progress / WARM_UP, (1 - progress) / (1 - WARM_UP))
        loss, exact = losses(network, batch)
        loss.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(network.parameters(), MAX_GRADIENT, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        seen.append(exact)
        if step % save_every == 0 or progress == 1:
            unfinished = checkpoint.with_suffix(".new")
            torch.save({"network": network.state_dict(), "optimizer": optimizer.state_dict(), "done": step}, unfinished)
            unfinished.replace(checkpoint)
            scores = {"training": torch.stack(seen).mean()} | {
                part: _exact(network, of) for part, of in held_out.items()
            }
            listed = ", ".join(f"{name} {score:.1%}" for name, score in scores.items())
            yield f"step {step} of {len(batches)}; programs exactly right: {listed}"
            seen = []


@torch.no_grad()
def _exact(network: Network, lessons: Sequence[Lesson]) -> Tensor:
    network.eval()
    found = [losses(network, stacked(each))[1] for each in by_length(lessons[:: 1 + len(lessons) // MAX_TESTED])]
    network.train()
    return torch.stack(found).mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", type=Path)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--epochs", type=int, default=11)
    args = parser.parse_args()
    for line in train(pickle.loads(args.lessons.read_bytes()), args.checkpoint, args.epochs):
        print(line, flush=True)


if __name__ == "__main__":
    main()
