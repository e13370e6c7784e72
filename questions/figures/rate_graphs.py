"""A straight line on graph paper whose axes have their own scales, with the guide lines for a reading."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.canvas import BLUE, ORANGE, SMALL_TEXT_SIZE, Canvas, Label, Spot, numeral

Place = tuple[int | Fraction, int | Fraction]
_WIDTH, _HEIGHT = 250, 220


class Ruling(NamedTuple):
    """An axis from 0 to `high`, with a grid line at each `step` and a number at each `numbered`."""

    title: str
    high: int
    step: int
    numbered: int


def rate_graph(
    across: Ruling, up: Ruling, ends: tuple[Place, Place], language: str, readings: Sequence[Place] = ()
) -> Figure:
    def pixel(x: float | Fraction, y: float | Fraction) -> complex:
        return complex(x * _WIDTH / across.high, y * _HEIGHT / up.high)

    def said(places: Sequence[Place]) -> list[str]:
        return [f"({numeral(float(x))}, {numeral(float(y))})" for x, y in places]

    canvas = Canvas()
    canvas.rule([(pixel(x, 0), pixel(x, up.high)) for x in range(0, across.high + 1, across.step)])
    canvas.rule([(pixel(0, y), pixel(across.high, y)) for y in range(0, up.high + 1, up.step)])
    canvas.mark([1j * _HEIGHT, 0, _WIDTH], width=1.4)
    for ruling, unit, side in ((across, pixel(1, 0), -1j), (up, pixel(0, 1), -1 + 0j)):
        for value in range(0, ruling.high + 1, ruling.numbered):
            canvas.mark([value * unit, value * unit + 3 * side])
            canvas.label(Label(numeral(value), [Spot(value * unit, side, 6)], SMALL_TEXT_SIZE))
    canvas.label(Label(across.title, [Spot(_WIDTH / 2, -1j, 26)], SMALL_TEXT_SIZE))
    canvas.label(Label(up.title, [Spot(complex(-20, _HEIGHT + 19), 1, 0)], SMALL_TEXT_SIZE))
    canvas.mark([pixel(*end) for end in ends], BLUE, width=2)
    for x, y in readings:
        canvas.mark([pixel(x, 0), pixel(x, y), pixel(0, y)], ORANGE, dashed=True, width=1.6)
        canvas.dot(pixel(x, y), ORANGE, 3.5)
    start, end = said(ends)
    alt = _("A graph of {up} against {across}: a straight line from {start} to {end}.")
    sentences = [alt.say(language, up=up.title, across=across.title, start=start, end=end)]
    sentences += [
        _("Dashed lines join the point {point} to both axes.").say(language, point=point) for point in said(readings)
    ]
    return canvas.figure(" ".join(sentences))
