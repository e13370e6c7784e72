"""Translations and reflections."""

from curriculum.generators import Draw, Mistake, Problem, conditions, task
from curriculum.generators.geometry.measuring import size
from curriculum.generators.graphs.placing import off_the_axes, pair
from curriculum.generators.notation import signed, worked
from curriculum.generators.transformations.moving import (
    FLAG,
    WRONG_DIRECTION,
    WRONG_MIRROR,
    Move,
    a_shape,
    any_slide,
    coordinates_step,
    difference,
    drawn_image,
    grid_of,
    image_of_point,
    minus,
    mirror,
    original_of_point,
    point_steps,
    stored,
    transformation_skill,
    with_trail,
    words,
)
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.canvas import ORANGE
from questions.figures.diagram import Diagram

SLIDE_COUNTED_ONCE = Mistake(
    "slide-counted-once",
    _("Counts the distance of a translation once, where it appears twice"),
    _("Every corner moves that far. Look for each side that it adds to."),
)
CROSSING_TAKEN_TWICE = Mistake(
    "crossing-taken-away-twice",
    _("Takes away the place where two paths cross twice"),
    _("The two paths overlap. Slide them to the edges first."),
)

translations = transformation_skill(
    "translations",
    pgettext_lazy("skill", "Translations"),
    7,
    "8.G.A.3",
    "plotting-points",
    pgettext_lazy("also called", "translate, slide, shift, translation by a vector, position and direction"),
)


@translations.lesson(
    _(
        "A translation slides a shape without turning it. Every point moves the same distance in the same "
        "direction, so the shape keeps its size. Move one corner at a time: count across first, then up or down. "
        "Right and up add to the coordinates, and left and down take away."
    ),
    drag=_("Slide the shape"),
    values=(-6, -5, -4, -3, -2, 2),
)
def sliding(draw: Draw, across: int) -> tuple[Figure, Message]:
    return moved_flag(draw, Move("slide", (across, -5)))


def moved_flag(draw: Draw, move: Move) -> tuple[Figure, Message]:
    grid = with_trail(grid_of(FLAG, move), FLAG[1], move).outline([*map(move, FLAG)], ORANGE)
    caption = _("After {move}, $B{point}$ is at ${image}$.")
    return grid.figure(draw.language), caption.with_values(
        move=words(move), point=pair(FLAG[1]), image=pair(move(FLAG[1]))
    )


@translations.difficulty(1)
def translate_a_shape(draw: Draw) -> Problem:
    move = any_slide(draw)
    return drawn_image(draw, a_shape(draw, move), move)


@translations.difficulty(1)
def translate_a_point(draw: Draw) -> Problem:
    return image_of_point((draw.integer(2, 9), draw.integer(2, 9)), any_slide(draw))


@translations.difficulty(2)
def translate_by_a_vector(draw: Draw) -> Problem:
    move = any_slide(draw, "vector")
    return drawn_image(draw, a_shape(draw, move), move)


@translations.difficulty(2)
def translate_as_another_point_moves(draw: Draw) -> Problem:
    start, point, move = off_the_axes(draw), off_the_axes(draw), any_slide(draw)
    end = move(start)
    draw.require(point not in (start, end))
    return Problem(
        _(
            "A translation takes $A{start}$ to ${end}$. Where does it take $B{point}$?",
            start=pair(start),
            end=pair(end),
            point=pair(point),
        ),
        answer=pair(move(point)),
        check=task("image under the same translation", start=start, end=end, point=point),
        solution=[
            (_("Find how far $A$ moves across: end take away start."), difference(end[0], start[0])),
            (_("Find how far it moves up or down. $B$ moves in the same way."), difference(end[1], start[1])),
            *point_steps(point, move),
            coordinates_step(move(point)),
        ],
        mistakes=[WRONG_DIRECTION.gives(pair(minus(point, move.size)))],
    )


@translations.difficulty(2)
def undo_a_translation(draw: Draw) -> Problem:
    return original_of_point(off_the_axes(draw), any_slide(draw))


@translations.difficulty(3)
def perimeter_after_sliding(draw: Draw) -> Problem:
    perimeter, slide = draw.integer(14, 32), draw.integer(2, 4)
    step = slide / perimeter * 15
    diagram = Diagram(
        {"A": (1.5, 4), "B": (0, 0), "C": (5.5, 0), "D": (1.5 + step, 4), "E": (step, 0), "F": (5.5 + step, 0)}
    )
    diagram.polygon("ABC").polygon("DEF").lines("AD", dashed=True).name("ABCDEF")
    return Problem(
        _(
            "Triangle $ABC$ has a perimeter of {perimeter}. It slides {slide} along $BC$, to triangle $DEF$. Find "
            "the perimeter of $ABFD$.",
            perimeter=draw.measure(perimeter, "cm"),
            slide=draw.measure(slide, "cm"),
        ),
        figure=diagram.figure(draw.language, _("Triangles ABC and DEF, with B, E, C and F in a line.")),
        answer=perimeter + 2 * slide,
        unit=draw.unit("cm"),
        check=conditions(
            f"s+b={perimeter}",
            f"p=s+{slide}+b+{slide}",
            unknowns=dict.fromkeys("sbp", "positive"),
            answer={"p": perimeter + 2 * slide},
        ),
        solution=[
            _("A translation keeps lengths, so $DF=AC$. Then $AB$, $BC$ and $DF$ make up the triangle's perimeter."),
            (_("$AD$ and $CF$ are left. Each is the distance that the triangle slid."), worked(rf"2\times{slide}")),
            (_("Add these to the triangle's perimeter."), worked(f"{perimeter}+{2 * slide}")),
        ],
        mistakes=[SLIDE_COUNTED_ONCE.gives(perimeter + slide)],
    )


@translations.difficulty(3)
def slide_the_paths_aside(draw: Draw) -> Problem:
    long, wide, path = draw.integer(18, 32), draw.integer(12, 16), draw.integer(2, 3)
    x, y = long // 3, wide // 2 - 1
    corners = {
        "A": (0, 0),
        "B": (long, 0),
        "C": (long, wide),
        "D": (0, wide),
        "E": (x, 0),
        "F": (x + path, 0),
        "G": (x + path, wide),
        "H": (x, wide),
    }
    diagram = Diagram(corners | {"I": (0, y), "J": (long, y), "K": (long, y + path), "L": (0, y + path)})
    diagram.polygon("ABCD").polygon("EFGH", shaded=True).polygon("IJKL", shaded=True).length(
        "DC", size(draw, long, "m")
    )
    return Problem(
        _(
            "A rectangular lawn is {long} by {wide}. Two straight paths, each {path} wide, cross it as shown. "
            "Find the area of the grass that is left.",
            long=draw.measure(long, "m"),
            wide=draw.measure(wide, "m"),
            path=draw.measure(path, "m"),
        ),
        figure=diagram.figure(draw.language, _("A rectangle, with one path along it and one across it.")),
        answer=(long - path) * (wide - path),
        unit=draw.unit("m^2"),
        check=task("calculate", expression=f"{long}*{wide}-{long}*{path}-{wide}*{path}+{path}*{path}"),
        solution=[
            (
                _("Slide the pieces of grass together into one rectangle. It is shorter by the width of a path."),
                worked(f"{long}-{path}"),
            ),
            (_("It is narrower by the width of a path too."), worked(f"{wide}-{path}")),
            (_("Sliding does not change an area, so multiply these."), worked(rf"{long - path}\times{wide - path}")),
        ],
        mistakes=[CROSSING_TAKEN_TWICE.gives(long * wide - path * (long + wide))],
    )


reflections = transformation_skill(
    "reflections",
    pgettext_lazy("skill", "Reflections"),
    8,
    "8.G.A.3",
    "plotting-points",
    pgettext_lazy("also called", "reflect, mirror image, flip, mirror line, line of reflection"),
)


@reflections.lesson(
    _(
        "A reflection flips a shape over a mirror line. Go straight from each corner to the line, meeting it at "
        "a right angle, and then go as far again. The line $x=1$ is upright, since every point on it has $x=1$. "
        "The line $y=1$ goes across."
    ),
    drag=_("Move the mirror line"),
    values=(-1, 0, 1),
)
def mirroring(draw: Draw, at: int) -> tuple[Figure, Message]:
    return moved_flag(draw, mirror("x", at))


@reflections.difficulty(1)
def reflect_in_a_drawn_line(draw: Draw) -> Problem:
    move = mirror(draw.pick("xy"), draw.integer(-1, 1))
    return drawn_image(draw, a_shape(draw, move), move, text=_("Draw the reflection of ${shape}$ in the dashed line."))


@reflections.difficulty(1)
def reflect_a_point_in_an_axis(draw: Draw) -> Problem:
    axis, letter = draw.shuffled("xy")
    text = _("$A{point}$ is reflected in the ${axis}$-axis. Find the coordinates of its image.")
    return image_of_point(off_the_axes(draw, 9), mirror(letter), text.with_values(axis=axis))


@reflections.difficulty(2)
def reflect_in_a_line_with_an_equation(draw: Draw) -> Problem:
    move = mirror(draw.pick("xy"), draw.either_sign(1, 2))
    return drawn_image(draw, a_shape(draw, move), move)


@reflections.difficulty(2)
def reflect_a_point_in_a_line(draw: Draw) -> Problem:
    point, move = off_the_axes(draw, 7), mirror(draw.pick("xy"), draw.either_sign(1, 4))
    draw.require(move(point) != point)
    return image_of_point(point, move)


@reflections.difficulty(3)
def reflect_in_a_diagonal(draw: Draw) -> Problem:
    move = mirror(draw.pick(("y=x", "y=-x")))
    return drawn_image(draw, a_shape(draw, move), move, shows_move=True)


@reflections.difficulty(3)
def unknown_coordinates_of_mirror_images(draw: Draw) -> Problem:
    point, (axis, letter) = off_the_axes(draw, 9), draw.shuffled("xy")
    a, b = mirror(letter)(point)
    draw.require(a + b)
    return Problem(
        _(
            "$A(a, {y})$ and $B({x}, b)$ are reflections of each other in the ${axis}$-axis. Find $a+b$.",
            x=point[0],
            y=point[1],
            axis=axis,
        ),
        answer=a + b,
        check=task("image", point=point, moves=stored(mirror(letter)), find="sum"),
        solution=[
            _("In this axis, ${axis}$ stays the same and ${letter}$ changes sign.", axis=axis, letter=letter),
            (_("Compare the first coordinates."), f"a={a}"),
            (_("Compare the second coordinates."), f"b={b}"),
            (_("Add the two values."), f"a+b={a}{signed(b)}={a + b}"),
        ],
        mistakes=[WRONG_MIRROR.gives(-a - b)],
    )
