import math

import numpy as np
import pytest

from kbqa.choice.entailment import ordered, strength, unordered


def plainly_ordered(similar, weights):
    """The recurrence as the paper prints it."""
    places = range(len(similar[0]))
    best = [0.0 for _ in places]
    for weight, row in zip(weights, similar, strict=True):
        best = [max(best[k] + weight * math.exp(-((i - k - 1) ** 2) / 50) * row[i] for k in places) for i in places]
    return max(best)


def evenly(term):
    return 1.0


@pytest.mark.parametrize("shape", [(1, 1), (1, 7), (4, 2), (5, 40), (6, 130)])
@pytest.mark.parametrize("sparseness", [1, 60])
def test_the_vectorised_programme_agrees_with_a_plain_one(shape, sparseness):
    random = np.random.default_rng(shape)
    similar, weights = random.random(shape) ** sparseness, random.dirichlet(np.ones(shape[0]))
    assert ordered(similar, weights) == pytest.approx(plainly_ordered(similar, weights), abs=1e-6)


def test_a_match_out_of_reach_loses_only_its_own_share():
    similar = np.zeros((3, 200))
    similar[0, 5] = similar[1, 150] = similar[2, 151] = 1
    weights = np.array([0.5, 0.2, 0.3])
    assert ordered(similar, weights) == pytest.approx(0.8)
    assert unordered(similar, weights) == pytest.approx(1)


def test_words_count_by_their_rarity():
    rarity = {"red": 1.0, "otter": 3.0}.__getitem__
    assert strength("red otters", "An otter swam by.", rarity, embeddings=False) == pytest.approx(0.75)


def test_distance_counts_in_a_sentence_but_not_in_a_phrase():
    apart = f"Otters {'swim ' * 40} playful"
    assert strength("playful otters", apart, evenly, embeddings=False) == pytest.approx(1)
    assert strength("otters are playful", apart, evenly, embeddings=False) == pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize(
    ("hypothesis", "alike", "unlike"), [("doctor", "physician", "gravel"), ("医生", "医师", "石头")]
)
def test_words_of_like_meaning_count_in_part(hypothesis, alike, unlike):
    assert 1 > strength(hypothesis, alike, evenly) > strength(hypothesis, unlike, evenly) + 0.2


@pytest.mark.parametrize(("hypothesis", "text"), [("", "otters"), ("otters", ""), ("it is", "?"), ("it is red", "")])
def test_nothing_entails_nothing(hypothesis, text):
    assert strength(hypothesis, text, evenly) == 0
