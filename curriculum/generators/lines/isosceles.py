"""Isosceles and equilateral triangles, and the right-angled triangle with an angle of 30°."""

from dataclasses import replace
from fractions import Fraction

from curriculum.generators import Draw, Generator, Problem, china, task
from curriculum.generators.geometry.angles import ASSUMED_EQUAL
from curriculum.generators.geometry.polygons import WRONG_BASE_ANGLES
from curriculum.generators.lines import reasons as why
from curriculum.generators.lines.facts import Given, bisects, equilateral, midpoint, on, perimeter, straight
from curriculum.generators.lines.places import foot, incentre, towards, triangle, with_sides
from curriculum.generators.lines.reasons import ANOTHER_ANGLE, ANOTHER_LENGTH, HALF_OR_WHOLE, ONE_CASE
from curriculum.generators.lines.scene import Scene, written
from curriculum.generators.lines.triangle_sides import TOO_SHORT
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.plane import apex, meet, polar
from questions.validator.tasks.drawings import either

_ONE_LINE = _("In an isosceles triangle, the median to the base is also the height and the bisector.")
_SIXTY = _("Each angle of an equilateral triangle is 60°.")
_HALF_THE_HYPOTENUSE = _("In a right-angled triangle, the side opposite 30° is half the hypotenuse.")

isosceles = Generator(
    "isosceles-triangles",
    pgettext_lazy("skill", "Isosceles and equilateral triangles"),
    topic="triangles",
    grade=8,
    common_core="HSG-CO.C.10",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("angles-in-triangles", "sides-of-triangles", "angles-in-parallel-lines"),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called",
        "base angles, isosceles triangle theorem, equilateral triangles, 30-60-90 triangle",
    ),
)


@isosceles.lesson(
    _(
        "An isosceles triangle folds in half along one line, which is its median, its height and its bisector at "
        "once. So the angles opposite its equal sides are equal, and equal angles show equal sides. An equilateral "
        "triangle has three angles of 60°. Half of one shows that the side opposite 30° is half the hypotenuse."
    ),
    drag=_("Raise the top corner"),
    values=(35, 45, 60, 68),
)
def raising_the_apex(draw: Draw, base: int) -> tuple[Figure, Message]:
    scene = Scene(triangle(base, base) | {"D": 0.5}, "AB BDC CA", dashed="AD")
    caption = _("Both base angles are {base}°, which leaves {top}° at the top.", base=base, top=180 - 2 * base)
    return scene.figure(draw, ["AB=AC", "BD=DC", "AD⊥BC", f"∠B={base}°", f"∠C={base}°"]), caption


@isosceles.difficulty(1)
def three_lines_in_one(draw: Draw) -> Problem:
    half = draw.integer(26, 52, but=(30, 45))
    steps = [(_ONE_LINE, "∠ADB=90°"), (why.ACUTE_PAIR, f"∠B=90°-{half}°"), (why.BASE_ANGLES, f"∠C=∠B={90 - half}°")]
    scene = Scene(triangle(90 - half, 90 - half) | {"D": 0.5}, "AB BDC CA AD")
    return scene.find(
        draw,
        ["AB=AC", midpoint("D", "BC"), f"∠BAD={half}°"],
        "∠C",
        steps,
        [HALF_OR_WHOLE.gives(Fraction(180 - half, 2)), WRONG_BASE_ANGLES.gives(half)],
    )


@isosceles.difficulty(1)
def equal_angles_give_equal_sides(draw: Draw) -> Problem:
    base, leg = draw.sample(range(5, 14), 2)
    draw.require(0.65 < base / leg < 1.6)
    steps: list[SolutionLine] = [
        _("The sides opposite the equal angles are $AC$ and $AB$."),
        (why.EQUAL_LEGS, f"AC=AB={leg}"),
        (why.ADD_SIDES, f"{leg}+{leg}+{base}"),
    ]
    scene, givens = Scene(with_sides(base, leg, leg), "AB BC CA"), ["∠B=∠C", f"AB={leg}", f"BC={base}"]
    return scene.find(draw, givens, perimeter("ABC"), steps, [WRONG_BASE_ANGLES.gives(leg + 2 * base)])


@isosceles.difficulty(1)
def top_from_an_exterior_angle(draw: Draw) -> Problem:
    base = draw.integer(48, 74, but=(60,))
    steps = [
        (why.ON_A_LINE, f"∠ACB=180°-{180 - base}°"),
        (why.BASE_ANGLES, f"∠B=∠ACB={base}°"),
        (why.ANGLE_SUM, f"∠A=180°-2×{base}°"),
    ]
    mistakes = [WRONG_BASE_ANGLES.gives(base), HALF_OR_WHOLE.gives(Fraction(180 - base, 2))]
    return Scene(triangle(base, base) | {"D": 1.6}, "AB BCD CA").find(
        draw, ["AB=AC", straight("BCD"), f"∠ACD={180 - base}°"], "∠A", steps, mistakes
    )


@isosceles.difficulty(2)
def which_side_is_repeated(draw: Draw) -> Problem:
    short, long = sorted(draw.sample(range(3, 14), 2))
    thin, wide, closes = 2 * long + short, 2 * short + long, 2 * short > long
    steps: list[SolutionLine] = [
        (_("If the equal sides are {long}, the three sides make a triangle.", long=long), f"{long}+{long}+{short}"),
    ]
    if closes:
        steps += [
            (
                _("If they are {short}, they do too, since ${short}+{short}>{long}$.", short=short, long=long),
                f"{short}+{short}+{long}",
            ),
            why.BOTH_FIT,
        ]
    else:
        steps += [
            _("They cannot be {short}, since ${short}+{short}$ is no more than {long}.", short=short, long=long),
            _("So there is only one answer."),
        ]
    return Problem(
        _("Two sides of an isosceles triangle are {short} and {long}. What is its perimeter?", short=short, long=long),
        answer=either(thin, wide) if closes else either(thin),
        check=task("isosceles perimeters", sides=[short, long]),
        hints=[_("Either length could be the repeated one. Test both.")],
        solution=written(steps),
        mistakes=[
            (ONE_CASE if closes else TOO_SHORT).gives(each) for each in (either(thin), either(wide), either(thin, wide))
        ],
        other_options=[either(2 * (short + long))],
    )


@isosceles.difficulty(2)
def which_angle_is_given(draw: Draw) -> Problem:
    angle = 2 * draw.integer(15, 60, but=(30, 45))
    as_apex, as_base = either(angle, is_an_angle=True), either(abs(180 - 2 * angle), is_an_angle=True)
    both = either(angle, abs(180 - 2 * angle), is_an_angle=True)
    steps: list[SolutionLine] = [_("The given angle may itself be the one between the equal sides.")]
    if angle < 90:
        steps += [(_("Or it may be one of the two base angles."), f"180°-2×{angle}°"), why.BOTH_FIT]
    else:
        steps += [
            _("It cannot be a base angle, as two of them would add up to more than 180°."),
            _("So there is only one answer."),
        ]
    return Problem(
        _(
            "One angle of an isosceles triangle is {angle}°. How large is the angle between its equal sides?",
            angle=angle,
        ),
        answer=both if angle < 90 else as_apex,
        check=task("isosceles apex angles", angle=angle),
        hints=[_("Could the given angle be a base angle? Could it be the other one?")],
        solution=written(steps),
        mistakes=[
            *(ONE_CASE.gives(each) for each in (as_apex, as_base) if angle < 90),
            WRONG_BASE_ANGLES.gives(either(90 - angle // 2, is_an_angle=True)),
        ],
        other_options=[either(angle, 90 - angle // 2, is_an_angle=True), both],
    )


@isosceles.difficulty(2)
def roof_with_thirty_degrees(draw: Draw) -> Problem:
    rafter = draw.integer(4, 9)
    a = polar(rafter, 30)
    text = _(
        r"In a roof frame the rafters $AB$ and $AC$ are each {length} long and meet at 120°. The post $AD$ is "
        r"perpendicular to $BC$.",
        length=draw.measure(rafter, "m"),
    )
    steps: list[SolutionLine] = [
        (why.SHARE_THE_REST, "∠B=(180°-120°)÷2"),
        _("The post makes a right-angled triangle, whose hypotenuse is $AB$."),
        (_HALF_THE_HYPOTENUSE, f"AD={rafter}÷2"),
    ]
    scene = Scene({"A": a, "B": 0j, "C": complex(2 * a.real), "D": complex(a.real)}, "AB BDC CA AD")
    problem = scene.find(
        draw,
        ["AB=AC", f"AB={rafter}", "∠BAC=120°", "AD⊥BC"],
        "AD",
        steps,
        [HALF_OR_WHOLE.gives(2 * rafter), ANOTHER_LENGTH.gives(rafter)],
        text=text,
    )
    return replace(problem, unit=draw.unit("m"))


@isosceles.difficulty(2)
def inside_an_equilateral_triangle(draw: Draw) -> Problem:
    left = draw.integer(20, 40, but=(30,))
    at = triangle(60, 60)
    steps = [(_SIXTY, "∠B=60°"), (why.outside("ABD"), f"∠ADC=60°+{left}°")]
    scene = Scene(at | {"D": apex(at["A"], 0, left, 60)}, "AB BDC CA AD")
    return scene.find(
        draw,
        [equilateral("ABC"), on("D", "BC"), f"∠BAD={left}°"],
        "∠ADC",
        steps,
        [ANOTHER_ANGLE.gives(120 - left), ASSUMED_EQUAL.gives(90)],
    )


@isosceles.difficulty(2)
def two_isosceles_triangles(draw: Draw) -> Problem:
    small = draw.integer(27, 37, but=(30, 36))
    at = triangle(2 * small, small)
    steps: list[SolutionLine] = [
        (why.SHARE_THE_REST, f"∠ADB=(180°-{180 - 4 * small}°)÷2"),
        _(r"$AD=DC$, so $\angle DAC=\angle C$. Together they equal the exterior angle $ADB$."),
        (_("So each is half of their total."), f"∠C={2 * small}°÷2"),
    ]
    scene = Scene(at | {"D": 2 * at["A"].real}, "AB BDC CA AD")
    return scene.find(
        draw,
        ["AB=AD=DC", f"∠BAD={180 - 4 * small}°"],
        "∠C",
        steps,
        [ANOTHER_ANGLE.gives(2 * small), ASSUMED_EQUAL.gives(180 - 4 * small)],
    )


@isosceles.difficulty(3)
def bisectors_and_a_parallel(draw: Draw) -> Problem:
    ab, ac, bc = draw.sample(range(8, 14), 3)
    at = with_sides(bc, ac, ab)
    o = incentre(at)
    d, e = (meet((o, o + 1), (at["A"], at[end])) for end in "BC")
    steps: list[SolutionLine] = [
        _(r"$\angle DOB=\angle OBC$ as alternate angles, and $\angle OBC=\angle DBO$ by the bisector."),
        _("Sides opposite equal angles are equal, so $DO=DB$. In the same way, $EO=EC$."),
        (_("So the perimeter is as long as $AB$ and $AC$ together."), f"{ab}+{ac}"),
    ]
    givens: list[Given] = [bisects("BO", "ABC"), bisects("CO", "ACB"), "DE∥BC", f"AB={ab}", f"AC={ac}", f"BC={bc}"]
    scene = Scene(at | {"O": o, "D": d, "E": e}, "ADB AEC BC DOE BO CO")
    return scene.find(
        draw,
        givens,
        perimeter("ADE"),
        steps,
        [ANOTHER_LENGTH.gives(ab + ac + bc), HALF_OR_WHOLE.gives(Fraction(ab + ac + bc, 2))],
    )


@isosceles.difficulty(3)
def base_angles_twice_over(draw: Draw) -> Problem:
    base, left = draw.integer(42, 54), 2 * draw.integer(16, 23)
    right, at = 180 - 2 * base - left, triangle(base, base)
    draw.require(right >= 36)
    d, inner = apex(at["A"], 0, left, base), base + left // 2
    steps = [
        (why.ANGLE_SUM, f"∠BAC=180°-2×{base}°"),
        (why.TAKE_PART, f"∠DAE={180 - 2 * base}°-{left}°"),
        (why.SHARE_THE_REST, f"∠AED=(180°-{right}°)÷2"),
        (why.outside("DEC"), f"∠EDC={inner}°-{base}°"),
    ]
    scene = Scene(at | {"D": d, "E": towards(at["A"], 1, abs(d - at["A"]))}, "AB BDC AEC AD DE")
    return scene.find(
        draw,
        ["AB=AC", "AD=AE", f"∠B={base}°", f"∠BAD={left}°"],
        "∠EDC",
        steps,
        [ASSUMED_EQUAL.gives(left), ANOTHER_ANGLE.gives(inner)],
    )


@isosceles.difficulty(3)
def thirty_degrees_in_an_equilateral_triangle(draw: Draw) -> Problem:
    quarter = draw.integer(2, 9)
    at = triangle(60, 60, 4 * quarter)
    d = complex(2 * quarter)
    steps = [
        (why.MIDDLE, f"DC={4 * quarter}÷2"),
        (_(r"$\angle C=60^\circ$, and the acute angles of triangle $DEC$ add up to 90°."), "∠EDC=90°-60°"),
        (_HALF_THE_HYPOTENUSE, f"EC={2 * quarter}÷2"),
        (why.TAKE_PART, f"AE={4 * quarter}-{quarter}"),
    ]
    scene = Scene(at | {"D": d, "E": foot(d, at["A"], at["C"])}, "AB BDC AEC DE")
    givens: list[Given] = [equilateral("ABC"), f"AB={4 * quarter}", midpoint("D", "BC"), "DE⊥AC"]
    return scene.find(draw, givens, "AE", steps, [ANOTHER_LENGTH.gives(quarter), HALF_OR_WHOLE.gives(2 * quarter)])
