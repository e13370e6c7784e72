"""The words for a transformation, which a question and the validator share. Each does its own arithmetic.

A move is a list: `["slide", 3, -2]`, `["vector", 3, -2]`, `["mirror", "x", 2]`, `["mirror", "y=-x", 0]`,
`["turn", 90, x, y]`, anticlockwise about a centre, or `["scale", "0.5", x, y]`.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _

MOVE_NAMES = {
    "slide": pgettext_lazy("transformation", "a translation"),
    "mirror": pgettext_lazy("transformation", "a reflection"),
    "turn": pgettext_lazy("transformation", "a rotation"),
    "scale": pgettext_lazy("transformation", "an enlargement"),
}
KEPT = {
    "length": _("Each side keeps its length."),
    "angle": _("Each angle keeps its size."),
    "parallel": _("Parallel sides stay parallel to each other."),
    "direction": _("Each side is parallel to its image, or in line with it."),
    "sense": _("Corners that went clockwise still go clockwise."),
}


def column(across: object, up: object) -> str:
    return rf"\begin{{pmatrix}}{across}\\{up}\end{{pmatrix}}"


def path_words(across: Fraction | int, up: Fraction | int) -> Message:
    sideways = (_("{count} right") if across > 0 else _("{count} left")).with_values(count=abs(across))
    upright = (_("{count} up") if up > 0 else _("{count} down")).with_values(count=abs(up))
    if across and up:
        return pgettext_lazy("path", "{across} and {up}", across=sideways, up=upright)
    return sideways if across else upright


def sequence_words(moves: Sequence[Sequence[Any]]) -> Message:
    first, *rest = moves
    if not rest:
        return _words(first)
    return _("{first}, followed by {second}", first=_words(first), second=sequence_words(rest))


def _words(move: Sequence[Any]) -> Message:
    match list(move):
        case ["slide", across, up]:
            return _(
                "a translation of {across} units {right_or_left} and {up} units {up_or_down}",
                across=abs(across),
                right_or_left=pgettext_lazy("direction", "right") if across > 0 else pgettext_lazy("direction", "left"),
                up=abs(up),
                up_or_down=pgettext_lazy("direction", "up") if up > 0 else pgettext_lazy("direction", "down"),
            )
        case ["vector", across, up]:
            return _("a translation by the vector ${vector}$", vector=column(across, up))
        case ["mirror", "x" | "y" as letter, 0]:
            return _("a reflection in the ${letter}$-axis", letter="y" if letter == "x" else "x")
        case ["mirror", line, at]:
            return _("a reflection in the line ${line}$", line=line if "=" in line else f"{line}={at}")
        case ["turn", degrees, x, y]:
            turns = {
                90: _("a rotation of 90° anticlockwise about {centre}"),
                -90: _("a rotation of 90° clockwise about {centre}"),
                180: _("a rotation of 180° about {centre}"),
            }
            return turns[degrees].with_values(centre=_centre(x, y))
    factor, centre = Fraction(move[1]), _centre(*move[2:])
    size = str(abs(factor)) if factor.denominator == 1 else rf"\frac{{{abs(factor.numerator)}}}{{{factor.denominator}}}"
    if factor > 0:
        return _("an enlargement with scale factor ${size}$ and centre {centre}", size=size, centre=centre)
    return _("an enlargement with scale factor $-{size}$ and centre {centre}", size=size, centre=centre)


def _centre(x: int, y: int) -> Message:
    if x == y == 0:
        return pgettext_lazy("centre of a transformation", "the origin")
    return pgettext_lazy("centre of a transformation", "${point}$", point=f"({x}, {y})")
