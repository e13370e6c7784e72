"""Angles at a point and on parallel lines."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.measuring import DEGREES, measure
from curriculum.generators.notation import polynomial
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.figures.diagram import Diagram
from questions.figures.plane import meet, polar

WRONG_TOTAL = Mistake(
    "wrong-angle-total", _("Uses the wrong angle total"), _("Check what these angles add up to before you subtract.")
)
SUPPLEMENT = Mistake(
    "equal-or-supplementary",
    _("Confuses equal and supplementary angles"),
    _("Look again at where the angles lie. Are they equal, or do they make a straight angle together?"),
)
ASSUMED_EQUAL = Mistake(
    "assumes-equal-angles",
    _("Assumes that angles are equal"),
    _("Nothing shows that this angle equals the one that is marked."),
)


def find_angle(name: str) -> Message:
    return _(r"Find $\angle {angle}$.", angle=name)


angles_at_a_point = Generator(
    "angles-at-a-point",
    pgettext_lazy("skill", "Angles on a line and at a point"),
    topic="angles",
    grade=4,
    common_core="4.MD.C.7",
    china_standard=china(2, "shapes-and-measurement"),
    has_figures=True,
)


def _rays(**bearings: float) -> Diagram:
    points = {"O": 0j} | {name: polar(1, degrees) for name, degrees in bearings.items()}
    return Diagram(points, width=250, height=210).lines(*("O" + name for name in bearings)).name(list(points))


@angles_at_a_point.difficulty(1)
def on_a_straight_line(draw: Draw) -> Problem:
    known = draw.integer(28, 152, but=range(85, 96))
    diagram = _rays(A=180, B=0, C=180 - known).angle("AOC", f"{known}°").angle("BOC", "?")
    line = _("$AOB$ is a straight line.")
    return Problem(
        draw.sentences(line, find_angle("BOC")),
        figure=diagram.figure(draw.language, _("A ray OC stands on the line AOB.")),
        answer=180 - known,
        unit=DEGREES,
        check=measure("straight line", "second", first=known),
        hints=[
            _("Together the two angles make half a turn."),
            _("Take the angle that you know away from half a turn."),
        ],
        solution=[(_("Angles on a straight line add up to 180°."), f"180-{known}={180 - known}")],
        mistakes=[WRONG_TOTAL.gives(360 - known), ASSUMED_EQUAL.gives(known)],
    )


@angles_at_a_point.difficulty(2)
def round_a_point(draw: Draw) -> Problem:
    first, second, start = draw.integer(70, 160), draw.integer(70, 160), draw.integer(0, 40)
    third = 360 - first - second
    draw.require(60 <= third <= 165)
    diagram = _rays(A=start, B=start + first, C=start + first + second)
    diagram.angle("AOB", f"{first}°").angle("BOC", f"{second}°").angle("AOC", "?")
    meeting = _("Three angles meet at the point $O$.")
    return Problem(
        draw.sentences(meeting, find_angle("AOC")),
        figure=diagram.figure(draw.language, _("Rays OA, OB and OC.")),
        answer=third,
        unit=DEGREES,
        check=measure("full turn", "third", first=first, second=second),
        hints=[
            _("Together the angles make a full turn."),
            _("Add the angles that you know, then see what is left of the turn."),
        ],
        solution=[
            (_("Add the known angles."), f"{first}+{second}={first + second}"),
            (_("Angles at a point add up to 360°."), f"360-{first + second}={third}"),
        ],
        mistakes=[WRONG_TOTAL.gives(first + second - 180), ASSUMED_EQUAL.gives(second)],
    )


@angles_at_a_point.difficulty(3)
def across_crossing_lines(draw: Draw) -> Problem:
    known = draw.integer(28, 64, but=(45,))
    diagram = _rays(A=180, B=0, C=90 + known, D=270 + known, E=90)
    diagram.right_angle("BOE").angle("COE", f"{known}°").angle("BOD", "?")
    lines = _(r"The straight lines $AB$ and $CD$ cross at $O$, and $\angle BOE$ is a right angle.")
    description = _("Lines AB and CD cross at O. The ray OE lies between OB and OC.")
    return Problem(
        draw.sentences(lines, find_angle("BOD")),
        figure=diagram.figure(draw.language, description),
        answer=90 - known,
        unit=DEGREES,
        check=measure("right angle on a straight line", "second", first=known),
        hints=[
            _("Look along the straight line $CD$."),
            _(r"$\angle COE$, $\angle BOE$ and $\angle BOD$ together make half a turn."),
        ],
        solution=[(_("The angles on the straight line $CD$ add up to 180°."), f"180-90-{known}={90 - known}")],
        mistakes=[ASSUMED_EQUAL.gives(known), WRONG_TOTAL.gives(180 - known)],
    )


parallel_lines = Generator(
    "angles-in-parallel-lines",
    pgettext_lazy("skill", "Angles in parallel lines"),
    topic="angles",
    grade=7,
    common_core="8.G.A.5",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("angles-at-a-point", "two-step-equations"),
    has_figures=True,
)

_PARALLEL = _("$AB$ is parallel to $CD$.")
_TRANSVERSAL = _(
    "The line EF crosses the upper line AB at P and the lower line CD at Q. A and C are on the left; E is at the top."
)
_NAME_THE_PAIR = _("Are the two marked angles corresponding, alternate or co-interior?")
# The angle at P that pairs with angle PQD.
_PAIRS = {
    "corresponding": ("EPB", _("Corresponding angles are equal.")),
    "alternate": ("APQ", _("Alternate angles are equal.")),
    "co-interior": ("BPQ", _("Co-interior angles add up to 180°.")),
}


def _transversal(slant: int) -> Diagram:
    """`slant` is angle PQD."""
    p = meet((0, polar(1, slant)), (0.5j, 1 + 0.5j))
    points = {"A": -1.7 + 0.5j, "B": 1.7 + 0.5j, "C": -1.7 - 0.5j, "D": 1.7 - 0.5j}
    points |= {"P": p, "Q": -p, "E": p + polar(0.7, slant), "F": -p - polar(0.7, slant)}
    diagram = Diagram(points, width=270, height=200).lines("AB", "CD", "EF").name(list(points))
    return diagram.parallel("AB", "CD", along=0.08)


@parallel_lines.difficulty(1)
def one_pair(draw: Draw) -> Problem:
    known, pair = draw.integer(42, 138, but=range(80, 101)), draw.pick(list(_PAIRS))
    name, reason = _PAIRS[pair]
    answer = 180 - known if pair == "co-interior" else known
    return Problem(
        draw.sentences(_PARALLEL, find_angle(name)),
        figure=_transversal(known).angle("PQD", f"{known}°").angle(name, "?").figure(draw.language, _TRANSVERSAL),
        answer=answer,
        unit=DEGREES,
        check=measure(f"{pair} angles", "second", first=known),
        hints=[
            _NAME_THE_PAIR,
            _("Angles in an F or Z shape are equal. Angles in a C shape make a straight angle together."),
        ],
        solution=[(reason, f"180-{known}={answer}" if pair == "co-interior" else str(answer))],
        mistakes=[SUPPLEMENT.gives(180 - answer), WRONG_TOTAL.gives(360 - known)],
    )


@parallel_lines.difficulty(2)
def between_parallel_lines(draw: Draw) -> Problem:
    upper, lower = draw.integer(28, 62), draw.integer(28, 62)
    a, c = polar(1, 180 - upper), polar(1, 180 + lower)
    points = {"A": a, "B": complex(1.1, a.imag), "C": c, "D": complex(1.1, c.imag), "E": 0j}
    diagram = Diagram(points).lines("BAECD").name("ABCDE").parallel("AB", "CD", along=0.8)
    diagram.angle("BAE", f"{upper}°").angle("DCE", f"{lower}°").angle("AEC", "?")
    description = _("E lies between the lines AB and CD, to the right of A and C, and is joined to both.")
    return Problem(
        draw.sentences(_PARALLEL, find_angle("AEC")),
        figure=diagram.figure(draw.language, description),
        answer=upper + lower,
        unit=DEGREES,
        check=measure("zigzag between parallels", "bend", upper=upper, lower=lower),
        hints=[
            _("Draw a line through $E$ parallel to $AB$."),
            _("Your line cuts the angle in two. Look for alternate angles."),
        ],
        solution=[
            _(
                "A parallel line through $E$ cuts the angle into alternate angles of {upper}° and {lower}°.",
                upper=upper,
                lower=lower,
            ),
            f"{upper}+{lower}={upper + lower}",
        ],
        mistakes=[SUPPLEMENT.gives(180 - upper - lower), WRONG_TOTAL.gives(360 - upper - lower)],
    )


@parallel_lines.difficulty(3)
def with_an_unknown(draw: Draw) -> Problem:
    x, times, plus = draw.integer(12, 40), draw.integer(2, 5), 5 * draw.either_sign(1, 6)
    unknown, pair = times * x + plus, draw.pick(("alternate", "co-interior"))
    draw.require(55 <= unknown <= 125 and abs(unknown - 90) > 7)
    known = unknown if pair == "alternate" else 180 - unknown
    (name, reason), expression = _PAIRS[pair], polynomial(times, plus)
    diagram = _transversal(known).angle("PQD", f"{known}°").angle(name, f"({expression})°".replace("-", "−"))
    return Problem(
        draw.sentences(_PARALLEL, _("Find the value of $x$.")),
        figure=diagram.figure(draw.language, _TRANSVERSAL),
        answer=x,
        check=measure(f"{pair} angles", "x", first=known, second=expression),
        hints=[_NAME_THE_PAIR, _("Write that fact as an equation, and solve it.")],
        solution=[
            (reason, f"{expression}={known}" if pair == "alternate" else f"{expression}+{known}=180"),
            f"{times}x={times * x}",
            f"x={x}",
        ],
        mistakes=[SUPPLEMENT.gives(Fraction(180 - unknown - plus, times))],
    )
