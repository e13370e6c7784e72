"""Proofs about ratios and squares of lengths: similar triangles, and Pythagoras' theorem."""

from curriculum.generators import Draw, Generator, Problem, china
from curriculum.generators.proofs.sketches import lies_on, meet_at, midpoint, prove
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from mathcore.proofs import Rule
from questions.content import Figure
from questions.figures.diagram import Diagram

similarity = Generator(
    "proving-similarity",
    pgettext_lazy("skill", "Proofs with similar triangles"),
    topic="proof",
    grade=9,
    common_core="HSG-SRT.B.5",
    china_standard=china(4, "transformations"),
    prerequisites=("similar-triangles", "proving-congruence"),
    has_figures=True,
    also_called=pgettext_lazy("also called", "similarity proofs, AA, proving products of lengths"),
)

pythagoras = Generator(
    "proofs-with-pythagoras",
    pgettext_lazy("skill", "Proofs with Pythagoras' theorem"),
    topic="proof",
    grade=8,
    common_core="8.G.B.6",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("pythagoras", "proofs-with-angle-sums"),
    has_figures=True,
    also_called=pgettext_lazy("also called", "Pythagorean theorem proofs"),
)


@similarity.difficulty(1)
def hourglass(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (2, 5), "B": (6, 5), "C": (10, 0), "D": (1, 0), "O": (4.5, 3.5)},
        "AOC BOD AB CD",
        givens=[meet_at("AC", "BD", "O"), "AB∥CD"],
        steps=[("∠OAB=∠OCD", Rule.ALTERNATE), ("∠AOB=∠COD", Rule.VERTICAL), ("△AOB∽△COD", Rule.AA)],
        hint=_("Find two pairs of equal angles."),
    )


@similarity.difficulty(1)
def perpendicular_to_the_hypotenuse(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (0, 0), "B": (9, 6), "C": (9, 0), "D": (6.5, 0), "E": (4.5, 3)},
        "ADC AEB BC DE",
        givens=["∠ACB=90°", "DE⊥AB"],
        steps=[("∠AED=∠ACB=90°", Rule.PERPENDICULAR), ("∠DAE=∠BAC", Rule.COMMON_ANGLE), ("△ADE∽△ABC", Rule.AA)],
        hint=_("The triangles share an angle."),
    )


@similarity.difficulty(2)
def mean_proportional(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (0, 0), "B": (10, 0), "C": (3.5, 5.5), "D": (4.25, 0)},
        "ADB AC BC CD",
        givens=[lies_on("D", "AB"), "∠1=∠2"],
        steps=[
            ("∠CAD=∠BAC", Rule.COMMON_ANGLE),
            ("△ACD∽△ABC", Rule.AA),
            ("AC/AB=AD/AC", Rule.SIMILAR_PARTS),
            ("AC²=AD·AB", Rule.SUBTRACTION),
        ],
        hint=_("Write the product as two equal ratios, and see which triangles they belong to."),
        angles=("ACD", "ABC"),
    )


@similarity.difficulty(2)
def from_a_product(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (3, 7), "B": (0, 0), "C": (10, 0), "D": (1.1, 2.6), "E": (5.6, 4.4)},
        "ADB AEC BC DE",
        givens=["AD·AB=AE·AC"],
        steps=[
            ("AD/AC=AE/AB", Rule.SUBTRACTION),
            ("∠DAE=∠CAB", Rule.COMMON_ANGLE),
            ("△ADE∽△ACB", Rule.SIDES_AND_ANGLE),
            ("∠ADE=∠ACB", Rule.SIMILAR_PARTS),
        ],
        hint=_("Turn the product into two equal ratios."),
    )


@similarity.difficulty(3)
def three_equal_angles(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (5, 6), "B": (0, 0), "C": (10, 0), "D": (3.5, 0), "E": (7.6, 2.9)},
        "AB AEC BDC AD DE",
        givens=["AB=AC", "∠ADE=∠ABC"],
        steps=[
            ("∠ABD=∠DCE", Rule.ISOSCELES),
            ("∠ADC=∠ABD+∠BAD", Rule.EXTERIOR_ANGLE),
            ("∠BAD=∠CDE", Rule.SUBTRACTION),
            ("△ABD∽△DCE", Rule.AA),
            ("AB·CE=BD·DC", Rule.SIMILAR_PARTS),
        ],
        hint=_("An exterior angle gives a second pair of equal angles."),
    )


@similarity.difficulty(3)
def height_squared(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (0, 0), "B": (10, 0), "C": (3.3, 4.7), "D": (3.3, 0)},
        "ADB AC BC CD",
        givens=["∠ACB=90°", "CD⊥AB"],
        steps=[
            ("∠CBD+∠BCD=90°", Rule.TRIANGLE_SUM),
            ("∠ACD=∠CBD", Rule.ALGEBRA),
            ("△ACD∽△CBD", Rule.AA),
            ("CD²=AD·BD", Rule.SIMILAR_PARTS),
        ],
        hint=_("Show that the two small triangles are similar."),
    )


@pythagoras.difficulty(1)
def shared_hypotenuse(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (0, 0), "B": (3, 4.6), "C": (10, 0), "D": (8, -4)},
        "AB BC CD DA AC",
        givens=["∠ABC=90°", "∠ADC=90°"],
        steps=[("AB²+BC²=AC²", Rule.PYTHAGORAS), ("AD²+DC²=AC²", Rule.PYTHAGORAS), ("AB²+BC²=AD²+DC²", Rule.ALGEBRA)],
        hint=_("The two triangles have the same hypotenuse."),
    )


@pythagoras.difficulty(1)
def shared_height(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (3.5, 6), "B": (0, 0), "C": (10, 0), "D": (3.5, 0)},
        "AB AC BDC AD",
        givens=["AD⊥BC"],
        steps=[("AB²-BD²=AD²", Rule.PYTHAGORAS), ("AC²-CD²=AD²", Rule.PYTHAGORAS), ("AB²-BD²=AC²-CD²", Rule.ALGEBRA)],
        hint=_("Write the square of the height in two ways."),
    )


@pythagoras.difficulty(2)
def right_angle_from_lengths(draw: Draw) -> Problem:
    (a, b, c, d, e), times = draw.pick(((3, 4, 5, 12, 13), (9, 12, 15, 8, 17), (12, 9, 15, 20, 25))), draw.integer(1, 3)
    far = complex(b, 0) + complex(a, b) * d / c
    scale = 10 / max(far.real, far.imag)
    return prove(
        draw,
        {"A": (0, a * scale), "B": (0, 0), "C": (b * scale, 0), "D": (far.real * scale, far.imag * scale)},
        "AB BC CD DA AC",
        givens=["∠ABC=90°", f"AB={a * times}", f"BC={b * times}", f"CD={d * times}", f"AD={e * times}"],
        steps=[
            (f"AC={c * times}", Rule.PYTHAGORAS),
            (f"AC²+CD²={(e * times) ** 2}=AD²", None),
            ("∠ACD=90°", Rule.PYTHAGORAS_CONVERSE),
        ],
        hint=_("Find the diagonal, then test the other triangle."),
    )


@pythagoras.difficulty(3)
def perpendicular_diagonals(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (0, 0), "B": (3.5, -3), "C": (10, 0), "D": (3.5, 4.5), "O": (3.5, 0)},
        "AB BC CD DA AOC BOD",
        givens=[meet_at("AC", "BD", "O"), "AC⊥BD"],
        steps=[
            ("AB²=OA²+OB²", Rule.PYTHAGORAS),
            ("CD²=OC²+OD²", Rule.PYTHAGORAS),
            ("AD²=OA²+OD²", Rule.PYTHAGORAS),
            ("BC²=OB²+OC²", Rule.PYTHAGORAS),
            ("AB²+CD²=AD²+BC²", Rule.ALGEBRA),
        ],
        hint=_("There are four right-angled triangles."),
    )


@pythagoras.difficulty(3)
def median_to_a_leg(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (0, 6), "B": (10, 0), "C": (0, 0), "D": (5, 0)},
        "AB AC CDB AD",
        givens=["∠ACB=90°", midpoint("D", "BC")],
        steps=[
            ("AB²=AC²+BC²", Rule.PYTHAGORAS),
            ("AD²=AC²+CD²", Rule.PYTHAGORAS),
            ("BC=2CD", Rule.MIDPOINT),
            ("AB²=AD²+3CD²", Rule.ALGEBRA),
        ],
        hint=_("Two right-angled triangles share a side."),
    )


@similarity.lesson(
    _(
        "To prove that two triangles are similar, find two pairs of equal angles. Look for a shared angle, vertically "
        "opposite angles, or parallel lines. Write matching corners in the same order, and you can read off the equal "
        "ratios."
    )
)
def two_pairs_of_angles(draw: Draw) -> tuple[Figure, Message]:
    diagram = (
        Diagram({"A": (3, 6), "B": (0, 0), "C": (9, 0), "D": (1.5, 3), "E": (6, 3)})
        .polygon("ABC")
        .lines("DE")
        .name("ABCDE")
        .equal_angles("ADE", "ABC")
    )
    return diagram.figure(draw.language, _("Triangle ABC, with D on AB and E on AC.")), _(
        "The angle at $A$ is shared, so $ADE$ is similar to $ABC$, and $AD:AB=AE:AC$."
    )


@pythagoras.lesson(
    _(
        "When a proof is about squares of lengths, look for right-angled triangles. Write Pythagoras' theorem for "
        "each one. A side that two triangles share can then be written in two ways, and those must be equal."
    )
)
def a_side_in_two_triangles(draw: Draw) -> tuple[Figure, Message]:
    diagram = (
        Diagram({"A": (5, 12), "B": (0, 0), "C": (14, 0), "D": (5, 0)})
        .polygon("ABC")
        .lines("AD")
        .name("ABCD")
        .right_angle("ADC")
    )
    diagram.length("AB", "13").length("AC", "15").length("BD", "5").length("DC", "9")
    return diagram.figure(draw.language, _("Triangle ABC.")), _("Both triangles give $AD^2$: $13^2-5^2=15^2-9^2$.")
