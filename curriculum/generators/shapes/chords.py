"""The parts of a circle, and chords cut by a perpendicular from the centre."""

import math
from collections.abc import Callable, Sequence

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions, task
from curriculum.generators.algebra.linear import dividing
from curriculum.generators.geometry.angles import ASSUMED_EQUAL, WRONG_TOTAL
from curriculum.generators.geometry.measuring import measure, right_triangle_sides
from curriculum.generators.geometry.polygons import ANGLE_SUM
from curriculum.generators.geometry.pythagoras import NO_SQUARE_ROOT, NO_SQUARES
from curriculum.generators.geometry.working import marked, solved, stated
from curriculum.generators.notation import worked
from curriculum.generators.problem import SolutionLine
from curriculum.generators.shapes.asking import (
    EQUAL_RADII,
    HALF_OR_WHOLE,
    IN_A_CIRCLE,
    PYTHAGORAS,
    STOPPED_EARLY,
    TAKE_THE_ROOT,
    angle_wanted,
    known,
    length_wanted,
    on_a_circle,
    round_about_o,
)
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.diagram import Diagram
from questions.figures.plane import polar
from questions.validator.tasks import classifying as kinds

PARTS_CONFUSED = Mistake(
    "parts-of-a-circle-confused",
    _("Confuses the names of a circle's parts"),
    _("Look at whether it reaches the centre, and where it meets the circle."),
)
MEANINGS = {
    "radius": _("A radius joins the centre to the circle."),
    "diameter": _("A diameter is a chord that goes through the centre."),
    "chord": _("A chord joins two points on the circle."),
    "tangent": _("A tangent touches the circle at just one point."),
    "sector": _("A sector lies between two radii and an arc."),
    "segment": _("A segment lies between a chord and an arc."),
    "semicircle": _("A semicircle lies between a diameter and an arc."),
}
_REGIONS = ("sector", "segment", "semicircle")
_SHOWN = {
    "radius": _("A line joins O to the point B on the circle."),
    "diameter": _("A line through O joins A and B on the circle."),
    "chord": _("A line joins A and B on the circle, and misses O."),
    "tangent": _("The line AB touches the circle once."),
    "sector": _("The part between OA, OB and the arc is shaded."),
}
RADIUS_IS_HALF = _("The radius is half the diameter.")

parts = Generator(
    "parts-of-a-circle",
    pgettext_lazy("skill", "Parts of a circle"),
    topic="circles",
    grade=7,
    common_core="HSG-CO.A.1",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("angles-in-triangles",),
    has_figures=True,
    also_called=pgettext_lazy("also called", "radius, diameter, chord, arc, segment, circle vocabulary"),
)


def _part(draw: Draw, kind: str, turn: int = 20) -> tuple[list[complex], Figure]:
    sweep = 180 if kind in ("diameter", "semicircle") else 110
    a, b = polar(1, turn), polar(1, turn + sweep)
    if kind == "tangent":
        a, b = a * (1 + 0.8j), a * (1 - 0.8j)
    corners = {"radius": [0j, b], "sector": [a, 0j, b]}.get(kind, [a, b])
    rim = {str(step): polar(1, turn + sweep * step / 24) for step in range(25)}
    diagram = (
        Diagram({"O": 0j, "A": a, "B": b, **rim}, [("O", 1)], height=170)
        .dots("O")
        .name("OB" if kind == "radius" else "OAB")
    )
    diagram.lines({"radius": "OB", "sector": "AOB"}.get(kind, "AB"))
    if kind in _REGIONS:
        diagram.polygon([*rim, *["O"] * (kind == "sector")], shaded=True)
    line = {"segment": "chord", "semicircle": "diameter"}.get(kind, kind)
    shaded = _("The part on one side of it is shaded.") if line != kind else ""
    return corners, diagram.figure(draw.language, draw.sentences(IN_A_CIRCLE, _SHOWN[line], shaded))


@parts.lesson(
    _(
        "Every point of a circle is the same distance from its centre. That distance is the radius, and the diameter "
        "is twice as long. A piece of the curve is an arc. Drag to meet the other parts."
    ),
    drag=_("Show the next part"),
    values=tuple(MEANINGS),
)
def each_part_in_turn(draw: Draw, kind: str) -> tuple[Figure, Message]:
    return _part(draw, kind)[1], MEANINGS[kind]


def _naming(draw: Draw, among: Sequence[str], text: Callable[[str], Message]) -> Problem:
    kind = draw.pick(among)
    corners, figure = _part(draw, kind, draw.integer(0, 359))
    places = [[round(each.real, 3), round(each.imag, 3)] for each in corners]
    return Problem(
        text("OB" if kind == "radius" else "AB"),
        figure=figure,
        answer=kinds.PARTS[kind],
        check=task("part-of-a-circle", corners=places, is_region=kind in _REGIONS),
        hints=[PARTS_CONFUSED.feedback],
        solution=[PARTS_CONFUSED.feedback, MEANINGS[kind]],
        mistakes=[PARTS_CONFUSED.gives(kinds.PARTS[other], MEANINGS[other]) for other in among if other != kind],
    )


@parts.difficulty(1)
def naming_a_line(draw: Draw) -> Problem:
    text = _("$O$ is the centre. What is ${line}$?")
    return _naming(draw, ("radius", "diameter", "chord", "tangent"), lambda line: text.with_values(line=line))


@parts.difficulty(1)
def naming_a_region(draw: Draw) -> Problem:
    return _naming(draw, _REGIONS, lambda _line: _("$O$ is the centre. What is the shaded part?"))


def placed(draw: Draw, text: Message, names: Sequence[Message], *, is_line: bool) -> Problem:
    """A point or a line, by its distance from the centre."""
    radius = draw.integer(4, 12)
    place = draw.integer(0, 2)
    distance = radius + (place - 1) * draw.integer(1, 3)
    reasons = (
        _("The distance is less than the radius."),
        _("The distance equals the radius."),
        _("The distance is more than the radius."),
    )
    return Problem(
        text.with_values(**stated(draw, "cm", diameter=2 * radius, distance=distance)),
        answer=names[place],
        other_options=[name for name in names if name != names[place]],
        check=task("beside-a-circle", diameter=2 * radius, distance=distance, is_line=is_line),
        solution=[
            (RADIUS_IS_HALF, worked(rf"{2 * radius}\div2")),
            _("Compare the distance from the centre with the radius."),
            reasons[place],
        ],
        mistakes=[HALF_OR_WHOLE.gives(names[0] if place else None, _("Compare with the radius, not the diameter."))],
    )


@parts.difficulty(2)
def where_a_point_lies(draw: Draw) -> Problem:
    text = _("A circle has a diameter of {diameter}. A point is {distance} from its centre. Where is the point?")
    return placed(draw, text, kinds.POINT_PLACES, is_line=False)


@parts.difficulty(3)
def between_two_radii(draw: Draw) -> Problem:
    centre = 2 * draw.integer(36, 60, but=(45,))
    diagram = (
        on_a_circle(A=270 - centre / 2, B=270 + centre / 2).polygon("AOB").angle("AOB", f"{centre}°").angle("OAB", "?")
    )
    steps: list[SolutionLine] = [
        EQUAL_RADII,
        (ANGLE_SUM, f"180-{centre}"),
        (_("The two base angles share that equally."), "@/2"),
    ]
    facts = _("$A$ and $B$ lie on a circle with centre $O$.")
    figure, check = diagram.figure(draw.language, IN_A_CIRCLE), measure("isosceles angles", "base", apex=centre)
    return angle_wanted(
        draw, facts, "OAB", figure, check, steps, WRONG_TOTAL.gives(180 - centre), ASSUMED_EQUAL.gives(centre)
    )


chords = Generator(
    "chords",
    pgettext_lazy("skill", "Chords of a circle"),
    topic="circles",
    grade=9,
    common_core="HSG-C.A.2",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("parts-of-a-circle", "pythagoras"),
    has_figures=True,
    also_called=pgettext_lazy("also called", "perpendicular bisector of a chord, distance from the centre"),
)
BISECTS = _("The perpendicular from the centre bisects the chord.")
CHORD_AND_FOOT = _("$AB$ is a chord of the circle with centre $O$, and $OM$ is perpendicular to it.")


def _chord(half: float, distance: float, **more: complex) -> Diagram:
    points = {"A": complex(-half, -distance), "B": complex(half, -distance), "M": -1j * distance, **more}
    return round_about_o(math.hypot(half, distance), points).lines("AB", "OM").right_angle("OMB")


def _sides(draw: Draw) -> tuple[int, int, int]:
    half, distance, radius = right_triangle_sides(draw, 30)
    draw.require(distance < 1.4 * half and half < 2.5 * distance)
    return half, distance, radius


@chords.lesson(
    _(
        "A circle is symmetrical, so the perpendicular from its centre cuts a chord in half. Join the centre to one "
        "end, and you have a right-angled triangle. Its sides are half the chord, the distance from the centre, and "
        "the radius."
    ),
    drag=_("Move the chord"),
    values=(15, 20),
)
def half_a_chord(draw: Draw, distance: int) -> tuple[Figure, Message]:
    half = math.isqrt(625 - distance**2)
    figure = marked(draw, _chord(half, distance).lines("OA"), IN_A_CIRCLE, "", OA=25, OM=distance, AM=half)
    return figure, _(
        "${squares}$, so the chord is {chord} long.", squares=f"{half}^2+{distance}^2=25^2", chord=2 * half
    )


@chords.difficulty(1)
def the_length_of_a_chord(draw: Draw) -> Problem:
    half, distance, radius = _sides(draw)
    steps = [(PYTHAGORAS, f"{radius}^2-{distance}^2"), (TAKE_THE_ROOT, r"\sqrt{@}"), (BISECTS, "2*@")]
    facts, figure = (
        draw.sentences(CHORD_AND_FOOT, known(draw, OA=radius, OM=distance)),
        _chord(half, distance).lines("OA").figure(draw.language, IN_A_CIRCLE),
    )
    return length_wanted(
        draw,
        facts,
        "AB",
        figure,
        measure("chord", "chord", radius=radius, distance=distance),
        steps,
        HALF_OR_WHOLE.gives(half),
        NO_SQUARES.gives(2 * (radius - distance)),
    )


@chords.difficulty(1)
def equal_chords_equal_angles(draw: Draw) -> Problem:
    each = draw.integer(32, 52, but=(45,))
    diagram = (
        on_a_circle(A=180, B=0, C=each, D=2 * each)
        .lines("AB", "OC", "OD", "BCD")
        .equal_sides("BC", "CD")
        .angle("BOC", f"{each}°")
        .angle("AOD", "?")
    )
    steps: list[SolutionLine] = [
        _("Equal chords make equal angles at the centre."),
        (_(r"Find $\angle BOD$."), f"2*{each}"),
        (_("The angles along the diameter add up to 180°."), "180-@"),
    ]
    facts = _("$AB$ is a diameter, and the chords $BC$ and $CD$ are equal.")
    return angle_wanted(
        draw,
        facts,
        "AOD",
        diagram.figure(draw.language, IN_A_CIRCLE),
        measure("isosceles angles", "apex", base=each),
        steps,
        ASSUMED_EQUAL.gives(each),
        WRONG_TOTAL.gives(180 - each),
    )


@chords.difficulty(2)
def the_radius_from_a_chord(draw: Draw) -> Problem:
    half, distance, _radius = _sides(draw)
    joined = _chord(half, distance).lines("OA", dashed=True).figure(draw.language, IN_A_CIRCLE)
    steps: list[SolutionLine] = [
        (BISECTS, f"{2 * half}/2"),
        (PYTHAGORAS, f"@^2+{distance}^2", joined),
        (TAKE_THE_ROOT, r"\sqrt{@}"),
    ]
    facts, figure = (
        draw.sentences(CHORD_AND_FOOT, known(draw, AB=2 * half, OM=distance)),
        _chord(half, distance).figure(draw.language, IN_A_CIRCLE),
    )
    return length_wanted(
        draw,
        facts,
        "OA",
        figure,
        measure("chord", "radius", chord=2 * half, distance=distance),
        steps,
        NO_SQUARES.gives(half + distance),
        NO_SQUARE_ROOT.gives(half**2 + distance**2),
    )


@chords.difficulty(2)
def water_in_a_pipe(draw: Draw) -> Problem:
    half, distance, radius = _sides(draw)
    return solved(
        draw,
        _(
            "A pipe has a radius of {radius}. It is less than half full, and the water's surface $AB$ is {width} "
            "wide. How deep is the water?",
            **stated(draw, "cm", radius=radius, width=2 * half),
        ),
        _chord(half, distance).figure(draw.language, IN_A_CIRCLE),
        unit="cm",
        check=measure("chord", "depth", radius=radius, chord=2 * half),
        steps=[
            (BISECTS, f"{2 * half}/2"),
            (PYTHAGORAS, rf"\sqrt{{{radius}^2-@^2}}"),
            (_("That is $OM$. The water fills the rest of the radius."), f"{radius}-@"),
        ],
        mistakes=[STOPPED_EARLY.gives(distance)],
    )


@chords.difficulty(3)
def a_radius_from_a_depth(draw: Draw) -> Problem:
    half, distance, radius = _sides(draw)
    depth = radius - distance
    facts = draw.sentences(
        CHORD_AND_FOOT, _("$OM$ is extended to meet the circle at $C$."), known(draw, AB=2 * half, MC=depth)
    )
    return Problem(
        draw.sentences(facts, _("Find the radius $r$.")),
        figure=_chord(half, distance, C=-1j * radius).lines("MC").figure(draw.language, IN_A_CIRCLE),
        answer=radius,
        unit=draw.unit("cm"),
        check=conditions(f"r^2=({2 * half}/2)^2+(r-{depth})^2", unknowns={"r": "positive"}, answer={"r": radius}),
        solution=[
            (BISECTS, worked(rf"{2 * half}\div2")),
            (PYTHAGORAS, f"r^2={half}^2+(r-{depth})^2"),
            (_("Expand, and the squares of $r$ cancel."), f"{2 * depth}r={half**2 + depth**2}"),
            (dividing(2 * depth), f"r={radius}"),
        ],
        mistakes=[STOPPED_EARLY.gives(distance)],
    )


@chords.difficulty(3)
def between_parallel_chords(draw: Draw) -> Problem:
    half, distance, radius = _sides(draw)
    draw.require(half < 2 * distance)
    diagram = _chord(half, distance, C=complex(-distance, half), D=complex(distance, half), N=1j * half).lines(
        "CD", "ON"
    )
    about = _(
        "The parallel chords $AB$ and $CD$ are on opposite sides of the centre $O$, and $MN$ is perpendicular to both."
    )
    to_chord = _("Half of ${chord}$ and a radius give ${side}$, by Pythagoras' theorem.")
    steps = [
        (to_chord.with_values(chord="AB", side="OM"), rf"\sqrt{{{radius}^2-{half}^2}}"),
        (to_chord.with_values(chord="CD", side="ON"), rf"\sqrt{{{radius}^2-{distance}^2}}"),
        (_("They are on opposite sides, so add."), "@1+@2"),
    ]
    check = measure("parallel chords", "apart", radius=radius, first=2 * half, second=2 * distance)
    facts = draw.sentences(about, known(draw, OA=radius, AB=2 * half, CD=2 * distance))
    return length_wanted(
        draw, facts, "MN", diagram.figure(draw.language, IN_A_CIRCLE), check, steps, STOPPED_EARLY.gives(distance)
    )
