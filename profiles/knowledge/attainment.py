"""Where a student stands on a skill, in the terms that people are shown."""

import math
from enum import StrEnum
from typing import NamedTuple

from profiles.knowledge.answer import TOP_DIFFICULTY, Answer
from profiles.knowledge.learner import Learner, Trace
from profiles.knowledge.ratings import Calibration, sigmoid

MASTERY_LEVEL = 0.8
UNAIDED_FOR_MASTERY = 5
UNAIDED_AT_TOP_FOR_MASTERY = 2
MISSES_TO_LOSE_MASTERY = 2
MISSES_WHEN_STUCK = 3
ANSWERS_FOR_A_LEVEL = 3
NEARLY_LEVEL = 0.6
LARGEST_FALL = 0.1
OPENING_ANSWERS = 15
LATEST_ANSWERS = 10
# By difficulty: a hard question answered well says more than an easy one, and a hard one missed says less.
FOOTING_GAINED = {1: 1, 2: 3, 3: 3}
FOOTING_LOST = {1: 4, 2: 3, 3: 2}
FAIR_FOOTING = 3
FIRMEST_FOOTING = 12
RELAPSE_SMOOTHING = 0.05
# Stands in for the uncertainty and the spread of items. Being fixed, it keeps a level monotone in the answer.
LEVEL_SLOPE = 0.7


class Stage(StrEnum):
    UNTRIED = "untried"
    UNSURE = "unsure"
    LEARNING = "learning"
    NEARLY = "nearly"
    MASTERED = "mastered"


class Attainment(NamedTuple):
    """`level` is the chance of getting a typical question right; it and its range are None without the evidence."""

    stage: Stage = Stage.UNTRIED
    level: float | None = None
    low: float | None = None
    high: float | None = None
    answers: int = 0
    unaided: int = 0
    unaided_at_top: int = 0
    hinted: int = 0
    usual_seconds: float = 0
    is_due: bool = False
    is_stuck: bool = False

    @property
    def percent(self) -> int | None:
        # Rounded down, so that a level short of the threshold never shows as reaching it.
        return None if self.level is None else int(100 * self.level)


NOT_TRIED = Attainment()


def rated_level(learner: Learner, trace: Trace, calibration: Calibration) -> float:
    return sigmoid(LEVEL_SLOPE * (calibration.typical + learner.ability + trace.mean + trace.grasp))


def observe(learner: Learner, trace: Trace, answer: Answer, level_before: float, level_after: float) -> None:
    if not trace.level:
        trace.level = level_after
    elif answer.is_right:
        trace.level = max(trace.level, level_after)
    else:
        # The level falls by no more than this answer's own effect, whatever others' answers did to the calibration.
        own_fall = min(max(0.0, level_before - level_after), LARGEST_FALL, trace.level / 2)
        trace.level = min(trace.level, max(level_after, trace.level - own_fall))
    if answer.attempt == 1:
        _count_first_try(learner, trace, answer)
    if trace.misses >= MISSES_TO_LOSE_MASTERY:
        trace.is_mastered = trace.is_mastered and trace.level >= MASTERY_LEVEL and trace.misses < MISSES_WHEN_STUCK
    elif answer.is_unaided_success and trace.level >= MASTERY_LEVEL:
        trace.is_mastered = trace.unaided >= UNAIDED_FOR_MASTERY and trace.unaided_at_top >= UNAIDED_AT_TOP_FOR_MASTERY
    if trace.is_mastered and trace.mastered_at is None:
        trace.mastered_at = answer.at


def _count_first_try(learner: Learner, trace: Trace, answer: Answer) -> None:
    is_unaided = answer.is_unaided_success
    trace.answers += 1
    trace.unaided += is_unaided
    trace.unaided_at_top += is_unaided and answer.difficulty >= TOP_DIFFICULTY
    trace.hinted += answer.hints_used > 0
    trace.streak = trace.streak + 1 if is_unaided else 0
    trace.misses = 0 if answer.is_right else trace.misses + 1
    _move_footing(learner, trace, answer)
    trace.last_difficulty = answer.difficulty
    learner.turns += 1
    trace.last_turn = learner.turns
    learner.latest = [*learner.latest, [answer.skill, answer.is_right]][-LATEST_ANSWERS:]
    if trace.answers == 1 and len(learner.opening) < OPENING_ANSWERS:
        learner.opening.append([answer.skill, is_unaided])


def _move_footing(learner: Learner, trace: Trace, answer: Answer) -> None:
    if trace.footing >= FAIR_FOOTING:
        learner.relapse_rate += RELAPSE_SMOOTHING * ((not answer.is_right) - learner.relapse_rate)
    if answer.is_unaided_success:
        # Right at first sight, the skill was probably known already.
        trace.footing += FOOTING_GAINED[answer.difficulty] + (trace.answers == 1)
    elif not answer.is_right:
        trace.footing -= FOOTING_LOST[answer.difficulty]
    trace.footing = min(max(trace.footing, 0), FIRMEST_FOOTING)


def is_due(trace: Trace, now: float) -> bool:
    return trace.days_idle(now) >= trace.review_days


def attainment_on(learner: Learner, skill: str, now: float) -> Attainment:
    trace = learner.traces.get(skill)
    if trace is None or not trace.answers:
        return NOT_TRIED
    stage, level, low, high = Stage.UNSURE, None, None, None
    if trace.answers >= ANSWERS_FOR_A_LEVEL:
        level = trace.level
        stage = Stage.MASTERED if trace.is_mastered else Stage.NEARLY if level >= NEARLY_LEVEL else Stage.LEARNING
        logit = math.log(level / (1 - level))
        spread = LEVEL_SLOPE * math.sqrt(trace.variance + trace.grasp_variance + learner.ability_variance)
        low, high = sigmoid(logit - spread), sigmoid(logit + spread)
    return Attainment(
        stage=stage,
        level=level,
        low=low,
        high=high,
        answers=trace.answers,
        unaided=trace.unaided,
        unaided_at_top=trace.unaided_at_top,
        hinted=trace.hinted,
        usual_seconds=trace.usual_seconds,
        is_due=trace.is_mastered and is_due(trace, now),
        is_stuck=trace.misses >= MISSES_WHEN_STUCK,
    )
