"""The model's findings, in words."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from profiles.knowledge.attainment import Stage
from profiles.knowledge.habits import Habit, Support

STAGE_NAMES = {
    Stage.UNTRIED: _("Not tried yet"),
    Stage.UNSURE: _("Not enough evidence"),
    Stage.LEARNING: _("Learning"),
    Stage.NEARLY: _("Getting there"),
    Stage.MASTERED: _("Mastered"),
}
JUST_STARTED = _("Just started")

INTEREST_NAMES = {
    "sport": _("Sport"),
    "animals": _("Animals"),
    "music": _("Music"),
    "space": _("Outer space"),
    "games": _("Games"),
    "food": _("Food"),
    "art": _("Art"),
    "nature": _("Nature"),
    "architecture": _("Buildings"),
    "travel": _("Travel"),
}

_COMPARED = _("Right on %(times)d of %(out_of)d with a figure, and %(other_times)d of %(other_out_of)d without.")
_HABITS = {
    Habit.CARELESS_SLIPS: (
        _("Mistakes are mostly slips"),
        _("%(times)d of the last %(out_of)d mistakes were put right at once, or broke a run of right answers."),
        _("Check each answer once before sending it."),
    ),
    Habit.CONCEPTUAL_ERRORS: (
        _("Mistakes are mostly about the method"),
        _("%(times)d of the last %(out_of)d mistakes were not simple slips."),
        _("Read the worked solution, then explain it aloud."),
    ),
    Habit.BETTER_WITH_FIGURES: (_("Stronger with figures"), _COMPARED, _("Sketch the problem before starting.")),
    Habit.BETTER_WITH_SYMBOLS: (
        _("Stronger with symbols"),
        _COMPARED,
        _("Write down what the figure shows as an equation."),
    ),
    Habit.RAPID_GUESSING: (
        _("Answering too quickly"),
        _("%(times)d of the last %(out_of)d answers were wrong and took under three seconds."),
        _("Work it out on paper first."),
    ),
    Habit.LEANS_ON_HINTS: (
        _("Using many hints"),
        _("%(times)d of the last %(out_of)d answers came after a hint."),
        _("Try the first step before opening a hint."),
    ),
}


class HabitInWords(NamedTuple):
    name: str
    evidence: str
    advice: str


def habit_in_words(habit: Habit, support: Support) -> HabitInWords:
    name, evidence, advice = map(str, _HABITS[habit])
    return HabitInWords(name, evidence % support._asdict(), advice)
