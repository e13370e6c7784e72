"""Calculating with angles: minutes, bisectors, complements and supplements."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions, task
from curriculum.generators.geometry.angles import ASSUMED_EQUAL
from curriculum.generators.geometry.measuring import DEGREES
from curriculum.generators.lines import reasons as why
from curriculum.generators.lines.facts import Given, bisects, in_ratio, marked, straight
from curriculum.generators.lines.places import fan
from curriculum.generators.lines.reasons import ADDED_OR_TAKEN, ANOTHER_ANGLE, HALF_OR_WHOLE, ONE_SHARE
from curriculum.generators.lines.scene import Scene, in_two_cases, plausible, rays, standing_on_a_line, written
from curriculum.generators.notation import decimal, signed
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import BLANK, Figure
from questions.figures.diagram import Diagram
from questions.figures.plane import polar

COMPLEMENT_OR_SUPPLEMENT = Mistake(
    "complement-or-supplement",
    _("Confuses complements and supplements"),
    _("Complementary angles add up to 90°, and supplementary angles to 180°."),
)
HOUR_HAND_STILL = Mistake(
    "hour-hand-kept-still",
    _("Forgets that the hour hand moves between the hours"),
    _("The hour hand moves on by half a degree every minute."),
)

calculating = Generator(
    "calculating-with-angles",
    pgettext_lazy("skill", "Bisectors, complements and supplements"),
    topic="angles",
    grade=7,
    common_core="7.G.B.5",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("angles-at-a-point", "two-step-equations"),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called",
        "complementary angles, supplementary angles, angle addition, angle bisector, degrees and minutes, clock angles",
    ),
)


@calculating.lesson(
    _(
        "Angles that share an arm can be added and subtracted, and a bisector cuts an angle in half. Two angles are "
        "complementary if they add up to 90°, and supplementary if they add up to 180°. For finer measures, a degree "
        "is 60 minutes: $1^\\circ=60'$."
    ),
    drag=_("Turn $OC$"),
    values=(30, 40, 50, 60),
)
def complement_and_supplement(draw: Draw, angle: int) -> tuple[Figure, Message]:
    caption = _(
        r"The complement of $\angle BOC$ is $\angle COD$, {rest}°. Its supplement is $\angle AOC$, {more}°.",
        rest=90 - angle,
        more=180 - angle,
    )
    return standing_on_a_line(C=angle, D=90).figure(
        draw, [f"∠BOC={angle}°", f"∠COD={90 - angle}°", "∠AOD=90°"]
    ), caption


@calculating.difficulty(1)
def from_complement_to_supplement(draw: Draw) -> Problem:
    known = draw.integer(12, 78, but=(45,))
    steps = [
        (_("An angle and its complement add up to 90°."), f"90°-{known}°"),
        (_("An angle and its supplement add up to 180°."), f"180°-{90 - known}°"),
    ]
    return Problem(
        _("The complement of an angle is {known}°. Find the supplement of the angle.", known=known),
        answer=90 + known,
        unit=DEGREES,
        check=conditions(
            f"a+{known}=90", "a+s=180", unknowns={"a": "positive", "s": "positive"}, answer={"s": 90 + known}
        ),
        solution=written(steps),
        mistakes=[COMPLEMENT_OR_SUPPLEMENT.gives(180 - known), ANOTHER_ANGLE.gives(90 - known)],
    )


@calculating.difficulty(1)
def bisector_on_a_line(draw: Draw) -> Problem:
    half = draw.integer(28, 70, but=(45, 60))
    steps = [(why.ON_A_LINE, f"∠BOC=180°-{180 - 2 * half}°"), (why.HALVES, f"∠BOD={2 * half}°÷2")]
    givens: list[Given] = [straight("AOB"), bisects("OD", "BOC"), f"∠AOC={180 - 2 * half}°"]
    return standing_on_a_line(C=2 * half, D=half).find(
        draw, givens, "∠BOD", steps, [HALF_OR_WHOLE.gives(2 * half), ANOTHER_ANGLE.gives(90 - half)]
    )


def _in_minutes(
    text: Message, angles: list[list[str | int]], signs: list[int], total: int, steps: list[Message]
) -> Problem:
    degrees, minutes = divmod(total, 60)
    result = _("That makes {degrees}°{minutes}′.", degrees=degrees, minutes=minutes)
    return Problem(
        text.with_values(blanks=f"{BLANK}° {BLANK}′"),
        answer=[degrees, minutes],
        check=task("degrees and minutes", angles=angles, signs=signs),
        hints=[_("A degree is 60 minutes, not 100.")],
        solution=[*steps, result],
    )


@calculating.difficulty(1)
def decimal_degrees_to_minutes(draw: Draw) -> Problem:
    degrees, part = draw.integer(15, 85), Fraction(draw.integer(2, 19), 20)
    text = _("Write in degrees and minutes: {angle}° = {blanks}", angle=decimal(degrees + part))
    steps = [
        _("Keep the {degrees} whole degrees.", degrees=degrees),
        _(
            r"A degree is 60 minutes, so the rest is ${part}\times60={minutes}$ minutes.",
            part=decimal(part),
            minutes=int(part * 60),
        ),
    ]
    return _in_minutes(text, [[decimal(degrees + part), 0]], [1], int((degrees + part) * 60), steps)


@calculating.difficulty(2)
def adding_with_a_carry(draw: Draw) -> Problem:
    (a, c), (b, d) = draw.sample(range(18, 70), 2), draw.sample(range(32, 59), 2)
    text = _("Add the angles: {a}°{b}′ + {c}°{d}′ = {blanks}", a=a, b=b, c=c, d=d)
    steps = [
        _("Add degrees to degrees and minutes to minutes: {degrees}°{minutes}′.", degrees=a + c, minutes=b + d),
        _("Carry 60 of the minutes as one degree."),
    ]
    return _in_minutes(text, [[a, b], [c, d]], [1, 1], 60 * (a + c) + b + d, steps)


@calculating.difficulty(2)
def complement_in_minutes(draw: Draw) -> Problem:
    degrees, minutes, total = draw.integer(15, 75), draw.integer(6, 54, but=(30,)), draw.pick((90, 180))
    complement = _("The complement of {degrees}°{minutes}′ is {blanks}", degrees=degrees, minutes=minutes)
    supplement = _("The supplement of {degrees}°{minutes}′ is {blanks}", degrees=degrees, minutes=minutes)
    steps = [
        _("The two angles add up to {total}°.", total=total),
        _("Borrow a degree, to write that as {less}°60′.", less=total - 1),
        _("Take degrees from degrees and minutes from minutes."),
    ]
    return _in_minutes(
        complement if total == 90 else supplement,
        [[total, 0], [degrees, minutes]],
        [1, -1],
        60 * (total - degrees) - minutes,
        steps,
    )


@calculating.difficulty(2)
def two_bisectors(draw: Draw) -> Problem:
    first, second = draw.sample(range(22, 40), 2)
    steps = [
        (why.HALVES, f"∠BOC={2 * first}°÷2"),
        (why.HALVES, f"∠COD={2 * second}°÷2"),
        (why.ADD_PARTS, f"∠BOD={first}°+{second}°"),
    ]
    givens: list[Given] = [bisects("OB", "AOC"), bisects("OD", "COE"), f"∠AOC={2 * first}°", f"∠COE={2 * second}°"]
    scene = rays(A=0, B=first, C=2 * first, D=2 * first + second, E=2 * (first + second))
    return scene.find(
        draw,
        givens,
        "∠BOD",
        steps,
        [HALF_OR_WHOLE.gives(2 * (first + second)), HALF_OR_WHOLE.gives(2 * first + second)],
    )


@calculating.difficulty(2)
def overlapping_set_squares(draw: Draw) -> Problem:
    turn = draw.integer(28, 62, but=(45,))
    text = _(
        r"Two set squares have their right angles $AOB$ and $COD$ together at $O$, and $\angle AOD={whole}^\circ$.",
        whole=90 + turn,
    )
    steps = [
        (_("Take away the right angle $COD$."), f"∠AOC={90 + turn}°-90°"),
        (why.IN_A_RIGHT_ANGLE, f"∠BOC=90°-{turn}°"),
    ]
    givens = [marked("∠AOB=90°", "∠COD=90°", f"∠AOD={90 + turn}°")]
    return rays(A=0, B=90, C=turn, D=90 + turn).find(
        draw, givens, "∠BOC", steps, [ANOTHER_ANGLE.gives(turn), ASSUMED_EQUAL.gives(45)], text=text
    )


@calculating.difficulty(2)
def complementary_angles_in_x(draw: Draw) -> Problem:
    x, (first, second) = draw.integer(8, 18), draw.sample((1, 2, 3), 2)
    plus = 90 - (first + second) * x
    draw.require(plus > 0 and 30 <= first * x <= 60)
    scene = Scene(fan(A=0, B=90, C=first * x), "OA OB OC", {"1": "AOC", "2": "BOC"})
    givens = ["∠AOB=90°", f"∠1={why.in_degrees(first, 0)}", f"∠2={why.in_degrees(second, plus)}"]
    steps = why.total_so(why.IN_A_RIGHT_ANGLE, 90, (first, 0), (second, plus))
    return scene.find(draw, givens, "x", steps, [COMPLEMENT_OR_SUPPLEMENT.gives(Fraction(180 - plus, first + second))])


@calculating.difficulty(3)
def supplement_against_complement(draw: Draw) -> Problem:
    angle, times = 5 * draw.integer(4, 14), draw.integer(2, 4)
    more = 180 - angle - times * (90 - angle)
    draw.require(0 < abs(more) <= 50 and abs(more) != angle)
    above = _("The supplement of an angle is {gap}° more than {times} times its complement. Find the angle.")
    below = _("The supplement of an angle is {gap}° less than {times} times its complement. Find the angle.")
    let = _("Let the angle be $x^\\circ$. Its supplement is $180-x$ degrees, and its complement $90-x$.")
    return Problem(
        (above if more > 0 else below).with_values(gap=abs(more), times=times),
        answer=angle,
        unit=DEGREES,
        check=conditions(f"180-x={times}*(90-x){signed(more)}", unknowns={"x": "positive"}, answer={"x": angle}),
        solution=[
            (let, f"180-x={times}(90-x){signed(more)}"),
            (_("Expand the brackets."), f"180-x={90 * times + more}-{times}x"),
            (why.SOLVE, f"x={angle}"),
        ],
        mistakes=plausible(
            [
                ADDED_OR_TAKEN.gives(Fraction(90 * times - more - 180, times - 1)),
                COMPLEMENT_OR_SUPPLEMENT.gives(90 - angle),
            ]
        ),
    )


@calculating.difficulty(3)
def hands_of_a_clock(draw: Draw) -> Problem:
    hour, minute = draw.integer(1, 11), draw.pick((10, 20, 30, 40, 50))
    short, long = 30 * hour + minute // 2, 6 * minute
    draw.require(25 <= abs(short - long) < 175)
    points = {"O": 0j, "H": polar(0.5, 90 - short), "M": polar(0.72, 90 - long)} | {
        str(n): polar(1, 90 - 30 * n) for n in range(1, 13)
    }
    clock = Diagram(points, [("O", 1)], height=160).lines("HOM").dots(list(points)[3:]).name(list(points)[3:])
    steps = [
        (_("The minute hand turns 6° a minute from 12."), f"{minute}×6°"),
        (_("The hour hand turns 30° an hour, and 0.5° for each minute more."), f"{hour}×30°+{minute}×0.5°"),
        (_("The angle between them is the difference."), f"{max(short, long)}°-{min(short, long)}°"),
    ]
    return Problem(
        _("Find the smaller angle between the hands of a clock at {hour}:{minute}.", hour=hour, minute=minute),
        figure=clock.figure(draw.language, _("A clock face with its two hands.")),
        answer=abs(short - long),
        unit=DEGREES,
        check=task("angle between the hands", hour=hour, minute=minute),
        solution=written(steps),
        mistakes=plausible([HOUR_HAND_STILL.gives(abs(30 * hour - long))]),
    )


@calculating.difficulty(3)
def ratio_and_a_bisector(draw: Draw) -> Problem:
    (fewer, more), x = draw.pick(((1, 3), (1, 5), (3, 7), (3, 5))), draw.integer(12, 36)
    half = (fewer + more) // 2
    gap = (half - fewer) * x
    draw.require(2 * half * x <= 165 and min(gap, fewer * x) >= 19)
    let = _(
        r"Let one share be $x^\circ$. Half of $\angle AOB$ is ${half}x$ degrees, and $\angle COD$ is that less "
        r"$\angle AOC$.",
        half=half,
    )
    steps = [
        (let, f"{half}x-{fewer if fewer > 1 else ''}x={gap}"),
        (why.SOLVE, f"x={x}"),
        (why.PUT_BACK, f"∠AOB={2 * half}×{x}°"),
    ]
    givens: list[Given] = [in_ratio("∠AOC", "∠COB", fewer, more), bisects("OD", "AOB"), f"∠COD={gap}°"]
    return rays(A=0, C=fewer * x, D=half * x, B=2 * half * x).find(
        draw, givens, "∠AOB", steps, [ONE_SHARE.gives(x), HALF_OR_WHOLE.gives(half * x)]
    )


@calculating.difficulty(3)
def ray_on_either_side(draw: Draw) -> Problem:
    large, small = 5 * draw.integer(14, 22), 5 * draw.integer(6, 9)
    inside, outside = (rays(A=0, B=large, C=large + way) for way in (-small, small))
    facts = [f"∠AOB={large}", f"∠BOC={small}"]
    text = _(
        r"In one plane, $\angle AOB={large}^\circ$ and $\angle BOC={small}^\circ$. How large is $\angle AOC$?",
        large=large,
        small=small,
    )
    steps: list[SolutionLine] = [
        (_(r"$OC$ may lie inside $\angle AOB$."), f"{large}°-{small}°", inside.figure(draw, [f"∠BOC={small}°"])),
        (_("Or it may lie outside."), f"{large}°+{small}°", outside.figure(draw, [f"∠BOC={small}°"])),
        why.BOTH_FIT,
    ]
    return in_two_cases(text, [inside, outside], facts, "∠AOC", [large - small, large + small], steps, 180 - small)
