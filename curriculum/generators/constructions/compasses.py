"""Constructions with a straight edge and compasses."""

from curriculum.generators import Draw, Mistake, Problem, conditions
from curriculum.generators.constructions.sheets import (
    WRONG_LOCUS,
    centred,
    constructed,
    construction_skill,
    in_progress,
    sheet_of,
    tenths,
)
from curriculum.generators.geometry.measuring import DEGREES
from curriculum.generators.notation import worked
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.diagram import Diagram
from questions.figures.plane import polar
from questions.geometry.sheet import Instrument, Sheet
from questions.parts import ConstructionPart

NOT_HALVED = Mistake(
    "angle-not-bisected",
    _("Leaves an angle whole that should be bisected"),
    _("That is the whole angle. It still has to be cut in half."),
)

BISECT_A_LINE = (
    _("Open the compasses to more than half of $AB$, and draw a circle with centre $A$."),
    _("With the same radius, draw one with centre $B$. Each crossing is as far from $A$ as from $B$."),
    _("Draw the line through the two crossings."),
)
BISECT_AN_ANGLE = (
    _("Draw a circle with centre $B$. It cuts both arms at the same distance from $B$."),
    _("From each of those two points, draw a circle with the same radius."),
    _("Draw the line from $B$ through their crossing. It makes two congruent triangles, so it halves the angle."),
)
_PERPENDICULAR = (
    _("Draw a circle with centre $P$ that cuts the line twice."),
    _("From each of those two points, draw a circle. Give both the same radius, large enough for them to cross."),
    _(
        "$P$ and the crossing are each as far from one point as from the other, so the line through them is "
        "perpendicular."
    ),
)
_EQUILATERAL = (
    _("Draw a circle with centre $A$ that cuts $AB$."),
    _(
        "From that point, draw a circle with the same radius. The two centres and a crossing make an equilateral "
        "triangle."
    ),
)

constructions = construction_skill(
    "ruler-and-compass-constructions",
    pgettext_lazy("skill", "Ruler and compass constructions"),
    8,
    "HSG-CO.D.12",
    ("constructing-triangles",),
    pgettext_lazy(
        "also called",
        "straightedge and compass, compasses, perpendicular bisector, angle bisector, construct a perpendicular, "
        "copy an angle",
    ),
)


def segment_sheet(draw: Draw, *lines: str) -> Sheet:
    return sheet_of(centred({"A": 0j, "B": complex(tenths(draw, 4, 5.5))}, draw.integer(-40, 40)), *lines)


def corner_sheet(draw: Draw, *lines: str, instruments: tuple[Instrument, ...] = ("compasses",)) -> Sheet:
    arms = {"A": complex(tenths(draw, 6, 7)), "B": 0j, "C": polar(tenths(draw, 3.8, 4.8), draw.integer(45, 100))}
    return sheet_of(centred(arms, draw.integer(-10, 15)), *lines, instruments=instruments)


def _line_and_point(draw: Draw, height: float) -> Sheet:
    points = {"A": -3.8 + 0j, "B": 3.8 + 0j, "P": complex(tenths(draw, -1.5, 1), height)}
    # Over the middle of AB, the perpendicular bisector would be right too.
    draw.require(abs(points["P"].real) > 0.45)
    turn = polar(1, draw.integer(-20, 20))
    return sheet_of({name: 5 + 3.7j + point * turn for name, point in points.items()}, "AB")


@constructions.lesson(
    _(
        "A construction uses only a straight edge and compasses, with no measuring. Every point of a circle is "
        "the same distance from its centre. So where two circles of the same radius cross, the point is as far "
        "from one centre as from the other. Always draw through crossings, never by eye, and leave your arcs "
        "showing."
    ),
    drag=_("Step through the construction"),
    values=(1, 2, 3),
)
def bisecting(draw: Draw, steps: int) -> tuple[Figure, Message]:
    part = ConstructionPart(sheet=sheet_of({"A": 3 + 4j, "B": 7 + 4j}, "AB"), loci="perpendicular-bisector AB")
    return in_progress(draw, part, steps), BISECT_A_LINE[steps - 1]


@constructions.difficulty(1)
def bisect_a_line(draw: Draw) -> Problem:
    text = _("Construct the perpendicular bisector of $AB$.")
    slips = [WRONG_LOCUS.gives(f"perpendicular {end}AB") for end in "AB"]
    return constructed(
        draw, text, segment_sheet(draw, "AB"), "perpendicular-bisector AB", ["XA=XB"], BISECT_A_LINE, mistakes=slips
    )


@constructions.difficulty(1)
def bisect_an_angle(draw: Draw) -> Problem:
    text = _("Construct the bisector of angle $ABC$.")
    slips = [WRONG_LOCUS.gives("perpendicular-bisector AC")]
    return constructed(
        draw, text, corner_sheet(draw, "ABC"), "angle-bisector ABC", ["<XBA=<XBC"], BISECT_AN_ANGLE, mistakes=slips
    )


@constructions.difficulty(1)
def copy_a_length(draw: Draw) -> Problem:
    start = complex(tenths(draw, 1.5, 4), 6)
    points = {
        "A": 1.2 + 2.5j,
        "B": 8.8 + 2.5j,
        "C": start,
        "D": start + polar(tenths(draw, 2.5, 5), draw.integer(-12, 12)),
    }
    draw.require(abs(abs(points["D"] - start) - abs(points["B"] - points["A"]) / 2) > 0.35)
    reasons = [
        _("Open the compasses from $C$ to $D$. They now hold that length."),
        _("Without changing them, draw a circle with centre $A$."),
        _("Mark the point where it cuts $AB$."),
    ]
    text = _("With compasses, find and mark the point $P$ on $AB$ for which $AP=CD$.")
    slips = [WRONG_LOCUS.gives("distance BCD; line AB")]
    return constructed(
        draw,
        text,
        sheet_of(points, "AB", "CD"),
        "line AB; distance ACD",
        ["XA=CD", "X|AB=0"],
        reasons,
        marks_point=True,
        mistakes=slips,
    )


def _perpendicular(draw: Draw, text: Message, height: float) -> Problem:
    slips = [WRONG_LOCUS.gives("perpendicular-bisector AB", _("Your line must go through $P$."))]
    return constructed(
        draw, text, _line_and_point(draw, height), "perpendicular PAB", ["X/AB=P/AB"], _PERPENDICULAR, mistakes=slips
    )


@constructions.difficulty(2)
def perpendicular_from_a_point(draw: Draw) -> Problem:
    text = _("Construct the shortest line from $P$ to $AB$: the perpendicular.")
    return _perpendicular(draw, text, tenths(draw, 1.6, 2.4))


@constructions.difficulty(2)
def perpendicular_at_a_point(draw: Draw) -> Problem:
    return _perpendicular(draw, _("Construct the line at right angles to $AB$ at $P$."), 0)


def _special_angle(draw: Draw, degrees: int, reasons: list[Message]) -> Problem:
    start = complex(tenths(draw, 3, 4), tenths(draw, 2, 3))
    sheet = sheet_of({"A": start, "B": start + polar(5, draw.integer(-10, 10))}, "AB")
    text = _("Without a protractor, construct a line from $A$ at {degrees}° to $AB$.", degrees=degrees)
    slips = [NOT_HALVED.gives(f"angle AB {2 * degrees}")]
    return constructed(draw, text, sheet, f"angle AB {degrees}", [f"<XAB={degrees}"], reasons, mistakes=slips)


@constructions.difficulty(2)
def construct_sixty_degrees(draw: Draw) -> Problem:
    return _special_angle(
        draw, 60, [*_EQUILATERAL, _("Each of its angles is 60°, so draw the line from $A$ through the crossing.")]
    )


@constructions.difficulty(2)
def angle_after_a_construction(draw: Draw) -> Problem:
    half = draw.integer(22, 38)
    foot = polar(1, half) / polar(1, half).real
    diagram = Diagram(
        {"A": 1 + 0j, "B": 0j, "C": complex(1, (polar(1, 2 * half) / polar(1, 2 * half).real).imag), "D": foot}
    )
    diagram.polygon("ABC").lines("BD", dashed=True).name("ABCD").right_angle("BAC")
    return Problem(
        _(
            "In triangle $ABC$, angle $A$ is 90° and angle $C$ is {top}°. An arc with centre $B$ cuts $BA$ and "
            "$BC$. Equal arcs from those two points cross, and the line from $B$ through the crossing meets $AC$ "
            "at $D$. Find angle $ABD$.",
            top=90 - 2 * half,
        ),
        figure=diagram.figure(draw.language, _("Triangle ABC, with D on AC.")),
        answer=half,
        unit=DEGREES,
        check=conditions(f"90+{90 - 2 * half}+x+x=180", unknowns={"x": "positive"}, answer={"x": half}),
        solution=[
            _("These steps construct the bisector of angle $ABC$."),
            (
                _("The angles of the triangle add up to 180°, which gives angle $ABC$."),
                worked(f"180-90-{90 - 2 * half}"),
            ),
            (_("The bisector halves it."), worked(rf"{2 * half}\div2")),
        ],
        mistakes=[NOT_HALVED.gives(2 * half)],
    )


@constructions.difficulty(3)
def construct_half_of_a_known_angle(draw: Draw) -> Problem:
    degrees = draw.pick((30, 45))
    square = _("45° is half of 90°. Extend $BA$, and construct the perpendicular at $A$.")
    sixty = _("30° is half of 60°. Construct 60° at $A$, with the two equal circles of an equilateral triangle.")
    halve = _("Bisect that angle: cut both arms with one circle, and draw equal circles from those two points.")
    return _special_angle(
        draw, degrees, [sixty if degrees == 30 else square, halve, _("Draw the line from $A$ through their crossing.")]
    )


@constructions.difficulty(3)
def copy_an_angle(draw: Draw) -> Problem:
    vertex = 1 + 4.2j
    points = {
        "A": 5.4 + 1.5j,
        "B": 9.2 + 1.5j,
        "P": vertex + 3.2,
        "Q": vertex,
        "R": vertex + polar(3.2, draw.integer(35, 80)),
    }
    reasons = [
        _("Draw a circle with centre $Q$ that cuts both arms. Draw one with the same radius and centre $A$."),
        _("Copy the distance between the two cuts at $Q$. Draw it from the cut on $AB$."),
        _(
            "Draw the line from $A$ through the crossing. The two triangles have the same three sides, so the "
            "angles are equal."
        ),
    ]
    text = _("Construct a line from $A$ that makes with $AB$ an angle equal to angle $PQR$.")
    return constructed(
        draw,
        text,
        sheet_of(points, "AB", "PQR"),
        "angle ABPQR",
        ["<XAB=<PQR"],
        reasons,
        mistakes=[WRONG_LOCUS.gives("angle BAPQR")],
    )


@constructions.difficulty(3)
def parallel_through_a_point(draw: Draw) -> Problem:
    reasons = [
        _(
            "Opposite sides of a parallelogram are parallel, so make one with corners at $A$ and $P$. Choose a "
            "third corner on $AB$."
        ),
        _("Copy its distance from $A$ to a circle about $P$. Copy $AP$ to a circle about that corner."),
        _("They cross at the fourth corner. Draw the line through it and $P$."),
    ]
    text = _("Construct the line through $P$ that is parallel to $AB$.")
    sheet = _line_and_point(draw, tenths(draw, 1.8, 2.6))
    return constructed(
        draw, text, sheet, "parallel PAB", ["X|AB=P|AB"], reasons, mistakes=[WRONG_LOCUS.gives("perpendicular PAB")]
    )
