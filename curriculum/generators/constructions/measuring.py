"""Measuring and drawing with a ruler and a protractor, and drawing triangles from their measures."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem, task
from curriculum.generators.constructions.sheets import (
    MEASURING,
    RULED,
    WRONG_LOCUS,
    WRONG_SCALE,
    centred,
    constructed,
    construction_skill,
    measured,
    sheet_of,
    tenths,
)
from curriculum.generators.notation import decimal, worked
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.canvas import BLUE, Canvas, Label, Spot
from questions.figures.plane import Point, polar
from questions.geometry.curves import Circle, Line, crossings
from questions.geometry.sheet import Instrument, Sheet
from questions.validator.tasks.constructions import TRIANGLE_COUNTS

RULER_FROM_ONE = Mistake(
    "ruler-from-one",
    _("Starts from 1 on the ruler, not from 0"),
    _("You are 1 cm out. Put the ruler's 0 at the end of the line."),
)
SMALLER_FOR_REFLEX = Mistake(
    "smaller-angle-for-reflex",
    _("Gives the smaller angle for a reflex angle"),
    _("A reflex angle is more than 180°. Take what you measured from a full turn."),
)
ACUTE_OR_OBTUSE = Mistake(
    "acute-estimated-as-obtuse",
    _("Estimates an angle on the wrong side of 90°"),
    _("First decide whether it is more or less than a right angle."),
)
SIDES_JUST_MEET = Mistake(
    "triangle-inequality-ignored",
    _("Does not check that two sides are longer than the third"),
    _("The two shorter sides together must be longer than the longest. Equal is not enough."),
)
ANGLES_FIX_SIZE = Mistake(
    "angles-fix-the-size",
    _("Misjudges which measures fix a triangle"),
    _("Angles fix a triangle's shape. It takes a side to fix its size."),
)

_ZERO = _("Put the ruler's 0 on $A$, and lay it along the line.")
_MILLIMETRES = _("Each small mark is a millimetre, which is 0.1 cm.")
_CENTRE = _("Put the protractor's centre on ${vertex}$, with its 0° line along ${vertex}{arm}$.")
_FROM_ZERO = _("Follow the scale that starts from 0 on that arm.")
_READ = _("The other arm crosses it at {degrees}°.")

measuring = construction_skill(
    "measuring-lines-and-angles",
    pgettext_lazy("skill", "Measuring and drawing lines and angles"),
    5,
    "4.MD.C.6",
    (),
    pgettext_lazy(
        "also called", "using a protractor, using a ruler, measure angles, draw angles, angle measurer, reflex angles"
    ),
)


@measuring.lesson(
    _(
        "Always measure from 0. Put a ruler's 0 on the end of the line. Put a protractor's centre on the corner, "
        "with its 0° line along one arm. A protractor has two scales: follow the one that starts from 0 on that "
        "arm. Then check: an acute angle is less than 90°, and an obtuse one is more."
    ),
    drag=_("Open the angle"),
    values=(15, 45, 75, 105, 135, 165),
)
def reading_a_protractor(draw: Draw, degrees: int) -> tuple[Figure, Message]:
    canvas = Canvas()
    canvas.arc(0, 120, 0, 180)
    canvas.mark([-120, 0])
    for mark in range(0, 181, 5):
        canvas.mark([polar(120, mark), polar(110 if mark % 10 == 0 else 115, mark)])
    for mark in range(0, 181, 30):
        for radius, reading in ((96, mark), (66, 180 - mark)):
            canvas.label(
                Label(str(reading), [Spot(polar(radius, mark) + 10j * (mark % 180 == 0))], 12, may_be_dropped=True)
            )
    canvas.mark([145, 0, polar(145, degrees)], BLUE, width=2.5)
    for corner in (-148, 148j):
        canvas.leave_room(corner)
    caption = _("From the 0 on the right, the angle is {degrees}°, not {other}°.", degrees=degrees, other=180 - degrees)
    return canvas.figure(draw.say(caption)), caption


def _angle(draw: Draw, degrees: int, turn: int) -> Sheet:
    return sheet_of(centred({"A": 4 + 0j, "B": 0j, "C": polar(4, degrees)}, turn), "ABC", instruments=())


@measuring.difficulty(1)
def measure_a_line(draw: Draw) -> Problem:
    length = draw.decimal(3, 8)
    sheet = sheet_of(centred({"A": 0j, "B": complex(length)}, draw.integer(-30, 30)), "AB", instruments=())
    solution = [_ZERO, _MILLIMETRES, _("$B$ is at {length} cm.", length=decimal(length))]
    text = _("Measure $AB$ with the ruler, in centimetres.")
    return measured(draw, text, sheet, length, "cm", solution, [(RULER_FROM_ONE, length + 1)], measures=["AB"])


def _measure_the_angle(draw: Draw, sheet: Sheet, degrees: int) -> Problem:
    solution = [_CENTRE.with_values(vertex="B", arm="A"), _FROM_ZERO, _READ.with_values(degrees=degrees)]
    text = _("Measure angle $ABC$ with the protractor.")
    return measured(draw, text, sheet, degrees, "°", solution, [(WRONG_SCALE, 180 - degrees)], measures=["<ABC"])


@measuring.difficulty(1)
def measure_an_acute_angle(draw: Draw) -> Problem:
    degrees = 5 * draw.integer(4, 16)
    return _measure_the_angle(draw, _angle(draw, degrees, draw.integer(0, 15)), degrees)


@measuring.difficulty(1)
def estimate_an_angle(draw: Draw) -> Problem:
    degrees = draw.pick((20, 25, 30, 60, 65, 70, 110, 115, 120, 150, 155, 160))
    acute, turn = min(degrees, 180 - degrees), polar(1, draw.integer(0, 359))
    other = acute + 40 if acute < 45 else acute - 40
    points = {"A": 4 * turn, "B": 0j, "C": polar(4, degrees) * turn}
    sheet = sheet_of(centred(points), "ABC", instruments=())
    kind = (
        _("It is less than a right angle, so it is acute.")
        if degrees < 90
        else _("It is more than a right angle, so it is obtuse.")
    )
    offered = [degrees, 180 - degrees, other, 180 - other]
    return Problem(
        _("Without measuring, choose the best estimate of angle $ABC$, in degrees."),
        figure=sheet.figure(draw.language),
        answer=degrees,
        as_choice=True,
        other_options=offered[2:],
        check=task("nearest measure", points=sheet.points, measure="<ABC", offered=offered),
        hints=[_("Compare it with the corner of a page, and with half of that corner.")],
        solution=[
            kind,
            _(
                "Picture the angle halfway through that range, {middle}°. Is this one wider or narrower?",
                middle=45 if degrees < 90 else 135,
            ),
            (_("Choose the option that fits both."), str(degrees)),
        ],
        mistakes=[ACUTE_OR_OBTUSE.gives(180 - degrees)],
    )


@measuring.difficulty(1)
def draw_a_line_of_a_given_length(draw: Draw) -> Problem:
    length, start = decimal(draw.decimal(3, 7)), complex(1.5, tenths(draw, 3, 5))
    return constructed(
        draw,
        _("Draw a line {length} cm long from $A$, and mark its other end.", length=length),
        sheet_of({"A": start}, instruments=("ruler",)),
        f"distance A {length}",
        [f"XA={length}"],
        [
            _("Put the ruler's 0 on $A$."),
            _MILLIMETRES,
            _("Mark the point at {length} cm, and join it to $A$.", length=length),
        ],
        marks_point=True,
        joined_to="A",
        mistakes=[RULER_FROM_ONE.gives(f"distance A {decimal(Fraction(length) - 1)}")],
    )


@measuring.difficulty(2)
def measure_an_angle_of_a_shape(draw: Draw) -> Problem:
    degrees = draw.integer(98, 145)
    corners = centred({"A": 4.4 + 0j, "B": 0j, "C": polar(3.9, degrees)}, draw.integer(0, 359))
    return _measure_the_angle(draw, sheet_of(corners, "ABCA", instruments=()), degrees)


def _base(length: float, instruments: tuple[Instrument, ...] = MEASURING, left: float | None = None) -> Sheet:
    start: Point = complex(5 - length / 2 if left is None else left, 1.4)
    return sheet_of({"A": start, "B": start + length}, "AB", instruments=instruments)


def _ray(vertex: str, arm: str, degrees: int) -> Message:
    return _(
        "With the protractor's centre on ${vertex}$ and its 0° on ${vertex}{arm}$, draw a line from ${vertex}$ "
        "through {degrees}°.",
        vertex=vertex,
        arm=arm,
        degrees=degrees,
    )


@measuring.difficulty(2)
def draw_an_angle(draw: Draw) -> Problem:
    degrees = draw.integer(20, 160, but=range(84, 97))
    return constructed(
        draw,
        _("Draw a line from $A$ that makes an angle of {degrees}° with $AB$.", degrees=degrees),
        _base(4.2, ("protractor",), left=4.6),
        f"angle AB {degrees}",
        [f"<XAB={degrees}"],
        [
            _CENTRE.with_values(vertex="A", arm="B"),
            _FROM_ZERO,
            _("Draw a line from $A$ through the mark for {degrees}°.", degrees=degrees),
        ],
        mistakes=[WRONG_SCALE.gives(f"angle AB {180 - degrees}")],
    )


@measuring.difficulty(3)
def measure_a_reflex_angle(draw: Draw) -> Problem:
    degrees = draw.integer(35, 150)
    solution: list[SolutionLine] = [
        _("A protractor stops at 180°, so measure the smaller angle at $B$ first."),
        _FROM_ZERO,
        _READ.with_values(degrees=degrees),
        (_("The two angles make a full turn."), worked(f"360-{degrees}")),
    ]
    text = _("Find the reflex angle $ABC$ by measuring.")
    slips = [(SMALLER_FOR_REFLEX, degrees), (WRONG_SCALE, 180 + degrees)]
    return measured(
        draw,
        text,
        _angle(draw, degrees, draw.integer(0, 359)),
        360 - degrees,
        "°",
        solution,
        slips,
        measures=["<ABC"],
        is_reflex=True,
    )


@measuring.difficulty(3)
def measure_a_perimeter(draw: Draw) -> Problem:
    sides = [draw.decimal(5, 7), draw.decimal(3, 5), draw.decimal(4, 6)]
    top = crossings(Circle(0, float(sides[2])), Circle(complex(sides[0]), float(sides[1])))
    draw.require(top and top[0].imag > 2)
    sheet = sheet_of(
        centred({"A": 0j, "B": complex(sides[0]), "C": top[0]}, draw.integer(-15, 15)), "ABCA", instruments=()
    )
    solution: list[SolutionLine] = [
        _("The perimeter is the distance all the way round, so measure each side from the ruler's 0."),
        _MILLIMETRES,
        (_("Add the three lengths."), worked("+".join(map(decimal, sides)))),
    ]
    text = _("Measure the sides of the triangle, and find its perimeter in centimetres.")
    return measured(
        draw,
        text,
        sheet,
        sum(sides),
        "cm",
        solution,
        [(RULER_FROM_ONE, sum(sides) + 3)],
        within=0.4,
        measures=["AB", "BC", "CA"],
    )


triangles = construction_skill(
    "constructing-triangles",
    pgettext_lazy("skill", "Constructing triangles"),
    7,
    "7.G.A.2",
    ("measuring-lines-and-angles",),
    pgettext_lazy(
        "also called", "drawing triangles accurately, SSS, SAS, ASA, RHS, unique triangles, triangle inequality"
    ),
)

_FINISH = _("Mark $C$ where they meet, and join it to $A$ and $B$.")
_LONGER = _("Two sides can meet only if together they are longer than the third.")


@triangles.lesson(
    _(
        "Three sides fix a triangle: draw one, and swing an arc from each end to find the third corner. The arcs "
        "meet only if those two sides together are longer than the first. Two sides and the angle between them "
        "also fix it, and so do two angles and a side. Three angles do not, since the triangle could be any size."
    ),
    drag=_("Change the side from B"),
    values=(1, 1.5, 2.5, 3, 4, 5),
)
def arcs_that_meet(draw: Draw, side: float) -> tuple[Figure, Message]:
    sheet = sheet_of({"A": 2.5 + 3j, "B": 7.5 + 3j}, "AB")
    arcs = [Circle(2.5 + 3j, 3), Circle(7.5 + 3j, side)]
    met = crossings(*arcs)[:1]
    sides = [Line(arc.centre, point) for arc in arcs for point in met]
    meets, misses = (
        _("Sides of 5, 3 and {side} make a triangle."),
        _("With sides of 5, 3 and {side}, the arcs do not meet."),
    )
    return sheet.figure(draw.language, [*arcs, *sides], met), (meets if met else misses).with_values(side=side)


def _arc(centre: str, radius: object) -> Message:
    return _(
        "Lay the ruler from ${centre}$, and draw a circle with centre ${centre}$ through the mark for {radius} cm.",
        centre=centre,
        radius=radius,
    )


def _triangle(
    draw: Draw,
    given: Message,
    sheet: Sheet,
    loci: str,
    facts: list[str],
    reasons: list[Message],
    *mistakes: WrongAnswer,
) -> Problem:
    text = _("$AB$ is drawn. Complete triangle $ABC$, in which {given}. Mark $C$.", given=given)
    return constructed(draw, text, sheet, loci, facts, reasons, marks_point=True, joined_to="AB", mistakes=mistakes)


@triangles.difficulty(1)
def two_sides_and_the_angle_between(draw: Draw) -> Problem:
    degrees, side = 5 * draw.integer(7, 24, but=[18]), draw.integer(7, 11) / 2
    along = _("Lay the ruler along that line from $A$, and find {side} cm.", side=f"{side:g}")
    return _triangle(
        draw,
        _("angle $A$ is {degrees}° and $AC$ is {side} cm", degrees=degrees, side=f"{side:g}"),
        _base(draw.integer(4, 5), left=4),
        f"angle AB {degrees}; distance A {side:g}",
        [f"<XAB={degrees}", f"XA={side:g}"],
        [_ray("A", "B", degrees), along, _("Mark $C$ there, and join it to $B$.")],
        WRONG_SCALE.gives(f"angle AB {180 - degrees}; distance A {side:g}"),
    )


def _how_many(given: Message, count: int, solution: list[SolutionLine], slip: Mistake, **facts: list[int]) -> Problem:
    return Problem(
        _("What can be drawn with {given}? Congruent triangles count as the same.", given=given),
        answer=TRIANGLE_COUNTS[count],
        check=task("how many triangles", **facts),
        solution=solution,
        mistakes=[
            slip.gives(option)
            for option in TRIANGLE_COUNTS
            if slip is ANGLES_FIX_SIZE or option is not TRIANGLE_COUNTS[2]
        ],
        other_options=TRIANGLE_COUNTS,
    )


@triangles.difficulty(1)
def do_three_sides_make_a_triangle(draw: Draw) -> Problem:
    short, middle = sorted(draw.sample(range(3, 12), 2))
    long = short + middle + draw.pick((-2, -1, -1, 0, 0, 1, 2))
    sides, meets = draw.shuffled((short, middle, long)), long < short + middle
    yes = _("That is more than the longest side, so the arcs cross, and three sides fix one triangle.")
    no = _("That is not more than the longest side, so there is no triangle.")
    solution: list[SolutionLine] = [
        _LONGER,
        (_("Add the two shorter sides."), worked(f"{short}+{middle}")),
        yes if meets else no,
    ]
    given = _(
        "sides of {a}, {b} and {c}", **{name: draw.measure(side, "cm") for name, side in zip("abc", sides, strict=True)}
    )
    return _how_many(given, meets, solution, SIDES_JUST_MEET, sides=sides)


@triangles.difficulty(2)
def two_angles_and_the_side_between(draw: Draw) -> Problem:
    first, second = (5 * each for each in draw.sample(range(6, 15), 2))
    return _triangle(
        draw,
        _("angle $A$ is {first}° and angle $B$ is {second}°", first=first, second=second),
        _base(draw.integer(5, 6)),
        f"angle AB {first}; angle BA {second}",
        [f"<XAB={first}", f"<XBA={second}"],
        [_ray("A", "B", first), _ray("B", "A", second), _FINISH],
        WRONG_LOCUS.gives(f"angle AB {second}; angle BA {first}"),
    )


@triangles.difficulty(2)
def three_sides(draw: Draw) -> Problem:
    base, (first, second) = draw.integer(5, 6), (f"{half / 2:g}" for half in draw.sample(range(7, 12), 2))
    return _triangle(
        draw,
        _("$AC$ is {first} cm and $BC$ is {second} cm, using compasses", first=first, second=second),
        _base(base, RULED),
        f"distance A {first}; distance B {second}",
        [f"XA={first}", f"XB={second}"],
        [_arc("A", first), _arc("B", second), _FINISH],
        WRONG_LOCUS.gives(f"distance A {second}; distance B {first}"),
    )


@triangles.difficulty(2)
def do_angles_fix_a_triangle(draw: Draw) -> Problem:
    first, second, count = 5 * draw.integer(5, 16), 5 * draw.integer(5, 16), draw.integer(0, 2)
    total = _("The angles of a triangle add up to 180°, so add those that are given.")
    if count == 1:
        side = draw.integer(4, 12)
        given = _(
            "angles of {first}° and {second}°, and a side of {side} between them",
            first=first,
            second=second,
            side=draw.measure(side, "cm"),
        )
        fixed = _("That leaves room for a third angle, and the side fixes the size. There is one triangle.")
        return _how_many(
            given,
            1,
            [(total, worked(f"{first}+{second}")), fixed],
            ANGLES_FIX_SIZE,
            sides=[side],
            angles=[first, second],
        )
    third = 180 - first - second + (0 if count else draw.pick((-10, 10, 20)))
    given = _("angles of {first}°, {second}° and {third}°", first=first, second=second, third=third)
    many = _("The angles fit, but no side is given, so the triangle can be any size.")
    solution: list[SolutionLine] = [
        (total, worked(f"{first}+{second}+{third}")),
        many if count else _("That is not 180°, so there is no triangle."),
    ]
    return _how_many(given, count, solution, ANGLES_FIX_SIZE, angles=[first, second, third])


@triangles.difficulty(3)
def right_angle_and_hypotenuse(draw: Draw) -> Problem:
    base = draw.integer(6, 10) / 2
    long = f"{base + draw.integer(2, 4) / 2:g}"
    return _triangle(
        draw,
        _("angle $A$ is 90° and the hypotenuse $BC$ is {long} cm, using compasses for $BC$", long=long),
        _base(base, ("compasses", *MEASURING), left=3.8),
        f"angle AB 90; distance B {long}",
        ["<XAB=90", f"XB={long}"],
        [_ray("A", "B", 90), _arc("B", long), _FINISH],
        WRONG_LOCUS.gives(f"angle AB 90; distance A {long}"),
    )


@triangles.difficulty(3)
def limits_of_the_third_side(draw: Draw) -> Problem:
    (short, long), is_longest = sorted(draw.sample(range(3, 20), 2)), draw.chance()
    limit, step = (long + short, -1) if is_longest else (long - short, 1)
    longest = _(
        "Two sides of a triangle are {short} and {long}. The third is a whole number. What is the most that it can be?"
    )
    shortest = _(
        "Two sides of a triangle are {short} and {long}. The third is a whole number. What is the least that it can be?"
    )
    bound = (
        _("So the third side is less than their sum.")
        if is_longest
        else _("So the third side is more than their difference.")
    )
    return Problem(
        (longest if is_longest else shortest).with_values(short=short, long=long),
        answer=limit + step,
        check=task("third side", find="longest" if is_longest else "shortest", sides=[short, long]),
        solution=[
            _LONGER,
            (bound, worked(f"{long}{'+' if is_longest else '-'}{short}")),
            (
                _("At that length the triangle would be flat, so take the next whole number."),
                worked(f"{limit}{step:+}"),
            ),
        ],
        mistakes=[SIDES_JUST_MEET.gives(limit)],
    )
