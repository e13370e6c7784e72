"""What the generators on a coordinate grid share."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from curriculum.generators import Draw, Mistake
from curriculum.generators.problem import WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.grids import Grid, Misplaced

Pair = tuple[int, int]

REACH = 6
QUADRANT_NUMBERS = (
    pgettext_lazy("quadrant", "first"),
    pgettext_lazy("quadrant", "second"),
    pgettext_lazy("quadrant", "third"),
    pgettext_lazy("quadrant", "fourth"),
)


SWAPPED_COORDINATES = Mistake(
    "swapped-coordinates",
    _("Swaps the two coordinates"),
    _("The first coordinate goes across. The second goes up or down."),
)
COORDINATE_SIGN = Mistake(
    "coordinate-sign",
    _("Gets the sign of a coordinate wrong"),
    _("Left of the origin and below it, coordinates are negative."),
)


def pair(point: Sequence[object]) -> str:
    return f"({point[0]}, {point[1]})"


def off_the_axes(draw: Draw, reach: int = REACH - 1) -> Pair:
    return draw.either_sign(1, reach), draw.either_sign(1, reach)


def twice_the_area(a: Pair, b: Pair, c: Pair) -> int:
    return abs((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]))


def on_grid(grid: Grid, *mistakes: WrongAnswer) -> dict[str, Any]:
    """A problem's `grid` and `mistakes`, without the mistakes that fall off the grid or happen to be right."""

    def is_wrong(placing: str) -> bool:
        try:
            return grid.read(placing) != grid.key
        except Misplaced:
            return False

    return {
        "grid": grid,
        "mistakes": [wrong for wrong in mistakes if is_wrong(str(wrong.answer))],
    }


def right_or_left(move: Fraction | int) -> Message:
    return pgettext_lazy("direction", "right") if move > 0 else pgettext_lazy("direction", "left")


def up_or_down(move: int) -> Message:
    return pgettext_lazy("direction", "up") if move > 0 else pgettext_lazy("direction", "down")
