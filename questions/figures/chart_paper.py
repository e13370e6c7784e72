"""The empty axes that a student draws a chart on."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from pydantic import FiniteFloat

from i18n import gettext_lazy as _
from questions.content import Figure, Value
from questions.figures.canvas import SMALL_TEXT_SIZE, Canvas, Label, Spot, numeral, text_width

_WIDTH, _HEIGHT, _BOX_HEIGHT = 256, 260, 90
_LEAST_LABEL_GAP = 24


class Scale(Value):
    """An axis, with a grid line at every `step`."""

    title: str = ""
    low: FiniteFloat = 0
    high: FiniteFloat = 10
    step: FiniteFloat = 1

    @property
    def steps(self) -> int:
        """0 where they do not fill the axis."""
        count = (_exact(self.high) - _exact(self.low)) / _exact(self.step) if self.step > 0 else Fraction()
        return int(count) if count.denominator == 1 and 0 < count <= 100 else 0

    @property
    def numbers(self) -> list[str]:
        """At each grid line."""
        return [f"{float(_exact(self.low) + line * _exact(self.step)):.12g}" for line in range(self.steps + 1)]

    def steps_to(self, number: Fraction | None) -> int | None:
        """None where no grid line is at this number."""
        if number is None or not self.steps:
            return None
        line = (number - _exact(self.low)) / _exact(self.step)
        return int(line) if line.denominator == 1 and 0 <= line <= self.steps else None

    def after(self, line: int) -> str:
        return self.numbers[(line + 1) % (self.steps + 1)]


def _exact(number: float) -> Fraction:
    return Fraction(str(number))


class Paper(NamedTuple):
    """The pixels across and up at which a mark can go. The origin is at 0, and `edges` part the columns."""

    figure: Figure
    xs: list[float]
    ys: list[float]
    edges: list[float]


def chart_paper(
    across: Scale, up: Scale | None, names: Sequence[str], bounds: Sequence[Fraction], language: str
) -> Paper:
    """Along the bottom go the `names` of bars, or the `bounds` of classes, or else the numbers of `across`."""
    canvas, height = Canvas(), _HEIGHT if up else _BOX_HEIGHT

    def write(text: str, *spots: Spot) -> None:
        if text:
            canvas.label(Label(text, spots, SMALL_TEXT_SIZE))

    if names:
        edges = _spread(len(names), _WIDTH)
    else:
        edges = [float((bound - bounds[0]) * _WIDTH / (bounds[-1] - bounds[0] or 1)) for bound in bounds]
    xs = [(left + right) / 2 for left, right in pairwise(edges)] or _spread(across.steps, _WIDTH)
    if names:
        labels = list(zip(xs, names, strict=True))
    elif bounds:
        labels = [(x, numeral(float(bound))) for x, bound in zip(edges, bounds, strict=True)]
    else:
        room = max(text_width(number, SMALL_TEXT_SIZE) for number in across.numbers) + 10
        labels = _numbered(across, xs, max(room, _LEAST_LABEL_GAP))
    for x, text in labels:
        canvas.mark([x, x - 4j])
        write(text, Spot(x, -1j, 6), Spot(x, -1j, 21))
    canvas.rule([(x, complex(x, height)) for x in (xs if names else edges or xs)])
    canvas.mark([1j * height if up else 0, 0, _WIDTH], width=1.4)
    write(across.title, Spot(_WIDTH / 2, -1j, 24), Spot(_WIDTH / 2, -1j, 38))
    ys = _spread(up.steps, height) if up else [height / 2]
    if up:
        canvas.rule([(1j * y, complex(_WIDTH, y)) for y in ys])
        for y, text in _numbered(up, ys, _LEAST_LABEL_GAP):
            write(text, *(Spot(1j * y, -1, gap) for gap in (4, 12, 20)))
        write(up.title, Spot(complex(-20, height + 19), 1, 0))
    titles = " / ".join(filter(None, [up.title if up else "", across.title]))
    return Paper(canvas.figure(_("Axes for a chart. {titles}").say(language, titles=titles)), xs, ys, edges)


def _spread(steps: int, length: float) -> list[float]:
    return [length * line / max(steps, 1) for line in range(steps + 1)]


def _numbered(scale: Scale, pixels: list[float], room: float) -> list[tuple[float, str]]:
    every = next((each for each in (1, 2, 5) if each * pixels[-1] / max(scale.steps, 1) >= room), 10)
    return [(pixel, number.replace("-", "−")) for pixel, number in zip(pixels, scale.numbers, strict=True)][::every]
