"""A `Diagram` that can pick out regions and lie on squared paper, and solids with flat faces."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise, product
from string import ascii_uppercase
from typing import Self

from questions.figures.canvas import BLUE, ORANGE, Label, Spot
from questions.figures.diagram import Diagram, Names
from questions.figures.plane import cross, polar

Corner = tuple[float, float]
Vertex = tuple[float, float, float]


class Sketch(Diagram):
    def tint(self, names: Names, text: str = "", colour: str = ORANGE) -> Self:
        """Colour a region, and write in its middle."""
        corners = self._pixels(names)
        self._canvas.shade(corners, colour, 0.28 if colour == ORANGE else 0.14)
        if text:
            middle = sum(corners) / len(corners)
            self._canvas.label(Label(text, [Spot(middle), *(Spot(middle, side, 0) for side in (1j, -1j, 1, -1))]))
        return self

    def trace(self, *chains: Names) -> Self:
        """Pick out lines in orange."""
        for names in chains:
            self._canvas.line(self._pixels(names), ORANGE, width=2.4)
        return self

    def oval(self, centre: str, radius: float, squash: float = 0.3, *, hides_back: bool = False) -> Self:
        """A level circle, seen from a little above."""
        return self.arc(centre, radius, 180, 180, squash=squash).arc(
            centre, radius, 0, 180, squash=squash, dashed=hides_back
        )

    def squared(self, margin: int = 0) -> Self:
        """Unit squares behind the whole figure."""
        xs, ys = ([place[axis] for place in self._places.values()] for axis in (0, 1))
        across = range(math.floor(min(xs)) - margin, math.ceil(max(xs)) + margin + 1)
        up = range(math.floor(min(ys)) - margin, math.ceil(max(ys)) + margin + 1)
        ends = [(complex(x, up[0]), complex(x, up[-1])) for x in across]
        ends += [(complex(across[0], y), complex(across[-1], y)) for y in up]
        self._canvas.rule([(start * self._scale, end * self._scale) for start, end in ends])
        return self

    def faces(self, faces: Sequence[Names]) -> Self:
        """Each face goes anticlockwise, seen from outside. An edge of none that faces the viewer is dashed."""
        is_seen: dict[frozenset[str], bool] = {}
        for face in faces:
            corners = self._pixels([*face, face[0]])
            faces_us = sum(cross(start, end) for start, end in pairwise(corners)) > 0
            if faces_us:
                self._outlines.append(corners[:-1])
                self._canvas.shade(corners[:-1], BLUE, 0.07)
            for edge in map(frozenset, pairwise([*face, face[0]])):
                is_seen[edge] = is_seen.get(edge, False) or faces_us
        for edge, seen in is_seen.items():
            self.lines(sorted(edge), dashed=not seen)
        return self


def outline(corners: Sequence[Corner], *, width: float = 210, height: float = 160, **others: Corner) -> Sketch:
    """A shaded polygon whose corners are A, B, C and so on, with other points to draw to."""
    names = ascii_uppercase[: len(corners)]
    points = dict(zip(names, corners, strict=True)) | others
    return Sketch(points, width=width, height=height).polygon(names, shaded=True)


def prism(end: Sequence[Corner], length: float, **others: Vertex) -> Sketch:
    """The front end is A, B, C and so on, anticlockwise, and the letters carry on round the back."""
    front, back = ascii_uppercase[: len(end)], ascii_uppercase[len(end) : 2 * len(end)]
    places = [(x, y, depth) for depth, (x, y) in product((0, length), end)]
    sides = [front[at] + front[at - 1] + back[at - 1] + back[at] for at in range(len(end))]
    sketch = Sketch(dict(zip(front + back, places, strict=True)) | others, width=210, height=165)
    return sketch.faces([front, back[::-1], *sides]).tint(front, colour=BLUE)


def box(length: float, width: float, height: float, **others: Vertex) -> Sketch:
    """AB is the length, BC the width and CG the height. EFGH is the top, with E above A."""
    base = [(0, 0), (length, 0), (length, width), (0, width)]
    places = [(x, up, back) for up, (x, back) in product((0, height), base)]
    sketch = Sketch(dict(zip("ABCDEFGH", places, strict=True)) | others, width=210, height=170)
    return sketch.faces(["ABFE", "BCGF", "EFGH", "DCBA", "DAEH", "CDHG"])


def pyramid(base: Sequence[Corner], height: float, **others: Vertex) -> Sketch:
    """The base is A, B, C and so on, each (across, back), anticlockwise from above. V is over its centre O."""
    names = ascii_uppercase[: len(base)]
    across, back = (sum(axis) / len(base) for axis in zip(*base, strict=True))
    points: Mapping[str, Vertex] = {name: (x, 0, z) for name, (x, z) in zip(names, base, strict=True)}
    sketch = Sketch({**points, "O": (across, 0, back), "V": (across, height, back), **others}, width=250, height=200)
    return sketch.faces([names[::-1], *(names[at - 1] + names[at] + "V" for at in range(len(base)))])


def rectangle(length: float, width: float) -> list[Corner]:
    return [(0, 0), (length, 0), (length, width), (0, width)]


def regular(sides: int, turn: float = 0) -> list[Corner]:
    """The corners of a regular polygon that stands on a side, unless it is turned."""
    corners = (polar(1, turn - 90 + (360 * at - 180) / sides) for at in range(sides))
    return [(corner.real, corner.imag) for corner in corners]
