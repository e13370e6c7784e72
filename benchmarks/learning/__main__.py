"""Questions that simulated learners need to master a unit, and what they keep, under each way of choosing."""

import argparse
import copy
import sys
from collections.abc import Callable
from functools import partial
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.learning.learners import MASTERED_SHARE, QUESTIONS_A_DAY, RULES, SimulatedLearner
from benchmarks.learning.tutors import FixedOrder, RandomChoice, Stepmark, Tutor
from practice.choosing.choice import BRISK, STEADY
from profiles.knowledge.learner import DAY_SECONDS

PACES = {"steady pace": STEADY, "brisk pace": BRISK}
TUTORS: dict[str, Callable[[int], Tutor]] = {"fixed order": FixedOrder, "random": RandomChoice} | {
    name: partial(Stepmark, pace=pace) for name, pace in PACES.items()
}
MOST_QUESTIONS = 1000
EQUAL_BUDGET = 200
TARGET_SAVING = 0.3


class Result(NamedTuple):
    questions: float
    success: float
    kept: float
    kept_on_equal_budget: float


def kept_after_30_days(learner: SimulatedLearner) -> float:
    later = copy.deepcopy(learner)
    for _ in range(30):
        later.sleep()
    return later.mean_knowledge


def study(learner: SimulatedLearner, tutor: Tutor) -> Result:
    right = 0
    at_mastery = on_budget = None
    for asked in range(1, MOST_QUESTIONS + 1):
        now = learner.day * DAY_SECONDS + (asked - 1) % QUESTIONS_A_DAY * 60
        skill, difficulty = tutor.ask(now)
        is_right = learner.answer(skill, difficulty)
        tutor.hear(skill, difficulty, is_right, now)
        right += is_right
        if at_mastery is None and (learner.share_mastered >= MASTERED_SHARE or asked == MOST_QUESTIONS):
            at_mastery = (asked, right / asked, kept_after_30_days(learner))
        if asked == EQUAL_BUDGET:
            on_budget = kept_after_30_days(learner)
        if at_mastery is not None and on_budget is not None:
            return Result(*at_mastery, on_budget)
        if asked % QUESTIONS_A_DAY == 0:
            learner.sleep()
    raise AssertionError("The budget is within the most questions.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=300)
    parser.add_argument("--first-seed", type=int, default=10_000, help="Tune on seeds below the default.")
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.learners)
    savings = {}
    print(f"{'rule':8} {'tutor':12} {'questions':>12} {'success':>8} {'kept':>6} {f'kept, {EQUAL_BUDGET} each':>15}")
    for rule, learner in RULES.items():
        needed = {}
        for name, tutor in TUTORS.items():
            results = [study(learner(seed), tutor(seed)) for seed in seeds]
            mean = Result(*map(fmean, zip(*results, strict=True)))
            error = stdev(result.questions for result in results) / len(results) ** 0.5
            needed[name] = mean.questions
            print(
                f"{rule:8} {name:12} {mean.questions:7.0f} ± {error:2.0f} {mean.success:8.0%} {mean.kept:6.0%} "
                f"{mean.kept_on_equal_budget:15.0%}"
            )
        savings |= {(rule, pace): 1 - needed[pace] / needed["fixed order"] for pace in PACES}
    for (rule, pace), saving in savings.items():
        print(f"{rule} learners, {pace}: {saving:+.0%} saved on the fixed order (target {TARGET_SAVING:+.0%})")
    return int(min(savings.values()) < TARGET_SAVING)


if __name__ == "__main__":
    sys.exit(main())
