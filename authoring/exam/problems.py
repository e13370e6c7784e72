"""One problem on a paper, and the ways to vary any problem whose conditions are known."""

import re
from collections.abc import Iterator
from enum import StrEnum
from fractions import Fraction

from curriculum.generators.notation import terminates
from i18n import gettext_lazy as _
from i18n import pgettext_lazy
from mathcore.question_numbers import Given
from questions.content import Conditions, Question, Value
from questions.validator.conditions import prove
from questions.validator.report import Code

_NUMBER = r"(?<![\dA-Za-z.^]){}(?!\.?\d)"
_FORMULA = re.compile(r"(?<!\\)\$[^$]+\$")
_FRACTION = re.compile(r"\$\\frac\{(\d+)\}\{(\d+)\}\$")
# These are as likely to come from a rule, such as 60 minutes to the hour, as from the text.
_CONSTANTS = {"0", "1", "2", "60", "100"}


class Variant(StrEnum):
    REWORDED = "reworded"
    OTHER_NUMBERS = "other_numbers"
    EXPLICIT = "explicit"
    FLAWED = "flawed"


class Expected(StrEnum):
    SOLVED = "solved"
    AMBIGUOUS = "ambiguous"
    IMPOSSIBLE = "impossible"


class Problem(Value):
    text: str
    conditions: Conditions
    # For each unknown that is asked for, its unit; empty where things are counted.
    units: dict[str, str]
    language: str = "en"
    expected: Expected = Expected.SOLVED

    def saying(self, text: str) -> "Problem":
        return self.model_copy(update={"text": text})


def problem_in(question: Question) -> Problem | None:
    """None unless the question is one word problem with its equations, whose answer is not rounded."""
    part, *others = question.parts
    if others or question.figure or not (part.conditions and part.single_key) or part.single_key.tolerance:
        return None
    text = f"{question.stem} {part.prompt}".strip()
    units = dict.fromkeys(part.conditions.answer, part.single_key.unit or "")
    return Problem(text=text, conditions=part.conditions, units=units, language=question.language)


def with_other_numbers(problem: Problem) -> Iterator[Problem]:
    """Sound problems that differ in one number, and whose answers are as tidy as a textbook's."""
    for changed in _with_one_number_changed(problem, (2, 3, 4, 5, 6, 8, 10)):
        solution, faults = prove(changed.conditions, changed.text, Given(changed.text))
        if solution is None or {fault.code for fault in faults} != {Code.WRONG_ANSWER}:
            continue
        values = {name: solution[name] for name in problem.conditions.answer}
        if all(
            isinstance(value, Fraction) and terminates(value) and value.denominator <= 100 for value in values.values()
        ):
            answer = {name: str(value) for name, value in values.items()}
            yield changed.model_copy(update={"conditions": changed.conditions.model_copy(update={"answer": answer})})


def made_impossible(problem: Problem) -> Iterator[Problem]:
    """Problems in which some quantity would have to be negative. A fraction of a person could be argued with."""
    for changed in _with_one_number_changed(problem, (10, Fraction(1, 10))):
        loosened = {
            name: "real" if domain in ("real", "integer") else "nonnegative"
            for name, domain in changed.conditions.unknowns.items()
        }
        # Without its text, whose "how many" would still ask for a whole number.
        conditions = changed.conditions.model_copy(update={"unknowns": loosened})
        if Code.OUT_OF_DOMAIN in {fault.code for fault in prove(conditions, "", Given(changed.text))[1]}:
            yield changed.model_copy(update={"expected": Expected.IMPOSSIBLE})


def made_ambiguous(problem: Problem) -> Iterator[Problem]:
    """Problems that leave out a number on which the answer depends, and that the rest of the text does not imply."""
    for shown, changes in _hideable(problem):
        if any(Code.WRONG_ANSWER in _codes(changed.conditions, changed.text) for changed in changes):
            text = re.sub(shown, lambda found: _vague(found[0], problem.language), problem.text)
            if Code.TEXT_MISMATCH in _codes(problem.conditions, text):
                yield problem.model_copy(update={"text": text, "expected": Expected.AMBIGUOUS})


def _hideable(problem: Problem) -> Iterator[tuple[str, list[Problem]]]:
    """A pattern for each number that could be hidden, and the problem with that number changed."""
    for number in _numbers_given(problem):
        pattern = rf"(?:\\?[$£€¥])?{_NUMBER.format(re.escape(number))}%?"
        yield pattern, [_replaced(problem, number, other) for other in _near(number)]
    for found in _FRACTION.finditer(problem.text):
        top, bottom = found.groups()
        yield re.escape(found[0]), [_replaced(problem, f"{top}/{bottom}", f"{top}/{2 * int(bottom)}")]


def _vague(shown: str, language: str) -> str:
    if "frac" in shown:
        return _("some fraction").say(language)
    if shown.endswith("%"):
        return _("some percentage").say(language)
    vague = pgettext_lazy("a number left unsaid", "some") if shown[0].isdigit() else _("some money")
    return vague.say(language)


def _near(number: str) -> Iterator[str]:
    value = Fraction(number)
    return (
        f"{float(other):g}"
        for other in (value * 2, value + 1, value - 1, value * 3, value + 10, value / 2, value + 7)
        if other > 0
    )


def _codes(conditions: Conditions, text: str) -> set[Code]:
    return {fault.code for fault in prove(conditions, text, Given(text))[1]}


def _numbers_given(problem: Problem) -> list[str]:
    """Those that the equations use and that stand once in the text, in its prose."""
    anywhere = re.findall(_NUMBER.format(r"\d+(?:\.\d+)?"), problem.text)
    in_prose = re.findall(_NUMBER.format(r"\d+(?:\.\d+)?"), _FORMULA.sub("", problem.text))
    used = set(re.findall(_NUMBER.format(r"\d+(?:\.\d+)?"), " ".join(problem.conditions.equations)))
    return [number for number in in_prose if anywhere.count(number) == 1 and number in used - _CONSTANTS]


def _with_one_number_changed(problem: Problem, factors: tuple[int | Fraction, ...]) -> Iterator[Problem]:
    for factor in factors:
        for number in _numbers_given(problem):
            value = Fraction(number) * factor
            if value.denominator == 1 and value > 2:
                yield _replaced(problem, number, str(value))


def _replaced(problem: Problem, number: str, other: str) -> Problem:
    def swap(text: str) -> str:
        return re.sub(_NUMBER.format(re.escape(number)), other, text)

    conditions = problem.conditions
    swapped = {
        "equations": tuple(map(swap, conditions.equations)),
        "constraints": tuple(map(swap, conditions.constraints)),
    }
    return problem.model_copy(update={"text": swap(problem.text), "conditions": conditions.model_copy(update=swapped)})
