"""Lengths and areas of circles and their parts."""

import math

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.compound_shapes import ADD_THE_PIECES, SHADED_AREA, TAKE_THE_PIECE
from curriculum.generators.geometry.measuring import measure, times_pi
from curriculum.generators.geometry.rectangles import (
    AREA_OR_PERIMETER,
    AREA_RULE,
    MISSED_SIDES,
    STOPPED_EARLY,
    WHOLE_SHAPE,
)
from curriculum.generators.geometry.working import combined, marked, solved, stated
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.canvas import BLUE, ORANGE, Canvas
from questions.figures.diagram import Place
from questions.figures.plane import arc_points, polar
from questions.figures.sketch import Sketch, rectangle

RADIUS_OR_DIAMETER = Mistake(
    "radius-or-diameter",
    _("Confuses radius and diameter"),
    _("Check which length the formula needs. The radius is half the diameter."),
)
SQUARED_THE_DIFFERENCE = Mistake(
    "squared-the-difference",
    _("Subtracts radii before squaring"),
    _("Subtract the areas of the circles, not their radii."),
)

CIRCUMFERENCE_RULE = _(r"The circumference is $\pi$ times the diameter.")
CIRCLE_RULE = _(r"A circle's area is $\pi$ times the square of its radius.")
HALVE_THE_DIAMETER = _("The radius is half the diameter.")
SQUARE_THE_RADIUS = _("Square the radius: multiply it by itself.")
_DOUBLE_THE_RADIUS = _("The diameter is twice the radius.")
_DIVIDE_BY_PI = _(r"Divide by $\pi$ to find the diameter.")
_SEMICIRCLE = _("A semicircle on the diameter AB.")
_TRACK = _("A rectangle ABCD with a semicircle on each end, on BC and on DA.")


def _circle(draw: Draw, radius: float, label: int | str, unit: str = "cm", *, across: bool = False) -> Figure:
    end = polar(radius, draw.pick((0, 20, 160, 180)))
    sketch = Sketch({"O": 0j, "A": end, "B": -end}, [("O", radius)], height=170).shade_sector("O", radius).dots("O")
    line = "AB" if across else "OA"
    description = _("A circle with the diameter AB drawn.") if across else _("A circle with the radius OA drawn.")
    return marked(draw, sketch.lines(line), description, unit, **{line: label})


def _semicircle(draw: Draw, radius: int, unit: str) -> Figure:
    sketch = Sketch({"O": 0j, "A": (-radius, 0), "B": (radius, 0), "T": (0, radius)}).lines("AB")
    sketch.arc("O", radius, 0, 180).shade_sector("O", radius, 0, 180)
    return marked(draw, sketch, _SEMICIRCLE, unit, AB=2 * radius)


def _track(draw: Draw, straight: int, radius: int) -> Figure:
    ends = {"P": (0, radius), "Q": (straight, radius), "L": (-radius, radius), "R": (straight + radius, radius)}
    sketch = Sketch(dict(zip("ABCD", rectangle(straight, 2 * radius), strict=True)) | ends, width=280)
    for centre, start in (("P", 90), ("Q", -90)):
        sketch.arc(centre, radius, start, 180).shade_sector(centre, radius, start, 180)
    sketch.lines("AB", "CD").lines("BC", "DA", dashed=True).tint("ABCD", colour=BLUE)
    return marked(draw, sketch, _TRACK, "m", AB=straight, BC=2 * radius)


circumference = Generator(
    "circumference",
    pgettext_lazy("skill", "Circumference of a circle"),
    topic="circles",
    grade=6,
    common_core="7.G.B.4",
    china_standard=china(3, "shapes-and-measurement"),
    prerequisites=("perimeter", "multiplying-decimals"),
    has_figures=True,
    version=3,
    also_called=pgettext_lazy("also called", "perimeter of a circle, pi, C=πd, 2πr"),
)


@circumference.lesson(
    _(
        r"The distance round a circle is its circumference. Roll any circle through one turn, and it travels a little "
        r"more than 3 diameters. The exact number is $\pi$, about 3.14. So $C=\pi d$, and since the diameter is twice "
        r"the radius, $C=2\pi r$."
    ),
    drag=_("Roll the circle"),
    values=(0, 1, 2, 3, 4),
)
def rolling_a_circle(draw: Draw, quarters: int) -> tuple[Figure, Message]:
    gone = math.pi * quarters / 4
    centre = complex(gone, 0.5)
    points: dict[str, Place] = {
        "O": centre,
        "M": centre + polar(0.5, -90 - 90 * quarters),
        "P": (gone, 0),
        "L": (-0.5, 0),
        "R": (3.7, 0),
    }
    sketch = Sketch(points | {name: (at, 0) for at, name in enumerate("ABCD")}, [("O", 0.5)], width=290)
    sketch.lines("LR", "OM").dots("ABCDM").trace(*["AP"] * bool(quarters))
    described = _("A circle rolls along a line that is marked off in diameters.")
    figure = marked(draw, sketch, described, AB="d", BC="d", CD="d")
    return figure, _("It has travelled about ${gone}d$.", gone=f"{gone:.2f}")


@circumference.difficulty(1)
def round_a_circle(draw: Draw) -> Problem:
    radius, unit = draw.integer(3, 15), draw.shape(("cm", "m"))
    return solved(
        draw,
        _("Find the circumference of the circle."),
        _circle(draw, radius, radius, unit),
        unit=unit,
        check=measure("circle", "circumference", radius=radius),
        steps=[
            _("The marked length goes from the centre to the edge, so it is a radius."),
            (_DOUBLE_THE_RADIUS, f"2*{radius}"),
            (CIRCUMFERENCE_RULE, "π*@"),
        ],
        mistakes=[RADIUS_OR_DIAMETER.gives(f"π*{radius}"), AREA_OR_PERIMETER.gives(f"π*{radius}^2")],
    )


@circumference.difficulty(1)
def an_estimate_of_the_way_round(draw: Draw) -> Problem:
    diameter = 10 * draw.integer(6, 18)
    return solved(
        draw,
        _(
            r"A round table is {diameter} across. Take $\pi$ as 3 to estimate the distance round its edge.",
            diameter=draw.measure(diameter, "cm"),
        ),
        unit="cm",
        check=measure("circle", "circumference", diameter=diameter, pi=3),
        steps=[
            CIRCUMFERENCE_RULE,
            (_("So it is about three diameters."), f"3*{diameter}"),
            _(r"$\pi$ is a little more than 3, so the true distance is a little more."),
        ],
        mistakes=[RADIUS_OR_DIAMETER.gives(6 * diameter), RADIUS_OR_DIAMETER.gives("@/2")],
    )


@circumference.difficulty(2)
def radius_from_circumference(draw: Draw) -> Problem:
    radius, unit = draw.integer(3, 25), draw.shape(("cm", "m"))
    length = times_pi(draw, 2 * radius)
    return solved(
        draw,
        _(
            "The circumference of this circle is ${length}$ {unit}. Find its radius.",
            length=length,
            unit=draw.unit_name(unit),
        ),
        _circle(draw, radius, "?"),
        unit=unit,
        check=measure("circle", "radius", circumference=length),
        steps=[CIRCUMFERENCE_RULE, (_DIVIDE_BY_PI, f"{length}/π"), (HALVE_THE_DIAMETER, "@/2")],
        mistakes=[RADIUS_OR_DIAMETER.gives(2 * radius)],
    )


@circumference.difficulty(2)
def a_wheel_rolling(draw: Draw) -> Problem:
    radius, turns = draw.integer(12, 36), draw.integer(3, 12)
    return solved(
        draw,
        _(
            "A wheel has a radius of {radius}. How far does it roll in {turns} full turns?",
            radius=draw.measure(radius, "cm"),
            turns=turns,
        ),
        unit="cm",
        places=0,
        check=combined("c*n", c=measure("circle", "circumference", radius=radius), n=turns),
        steps=[
            (_DOUBLE_THE_RADIUS, f"2*{radius}"),
            (_("In one turn it rolls one circumference."), "π*@"),
            (_("Multiply by the number of turns."), f"@*{turns}"),
        ],
        mistakes=[RADIUS_OR_DIAMETER.gives("@/2"), STOPPED_EARLY.gives("@2")],
    )


@circumference.difficulty(3)
def round_a_semicircle(draw: Draw) -> Problem:
    radius, unit = draw.integer(2, 20), draw.shape(("cm", "m"))
    return solved(
        draw,
        _("Find the perimeter of the semicircle."),
        _semicircle(draw, radius, unit),
        unit=unit,
        places=1,
        check=measure("semicircle", "perimeter", diameter=2 * radius),
        steps=[
            (CIRCUMFERENCE_RULE, f"π*{2 * radius}"),
            (_("The curved part is half of a circumference."), "@/2"),
            (_("The straight edge is part of the perimeter too. Add it."), f"@+{2 * radius}"),
        ],
        mistakes=[MISSED_SIDES.gives("@2"), WHOLE_SHAPE.gives(f"@1+{2 * radius}")],
    )


@circumference.difficulty(3)
def round_a_running_track(draw: Draw) -> Problem:
    straight, radius = 5 * draw.integer(12, 20), draw.integer(24, 38)
    return solved(
        draw,
        _("A running track has two straights and two semicircular ends. Find the length of one lap."),
        _track(draw, straight, radius),
        unit="m",
        places=0,
        check=combined("c+2*s", c=measure("circle", "circumference", diameter=2 * radius), s=straight),
        steps=[
            (_("The two ends make one whole circle. Find its circumference."), f"π*{2 * radius}"),
            (_("There are two straights. The dashed lines are not part of the lap."), f"2*{straight}"),
            (_("Add the curves and the straights."), "@1+@2"),
        ],
        mistakes=[
            WHOLE_SHAPE.gives(f"@+{4 * radius}"),
            RADIUS_OR_DIAMETER.gives("2*@1+@2"),
            MISSED_SIDES.gives(f"@1+{straight}"),
        ],
    )


circle_area = Generator(
    "area-of-circles",
    pgettext_lazy("skill", "Area of a circle"),
    topic="circles",
    grade=7,
    common_core="7.G.B.4",
    china_standard=china(3, "shapes-and-measurement"),
    prerequisites=("circumference", "area-of-rectangles"),
    has_figures=True,
    version=3,
    also_called=pgettext_lazy("also called", "πr², pi r squared, area of a semicircle, annulus, in terms of pi"),
)


@circle_area.lesson(
    _(
        r"Cut a circle into thin slices and lay them top to tail. They make nearly a rectangle. Its height is the "
        r"radius $r$, and its length is half the circumference, $\pi r$. So the area is $\pi r\times r=\pi r^2$."
    ),
    drag=_("Cut more slices"),
    values=(4, 8, 16, 32),
)
def slices_top_to_tail(draw: Draw, slices: int) -> tuple[Figure, Message]:
    canvas, radius, sweep = Canvas(), 70, 360 / slices
    step = polar(radius, sweep / 2)
    for place in range(slices):
        is_up = place % 2
        tip = complex(place * step.imag, 0 if is_up else step.real)
        edge = [tip, *arc_points(tip, radius, (90 if is_up else 270) - sweep / 2, sweep), tip]
        canvas.shade(edge, BLUE if is_up else ORANGE, 0.25)
        canvas.mark(edge)
    described = _("The {count} slices of a circle, laid top to tail.", count=slices)
    return canvas.figure(draw.say(described)), _("The thinner the slices, the nearer it is to a rectangle.")


@circle_area.difficulty(1)
def inside_a_circle(draw: Draw) -> Problem:
    radius, unit = draw.integer(3, 15), draw.shape(("cm", "m"))
    return solved(
        draw,
        _("Find the area of the circle."),
        _circle(draw, radius, radius, unit),
        unit=f"{unit}^2",
        check=measure("circle", "area", radius=radius),
        steps=[CIRCLE_RULE, (SQUARE_THE_RADIUS, f"{radius}^2"), (_(r"Multiply by $\pi$."), "π*@")],
        mistakes=[AREA_OR_PERIMETER.gives(f"2*π*{radius}"), RADIUS_OR_DIAMETER.gives("4*@")],
    )


@circle_area.difficulty(2)
def area_from_the_diameter(draw: Draw) -> Problem:
    diameter = draw.integer(5, 24)
    return solved(
        draw,
        _("This is the top of a round pond. Find its area."),
        _circle(draw, diameter / 2, diameter, "m", across=True),
        unit="m^2",
        places=1,
        check=measure("circle", "area", diameter=diameter),
        steps=[(HALVE_THE_DIAMETER, f"{diameter}/2"), (SQUARE_THE_RADIUS, "@^2"), (CIRCLE_RULE, "π*@")],
        mistakes=[RADIUS_OR_DIAMETER.gives("4*@"), AREA_OR_PERIMETER.gives(f"π*{diameter}")],
    )


@circle_area.difficulty(2)
def inside_a_semicircle(draw: Draw) -> Problem:
    radius, unit = draw.integer(2, 16), draw.shape(("cm", "m"))
    return solved(
        draw,
        _("Find the area of the semicircle."),
        _semicircle(draw, radius, unit),
        unit=f"{unit}^2",
        check=measure("semicircle", "area", diameter=2 * radius),
        steps=[
            (HALVE_THE_DIAMETER, f"{2 * radius}/2"),
            (CIRCLE_RULE, "π*@^2"),
            (_("Halve the area of the circle."), "@/2"),
        ],
        mistakes=[WHOLE_SHAPE.gives("@2"), RADIUS_OR_DIAMETER.gives("4*@")],
    )


@circle_area.difficulty(2)
def inside_a_ring(draw: Draw) -> Problem:
    outer = draw.integer(5, 16)
    inner = draw.integer(outer // 2 + 1, outer - 1)
    sketch = Sketch({"O": 0j, "A": polar(inner, 140), "B": (outer, 0)}, [("O", inner), ("O", outer)], height=210)
    sketch.shade_sector("O", outer, inner=inner).lines("OA", "OB").dots("O")
    return solved(
        draw,
        _(
            "Two circles with the same centre have radii {inner} and {outer}. Find the area of the shaded ring.",
            **stated(draw, "cm", inner=inner, outer=outer),
        ),
        marked(draw, sketch, _("A ring with radii OA and OB."), OA=inner, OB=outer),
        unit="cm^2",
        check=measure("ring", "area", outer=outer, inner=inner),
        steps=[
            (_("Find the area of the large circle."), f"π*{outer}^2"),
            (_("Find the area of the small circle."), f"π*{inner}^2"),
            (_("The ring is a large circle with a small circle taken out."), "@1-@2"),
        ],
        mistakes=[SQUARED_THE_DIFFERENCE.gives(f"π*{outer - inner}^2"), WHOLE_SHAPE.gives("@1")],
    )


@circle_area.difficulty(3)
def area_from_circumference(draw: Draw) -> Problem:
    radius = draw.integer(3, 15)
    length = times_pi(draw, 2 * radius)
    return solved(
        draw,
        _(
            "The fence round a circular flower bed is ${length}$ {unit} long. Find the area of the bed.",
            length=length,
            unit=draw.unit_name("m"),
        ),
        unit="m^2",
        check=measure("circle", "area", circumference=length),
        steps=[(_DIVIDE_BY_PI, f"{length}/π"), (HALVE_THE_DIAMETER, "@/2"), (CIRCLE_RULE, "π*@^2")],
        mistakes=[RADIUS_OR_DIAMETER.gives("4*@"), STOPPED_EARLY.gives(radius)],
    )


@circle_area.difficulty(3)
def a_circle_in_a_square(draw: Draw) -> Problem:
    radius = draw.integer(2, 12)
    rim = {f"P{at}": point for at, point in enumerate(arc_points(complex(radius, radius), radius, 225, -360))}
    corners = dict(zip("ABCD", rectangle(2 * radius, 2 * radius), strict=True))
    sketch = Sketch({**corners, **rim, "O": (radius, radius)}, [("O", radius)], height=150).lines("ABCDA")
    return solved(
        draw,
        draw.sentences(_("The circle just fits inside the square."), SHADED_AREA),
        marked(
            draw,
            sketch.tint([*"ABCDA", *rim], colour=BLUE),
            _("A circle in a square ABCD. The corners outside the circle are shaded."),
            AB=2 * radius,
        ),
        unit="cm^2",
        check=combined(
            "s-c", s=measure("square", "area", side=2 * radius), c=measure("circle", "area", diameter=2 * radius)
        ),
        steps=[
            (_("A square's area is its side times itself."), f"{2 * radius}^2"),
            (_("The circle's diameter is as long as the square's side. Halve it."), f"{2 * radius}/2"),
            (CIRCLE_RULE, "π*@^2"),
            (TAKE_THE_PIECE, "@1-@3"),
        ],
        mistakes=[STOPPED_EARLY.gives("@3"), AREA_OR_PERIMETER.gives(f"@1-π*{2 * radius}")],
    )


@circle_area.difficulty(3)
def a_field_with_round_ends(draw: Draw) -> Problem:
    straight, radius = 5 * draw.integer(10, 20), draw.integer(18, 32)
    return solved(
        draw,
        _("A playing field is a rectangle with a semicircle on each end. Find its area."),
        _track(draw, straight, radius),
        unit="m^2",
        places=0,
        check=combined(
            "c+r",
            c=measure("circle", "area", diameter=2 * radius),
            r=measure("rectangle", "area", length=straight, width=2 * radius),
        ),
        steps=[
            (AREA_RULE, f"{straight}*{2 * radius}"),
            (HALVE_THE_DIAMETER, f"{2 * radius}/2"),
            (_("The two ends make one whole circle. Find its area."), "π*@^2"),
            (ADD_THE_PIECES, "@1+@3"),
        ],
        mistakes=[RADIUS_OR_DIAMETER.gives("@1+4*@3"), WHOLE_SHAPE.gives("@1+2*@3")],
    )
