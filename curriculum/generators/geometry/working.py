"""Sets a measuring problem from its steps, each a reason and a calculation whose result is worked out here.

A calculation is LaTeX with `*`, `/` and `π` allowed. As on a calculator, `@` is the last result; `@2` is the second.
"""

import math
import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from curriculum.generators import Draw, Problem, task
from curriculum.generators.draw import Text
from curriculum.generators.geometry.measuring import about_pi, pi, size
from curriculum.generators.notation import Number, decimal, number, rounded, signed, surd, term, terminates
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message
from i18n import gettext_lazy as _
from mathcore.errors import Undefined
from mathcore.evaluation import evaluate
from mathcore.reading import parse
from mathcore.tree import variables
from questions.content import Conditions, Figure, Task
from questions.figures.diagram import Diagram

_ROUNDING = {
    0: _("Round your answer to the nearest whole number."),
    1: _("Use a calculator, and round to one decimal place."),
}
_PI_KEY = _(r"For $\pi$, use the key on a calculator.")
_PLACES_CARRIED = 3
_EARLIER_RESULT = re.compile(r"(/?)@(\d?)(\^?)")


def solved(
    draw: Draw,
    text: Text,
    figure: Figure | None = None,
    *,
    unit: str | None,
    check: Task | Conditions,
    steps: Sequence[SolutionLine],
    mistakes: Sequence[WrongAnswer] = (),
    places: int | None = None,
    **more: Any,
) -> Problem:
    """The key is the last result. A mistake gives a number or a calculation. The text gains what to do about π."""
    working = _Working(draw, places)
    last = max(place for place, step in enumerate(steps) if isinstance(step, tuple) and step[1])
    solution = [working.line(step, is_last=place == last) for place, step in enumerate(steps)]
    answer, uses_pi = working.results[-1], any("π" in step[1] for step in steps if isinstance(step, tuple))
    if uses_pi and draw.pi and isinstance(check, Task):
        check = _taking_pi(check, draw.pi)
    about = about_pi(draw) if uses_pi and (draw.pi or r"\pi" in answer) else ""
    if uses_pi and not draw.pi and places is not None:
        about = _PI_KEY
    return Problem(
        draw.sentences(text, about, "" if places is None else _ROUNDING[places]),
        figure=figure,
        answer=answer,
        unit=unit and draw.unit(unit),
        tolerance=None if places is None else {"decimal_places": places},
        check=check,
        solution=solution,
        mistakes=[wrong._replace(answer=working.wrong_result(wrong.answer)) for wrong in mistakes],
        **more,
    )


def combined(formula: str, /, **quantities: Task | Number | str) -> Task:
    """A formula in quantities, each a number that is shown, a `measure`, or a formula. Each may use the others."""
    return task(
        "combine measures",
        formula=formula,
        shown={name: each for name, each in quantities.items() if isinstance(each, int | Fraction)},
        measures={name: each.arguments for name, each in quantities.items() if isinstance(each, Task)},
        formulas={name: each for name, each in quantities.items() if isinstance(each, str)},
    )


def marked(draw: Draw, diagram: Diagram, description: Text, unit: str = "cm", /, **labels: Number | str) -> Figure:
    """The figure, with these sides labelled: `AB=5, BC="?"`."""
    for ends, label in labels.items():
        diagram.length(ends, label if isinstance(label, str) else size(draw, label, unit) if unit else decimal(label))
    return diagram.figure(draw.language, description)


def stated(draw: Draw, unit: str, /, **values: Number) -> dict[str, str]:
    """Measures in one unit, as a message's values."""
    return {name: draw.measure(value, unit) for name, value in values.items()}


def _taking_pi(check: Task, value: Fraction) -> Task:
    if check.kind == "measure":
        return task(check.kind, **check.arguments | {"given": check.arguments["given"] | {"pi": value}})
    return task(check.kind, **check.arguments, pi=value)


class _Working:
    def __init__(self, draw: Draw, places: int | None) -> None:
        self._draw, self._places = draw, places
        self.results: list[str] = []
        self._unrounded: list[str] = []

    def line(self, step: SolutionLine, *, is_last: bool) -> SolutionLine:
        if isinstance(step, Message | str) or not step[1]:
            return step
        maths = self._worked(step[1], is_last=is_last)
        return (step[0], maths, step[2]) if len(step) == 3 else (step[0], maths)

    def wrong_result(self, answer: Any) -> str | None:
        """None where the mistake leads to nothing that a student would write down."""
        if answer is None:
            return None
        written = answer if isinstance(answer, str) else decimal(answer) if terminates(answer) else number(answer)
        calculation = self._latex(written, self._unrounded)
        try:
            value = _value(calculation)
        except Undefined:
            return None
        if value <= 0:
            return None
        if self._places is not None:
            return decimal(value, self._places)
        exact = _exactly(calculation)
        if exact and ("sqrt" not in exact or "sqrt" in self.results[-1]):
            return exact
        return decimal(rounded(value, 1))

    def _worked(self, written: str, *, is_last: bool) -> str:
        line = self._latex(written, self.results)
        calculation = line.rpartition("=")[2]
        is_an_equation = "=" in line and "frac" in line.partition("=")[0]
        if is_an_equation or "<" in calculation or variables(parse(calculation)):
            return line
        unrounded = self._latex(written, self._unrounded).rpartition("=")[2]
        exact, degrees = _exactly(calculation), r"^\circ" * _gives_an_angle(calculation)
        is_awkward = not exact or "sqrt" in exact or ("frac" in exact and "." in calculation)
        is_kept = not (is_awkward or is_last)
        if self._places is None or is_kept:
            result, sign = exact or calculation, "="
            if is_last and self._draw.pi and "3.14" in "".join(self._unrounded) + unrounded:
                self._draw.require(re.fullmatch(r"\d+(\.\d\d?)?", result))
        else:
            places = self._places if is_last else _PLACES_CARRIED + (abs(_value(calculation)) < 2)
            result = decimal(_value(calculation), places)
            sign = "=" if exact == decimal(Fraction(result)) else r"\approx"
            if is_last:
                self._require_safe_rounding(unrounded, result)
        self.results.append(result)
        self._unrounded.append(rf"\left({unrounded}\right)" if not degrees else f"{float(_value(unrounded)):.10f}")
        return line if result == calculation else f"{line}{sign}{result}{degrees}"

    def _require_safe_rounding(self, unrounded: str, result: str) -> None:
        """The key is not so near a half that rounding on the way would tip it."""
        value = _value(unrounded)
        margin = min(value / 4000, Fraction(15, 100) / 10 ** (self._places or 0))
        self._draw.require(all(decimal(near, self._places) == result for near in (value - margin, value + margin)))

    def _latex(self, written: str, results: Sequence[str]) -> str:
        def earlier(found: re.Match[str]) -> str:
            result = results[int(found[2] or 0) - 1]
            is_product = not re.fullmatch(r"[\d.]+", result) and (found[3] or (found[1] and "frac" not in result))
            is_alone = found.string[found.start() - 1 : found.end() + 1] == f"({found[0]})"
            needs_brackets = is_product or (re.search("[+-]", result) and not is_alone)
            return found[1] + (f"({result})" if needs_brackets else result) + found[3]

        latex = _EARLIER_RESULT.sub(earlier, written)
        if self._draw.pi:
            latex = re.sub(r"(?<=[\d}])π", "*π", latex)
        return latex.replace("π", pi(self._draw)).replace("*", r"\times").replace("/", r"\div").replace("°", r"^\circ")


def _gives_an_angle(calculation: str) -> bool:
    return bool(re.match(r"\\(sin|cos|tan)\^\{-1\}", calculation))


def _value(calculation: str) -> Fraction:
    """In degrees, for an angle."""
    value = evaluate(parse(calculation))
    if _gives_an_angle(calculation):
        return Fraction(math.degrees(float(value)))
    return value if isinstance(value, Fraction) else Fraction(float(value))


def _exactly(calculation: str) -> str | None:
    """The result, if it is rational, a multiple of π and a number, or one square root."""
    if r"\pi" in calculation:
        return _in_terms_of_pi(calculation)
    value = _value(calculation)
    square = (value**2).limit_denominator(10**4)
    if not isinstance(evaluate(parse(calculation)), Fraction) or _gives_an_angle(calculation):
        if abs(square - value**2) > 1e-12 * (1 + square) or square > 10**5:
            return None
        return "-" * (value < 0) + _root(square)
    return decimal(value) if terminates(value) and ("frac" not in calculation or "." in calculation) else number(value)


def _root(square: Fraction) -> str:
    whole, _root_sign, inside = surd(square.numerator * square.denominator or 1).partition(r"\sqrt")
    outside = Fraction(int(whole or 1), square.denominator) if square else Fraction(0)
    top = term(outside.numerator, inside and rf"\sqrt{inside}")
    return top if outside.denominator == 1 else rf"\frac{{{top}}}{{{outside.denominator}}}"


def _in_terms_of_pi(calculation: str) -> str | None:
    """Found by trying three numbers in place of π."""
    first, second, third = (evaluate(parse(calculation.replace(r"\pi", f"({each})"))) for each in (3, 4, 5))
    if not all(isinstance(each, Fraction) for each in (first, second, third)) or third - second != second - first:
        return None
    multiple = Fraction(second - first)
    rest = Fraction(first - 3 * multiple)
    if not multiple:
        return decimal(rest) if terminates(rest) and "frac" not in calculation else number(rest)
    return number(rest) + signed(multiple, r"\pi") if multiple < 0 < rest else term(multiple, r"\pi") + signed(rest)
