"""A grid for shapes that move: with images, unnamed outlines and arrows, and perhaps with no axes."""

from collections.abc import Mapping, Sequence
from typing import Self

from i18n import Message
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.axes import Axes, Coordinates
from questions.figures.canvas import BLUE, ORANGE, Canvas, Label, Spot, numeral
from questions.figures.plane import direction


def _listed(places: Sequence[Coordinates]) -> str:
    return ", ".join(f"({numeral(x)}, {numeral(y)})" for x, y in places)


class Squares(Axes):
    def __init__(self, reach: int, *, has_axes: bool = True) -> None:
        super().__init__(-reach, reach)
        self._shown: list[Message] = []
        if not has_axes:
            self._canvas = Canvas()
            ends = [((value, -reach), (value, reach)) for value in range(-reach, reach + 1)]
            ends += [(start[::-1], end[::-1]) for start, end in ends]
            self._canvas.rule([(self._pixel(start), self._pixel(end)) for start, end in ends])

    def outline(self, corners: Sequence[Coordinates], colour: str = BLUE) -> Self:
        self._shown.append(_("A shape has the corners {corners}.", corners=_listed(corners)))
        return self._filled(corners, colour)

    def image(self, named: Mapping[str, Coordinates]) -> Self:
        return self._filled(list(named.values()), ORANGE).points(named)

    def mirror(self, first: Coordinates, second: Coordinates) -> Self:
        self._shown.append(_("A dashed line goes through {points}.", points=_listed([first, second])))
        return self.line(first, second, dashed=True)

    def trail(self, *places: Coordinates) -> Self:
        """The way that a point goes."""
        self._canvas.mark([self._pixel(place) for place in places], ORANGE, dashed=True, width=2)
        return self

    def arrow(self, start: Coordinates, end: Coordinates, name: str = "", colour: str = BLUE) -> Self:
        tail, tip = self._pixel(start), self._pixel(end)
        along = direction(tip - tail)
        self._canvas.line([tail, tip], colour, width=2)
        self._canvas.arrowhead(tip, along, colour)
        if name:
            self._canvas.label(Label(name, [Spot((tail + tip) / 2, along * side, 4) for side in (1j, -1j)]))
        said = _("An arrow {name} goes from {start} to {end}.")
        self._shown.append(said.with_values(name=name, start=_listed([start]), end=_listed([end])))
        return self

    def figure(self, language: str, description: str = "") -> Figure:
        return super().figure(language, " ".join([description, *(each.say(language) for each in self._shown)]).strip())

    def _filled(self, corners: Sequence[Coordinates], colour: str) -> Self:
        pixels = [self._pixel(corner) for corner in corners]
        self._canvas.shade(pixels, colour)
        self._canvas.line([*pixels, pixels[0]], colour, width=2)
        return self
