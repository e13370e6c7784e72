"""Angles in a right angle, on a straight line and round a point."""

from dataclasses import replace

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.angles import ASSUMED_EQUAL, WRONG_TOTAL
from curriculum.generators.geometry.measuring import measure
from curriculum.generators.lines import reasons as why
from curriculum.generators.lines.facts import Fact, Given, marked, straight
from curriculum.generators.lines.places import fan
from curriculum.generators.lines.reasons import ANOTHER_ANGLE
from curriculum.generators.lines.scene import Scene, rays, standing_on_a_line
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure

NOT_SHARED = Mistake(
    "angle-not-shared-out",
    _("Does not share what is left between the equal angles"),
    _("That is all of the equal angles together. How large is one of them?"),
)

_ADD_KNOWN = _("Add the known angles.")
_SHARE = _("The equal angles share that equally.")
_HALF_A_TURN = _("Together the two angles make half a turn.")

angles_at_a_point = Generator(
    "angles-at-a-point",
    pgettext_lazy("skill", "Angles on a line and at a point"),
    topic="angles",
    grade=4,
    common_core="4.MD.C.7",
    china_standard=china(2, "shapes-and-measurement"),
    has_figures=True,
    version=3,
    also_called=pgettext_lazy(
        "also called",
        "angles on a straight line, angles around a point, missing angles, angle facts, adding angles",
    ),
)


@angles_at_a_point.lesson(
    _(
        "An angle measures a turn. A full turn is 360°, half a turn along a straight line is 180°, and a right angle "
        "is 90°. To find a missing angle, decide which of these the angles make together. Then take away the ones "
        "that you know."
    ),
    drag=_("Turn $OC$"),
    values=(40, 60, 90, 120, 140),
)
def sharing_a_straight_line(draw: Draw, angle: int) -> tuple[Figure, Message]:
    caption = _("As one angle grows the other shrinks: ${one}+{other}=180$.", one=angle, other=180 - angle)
    return standing_on_a_line(C=angle).figure(draw, [f"∠BOC={angle}°", f"∠AOC={180 - angle}°"]), caption


@angles_at_a_point.difficulty(1)
def on_a_straight_line(draw: Draw) -> Problem:
    known = draw.integer(28, 152, but=range(85, 96))
    steps: list[SolutionLine] = [_HALF_A_TURN, (why.ON_A_LINE, f"∠BOC=180°-{known}°")]
    mistakes = [WRONG_TOTAL.gives(360 - known), ASSUMED_EQUAL.gives(known)]
    problem = standing_on_a_line(C=180 - known).find(
        draw, [straight("AOB"), marked(f"∠AOC={known}°")], "∠BOC", steps, mistakes
    )
    return replace(problem, check=measure("straight line", "second", first=known))


@angles_at_a_point.difficulty(1)
def in_a_right_angle(draw: Draw) -> Problem:
    known = draw.integer(26, 64, but=(45,))
    right = Fact(_(r"$\angle AOB$ is a right angle"), ["OA⊥OB"])
    steps: list[SolutionLine] = [why.IN_A_RIGHT_ANGLE, (_("A right angle is 90°."), f"∠BOC=90°-{known}°")]
    mistakes = [WRONG_TOTAL.gives(180 - known), ASSUMED_EQUAL.gives(known)]
    return rays(A=0, B=90, C=known).find(draw, [right, marked(f"∠AOC={known}°")], "∠BOC", steps, mistakes)


@angles_at_a_point.difficulty(2)
def round_a_point(draw: Draw) -> Problem:
    first, second, start = draw.integer(70, 160), draw.integer(70, 160), draw.integer(0, 40)
    draw.require(195 <= first + second <= 300)
    steps: list[SolutionLine] = [
        _("The three angles fill the turn round $O$."),
        (_ADD_KNOWN, f"{first}°+{second}°"),
        (why.AT_A_POINT, f"∠AOC=360°-{first + second}°"),
    ]
    mistakes = [WRONG_TOTAL.gives(first + second - 180), ASSUMED_EQUAL.gives(second)]
    scene, givens = rays(A=start, B=start + first, C=start + first + second), [f"∠AOB={first}°", f"∠BOC={second}°"]
    problem = scene.find(draw, givens, "∠AOC", steps, mistakes, text=_("Three angles meet at the point $O$."))
    return replace(problem, check=measure("full turn", "third", first=first, second=second))


@angles_at_a_point.difficulty(2)
def three_on_a_line(draw: Draw) -> Problem:
    left, right = draw.sample(range(30, 75), 2)
    steps: list[SolutionLine] = [
        _("The three angles make half a turn together."),
        (_ADD_KNOWN, f"{left}°+{right}°"),
        (why.ON_A_LINE, f"∠COD=180°-{left + right}°"),
    ]
    mistakes = [WRONG_TOTAL.gives(360 - left - right), ANOTHER_ANGLE.gives(180 - left)]
    return standing_on_a_line(C=180 - left, D=right).find(
        draw, [straight("AOB"), marked(f"∠AOC={left}°", f"∠BOD={right}°")], "∠COD", steps, mistakes
    )


@angles_at_a_point.difficulty(2)
def equal_slices(draw: Draw) -> Problem:
    count = draw.pick((5, 6, 8, 9))
    taken = draw.integer(2, (count - 1) // 2)
    names = "ABCDEFGHIJ"[:count]
    scene = replace(
        rays(**{name: 360 * place / count for place, name in enumerate(names)}),
        unnamed=names.replace("A", "").replace(names[taken], ""),
    )
    equal = "=".join(f"∠{one}O{other}" for one, other in zip(names, names[1:] + "A", strict=True))
    text = _("The {count} spokes of a wheel are equally spaced round its centre $O$.", count=count)
    steps = [
        (_("The equal angles share a full turn."), f"360°÷{count}"),
        (_("Count the gaps from one spoke to the other."), f"{taken}×{360 // count}°"),
    ]
    wanted = f"∠AO{names[taken]}"
    problem = scene.find(
        draw,
        [],
        wanted,
        steps,
        [
            ANOTHER_ANGLE.gives(360 // count),
            WRONG_TOTAL.gives(180 * taken // count if 180 * taken % count == 0 else None),
        ],
        text=text,
    )
    return replace(problem, check=scene.task("measure in a figure", [equal], find=wanted))


@angles_at_a_point.difficulty(3)
def across_crossing_lines(draw: Draw) -> Problem:
    known = draw.integer(28, 64, but=(45,))
    text = _(r"The straight lines $AB$ and $CD$ cross at $O$, and $\angle BOE$ is a right angle.")
    steps: list[SolutionLine] = [
        _("Look along the straight line $CD$."),
        (_ADD_KNOWN, f"∠BOC={known}°+90°"),
        (why.ON_A_LINE, f"∠BOD=180°-{90 + known}°"),
    ]
    scene = Scene(fan(A=180, B=0, C=90 + known, D=270 + known, E=90), "AOB COD OE")
    return scene.find(
        draw,
        ["∠BOE=90°", f"∠COE={known}°"],
        "∠BOD",
        steps,
        [ASSUMED_EQUAL.gives(known), WRONG_TOTAL.gives(180 - known)],
        text=text,
    )


@angles_at_a_point.difficulty(3)
def equal_angles_share_the_rest(draw: Draw) -> Problem:
    each = draw.integer(34, 72, but=(45, 60))
    steps = [(why.ON_A_LINE, f"180°-{180 - 2 * each}°"), (_SHARE, f"∠BOD={2 * each}°÷2")]
    givens: list[Given] = [straight("AOB"), "∠AOC=∠BOD", marked(f"∠COD={180 - 2 * each}°")]
    return standing_on_a_line(C=180 - each, D=each).find(
        draw, givens, "∠BOD", steps, [NOT_SHARED.gives(2 * each), WRONG_TOTAL.gives(each + 90)]
    )


@angles_at_a_point.difficulty(3)
def one_angle_is_a_multiple(draw: Draw) -> Problem:
    times, small = draw.pick((2, 3)), draw.integer(38, 82)
    known = 360 - (times + 1) * small
    draw.require(times * small <= 168 and 95 <= known <= 168)
    multiple = Fact(_(r"$\angle BOC$ is {times} times as large as $\angle AOB$", times=times), [f"∠BOC={times}∠AOB"])
    steps = [
        (why.AT_A_POINT, f"360°-{known}°"),
        (_(r"Count $\angle AOB$ as one share. How many shares do the two angles make?"), f"1+{times}"),
        (_("Find one share."), f"∠AOB={360 - known}°÷{times + 1}"),
    ]
    mistakes = [NOT_SHARED.gives(360 - known), ANOTHER_ANGLE.gives(times * small)]
    return rays(A=0, B=small, C=(times + 1) * small).find(
        draw, [multiple, marked(f"∠AOC={known}°")], "∠AOB", steps, mistakes
    )
