"""Bearings and compass directions."""

from dataclasses import replace

from curriculum.generators import Draw, Mistake, Problem, task
from curriculum.generators.constructions.sheets import (
    MEASURING,
    centred,
    constructed,
    construction_skill,
    measured,
    sheet_of,
    tenths,
)
from curriculum.generators.geometry.measuring import DEGREES, right_triangle_sides
from curriculum.generators.geometry.pythagoras import NO_SQUARE_ROOT, NO_SQUARES
from curriculum.generators.notation import decimal, worked
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.canvas import BLUE, ORANGE, Canvas, Label, Spot, spots_around
from questions.figures.plane import Point, polar
from questions.geometry.sheet import NORTH

ANTICLOCKWISE = Mistake(
    "bearing-anticlockwise",
    _("Measures a bearing anticlockwise, or not from north"),
    _("A bearing starts from north, and turns clockwise."),
)
FROM_THE_WRONG_END = Mistake(
    "bearing-from-the-wrong-point",
    _("Takes a bearing from the wrong point"),
    _("Stand at the point that the bearing is from, and face north there."),
)
SCALE_LEFT_OUT = Mistake(
    "map-length-for-real",
    _("Gives the length on the map for the real distance"),
    _("That is the length on the map. Use the scale."),
)

_FROM_NORTH = _("A bearing is the turn clockwise from north.")
_PROTRACTOR = _("Put the protractor's centre on ${point}$, with its 0° on the north line.")
_POINTS = {
    "north-east": pgettext_lazy("compass point", "north-east"),
    "east": pgettext_lazy("compass point", "east"),
    "south-east": pgettext_lazy("compass point", "south-east"),
    "south": pgettext_lazy("compass point", "south"),
    "south-west": pgettext_lazy("compass point", "south-west"),
    "west": pgettext_lazy("compass point", "west"),
    "north-west": pgettext_lazy("compass point", "north-west"),
}
_LEANING = {
    ("north", "east"): _("{degrees}° east of north"),
    ("north", "west"): _("{degrees}° west of north"),
    ("south", "east"): _("{degrees}° east of south"),
}

bearings = construction_skill(
    "bearings",
    pgettext_lazy("skill", "Bearings"),
    8,
    "7.G.A.1",
    ("measuring-lines-and-angles", "angles-at-a-point"),
    pgettext_lazy(
        "also called",
        "three-figure bearings, back bearings, compass directions, compass points, maps and scale drawings, navigation",
    ),
)


def _heading(degrees: float, length: float = 1) -> Point:
    return polar(length, 90 - degrees)


def _sketch(draw: Draw, points: dict[str, Point], legs: list[str], turns: dict[str, int]) -> Figure:
    """`turns` are the bearings that are marked, by the point that each is taken from."""
    canvas = Canvas()
    for leg in legs:
        canvas.line([points[name] for name in leg], BLUE, width=2)
    for name, degrees in turns.items():
        foot = points[name]
        canvas.line([foot, foot + 62j], width=1.2)
        canvas.arrowhead(foot + 62j, 1j)
        canvas.label(Label(draw.say(NORTH), [Spot(foot + 62j, 1j, 5)], 13))
        if degrees:
            canvas.arc(foot, 20, 90 - degrees, degrees, colour=ORANGE, width=1.4)
            spots = [Spot(foot, _heading(degrees * share), gap) for gap in (22, 32, 44) for share in (0.5, 0.3, 0.7)]
            canvas.label(Label(f"{degrees:03}°", spots, 13))
    for name, point in points.items():
        canvas.dot(point)
        canvas.label(Label(name, [*spots_around(point, -1 - 1j), *spots_around(point, -1 - 1j, 23)]))
    return canvas.figure(draw.say(_("A sketch of the directions, with north straight up.")))


def _one_bearing(draw: Draw, degrees: int) -> Figure:
    return _sketch(draw, {"A": 0j, "B": _heading(degrees, 100)}, ["AB"], {"A": degrees})


@bearings.lesson(
    _(
        "A bearing gives a direction as an angle. Stand at the point that it is from, face north, and turn "
        "clockwise. Write it with three figures, so that 40° is 040°. East is 090°, south is 180° and west is "
        "270°. The way back differs by a half turn, 180°."
    ),
    drag=_("Turn from north"),
    values=(40, 90, 135, 180, 230, 270, 320),
)
def turning_from_north(draw: Draw, degrees: int) -> tuple[Figure, Message]:
    return _one_bearing(draw, degrees), _("The bearing of $B$ from $A$ is {degrees}°.", degrees=f"{degrees:03}")


def _in_three_figures(degrees: int) -> list[Message]:
    written = _("With three figures, that is {degrees}°.", degrees=f"{degrees:03}")
    return [written] if degrees < 100 else []


@bearings.difficulty(1)
def bearing_of_a_compass_point(draw: Draw) -> Problem:
    eighths, (name, point) = draw.pick([*enumerate(_POINTS.items(), 1)])
    return Problem(
        _("A ship sails {point}. What is its bearing?", point=point),
        answer=45 * eighths,
        unit=DEGREES,
        check=task("draw and measure", steps=[["go", "B", "O", name, 1]], measures=["^OB"]),
        solution=[
            _FROM_NORTH,
            (_("The eight compass points share a full turn equally."), worked(r"360\div8")),
            (
                _("Count the steps clockwise from north."),
                worked(rf"{eighths}\times45"),
                _one_bearing(draw, 45 * eighths),
            ),
            *_in_three_figures(45 * eighths),
        ],
        mistakes=[ANTICLOCKWISE.gives(360 - 45 * eighths)],
    )


@bearings.difficulty(1)
def measure_a_bearing(draw: Draw) -> Problem:
    degrees = 5 * draw.integer(5, 67, but=(35, 36, 37))
    start = 5 + 3.8j - _heading(degrees, 1.2)
    sheet = sheet_of({"A": start, "B": start + _heading(degrees, 4)}, "AB", north="A", instruments=())
    solution = [
        _FROM_NORTH,
        _PROTRACTOR.with_values(point="A"),
        _("Going clockwise, $AB$ crosses the scale at {degrees}°.", degrees=f"{degrees:03}"),
    ]
    slips = [(ANTICLOCKWISE, 360 - degrees), (FROM_THE_WRONG_END, (degrees + 180) % 360)]
    text = _("Measure the bearing of $B$ from $A$.")
    return measured(draw, text, sheet, degrees, "°", solution, slips, measures=["^AB"])


@bearings.difficulty(2)
def back_bearing(draw: Draw) -> Problem:
    degrees = draw.integer(25, 335, but=range(155, 206))
    back = (degrees + 180) % 360
    sketch = _sketch(draw, {"A": 0j, "B": _heading(degrees, 140)}, ["AB"], {"A": degrees, "B": 0})
    turn = (
        _("Add 180°, since the answer stays below 360°.")
        if degrees < 180
        else _("Adding would pass 360°, so take 180° away.")
    )
    return Problem(
        _("The bearing of $B$ from $A$ is {degrees}°. Find the bearing of $A$ from $B$.", degrees=f"{degrees:03}"),
        answer=back,
        unit=DEGREES,
        check=task("draw and measure", steps=[["go", "B", "O", degrees, 1]], measures=["^BO"]),
        solution=[
            (_("Sketch it, with a north line at each point."), "", sketch),
            _("The north lines are parallel, so the way back differs by exactly a half turn."),
            (turn, worked(f"{degrees}{'+' if degrees < 180 else '-'}180")),
            *_in_three_figures(back),
        ],
        mistakes=[
            ANTICLOCKWISE.gives(360 - degrees),
            ANTICLOCKWISE.gives(abs(180 - degrees)),
            FROM_THE_WRONG_END.gives(degrees),
        ],
    )


@bearings.difficulty(2)
def plot_a_position(draw: Draw) -> Problem:
    degrees, length, scale = 5 * draw.integer(5, 67, but=(36,)), draw.integer(5, 8) / 2, draw.pick((2, 4, 10))
    real = round(length * scale)
    reasons = [
        _PROTRACTOR.with_values(point="A"),
        _("Turn clockwise to {degrees}°, and draw a line from $A$.", degrees=degrees),
        _(
            "Divide the distance by {scale}, which gives {length} cm. Measure that along the line, and mark the point.",
            scale=scale,
            length=f"{length:g}",
        ),
    ]
    return constructed(
        draw,
        _(
            "A boat is {real} km from the port $A$, on a bearing of {degrees}°. On this map, 1 cm stands for "
            "{scale} km. Mark the boat.",
            real=real,
            degrees=f"{degrees:03}",
            scale=scale,
        ),
        sheet_of({"A": 5 + 4j - _heading(degrees, 0.7)}, north="A", instruments=MEASURING),
        f"bearing A {degrees}; distance A {length:g}",
        [f"^AX={degrees}", f"XA={real}÷{scale}"],
        reasons,
        marks_point=True,
        mistakes=[ANTICLOCKWISE.gives(f"bearing A {360 - degrees}; distance A {length:g}")],
    )


@bearings.difficulty(2)
def angle_between_two_directions(draw: Draw) -> Problem:
    first, second, other = draw.integer(20, 70), draw.integer(20, 70), draw.pick([("north", "west"), ("south", "east")])
    is_north = other[0] == "north"
    ends = {"O": 0j, "A": _heading(first, 100), "B": _heading(-second if is_north else 180 - second, 100)}
    joined: SolutionLine = (
        _("They lean to opposite sides of north, so add the two angles."),
        worked(f"{first}+{second}"),
    )
    between: SolutionLine = (
        _("North to south is a straight line. Take both angles from 180°."),
        worked(f"180-{first}-{second}"),
    )
    return Problem(
        _(
            "Seen from $O$, lighthouse $A$ is {first}, and ship $B$ is {second}. Find angle $AOB$.",
            first=_LEANING["north", "east"].with_values(degrees=first),
            second=_LEANING[other].with_values(degrees=second),
        ),
        answer=first + second if is_north else 180 - first - second,
        unit=DEGREES,
        check=task(
            "draw and measure",
            steps=[["go", "A", "O", ["north", first, "east"], 1], ["go", "B", "O", [other[0], second, other[1]], 1]],
            measures=["<AOB"],
        ),
        solution=[
            (_("Sketch both directions from $O$."), "", _sketch(draw, ends, ["AOB"], {"O": 0})),
            _("Each angle is measured from the line that runs north and south."),
            joined if is_north else between,
        ],
        mistakes=[
            ANTICLOCKWISE.gives(wrong, _("Draw each direction before you add or subtract."))
            for wrong in (abs(first - second), first + second)
        ],
    )


@bearings.difficulty(3)
def real_distance_from_a_map(draw: Draw) -> Problem:
    length, scale = draw.decimal(4, 7), draw.pick((2, 4, 5, 20, 50))
    sheet = sheet_of(centred({"A": 0j, "B": complex(length)}, draw.integer(-30, 30)), north="A", instruments=())
    measure = _("Measure from $A$ to $B$ on the map, starting at the ruler's 0.")
    solution: list[SolutionLine] = [
        measure,
        _("It is {length} cm.", length=decimal(length)),
        (
            _("Each centimetre stands for {scale} km, so multiply.", scale=scale),
            worked(rf"{decimal(length)}\times{scale}"),
        ),
    ]
    text = _(
        "On this map, 1 cm stands for {scale} km. Measure, and find the real distance from $A$ to $B$ in kilometres.",
        scale=scale,
    )
    problem = measured(
        draw,
        text,
        sheet,
        length * scale,
        "km",
        solution,
        [(SCALE_LEFT_OUT, length)],
        within=scale / 5,
        measures=["AB"],
        scale=scale,
    )
    return replace(problem, hints=[measure, _("Then multiply by what one centimetre stands for.")])


@bearings.difficulty(3)
def fix_a_position_from_two_bearings(draw: Draw) -> Problem:
    a, b = complex(2.4, tenths(draw, 1.5, 2.5)), complex(7.6, tenths(draw, 1.5, 2.5))
    first, second = 5 * draw.integer(5, 12), 5 * draw.integer(60, 67)
    line = _("At ${point}$, measure {degrees}° clockwise from north, and draw a line.")
    return constructed(
        draw,
        _(
            "A ship is on a bearing of {first}° from $A$, and of {second}° from $B$. Mark the ship.",
            first=f"{first:03}",
            second=second,
        ),
        sheet_of({"A": a, "B": b}, north="AB", instruments=("protractor",)),
        f"bearing A {first}; bearing B {second}",
        [f"^AX={first}", f"^BX={second}"],
        [
            line.with_values(point="A", degrees=first),
            line.with_values(point="B", degrees=second),
            _("The ship is on both lines, so mark where they cross."),
        ],
        marks_point=True,
        mistakes=[ANTICLOCKWISE.gives(f"bearing A {90 - first}; bearing B {630 - second}")],
    )


@bearings.difficulty(3)
def angle_at_a_change_of_course(draw: Draw) -> Problem:
    first, second = draw.integer(35, 75), draw.integer(115, 165)
    turn = _heading(first, 130)
    return Problem(
        _(
            "A walker goes from $A$ to $B$ on a bearing of {first}°, and then to $C$ on a bearing of {second}°. "
            "Find angle $ABC$.",
            first=f"{first:03}",
            second=second,
        ),
        figure=_sketch(
            draw, {"A": 0j, "B": turn, "C": turn + _heading(second, 110)}, ["ABC"], {"A": first, "B": second}
        ),
        answer=180 + first - second,
        unit=DEGREES,
        check=task(
            "draw and measure", steps=[["go", "B", "O", first, 1], ["go", "C", "B", second, 1]], measures=["<OBC"]
        ),
        solution=[
            _("Find the bearings of both $A$ and $C$ from $B$. The angle is the gap between them."),
            (_("The way back to $A$ differs from the way out by a half turn."), worked(f"{first}+180")),
            (_("Take away the bearing of $C$."), worked(f"{first + 180}-{second}")),
        ],
        mistakes=[FROM_THE_WRONG_END.gives(second - first)],
    )


@bearings.difficulty(3)
def distance_after_a_right_angled_turn(draw: Draw) -> Problem:
    out, on, direct = right_triangle_sides(draw)
    first = 5 * draw.integer(4, 14)
    second, longest = first + 90, max(out, on)
    turn = _heading(first, 130 * out / longest)
    points = {"A": 0j, "B": turn, "C": turn + _heading(second, 130 * on / longest)}
    return Problem(
        _(
            "A ship sails {out} from $A$ to $B$ on a bearing of {first}°, and then {on} to $C$ on a bearing of "
            "{second}°. How far is it from $A$ now?",
            out=draw.measure(out, "km"),
            on=draw.measure(on, "km"),
            first=f"{first:03}",
            second=second,
        ),
        answer=direct,
        unit=draw.unit("km"),
        check=task(
            "draw and measure", steps=[["go", "B", "O", first, out], ["go", "C", "B", second, on]], measures=["OC"]
        ),
        solution=[
            (
                _("Sketch it, with a north line at each point."),
                "",
                _sketch(draw, points, ["ABC"], {"A": first, "B": second}),
            ),
            _("The bearings differ by 90°, so angle $ABC$ is a right angle."),
            (_("Use Pythagoras' theorem for $AC$."), rf"\sqrt{{{out}^2+{on}^2}}={direct}"),
        ],
        mistakes=[NO_SQUARES.gives(out + on), NO_SQUARE_ROOT.gives(direct**2)],
    )
