"""The network, in PyTorch. It reads a scene with MiniLM and writes a program by pointing.

Relation-aware attention follows Shaw, Uszkoreit and Vaswani (2018), as Wang and others (2020) used it on schemas.
"""

import math

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional as F

from kbqa.parsing.learned.network import DECODER_LAYERS, MAX_ACTIONS
from kbqa.parsing.learned.scene import EDGES, NODE_FEATURES, PAIR_FEATURES
from kbqa.programs.partial import KEYWORDS, PLACES

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
VOCABULARY, POSITIONS, BERT_WIDTH, BERT_HEADS, BERT_LAYERS = 30_522, 512, 384, 12, 6
WIDTH, HEADS, RELATION_LAYERS = 256, 8, 2
HEAD_WIDTH = WIDTH // HEADS  # as in MiniLM
DROPOUT = 0.1
TOGETHER = 2.0  # added to the attention between the pieces of one name, since nothing else separates names
NEVER = -1e4


def _split(states: Tensor, heads: int) -> Tensor:
    return torch.unflatten(states, -1, (heads, HEAD_WIDTH)).transpose(1, 2)


def _merge(states: Tensor) -> Tensor:
    return states.transpose(1, 2).flatten(2)


def _attend(query: Tensor, key: Tensor, value: Tensor, bias: Tensor | None) -> Tensor:
    """Spelt out, since on a CPU the fused kernel takes several times as long to train."""
    scores = query / math.sqrt(HEAD_WIDTH) @ key.transpose(2, 3)
    return _merge((scores if bias is None else scores + bias.to(scores.dtype)).softmax(-1).to(value.dtype) @ value)


class BertLayer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.inward, self.outward = nn.Linear(BERT_WIDTH, 3 * BERT_WIDTH), nn.Linear(BERT_WIDTH, BERT_WIDTH)
        self.up, self.down = nn.Linear(BERT_WIDTH, 4 * BERT_WIDTH), nn.Linear(4 * BERT_WIDTH, BERT_WIDTH)
        self.first_norm, self.second_norm = nn.LayerNorm(BERT_WIDTH, 1e-12), nn.LayerNorm(BERT_WIDTH, 1e-12)

    def forward(self, states: Tensor, bias: Tensor) -> Tensor:
        query, key, value = (_split(part, BERT_HEADS) for part in self.inward(states).split(BERT_WIDTH, -1))
        states = self.first_norm(states + self.outward(_attend(query, key, value, bias)))
        found: Tensor = self.second_norm(states + self.down(F.gelu(self.up(states))))
        return found


class Bert(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.pieces = nn.Embedding(VOCABULARY, BERT_WIDTH).requires_grad_(False)
        self.positions = nn.Embedding(POSITIONS, BERT_WIDTH)
        self.norm = nn.LayerNorm(BERT_WIDTH, 1e-12)
        self.layers = nn.ModuleList(BertLayer() for _ in range(BERT_LAYERS))

    def forward(self, pieces: Tensor, extra: Tensor, bias: Tensor) -> Tensor:
        positions = torch.arange(pieces.shape[1], device=pieces.device)
        states: Tensor = self.norm(self.pieces(pieces) + self.positions(positions) + extra)
        for layer in self.layers:
            states = layer(states, bias)
        return states

    def load_pretrained(self) -> None:
        saved = load_file(hf_hub_download(PRETRAINED, "model.safetensors"))
        state = {
            "pieces.weight": saved["embeddings.word_embeddings.weight"],
            "positions.weight": saved["embeddings.position_embeddings.weight"]
            + saved["embeddings.token_type_embeddings.weight"][0],
        }
        names = {
            "outward": "attention.output.dense",
            "first_norm": "attention.output.LayerNorm",
            "up": "intermediate.dense",
            "down": "output.dense",
            "second_norm": "output.LayerNorm",
        }
        for kind in ("weight", "bias"):
            state[f"norm.{kind}"] = saved[f"embeddings.LayerNorm.{kind}"]
            for at in range(BERT_LAYERS):
                parts = [
                    saved[f"encoder.layer.{at}.attention.self.{part}.{kind}"] for part in ("query", "key", "value")
                ]
                state[f"layers.{at}.inward.{kind}"] = torch.cat(parts)
                state |= {
                    f"layers.{at}.{own}.{kind}": saved[f"encoder.layer.{at}.{its}.{kind}"] for own, its in names.items()
                }
        self.load_state_dict(state)


class FeedForward(nn.Sequential):
    def __init__(self) -> None:
        super().__init__(
            nn.LayerNorm(WIDTH),
            nn.Linear(WIDTH, 3 * WIDTH),
            nn.ReLU(),
            nn.Linear(3 * WIDTH, WIDTH),
            nn.Dropout(DROPOUT),
        )


class RelationLayer(nn.Module):
    """A node attends to another by what it is and by the edges between them, and takes in both."""

    def __init__(self) -> None:
        super().__init__()
        self.norm, self.inward = nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 3 * WIDTH + HEADS * PAIR_FEATURES)
        self.outward, self.onward = nn.Linear(WIDTH + HEADS * PAIR_FEATURES, WIDTH), FeedForward()
        with torch.no_grad():
            self.inward.bias[3 * WIDTH :].normal_(0.5, 1.5)  # so that heads start out following different edges

    def forward(self, states: Tensor, edges: Tensor, bias: Tensor) -> Tensor:
        *parts, liking = self.inward(self.norm(states)).split([WIDTH] * 3 + [HEADS * PAIR_FEATURES], -1)
        query, key, value = (_split(part, HEADS) for part in parts)
        by_edge = liking.unflatten(-1, (HEADS, PAIR_FEATURES)) @ edges.transpose(2, 3)
        scores = query @ key.transpose(2, 3) / math.sqrt(HEAD_WIDTH) + by_edge.transpose(1, 2) + bias
        weights = scores.softmax(-1)
        states = states + self.outward(
            torch.cat([_merge(weights @ value), (weights.transpose(1, 2) @ edges).flatten(2)], -1)
        )
        found: Tensor = states + self.onward(states)
        return found


class DecoderLayer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.own_norm, self.own_inward, self.own_outward = (
            nn.LayerNorm(WIDTH),
            nn.Linear(WIDTH, 3 * WIDTH),
            nn.Linear(WIDTH, WIDTH),
        )
        self.norm, self.query, self.outward = nn.LayerNorm(WIDTH), nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.onward = FeedForward()

    def forward(
        self, states: Tensor, past: Tensor | None, memory: Tensor, bias: Tensor | None
    ) -> tuple[Tensor, Tensor]:
        """All steps at once or, given the keys and values of the `past`, one more for each program of a beam."""
        query, seen = self.own_inward(self.own_norm(states)).split([WIDTH, 2 * WIDTH], -1)
        seen = seen if past is None else torch.cat([past, seen], 1)
        key, value = (_split(part, HEADS) for part in seen.split(WIDTH, -1))
        later = torch.full((seen.shape[1],) * 2, NEVER, device=seen.device).triu(1) if past is None else None
        states = states + self.own_outward(_attend(_split(query, HEADS), key, value, later))
        query = self.query(self.norm(states))
        key, value = (_split(part, HEADS) for part in torch.split(memory, WIDTH, -1))
        if past is None:
            read = _attend(_split(query, HEADS), key, value, bias)
        else:  # the beam shares one scene
            read = _attend(_split(query.transpose(0, 1), HEADS), key, value, None).transpose(0, 1)
        states = states + self.outward(read)
        return states + self.onward(states), seen


class Encoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.bert = Bert()
        self.roles, self.hints = (
            nn.Linear(4, BERT_WIDTH, bias=False),
            nn.Linear(len(NODE_FEATURES), BERT_WIDTH, bias=False),
        )
        nn.init.normal_(self.roles.weight, std=0.004)
        nn.init.zeros_(self.hints.weight)
        self.read, self.traits = nn.Linear(BERT_WIDTH, WIDTH), nn.Linear(len(NODE_FEATURES), WIDTH)
        self.layers = nn.ModuleList(RelationLayer() for _ in range(RELATION_LAYERS))
        self.norm = nn.LayerNorm(WIDTH)
        self.keywords = nn.Parameter(torch.randn(2, len(KEYWORDS), WIDTH) * 0.5)
        self.outward = nn.Linear(WIDTH, (2 + 2 * DECODER_LAYERS) * WIDTH)
        self.verdicts = nn.Linear(WIDTH, 2)
        self.bits = nn.Buffer((torch.arange(256)[:, None] >> torch.arange(8) & 1).float(), persistent=False)

    def forward(
        self, pieces: Tensor, roles: Tensor, covers: Tensor, owns: Tensor, nodes: Tensor, edges: Tensor
    ) -> tuple[Tensor, ...]:
        """For each keyword and node: what stands for it once it is written, and what it is pointed at by. Then what
        the decoder's layers read of the nodes, and logits that a node is used, and that the data lacks it."""
        covers, owns, nodes = covers.float(), owns.float(), nodes.float()
        edges = self.bits[edges.long()].flatten(3)[..., : len(EDGES)]
        edges = torch.cat([edges, edges.transpose(1, 2)], -1)
        role = (roles[..., None] == torch.arange(4, device=roles.device)).float()
        extra = self.roles(role) + 0.1 * self.hints(owns.transpose(1, 2) @ nodes)
        together = owns.transpose(1, 2) @ owns * (roles >= 2)[:, None]
        states = self.bert(pieces, extra, (TOGETHER * together + NEVER * (pieces == 0)[:, None])[:, None])
        states = self.read(covers / covers.sum(-1, keepdim=True).clamp(min=1) @ states) + self.traits(nodes)
        for layer in self.layers:
            states = layer(states, edges, padding(nodes))
        states = self.norm(states)
        written, target, memory = self.outward(states).split([WIDTH, WIDTH, 2 * DECODER_LAYERS * WIDTH], -1)
        keywords = self.keywords[:, None].expand(-1, states.shape[0], -1, -1)
        return torch.cat([keywords[0], written], 1), torch.cat([keywords[1], target], 1), memory, self.verdicts(states)


def padding(nodes: Tensor) -> Tensor:
    return NEVER * (nodes.sum(-1) == 0)[:, None, None].float()


class Decoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.places, self.steps = nn.Embedding(PLACES, WIDTH), nn.Embedding(MAX_ACTIONS, WIDTH)
        nn.init.normal_(self.places.weight, std=0.5)
        nn.init.normal_(self.steps.weight, std=0.2)
        self.layers = nn.ModuleList(DecoderLayer() for _ in range(DECODER_LAYERS))
        self.norm, self.pointer = nn.LayerNorm(WIDTH), nn.Linear(WIDTH, WIDTH)

    def forward(
        self,
        last: Tensor,
        places: Tensor,
        steps: Tensor,
        targets: Tensor,
        memory: Tensor,
        past: Tensor | None,
        bias: Tensor | None = None,
    ) -> tuple[Tensor, Tensor]:
        """Logits for the next action, and the keys and values so far."""
        states, seen = last + self.places(places) + self.steps(steps), []
        for at, (layer, read) in enumerate(zip(self.layers, torch.split(memory, 2 * WIDTH, -1), strict=True)):
            states, keys = layer(states, None if past is None else past[at], read, bias)
            seen.append(keys)
        return self.pointer(self.norm(states)) @ targets.transpose(1, 2) / math.sqrt(WIDTH), torch.stack(seen)


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder, self.decoder = Encoder(), Decoder()
