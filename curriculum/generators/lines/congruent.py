"""Congruent triangles: their matching parts, and the tests that show them congruent."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.lines import reasons as why
from curriculum.generators.lines.facts import Given, congruent, in_the_figure, marked, straight
from curriculum.generators.lines.places import foot, triangle, with_sides
from curriculum.generators.lines.reasons import ADDED_OR_TAKEN, ANOTHER_ANGLE, ANOTHER_LENGTH, HALF_OR_WHOLE
from curriculum.generators.lines.scene import Scene
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from mathcore.proofs import Rule
from questions.content import Figure
from questions.figures.plane import polar
from questions.validator.tasks.drawings import formula
from questions.validator.tasks.triangles import NOT_ENOUGH

WRONG_PARTS = Mistake(
    "congruent-parts-mismatched",
    _("Matches the wrong parts of congruent triangles"),
    _("The letters match in order: first with first, second with second, third with third."),
)
WRONG_TEST = Mistake(
    "wrong-test-for-congruence",
    _("Picks the wrong test for congruence"),
    _("Count the equal sides and the equal angles, and see which lies between which."),
)
TOO_FEW_FACTS = Mistake(
    "congruent-by-ssa-or-aaa",
    _("Takes SSA or three angles as a test for congruence"),
    _("Three angles do not fix the size. With two sides, the angle must be between them, or a right angle."),
)

TESTS = {
    Rule.SSS: _("Three pairs of sides are equal: SSS."),
    Rule.SAS: _("Two pairs of sides are equal, and so are the angles between them: SAS."),
    Rule.ASA: _("Two pairs of angles are equal, and so are the sides between them: ASA."),
    Rule.AAS: _("Two pairs of angles are equal, and so is a pair of sides not between them: AAS."),
    Rule.HL: _("Both have a right angle, with equal hypotenuses and another pair of equal sides: RHS."),
}
_NOT_BETWEEN = _("The equal angles are not between the equal sides, so two different triangles can fit.")
_EQUAL_SIDES = _("Matching sides of congruent triangles are equal.")
_EQUAL_ANGLES = _("Matching angles of congruent triangles are equal.")
_MATCH = str.maketrans("ABC", "DEF")

congruence = Generator(
    "congruent-triangles",
    pgettext_lazy("skill", "Congruent triangles"),
    topic="triangles",
    grade=8,
    common_core="HSG-CO.B.8",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("angles-in-triangles",),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called",
        "congruence criteria, congruency, SSS, SAS, ASA, AAS, RHS, HL, corresponding parts, CPCTC",
    ),
)


def _side_by_side(at_b: int, at_c: int, names: str = "DEF", *, is_flipped: bool = False) -> Scene:
    first = triangle(at_b, at_c)
    second = (2.45 - place.conjugate() if is_flipped else place + 1.45 for place in first.values())
    d, e, f = list(names)
    return Scene(first | dict(zip(names, second, strict=True)), f"AB BC CA {d}{e} {e}{f} {f}{d}")


def _equal(parts: Sequence[str]) -> list[str]:
    return [f"{'∠' * (len(part) == 1)}{part}={'∠' * (len(part) == 1)}{part.translate(_MATCH)}" for part in parts]


def _in_order(one: str, other: str) -> Message:
    pairs = r",\ ".join(rf"{first}\to {second}" for first, second in zip(one, other, strict=True))
    return _("The order of the letters matches the corners: ${pairs}$.", pairs=pairs)


@congruence.lesson(
    _(
        "Congruent triangles fit exactly on each other, so matching sides and angles are equal. Their letters are "
        "written in matching order. Three facts of the right kind are enough to show it: SSS, SAS, ASA, AAS, or RHS "
        "for right-angled triangles. Three angles are not enough, and nor are two sides with an angle that is not "
        "between them."
    ),
    drag=_("Change the test"),
    values=((Rule.SSS, "AB BC CA"), (Rule.SAS, "AB B BC"), (Rule.ASA, "B BC C"), (Rule.AAS, "B C AB")),
)
def each_test(draw: Draw, shown: tuple[Rule, str]) -> tuple[Figure, Message]:
    return _side_by_side(48, 70).figure(draw, _equal(shown[1].split())), TESTS[shown[0]]


@congruence.difficulty(1)
def matching_part(draw: Draw) -> Problem:
    names = "".join(draw.shuffled("DEF"))
    part, *others = draw.shuffled(draw.pick((("AB", "BC", "AC"), ("∠A", "∠B", "∠C"))))
    right, *wrong = (each.translate(str.maketrans("ABC", names)) for each in (part, *others))
    question = _("Which part must equal {part}?", part=formula(part))
    return Problem(
        draw.sentences(in_the_figure(draw, [congruent("ABC", names)]), question),
        figure=_side_by_side(44, 76, names, is_flipped=draw.chance()).figure(draw),
        answer=formula(right),
        check=task("matching part", one="ABC", other=names, part=part),
        hints=[WRONG_PARTS.feedback],
        solution=[
            _in_order("ABC", names),
            _EQUAL_ANGLES if "∠" in part else _EQUAL_SIDES,
            _("So {equal}.", equal=formula(f"{part}={right}")),
        ],
        mistakes=[WRONG_PARTS.gives(formula(each)) for each in wrong],
    )


@congruence.difficulty(1)
def angle_in_the_other_triangle(draw: Draw) -> Problem:
    b, c = draw.integer(42, 58), draw.integer(62, 78)
    draw.require(180 - b - c not in (b, c))
    steps: list[SolutionLine] = [
        _in_order("ABC", "DEF"),
        (_EQUAL_ANGLES, f"∠E=∠B={b}°"),
        (why.ANGLE_SUM, f"∠D=180°-{b}°-{c}°"),
    ]
    givens: list[Given] = [congruent("ABC", "DEF"), f"∠B={b}°", f"∠F={c}°"]
    return _side_by_side(b, c, is_flipped=True).find(
        draw, givens, "∠D", steps, [WRONG_PARTS.gives(b), WRONG_PARTS.gives(c)]
    )


def _which_test(
    draw: Draw,
    scene: Scene,
    givens: list[str],
    parts: list[str],
    rule: Rule | None,
    why_so: list[Message],
    right_angle: str = "",
) -> Problem:
    # With the angle sum or Pythagoras, one of these tests leads to another, so those are never offered together.
    alike = {Rule.ASA: [Rule.AAS], Rule.AAS: [Rule.ASA], Rule.HL: [Rule.SAS, Rule.SSS]}.get(rule, []) if rule else []
    others = [each.value for each in (Rule.SAS, Rule.ASA, Rule.SSS, Rule.AAS) if each not in alike]
    return Problem(
        draw.sentences(
            in_the_figure(draw, givens), _("Which test, if any, shows that the two triangles are congruent?")
        ),
        figure=scene.figure(draw, givens),
        answer=rule.value if rule else NOT_ENOUGH,
        check=task("test for congruence", parts=parts, right_angle=right_angle),
        hints=[_("Go round one triangle, and list its known sides and angles in order.")],
        solution=why_so,
        mistakes=[
            WRONG_TEST.gives(NOT_ENOUGH),
            *((WRONG_TEST if rule else TOO_FEW_FACTS).gives(each) for each in others),
        ],
    )


def _counted(parts: Sequence[str]) -> Message:
    sides = sum(len(part) == 2 for part in parts)
    return _("Pairs of equal sides: {sides}. Pairs of equal angles: {angles}.", sides=sides, angles=len(parts) - sides)


@congruence.difficulty(1)
def name_the_test(draw: Draw) -> Problem:
    listed, rule = draw.pick(
        (
            ("AB BC AC", Rule.SSS),
            ("AB B BC", Rule.SAS),
            ("AB A AC", Rule.SAS),
            ("B BC C", Rule.ASA),
            ("A AB B", Rule.ASA),
            ("B C AB", Rule.AAS),
            ("B AB AC", None),
            ("A B C", None),
        )
    )
    parts = listed.split()
    unsized = _("Equal angles fix the shape, but not the size.")
    verdict = TESTS[rule] if rule else unsized if listed == "A B C" else _NOT_BETWEEN
    return _which_test(
        draw, _side_by_side(48, 70, is_flipped=draw.chance()), _equal(parts), parts, rule, [_counted(parts), verdict]
    )


@congruence.difficulty(2)
def with_a_shared_side(draw: Draw) -> Problem:
    givens, listed, rule = draw.pick(
        (
            ("AB=AD BC=DC", "AB BC", Rule.SSS),
            ("AB=AD ∠BAC=∠DAC", "AB A", Rule.SAS),
            ("∠BAC=∠DAC ∠BCA=∠DCA", "A C", Rule.ASA),
            ("∠BAC=∠DAC ∠B=∠D", "A B", Rule.AAS),
            ("∠B=90° ∠D=90° AB=AD", "B AB", Rule.HL),
            ("BC=DC ∠BAC=∠DAC", "BC A", None),
        )
    )
    b = polar(polar(1, 32).real if rule is Rule.HL else 0.45, 32)
    scene, parts = Scene({"A": 0j, "B": b, "C": 1 + 0j, "D": b.conjugate()}, "AB BC CD DA AC"), [*listed.split(), "AC"]
    steps = [
        _("$AC$ is a side of both triangles, which gives one more equal pair."),
        _counted(parts),
        TESTS[rule] if rule else _NOT_BETWEEN,
    ]
    return _which_test(draw, scene, givens.split(), parts, rule, steps, "B" * (rule is Rule.HL))


@congruence.difficulty(2)
def one_more_condition(draw: Draw) -> Problem:
    parts, odd, rest, rule = draw.pick(
        (
            (["AB", "B"], "AC", ["BC", "A", "C"], None),
            (["BC", "B"], "AC", ["AB", "A", "C"], None),
            (["AB", "AC"], "A", ["B", "C"], Rule.SAS),
            (["AB", "BC"], "B", ["A", "C"], Rule.SAS),
            (["AC", "BC"], "C", ["A", "B"], Rule.SAS),
        )
    )
    works = _("Which further fact would show that the triangles are congruent?")
    fails = _("Which further fact would **not** be enough to show that the triangles are congruent?")
    right, *wrong = statements = _equal([odd, *rest])
    others = _("Each of the other facts gives SAS, ASA or AAS.")
    adding = _("Add {fact}.", fact=formula(right))
    return Problem(
        draw.sentences(in_the_figure(draw, _equal(parts)), works if rule else fails),
        figure=_side_by_side(48, 70).figure(draw, _equal(parts)),
        answer=formula(right),
        check=task(
            "condition for congruence",
            parts=parts,
            options=dict(zip(statements, [odd, *rest], strict=True)),
            enough=bool(rule),
        ),
        hints=[_("Mark each option on the figure in turn, and name the test that it would give.")],
        solution=[_counted(parts), adding, *([TESTS[rule]] if rule else [_NOT_BETWEEN, others])],
        mistakes=[(TOO_FEW_FACTS if rule else WRONG_TEST).gives(formula(each)) for each in wrong],
    )


@congruence.difficulty(2)
def overlapping_bases(draw: Draw) -> Problem:
    slide, overlap = draw.sample(range(3, 9), 2)
    base = slide + overlap
    at = triangle(62, 44, base)
    scene = Scene(at | {"D": at["A"] + slide, "E": slide, "F": base + slide}, "BECF AB AC DE DF")
    steps = [
        (_EQUAL_SIDES, f"EF=BC={base}"),
        (why.TAKE_PART, f"CF={base + slide}-{base}"),
        (_("$EC$ is what is left of $EF$."), f"EC={base}-{slide}"),
    ]
    return scene.find(
        draw,
        [congruent("ABC", "DEF"), f"BC={base}", f"BF={base + slide}"],
        "EC",
        steps,
        [ANOTHER_LENGTH.gives(slide), WRONG_PARTS.gives(base)],
    )


@congruence.difficulty(2)
def across_a_pond(draw: Draw) -> Problem:
    ca, cb, ab = draw.sample(range(24, 42), 3)
    at = with_sides(cb, ca, ab)
    at = {name: (place - cb) / (at["B"] - at["A"]) * ab for name, place in at.items()}
    scene = Scene(at | {"D": -at["A"], "E": -at["B"]}, "ACD BCE DE", dashed="AB")
    text = _(
        "A pond lies between $A$ and $B$. A surveyor extends $AC$ to $D$ and $BC$ to $E$, so that $CD=CA$ and "
        "$CE=CB$. In {unit}, $CD={cd}$, $CE={ce}$ and $DE={de}$.",
        cd=ca,
        ce=cb,
        de=ab,
        unit=draw.unit_name("m"),
    )
    steps: list[SolutionLine] = [
        _(r"$\angle ACB=\angle DCE$, since they are vertically opposite."),
        _("With $CA=CD$ and $CB=CE$, triangles $ABC$ and $DEC$ are congruent by SAS."),
        (_EQUAL_SIDES, f"AB=DE={ab}"),
    ]
    problem = scene.find(
        draw,
        [marked("CA=CD", "CB=CE", f"DE={ab}")],
        "AB",
        steps,
        [WRONG_PARTS.gives(ca), WRONG_PARTS.gives(cb)],
        text=text,
    )
    return replace(problem, unit=draw.unit("m"))


@congruence.difficulty(3)
def turned_about_a_corner(draw: Draw) -> Problem:
    b, c, turn = draw.integer(52, 64), draw.integer(36, 44), draw.integer(40, 50)
    draw.require(turn not in (b, c, 180 - b - c - turn))
    top, at = 180 - b - c, triangle(b, c)
    d, e = (at["A"] + (at[name] - at["A"]) * polar(1, turn) for name in "BC")
    steps = [
        (why.in_triangle("ABC"), f"∠BAC=180°-{b}°-{c}°"),
        (_EQUAL_ANGLES, f"∠DAE=∠BAC={top}°"),
        (why.TAKE_PART, f"∠CAE={top}°-{top - turn}°"),
    ]
    givens: list[Given] = [congruent("ABC", "ADE"), f"∠B={b}°", f"∠C={c}°", f"∠DAC={top - turn}°"]
    return Scene(at | {"D": d, "E": e}, "AB BC CA AD DE EA").find(
        draw, givens, "∠CAE", steps, [ANOTHER_ANGLE.gives(top), WRONG_PARTS.gives(top - turn)]
    )


@congruence.difficulty(3)
def three_right_angles_on_a_line(draw: Draw) -> Problem:
    low, high = draw.integer(3, 6), draw.integer(7, 10)
    scene = Scene(
        {"A": 0j, "D": complex(-low), "E": complex(high), "B": complex(-low, high), "C": complex(high, low)},
        "DAE AB AC BC BD CE",
    )
    steps: list[SolutionLine] = [
        _(r"$\angle ABD$ and $\angle CAE$ each make 90° with $\angle BAD$, so they are equal."),
        _("With the right angles and $AB=CA$, triangles $ABD$ and $CAE$ are congruent by AAS."),
        (_EQUAL_SIDES, f"AE=BD={high}"),
        (_("$CE$ matches $AD$, which is the rest of $DE$."), f"CE={low + high}-{high}"),
    ]
    givens: list[Given] = [straight("DAE"), "AB=AC", "AB⊥AC", "BD⊥DE", "CE⊥DE", f"BD={high}", f"DE={low + high}"]
    return scene.find(draw, givens, "CE", steps, [WRONG_PARTS.gives(high), ADDED_OR_TAKEN.gives(low + 2 * high)])


@congruence.difficulty(3)
def where_two_heights_cross(draw: Draw) -> Problem:
    short, long = draw.integer(3, 6), draw.integer(7, 11)
    draw.require(0.4 < short / long < 0.7 and long != 2 * short)
    a, b, c = complex(0, long), complex(-long), complex(short)
    scene = Scene({"A": a, "B": b, "C": c, "D": 0j, "E": foot(b, a, c), "F": complex(0, short)}, "AB BDC AEC AFD BFE")
    steps: list[SolutionLine] = [
        _(r"$\angle DBF$ and $\angle DAC$ each make 90° with $\angle C$, so they are equal."),
        _("With $BD=AD$ and the right angles at $D$, triangles $BDF$ and $ADC$ are congruent by ASA."),
        (_EQUAL_SIDES, f"DF=DC={short}"),
        (why.TAKE_PART, f"AF={long}-{short}"),
    ]
    givens = ["AD⊥BC", "BE⊥AC", f"AD=BD={long}", f"CD={short}"]
    return scene.find(draw, givens, "AF", steps, [ANOTHER_LENGTH.gives(short), HALF_OR_WHOLE.gives(Fraction(long, 2))])
