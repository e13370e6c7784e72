"""Patterns in how a student works. Each is claimed only with the counts that support it."""

import math
from enum import StrEnum
from typing import NamedTuple

from profiles.knowledge.answer import Answer
from profiles.knowledge.learner import Learner, Trace

WINDOW = 20
TIMES_TO_RECUR = 2
RIGHT_TO_OVERCOME = 3
MISCONCEPTIONS_REMEMBERED = 30
# A longer gap is a break, not thinking.
LONGEST_SECONDS = 600


class Habit(StrEnum):
    CARELESS_SLIPS = "careless_slips"
    CONCEPTUAL_ERRORS = "conceptual_errors"
    BETTER_WITH_FIGURES = "better_with_figures"
    BETTER_WITH_SYMBOLS = "better_with_symbols"
    RAPID_GUESSING = "rapid_guessing"
    LEANS_ON_HINTS = "leans_on_hints"


class Support(NamedTuple):
    """Seen `times` out of `out_of`. Figures are compared with symbols, which are the `other` pair."""

    times: int
    out_of: int
    other_times: int = 0
    other_out_of: int = 0


class Recurring(NamedTuple):
    name: str
    skill: str
    times: int


def observe(learner: Learner, trace: Trace, answer: Answer, chance: float) -> None:
    """Call before the answer is counted in the trace."""
    if answer.attempt > 1:
        # Put right at once and unaided, the error was a slip; made twice, it was not.
        if learner.tallies.get("slips") and learner.latest[-1] == [answer.skill, False]:
            learner.tallies["slips"][-1] = int(answer.is_right and not answer.hints_used)
        return
    _note(learner, "rapid", answer.is_rapid_guess)
    _note(learner, "hinted", answer.hints_used > 0)
    _time(trace, answer)
    _track_misconceptions(learner, answer)
    if not answer.is_right:
        _note(learner, "slips", trace.streak >= 2 and not answer.misconception and not answer.is_rapid_guess)
    name = "figures" if answer.has_figure else "symbols"
    count, right, surprise = learner.tallies.get(name, (0, 0, 0.0))
    learner.tallies[name] = [count + 1, right + answer.is_right, surprise + answer.outcome - chance]


def _note(learner: Learner, name: str, happened: bool) -> None:
    learner.tallies[name] = [*learner.tallies.get(name, ()), int(happened)][-WINDOW:]


def _time(trace: Trace, answer: Answer) -> None:
    seconds = answer.seconds_taken
    trace.was_laboured = False
    if seconds and seconds <= LONGEST_SECONDS and not answer.is_rapid_guess:
        trace.was_laboured = trace.usual_seconds > 0 and seconds > max(60, 3 * trace.usual_seconds)
        trace.usual_seconds = round(0.7 * (trace.usual_seconds or seconds) + 0.3 * seconds, 1)


def _track_misconceptions(learner: Learner, answer: Answer) -> None:
    held = learner.misconceptions
    if answer.misconception:
        times = held.get(answer.misconception, {}).get("times", 0) + 1
        held[answer.misconception] = {"skill": answer.skill, "times": times, "right_since": 0, "turn": learner.turns}
        if len(held) > MISCONCEPTIONS_REMEMBERED:
            del held[min(held, key=lambda name: held[name]["turn"])]
    elif answer.is_unaided_success:
        for name in [name for name, record in held.items() if record["skill"] == answer.skill]:
            held[name]["right_since"] += 1
            if held[name]["right_since"] >= RIGHT_TO_OVERCOME:
                del held[name]


def recurring_misconceptions(learner: Learner) -> list[Recurring]:
    """Seen more than once and not yet overcome, the most frequent first."""
    found = [Recurring(name, record["skill"], record["times"]) for name, record in learner.misconceptions.items()]
    return sorted((one for one in found if one.times >= TIMES_TO_RECUR), key=lambda one: (-one.times, one.name))


def habits_of(learner: Learner) -> dict[Habit, Support]:
    rapid, hinted, slips = (
        Support(int(sum(tally)), len(tally))
        for tally in (learner.tallies.get(name, []) for name in ("rapid", "hinted", "slips"))
    )
    found = _figures_or_symbols(learner)
    if rapid.times >= 4:
        found[Habit.RAPID_GUESSING] = rapid
    elif slips.out_of >= 8 and slips.times >= 0.65 * slips.out_of:
        found[Habit.CARELESS_SLIPS] = slips
    elif slips.out_of >= 8 and slips.times <= 0.2 * slips.out_of and recurring_misconceptions(learner):
        found[Habit.CONCEPTUAL_ERRORS] = Support(slips.out_of - slips.times, slips.out_of)
    if hinted.out_of >= 10 and hinted.times >= 0.6 * hinted.out_of:
        found[Habit.LEANS_ON_HINTS] = hinted
    return found


def _figures_or_symbols(learner: Learner) -> dict[Habit, Support]:
    """Needs a gap of two standard errors, in the same direction as the gap against what was predicted."""
    figures, figures_right, figures_surprise = learner.tallies.get("figures", (0, 0, 0))
    symbols, symbols_right, symbols_surprise = learner.tallies.get("symbols", (0, 0, 0))
    if min(figures, symbols) < 15:
        return {}
    gap = figures_right / figures - symbols_right / symbols
    unexpected_gap = figures_surprise / figures - symbols_surprise / symbols
    if abs(gap) < max(0.15, math.sqrt(1 / figures + 1 / symbols)) or gap * unexpected_gap <= 0:
        return {}
    habit = Habit.BETTER_WITH_FIGURES if gap > 0 else Habit.BETTER_WITH_SYMBOLS
    return {habit: Support(int(figures_right), int(figures), int(symbols_right), int(symbols))}
