"""Puts what `mathcore.methods` finds onto the lines of some working, and into its marks."""

import math
from collections.abc import Sequence
from fractions import Fraction

from mathcore import tree
from mathcore.algebra.effort import TooHard, allowance
from mathcore.errors import TooLarge
from mathcore.methods import Bearing, Departure, Question, Written, bearing_of, find_departure, value_of
from mathcore.methods.finding import SHOWN, skips_the_question
from mathcore.working.checking import read_working
from mathcore.working.final_answers import FinalAnswer
from mathcore.working.findings import LineFinding, Slip, Status, Working
from mathcore.working.scheme import Scheme

_CPU_SECONDS = 0.25


def departure_in(
    working: Working, answer: FinalAnswer, text: str, key: str, solution: Sequence[str]
) -> Departure | None:
    """For a wrong answer to a question in words. Above a line that is already crossed, it must be beyond doubt."""
    try:
        with allowance(_CPU_SECONDS):
            wanted, given = _number_in(key), _number_in(answer.response)
            if wanted is None or given is None or wanted == given or not text.strip():
                return None
            departure = find_departure(_question(text, wanted, solution), _written(working.lines), given, answer.line)
    except (TooHard, TooLarge):
        return None
    if departure is None or working.first_wrong is None:
        return departure
    return departure if departure.line < working.first_wrong and departure.certainty >= SHOWN else None


def is_right_by_chance(working: Working, text: str, key: str, solution: Sequence[str]) -> bool:
    """Whether a right answer may be a coincidence, which a teacher must judge."""
    try:
        with allowance(_CPU_SECONDS):
            if not (solution and working.sums and text.strip()) or (wanted := _number_in(key)) is None:
                return False
            return skips_the_question(_question(text, wanted, solution), _written(working.lines))
    except (TooHard, TooLarge):
        return False


def bearing_in(lines: Sequence[LineFinding], text: str, key: str, solution: Sequence[str]) -> Bearing:
    """Nothing strays unless the key is one number."""
    try:
        with allowance(_CPU_SECONDS):
            wanted = _number_in(key)
            return Bearing() if wanted is None else bearing_of(_question(text, wanted, solution), _written(lines))
    except (TooHard, TooLarge):
        return Bearing()


def _question(text: str, key: Fraction, solution: Sequence[str]) -> Question:
    sentences = [line for step in solution for line in step.splitlines() if line.strip()]
    return Question(text, key, _written(read_working(sentences)), " ; ".join(sentences))


def with_departure(working: Working, departure: Departure, language: str) -> Working:
    message = departure.message.say(language)
    if not departure.is_wrong:
        return working.with_line(departure.line, working.lines[departure.line].status, None, message)
    return working.with_line(departure.line, Status.WRONG, Slip.METHOD, message)


def marks_before(departure: Departure, scheme: Scheme, method: int) -> int:
    """A sound start earns what it would if the working stopped there. All of several marks need all of the method."""
    if not departure.progress or scheme.milestones:
        return 0
    return max(min(math.floor(method * departure.progress), method - 1), (method + 1) // 2)


def _written(lines: Sequence[LineFinding]) -> list[Written]:
    return [Written((), ()) if line.is_check else Written(line.maths, line.line.mentions, line.text) for line in lines]


def _number_in(text: str) -> Fraction | None:
    """Of "12", "x = 12" or "12 kg"."""
    (line,) = read_working([text])
    match (*line.maths, *line.line.mentions):
        case [tree.Relation([tree.Symbol(), node], ["="])] | [node]:
            return value_of(node)
    return None
