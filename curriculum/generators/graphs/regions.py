"""Inequalities in two letters, as regions of the plane."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import Any

from curriculum.generators import Draw, Listed, Mistake, Problem, task
from curriculum.generators.algebra.linear import put_in
from curriculum.generators.graphs.graphing import WRONG_AXIS, Spot, any_line, choosing, corners_on, skill
from curriculum.generators.graphs.placing import REACH, on_grid, pair
from curriculum.generators.notation import worked
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.axes import Axes
from questions.figures.plots import Plot, Ruling
from questions.grids import Grid, Shape, write_points

regions = skill(
    "inequality-regions",
    pgettext_lazy("skill", "Inequalities as regions"),
    9,
    "HSA-REI.D.12",
    "drawing-straight-lines linear-inequalities",
    pgettext_lazy(
        "also called",
        "graphing inequalities, shading regions, half-planes, systems of inequalities, feasible region, linear "
        "programming",
    ),
)

DASHED_OR_SOLID = Mistake(
    "dashed-or-solid-boundary",
    _("Confuses dashed and solid boundaries"),
    _(r"A solid line is included, as with $\le$ or $\ge$. A dashed line is not, as with $<$ or $>$."),
)
WRONG_HALF = Mistake(
    "wrong-side-of-boundary",
    _("Takes the wrong side of a boundary line"),
    _("Put a point's coordinates into each inequality. Does it work?"),
)
WRONG_CORNER = Mistake(
    "wrong-corner-of-region",
    _("Does not test every corner of a region"),
    _("Work out the value at every corner before you choose."),
)

# By whether the left side is the greater, and whether the boundary is left out.
_SIGNS = {(True, True): ">", (True, False): r"\ge ", (False, True): "<", (False, False): r"\le "}


@regions.lesson(
    _(
        r"A line splits the plane in two. Above $y=x+1$, every point has $y>x+1$. Below it, $y<x+1$. Test one point "
        r"to find which side you want. Draw the line solid for $\le$ or $\ge$, and dashed if it is left out."
    ),
    drag=_("Move the point"),
    values=range(-1, 6),
)
def a_point_crosses_the_line(draw: Draw, y: int) -> tuple[Figure, Message]:
    plot = Plot().line((0, 1), (1, 2), dashed=True).region((0, 4), lambda x, y: y - x - 1).points({"P": (2, y)})
    verdict = (
        _("${y}>2+1$ is true, so $P$ is in the region $y>x+1$.")
        if y > 3
        else _("${y}>2+1$ is false, so $P$ is not in the region $y>x+1$.")
    )
    return plot.figure(draw.language), verdict.with_values(y=y)


def _naming(
    draw: Draw,
    left: str,
    right: str,
    edge: list[Spot],
    excess: Callable[[Any, Any], Any],
    finding_it: Message,
    other: Sequence[str] = (),
) -> Problem:
    """`excess` is the left side of the boundary's equation less the right."""
    is_greater, is_dashed = draw.chance(), draw.chance()
    way = 1 if is_greater else -1
    inside = next(point for point in ((0, 0), (0, 5), (0, -5), (5, 0), (-5, 0)) if way * excess(*point) > 0)
    answer = f"{left}{_SIGNS[is_greater, is_dashed]}{right}"
    wrong = [
        WRONG_HALF.gives(f"{left}{_SIGNS[not is_greater, is_dashed]}{right}"),
        DASHED_OR_SOLID.gives(f"{left}{_SIGNS[is_greater, not is_dashed]}{right}"),
    ]
    wrong += [WRONG_AXIS.gives(answer.replace(left, letter, 1), finding_it) for letter in other] or [
        WRONG_HALF.gives(f"{left}{_SIGNS[not is_greater, not is_dashed]}{right}")
    ]
    figure = Plot().line(*edge, dashed=is_dashed).region(inside, lambda x, y: way * excess(x, y)).figure(draw.language)
    solution: list[SolutionLine] = [
        finding_it,
        _("The boundary is ${line}$.", line=f"{left}={right}"),
        DASHED_OR_SOLID.feedback,
        (
            _("The shaded point ${point}$ must fit, which decides the way that the sign points.", point=pair(inside)),
            answer,
        ),
    ]
    return choosing(
        draw,
        _("Which inequality describes the shaded region?"),
        answer,
        wrong,
        task("choose region", edge=edge, inside=inside, is_dashed=is_dashed),
        solution,
        figure,
    )


@regions.difficulty(1)
def beside_a_grid_line(draw: Draw) -> Problem:
    level, axis = draw.either_sign(1, 4), draw.integer(0, 1)
    edge: list[Spot] = [(along, level) if axis else (level, along) for along in (0, 1)]
    same = _("Find the coordinate that is the same all along the boundary.")
    return _naming(draw, "xy"[axis], str(level), edge, lambda *point: point[axis] - level, same, "yx"[axis])


def _fitting(
    draw: Draw, text: Message, statements: list[str], right: Spot, wrong: list[WrongAnswer], plot: Plot
) -> Problem:
    tests = Listed([f"${put_in(each, x=right[0], y=right[1])}$" for each in statements])
    solution: list[SolutionLine] = [
        _("Put each point's coordinates in place of $x$ and $y$."),
        _("A point on the boundary fits only if the sign allows it to be equal."),
        (
            _("Only ${point}$ fits: {tests}.", point=pair(right), tests=tests),
            "",
            plot.dots([right]).figure(draw.language),
        ),
    ]
    return choosing(draw, text, pair(right), wrong, task("choose point", statements=statements), solution)


@regions.difficulty(1)
def a_point_that_fits(draw: Draw) -> Problem:
    line, way = any_line(draw, 1, 2, 3), draw.either_sign(1, 1)
    right, edge, near, far = (
        (x, line(x) + way * gap) for x, gap in zip(draw.sample(range(-2, 3), 4), (2, 0, -1, -3), strict=True)
    )
    draw.require(-REACH < right[1] < REACH)
    statement = f"y{_SIGNS[way > 0, True]}{line.rule}"
    plot = Plot().line(*line.at(0, 1), dashed=True).region(right, lambda x, y: way * (y - line(x)))
    wrong = [
        DASHED_OR_SOLID.gives(pair(edge), _("That point makes the two sides equal.")),
        WRONG_HALF.gives(pair(near)),
        WRONG_HALF.gives(pair(far)),
    ]
    return _fitting(
        draw, _("Which point is in the region ${statement}$?", statement=statement), [statement], right, wrong, plot
    )


@regions.difficulty(2)
def beside_a_sloping_line(draw: Draw) -> Problem:
    line = any_line(draw, 1, 3, 4)
    because = _("Read the boundary's gradient and intercept.")
    return _naming(draw, "y", line.rule, corners_on(draw, line), lambda x, y: y - line(x), because)


@regions.difficulty(2)
def a_point_that_fits_both(draw: Draw) -> Problem:
    line, total = any_line(draw, 1, 2, 3), draw.integer(1, 4)
    grid = list(product(range(-4, 5), repeat=2))
    right, *others = (
        draw.pick([(x, y) for x, y in grid if (y > line(x), x + y <= total) == fits])
        for fits in product((True, False), repeat=2)
    )
    statements = [f"y>{line.rule}", rf"x+y\le {total}"]
    plot = (
        Plot()
        .line(*line.at(0, 1), dashed=True)
        .line((0, total), (total, 0))
        .region(right, lambda x, y: y - line(x), lambda x, y: total - x - y)
    )
    text = _("Which point satisfies both ${first}$ and ${second}$?", first=statements[0], second=statements[1])
    return _fitting(draw, text, statements, right, [WRONG_HALF.gives(pair(point)) for point in others], plot)


@regions.difficulty(3)
def whole_points_in_a_triangle(draw: Draw) -> Problem:
    (left, bottom), is_strict = (draw.integer(-3, 2), draw.integer(-3, 2)), draw.chance()
    total = left + bottom + 2 + is_strict
    statements = [f"x>{left}", rf"y\ge {bottom}", f"x+y{_SIGNS[False, is_strict]}{total}"]
    points = [(left + 1, bottom), (left + 1, bottom + 1), (left + 2, bottom)]
    plot = (
        Plot()
        .line((left, 0), (left, 1), dashed=True)
        .line((0, bottom), (1, bottom))
        .line((0, total), (1, total - 1), dashed=is_strict)
    )
    plot.shade([(left, bottom), (total - bottom, bottom), (left, total - left)]).dots(points)
    return Problem(
        _(
            "Mark every point with whole-number coordinates that satisfies {statements}.",
            statements=Listed([f"${each}$" for each in statements]),
        ),
        figure=Axes(-REACH, REACH).figure(draw.language),
        check=task("plot region", statements=statements),
        solution=[
            _("Draw the three boundary lines. They make a triangle."),
            DASHED_OR_SOLID.feedback,
            (
                _("Mark the grid points inside it or on a solid side, but not on a dashed one."),
                write_points(points),
                plot.figure(draw.language),
            ),
        ],
        **on_grid(
            Grid(shape=Shape.POINTS, low=-REACH, high=REACH, answer=write_points(points)),
            DASHED_OR_SOLID.gives(write_points((x - 1, y) for x, y in points)),
        ),
    )


@regions.difficulty(3)
def the_best_corner(draw: Draw) -> Problem:
    a, b = draw.sample(range(2, 7), 2)
    corners = [(0, draw.integer(6, 9)), (draw.integer(3, 6), draw.integer(4, 6)), (draw.integer(7, 9), 0)]
    draw.require(corners[1][0] * corners[0][1] + corners[1][1] * corners[2][0] > corners[0][1] * corners[2][0])
    values, shown = [a * x + b * y for x, y in corners], f"{a}x+{b}y"
    best = values.index(max(values))
    steps = [
        (_("Try the corner ${point}$.", point=pair(corner)), worked(put_in(shown, x=corner[0], y=corner[1])))
        for corner in (*corners[:best], *corners[best + 1 :], corners[best])
    ]
    return Problem(
        _(
            "$(x, y)$ is a point of the shaded region, which includes its edges. Find the greatest value of "
            "${expression}$.",
            expression=shown,
        ),
        figure=Plot(Ruling(0, 10)).join(corners).shade([(0, 0), *corners]).dots(corners).figure(draw.language),
        answer=max(values),
        check=task("greatest in region", expression=shown, corners=corners),
        hints=[_("A linear expression is greatest at a corner of the region."), WRONG_CORNER.feedback],
        solution=[
            _("A linear expression is greatest at a corner of the region."),
            *steps,
            _("The last of these is the greatest."),
        ],
        mistakes=[WRONG_CORNER.gives(value) for value in values],
    )
