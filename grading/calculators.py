"""Which questions come with a calculator."""

import re

from grading.languages import WORDS
from questions.content import Part, Question

_NOT_BY_HAND = re.compile(r"sin|cos|tan|sqrt|√|π|\\pi\b")


def allows_a_calculator(question: Question, part: Part) -> bool:
    """As its text says. Where that is silent, one is given to round a root, π or a trigonometric ratio."""
    text = question.text_of(part)
    if re.search(WORDS.no_calculator, text, re.IGNORECASE):
        return False
    if re.search(WORDS.use_a_calculator, text, re.IGNORECASE):
        return True
    is_rounded = any(key.tolerance for key in part.box_keys)
    # A root that the question itself shows is there to be estimated.
    is_to_estimate = re.search(r"sqrt|√", text)
    return is_rounded and not is_to_estimate and any(_NOT_BY_HAND.search(step.maths) for step in part.solution)
