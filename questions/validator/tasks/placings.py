"""Tasks whose answers are placed on a grid or a number line."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from pydantic import ValidationError

from i18n import gettext_lazy as _
from mathcore.algebra import is_true, solution_set
from mathcore.evaluation import evaluate
from questions.content import Part, PartType
from questions.grids import Grid, Interval, Line, Misplaced, Place, Placing
from questions.validator.marking import read
from questions.validator.registry import checks_type, judges_part
from questions.validator.report import Code, Unsound, undecided
from questions.validator.tasks.coordinates import Points, fourth_corner, places

# Each sends (x, y) to (ax + by, cx + dy), about the centre or a point of the mirror line.
_MATRICES = {
    "quarter turn anticlockwise": (0, -1, 1, 0),
    "quarter turn clockwise": (0, 1, -1, 0),
    "half turn": (-1, 0, 0, -1),
    "horizontal mirror": (1, 0, 0, -1),
    "vertical mirror": (-1, 0, 0, 1),
    "rising mirror": (0, 1, 1, 0),
    "falling mirror": (0, -1, -1, 0),
    "none": (1, 0, 0, 1),
}


def _key(part: Part) -> Placing:
    return Grid.model_validate(part.grid).key


@checks_type(PartType.GRID)
def grid_faults(part: Part) -> Iterator[Unsound]:
    try:
        grid = Grid.model_validate(part.grid)
        wrong_placings = {wrong.response: grid.read(wrong.response) for wrong in part.misconceptions}
    except (ValidationError, Misplaced) as error:
        raise Unsound(Code.UNREADABLE, _("An answer cannot be placed on this grid.")) from error
    for response, placing in wrong_placings.items():
        if placing == grid.key:
            yield Unsound(
                Code.MISCONCEPTION_IS_RIGHT,
                _("{response} is listed as a mistake, but it would be marked right.", response=response),
            )


@judges_part("plot fourth corner")
def plot_fourth_corner(part: Part, points: Points) -> bool:
    return _key(part) == {fourth_corner(points)}


@judges_part("plot", settings=("move",))
def plot(
    part: Part, points: Points, move: str = "none", centre: Sequence[Any] = (0, 0), factor: Any = 1, slide: Points = ()
) -> bool:
    """The points, turned, mirrored or scaled about the centre, then moved as `slide`'s first is to its second."""
    a, b, c, d = (entry * Fraction(factor) for entry in _MATRICES[move])
    (centre_x, centre_y), start, end = places([centre, *(slide or [centre, centre])])

    def image(place: Place) -> Place:
        x, y = place[0] - centre_x, place[1] - centre_y
        return a * x + b * y + centre_x + end[0] - start[0], c * x + d * y + centre_y + end[1] - start[1]

    return _key(part) == set(map(image, places(points)))


@judges_part("draw line")
def draw_line(part: Part, equation: str) -> bool:
    key, relation = _key(part), read(equation)

    def holds_at(along: int, off: int) -> bool:
        if not isinstance(key, Line):
            return False
        values = (
            {"x": key.intercept + off, "y": Fraction(along)}
            if key.gradient is None
            else {"x": Fraction(along), "y": key.gradient * along + key.intercept + off}
        )
        return is_true(relation, values)

    return all(holds_at(along, 0) and not holds_at(along, 1) for along in (-1, 0, 1))


@judges_part("mark numbers")
def mark_numbers(part: Part, numbers: Sequence[str]) -> bool:
    return _key(part) == {(evaluate(read(text)),) for text in numbers}


@judges_part("show inequality")
def show_inequality(part: Part, statement: str) -> bool:
    solutions = solution_set(read(statement), "x")
    if solutions is None:
        raise undecided()
    return [_key(part)] == [
        Interval(span.low, span.high, span.low_closed, span.high_closed) for span in solutions.spans
    ]
