"""Scorers that look at the claims alone, as a practised examinee does when the book says little."""

import json
import math
from functools import cache
from pathlib import Path

import numpy as np

from kbqa import resources
from kbqa.choice.entailment import Floats
from kbqa.choice.research import Research


def length(research: Research) -> Floats:
    return np.array([math.log1p(len(claim)) / 2 for claim in research.question.claims])


def specificity(research: Research) -> Floats:
    """The mean rarity of the claim's terms."""
    return np.array([sum(map(research.rarity, claim)) / (len(claim) or 1) / 10 for claim in research.claimed])


def absoluteness(research: Research) -> Floats:
    """Whether the claim allows no exception."""
    return np.array([0.5 * bool(research.question.wording.absolute.search(each)) for each in research.question.claims])


def oddness(research: Research) -> Floats | None:
    """How unlike the other claims it is."""
    if not research.encoder:
        return None
    claims = research.encode(research.question.claims).astype(np.float64)
    found: Floats = 2 * (1 - claims @ claims.mean(axis=0))
    return found


def twinning(research: Research) -> Floats | None:
    """How like the nearest other claim it is."""
    if not research.encoder:
        return None
    claims = research.encode(research.question.claims).astype(np.float64)
    found: Floats = (claims @ claims.T - np.eye(len(claims))).max(axis=1)
    return found


def plausibility(research: Research) -> Floats | None:
    """How far its embedding lies in the direction that leads from wrong options to right ones."""
    if not research.encoder:
        return None
    return research.encode(research.question.claims) @ direction(research.question.wording.language.name)


@cache
def direction(language: str) -> Floats:
    return np.array(json.loads(Path(resources.model(f"choice_{language}_direction.json")).read_bytes()))
