"""Two rules by which a simulated learner learns and forgets. Neither is the product's model.

They are the yardstick: change the selection code to move the results, never these.
"""

import math
import random
from abc import ABC, abstractmethod

from benchmarks.learning.unit import UNIT


class SimulatedLearner(ABC):
    """Arrives knowing up to 70% of the unit, with gaps. Sees the solution after every answer."""

    def __init__(self, seed: int) -> None:
        self.chance = random.Random(seed)
        self.pace = self.chance.uniform(0.7, 1.3)
        reach = self.chance.uniform(0, 0.7) * len(UNIT)
        known = {
            skill for place, skill in enumerate(UNIT) if place + self.chance.gauss(0, 2) < reach
            if self.chance.random() > 0.1
        }  # fmt: skip
        self.knowledge = {skill: self.starting_knowledge(skill in known) for skill in UNIT}
        self.durability_days = {skill: 1000.0 if skill in known else 40.0 for skill in UNIT}
        self.practised_on = dict.fromkeys(UNIT, -1)
        self.day = 0

    def answer(self, skill: str, difficulty: int) -> bool:
        chance_right = self.chance_right(skill, difficulty)
        is_right = self.chance.random() < chance_right
        # The spacing effect: a memory lasts longer each time that it is recalled on a later day.
        if is_right and 0 <= self.practised_on[skill] < self.day:
            self.durability_days[skill] *= 2.5
        self.practised_on[skill] = self.day
        readiness = min((self.knowledge[earlier] for earlier in UNIT[skill][1]), default=1.0)
        self.learn(skill, readiness, chance_right)
        return is_right

    def sleep(self) -> None:
        self.day += 1
        for skill in UNIT:
            self.forget(skill, math.exp(-1 / self.durability_days[skill]))

    @property
    def share_mastered(self) -> float:
        return sum(knowledge >= 0.8 for knowledge in self.knowledge.values()) / len(UNIT)

    @property
    def mean_knowledge(self) -> float:
        return sum(self.knowledge.values()) / len(UNIT)

    @abstractmethod
    def starting_knowledge(self, is_known: bool) -> float: ...

    @abstractmethod
    def chance_right(self, skill: str, difficulty: int) -> float: ...

    @abstractmethod
    def learn(self, skill: str, readiness: float, chance_right: float) -> None: ...

    @abstractmethod
    def forget(self, skill: str, kept: float) -> None: ...


class SuddenLearner(SimulatedLearner):
    """A skill is known or not. It clicks by chance, seldom without its prerequisites, and is lost whole."""

    def starting_knowledge(self, is_known: bool) -> float:
        return float(is_known)

    def chance_right(self, skill: str, difficulty: int) -> float:
        return ((0.95, 0.9, 0.85) if self.knowledge[skill] else (0.35, 0.2, 0.1))[difficulty - 1]

    def learn(self, skill: str, readiness: float, chance_right: float) -> None:
        if self.chance.random() < self.pace * (0.25 if readiness else 0.04):
            self.knowledge[skill] = 1.0

    def forget(self, skill: str, kept: float) -> None:
        if self.chance.random() > kept:
            self.knowledge[skill] = 0.0


class GradualLearner(SimulatedLearner):
    """A skill grows by degrees, fastest on firm prerequisites and questions neither trivial nor hopeless."""

    def starting_knowledge(self, is_known: bool) -> float:
        return self.chance.uniform(0.85, 1) if is_known else self.chance.uniform(0.05, 0.35)

    def chance_right(self, skill: str, difficulty: int) -> float:
        return 0.03 + 0.94 * self.knowledge[skill] ** (0.4, 0.9, 1.6)[difficulty - 1]

    def learn(self, skill: str, readiness: float, chance_right: float) -> None:
        challenge = 0.3 + 0.7 * 4 * chance_right * (1 - chance_right)
        gain = 0.3 * self.pace * challenge * (0.15 + 0.85 * readiness**2)
        self.knowledge[skill] += gain * (1 - self.knowledge[skill])

    def forget(self, skill: str, kept: float) -> None:
        self.knowledge[skill] = min(self.knowledge[skill], 0.2 + (self.knowledge[skill] - 0.2) * kept)


RULES: dict[str, type[SimulatedLearner]] = {"sudden": SuddenLearner, "gradual": GradualLearner}
QUESTIONS_A_DAY = 20
# The unit is mastered once this share of its skills is, in the hidden state, at the same moment.
MASTERED_SHARE = 0.9
