"""Solids laid flat. Each is a `Sketch`, ready for its lengths to be labelled."""

import math

from questions.figures.canvas import BLUE, numeral
from questions.figures.plane import polar
from questions.figures.sketch import Sketch


def cuboid_net(length: float, width: float, height: float, *, shows_areas: bool = False) -> Sketch:
    """A cross. On its edge, AB is a length, BC a height that is folded up, and DE a width."""
    faces: list[tuple[float, ...]] = [(0, 0, length, width), (-height, 0, height, width), (length, 0, height, width)]
    faces += [(length + height, 0, length, width), (0, -height, length, height), (0, width, length, height)]
    corners = [[(x, y), (x + across, y), (x + across, y + up), (x, y + up)] for x, y, across, up in faces]
    points = {f"{face}{at}": corner for face, each in enumerate(corners) for at, corner in enumerate(each)}
    named = {"A": "40", "B": "41", "C": "42", "D": "31", "E": "32"}
    sketch = Sketch(points | {name: points[same] for name, same in named.items()}, width=250, height=190)
    for face, (_x, _y, across, up) in enumerate(faces):
        names = [f"{face}{at}" for at in range(4)]
        sketch.polygon(names).tint(names, numeral(across * up) * shows_areas, BLUE)
    return sketch


def prism_net(base: float, height: float, length: float) -> Sketch:
    """The end ABC has its right angle at A. PQ is the length, and BR folds onto the sloping side BC."""
    far = base + math.hypot(base, height)
    points = {"A": (0, 0), "B": (base, 0), "C": (0, -height), "D": (0, length), "E": (base, length)}
    points |= {"F": (0, length + height), "P": (-height, 0), "Q": (-height, length), "R": (far, 0), "S": (far, length)}
    sketch = Sketch(points, width=230, height=220).polygon("ABC").polygon("DEF").right_angle("BAC")
    return (
        sketch.polygon("PADQ", shaded=True)
        .polygon("ABED", shaded=True)
        .polygon("BRSE", shaded=True)
        .tint("ABC")
        .tint("DEF")
    )


def pyramid_net(side: float, slant: float) -> Sketch:
    """The base is ABCD. VM is the height of the triangle on BC."""
    half = side / 2
    points = {"A": (-half, -half), "B": (half, -half), "C": (half, half), "D": (-half, half), "M": (half, 0)}
    points |= {"U": (0, -half - slant), "V": (half + slant, 0), "W": (0, half + slant), "X": (-half - slant, 0)}
    sketch = Sketch(points, width=290, height=290).polygon("ABCD").tint("ABCD")
    for face in ("AUB", "BVC", "CWD", "DXA"):
        sketch.polygon(face, shaded=True)
    return sketch.lines("VM", dashed=True)


def cylinder_net(radius: float, height: float) -> Sketch:
    """The curved surface is ABCD, with BC its height. OP is a radius of an end."""
    around = 2 * math.pi * radius
    points = {"A": (0, 0), "B": (around, 0), "C": (around, height), "D": (0, height), "Q": (radius, -radius)}
    points |= {"O": (radius, height + radius), "P": (2 * radius, height + radius)}
    sketch = Sketch(points, [("O", radius), ("Q", radius)], width=240, height=240).polygon("ABCD", shaded=True)
    return sketch.shade_sector("O", radius).shade_sector("Q", radius)


def cone_net(radius: float, slant: float) -> Sketch:
    """The curved surface is the sector AVB, and the base touches the middle of its arc."""
    half = 180 * radius / slant
    points = {"V": 0j, "A": polar(slant, -90 - half), "B": polar(slant, half - 90), "O": polar(slant + radius, -90)}
    sketch = Sketch(points, [("O", radius)]).lines("AVB").arc("V", slant, -90 - half, 2 * half)
    return sketch.shade_sector("V", slant, -90 - half, 2 * half).shade_sector("O", radius)
