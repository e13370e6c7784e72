"""Each student's own order of options. Answers name options by the author's indexes, whatever order was shown."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from grading.models import Exercise, OptionOrder
from questions.content import Part


class ShownOption(NamedTuple):
    number: int
    letter: str
    text: str


def shuffled_options(exercise: Exercise, *, seed: str | None = None) -> OptionOrder | None:
    """Unsaved. Exercises of one question that are given the same `seed` get the same order."""
    question, by_part = exercise.revision.question, {}
    for number, part in enumerate(question.parts):
        if (count := len(part.option_texts)) > 1 and not part.order_matters(question):
            chance = random.Random(seed and f"{seed}/{exercise.revision.item_id}/{number}")
            by_part[str(number)] = chance.sample(range(count), count)
    return OptionOrder(exercise=exercise, by_part=by_part) if by_part else None


def order_of(exercise: Exercise, number: int) -> list[int]:
    """The author's index of each option, from the one shown first."""
    usual = list(range(len(exercise.revision.question.parts[number].option_texts)))
    stored = getattr(exercise, "option_order", None) if usual else None
    order = stored.by_part.get(str(number), usual) if stored else usual
    # A mended question may have gained or lost an option.
    return order if len(order) == len(usual) else usual


def in_order(part: Part, order: Sequence[int] = ()) -> list[ShownOption]:
    texts = part.option_texts
    numbers = order or range(len(texts))
    return [ShownOption(number, chr(ord("A") + place), texts[number]) for place, number in enumerate(numbers)]
