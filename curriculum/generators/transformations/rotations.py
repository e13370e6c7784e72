"""Rotations, and what they and the other rigid motions keep."""

from curriculum.generators import Draw, Mistake, Problem, task
from curriculum.generators.geometry.measuring import DEGREES
from curriculum.generators.graphs.placing import off_the_axes
from curriculum.generators.notation import worked
from curriculum.generators.transformations.moving import (
    WRONG_DIRECTION,
    Move,
    a_shape,
    drawn_image,
    fits,
    image_of_point,
    mirror,
    original_of_point,
    quarter_turn,
    stored,
    transformation_skill,
    words,
)
from curriculum.generators.transformations.translations import moved_flag
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.diagram import Diagram
from questions.figures.plane import polar
from questions.geometry.moves import KEPT, MOVE_NAMES

WRONG_PAIRS = Mistake(
    "wrong-part-of-the-image",
    _("Matches a side or an angle with the wrong part of the image"),
    _("Match each corner with its own image first."),
)
TURN_FOR_ANOTHER_ANGLE = Mistake(
    "angle-of-rotation-misplaced",
    _("Takes another angle for the angle of rotation"),
    _("The angle of rotation is at the centre, between a point and its own image."),
)

rotations = transformation_skill(
    "rotations",
    pgettext_lazy("skill", "Rotations"),
    9,
    "8.G.A.3",
    "reflections",
    pgettext_lazy("also called", "rotate, turn, quarter turn, half turn, centre of rotation, counterclockwise"),
)


@rotations.lesson(
    _(
        "A rotation turns a shape about a fixed point, the centre. You need the centre, the angle and the "
        "direction: clockwise is the way that a clock's hands go. Trace an L-shaped path along the grid from the "
        "centre to a corner. Turn the whole L, and its end is the new corner."
    ),
    drag=_("Turn the shape"),
    values=(90, 180, -90),
)
def turning(draw: Draw, degrees: int) -> tuple[Figure, Message]:
    return moved_flag(draw, Move("turn", degrees))


@rotations.difficulty(1)
def half_turn(draw: Draw) -> Problem:
    return drawn_image(draw, a_shape(draw, Move("turn", 180)), Move("turn", 180))


@rotations.difficulty(1)
def turn_about_a_corner(draw: Draw) -> Problem:
    points = a_shape(draw)
    move = quarter_turn(draw, points[0])
    draw.require(fits([*map(move, points)]))
    clockwise = _("Rotate ${shape}$ through 90° clockwise about $A$. Draw its image.")
    anticlockwise = _("Rotate ${shape}$ through 90° anticlockwise about $A$. Draw its image.")
    return drawn_image(draw, points, move, text=anticlockwise if move.size > 0 else clockwise)


@rotations.difficulty(2)
def quarter_turn_about_the_origin(draw: Draw) -> Problem:
    move = quarter_turn(draw)
    return drawn_image(draw, a_shape(draw, move), move)


@rotations.difficulty(2)
def rotate_a_point(draw: Draw) -> Problem:
    return image_of_point(off_the_axes(draw, 8), quarter_turn(draw))


@rotations.difficulty(3)
def rotate_about_another_centre(draw: Draw) -> Problem:
    move = quarter_turn(draw, off_the_axes(draw, 2))
    return drawn_image(draw, a_shape(draw, move), move, shows_move=True)


@rotations.difficulty(3)
def undo_a_rotation(draw: Draw) -> Problem:
    point, move = off_the_axes(draw), quarter_turn(draw, off_the_axes(draw, 2))
    draw.require(point != move.centre)
    return original_of_point(point, move)


properties = transformation_skill(
    "rotation-properties",
    pgettext_lazy("skill", "What rigid motions keep"),
    8,
    "8.G.A.1",
    "reflections",
    pgettext_lazy(
        "also called",
        "properties of rotations, rigid motions, rigid transformations, isometries, angle of rotation, "
        "corresponding parts",
    ),
)

_SAME_RADIUS = _("A point and its image are the same distance from the centre, so $OA=OC$.")
_TURNED = _("Triangle $OAB$ is rotated {degrees}° anticlockwise about $O$. $A$ goes to $C$, and $B$ goes to $D$.")
_IN_ORDER = _("The letters match in order: $A$ goes to $D$, $B$ to $E$, and $C$ to $F$.")


def _turned(corner: int, degrees: int) -> Diagram:
    points = {"O": 0j, "A": 5 + 0j, "B": polar(3.6, corner), "C": polar(5, degrees), "D": polar(3.6, corner + degrees)}
    return Diagram(points).polygon("OAB", shaded=True).polygon("OCD").name("OABCD")


def _figure(draw: Draw, diagram: Diagram) -> Figure:
    return diagram.figure(draw.language, _("Triangle OAB, and its image OCD after a turn about O."))


@properties.lesson(
    _(
        "Sliding, flipping and turning are rigid motions: the shape does not bend or stretch. Lengths and angles "
        "stay the same, and parallel sides stay parallel. In a rotation, each point stays the same distance from "
        "the centre. Every point turns through the same angle, the angle of rotation."
    ),
    drag=_("Turn the shape"),
    values=(60, 80, 100, 120),
)
def turned_triangle(draw: Draw, degrees: int) -> tuple[Figure, Message]:
    caption = _("$OA=OC$ and $AB=CD$. Angles $AOC$ and $BOD$ are both {degrees}°.", degrees=degrees)
    return _figure(draw, _turned(35, degrees).equal_sides("OA", "OC").equal_sides("AB", "CD", ticks=2)), caption


def _rigid_motion(draw: Draw) -> Message:
    return _(
        "Triangle $DEF$ is the image of triangle $ABC$ after {move}.",
        move=MOVE_NAMES[draw.pick(("slide", "mirror", "turn"))],
    )


@properties.difficulty(1)
def length_of_an_image(draw: Draw) -> Problem:
    given = dict(zip(("AB", "BC", "AC"), draw.sample(range(7, 14), 3), strict=True))
    side, asked = draw.pick((("AB", "DE"), ("BC", "EF"), ("AC", "DF")))
    lengths = {name.lower(): draw.measure(length, "cm") for name, length in given.items()}
    return Problem(
        draw.sentences(
            _rigid_motion(draw),
            _("$AB$ is {ab}, $BC$ is {bc} and $AC$ is {ac}. How long is ${asked}$?", asked=asked, **lengths),
        ),
        answer=given[side],
        unit=draw.unit("cm"),
        check=task("corresponding part", names="ABC", images="DEF", given=given, asked=asked),
        hints=[_IN_ORDER],
        solution=[
            _IN_ORDER,
            _("So ${asked}$ is the image of ${side}$.", asked=asked, side=side),
            (KEPT["length"], str(given[side])),
        ],
        mistakes=[WRONG_PAIRS.gives(length) for length in given.values()],
    )


@properties.difficulty(1)
def angle_of_an_image(draw: Draw) -> Problem:
    first, second = draw.sample(range(32, 80), 2)
    return Problem(
        draw.sentences(
            _rigid_motion(draw),
            _("Angle $A$ is {first}° and angle $B$ is {second}°. Find angle $F$.", first=first, second=second),
        ),
        answer=180 - first - second,
        unit=DEGREES,
        check=task("corresponding part", names="ABC", images="DEF", given={"<A": first, "<B": second}, asked="<F"),
        solution=[
            _IN_ORDER,
            _("Angles keep their size, so angle $F$ equals angle $C$."),
            (_("The angles of triangle $ABC$ add up to 180°."), worked(f"180-{first}-{second}")),
        ],
        mistakes=[WRONG_PAIRS.gives(first), WRONG_PAIRS.gives(second)],
    )


@properties.difficulty(2)
def what_changes(draw: Draw) -> Problem:
    move, lost, why = draw.pick(
        [
            (
                quarter_turn(draw, off_the_axes(draw)),
                "direction",
                _("But a quarter turn leaves each side at right angles to its image."),
            ),
            (
                mirror(draw.pick("xy"), draw.integer(-4, 4)),
                "sense",
                _("But a reflection flips the shape over, so its corners go round the other way."),
            ),
        ]
    )
    kept = ["length", "angle", "parallel"]
    return Problem(
        _("A trapezium is moved by {move}. Which statement is false?", move=words(move)),
        answer=KEPT[lost],
        other_options=[KEPT[name] for name in kept],
        check=task("what is not kept", moves=stored(move), offered=[*kept, lost]),
        solution=[
            _("Imagine moving a cut-out of the shape. It does not bend or stretch."),
            _("So its lengths, its angles and its parallel sides all stay."),
            why,
        ],
    )


@properties.difficulty(2)
def angle_left_between(draw: Draw) -> Problem:
    corner, degrees = draw.integer(25, 44), 5 * draw.integer(13, 24)
    return Problem(
        draw.sentences(
            _TURNED.with_values(degrees=degrees), _("Angle $AOB$ is {corner}°. Find angle $BOC$.", corner=corner)
        ),
        figure=_figure(draw, _turned(corner, degrees)),
        answer=degrees - corner,
        unit=DEGREES,
        check=task(
            "draw and measure",
            steps=[["go", "A", "O", 0, 1], ["turn", "B", "A", "O", corner], ["turn", "C", "A", "O", degrees]],
            measures=["<BOC"],
        ),
        solution=[
            _("$A$ turns to $C$, so angle $AOC$ is the angle of rotation."),
            _("$OB$ cuts that angle into two parts."),
            (_("Take away the part that you know."), worked(f"{degrees}-{corner}")),
        ],
        mistakes=[TURN_FOR_ANOTHER_ANGLE.gives(degrees), WRONG_DIRECTION.gives(degrees + corner)],
    )


@properties.difficulty(3)
def isosceles_from_a_turn(draw: Draw) -> Problem:
    degrees = 2 * draw.integer(32, 60)
    return Problem(
        draw.sentences(_TURNED.with_values(degrees=degrees), _("Find angle $OAC$.")),
        figure=_figure(draw, _turned(draw.integer(25, 35), degrees).lines("AC", dashed=True)),
        answer=90 - degrees // 2,
        unit=DEGREES,
        check=task(
            "draw and measure", steps=[["go", "A", "O", 0, 1], ["turn", "C", "A", "O", degrees]], measures=["<OAC"]
        ),
        solution=[
            _SAME_RADIUS,
            (
                _(
                    "Angle $AOC$ is the angle of rotation. The other two angles of triangle $OAC$ share the rest of "
                    "180°."
                ),
                worked(f"180-{degrees}"),
            ),
            (_("The triangle is isosceles, so those two are equal."), worked(rf"{180 - degrees}\div2")),
        ],
        mistakes=[TURN_FOR_ANOTHER_ANGLE.gives(degrees)],
    )


@properties.difficulty(3)
def equilateral_from_a_turn(draw: Draw) -> Problem:
    short = draw.integer(4, 16)
    long = round(short * 1.4)
    steps = [
        ["go", "A", "O", 0, long],
        ["go", "B", "O", 1, short],
        ["turn", "C", "A", "O", 60],
        ["turn", "D", "B", "O", 60],
    ]
    return Problem(
        draw.sentences(
            _TURNED.with_values(degrees=60),
            _(
                "$OA$ is {long} and $OB$ is {short}. Find $AC+BD$.",
                long=draw.measure(long, "cm"),
                short=draw.measure(short, "cm"),
            ),
        ),
        figure=_figure(draw, _turned(draw.integer(25, 35), 60).lines("AC", "BD", dashed=True)),
        answer=long + short,
        unit=draw.unit("cm"),
        check=task("draw and measure", steps=steps, measures=["AC", "BD"]),
        solution=[
            _SAME_RADIUS,
            _("An isosceles triangle with an angle of 60° is equilateral, so $AC=OA$."),
            (_("In the same way $BD=OB$. Add the two."), worked(f"{long}+{short}")),
        ],
        mistakes=[WRONG_PAIRS.gives(2 * long), WRONG_PAIRS.gives(2 * short)],
    )
