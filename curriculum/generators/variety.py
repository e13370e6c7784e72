"""How many different questions a generator has."""

import math
from collections import Counter
from contextlib import suppress
from functools import cache

from curriculum.generators.generating import CannotGenerate, propose
from questions.request import GenerationRequest

DRAWS = 60


@cache
def variety_of(skill: str, difficulty: int) -> float:
    """An estimate, from how often two draws are the same: one pair in N, among N equally likely questions."""
    drawn = Counter[str]()
    for seed in range(DRAWS):
        with suppress(CannotGenerate):
            drawn[propose(GenerationRequest(skill, difficulty), seed).fingerprint] += 1
    return math.comb(drawn.total(), 2) / max(1, sum(math.comb(times, 2) for times in drawn.values()))
