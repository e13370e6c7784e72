"""The shortest way from one point to another that touches a line."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem, conditions, task
from curriculum.generators.constructions.sheets import constructed, sheet_of
from curriculum.generators.geometry.measuring import DEGREES
from curriculum.generators.graphs.placing import REACH, Pair, pair
from curriculum.generators.notation import worked
from curriculum.generators.problem import SolutionLine
from curriculum.generators.transformations.moving import (
    coordinates_step,
    fits,
    mirror,
    transformation_skill,
)
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.diagram import Diagram
from questions.figures.plane import polar
from questions.figures.squares import Squares
from questions.geometry.curves import Line, crossings

NEAREST_FOR_SHORTEST = Mistake(
    "nearest-point-for-shortest-path",
    _("Goes straight to the line, or to the halfway point, for the shortest path"),
    _("It is the whole path that must be short. Make it one straight line."),
)
NOT_REFLECTED = Mistake(
    "shortest-path-not-reflected",
    _("Joins the two points without reflecting one"),
    _("That path does not touch the line. Reflect one point in the line first."),
)

_STRAIGHT = _("The shortest way between two points is a straight line.")
_REFLECT = _("Reflect $B$ in the line, to $B'$. Every point of the line is as far from $B'$ as from $B$.")
_JOIN = _("So the path is shortest where the straight line $AB'$ crosses the line.")
_ON_THE_AXIS = _("$A$ is ${a}$ and $B$ is ${b}$. $P$ is on the $x$-axis.")

shortest_paths = transformation_skill(
    "shortest-paths",
    pgettext_lazy("skill", "Shortest paths"),
    8,
    "8.G.A.1",
    "reflections",
    pgettext_lazy(
        "also called", "shortest route, minimum distance, Heron's problem, river problem, reflection principle"
    ),
)


@shortest_paths.lesson(
    _(
        "You must go from $A$ to a river, and then to $B$. Reflect $B$ in the river, to $B'$. Wherever you touch "
        "the river, the way on to $B$ is as long as the way on to $B'$. The shortest way to $B'$ is straight, so "
        "touch the river where $AB'$ crosses it."
    ),
    drag=_("Move the place where you touch the river"),
    values=(-4, -3, -2, -1, 0, 1, 2, 3),
)
def touching_the_river(draw: Draw, x: int) -> tuple[Figure, Message]:
    a, b = (-4, 2), (4, 2)
    grid = Squares(REACH, has_axes=False).mirror((0, 0), (1, 0)).join([a, (x, 0), b]).trail((x, 0), (4, -2))
    length = abs(complex(*a) - x) + abs(complex(*b) - x)
    caption = _("This path is {length} squares long.", length=f"{length:.2f}")
    return grid.points({"A": a, "B": b, "B′": (4, -2)}).figure(draw.language), caption


def _crossing(draw: Draw) -> tuple[Pair, Pair, Pair]:
    """A above the x-axis, B below it, and the lattice point between them."""
    x, across, up, (near, far) = (
        draw.integer(-3, 3),
        draw.either_sign(1, 3),
        draw.integer(1, 2),
        draw.sample((1, 2, 3), 2),
    )
    a, b = (x - near * across, near * up), (x + far * across, -far * up)
    draw.require(fits([a, b]) and max(map(abs, a + b)) < REACH)
    return a, b, (x, 0)


def _pictured(draw: Draw, reason: Message, a: Pair, end: Pair, **named: Pair) -> SolutionLine:
    return reason, "", Squares(REACH).trail(a, end).points({"A": a} | named).figure(draw.language)


def _best_point(draw: Draw, a: Pair, b: Pair, best: Pair, *solution: SolutionLine) -> Problem:
    return Problem(
        draw.sentences(
            _ON_THE_AXIS.with_values(a=pair(a), b=pair(b)), _("Find the coordinates of $P$ for which $PA+PB$ is least.")
        ),
        figure=Squares(REACH).points({"A": a, "B": b}).figure(draw.language),
        answer=pair(best),
        check=task("shortest path", points=[a, b], letter="y", at=0),
        solution=[*solution, coordinates_step(best)],
        mistakes=[NEAREST_FOR_SHORTEST.gives(pair((x, 0))) for x in (a[0], b[0], Fraction(a[0] + b[0], 2))],
    )


@shortest_paths.difficulty(1)
def points_on_opposite_sides(draw: Draw) -> Problem:
    a, b, best = _crossing(draw)
    join = _("The points are on opposite sides, so join them. $P$ is where $AB$ crosses the axis.")
    return _best_point(draw, a, b, best, _STRAIGHT, _pictured(draw, join, a, b, B=b))


@shortest_paths.difficulty(2)
def points_on_the_same_side(draw: Draw) -> Problem:
    a, image, best = _crossing(draw)
    b = mirror("y")(image)
    return _best_point(draw, a, b, best, _REFLECT, _STRAIGHT, _pictured(draw, _JOIN, a, image, **{"B": b, "B′": image}))


@shortest_paths.difficulty(2)
def construct_the_best_place(draw: Draw) -> Problem:
    a, b = (
        complex(draw.integer(15, 28), draw.integer(62, 72)) / 10,
        complex(draw.integer(65, 80), draw.integer(52, 60)) / 10,
    )
    return constructed(
        draw,
        _(
            "A rider goes from $A$ to the river $CD$, and then to $B$. Construct and mark the place on the river "
            "that makes the ride shortest."
        ),
        sheet_of({"A": a, "B": b, "C": 0.8 + 4j, "D": 9.2 + 4j}, "CD"),
        "line-to-image ABCD; line CD",
        ["<AXC=<BXD", "X|CD=0"],
        [
            _REFLECT,
            _("To find $B'$, draw circles through $B$ with centres $C$ and $D$. They cross again at $B'$."),
            _JOIN,
        ],
        marks_point=True,
        mistakes=[
            NEAREST_FOR_SHORTEST.gives(f"{wrong}; line CD")
            for wrong in ("perpendicular ACD", "perpendicular BCD", "perpendicular-bisector AB")
        ],
    )


@shortest_paths.difficulty(3)
def least_triangle_inside_an_angle(draw: Draw) -> Problem:
    degrees = draw.integer(32, 56, but=[45])
    points = {"O": 0j, "A": 1.3 + 0j, "B": polar(1.3, degrees), "P": polar(1, degrees / 2)}
    tried = Diagram(points | {"M": 0.62 + 0j, "N": polar(0.5, degrees)}).lines("AOB").polygon("PMN", shaded=True)
    images = {"Q": polar(1, -degrees / 2), "R": polar(1, 1.5 * degrees)}
    m, n = (crossings(Line(*images.values()), Line(0, points[arm]))[0] for arm in "AB")
    best = Diagram(points | images | {"M": m, "N": n}).lines("AOB", "MPN", "QR").lines("QOR", "QPR", dashed=True)
    described = _("Angle AOB, with P inside it, M on OA and N on OB.")
    return Problem(
        _(
            "$P$ is inside angle $AOB$, which is {degrees}°. $M$ moves along $OA$, and $N$ along $OB$. Find angle "
            "$MPN$ when the perimeter of triangle $PMN$ is least.",
            degrees=degrees,
        ),
        figure=tried.name("OABPMN").figure(draw.language, described),
        answer=180 - 2 * degrees,
        unit=DEGREES,
        check=task("least triangle in an angle", degrees=degrees),
        solution=[
            (
                _(
                    "Reflect $P$ in $OA$ to $Q$, and in $OB$ to $R$. The perimeter is least when $M$ and $N$ are on "
                    "$QR$."
                ),
                "",
                best.name("OABPMNQR").figure(draw.language, described),
            ),
            (
                _("Each part of angle $AOB$ is reflected, so angle $QOR$ is twice as large."),
                worked(rf"2\times{degrees}"),
            ),
            (
                _("By reflection, angle $MPN$ is angle $OQR$ plus angle $ORQ$: the rest of triangle $OQR$."),
                worked(f"180-{2 * degrees}"),
            ),
        ],
        mistakes=[NEAREST_FOR_SHORTEST.gives(180 - degrees)],
    )


@shortest_paths.difficulty(3)
def least_perimeter_in_an_isosceles_triangle(draw: Draw) -> Problem:
    half = draw.integer(2, 6)
    height = draw.integer(half * 3 // 2 + 1, half * 5 // 2)
    a, c = complex(0, height), complex(half)
    e, f = (a + c) / 2, a + (-half - a) * (half**2 + height**2) / (2 * (height**2 - half**2))
    draw.require(f.imag > height / 8)
    diagram = Diagram({"A": a, "B": -c, "C": c, "D": 0j, "E": e, "F": f, "P": (e + 2 * f) / 3})
    diagram.polygon("ABC").lines("EF", dashed=True).lines("DPC").name("ABCDEFP")
    return Problem(
        _(
            "In triangle $ABC$, $AB=AC$, $BC={base}$ and the area is {area}. $D$ is the midpoint of $BC$. $P$ "
            "moves along $EF$, the perpendicular bisector of $AC$. Find the least perimeter of triangle $PCD$.",
            base=2 * half,
            area=half * height,
        ),
        figure=diagram.figure(draw.language, _("Triangle ABC, with E on AC, F on AB, and P on EF.")),
        answer=height + half,
        check=conditions(
            f"{2 * half}*h=2*{half * height}",
            f"p=h+{2 * half}/2",
            unknowns={"h": "positive", "p": "positive"},
            answer={"p": height + half},
        ),
        solution=[
            _("$A$ is the reflection of $C$ in $EF$, so $PC=PA$. Then $PC+PD$ is least along the straight line $AD$."),
            (
                _("In an isosceles triangle, $AD$ is the height. Find it from the area."),
                worked(rf"2\times{half * height}\div{2 * half}"),
            ),
            (_("Add $CD$, which is half of $BC$."), worked(rf"{height}+{2 * half}\div2")),
        ],
        mistakes=[NOT_REFLECTED.gives(height, _("That is two of its sides. Add the third."))],
    )
