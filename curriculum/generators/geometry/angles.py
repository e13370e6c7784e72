"""Angles at a point and on parallel lines."""

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.measuring import DEGREES, measure
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.figures.diagram import Diagram
from questions.figures.plane import polar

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
