"""How far along a question's own solution some working has got, judged by the values that it has found."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations
from typing import cast

from grading.giving_away import gives_a_key_away, numbers_written
from mathcore.evaluation import close
from mathcore.methods import Bearing
from mathcore.working import LineFinding, Status, Working, read_working
from mathcore.working.wrong_methods import bearing_in
from questions.calculations import calculation_of
from questions.content import Key, Part, Question
from questions.parts.typed import TypedPart

_MOST_NUMBERS = 12


def step_reached(working: Working, part: Part) -> int | None:
    """The furthest step whose result is in a sound line."""
    sound = [line for line in working.lines[: working.first_wrong] if line.status in (Status.RIGHT, Status.GIVEN)]
    found = [value for line in sound for value in line.results]
    steps = read_working([step.maths for step in part.solution])
    reached = (n for n, step in enumerate(steps) if any(close(a, b) for a in step.results[-1:] for b in found))
    return max(reached, default=None)


def bearing_on(lines: Sequence[LineFinding], question: Question, part: Part) -> Bearing:
    """Not judged where the numbers may come of the student's earlier answers."""
    # Only a typed part has a single key.
    key, typed = part.single_key, cast(TypedPart, part)
    if key is None or key.is_text or not key.answers or typed.follow_through:
        return Bearing()
    asked = calculation_of(question, typed)
    return bearing_in(lines, asked.text, asked.key, asked.solution)


def may_be_told(words: str, question: Question, part: Part, *, written: str = "") -> bool:
    """Of a step's reason or a hint, while tries remain."""
    key = part.single_key
    if not words or key is None or key.is_text or gives_a_key_away(words, question, part, written=written):
        return False
    return not _is_one_sum_from(words, key, seen=numbers_written(f"{question.text_of(part)} {written}"))


def _is_one_sum_from(words: str, key: Key, *, seen: set[Fraction]) -> bool:
    """As "2 of the 8 sectors" is from a quarter, and "6 buses are full" from 7 buses."""
    values = [value for line in read_working(key.answers[:1]) for value in line.results]
    numbers = sorted(numbers_written(words))[:_MOST_NUMBERS]
    made = [each for a, b in permutations(numbers, 2) for each in (a + b, a - b, a * b, a / b if b else a)]
    made += [each + 1 for each in numbers if each not in seen]
    return any(close(each, value) for each in made for value in values)
