"""How a question on transforming a shape is set, whatever the transformation."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.graphs.placing import REACH, Pair, on_grid, pair, twice_the_area
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.figures.axes import Axes
from questions.grids import Grid, Shape, write_points

Move = Callable[[int, int], tuple[Any, Any]]

WRONG_DIRECTION = Mistake(
    "transformed-the-wrong-way",
    _("Moves or turns a shape the wrong way"),
    _("The amount is right, but check the direction."),
)
WRONG_MIRROR = Mistake(
    "wrong-mirror-line",
    _("Reflects in the wrong line"),
    _("Find the mirror line first. Each image is as far behind it as its point is in front."),
)
REFLECTED_INSTEAD = Mistake(
    "reflected-instead-of-rotating",
    _("Reflects instead of rotating"),
    _("That is a mirror image. A rotation turns the shape without flipping it."),
)
WRONG_CENTRE = Mistake(
    "wrong-centre", _("Uses the wrong centre"), _("Measure each point from the centre that the question gives.")
)


def transformation_skill(skill: str, name: Message, grade: int, common_core: str, prerequisite: str) -> Generator:
    return Generator(
        skill,
        name,
        topic="transformations",
        grade=grade,
        common_core=common_core,
        china_standard=china(4, "transformations"),
        prerequisites=(prerequisite,),
        has_figures=True,
    )


def small_triangle(draw: Draw, reach: int = REACH - 1, step: int = 1) -> list[Pair]:
    """A small triangle within one quadrant, with its corners `step` squares apart or a multiple of that."""
    side_x, side_y = draw.either_sign(1, 1), draw.either_sign(1, 1)
    lattice = range(step, reach + 1, step)
    corners = [(side_x * draw.pick(lattice), side_y * draw.pick(lattice)) for _ in range(3)]
    draw.require(twice_the_area(*corners) >= min(6, 2 * reach - 4))
    return corners


def transformed(
    draw: Draw,
    points: list[Pair],
    image_of: Move,
    how: Message,
    hints: Sequence[Message],
    mistakes: Sequence[tuple[Mistake, Move]],
    *,
    axes: Axes | None = None,
    **arguments: Any,
) -> Problem:
    """`how` is the instruction, with {shape} still to fill. `arguments` describe the move to the validator."""
    images = [image_of(*point) for point in points]
    draw.require(all(abs(value) <= REACH for image in images for value in image) and set(images).isdisjoint(points))
    named: Mapping[str, Pair] = dict(zip("ABC", points, strict=False))
    axes = axes or Axes(-REACH, REACH)
    if len(points) == 1:
        shape, instruction = pgettext_lazy("shape to transform", "the point $A$"), _("Plot its image.")
        axes.points(named)
    else:
        shape = pgettext_lazy("shape to transform", "triangle $ABC$")
        instruction = _("Plot the three corners of its image.")
        axes.polygon(named)
    grid = Grid(shape=Shape.POINTS, low=-REACH, high=REACH, is_polygon=len(points) > 1, answer=write_points(images))
    return Problem(
        draw.sentences(how.with_values(shape=shape), instruction),
        figure=axes.figure(draw.language),
        check=task("plot", points=points, **arguments),
        hints=hints,
        solution=[
            hints[-1],
            *(
                _("${point}{coordinates}$ goes to ${image}$.", point=name, coordinates=pair(point), image=pair(image))
                for (name, point), image in zip(named.items(), images, strict=True)
            ),
        ],
        **on_grid(
            grid, *(mistake.gives(write_points(wrong(*point) for point in points)) for mistake, wrong in mistakes)
        ),
    )
