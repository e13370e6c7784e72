"""Sides, angles and diagonals of parallelograms, rectangles, rhombuses and squares."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Generator, Listed, Problem, china, task
from curriculum.generators.geometry.angles import ASSUMED_EQUAL, SUPPLEMENT, WRONG_TOTAL
from curriculum.generators.geometry.measuring import measure, right_triangle_sides
from curriculum.generators.geometry.polygons import ANGLE_SUM
from curriculum.generators.geometry.pythagoras import NO_SQUARES
from curriculum.generators.geometry.working import marked, solved, stated
from curriculum.generators.problem import SolutionLine
from curriculum.generators.shapes.asking import (
    HALF_OR_WHOLE,
    PYTHAGORAS,
    TAKE_THE_ROOT,
    angle_wanted,
    known,
    length_wanted,
)
from curriculum.generators.shapes.classifying import (
    DEFINITIONS,
    FEATURES,
    JUDGED_BY_LOOK,
    NOUNS,
    QUADRILATERAL,
)
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.diagram import Diagram
from questions.figures.plane import apex, meet, polar
from questions.validator.tasks import classifying as kinds

IS_A_PARALLELOGRAM = _("$ABCD$ is a parallelogram.")
OPPOSITE_SIDES = _("Opposite sides of a parallelogram are equal.")
NEIGHBOURS = _("The sides are parallel, so neighbouring angles add up to 180°.")
BISECT = _("The diagonals bisect each other.")
CROSSING_AT_O = _("Quadrilateral ABCD, with diagonals that meet at O.")

parallelograms = Generator(
    "parallelograms",
    pgettext_lazy("skill", "Parallelograms and midlines"),
    topic="triangles",
    grade=8,
    common_core="HSG-CO.C.11",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("angles-in-parallel-lines", "angles-in-triangles"),
    has_figures=True,
    also_called=pgettext_lazy("also called", "properties of quadrilaterals, midsegment, midpoint theorem"),
)


def _leaning(base: float, side: float, angle: float, **more: complex) -> Diagram:
    """With the angle at B."""
    a = polar(side, angle)
    return (
        Diagram({"A": a, "B": 0j, "C": complex(base), "D": a + base, **more})
        .polygon("ABCD")
        .name(["A", "B", "C", "D", *more])
    )


def _about_o(first: float, second: float, angle: float, turn: float = 0) -> Diagram:
    """From half of each diagonal, and the angle AOB between them."""
    a, b = polar(first, 180 - angle / 2 + turn), polar(second, 180 + angle / 2 + turn)
    return (
        Diagram({"A": a, "B": b, "C": -a, "D": -b, "O": 0j}, width=250).polygon("ABCD").lines("AC", "BD").name("ABCDO")
    )


@parallelograms.lesson(
    _(
        "A parallelogram fits onto itself after a half turn. So its opposite sides are equal, its opposite angles are "
        "equal, and its diagonals cut each other in half. Its sides are parallel, so neighbouring angles add up to "
        "180°."
    ),
    drag=_("Lean it over"),
    values=(50, 60, 70, 80),
)
def leaning_over(draw: Draw, angle: int) -> tuple[Figure, Message]:
    diagram = _leaning(6, 4, angle).angle("ABC", f"{angle}°").angle("ADC", f"{angle}°").angle("BCD", f"{180 - angle}°")
    return diagram.figure(draw.language, QUADRILATERAL), _(
        "Neighbouring angles: ${sum}$.", sum=f"{angle}+{180 - angle}=180"
    )


@parallelograms.difficulty(1)
def an_angle_beside_a_diagonal(draw: Draw) -> Problem:
    corner, part = draw.integer(55, 80), draw.integer(30, 48)
    a = apex(0, 1, corner, part)
    diagram = (
        _leaning(1, abs(a), corner).lines("AC").angle("ABC", f"{corner}°").angle("ACB", f"{part}°").angle("ACD", "?")
    )
    steps = [(NEIGHBOURS, f"180-{corner}"), (_(r"Take away the part of $\angle BCD$ that you know."), f"@-{part}")]
    check = measure("triangle angles", "third", first=corner, second=part)
    figure = diagram.figure(draw.language, QUADRILATERAL)
    return angle_wanted(
        draw,
        IS_A_PARALLELOGRAM,
        "ACD",
        figure,
        check,
        steps,
        ASSUMED_EQUAL.gives(part),
        WRONG_TOTAL.gives(180 - corner),
    )


@parallelograms.difficulty(1)
def a_side_from_the_perimeter(draw: Draw) -> Problem:
    side, base = sorted(draw.sample(range(5, 13), 2))
    perimeter = 2 * (side + base)
    facts = draw.sentences(
        IS_A_PARALLELOGRAM, _("Its perimeter is {perimeter}.", **stated(draw, "cm", perimeter=perimeter))
    )
    steps: list[SolutionLine] = [
        OPPOSITE_SIDES,
        (_("So two neighbouring sides make half the perimeter."), f"{perimeter}/2"),
        (_("Take away the side that you know."), f"@-{side}"),
    ]
    figure = marked(draw, _leaning(base, side, 65), QUADRILATERAL, AB=side, BC="?")
    return length_wanted(
        draw,
        facts,
        "BC",
        figure,
        measure("rectangle", "length", perimeter=perimeter, width=side),
        steps,
        HALF_OR_WHOLE.gives(perimeter - side),
        HALF_OR_WHOLE.gives(2 * base),
    )


@parallelograms.difficulty(2)
def round_a_quarter(draw: Draw) -> Problem:
    p, q, side = draw.integer(4, 9), draw.integer(5, 11), draw.integer(5, 10)
    cosine = (p * p + q * q - side * side) / (2 * p * q)
    draw.require(p < q and 0.15 < cosine < 0.7)
    figure = marked(draw, _about_o(p, q, math.degrees(math.acos(cosine))), CROSSING_AT_O, CD=side)
    return solved(
        draw,
        draw.sentences(IS_A_PARALLELOGRAM, known(draw, AC=2 * p, BD=2 * q), _("Find the perimeter of triangle $AOB$.")),
        figure,
        unit="cm",
        check=measure("parallelogram with diagonals", "quarter", first=2 * p, second=2 * q, side=side),
        steps=[
            (_("The diagonals bisect each other, so find $OA$."), f"{2 * p}/2"),
            (_("Find $OB$ in the same way."), f"{2 * q}/2"),
            (_("$AB$ equals $CD$. Add the three sides."), f"@1+@2+{side}"),
        ],
        mistakes=[HALF_OR_WHOLE.gives(2 * p + 2 * q + side)],
    )


@parallelograms.difficulty(2)
def the_triangle_of_midpoints(draw: Draw) -> Problem:
    a, b, c = draw.sample(range(8, 17, 2), 3)
    draw.require(2 * max(a, b, c) + 4 < a + b + c)
    top = polar(c, math.degrees(math.acos((a * a + c * c - b * b) / (2 * a * c))))
    diagram = Diagram({"A": top, "B": 0j, "C": complex(a), "D": top / 2, "E": complex(a / 2), "F": (top + a) / 2})
    midline = _("A line joining two midpoints is half as long as the third side. Find ${side}$.")
    return solved(
        draw,
        draw.sentences(
            known(draw, AB=c, BC=a, CA=b),
            _("$D$, $E$ and $F$ are their midpoints. Find the perimeter of triangle $DEF$."),
        ),
        diagram.polygon("ABC").lines("DEFD").name("ABCDEF").figure(draw.language, _("Triangle ABC.")),
        unit="cm",
        check=measure("triangle of midpoints", "perimeter", first=a, second=b, third=c),
        steps=[
            *((midline.with_values(side=side), f"{whole}/2") for side, whole in (("DF", a), ("DE", b), ("EF", c))),
            (_("Add the three sides."), "@1+@2+@3"),
        ],
        mistakes=[HALF_OR_WHOLE.gives(a + b + c)],
    )


@parallelograms.difficulty(3)
def cut_by_a_bisector(draw: Draw) -> Problem:
    side, rest = draw.integer(4, 8), draw.integer(2, 5)
    draw.require(side != rest)
    diagram = _leaning(side + rest, side, 64, E=polar(side, 64) + side).lines("BE").equal_angles("ABE", "EBC")
    facts = draw.sentences(IS_A_PARALLELOGRAM, _(r"$BE$ bisects $\angle ABC$, and $E$ is on $AD$."))
    steps: list[SolutionLine] = [
        _(r"$\angle AEB=\angle EBC$, as they are alternate angles. So $\angle AEB=\angle ABE$."),
        _("Triangle $ABE$ is therefore isosceles, with $AE=AB$."),
        (_("$AD$ equals $BC$. Take $AE$ from it."), f"{side + rest}-{side}"),
    ]
    figure = marked(draw, diagram, QUADRILATERAL, AB=side, BC=side + rest)
    return length_wanted(
        draw,
        facts,
        "ED",
        figure,
        measure("parallelogram with a bisector", "ED", AB=side, BC=side + rest),
        steps,
        HALF_OR_WHOLE.gives(Fraction(side + rest, 2)),
    )


@parallelograms.difficulty(3)
def angles_in_a_ratio(draw: Draw) -> Problem:
    a, b = draw.pick(((1, 2), (2, 3), (4, 5), (5, 7), (1, 3), (3, 7), (7, 11), (7, 8), (5, 13)))
    facts = draw.sentences(IS_A_PARALLELOGRAM, _(r"$\angle B:\angle C={ratio}$.", ratio=f"{a}:{b}"))
    steps: list[SolutionLine] = [
        (NEIGHBOURS, f"180/({a}+{b})"),
        (_(r"That is one share. Find $\angle B$."), f"@*{a}"),
        _("Opposite angles of a parallelogram are equal."),
    ]
    figure = _leaning(6, 4, 180 * a / (a + b)).figure(draw.language, QUADRILATERAL)
    check = measure("neighbours in a ratio", "first", shares=a, others=b)
    return angle_wanted(
        draw,
        facts,
        "D",
        figure,
        check,
        steps,
        SUPPLEMENT.gives(180 * b // (a + b)),
        WRONG_TOTAL.gives(360 * a // (a + b)),
    )


special = Generator(
    "special-parallelograms",
    pgettext_lazy("skill", "Rectangles, rhombuses and squares"),
    topic="triangles",
    grade=8,
    common_core="HSG-CO.C.11",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("parallelograms", "pythagoras"),
    has_figures=True,
    also_called=pgettext_lazy("also called", "special quadrilaterals, diagonals, rhombi"),
)
DIAGONALS = {
    "parallelogram": _("A parallelogram's diagonals bisect each other, and need do no more."),
    "rectangle": _("A rectangle's diagonals are equal, and bisect each other."),
    "rhombus": _("A rhombus's diagonals bisect each other at right angles."),
    "square": _("A square's diagonals are equal, and bisect each other at right angles."),
}
_HALVES = {"parallelogram": (3, 5, 60), "rectangle": (4, 4, 60), "rhombus": (5, 3, 90, 45), "square": (4, 4, 90)}
IS_A_RHOMBUS = _("$ABCD$ is a rhombus.")


def _with_diagonals(draw: Draw, kind: str) -> Figure:
    diagram = _about_o(*_HALVES[kind])
    if kind in ("rectangle", "square"):
        diagram.equal_sides("OA", "OB", "OC", "OD")
    else:
        diagram.equal_sides("OA", "OC").equal_sides("OB", "OD", ticks=2)
    return (diagram.right_angle("AOB") if kind in ("rhombus", "square") else diagram).figure(
        draw.language, CROSSING_AT_O
    )


@special.lesson(
    _(
        "Rectangles, rhombuses and squares are all parallelograms, and their diagonals tell them apart. Make the "
        "diagonals equal, and you have a rectangle. Make them perpendicular, and you have a rhombus. Do both for a "
        "square."
    ),
    drag=_("Change the diagonals"),
    values=tuple(DIAGONALS),
)
def told_by_their_diagonals(draw: Draw, kind: str) -> tuple[Figure, Message]:
    return _with_diagonals(draw, kind), DIAGONALS[kind]


@special.difficulty(1)
def does_it_always_have(draw: Draw) -> Problem:
    kind, feature = draw.pick(list(NOUNS)), draw.pick(("diagonals equal", "diagonals perpendicular"))
    return Problem(
        _("True or false: every {shape} has {feature}.", shape=NOUNS[kind], feature=FEATURES[feature]),
        answer=kind in ("square", "rectangle" if feature == "diagonals equal" else "rhombus"),
        check=task("always-has", shape=kind, feature=feature),
        hints=[_("Sketch a long, thin one, and draw its diagonals.")],
        solution=[DEFINITIONS[kind], (DIAGONALS[kind], "", _with_diagonals(draw, kind))],
    )


@special.difficulty(2)
def named_by_two_properties(draw: Draw) -> Problem:
    kind, extra = draw.pick(
        (
            ("rectangle", ["diagonals equal"]),
            ("rhombus", ["diagonals perpendicular"]),
            ("square", ["diagonals equal", "diagonals perpendicular"]),
            ("square", ["diagonals equal", "four equal sides"]),
            ("square", ["right angles", "diagonals perpendicular"]),
        )
    )
    features = [draw.pick(("two pairs parallel", "diagonals bisect")), *extra]
    first = _("The first property makes it a parallelogram.")
    return Problem(
        _(
            "A quadrilateral has {features}. Which is the most exact name that must fit it?",
            features=Listed([draw.say(FEATURES[each]) for each in features]),
        ),
        answer=kinds.QUADRILATERALS[kind],
        check=task("quadrilateral-with", properties=features),
        hints=[_("Take the properties one at a time.")],
        solution=[first, DEFINITIONS[kind], (DIAGONALS[kind], "", _with_diagonals(draw, kind))],
        mistakes=[JUDGED_BY_LOOK.gives(kinds.QUADRILATERALS[other]) for other in NOUNS if other != kind],
    )


@special.difficulty(1)
def between_a_rectangles_diagonals(draw: Draw) -> Problem:
    base = draw.integer(24, 38)
    diagram = _about_o(1, 1, 2 * base).angle("OBC", f"{base}°").angle("BOC", "?")
    steps: list[SolutionLine] = [
        DIAGONALS["rectangle"],
        (_("So $OB=OC$, and the two base angles are equal."), f"2*{base}"),
        (ANGLE_SUM, "180-@"),
    ]
    figure, check = diagram.figure(draw.language, CROSSING_AT_O), measure("isosceles angles", "apex", base=base)
    return angle_wanted(
        draw,
        _("$ABCD$ is a rectangle."),
        "BOC",
        figure,
        check,
        steps,
        SUPPLEMENT.gives(2 * base),
        WRONG_TOTAL.gives(90 - base),
    )


def _rhombus(draw: Draw) -> tuple[int, int, int, Diagram]:
    p, q, side = right_triangle_sides(draw, 20)
    draw.require(max(p, q) < 2 * min(p, q))
    return p, q, side, _about_o(p, q, 90, -45)


@special.difficulty(2)
def a_rhombus_from_its_diagonals(draw: Draw) -> Problem:
    p, q, _side, diagram = _rhombus(draw)
    steps: list[SolutionLine] = [
        (DIAGONALS["rhombus"], f"{2 * p}/2"),
        (_("Find $OB$ in the same way."), f"{2 * q}/2"),
        (PYTHAGORAS, "@1^2+@2^2"),
        (TAKE_THE_ROOT, r"\sqrt{@}"),
    ]
    facts, check = (
        draw.sentences(IS_A_RHOMBUS, known(draw, AC=2 * p, BD=2 * q)),
        measure("rhombus", "side", first=2 * p, second=2 * q),
    )
    figure = diagram.figure(draw.language, CROSSING_AT_O)
    return length_wanted(
        draw, facts, "AB", figure, check, steps, HALF_OR_WHOLE.gives(2 * _side), NO_SQUARES.gives(p + q)
    )


@special.difficulty(2)
def the_median_to_a_hypotenuse(draw: Draw) -> Problem:
    a, b, c = right_triangle_sides(draw, 26)
    diagram = (
        Diagram({"A": b * 1j, "B": complex(a), "C": 0j, "D": complex(a, b) / 2})
        .polygon("ABC")
        .lines("CD")
        .name("ABCD")
        .right_angle("ACB")
    )
    half = _("$CD$ is half a diagonal of a rectangle, so it is half of $AB$.")
    steps = [(PYTHAGORAS, f"{a}^2+{b}^2"), (TAKE_THE_ROOT, r"\sqrt{@}"), (half, "@/2")]
    figure, check = marked(draw, diagram, _("Triangle ABC."), AC=b, BC=a), measure("rhombus", "side", first=a, second=b)
    return length_wanted(draw, _("$D$ is the midpoint of $AB$."), "CD", figure, check, steps, HALF_OR_WHOLE.gives(c))


@special.difficulty(3)
def the_area_of_a_rhombus(draw: Draw) -> Problem:
    p, q, side, diagram = _rhombus(draw)
    return solved(
        draw,
        draw.sentences(IS_A_RHOMBUS, known(draw, AC=2 * p), _("Find its area.")),
        marked(draw, diagram, CROSSING_AT_O, AB=side),
        unit="cm^2",
        check=measure("rhombus", "area", first=2 * p, side=side),
        steps=[
            (DIAGONALS["rhombus"], f"{2 * p}/2"),
            (PYTHAGORAS, rf"\sqrt{{{side}^2-@^2}}"),
            (_("The rhombus is four of these triangles."), "4*@1*@2/2"),
        ],
        mistakes=[HALF_OR_WHOLE.gives(4 * p * q), HALF_OR_WHOLE.gives(p * q)],
    )


@special.difficulty(3)
def on_a_squares_diagonal(draw: Draw) -> Problem:
    angle = draw.integer(16, 32)
    e = meet((0, 1 + 1j), (1j, 1j + polar(1, angle - 90)))
    diagram = (
        Diagram({"A": 1j, "B": 0j, "C": 1 + 0j, "D": 1 + 1j, "E": e}, height=220)
        .polygon("ABCD")
        .lines("BD", "AEC")
        .name("ABCDE")
        .angle("BAE", f"{angle}°")
    )
    steps: list[SolutionLine] = [
        (_("A square's diagonal bisects its right angle."), "90/2"),
        (_(r"$\angle AED$ is an exterior angle of triangle $ABE$."), f"@+{angle}"),
        (_(r"The square is symmetrical about $BD$, so $\angle CED$ is the same."), "2*@"),
    ]
    facts = _("$ABCD$ is a square, and $E$ is on its diagonal $BD$.")
    return angle_wanted(
        draw,
        facts,
        "AEC",
        diagram.figure(draw.language, QUADRILATERAL),
        measure("point on a square's diagonal", "AEC", BAE=angle),
        steps,
        HALF_OR_WHOLE.gives(45 + angle, _("That is only half of the angle.")),
    )
