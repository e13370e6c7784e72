"""Graphs to read, with a scale and a title for each axis. `Axes` is the grid that a student draws on."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from typing import Any, NamedTuple, Self

from i18n import Message
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.canvas import BLUE, INK, ORANGE, SMALL_TEXT_SIZE, Canvas, Label, Spot, numeral, spots_around
from questions.figures.plane import Point

Place = Sequence[float | Fraction]
Function = Callable[[Any], Any]

_SAMPLES = 120
_MOST_NUMBERS = 12


class Ruling(NamedTuple):
    """An axis that includes zero, with a grid line at each `step`."""

    low: int
    high: int
    step: int | Fraction = 1
    title: str = ""

    @property
    def lines(self) -> list[Fraction]:
        return [self.low + Fraction(self.step) * count for count in range((self.high - self.low) // self.step + 1)]

    @property
    def numbered(self) -> list[Fraction]:
        every = self.step * (1 if len(self.lines) <= _MOST_NUMBERS + 1 else 2)
        return [value for value in self.lines if value and value % every == 0]

    def holds(self, value: float) -> bool:
        return self.low <= value <= self.high


_USUAL = Ruling(-6, 6)


def listed(places: Sequence[Place]) -> str:
    return ", ".join(f"({numeral(float(x))}, {numeral(float(y))})" for x, y in places)


def pieces(function: Function, across: Ruling, up: Ruling) -> list[list[Place]]:
    """The parts of a graph that lie on the paper, each drawn right to its edge."""

    def is_on_paper(x: float) -> bool:
        try:
            return up.holds(function(x))
        except ZeroDivisionError:
            return False

    def edge(inside: float, outside: float) -> float:
        for _halving in range(12):
            middle = (inside + outside) / 2
            inside, outside = (middle, outside) if across.holds(middle) and is_on_paper(middle) else (inside, middle)
        return inside

    gap = (across.high - across.low) / _SAMPLES
    samples = (across.low + gap * count for count in range(_SAMPLES + 1))
    runs = [list(run) for is_on, run in groupby(samples, key=is_on_paper) if is_on]
    return [[(x, function(x)) for x in (edge(xs[0], xs[0] - gap), *xs, edge(xs[-1], xs[-1] + gap))] for xs in runs]


class Plot:
    """The first graph is blue and the second orange. Each is put into words for the text alternative."""

    def __init__(self, across: Ruling = _USUAL, up: Ruling | None = None) -> None:
        self.across, self.up = across, up or across
        height = 264 if up is None else 228
        self._unit = (258 / (across.high - across.low), (height - 4) / (self.up.high - self.up.low))
        self._canvas, self._graphs = Canvas(), 0
        self._said: list[Message] = []
        self._axis(self.across, self.up, 1, "x")
        self._axis(self.up, self.across, 1j, "y")
        self._canvas.label(Label("O", [Spot(0, -0.7 - 0.7j, 1)], SMALL_TEXT_SIZE, may_be_dropped=True))

    def _axis(self, ruling: Ruling, other: Ruling, along: Point, letter: str) -> None:
        def pixel(value: float | Fraction, level: float = 0) -> Point:
            return self._pixel((value, level) if along == 1 else (level, value))

        side, canvas = 1j / along, self._canvas
        canvas.rule([(pixel(value, other.low), pixel(value, other.high)) for value in ruling.lines])
        tip = pixel(ruling.high) + along * 17
        canvas.mark([pixel(ruling.low), tip], width=1.4)
        canvas.arrowhead(tip, along)
        for value in ruling.numbered:
            spots = [Spot(pixel(value), towards, gap) for towards in (-side, side) for gap in (2, 5)]
            canvas.label(Label(numeral(float(value)), spots, SMALL_TEXT_SIZE, may_be_dropped=True))
        if not ruling.title:
            canvas.label(Label(letter, spots_around(tip, along, gap=2)))
        elif along == 1:
            canvas.label(Label(ruling.title, [Spot(pixel(ruling.high / 2, other.low), -1j, 21)], 13))
        else:
            canvas.label(Label(ruling.title, [Spot(tip - 24 + 12j, 1, 0)], 13))

    def _pixel(self, place: Place) -> Point:
        return complex(place[0] * self._unit[0], place[1] * self._unit[1])

    def _graph(self, runs: Sequence[Sequence[Place]], name: str, dashed: bool = False) -> None:
        colour = (BLUE, ORANGE, INK)[self._graphs % 3]
        self._graphs += 1
        for run in runs:
            self._canvas.mark([self._pixel(place) for place in run], colour, dashed=dashed, width=2)
        if name:
            ends = [self._pixel(run[end]) for run in reversed(runs) for end in (-1, 0)]
            self._canvas.label(Label(name, [spot for end in ends for spot in self._spots_within(end)], 14))

    def _spots_within(self, pixel: Point) -> list[Spot]:
        """Beside the end of a graph, and over the paper so that the figure gets no wider."""
        left, right = (self._pixel((edge, 0)).real for edge in (self.across.low, self.across.high))
        spots = spots_around(pixel, 1j)
        return [spot for spot in spots if left + 5 < (pixel + 24 * spot.towards).real < right - 5]

    def line(self, first: Place, second: Place, *, name: str = "", dashed: bool = False) -> Self:
        (x, y), run, rise = first, second[0] - first[0], second[1] - first[1]
        if run:
            runs = [[each[0], each[-1]] for each in pieces(lambda t: y + (t - x) * rise / run, self.across, self.up)]
        else:
            runs = [[(x, self.up.low), (x, self.up.high)]]
        self._graph(runs, name, dashed)
        solid = _("A straight line {name} passes through {points}.")
        broken = _("A dashed line {name} passes through {points}.")
        self._said.append((broken if dashed else solid).with_values(name=name, points=listed([first, second])))
        return self

    def curve(self, function: Function, through: Sequence[Place], name: str = "", *, dashed: bool = False) -> Self:
        self._graph(pieces(function, self.across, self.up), name, dashed)
        self._said.append(_("A curve {name} passes through {points}.", name=name, points=listed(through)))
        return self

    def join(self, places: Sequence[Place], name: str = "") -> Self:
        self._graph([places], name)
        self._said.append(_("Straight lines {name} join {points} in turn.", name=name, points=listed(places)))
        return self

    def circle(self, radius: float) -> Self:
        """About the origin, on paper with one scale."""
        self._canvas.arc(0, radius * self._unit[0], colour=BLUE, width=2)
        self._graphs += 1
        self._said.append(_("A circle with centre O passes through {point}.", point=listed([(0, radius)])))
        return self

    def dots(self, places: Sequence[Place]) -> Self:
        for place in places:
            self._canvas.dot(self._pixel(place), INK, 3)
        self._said.append(_("Marked with a dot: {points}.", points=listed(places)))
        return self

    def points(self, named: Mapping[str, Place]) -> Self:
        for name, place in named.items():
            pixel = self._pixel(place)
            self._canvas.dot(pixel, INK, 3)
            self._canvas.label(Label(name, spots_around(pixel, 1 + 1j, gap=5)))
            self._said.append(_("{name} is at {point}.", name=name, point=listed([place])))
        return self

    def guide(self, *places: Place) -> Self:
        """A dashed path for the eye to follow."""
        self._canvas.mark([self._pixel(place) for place in places], INK, dashed=True)
        return self

    def reading(self, place: Place) -> Self:
        """The way from a point to each axis."""
        return self.guide((place[0], 0), place, (0, place[1])).dots([place])

    def step(self, first: Place, second: Place) -> Self:
        """Across and then up or down, with the size of each move."""
        corner, is_rising = (second[0], first[1]), second[1] > first[1]
        self._canvas.shade([self._pixel(place) for place in (first, corner, second)], ORANGE, 0.25)
        for start, end, side in ((first, corner, -1j if is_rising else 1j), (corner, second, 1)):
            middle, size = (self._pixel(start) + self._pixel(end)) / 2, end[0] - start[0] + end[1] - start[1]
            self._canvas.label(Label(numeral(float(size)), spots_around(middle, side), 14))
        return self.guide(first, corner, second)

    def shade(self, corners: Sequence[Place]) -> Self:
        self._canvas.shade([self._pixel(place) for place in corners], BLUE, 0.2)
        return self

    def region(self, inside: Place, *sides: Callable[[Any, Any], Any]) -> Self:
        """Shades the paper where each of `sides`, a linear function of x and y, is positive."""
        (left, right), (bottom, top) = self.across[:2], self.up[:2]
        corners: list[Place] = [(left, bottom), (right, bottom), (right, top), (left, top)]
        for side in sides:
            kept: list[Place] = []
            for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
                before, after = side(*start), side(*end)
                kept += [start] * (before >= 0)
                if before * after < 0:
                    kept.append([a + (b - a) * before / (before - after) for a, b in zip(start, end, strict=True)])
            corners = kept
        self._said.append(_("The shaded region contains {point}.", point=listed([inside])))
        return self.shade(corners)

    def figure(self, language: str) -> Figure:
        axes = _("A graph with {across} across and {up} up.", across=self.across.title or "x", up=self.up.title or "y")
        return self._canvas.figure(" ".join(" ".join(each.say(language) for each in (axes, *self._said)).split()))


def sketches(graphs: Mapping[str, Sequence[Sequence[Place]]], language: str, *, low: int = -4) -> Figure:
    """Four small graphs to choose among, each given as its pieces. Both axes go from `low` to 8 more."""
    canvas, said, unit = Canvas(), [], 15
    for place, (name, runs) in enumerate(graphs.items()):
        origin = complex(place % 2 * 156, -(place // 2) * 160)
        for along, letter in ((1, "x"), (1j, "y")):
            tip = origin + along * ((low + 8) * unit + 6)
            canvas.mark([origin + along * low * unit, tip])
            canvas.arrowhead(tip, along)
            canvas.label(Label(letter, spots_around(tip, along, gap=2), SMALL_TEXT_SIZE, may_be_dropped=True))
        for run in runs:
            canvas.mark([origin + unit * complex(x, y) for x, y in run], BLUE, width=2)
        canvas.label(Label(name, spots_around(origin + unit * complex(low + 7, low + 8), 1j)))
        shown = [run[each] for run in runs for each in sorted({share * (len(run) - 1) // 4 for share in range(5)})]
        points = listed([(round(float(x), 1), round(float(y), 1)) for x, y in shown])
        said.append(_("Graph {name} passes near {points}.", name=name, points=points).say(language))
    return canvas.figure(" ".join(said))
