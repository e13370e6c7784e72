"""Enlargements from a centre, with whole, fractional and negative scale factors."""

from fractions import Fraction

from curriculum.generators import Draw, Problem, task
from curriculum.generators.geometry.similarity import ADDED_INSTEAD_OF_SCALING, AREA_SCALED_AS_LENGTH
from curriculum.generators.graphs.placing import REACH, off_the_axes
from curriculum.generators.notation import number, worked
from curriculum.generators.transformations.moving import (
    SMALL_SHAPES,
    Move,
    a_shape,
    drawn_image,
    image_of_point,
    transformation_skill,
)
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.canvas import ORANGE
from questions.figures.squares import Squares

enlargements = transformation_skill(
    "enlargements",
    pgettext_lazy("skill", "Enlargements"),
    9,
    "8.G.A.3",
    "translations",
    pgettext_lazy(
        "also called",
        "dilation, dilate, enlarge, scale factor, centre of enlargement, fractional scale factor, negative scale "
        "factor",
    ),
)


@enlargements.lesson(
    _(
        "An enlargement changes a shape's size, but not its angles. Every distance from the centre is multiplied "
        "by the scale factor. A factor between 0 and 1 makes the shape smaller. A negative factor puts it on the "
        "other side of the centre, upside down."
    ),
    drag=_("Change the scale factor"),
    values=(-1, Fraction(-1, 2), Fraction(1, 2), Fraction(3, 2), 2),
)
def enlarging(draw: Draw, factor: Fraction) -> tuple[Figure, Message]:
    move, corners = Move("scale", factor, (-2, -2)), [(0, 0), (2, 0), (0, 2)]
    grid = Squares(REACH, has_axes=False).outline(corners).outline([*map(move, corners)], ORANGE)
    for corner in corners[1:]:
        grid.trail(corner, move.centre, move(corner))
    caption = _(
        "Scale factor ${factor}$: each corner is ${size}$ times as far from $P$.",
        factor=number(factor),
        size=number(abs(factor)),
    )
    return grid.points({"P": move.centre}).figure(draw.language), caption


@enlargements.difficulty(1)
def enlarge_from_the_origin(draw: Draw) -> Problem:
    return drawn_image(draw, a_shape(draw, Move("scale", 2), among=SMALL_SHAPES), Move("scale", 2))


@enlargements.difficulty(1)
def side_of_an_enlargement(draw: Draw) -> Problem:
    factor, (first, second) = draw.integer(2, 5), draw.sample(range(3, 13), 2)
    return Problem(
        _(
            "Triangle $ABC$ is enlarged by scale factor {factor}, to triangle $DEF$. $AB$ is {first} and $BC$ is "
            "{second}. How long is $EF$?",
            factor=factor,
            first=draw.measure(first, "cm"),
            second=draw.measure(second, "cm"),
        ),
        answer=factor * second,
        unit=draw.unit("cm"),
        check=task(
            "corresponding part",
            names="ABC",
            images="DEF",
            given={"AB": first, "BC": second},
            asked="EF",
            factor=factor,
        ),
        solution=[
            _("The letters match in order, so $EF$ is the image of $BC$."),
            (_("An enlargement multiplies every length by the scale factor."), worked(rf"{second}\times{factor}")),
        ],
        mistakes=[ADDED_INSTEAD_OF_SCALING.gives(second + factor)],
    )


@enlargements.difficulty(2)
def enlarge_from_another_centre(draw: Draw) -> Problem:
    move = Move("scale", draw.integer(2, 3), (draw.either_sign(2, 5), draw.either_sign(2, 5)))
    return drawn_image(draw, a_shape(draw, move, among=SMALL_SHAPES), move, shows_move=True)


@enlargements.difficulty(2)
def shrink_by_a_fraction(draw: Draw) -> Problem:
    parts = draw.integer(2, 3)
    move = Move("scale", Fraction(1, parts), (draw.either_sign(2, 5), draw.either_sign(2, 5)))
    return drawn_image(draw, a_shape(draw, move, among=SMALL_SHAPES, stretch=parts), move, shows_move=True)


@enlargements.difficulty(2)
def enlarge_a_point(draw: Draw) -> Problem:
    factor = draw.pick([Fraction(2), Fraction(3), Fraction(1, 2), Fraction(1, 3), Fraction(3, 2)])
    return image_of_point(Move("scale", factor.denominator)(off_the_axes(draw)), Move("scale", factor))


@enlargements.difficulty(3)
def negative_scale_factor(draw: Draw) -> Problem:
    factor = draw.pick([Fraction(-2), Fraction(-2), Fraction(-1, 2)])
    move = Move("scale", factor, off_the_axes(draw, 2))
    return drawn_image(draw, a_shape(draw, move, among=SMALL_SHAPES, stretch=factor.denominator), move, shows_move=True)


@enlargements.difficulty(3)
def area_of_an_enlargement(draw: Draw) -> Problem:
    near, factor, area = draw.integer(2, 6), draw.integer(2, 4), draw.integer(3, 15)
    beyond = near * (factor - 1)
    return Problem(
        _(
            "An enlargement with centre $O$ takes triangle $ABC$ to triangle $DEF$. $A$ lies between $O$ and $D$, "
            "with $OA={near}$ and $AD={beyond}$. The area of $ABC$ is {area}. Find the area of $DEF$.",
            near=near,
            beyond=beyond,
            area=area,
        ),
        answer=area * factor**2,
        check=task("calculate", expression=f"{area}*(({near}+{beyond})/{near})^2"),
        solution=[
            (_("Distances are measured from the centre, so find $OD$."), worked(f"{near}+{beyond}")),
            (_("The scale factor is $OD$ divided by $OA$."), worked(rf"{near + beyond}\div{near}")),
            (
                _("Both the base and the height are multiplied, so multiply the area by the factor squared."),
                worked(rf"{area}\times{factor}^2"),
            ),
        ],
        mistakes=[AREA_SCALED_AS_LENGTH.gives(area * factor)],
    )
