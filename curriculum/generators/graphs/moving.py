"""How a question on transforming a shape is set, whatever the transformation."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.graphs.placing import (
    REACH,
    Pair,
    on_grid,
    pair,
    twice_the_area,
)
from mathcore.wording import Words
from questions.figures.axes import Axes
from questions.grids import Grid, Shape, write_points

Move = Callable[[int, int], tuple[Any, Any]]

WRONG_DIRECTION = Mistake(
    "transformed-the-wrong-way",
    Words("Moves or turns a shape the wrong way", "平移或旋转的方向相反"),
    Words("The amount is right, but check the direction.", "大小对了，请再检查方向。"),
)
WRONG_MIRROR = Mistake(
    "wrong-mirror-line",
    Words("Reflects in the wrong line", "找错对称轴"),
    Words(
        "Find the mirror line first. Each image is as far behind it as its point is in front.",
        "先找准对称轴：对应点到对称轴的距离相等。",
    ),
)
REFLECTED_INSTEAD = Mistake(
    "reflected-instead-of-rotating",
    Words("Reflects instead of rotating", "把旋转做成了翻折"),
    Words(
        "That is a mirror image. A rotation turns the shape without flipping it.",
        "这是翻折的结果。旋转只转动图形，不把它翻过来。",
    ),
)
WRONG_CENTRE = Mistake(
    "wrong-centre",
    Words("Uses the wrong centre", "找错旋转中心或位似中心"),
    Words("Measure each point from the centre that the question gives.", "每个点的位置都要从题目给定的中心量起。"),
)


def transformation_skill(skill: str, name: Words, grade: int, common_core: str, prerequisite: str) -> Generator:
    return Generator(
        skill,
        name,
        topic="transformations",
        grade=grade,
        common_core=common_core,
        china_standard=china(4, "图形的变化"),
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
    how: Words,
    hints: Sequence[Words],
    mistakes: Sequence[tuple[Mistake, Move]],
    *,
    axes: Axes | None = None,
    **arguments: Any,
) -> Problem:
    """`how` finishes the instruction, with {} for the shape. `arguments` describe the move to the validator."""
    images = [image_of(*point) for point in points]
    draw.require(all(abs(value) <= REACH for image in images for value in image) and set(images).isdisjoint(points))
    named: Mapping[str, Pair] = dict(zip("ABC", points, strict=False))
    axes = axes or Axes(-REACH, REACH)
    if len(points) == 1:
        shape, instruction = Words("the point $A$", "点 $A$ "), Words("Plot its image.", "描出得到的点。")
        axes.points(named)
    else:
        shape = Words("triangle $ABC$", r" $\triangle ABC$ ")
        instruction = Words("Plot the three corners of its image.", "描出所得三角形的三个顶点。")
        axes.polygon(named)
    grid = Grid(shape=Shape.POINTS, low=-REACH, high=REACH, is_polygon=len(points) > 1, answer=write_points(images))
    return Problem(
        draw.sentences(draw.say(how).replace("{}", draw.say(shape)), instruction),
        figure=axes.figure(draw.language),
        check=task("plot", points=points, **arguments),
        hints=hints,
        solution=[
            hints[-1],
            *(
                Words(
                    f"${name}{pair(point)}$ goes to ${pair(image)}$.",
                    f"点 ${name}{pair(point)}$ 的对应点是 ${pair(image)}$。",
                )
                for (name, point), image in zip(named.items(), images, strict=True)
            ),
        ],
        **on_grid(
            grid, *(mistake.gives(write_points(wrong(*point) for point in points)) for mistake, wrong in mistakes)
        ),
    )
