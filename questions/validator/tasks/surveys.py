"""Tasks about planning a survey. Words cannot be worked out, so the facts that they state are given as settings."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.validator.registry import derives_key
from questions.validator.tasks.distributions import place_of_least, the_only

NUMBERED = pgettext_lazy("an item of a numbered list", "Number {number}")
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


@derives_key("statistical question", settings=("subjects", "occasions", "topic"))
def statistical_question(subjects: int, occasions: int, topic: int = 0) -> Message:
    """`topic` only tells one question from another."""
    return VARIES if subjects * occasions > 1 else FIXED


@derives_key("which is statistical", settings=("questions",))
def which_is_statistical(questions: Sequence[Sequence[int]]) -> Message:
    found = [number for number, each in enumerate(questions, 1) if statistical_question(*each) == VARIES]
    return NUMBERED.with_values(number=the_only(found))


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


@derives_key("best sample", settings=("from_everyone", "at_random"))
def best_sample(sizes: Sequence[int], from_everyone: Sequence[bool], at_random: Sequence[bool]) -> Message:
    """The largest that gives everyone the same chance."""
    plans = zip(sizes, from_everyone, at_random, strict=True)
    return NUMBERED.with_values(number=1 + place_of_least([-size * whole * fair for size, whole, fair in plans]))


@derives_key("picked by random numbers")
def picked_by_random_numbers(numbers: Sequence[int], population: int, size: int) -> int:
    """The last one to be picked."""
    return [each for each in dict.fromkeys(numbers) if 1 <= each <= population][size - 1]
