"""What the generators on a coordinate grid share."""

from collections.abc import Sequence
from typing import Any

from curriculum.generators import Draw, Mistake
from curriculum.generators.problem import WrongAnswer
from mathcore.wording import Words
from questions.grids import Grid, Misplaced

Pair = tuple[int, int]

REACH = 6

SWAPPED_COORDINATES = Mistake(
    "swapped-coordinates",
    Words("Swaps the two coordinates", "颠倒横、纵坐标"),
    Words("The first coordinate goes across. The second goes up or down.", "第一个数是横坐标，第二个数是纵坐标。"),
)
COORDINATE_SIGN = Mistake(
    "coordinate-sign",
    Words("Gets the sign of a coordinate wrong", "坐标的符号出错"),
    Words("Left of the origin and below it, coordinates are negative.", "在原点左侧横坐标为负，在原点下方纵坐标为负。"),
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
        "grid": grid.model_dump(mode="json"),
        "mistakes": [wrong for wrong in mistakes if is_wrong(str(wrong.answer))],
    }
