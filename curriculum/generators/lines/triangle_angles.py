"""The angle sum of a triangle, and its exterior angles."""

from dataclasses import replace
from math import gcd

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.geometry.angles import ASSUMED_EQUAL, WRONG_TOTAL
from curriculum.generators.geometry.measuring import measure
from curriculum.generators.geometry.polygons import INTERIOR_OR_EXTERIOR, WRONG_BASE_ANGLES
from curriculum.generators.lines import reasons as why
from curriculum.generators.lines.facts import Fact, Given, bisects, straight
from curriculum.generators.lines.places import bisector_meets, foot, incentre, triangle
from curriculum.generators.lines.reasons import ANOTHER_ANGLE, HALF_OR_WHOLE, ONE_SHARE
from curriculum.generators.lines.scene import Scene, written
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.plane import apex
from questions.validator.tasks.triangles import KINDS

NOT_BY_THE_LARGEST = Mistake(
    "triangle-not-classed-by-largest-angle",
    _("Names a triangle without finding its largest angle"),
    _("Every triangle has two acute angles. Its largest angle decides its kind."),
)

SIDES = "AB BC CA"
_RECALL_THE_SUM = _("What do the angles of a triangle add up to?")

triangle_angles = Generator(
    "angles-in-triangles",
    pgettext_lazy("skill", "Angles in triangles"),
    topic="triangles",
    grade=7,
    common_core="8.G.A.5",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("angles-at-a-point",),
    has_figures=True,
    version=3,
    also_called=pgettext_lazy(
        "also called",
        "angle sum of a triangle, triangle sum theorem, exterior angle theorem, interior angles, missing angles",
    ),
)


@triangle_angles.lesson(
    _(
        "Tear the three corners off any triangle and they fit along a straight line, so its angles add up to 180°. "
        "Extend a side and you make an exterior angle. It completes a straight line with the angle beside it, so it "
        "equals the other two angles together."
    ),
    drag=_("Move the top corner"),
    values=(40, 55, 70, 85),
)
def moving_the_apex(draw: Draw, at_b: int) -> tuple[Figure, Message]:
    facts = [f"∠B={at_b}°", "∠ACB=45°", f"∠A={135 - at_b}°", "∠ACD=135°"]
    caption = _("Inside, ${a}+{b}+45=180$. Outside, ${a}+{b}=135$.", a=135 - at_b, b=at_b)
    return Scene(triangle(at_b, 45) | {"D": 1.4}, "AB BCD CA").figure(draw, facts), caption


@triangle_angles.difficulty(1)
def missing_angle(draw: Draw) -> Problem:
    b, c = draw.integer(32, 105, but=(90,)), draw.integer(32, 80)
    draw.require(b + c <= 148)
    steps = [(_("Add the known angles."), f"{b}°+{c}°"), (why.ANGLE_SUM, f"∠A=180°-{b + c}°")]
    mistakes = [WRONG_TOTAL.gives(360 - b - c), INTERIOR_OR_EXTERIOR.gives(b + c)]
    problem = Scene(triangle(b, c), SIDES).find(draw, [f"∠B={b}°", f"∠C={c}°"], "∠A", steps, mistakes)
    hints = [_RECALL_THE_SUM, _("Take both known angles away from that total.")]
    return replace(problem, check=measure("triangle angles", "third", first=b, second=c), hints=hints)


@triangle_angles.difficulty(1)
def in_a_right_triangle(draw: Draw) -> Problem:
    known = draw.integer(52, 72)
    text = _("A ladder $AB$ leans on an upright wall $AC$, and stands on level ground.")
    steps = [(_("The wall meets the ground at a right angle."), "∠C=90°"), (why.ANGLE_SUM, f"∠A=180°-90°-{known}°")]
    mistakes = [WRONG_TOTAL.gives(180 - known), ASSUMED_EQUAL.gives(known)]
    return Scene(triangle(known, 90), SIDES).find(draw, ["∠C=90°", f"∠B={known}°"], "∠A", steps, mistakes, text=text)


def _kind(text: Message, largest: int, steps: list[tuple[Message, str]], **given: list[int]) -> Problem:
    kind = KINDS["acute" if largest < 90 else "right" if largest == 90 else "obtuse"]
    return Problem(
        text,
        answer=kind,
        check=task("kind of triangle", **given),
        solution=written(
            [*steps, _("The largest angle is {largest}°, so the triangle is {kind}.", largest=largest, kind=kind)]
        ),
        mistakes=[NOT_BY_THE_LARGEST.gives(each) for each in KINDS.values()],
    )


@triangle_angles.difficulty(1)
def kind_from_two_angles(draw: Draw) -> Problem:
    third, first = draw.pick((90, draw.integer(72, 88), draw.integer(93, 120))), draw.integer(25, 50)
    second = 180 - third - first
    text = _(
        "Two angles of a triangle are {first}° and {second}°. What kind of triangle is it?", first=first, second=second
    )
    return _kind(text, max(second, third), [(why.ANGLE_SUM, f"180°-{first}°-{second}°")], angles=[first, second])


@triangle_angles.difficulty(2)
def isosceles(draw: Draw) -> Problem:
    base = draw.integer(33, 74, but=(45, 60))
    top, scene = 180 - 2 * base, Scene(triangle(base, base), SIDES)
    equal = _("The base angles at $B$ and $C$ are equal.")
    if draw.chance():
        steps: list[SolutionLine] = [
            equal,
            (why.ANGLE_SUM, f"180°-{top}°"),
            (_("The two base angles share that equally."), f"∠B={2 * base}°÷2"),
        ]
        return scene.find(
            draw, ["AB=AC", f"∠A={top}°"], "∠B", steps, [WRONG_BASE_ANGLES.gives(top), HALF_OR_WHOLE.gives(2 * base)]
        )
    mistakes = [WRONG_BASE_ANGLES.gives(base), WRONG_TOTAL.gives(180 + top)]
    return scene.find(
        draw, ["AB=AC", f"∠B={base}°"], "∠A", [(equal, f"∠C={base}°"), (why.ANGLE_SUM, f"∠A=180°-2×{base}°")], mistakes
    )


@triangle_angles.difficulty(2)
def from_an_exterior_angle(draw: Draw) -> Problem:
    b, c = draw.integer(38, 75), draw.integer(38, 72)
    steps = [(why.ON_A_LINE, f"∠ACB=180°-{180 - c}°"), (why.ANGLE_SUM, f"∠A=180°-{b}°-{c}°")]
    mistakes = [ANOTHER_ANGLE.gives(c), INTERIOR_OR_EXTERIOR.gives(180 - c + b)]
    return Scene(triangle(b, c) | {"D": 1.45}, "AB BCD CA").find(
        draw, [straight("BCD"), f"∠B={b}°", f"∠ACD={180 - c}°"], "∠A", steps, mistakes
    )


@triangle_angles.difficulty(2)
def two_triangles_share_a_side(draw: Draw) -> Problem:
    b, c, left = draw.integer(38, 62), draw.integer(34, 56), draw.integer(32, 46)
    right, at = 180 - b - c - left, triangle(b, c)
    draw.require(right >= 30)
    steps = [
        (why.in_triangle("ABD"), f"∠ADB=180°-{b}°-{left}°"),
        (why.ON_A_LINE, f"∠ADC=180°-{180 - b - left}°"),
        (why.in_triangle("ADC"), f"∠DAC=180°-{b + left}°-{c}°"),
    ]
    scene = Scene(at | {"D": apex(at["A"], 0, left, b)}, "AB BDC CA AD")
    return scene.find(
        draw,
        [f"∠B={b}°", f"∠BAD={left}°", f"∠C={c}°"],
        "∠DAC",
        steps,
        [ASSUMED_EQUAL.gives(left), ANOTHER_ANGLE.gives(left + right)],
    )


@triangle_angles.difficulty(2)
def kind_from_a_ratio(draw: Draw) -> Problem:
    ratio = sorted(draw.integer(1, 8) for _share in range(3))
    draw.require(180 % sum(ratio) == 0 and gcd(*ratio) == 1 and ratio[2] > 1)
    share = 180 // sum(ratio)
    text = _(
        "The angles of a triangle are in the ratio ${ratio}$. What kind of triangle is it?",
        ratio=":".join(map(str, ratio)),
    )
    steps = [
        (_("All the shares make 180°. Find one share."), f"180°÷({'+'.join(map(str, ratio))})"),
        (_("The largest angle has the most shares."), f"{ratio[2]}×{share}°"),
    ]
    return _kind(text, ratio[2] * share, steps, ratio=ratio)


@triangle_angles.difficulty(3)
def with_a_bisector(draw: Draw) -> Problem:
    b, half = draw.integer(34, 62), draw.integer(28, 46)
    c = 180 - b - 2 * half
    draw.require(34 <= c <= 70 and abs(b - c) > 6)
    at = triangle(b, c)
    steps = [
        (why.ANGLE_SUM, f"∠BAC=180°-{b}°-{c}°"),
        (why.HALVES, f"∠BAD={2 * half}°÷2"),
        (why.outside("ABD"), f"∠ADC={b}°+{half}°"),
    ]
    scene = Scene(at | {"D": bisector_meets(at["A"], 0, 1)}, "AB BDC CA AD")
    mistakes = [INTERIOR_OR_EXTERIOR.gives(180 - b - half), HALF_OR_WHOLE.gives(b + 2 * half)]
    return scene.find(draw, [bisects("AD", "BAC"), f"∠B={b}°", f"∠C={c}°"], "∠ADC", steps, mistakes)


@triangle_angles.difficulty(3)
def between_height_and_bisector(draw: Draw) -> Problem:
    b, c = 2 * draw.integer(14, 20), 2 * draw.integer(33, 38)
    at, half = triangle(b, c), 90 - (b + c) // 2
    steps = [
        (why.ANGLE_SUM, f"∠BAC=180°-{b}°-{c}°"),
        (why.HALVES, f"∠EAC={2 * half}°÷2"),
        (why.ACUTE_PAIR, f"∠DAC=90°-{c}°"),
        (why.TAKE_PART, f"∠DAE={half}°-{90 - c}°"),
    ]
    scene = Scene(at | {"D": foot(at["A"], 0, 1), "E": bisector_meets(at["A"], 0, 1)}, "AB BEDC CA AD AE")
    givens: list[Given] = ["AD⊥BC", bisects("AE", "BAC"), f"∠B={b}°", f"∠C={c}°"]
    return scene.find(draw, givens, "∠DAE", steps, [ANOTHER_ANGLE.gives(half), HALF_OR_WHOLE.gives(c - b)])


@triangle_angles.difficulty(3)
def where_two_bisectors_meet(draw: Draw) -> Problem:
    top = 2 * draw.integer(24, 44, but=(30,))
    at, rest = triangle(96 - top / 2, 84 - top / 2), 180 - top
    steps = [
        (_(r"Find $\angle ABC+\angle ACB$ from the angle sum."), f"180°-{top}°"),
        (_(r"Each is bisected, so $\angle DBC+\angle DCB$ is half of that."), f"{rest}°÷2"),
        (why.in_triangle("DBC"), f"∠BDC=180°-{rest // 2}°"),
    ]
    givens: list[Given] = [bisects("BD", "ABC"), bisects("CD", "ACB"), f"∠A={top}°"]
    return Scene(at | {"D": incentre(at)}, "AB BC CA BD CD").find(
        draw, givens, "∠BDC", steps, [HALF_OR_WHOLE.gives(2 * top), ANOTHER_ANGLE.gives(rest // 2)]
    )


@triangle_angles.difficulty(3)
def angles_in_x(draw: Draw) -> Problem:
    x, times = draw.integer(28, 52), draw.pick((2, 3))
    plus = 180 - (times + 2) * x
    draw.require(plus and abs(plus) <= 40 and x + plus >= 30)
    more = (
        _(r"$\angle C$ is {gap}° larger than $\angle B$")
        if plus > 0
        else _(r"$\angle C$ is {gap}° smaller than $\angle B$")
    )
    let = _(r"Let $\angle B=x^\circ$, and add the three angles.")
    steps = [*why.total_so(let, 180, (times, 0), (1, 0), (1, plus)), (why.PUT_BACK, f"∠A={times}×{x}°")]
    givens: list[Given] = [f"∠A={times}∠B", Fact(more.with_values(gap=abs(plus)), [f"∠C=∠B{plus:+}"])]
    return Scene(triangle(x, x + plus), SIDES).find(
        draw, givens, "∠A", steps, [ONE_SHARE.gives(x), ANOTHER_ANGLE.gives(x + plus)]
    )


@triangle_angles.difficulty(3)
def inside_a_dart(draw: Draw) -> Problem:
    top, left, right = draw.integer(54, 76), *draw.sample(range(22, 33), 2)
    at = triangle(90 - top / 2, 90 - top / 2)
    d = apex(0, 1, 90 - top / 2 - left, 90 - top / 2 - right)
    scene, givens = Scene(at | {"D": d}, "AB AC BD DC"), [f"∠A={top}°", f"∠B={left}°", f"∠C={right}°"]
    helper = replace(scene, lines="AB AEC BD DC").with_dashed("DE", E=apex(0, 1, 90 - top / 2 - left, 90 - top / 2))
    steps: list[SolutionLine] = [
        (_("Extend $BD$ to meet $AC$ at $E$."), "", helper.figure(draw, givens)),
        (why.outside("ABE"), f"∠DEC={top}°+{left}°"),
        (why.outside("DEC"), f"∠BDC={top + left}°+{right}°"),
    ]
    mistakes = [WRONG_TOTAL.gives(180 - top - left - right), INTERIOR_OR_EXTERIOR.gives(360 - top - left - right)]
    return scene.find(draw, givens, "∠BDC", steps, mistakes, helper=helper)
