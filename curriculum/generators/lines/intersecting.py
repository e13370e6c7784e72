"""Lines that cross: vertically opposite angles, angles on a line, and perpendiculars."""

from dataclasses import replace
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.geometry.angles import ASSUMED_EQUAL, SUPPLEMENT, WRONG_TOTAL
from curriculum.generators.lines import reasons as why
from curriculum.generators.lines.facts import Fact, Given, bisects, crossing, in_ratio, in_the_figure, marked
from curriculum.generators.lines.places import fan, turned
from curriculum.generators.lines.reasons import ADDED_OR_TAKEN, ANOTHER_ANGLE, HALF_OR_WHOLE, ONE_SHARE
from curriculum.generators.lines.scene import Scene
from curriculum.generators.notation import signed
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.validator.tasks.drawings import formula

NOT_OPPOSITE = Mistake(
    "not-vertically-opposite",
    _("Takes angles as vertically opposite when their arms are not in line"),
    _("Both arms of one angle must carry straight on to make the other."),
)
SLANTING_DISTANCE = Mistake(
    "distance-along-a-slant",
    _("Measures the distance to a line along the wrong segment"),
    _("The distance runs from the point to the line, and meets that line at a right angle."),
)

intersecting = Generator(
    "intersecting-lines",
    pgettext_lazy("skill", "Intersecting and perpendicular lines"),
    topic="angles",
    grade=7,
    common_core="7.G.B.5",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("angles-at-a-point", "two-step-equations"),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called",
        "vertically opposite angles, vertical angles, linear pairs, adjacent angles, distance from a point to a line",
    ),
)


def _crossed(at_bod: float, **rays: float) -> Scene:
    """AB and CD cross at O, with D above B."""
    return Scene(fan(A=180, B=0, C=180 + at_bod, D=at_bod, **rays), " ".join(["AOB COD", *("O" + ray for ray in rays)]))


@intersecting.lesson(
    _(
        "Two lines that cross make four angles. Neighbours lie on a straight line, so they add up to 180°. Opposite "
        "angles have the same neighbour, so they are equal. If one angle is 90°, all four are, and the lines are "
        "perpendicular. The shortest way from a point to a line is along the perpendicular."
    ),
    drag=_("Turn one line"),
    values=(35, 50, 70, 90, 110, 130),
)
def turning_a_line(draw: Draw, angle: int) -> tuple[Figure, Message]:
    marks = marked(f"∠BOD={angle}°", f"∠AOC={angle}°", f"∠AOD={180 - angle}°", f"∠BOC={180 - angle}°")
    caption = _("Opposite angles stay equal, and ${one}+{other}=180$.", one=angle, other=180 - angle)
    return replace(_crossed(angle), unnamed="O").figure(draw, [marks]), caption


@intersecting.difficulty(1)
def spot_the_opposite_angle(draw: Draw) -> Problem:
    slant = draw.integer(8, 14) * 5
    scene = _crossed(slant, E=slant + draw.integer(9, 13) * 5)
    scene = replace(scene, points=turned(scene.points, draw.pick((0, 15, -15, 180))))
    angle, right, *wrong = draw.pick(
        ("AOC BOD DOE AOE BOC", "BOD AOC AOE DOE BOC", "BOC AOD AOE BOE BOD", "AOD BOC COE BOE AOC")
    ).split()
    question = _(r"Which angle is vertically opposite $\angle {angle}$?", angle=angle)
    options = scene.options(*("∠" + name for name in (right, *wrong)))
    return Problem(
        draw.sentences(in_the_figure(draw, [crossing()]), question),
        figure=scene.figure(draw),
        answer=formula("∠" + right),
        check=task("partner of an angle", points=scene.places, angle=angle, kind="vertical", options=options),
        hints=[_("Follow each arm of the angle back through $O$.")],
        solution=[
            _("Follow each arm of the angle back through $O$."),
            _("$O{a}$ carries on as $O{b}$, and $O{c}$ as $O{d}$.", a=angle[0], b=right[0], c=angle[2], d=right[2]),
            (
                _("Those two rays make the opposite angle."),
                rf"\angle {right}",
                scene.figure(draw, found=[f"∠{angle}=x", f"∠{right}=x"]),
            ),
        ],
        mistakes=[NOT_OPPOSITE.gives(formula("∠" + name)) for name in wrong],
    )


@intersecting.difficulty(1)
def neighbour_on_a_line(draw: Draw) -> Problem:
    known, (wanted, line) = draw.integer(32, 148, but=range(82, 99)), draw.pick((("AOD", "AB"), ("BOC", "CD")))
    steps: list[SolutionLine] = [
        _("The two angles lie side by side on the line ${line}$.", line=line),
        (why.LINEAR_PAIR, f"∠{wanted}=180°-{known}°"),
    ]
    mistakes = [SUPPLEMENT.gives(known), WRONG_TOTAL.gives(360 - known), WRONG_TOTAL.gives(90 - known)]
    return _crossed(known).find(draw, [crossing(), f"∠BOD={known}°"], f"∠{wanted}", steps, mistakes)


@intersecting.difficulty(1)
def three_lines_at_a_point(draw: Draw) -> Problem:
    first, second = draw.sample(range(35, 75), 2)
    points = fan(A=180, B=0, C=180 + first, D=first, E=180 - second, F=-second)
    lines = Fact(_("three straight lines cross at $O$"))
    steps = [(why.VERTICAL, f"∠BOD=∠AOC={first}°"), (why.ON_A_LINE, f"∠DOE=180°-{first}°-{second}°")]
    mistakes = [ASSUMED_EQUAL.gives(first), WRONG_TOTAL.gives(360 - first - second), SUPPLEMENT.gives(first + second)]
    return Scene(points, "AOB COD EOF").find(
        draw, [lines, f"∠AOC={first}°", f"∠AOE={second}°"], "∠DOE", steps, mistakes
    )


@intersecting.difficulty(1)
def distance_to_a_line(draw: Draw) -> Problem:
    a, b, c = draw.pick(((3, 4, 5), (4, 3, 5)))
    scale = draw.integer(1, 4)
    lengths = {"AC": a * c, "BC": b * c, "AD": a * a, "BD": b * b, "CD": a * b}
    lengths = {side: length * scale for side, length in lengths.items()}
    points = {"A": complex(-lengths["AD"]), "B": complex(lengths["BD"]), "C": lengths["CD"] * 1j, "D": 0j}
    point, line, side = draw.pick(("C AB CD", "A BC AC", "B AC BC", "A CD AD", "B CD BD")).split()
    scene = Scene(points, "ADB AC BC CD")
    givens: list[Given] = ["AC⊥BC", "CD⊥AB", marked(*(f"{s}={n}" for s, n in lengths.items()))]
    question = _("What is the distance from ${point}$ to the line ${line}$?", point=point, line=line)
    return Problem(
        draw.sentences(in_the_figure(draw, givens), question),
        figure=scene.figure(draw, givens),
        answer=lengths[side],
        check=task("distance to a line", points=scene.places, point=point, line=line),
        solution=[
            _("The distance from a point to a line is the length of the perpendicular."),
            (
                _(
                    "${side}$ runs from ${point}$ and meets ${line}$ at a right angle.",
                    side=side,
                    point=point,
                    line=line,
                ),
                str(lengths[side]),
            ),
        ],
        mistakes=[SLANTING_DISTANCE.gives(length) for length in lengths.values()],
    )


@intersecting.difficulty(2)
def opposite_angles_with_a_total(draw: Draw) -> Problem:
    each = draw.integer(28, 78, but=(60,))
    steps: list[SolutionLine] = [
        _(r"$\angle AOC$ and $\angle BOD$ are vertically opposite, so they are equal."),
        (_("So each is half of their total."), f"∠AOC={2 * each}°÷2"),
        (why.LINEAR_PAIR, f"∠AOD=180°-{each}°"),
    ]
    mistakes = [HALF_OR_WHOLE.gives(180 - 2 * each), ANOTHER_ANGLE.gives(each)]
    return _crossed(each).find(draw, [crossing(), f"∠AOC+∠BOD={2 * each}°"], "∠AOD", steps, mistakes)


@intersecting.difficulty(2)
def with_a_perpendicular(draw: Draw) -> Problem:
    known = draw.integer(28, 62, but=(45,))
    steps = [
        (why.RIGHT_ANGLE, "∠BOE=90°"),
        (why.TAKE_PART, f"∠BOD=90°-{known}°"),
        (why.VERTICAL, f"∠AOC=∠BOD={90 - known}°"),
    ]
    mistakes = [NOT_OPPOSITE.gives(known), SUPPLEMENT.gives(90 + known)]
    return _crossed(90 - known, E=90).find(draw, [crossing(), "OE⊥AB", f"∠DOE={known}°"], "∠AOC", steps, mistakes)


@intersecting.difficulty(2)
def with_a_bisector(draw: Draw) -> Problem:
    half = draw.integer(26, 42)
    steps = [
        (why.VERTICAL, f"∠BOD=∠AOC={2 * half}°"),
        (why.HALVES, f"∠BOE={2 * half}°÷2"),
        (why.LINEAR_PAIR, f"∠AOE=180°-{half}°"),
    ]
    mistakes = [ANOTHER_ANGLE.gives(half), HALF_OR_WHOLE.gives(180 - 2 * half)]
    givens: list[Given] = [crossing(), bisects("OE", "BOD"), f"∠AOC={2 * half}°"]
    return _crossed(2 * half, E=half).find(draw, givens, "∠AOE", steps, mistakes)


@intersecting.difficulty(2)
def opposite_angles_in_x(draw: Draw) -> Problem:
    x, (fewer, more), plus = draw.integer(10, 35), sorted(draw.sample(range(2, 7), 2)), draw.integer(4, 40)
    angle = fewer * x + plus
    other = angle - more * x
    draw.require(50 <= angle <= 140 and angle != 90 and 0 < abs(other) < 50)
    givens: list[Given] = [crossing(), f"∠1={why.in_degrees(more, other)}", f"∠2={why.in_degrees(fewer, plus)}"]
    wrong = Fraction(180 - plus - other, more + fewer)
    steps = why.equal_so(why.VERTICAL, (more, other), (fewer, plus))
    return replace(_crossed(angle), numbered={"1": "BOD", "2": "AOC"}).find(
        draw,
        givens,
        "x",
        steps,
        [SUPPLEMENT.gives(wrong if wrong.denominator == 1 else None), ANOTHER_ANGLE.gives(angle)],
    )


@intersecting.difficulty(2)
def one_neighbour_is_larger(draw: Draw) -> Problem:
    x, times = draw.integer(30, 70), draw.pick((2, 3))
    plus = 180 - (times + 1) * x
    draw.require(0 < abs(plus) <= 40)
    relation = f"∠AOD={times}∠AOC{signed(plus)}°"
    because = _(r"Let $\angle AOC=x^\circ$. It lies on a straight line with $\angle AOD$.")
    steps = [*why.total_so(because, 180, (1, 0), (times, plus)), (why.VERTICAL, f"∠BOD={x}°")]
    return _crossed(x).find(draw, [crossing(), relation], "∠BOD", steps, [SUPPLEMENT.gives(180 - x)])


@intersecting.difficulty(3)
def perpendicular_and_bisector(draw: Draw) -> Problem:
    known = draw.integer(22, 36, but=(30,))
    half = 90 - known
    steps = [
        (_(r"$OE\perp CD$, so $\angle DOE$ is a right angle."), f"∠EOF=90°-{known}°"),
        (_(r"$OF$ bisects $\angle BOE$, so its halves are equal."), f"∠BOF=∠EOF={half}°"),
        (why.TAKE_PART, f"∠BOD={half}°-{known}°"),
        (why.VERTICAL, f"∠AOC=∠BOD={half - known}°"),
    ]
    givens: list[Given] = [crossing(), "OE⊥CD", bisects("OF", "BOE"), f"∠DOF={known}°"]
    mistakes = [ASSUMED_EQUAL.gives(known), ANOTHER_ANGLE.gives(half)]
    return _crossed(half - known, E=2 * half, F=half).find(draw, givens, "∠AOC", steps, mistakes)


@intersecting.difficulty(3)
def ratio_and_two_bisectors(draw: Draw) -> Problem:
    more, fewer = draw.pick(((4, 1), (5, 2), (7, 1), (11, 2)))
    x = 180 // (more + 2 * fewer)
    small = fewer * x
    because = _(
        r"Let one share be $x^\circ$. The two equal halves of $\angle BOD$ lie on a straight line with $\angle AOD$."
    )
    steps = [
        (because, why.sum_of(180, (more, 0), (fewer, 0), (fewer, 0))),
        (why.SOLVE, f"x={x}"),
        (why.LINEAR_PAIR, f"∠COE=180°-{fewer}×{x}°" if fewer > 1 else f"∠COE=180°-{x}°"),
        (why.HALVES, f"∠COF={180 - small}°÷2"),
        (_(r"Add $\angle AOC$, which is vertically opposite $\angle BOD$."), f"∠AOF={90 - small // 2}°+{2 * small}°"),
    ]
    givens = [crossing(), bisects("OE", "BOD"), bisects("OF", "COE"), in_ratio("∠AOD", "∠BOE", more, fewer)]
    scene = _crossed(2 * small, E=small, F=small - (180 - small) / 2)
    return scene.find(draw, givens, "∠AOF", steps, [ONE_SHARE.gives(x), ANOTHER_ANGLE.gives(90 - small // 2)])


@intersecting.difficulty(2)
def two_right_angles(draw: Draw) -> Problem:
    small = draw.integer(28, 62, but=(45,))
    steps = [
        (_(r"$OF\perp CD$, so take the right angle $DOF$ from $\angle BOF$."), f"∠BOD={90 + small}°-90°"),
        (_(r"$OE\perp AB$, so $\angle BOE$ is a right angle too."), f"∠DOE=90°-{small}°"),
    ]
    givens: list[Given] = [crossing(), "OE⊥AB", "OF⊥CD", f"∠BOF={90 + small}°"]
    mistakes = [ANOTHER_ANGLE.gives(small), ADDED_OR_TAKEN.gives(180 - small)]
    return _crossed(small, E=90, F=90 + small).find(draw, givens, "∠DOE", steps, mistakes)
