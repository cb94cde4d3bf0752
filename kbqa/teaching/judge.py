"""Weigh what the lessons propose against what the shipped parsers do.

The parsers' own scores are kept. What each kind of taught evidence adds to them is learnt from how the lessons were
answered just before they were taught, starting from weights under which a lesson overrules the parsers.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

Features = Mapping[str, float]
Contest = Sequence[tuple[Features, bool]]  # the candidates for one question, and whether each is right

PARSERS = "parsers"
PRIOR = {
    "template": 11.0,
    "reworded": -2.0,
    "composed": -3.0,
    "composed needlessly": -3.5,  # a slot's phrase is read without the ranker, so a sure parser knows better
    "composed in vain": -5.0,
    "disputed": -6.0,
    "taught words": 3.0,
    "drops taught words": -3.0,
    "chain": 6.0,
    "chain at all": 0.0,
    "chain in part": -2.5,
    "unparsed": 0.0,
    "nothing": 0.0,
}
FIRMNESS, STEPS = 0.3, 20  # the precision of the prior; Newton's steps


@dataclass(frozen=True)
class Judge:
    weights: Mapping[str, float] = field(default_factory=lambda: PRIOR)

    def score(self, features: Features) -> float:
        return features[PARSERS] + sum(weight * features.get(name, 0.0) for name, weight in self.weights.items())

    @staticmethod
    def fitted(contests: Sequence[Contest]) -> "Judge":
        """Each contest has one more candidate, "none of them", with no features. It is right if no other is."""
        width, prior = max(map(len, contests), default=0) + 1, np.array([*PRIOR.values()])
        features, right = np.zeros((len(contests), width, len(PRIOR))), np.zeros((len(contests), width))
        base = np.full(right.shape, -np.inf)
        for at, contest in enumerate(contests):
            rows = [*contest, ({PARSERS: 0.0}, not any(is_right for _, is_right in contest))]
            features[at, : len(rows)] = [[each.get(name, 0.0) for name in PRIOR] for each, _ in rows]
            base[at, : len(rows)], right[at, : len(rows)] = zip(*((e[PARSERS], won) for e, won in rows), strict=True)
        weights = prior.copy()
        for _ in range(STEPS):
            odds = np.exp(base + features @ weights)
            chances, wanted = (each / each.sum(1, keepdims=True) for each in (odds, odds * right))
            slope = np.einsum("qc,qcf->f", wanted - chances, features) - FIRMNESS * (weights - prior)
            spread = features - np.einsum("qc,qcf->qf", chances, features)[:, None]
            curve = np.einsum("qc,qcf,qcg->fg", chances, spread, spread) + FIRMNESS * np.eye(len(PRIOR))
            weights += np.clip(np.linalg.solve(curve, slope), -1, 1)
        return Judge(dict(zip(PRIOR, weights.round(3).tolist(), strict=True)))
