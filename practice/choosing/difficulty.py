"""How hard to make the question, once the skill is chosen."""

from practice.choosing.choice import Situation
from practice.choosing.survey import is_secure
from profiles.knowledge.answer import TOP_DIFFICULTY, Answer, generated_item
from profiles.knowledge.habits import Habit, habits_of
from profiles.knowledge.model import predict

TARGET_SUCCESS = 0.775


def difficulty_for(situation: Situation, skill: str) -> int:
    """The one nearest the target rate of success, within a step of the last."""
    trace = situation.learner.traces.get(skill)
    if trace is None or not trace.answers:
        return _nearest_target(situation, skill, 1, 2)
    last = min(max(trace.last_difficulty, 1), TOP_DIFFICULTY)
    easier, harder = max(last - 1, 1), min(last + 1, TOP_DIFFICULTY)
    if trace.streak:
        return last if trace.was_laboured else harder
    habits = habits_of(situation.learner)
    if not trace.misses:
        # Right, but with a hint.
        return easier if Habit.LEANS_ON_HINTS in habits else last
    if trace.misses > 1 or Habit.RAPID_GUESSING in habits:
        return easier
    if is_secure(situation, skill) or Habit.CARELESS_SLIPS in habits:
        return last
    return _nearest_target(situation, skill, easier, last)


def _nearest_target(situation: Situation, skill: str, easiest: int, hardest: int) -> int:
    def miss(difficulty: int) -> float:
        question = Answer(skill, generated_item(skill, difficulty), at=situation.now, difficulty=difficulty)
        return abs(predict(situation.school, situation.learner, question) - TARGET_SUCCESS)

    return min(range(easiest, hardest + 1), key=miss)
