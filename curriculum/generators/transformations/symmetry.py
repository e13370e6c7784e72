"""Line symmetry and rotational symmetry."""

from collections.abc import Sequence
from dataclasses import replace

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions, task
from curriculum.generators.geometry.measuring import DEGREES
from curriculum.generators.graphs.placing import REACH, Pair, off_the_axes, pair
from curriculum.generators.notation import worked
from curriculum.generators.transformations.moving import Move, a_shape, after, drawn_image, image_of_point, mirror
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.canvas import ORANGE
from questions.figures.diagram import Diagram
from questions.figures.plane import apex, polar
from questions.figures.squares import Squares
from questions.parts import TransformPart
from questions.validator.tasks.symmetry import SHAPES

DIAGONAL_AS_MIRROR = Mistake(
    "diagonal-taken-for-mirror-line",
    _("Takes any line that halves a shape for a line of symmetry"),
    _("Equal halves are not enough. Folded along the line, they must fit exactly."),
)
MISSED_MIRRORS = Mistake(
    "missed-lines-of-symmetry",
    _("Misses some lines of symmetry"),
    _("Try lines through corners and through the middles of sides, sloping ones too."),
)
LINES_OR_ORDER = Mistake(
    "line-or-rotational-symmetry",
    _("Confuses line symmetry with rotational symmetry"),
    _("Line symmetry is about folding. Rotational symmetry is about turning."),
)
HALF_FOR_WHOLE = Mistake(
    "half-of-a-symmetrical-figure",
    _("Gives half of a symmetrical figure for the whole"),
    _("There is as much again on the other side of the line."),
)

_FOLD = _("Imagine folding the shape. On a line of symmetry, the two halves fit exactly.")
_WHERE = _("Try lines through its corners, and through the middles of its sides.")
_TRACE = _("Imagine tracing the shape, and turning the tracing about the shape's centre.")
_MIRRORS = [mirror(line) for line in ("x", "y", "y=x", "y=-x")]
# Lines of symmetry, and order of rotational symmetry.
_FACTS = {
    "square": (4, 4),
    "rectangle": (2, 2),
    "rhombus": (2, 2),
    "parallelogram": (0, 2),
    "trapezium": (1, 1),
    "isosceles": (1, 1),
}
_FACTS |= {"equilateral": (3, 3), "pentagon": (5, 5), "hexagon": (6, 6), "octagon": (8, 8)}


def _skill(skill: str, name: Message, grade: int, prerequisites: tuple[str, ...], also_called: Message) -> Generator:
    return Generator(
        skill,
        name,
        topic="transformations",
        grade=grade,
        common_core="4.G.A.3" if grade < 7 else "HSG-CO.A.3",
        china_standard=china(4, "transformations"),
        prerequisites=prerequisites,
        also_called=also_called,
        has_figures=True,
    )


def _paper(corners: Sequence[Pair]) -> Squares:
    return Squares(REACH, has_axes=False).outline(corners)


def _repeated(arm: Sequence[Pair], times: int) -> list[Pair]:
    return [after(point, *[Move("turn", 90)] * (turn * 4 // times)) for turn in range(times) for point in arm]


def _symmetrical(draw: Draw, kinds: Sequence[str]) -> tuple[list[Pair], list[Move]]:
    """Corners round the origin, and their mirror lines."""
    a, b, c = sorted(draw.sample(range(1, 6), 3))
    shapes = {
        "arrow": [(0, c), (-b, 0), (-a, 0), (-a, -b), (a, -b), (a, 0), (b, 0)],
        "kite": [(0, a), (-b, 0), (0, -c), (b, 0)],
        "ell": [(-b, -b), (b, -b), (b, a - b), (a - b, a - b), (a - b, b), (-b, b)],
        "rectangle": _repeated([(c, -b), (c, b)], 2),
        "rhombus": _repeated([(c, 0), (0, b)], 2),
        "bow": _repeated([(c, -b), (c, b), (0, a)], 2),
        "leaning": _repeated([(c, a), (a, c)], 2),
        "cross": _repeated([(c, -a), (c, a), (a, a)], 4),
        "star": _repeated([(5, 0), (min(a, 2), min(a, 2))], 4),
        "zed": _repeated([(c, a), (c, b), (-a, b), (-a, -a)], 2),
        "windmill": _repeated([(c, 0), (a, a + 1)], 4),
    }
    turn = draw.pick([Move("slide", (0, 0)), *(Move("turn", degrees) for degrees in (90, -90, 180))])
    corners = [*map(turn, shapes[draw.pick(kinds)])]
    return corners, [line for line in _MIRRORS if set(map(line, corners)) == set(corners)]


line_symmetry = _skill(
    "line-symmetry",
    pgettext_lazy("skill", "Line symmetry"),
    6,
    (),
    pgettext_lazy(
        "also called", "lines of symmetry, reflective symmetry, reflection symmetry, mirror lines, axis of symmetry"
    ),
)


@line_symmetry.lesson(
    _(
        "A line of symmetry is a fold that makes the two halves of a shape fit exactly. Matching corners are the "
        "same distance from the line, straight across it. Matching sides and angles are equal. A shape may have "
        "one line of symmetry, several, or none."
    ),
    drag=_("Try another fold"),
    values=_MIRRORS[:3],
)
def folding(draw: Draw, line: Move) -> tuple[Figure, Message]:
    corners = _repeated([(4, -2), (4, 2)], 2)
    figure = _paper(corners).outline([*map(line, corners)], ORANGE).mirror(*line.mirror_line).figure(draw.language)
    if "=" in line.size:
        return figure, _("Flipped over this line, the rectangle does not land on itself.")
    return figure, _("Flipped over this line, the rectangle lands on itself. It is a line of symmetry.")


def _draw_the_lines(draw: Draw, text: Message, kinds: Sequence[str]) -> Problem:
    corners, lines = _symmetrical(draw, kinds)
    shift = Move("slide", (draw.integer(-1, 1), draw.integer(-1, 1)))
    corners, answered = [*map(shift, corners)], _paper([*map(shift, corners)])

    def ends(mirrors: Sequence[Move]) -> list[Pair]:
        return [shift(end) for line in mirrors for end in line.mirror_line]

    for line in lines:
        answered.mirror(*ends([line]))
    return Problem(
        text,
        figure=_paper(corners).figure(draw.language),
        part=TransformPart(draws_lines=True, answer=TransformPart(draws_lines=True).written(ends(lines))),
        check=task("draw mirror lines", corners=corners),
        solution=[
            _FOLD,
            _WHERE,
            (_("Draw each line on which every corner folds onto a corner."), "", answered.figure(draw.language)),
        ],
        mistakes=[
            DIAGONAL_AS_MIRROR.gives(ends(_MIRRORS)),
            MISSED_MIRRORS.gives(ends(lines[:2])),
            MISSED_MIRRORS.gives(ends(lines[:1])),
        ],
    )


@line_symmetry.difficulty(1)
def draw_the_line_of_symmetry(draw: Draw) -> Problem:
    return _draw_the_lines(draw, _("This shape has one line of symmetry. Draw it."), ("arrow", "kite", "ell"))


def _half_a_shape(draw: Draw) -> list[Pair]:
    top, bottom = draw.integer(2, 5), draw.integer(2, 5)
    return [
        (0, top),
        (0, -bottom),
        (-draw.integer(1, 5), draw.integer(-bottom, -1)),
        (-draw.integer(2, 5), draw.integer(1, top)),
    ]


@line_symmetry.difficulty(1)
def complete_a_symmetrical_shape(draw: Draw) -> Problem:
    text = _(
        "${shape}$ is half of a shape. The dashed line is its line of symmetry. Draw the other half, with all "
        "four of its corners."
    )
    half = _half_a_shape(draw)
    draw.require(len(TransformPart(answer=TransformPart().written(half)).drawn_key) == 4)
    return drawn_image(draw, half, mirror("x"), text=text)


@line_symmetry.difficulty(2)
def draw_every_line_of_symmetry(draw: Draw) -> Problem:
    text = _("Draw all the lines of symmetry of this shape.")
    return _draw_the_lines(draw, text, ("rectangle", "rhombus", "bow", "leaning", "cross", "star"))


@line_symmetry.difficulty(2)
def count_lines_of_a_named_shape(draw: Draw) -> Problem:
    shape = draw.pick([*_FACTS])
    lines, order = _FACTS[shape]
    corners = dict(zip("ABCDEFGH", map(complex, SHAPES[shape][1]), strict=False))
    sketch = Diagram(corners, height=130).polygon([*corners], shaded=True).figure(draw.language, SHAPES[shape][0])
    return Problem(
        _("How many lines of symmetry has {shape}?", shape=SHAPES[shape][0]),
        answer=lines,
        check=task("symmetry", find="lines", shape=shape),
        solution=[(_FOLD, "", sketch), _WHERE, (_("Count the folds that work, each only once."), str(lines))],
        mistakes=[
            DIAGONAL_AS_MIRROR.gives(4 if order == 2 else None),
            LINES_OR_ORDER.gives(order),
            MISSED_MIRRORS.gives(lines // 2 or None),
        ],
    )


@line_symmetry.difficulty(3)
def angle_in_a_symmetrical_shape(draw: Draw) -> Problem:
    top, side = draw.integer(36, 58), draw.integer(92, 112)
    half = 180 - top - side
    draw.require(half >= 20)
    corner = apex(0, 1, top, half)
    diagram = (
        Diagram({"A": 0j, "B": corner, "C": 1 + 0j, "D": corner.conjugate()})
        .polygon("ABCD")
        .lines("AC", dashed=True)
        .name("ABCD")
    )
    return Problem(
        _("$AC$ is a line of symmetry of $ABCD$. Find angle $BCD$."),
        figure=diagram.angle("BAC", f"{top}°")
        .angle("ADC", f"{side}°")
        .figure(draw.language, _("Kite ABCD, made of triangles ABC and ADC.")),
        answer=2 * half,
        unit=DEGREES,
        check=conditions(
            f"{top}+{side}+h=180", "x=h+h", unknowns={"h": "positive", "x": "positive"}, answer={"x": 2 * half}
        ),
        solution=[
            _("Folded along $AC$, $D$ lands on $B$, so angle $B$ equals angle $D$."),
            (_("The angles of triangle $ABC$ add up to 180°. That gives angle $BCA$."), worked(f"180-{top}-{side}")),
            (_("Angle $DCA$ is the same, so double it."), worked(rf"2\times{half}")),
        ],
        mistakes=[HALF_FOR_WHOLE.gives(half)],
    )


@line_symmetry.difficulty(3)
def perimeter_by_a_perpendicular_bisector(draw: Draw) -> Problem:
    side = draw.integer(5, 12)
    base = draw.integer(side * 3 // 2, 2 * side)
    a, c = polar(side, 65), complex(base)
    middle = (a + c) / 2
    diagram = Diagram({"A": a, "B": 0j, "C": c, "D": complex((base**2 - side**2) / (2 * (base - a.real))), "E": middle})
    diagram.polygon("ABC").lines("AD").lines("DE", dashed=True).name("ABCDE").right_angle("DEC").equal_sides("AE", "EC")
    return Problem(
        _(
            "$DE$ is the perpendicular bisector of $AC$. $AB$ is {side} and $BC$ is {base}. Find the perimeter of "
            "triangle $ABD$.",
            side=draw.measure(side, "cm"),
            base=draw.measure(base, "cm"),
        ),
        figure=diagram.figure(draw.language, _("Triangle ABC, with D on BC and E on AC.")),
        answer=side + base,
        unit=draw.unit("cm"),
        check=conditions(
            f"b+c={base}", "a=c", f"p={side}+b+a", unknowns=dict.fromkeys("abcp", "positive"), answer={"p": side + base}
        ),
        solution=[
            _("Folded along $DE$, $C$ lands on $A$, so $DA=DC$."),
            _("So $BD$ and $DA$ together are as long as $BC$."),
            (_("Add the third side, $AB$."), worked(f"{base}+{side}")),
        ],
        mistakes=[HALF_FOR_WHOLE.gives(base, _("That is two of its sides. Add the third."))],
    )


rotational = _skill(
    "rotational-symmetry",
    pgettext_lazy("skill", "Rotational symmetry"),
    7,
    ("line-symmetry",),
    pgettext_lazy(
        "also called",
        "order of rotational symmetry, point symmetry, turn symmetry, half-turn symmetry, centre of symmetry",
    ),
)


@rotational.lesson(
    _(
        "A shape has rotational symmetry if it fits onto itself before it has made a full turn. Its order is the "
        "number of times that it fits in one full turn. A shape that fits after a half turn is symmetrical about "
        "its centre: each point has a partner straight through the centre, the same distance away."
    ),
    drag=_("Turn the shape"),
    values=(30, 60, 90, 120, 150, 180),
)
def tracing(draw: Draw, degrees: int) -> tuple[Figure, Message]:
    corners = _repeated([(5, 0), (1, 2)], 4)
    turned = [complex(*corner) * polar(1, degrees) for corner in corners]
    figure = (
        _paper(corners).outline([(round(p.real, 2), round(p.imag, 2)) for p in turned], ORANGE).figure(draw.language)
    )
    misses, lands = _("After {degrees}°, it does not fit."), _("After {degrees}°, it fits onto itself.")
    return figure, (misses if degrees % 90 else lands).with_values(degrees=degrees)


@rotational.difficulty(1)
def order_of_a_drawn_shape(draw: Draw) -> Problem:
    corners, lines = _symmetrical(draw, ("zed", "windmill", "cross", "bow", "leaning", "star", "arrow"))
    order = 1 + sum(set(map(Move("turn", degrees), corners)) == set(corners) for degrees in (90, 180, -90))
    return Problem(
        _("What is this shape's order of rotational symmetry?"),
        figure=_paper(corners).figure(draw.language),
        answer=order,
        check=task("symmetry", find="order", corners=corners),
        hints=[_TRACE, _("Try a quarter turn, and then a half turn.")],
        solution=[
            _TRACE,
            _("It first fits again after {degrees}°.", degrees=360 // order),
            (_("Count the fits in a full turn, with the last one."), str(order)),
        ],
        mistakes=[LINES_OR_ORDER.gives(len(lines))],
    )


@rotational.difficulty(1)
def smallest_turn_of_a_regular_polygon(draw: Draw) -> Problem:
    sides = draw.pick((5, 6, 8, 9, 10, 12, 15, 18, 20))
    return Problem(
        _(
            "A regular polygon has {sides} sides. What is the smallest turn about its centre that fits it onto itself?",
            sides=sides,
        ),
        answer=360 // sides,
        unit=DEGREES,
        check=task("symmetry", find="angle", sides=sides),
        solution=[
            _("It fits each time that a corner reaches the next corner's place."),
            (_("So a full turn is shared equally among its corners."), worked(rf"360\div{sides}")),
        ],
        mistakes=[
            LINES_OR_ORDER.gives(180 // sides if 180 % sides == 0 else None, _("A full turn is 360°, not 180°."))
        ],
    )


@rotational.difficulty(2)
def which_shape_has_which_symmetry(draw: Draw) -> Problem:
    questions = {
        (True, True): _("Which shape has a line of symmetry, and also fits onto itself after a half turn?"),
        (True, False): _("Which shape has a line of symmetry, but does not fit onto itself after a half turn?"),
        (False, True): _("Which shape fits onto itself after a half turn, but has no line of symmetry?"),
    }
    kinds = {name: (lines > 0, order % 2 == 0) for name, (lines, order) in _FACTS.items()}
    right = draw.pick([*kinds])
    others = draw.sample([name for name in kinds if kinds[name] != kinds[right]], 3)
    found = _("Take {shape}. Lines of symmetry: {lines}. It first fits again after {degrees}°.")
    return Problem(
        questions[kinds[right]],
        answer=SHAPES[right][0],
        check=task(
            "shape with symmetry", offered=[right, *others], has_lines=kinds[right][0], has_half_turn=kinds[right][1]
        ),
        solution=[
            _FOLD,
            _("A half turn puts a shape upside down. See whether each then looks the same."),
            found.with_values(shape=SHAPES[right][0], lines=_FACTS[right][0], degrees=360 // _FACTS[right][1]),
        ],
        mistakes=[LINES_OR_ORDER.gives(SHAPES[name][0]) for name in others],
    )


def _opposite(point: Pair, centre: Pair, text: Message) -> Problem:
    return replace(
        image_of_point(point, Move("turn", 180, centre), text),
        check=task("image", point=point, moves=[["scale", -1, *centre]]),
        hints=[_("Go from the point straight to the centre, and then as far again.")],
    )


@rotational.difficulty(2)
def opposite_through_the_origin(draw: Draw) -> Problem:
    text = _(
        "A shape fits onto itself after a half turn about the origin. One corner is ${point}$. Find the opposite "
        "corner."
    )
    return _opposite(off_the_axes(draw, 9), (0, 0), text)


@rotational.difficulty(3)
def complete_a_half_turn_pattern(draw: Draw) -> Problem:
    move = Move("turn", 180, off_the_axes(draw, 1))
    text = _(
        "Draw a second shape, so that it and ${shape}$ make a pattern with rotational symmetry of order 2 about $P$."
    )
    return drawn_image(draw, a_shape(draw, move), move, text=text)


@rotational.difficulty(3)
def opposite_through_another_centre(draw: Draw) -> Problem:
    point, centre = off_the_axes(draw, 7), off_the_axes(draw, 4)
    draw.require(point != centre)
    text = _(
        "The diagonals of parallelogram $ABCD$ cross at ${centre}$, its centre of symmetry. $A$ is ${point}$. "
        "Find the coordinates of $C$."
    )
    return _opposite(point, centre, text.with_values(centre=pair(centre)))
