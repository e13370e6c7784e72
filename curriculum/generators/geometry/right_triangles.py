"""A right-angled triangle with any letters, facing any way."""

import math
from dataclasses import dataclass

from curriculum.generators import Draw
from curriculum.generators.geometry.working import marked
from curriculum.generators.notation import Number
from i18n import Message
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.plane import polar
from questions.figures.sketch import Sketch

OPPOSITE, ADJACENT, HYPOTENUSE = SIDES = ("opposite", "adjacent", "hypotenuse")
LETTERS = ("ABC", "DEF", "PQR", "JKL", "XYZ", "RST")
_TURNS = (0, 0, 90, 180, 270, 20, 160, 205, 335)


@dataclass(frozen=True)
class RightTriangle:
    """Its sides are named as seen from `vertex`. The right angle is at `corner`."""

    draw: Draw
    corner: str
    vertex: str
    other: str
    places: tuple[complex, complex]

    @property
    def name(self) -> str:
        return "".join(sorted(self.corner + self.vertex + self.other))

    @property
    def described(self) -> Message:
        return _("Triangle ${name}$ has a right angle at ${corner}$.", name=self.name, corner=self.corner)

    def side(self, which: str) -> str:
        far = {OPPOSITE: self.vertex, ADJACENT: self.other, HYPOTENUSE: self.corner}[which]
        return self.name.replace(far, "")

    def figure(self, angle: str = "", unit: str = "cm", *, traced: str = "", **labels: Number | str) -> Figure:
        points = {self.corner: 0j, self.vertex: self.places[0], self.other: self.places[1]}
        sketch = Sketch(points, width=190, height=160).polygon(self.name).name(self.name)
        sketch.right_angle(self.vertex + self.corner + self.other)
        if angle:
            sketch.angle(self.corner + self.vertex + self.other, angle)
        if traced:
            sketch.trace(self.side(traced))
        sides = {self.side(which): label for which, label in labels.items()}
        return marked(self.draw, sketch, _("Triangle {name}.", name=self.name), unit, **sides)


def with_legs(draw: Draw, opposite: float, adjacent: float) -> RightTriangle:
    corner, vertex, other = draw.shuffled(draw.pick(LETTERS))
    turn = polar(1, draw.pick(_TURNS))
    return RightTriangle(draw, corner, vertex, other, (adjacent * turn, opposite * turn * draw.pick((1j, -1j))))


def with_angle(draw: Draw, degrees: float, side: str, length: float) -> RightTriangle:
    shares = {OPPOSITE: math.sin(math.radians(degrees)), ADJACENT: math.cos(math.radians(degrees)), HYPOTENUSE: 1}
    return with_legs(draw, *(length * shares[leg] / shares[side] for leg in (OPPOSITE, ADJACENT)))
