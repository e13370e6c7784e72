"""Tasks about points and graphs whose answers are typed."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any

from i18n import gettext_lazy as _
from mathcore.evaluation import evaluate
from questions.grids import Place, line_through, write_points
from questions.validator.marking import read
from questions.validator.registry import derives_key
from questions.validator.report import Code, Unsound

Points = Sequence[Sequence[Any]]


def places(points: Points) -> list[Place]:
    return [(Fraction(x), Fraction(y)) for x, y in points]


def fourth_corner(points: Points) -> Place:
    """D of the parallelogram ABCD, whose diagonals share a midpoint."""
    a, b, c = places(points)
    if line_through(a, b) == line_through(b, c):
        raise Unsound(Code.OUT_OF_DOMAIN, _("The three corners are in a straight line."))
    return a[0] + c[0] - b[0], a[1] + c[1] - b[1]


@derives_key("position")
def position(across: Any, up: Any) -> str:
    return write_points(places([(across, up)]))


@derives_key("fourth corner")
def position_of_fourth_corner(points: Points) -> str:
    return write_points([fourth_corner(points)])


@derives_key("midpoint")
def midpoint(points: Points) -> str:
    first, second = places(points)
    return write_points([[(one + other) / 2 for one, other in zip(first, second, strict=True)]])


@derives_key("distance")
def distance(points: Points) -> str:
    first, second = places(points)
    return rf"\sqrt{{{sum((one - other) ** 2 for one, other in zip(first, second, strict=True))}}}"


@derives_key("line", settings=("find",))
def line(find: str, points: Points, gradient: Any = None, x: Any = 0) -> Fraction | str:
    """The line through two points, or through one with a gradient: its gradient, its equation, or y at `x`."""
    through = places(points)
    if gradient is not None:
        through.append((through[0][0] + 1, through[0][1] + Fraction(gradient)))
    slope, intercept = line_through(*through)
    if slope is None:
        raise Unsound(Code.OUT_OF_DOMAIN, _("The line has no gradient."))
    answers: dict[str, Fraction | str] = {
        "gradient": slope,
        "equation": f"y=({slope})x+({intercept})",
        "y": slope * Fraction(x) + intercept,
    }
    return answers[find]


@derives_key("hyperbola", settings=("find",))
def hyperbola(find: str, point: Sequence[Any], x: Any = 1) -> Fraction:
    """y = k/x through a point: k, or y at `x`."""
    ((across, up),) = places([point])
    return {"k": across * up, "y": across * up / Fraction(x)}[find]


@derives_key("hyperbola from area", settings=("quadrant",))
def hyperbola_from_area(area: Any, quadrant: int) -> Fraction:
    """k, from the triangle between the origin, a point of y = k/x and its foot. Any will do: take |x| = 1."""
    across, up = {1: (1, 1), 2: (-1, 1), 3: (-1, -1), 4: (1, -1)}[quadrant]
    return hyperbola("k", (across, up * 2 * Fraction(area)))


@derives_key("input", verbatim=("rule",))
def input_for(rule: str, output: Any) -> Fraction:
    """The x at which a linear rule has this value."""
    at_zero, at_one, at_two = (evaluate(read(rule), {"x": Fraction(x)}) for x in range(3))
    if at_two - at_one != at_one - at_zero:
        raise ValueError("the rule is not linear")
    return (Fraction(output) - at_zero) / (at_one - at_zero)


@derives_key("journey", settings=("find",))
def journey(find: str, points: Points, at: Any = 0) -> Fraction:
    """Read from a graph of distance against time. `at` is a time; a speed is for the stage that starts then."""
    stages = list(pairwise(places(points)))
    if find == "time stopped":
        return sum((end[0] - start[0] for start, end in stages if start[1] == end[1]), Fraction(0))
    start, end = [stage for stage in stages if stage[0][0] <= Fraction(at)][-1]
    speed = (end[1] - start[1]) / (end[0] - start[0])
    return {"speed": abs(speed), "distance": start[1] + speed * (Fraction(at) - start[0])}[find]


@derives_key("parabola", settings=("find",), verbatim=("expression",))
def parabola(find: str, expression: str) -> Fraction | str:
    """The vertex of y = `expression`, or its y alone, from three of the curve's points."""
    tree = read(expression)
    before, middle, after = (evaluate(tree, {"x": Fraction(x)}) for x in (-1, 0, 1))
    x = (before - after) / (2 * (before - 2 * middle + after))
    y = evaluate(tree, {"x": x})
    return {"vertex": write_points([(x, y)]), "extreme": y}[find]
