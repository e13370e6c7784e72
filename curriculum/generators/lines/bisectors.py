"""Points on the bisector of an angle, and on the perpendicular bisector of a segment."""

from dataclasses import replace

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.angles import ASSUMED_EQUAL
from curriculum.generators.geometry.areas import FORGOT_THE_HALF
from curriculum.generators.lines import reasons as why
from curriculum.generators.lines.facts import Given, bisects, has_perimeter, perimeter, perpendicular_bisector
from curriculum.generators.lines.places import bisector_meets, equidistant, foot, incentre, triangle, with_sides
from curriculum.generators.lines.reasons import ANOTHER_ANGLE, ANOTHER_LENGTH, HALF_OR_WHOLE
from curriculum.generators.lines.scene import Scene
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.plane import bearing, polar

WRONG_DISTANCES = Mistake(
    "wrong-equal-distances",
    _("Picks the wrong equal distances for a bisector"),
    _(
        "An angle's bisector gives equal distances to its arms. A perpendicular bisector gives equal distances to the "
        "two ends."
    ),
)

_FROM_THE_ARMS = _("A point on an angle's bisector is equally far from both arms.")
_FROM_THE_ENDS = _("A point on a perpendicular bisector is equally far from both ends.")

bisectors = Generator(
    "bisector-properties",
    pgettext_lazy("skill", "Properties of bisectors"),
    topic="triangles",
    grade=8,
    common_core="HSG-CO.C.9",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("congruent-triangles",),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called",
        "perpendicular bisector theorem, equidistant points, points on an angle bisector, incentre",
    ),
)


def _on_a_bisector(half: float, distance: float, beyond: float = 0) -> Scene:
    """P is `distance` from both arms of angle AOB, with PD and PE at right angles to them."""
    p = polar(distance / polar(1, half).imag, half)
    reach = beyond or 1.3 * abs(p)
    points = {
        "O": 0j,
        "A": polar(reach, 2 * half),
        "B": complex(reach),
        "P": p,
        "D": polar(p.real, 2 * half),
        "E": complex(p.real),
    }
    return Scene(points, "ODA OEB OP PD PE")


@bisectors.lesson(
    _(
        "Fold an angle along its bisector and the arms match, so each point of the bisector is equally far from both "
        "arms. Distance to an arm is measured at a right angle. The reverse holds too: a point inside the angle that "
        "is equally far from both arms is on the bisector."
    ),
    drag=_("Move $P$ along the bisector"),
    values=(3, 4, 5),
)
def along_an_angle_bisector(draw: Draw, distance: int) -> tuple[Figure, Message]:
    facts = ["PD⊥OA", "PE⊥OB", f"PD={distance}", f"PE={distance}", "∠AOP=∠BOP"]
    return _on_a_bisector(28, distance, 11).figure(draw, facts), _(
        "$PD$ and $PE$ are both {distance}.", distance=distance
    )


@bisectors.lesson(
    _(
        "A perpendicular bisector cuts a segment in half at a right angle. Each of its points is equally far from the "
        "two ends, and every such point is on it."
    )
)
def on_a_perpendicular_bisector(draw: Draw) -> tuple[Figure, Message]:
    scene = Scene({"A": -4, "B": 4, "M": 0, "P": 5j}, "AMB MP PA PB")
    return scene.figure(draw, [perpendicular_bisector("MP", "AB"), "PA=PB"]), _FROM_THE_ENDS


@bisectors.difficulty(1)
def distance_to_the_other_arm(draw: Draw) -> Problem:
    distance, along, slant = draw.pick(
        ((3, 4, 5), (5, 12, 13), (8, 15, 17), (6, 8, 10), (9, 12, 15), (12, 16, 20), (10, 24, 26))
    )
    steps: list[SolutionLine] = [
        _("$PD$ and $PE$ meet the arms at right angles, so they are the distances to the arms."),
        (_FROM_THE_ARMS, f"PE=PD={distance}"),
    ]
    givens: list[Given] = [bisects("OP", "AOB"), "PD⊥OA", "PE⊥OB", f"OP={slant}", f"OD={along}", f"PD={distance}"]
    scene = _on_a_bisector(bearing(complex(along, distance)), distance)
    return scene.find(draw, givens, "PE", steps, [WRONG_DISTANCES.gives(along), WRONG_DISTANCES.gives(slant)])


@bisectors.difficulty(1)
def equally_far_from_both_ends(draw: Draw) -> Problem:
    half, slant = draw.integer(3, 7), draw.integer(6, 12)
    draw.require(1.3 < slant / half < 2.4 and slant != 2 * half)
    scene = Scene({"A": -half, "B": half, "M": 0, "P": (slant**2 - half**2) ** 0.5 * 1j}, "AMB MP PA PB")
    steps = [
        (_FROM_THE_ENDS, f"PB=PA={slant}"),
        (why.MIDDLE, f"AB=2×{half}"),
        (why.ADD_SIDES, f"{slant}+{slant}+{2 * half}"),
    ]
    givens: list[Given] = [perpendicular_bisector("MP", "AB"), f"PA={slant}", f"AM={half}"]
    return scene.find(
        draw,
        givens,
        perimeter("PAB"),
        steps,
        [HALF_OR_WHOLE.gives(2 * slant + half), WRONG_DISTANCES.gives(slant + 4 * half)],
    )


@bisectors.difficulty(2)
def equal_distances_give_a_bisector(draw: Draw) -> Problem:
    half = draw.integer(24, 38, but=(30,))
    steps: list[SolutionLine] = [
        (why.ACUTE_PAIR, f"∠DOP=90°-{90 - half}°"),
        _("$P$ is inside the angle and equally far from both arms, so $OP$ is its bisector."),
        (why.DOUBLES, f"∠AOB=2×{half}°"),
    ]
    givens = ["PD⊥OA", "PE⊥OB", "PD=PE", f"∠OPD={90 - half}°"]
    return _on_a_bisector(half, 1).find(
        draw, givens, "∠AOB", steps, [HALF_OR_WHOLE.gives(half), ANOTHER_ANGLE.gives(180 - 2 * half)]
    )


@bisectors.difficulty(2)
def area_from_the_other_distance(draw: Draw) -> Problem:
    distance, base = draw.integer(2, 6), 2 * draw.integer(4, 9)
    draw.require(2.4 < base / distance < 3.6)
    scene = _on_a_bisector(30, distance, base)
    helper = replace(scene, lines="ODA OEB OP PD PB", dashed="PE")
    scene = Scene({name: at for name, at in scene.points.items() if name != "E"}, "ODA OB OP PD PB")
    givens: list[Given] = [bisects("OP", "AOB"), "PD⊥OA", f"PD={distance}", f"OB={base}"]
    steps: list[SolutionLine] = [
        (_(r"Draw $PE\perp OB$. It is the height of the triangle."), "", helper.figure(draw, [*givens, "PE⊥OB"])),
        (_FROM_THE_ARMS, f"PE=PD={distance}"),
        (_("A triangle's area is half its base times its height."), f"{base}×{distance}÷2"),
    ]
    return scene.find(draw, givens, "[OPB]", steps, [FORGOT_THE_HALF.gives(base * distance)], helper=helper)


def _cut_by_a_bisector(at: dict[str, complex]) -> Scene:
    """DE is the perpendicular bisector of AB, and E is on BC."""
    return Scene(at | {"D": at["A"] / 2, "E": equidistant(at["A"], at["B"], at["B"], at["C"])}, "ADB BEC CA DE AE")


@bisectors.difficulty(2)
def perimeter_by_swapping_a_side(draw: Draw) -> Problem:
    bc, ac, ab = draw.integer(9, 16), draw.integer(6, 11), 2 * draw.integer(4, 7)
    draw.require(0.55 < ac / bc < 0.75 and 0.7 < ab / bc < 0.95)
    steps: list[SolutionLine] = [
        _("$E$ is on the perpendicular bisector of $AB$, so $EA=EB$."),
        _("So $AE$ and $EC$ together are as long as $BC$."),
        (why.ADD_SIDES, f"{bc}+{ac}"),
    ]
    givens: list[Given] = [perpendicular_bisector("DE", "AB"), f"AB={ab}", f"BC={bc}", f"AC={ac}"]
    mistakes = [WRONG_DISTANCES.gives(ab + ac), ANOTHER_LENGTH.gives(ab + bc + ac)]
    return _cut_by_a_bisector(with_sides(bc, ac, ab)).find(draw, givens, perimeter("AEC"), steps, mistakes)


@bisectors.difficulty(2)
def angle_beside_a_perpendicular_bisector(draw: Draw) -> Problem:
    b, c = draw.integer(30, 42), draw.integer(48, 68)
    draw.require(180 - 2 * b - c >= 34)
    steps: list[SolutionLine] = [
        _("$E$ is on the perpendicular bisector of $AB$, so $EA=EB$."),
        (why.BASE_ANGLES, f"∠BAE=∠B={b}°"),
        (why.in_triangle("ABC"), f"∠BAC=180°-{b}°-{c}°"),
        (why.TAKE_PART, f"∠EAC={180 - b - c}°-{b}°"),
    ]
    givens: list[Given] = [perpendicular_bisector("DE", "AB"), f"∠B={b}°", f"∠C={c}°"]
    return _cut_by_a_bisector(triangle(b, c)).find(
        draw, givens, "∠EAC", steps, [ANOTHER_ANGLE.gives(180 - b - c), ASSUMED_EQUAL.gives(b)]
    )


@bisectors.difficulty(3)
def two_perpendicular_bisectors(draw: Draw) -> Problem:
    top = draw.integer(106, 124, but=(120,))
    rest = 180 - top
    at = triangle(rest / 2 - 3, rest / 2 + 3)
    a = at["A"]
    points = at | {"D": a / 2, "E": equidistant(a, 0, 0, 1), "F": (a + 1) / 2, "G": equidistant(a, 1, 0, 1)}
    steps: list[SolutionLine] = [
        (_(r"Find $\angle B+\angle C$ from the angle sum."), f"180°-{top}°"),
        _(r"$EA=EB$ and $GA=GC$, so $\angle BAE=\angle B$ and $\angle CAG=\angle C$."),
        (_(r"Take both of those from $\angle BAC$."), f"∠EAG={top}°-{rest}°"),
    ]
    givens: list[Given] = [perpendicular_bisector("DE", "AB"), perpendicular_bisector("FG", "AC"), f"∠BAC={top}°"]
    return Scene(points, "ADB AFC BEGC DE FG AE AG").find(
        draw,
        givens,
        "∠EAG",
        steps,
        [ANOTHER_ANGLE.gives(rest), HALF_OR_WHOLE.gives(top - rest // 2 if rest % 2 == 0 else None)],
    )


@bisectors.difficulty(3)
def area_round_the_incentre(draw: Draw) -> Problem:
    *sides, radius = draw.pick(
        (
            (14, 15, 13, 4),
            (12, 10, 10, 3),
            (15, 12, 9, 3),
            (28, 25, 17, 6),
            (17, 15, 8, 3),
            (10, 8, 6, 2),
            (20, 16, 12, 4),
        )
    )
    at, total = with_sides(*sides), sum(sides)
    o = incentre(at)
    scene = Scene(at | {"O": o, "D": complex(o.real)}, "AB BDC CA OB OC OD")
    givens: list[Given] = [
        bisects("BO", "ABC"),
        bisects("CO", "ACB"),
        "OD⊥BC",
        f"OD={radius}",
        has_perimeter("ABC", total),
    ]
    helper = replace(scene, lines="AEB BDC CFA OB OC OD").with_dashed(
        "OA OE OF", E=foot(o, 0, at["A"]), F=foot(o, at["C"], at["A"])
    )
    steps: list[SolutionLine] = [
        (
            _("Join $OA$, and draw the perpendiculars $OE$ and $OF$ to the other sides."),
            "",
            helper.figure(draw, ["OD⊥BC", "OE⊥AB", "OF⊥AC"]),
        ),
        (_FROM_THE_ARMS, f"OE=OF=OD={radius}"),
        (_("The three triangles at $O$ have this height, and their bases make the perimeter."), f"{total}×{radius}÷2"),
    ]
    return scene.find(draw, givens, "[ABC]", steps, [FORGOT_THE_HALF.gives(total * radius)])


@bisectors.difficulty(3)
def corner_cut_off_by_a_bisector(draw: Draw) -> Problem:
    scale, (bc, ac, ab) = draw.integer(1, 4), draw.pick(((4, 3, 5), (12, 5, 13), (15, 8, 17), (21, 20, 29)))
    bc, ac, ab = bc * scale, ac * scale, ab * scale
    draw.require(ab < 40)
    a = complex(bc, ac)
    d = bisector_meets(a, 0, bc)
    scene = Scene({"A": a, "B": 0j, "C": complex(bc), "D": d, "E": foot(d, 0, a)}, "AEB BDC CA AD DE")
    steps: list[SolutionLine] = [
        _("$D$ is on the bisector, so $DE=DC$. Then $BD$ and $DE$ together are as long as $BC$."),
        (_("Triangles $AED$ and $ACD$ are congruent by RHS."), f"AE=AC={ac}"),
        (why.TAKE_PART, f"BE={ab}-{ac}"),
        (why.ADD_SIDES, f"{bc}+{ab - ac}"),
    ]
    givens: list[Given] = ["∠C=90°", bisects("AD", "BAC"), "DE⊥AB", f"AC={ac}", f"BC={bc}", f"AB={ab}"]
    return scene.find(
        draw, givens, perimeter("BDE"), steps, [WRONG_DISTANCES.gives(ab), ANOTHER_LENGTH.gives(ab + bc + ac)]
    )
