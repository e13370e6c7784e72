"""The plain paper on which a student measures or constructs. Lengths are in centimetres."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any, Literal

from pydantic import Field

from i18n import gettext_lazy as _
from i18n import pgettext_lazy
from questions.content import Figure, Question, Value
from questions.figures.canvas import BLUE, INK, ORANGE, Canvas, Crowded, Label, Spot, numeral, spots_around
from questions.figures.plane import Point
from questions.geometry.curves import Circle, Curve, Line, gap
from questions.validator.report import Unsound, incomplete

WIDTH, HEIGHT = 10, 8
MIDDLE = complex(WIDTH, HEIGHT) / 2
PIXELS_PER_CM = 32
MOST_POINTS = 12
NORTH_LINE = 1.8j

Instrument = Literal["compasses", "ruler", "protractor"]


def is_on_sheet(point: Point, margin: float = 0) -> bool:
    return margin <= point.real <= WIDTH - margin and margin <= point.imag <= HEIGHT - margin


class Sheet(Value):
    # Each is named by one capital letter.
    points: dict[str, tuple[float, float]] = Field(default_factory=dict)
    # Each is a chain of names: "AB", or "ABCA" for a triangle.
    lines: tuple[str, ...] = ()
    # The points that have a north line.
    north: str = ""
    # A straight edge is always to hand.
    instruments: tuple[Instrument, ...] = ()

    def at(self, names: str) -> list[Point]:
        return [complex(*self.points[name]) for name in names]

    @property
    def segments(self) -> list[Line]:
        return [Line(*ends) for chain in self.lines for ends in pairwise(self.at(chain))]

    @property
    def north_lines(self) -> list[Line]:
        return [Line(point, point + NORTH_LINE) for point in self.at(self.north)]

    def has_line(self, line: Line) -> bool:
        return any(all(gap(end, segment) < 1e-9 for end in line) for segment in self.segments)

    def check(self) -> None:
        """Raises `Unsound` unless it can be drawn on."""
        if not 1 <= len(self.points) <= MOST_POINTS or not all("A" <= n <= "Z" and len(n) == 1 for n in self.points):
            raise incomplete(_("Give from 1 to {most} points, each named by one capital letter.", most=MOST_POINTS))
        if not all(is_on_sheet(complex(*place)) for place in self.points.values()):
            raise incomplete(
                _(
                    "Each point must be on the sheet, which is {width} cm wide and {height} cm high.",
                    width=WIDTH,
                    height=HEIGHT,
                )
            )
        self.check_names("".join(self.lines) + self.north)
        if len(set(self.points.values())) < len(self.points) or any(start == end for start, end in self.segments):
            raise incomplete(_("Two points are in the same place, or a line has no length."))

    def check_names(self, names: str) -> None:
        if missing := sorted(set(names) - self.points.keys()):
            raise incomplete(_("There is no point {name} on the sheet.", name=missing[0]))

    def faults(self, question: Question) -> Iterator[Unsound]:
        self.check()
        yield from figure_faults(question, self.given)

    @property
    def given(self) -> object:
        """What its figure shows."""
        return self.points, self.lines, self.north

    def board(self) -> dict[str, Any]:
        """What a page needs in order to draw on the figure."""
        return {
            "step": PIXELS_PER_CM,
            "box": [0, 0, WIDTH, HEIGHT],
            "points": self.points,
            "segments": [[(end.real, end.imag) for end in line] for line in self.segments + self.north_lines],
            "tips": [(line.end.real, line.end.imag) for line in self.north_lines],
        }

    def figure(self, language: str, drawn: Sequence[Curve] = (), marked: Sequence[Point] = ()) -> Figure:
        """With what a solution has `drawn` and `marked` so far. Raises `Crowded` if a name has no room."""
        canvas = Canvas()
        corners = [0j, complex(WIDTH, 0), complex(WIDTH, HEIGHT), complex(0, HEIGHT), 0j]
        canvas.rule(list(pairwise(_pixels(corners))))
        for segment in self.segments:
            canvas.line(_pixels(segment))
        for line in self.north_lines:
            foot, tip = _pixels(line)
            canvas.mark([foot, tip])
            canvas.arrowhead(tip, 1j)
            canvas.label(Label(NORTH.say(language), [Spot(tip, side, 6) for side in (1j, 1, -1)], 13))
        for curve in drawn:
            for run in _runs_on_sheet(curve):
                canvas.mark(_pixels(run), ORANGE if isinstance(curve, Line) else BLUE)
        for point in _pixels(marked):
            canvas.dot(point, ORANGE, 4)
        places = self.at("".join(self.points))
        middle = sum(places) / len(places)
        for name, place in zip(self.points, places, strict=True):
            pixel = place * PIXELS_PER_CM
            canvas.dot(pixel, INK, 2.2)
            spots = spots_around(pixel, place - middle or -1j)
            room = (spot for spot in spots if is_on_sheet(place + spot.towards * (spot.gap + 12) / PIXELS_PER_CM, 0.3))
            canvas.label(Label(name, room, may_be_dropped=bool(drawn)))
        figure = canvas.figure(" ".join(self._described(language)))
        # A printed sheet is scaled by its width, so nothing may stick out.
        if not drawn and f'width="{WIDTH * PIXELS_PER_CM + 6}" height="{HEIGHT * PIXELS_PER_CM + 6}"' not in figure.svg:
            raise Crowded("Something lies outside the sheet.")
        return figure

    def _described(self, language: str) -> Iterator[str]:
        yield _("A drawing to scale. Places are in centimetres across and up from its bottom left corner.").say(
            language
        )
        for name, (x, y) in self.points.items():
            yield _("{name} is at ({x}, {y}).").say(language, name=name, x=numeral(round(x, 1)), y=numeral(round(y, 1)))
        if self.lines:
            sides = ", ".join(one + other for chain in self.lines for one, other in pairwise(chain))
            yield _("These are joined: {sides}.").say(language, sides=sides)
        if self.north:
            yield _("North is straight up.").say(language)


NORTH = pgettext_lazy("north, on a map", "N")


def figure_faults(question: Question, needed: object) -> Iterator[Unsound]:
    if question.figure is None:
        yield incomplete(_("Students place their answer on the figure, so it cannot be left out."))
    if any(part.figure_needed not in (None, needed) for part in question.parts):
        yield incomplete(_("A question has one figure. Give its parts the same grid, or make separate questions."))


def _pixels(points: Sequence[Point]) -> list[Point]:
    return [point * PIXELS_PER_CM for point in points]


def _runs_on_sheet(curve: Curve) -> list[list[Point]]:
    if isinstance(curve, Circle):
        samples = [curve.at(degrees) for degrees in range(0, 361, 6)]
    else:
        samples = [
            curve.start + curve.along * step / 5 for step in range(-4, round(5 * abs(curve.end - curve.start)) + 5)
        ]
    runs = [list(run) for is_on, run in groupby(samples, is_on_sheet) if is_on]
    return runs if isinstance(curve, Circle) else [[run[0], run[-1]] for run in runs]
