"""Tasks about planning a survey. Words cannot be worked out, so each sentence comes with the facts that it states."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from i18n import Message
from i18n import gettext_lazy as _
from questions.validator.registry import derives_key
from questions.validator.tasks.distributions import place_of_least, the_only

VARIES = _("Yes: it needs data that vary.")
FIXED = _("No: one fact answers it.")
CATEGORICAL = _("Categorical (qualitative)")
DISCRETE = _("Numerical and discrete")
CONTINUOUS = _("Numerical and continuous")
OVERLAP = _("Some answers fit two boxes.")
HOLE = _("Some answers fit no box.")
SOUND = _("Every answer fits exactly one box.")
CENSUS = _("A census: check every one")
SAMPLE = _("A sample: check only some")
ALL_HEIGHTS = _("The heights of all {count} students")
SOME_HEIGHTS = _("The heights of the {count} students who are picked")
MOST_FOR_A_CENSUS = 100
# Each question, with how many people or things it is about, and on how many occasions.
QUESTIONS = (
    (_("How tall are the students in my class?"), 30, 1),
    (_("How long does my journey to school usually take?"), 1, 30),
    (_("How many pets do families in my town have?"), 30, 1),
    (_("Which sports do students at my school like best?"), 30, 1),
    (_("How much does a newborn panda typically weigh?"), 30, 1),
    (_("How many hours do I sleep on a school night?"), 1, 30),
    (_("How tall is my teacher?"), 1, 1),
    (_("How long did my journey to school take today?"), 1, 1),
    (_("How many pets does my best friend have?"), 1, 1),
    (_("How many students are in my class today?"), 1, 1),
    (_("How many pages does this book have?"), 1, 1),
    (_("At what time did I go to bed last night?"), 1, 1),
)
# Each way to pick a sample, with whether it picks from everyone, and whether at random.
PLANS = {
    "whole school": (_("Pick {count} at random from a list of the whole school."), True, True),
    "sports clubs": (_("Pick {count} at random from the sports clubs."), False, True),
    "youngest": (_("Pick {count} at random from the youngest year group."), False, True),
    "volunteers": (_("Put up a notice, and ask the first {count} who volunteer."), True, False),
}


@derives_key("statistical question", settings=("question",))
def statistical_question(question: int) -> Message:
    _words, subjects, occasions = QUESTIONS[question]
    return VARIES if subjects * occasions > 1 else FIXED


@derives_key("which is statistical", settings=("questions",))
def which_is_statistical(questions: Sequence[int]) -> Message:
    return the_only([QUESTIONS[each][0] for each in questions if statistical_question(each) == VARIES])


@derives_key("kind of data")
def kind_of_data(answers: Sequence[int | str]) -> Message:
    """From some of the answers, of which a measured one must not be whole."""
    if any(str(each)[0].isalpha() for each in answers):
        return CATEGORICAL
    return DISCRETE if all(Fraction(each).denominator == 1 for each in answers) else CONTINUOUS


@derives_key("response boxes")
def response_boxes(boxes: Sequence[Sequence[int]], last_from: int) -> Message:
    """For a count. Each box holds both of its ends, and the last has no upper end."""
    steps = {after[0] - before[1] for before, after in pairwise([(-1, -1), *boxes, (last_from, last_from)])}
    return the_only([OVERLAP] * (min(steps) < 1) + [HOLE] * (max(steps) > 1) or [SOUND])


@derives_key("census or sample", settings=("destroys", "each_matters"))
def census_or_sample(size: int, destroys: bool, each_matters: bool) -> Message:
    return CENSUS if not destroys and (each_matters or size <= MOST_FOR_A_CENSUS) else SAMPLE


@derives_key("part of a survey", settings=("name",))
def part_of_a_survey(name: str, counts: Sequence[int]) -> Message:
    parts = {
        "population": ALL_HEIGHTS.with_values(count=max(counts)),
        "sample": SOME_HEIGHTS.with_values(count=min(counts)),
    }
    return parts[name]


@derives_key("best sample", settings=("plans", "sizes"))
def best_sample(plans: Sequence[str], sizes: Sequence[int]) -> Message:
    """The largest that gives everyone the same chance."""
    fair = [(size, PLANS[plan][0]) for plan, size in zip(plans, sizes, strict=True) if all(PLANS[plan][1:])]
    size, words = fair[place_of_least([-size for size, _words in fair])]
    return words.with_values(count=size)


@derives_key("picked by random numbers")
def picked_by_random_numbers(numbers: Sequence[int], population: int, size: int) -> int:
    """The last one to be picked."""
    return [each for each in dict.fromkeys(numbers) if 1 <= each <= population][size - 1]
