"""Proofs with the circle theorems."""

from curriculum.generators import Draw, Generator, Problem, china
from curriculum.generators.proofs.sketches import bisects, diameter, join, meet_at, on_circle, prove, tangent
from curriculum.generators.shapes.asking import IN_A_CIRCLE, on_a_circle
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from mathcore.proofs import Rule
from questions.content import Figure

circles = Generator(
    "proofs-with-circles",
    pgettext_lazy("skill", "Proofs with circles"),
    topic="proof",
    grade=9,
    common_core="HSG-C.A.2",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("circle-theorems", "proofs-with-isosceles-triangles"),
    has_figures=True,
    also_called=pgettext_lazy("also called", "circle theorem proofs, proving a tangent"),
)


@circles.difficulty(1)
def parallel_chords(draw: Draw) -> Problem:
    return prove(
        draw,
        {"O": (0, 0), "A": (-3.5, 3.6), "B": (3.5, 3.6), "C": (4.5, -2.2), "D": (-4.5, -2.2)},
        "AB CD AC BD",
        givens=[on_circle("ABCD"), "AB∥CD"],
        steps=[("∠BAC=∠ACD", Rule.ALTERNATE), ("∠BAC=∠BDC", Rule.SAME_ARC), ("∠ACD=∠BDC", Rule.ALGEBRA)],
        hint=_("Look for two angles that stand on the same arc."),
        circle="ABCD",
    )


@circles.difficulty(1)
def angles_beside_a_diameter(draw: Draw) -> Problem:
    return prove(
        draw,
        {"O": (0, 0), "A": (-5, 0), "B": (5, 0), "C": (-1.7, 4.7), "D": (1.3, -4.8)},
        "AOB AC BC AD CD",
        givens=[on_circle("ABCD"), diameter("AB")],
        steps=[
            ("∠ACB=90°", Rule.SEMICIRCLE),
            ("∠BAC+∠ABC=90°", Rule.TRIANGLE_SUM),
            ("∠ADC=∠ABC", Rule.SAME_ARC),
            ("∠BAC+∠ADC=90°", Rule.ALGEBRA),
        ],
        hint=_("Which angle stands on the diameter?"),
        circle="ABCD",
    )


@circles.difficulty(2)
def radius_parallel_to_a_chord(draw: Draw) -> Problem:
    return prove(
        draw,
        {"O": (0, 0), "A": (-5, 0), "B": (5, 0), "C": (2.5, 4.3), "D": (-2.5, 4.3)},
        "AOB AC AD OC",
        givens=[on_circle("ABCD"), diameter("AB"), bisects("AC", "DAB")],
        steps=[
            ("OA=OC", Rule.RADII),
            ("∠OAC=∠OCA", Rule.ISOSCELES),
            ("∠DAC=∠OCA", Rule.BISECTOR),
            ("OC∥AD", Rule.ALTERNATE_CONVERSE),
        ],
        hint=_("Two radii make an isosceles triangle."),
        circle="ABCD",
    )


@circles.difficulty(2)
def crossing_chords(draw: Draw) -> Problem:
    return prove(
        draw,
        {"O": (0, 0), "A": (-4.7, 1.7), "B": (3.8, 3.2), "C": (-1.3, 4.8), "D": (4.9, -0.9), "E": (1.1, 2.7)},
        "AEB CED AC BD",
        givens=[on_circle("ABCD"), meet_at("AB", "CD", "E")],
        steps=[
            ("∠CAE=∠BDE", Rule.SAME_ARC),
            ("∠AEC=∠DEB", Rule.VERTICAL),
            ("△AEC∽△DEB", Rule.AA),
            ("AE·EB=CE·ED", Rule.SIMILAR_PARTS),
        ],
        hint=_("Show that the two triangles are similar."),
        circle="ABCD",
    )


@circles.difficulty(3)
def tangent_and_bisector(draw: Draw) -> Problem:
    return prove(
        draw,
        {"O": (0, 0), "A": (-5, 0), "B": (5, 0), "C": (1.7, 4.7), "D": (-2.7, 6.3)},
        "AOB AC AD CD",
        givens=[on_circle("ABC"), diameter("AB"), tangent("CD"), "AD⊥CD"],
        steps=[
            join("OC"),
            ("OC⊥CD", Rule.TANGENT),
            ("OC∥AD", Rule.BOTH_PERPENDICULAR),
            ("∠DAC=∠OCA", Rule.ALTERNATE),
            ("OA=OC", Rule.RADII),
            ("∠OCA=∠OAC", Rule.ISOSCELES),
            (bisects("AC", "DAB"), Rule.ALGEBRA),
        ],
        hint=_("Draw the radius to the point of contact."),
        circle="ABC",
    )


@circles.difficulty(3)
def proving_a_tangent(draw: Draw) -> Problem:
    return prove(
        draw,
        {"O": (0, 0), "A": (-4, 0), "B": (4, 0), "C": (2, 3.5), "D": (8, 0)},
        "AOBD AC BC CD",
        givens=[on_circle("ABC"), diameter("AB"), "∠BCD=∠BAC"],
        steps=[
            join("OC"),
            ("∠ACB=90°", Rule.SEMICIRCLE),
            ("OA=OC", Rule.RADII),
            ("∠OCA=∠BAC", Rule.ISOSCELES),
            ("∠OCA=∠BCD", Rule.ALGEBRA),
            (tangent("CD"), Rule.ALGEBRA),
        ],
        hint=_("Show that the line is perpendicular to a radius."),
        circle="ABC",
    )


@circles.lesson(
    _(
        "In a circle, equal angles come from two places: two radii make an isosceles triangle, and angles on one arc "
        "are equal. Right angles come from a diameter or a tangent. Mark all of these first, then link them up, with "
        "a reason for each line."
    )
)
def two_isosceles_triangles(draw: Draw) -> tuple[Figure, Message]:
    diagram = (
        on_a_circle(A=180, B=0, C=70)
        .polygon("ABC")
        .lines("OC")
        .equal_sides("OA", "OB", "OC")
        .equal_angles("OAC", "OCA")
        .equal_angles("OBC", "OCB", arcs=2)
    )
    return diagram.figure(draw.language, IN_A_CIRCLE), _(
        "The angle at $C$ is the other two added together, so it is half of 180°."
    )
