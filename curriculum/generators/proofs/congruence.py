"""Proofs with congruent triangles, and with isosceles ones."""

from curriculum.generators import Draw, Generator, Problem, SeveralParts, china
from curriculum.generators.lines.places import triangle
from curriculum.generators.lines.scene import Scene
from curriculum.generators.proofs.missing_reasons import give_the_reasons
from curriculum.generators.proofs.sketches import bisects, lies_on, meet_at, midpoint, prove
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from mathcore.proofs import Rule
from questions.content import Figure

congruence = Generator(
    "proving-congruence",
    pgettext_lazy("skill", "Proofs with congruent triangles"),
    topic="proof",
    grade=8,
    common_core="HSG-SRT.B.5",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("proofs-with-parallel-lines", "angles-in-triangles"),
    has_figures=True,
    version=3,
    also_called=pgettext_lazy(
        "also called", "congruence proofs, proving triangles congruent, two-column proofs, CPCTC"
    ),
)

isosceles = Generator(
    "proofs-with-isosceles-triangles",
    pgettext_lazy("skill", "Proofs with isosceles triangles"),
    topic="proof",
    grade=8,
    common_core="HSG-CO.C.10",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("proving-congruence",),
    has_figures=True,
    version=3,
    also_called=pgettext_lazy(
        "also called", "base angles theorem, isosceles triangle proofs, equilateral triangle proofs"
    ),
)


_ON_TRIANGLES = (
    Rule.SSS,
    Rule.SAS,
    Rule.ASA,
    Rule.HL,
    Rule.VERTICAL,
    Rule.COMMON,
    Rule.CONGRUENT_PARTS,
    Rule.ALTERNATE,
    Rule.ALTERNATE_CONVERSE,
)


@congruence.lesson(
    _(
        "To prove two sides or two angles equal, find two triangles that contain them. Collect three pairs of equal "
        "parts, and look for those that the figure gives unsaid: a common side, a common angle, or vertically "
        "opposite angles. Name the test, and then take the matching parts that you need."
    ),
    drag=_("Go through the proof"),
    values=(0, 1, 2),
)
def collecting_three_facts(draw: Draw, step: int) -> tuple[Figure, Message]:
    scene = Scene({"A": -5 + 2.5j, "B": -3 - 2.5j, "C": 5 - 2.5j, "D": 3 + 2.5j, "O": 0j}, "AOC BOD AB CD")
    caption = (
        _("Given: $OA=OC$ and $OB=OD$."),
        _("The vertically opposite angles lie between those sides: SAS."),
        _("So the matching sides $AB$ and $CD$ are equal."),
    )[step]
    return scene.figure(draw, ["OA=OC", "OB=OD", "∠AOB=∠COD", "AB=CD"][: step + 2]), caption


@congruence.difficulty(1)
def reasons_for_parallel_sides(draw: Draw) -> SeveralParts:
    a = complex(draw.pick((1.5, 2, 2.5)), 4.5)
    return give_the_reasons(
        draw,
        Scene({"A": a, "B": 0j, "C": 7 + 0j, "D": a + 7}, "AB BC CD DA AC"),
        givens=["AB=CD", "BC=DA"],
        steps=[
            ("AB=CD, BC=DA", Rule.GIVEN),
            ("AC=CA", Rule.COMMON),
            ("△ABC≅△CDA", Rule.SSS),
            ("∠BAC=∠DCA", Rule.CONGRUENT_PARTS),
            ("AB∥CD", Rule.ALTERNATE_CONVERSE),
        ],
        offered=_ON_TRIANGLES,
    )


@congruence.difficulty(2)
def sharing_an_angle(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (5, 7), "B": (1, 0), "C": (9, 0), "D": (3, 3.5), "E": (7, 3.5)},
        "ADB AEC BE CD",
        givens=["AB=AC", "∠ABE=∠ACD"],
        steps=[
            ("∠BAE=∠CAD", Rule.COMMON_ANGLE),
            ("AB=AC, ∠ABE=∠ACD", Rule.GIVEN),
            ("△ABE≅△ACD", Rule.ASA),
            ("AE=AD", Rule.CONGRUENT_PARTS),
        ],
        hint=_("The triangles share an angle."),
        needs_reasons=True,
    )


@congruence.difficulty(3)
def turned_about_a_corner(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (5, 6), "B": (0, 1.5), "C": (5.7, -0.7), "D": (8.2, 3), "E": (9.2, 7.2)},
        "AB AC AD AE BD CE",
        givens=["AB=AC", "AD=AE", "∠BAC=∠DAE"],
        steps=[
            ("∠BAD=∠CAE", Rule.SUBTRACTION),
            ("AB=AC, AD=AE", Rule.GIVEN),
            ("△ABD≅△ACE", Rule.SAS),
            ("BD=CE", Rule.CONGRUENT_PARTS),
        ],
        hint=_("Add the same angle to two equal ones."),
        needs_reasons=True,
    )


@congruence.difficulty(1)
def kite_by_sides(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (0, 0), "B": (3, 3), "C": (10, 0), "D": (3, -3)},
        "AB BC CD DA AC",
        givens=["AB=AD", "CB=CD"],
        steps=[("AB=AD, CB=CD", Rule.GIVEN), ("AC=AC", Rule.COMMON), ("△ABC≅△ADC", Rule.SSS)],
        hint=_("The triangles share something."),
        needs_reasons=True,
    )


@congruence.difficulty(1)
def kite_by_angles(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (0, 0), "B": (3, 3), "C": (10, 0), "D": (3, -3)},
        "AB BC CD DA AC",
        givens=[bisects("AC", "BAD"), "∠ABC=∠ADC"],
        steps=[
            ("∠BAC=∠DAC", Rule.BISECTOR),
            ("∠ABC=∠ADC", Rule.GIVEN),
            ("AC=AC", Rule.COMMON),
            ("△ABC≅△ADC", Rule.AAS),
        ],
        hint=_("Find two pairs of equal angles and a side."),
        needs_reasons=True,
    )


@congruence.difficulty(1)
def crossing_segments(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (0, 5), "B": (1.5, 0), "C": (10, 0), "D": (8.5, 5), "O": (5, 2.5)},
        "AOC BOD AB CD",
        givens=[meet_at("AC", "BD", "O"), "OA=OC", "OB=OD"],
        steps=[("OA=OC, OB=OD", Rule.GIVEN), ("∠AOB=∠COD", Rule.VERTICAL), ("△AOB≅△COD", Rule.SAS)],
        hint=_("Look at the angles where the lines cross."),
        needs_reasons=True,
    )


@congruence.difficulty(2)
def sliding_triangles(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (2, 5), "B": (0, 0), "C": (7, 0), "D": (5, 5), "E": (3, 0), "F": (10, 0)},
        "BECF AB AC DE DF",
        givens=["AB=DE", "AC=DF", "BE=CF"],
        steps=[
            ("BC=EF", Rule.SUBTRACTION),
            ("AB=DE, AC=DF", Rule.GIVEN),
            ("△ABC≅△DEF", Rule.SSS),
            ("∠BAC=∠EDF", Rule.CONGRUENT_PARTS),
        ],
        hint=_("Add the same length to two equal ones."),
        needs_reasons=True,
    )


@congruence.difficulty(2)
def two_right_angles(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (0, 0), "B": (10, 0), "C": (7.5, 4.3), "D": (2.5, 4.3)},
        "AB AC BC AD BD",
        givens=["AC⊥BC", "AD⊥BD", "AC=BD"],
        steps=[
            ("∠ACB=∠BDA=90°", Rule.PERPENDICULAR),
            ("AB=BA", Rule.COMMON),
            ("△ABC≅△BAD", Rule.HL),
            ("BC=AD", Rule.CONGRUENT_PARTS),
        ],
        hint=_("Two right-angled triangles share a hypotenuse."),
        needs_reasons=True,
    )


@congruence.difficulty(2)
def parallel_and_midpoint(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (0, 5), "B": (6, 5), "C": (10, 0), "D": (4, 0), "O": (5, 2.5)},
        "AOC BOD AB CD",
        givens=[meet_at("AC", "BD", "O"), "AB∥CD", midpoint("O", "AC")],
        steps=[
            ("∠OAB=∠OCD", Rule.ALTERNATE),
            ("OA=OC", Rule.MIDPOINT),
            ("∠AOB=∠COD", Rule.VERTICAL),
            ("△AOB≅△COD", Rule.ASA),
            ("AB=CD", Rule.CONGRUENT_PARTS),
        ],
        hint=_("The parallel lines give a pair of equal angles."),
        needs_reasons=True,
    )


@congruence.difficulty(3)
def twice_congruent(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (0, 0), "B": (3, 3.2), "C": (10, 0), "D": (3, -3.2), "E": (6, 0)},
        "AB BC CD DA AEC BE DE",
        givens=["AB=AD", "CB=CD", lies_on("E", "AC")],
        steps=[
            ("△ABC≅△ADC", Rule.SSS),
            ("∠BAE=∠DAE", Rule.CONGRUENT_PARTS),
            ("AE=AE", Rule.COMMON),
            ("△ABE≅△ADE", Rule.SAS),
            ("BE=DE", Rule.CONGRUENT_PARTS),
        ],
        hint=_("One pair of congruent triangles gives what a second pair needs."),
        needs_reasons=True,
    )


@congruence.difficulty(3)
def perpendiculars_to_a_line(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (3, 0), "B": (0, 6), "C": (9, 3), "D": (0, 0), "E": (9, 0)},
        "DAE AB AC BC BD CE",
        givens=["AB=AC", "∠BAC=90°", "BD⊥DE", "CE⊥DE"],
        steps=[
            ("∠BAD+∠CAE=90°", Rule.STRAIGHT_LINE),
            ("∠BAD+∠ABD=90°", Rule.TRIANGLE_SUM),
            ("∠ABD=∠CAE", Rule.ALGEBRA),
            ("△ABD≅△CAE", Rule.AAS),
            ("BD=AE, AD=CE", Rule.CONGRUENT_PARTS),
            ("DE=BD+CE", Rule.ALGEBRA),
        ],
        hint=_("Show that the two outer triangles are congruent."),
        needs_reasons=True,
    )


@isosceles.lesson(
    _(
        "In one triangle, equal sides give equal angles, and equal angles give equal sides. So to prove two sides of "
        "a triangle equal, chase the angles opposite them. If the sides are in different triangles, base angles often "
        "supply a fact for congruence."
    )
)
def why_base_angles_are_equal(draw: Draw) -> tuple[Figure, Message]:
    scene = Scene(triangle(58, 58) | {"D": 0.5}, "AB BDC CA", dashed="AD")
    caption = _("The median makes two triangles that are congruent by SSS, so the base angles match.")
    return scene.figure(draw, ["AB=AC", "BD=DC", "∠B=∠C"]), caption


@isosceles.difficulty(1)
def reasons_for_equal_sides(draw: Draw) -> SeveralParts:
    base = draw.pick((54, 60, 66))
    at = triangle(base, base - 2, 6)
    return give_the_reasons(
        draw,
        Scene(at | {"D": at["A"] + 4.5, "E": at["A"] * 1.6}, "BAE BC AC AD", {"1": "EAD", "2": "DAC"}),
        givens=[lies_on("A", "BE"), "∠1=∠2", "AD∥BC"],
        steps=[
            ("∠1=∠ABC", Rule.CORRESPONDING),
            ("∠2=∠ACB", Rule.ALTERNATE),
            ("∠ABC=∠ACB", Rule.ALGEBRA),
            ("AB=AC", Rule.ISOSCELES_CONVERSE),
        ],
        offered=(
            Rule.CORRESPONDING,
            Rule.ALTERNATE,
            Rule.ALTERNATE_CONVERSE,
            Rule.CORRESPONDING_CONVERSE,
            Rule.ISOSCELES,
            Rule.ISOSCELES_CONVERSE,
        ),
    )


@isosceles.difficulty(1)
def parallel_to_the_base(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (5, 7), "B": (1, 0), "C": (9, 0), "D": (2.6, 2.8), "E": (7.4, 2.8)},
        "ADB AEC BC DE",
        givens=["AB=AC", "DE∥BC"],
        steps=[
            ("∠ABC=∠ACB", Rule.ISOSCELES),
            ("∠ADE=∠ABC, ∠AED=∠ACB", Rule.CORRESPONDING),
            ("∠ADE=∠AED", Rule.ALGEBRA),
        ],
        hint=_("Start with the base angles."),
    )


@isosceles.difficulty(1)
def bisector_makes_isosceles(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (3.5, 6), "B": (0, 0), "C": (9, 0), "D": (2, 3.4), "E": (5.9, 3.4)},
        "ADB AEC BC DE BE",
        givens=[bisects("BE", "ABC"), "DE∥BC"],
        steps=[
            ("∠DBE=∠EBC", Rule.BISECTOR),
            ("∠DEB=∠EBC", Rule.ALTERNATE),
            ("∠DBE=∠DEB", Rule.ALGEBRA),
            ("DB=DE", Rule.ISOSCELES_CONVERSE),
        ],
        hint=_("Two sides are equal if the angles opposite them are."),
    )


@isosceles.difficulty(2)
def points_on_the_base(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (5, 6), "B": (0, 0), "C": (10, 0), "D": (3, 0), "E": (7, 0)},
        "AB AC BDEC AD AE",
        givens=["AB=AC", "BD=CE"],
        steps=[("∠ABD=∠ACE", Rule.ISOSCELES), ("△ABD≅△ACE", Rule.SAS), ("AD=AE", Rule.CONGRUENT_PARTS)],
        hint=_("The base angles help to show two triangles congruent."),
    )


@isosceles.difficulty(2)
def distances_to_the_legs(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (5, 6.5), "B": (0, 0), "C": (10, 0), "D": (5, 0), "E": (1.9, 2.4), "F": (8.1, 2.4)},
        "AEB AFC BDC DE DF",
        givens=["AB=AC", midpoint("D", "BC"), "DE⊥AB", "DF⊥AC"],
        steps=[
            ("∠EBD=∠FCD", Rule.ISOSCELES),
            ("BD=CD", Rule.MIDPOINT),
            ("∠BED=∠CFD=90°", Rule.PERPENDICULAR),
            ("△BDE≅△CDF", Rule.AAS),
            ("DE=DF", Rule.CONGRUENT_PARTS),
        ],
        hint=_("Compare the two small right-angled triangles."),
    )


@isosceles.difficulty(3)
def crossing_cevians(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (5, 7), "B": (1, 0), "C": (9, 0), "D": (3, 3.5), "E": (7, 3.5), "O": (5, 2.3)},
        "ADB AEC BC BOE COD",
        givens=["AB=AC", "AD=AE", meet_at("BE", "CD", "O")],
        steps=[
            ("△ABE≅△ACD", Rule.SAS),
            ("∠ABE=∠ACD", Rule.CONGRUENT_PARTS),
            ("∠ABC=∠ACB", Rule.ISOSCELES),
            ("∠OBC=∠OCB", Rule.SUBTRACTION),
            ("OB=OC", Rule.ISOSCELES_CONVERSE),
        ],
        hint=_("Take equal angles away from the base angles."),
    )


@isosceles.difficulty(3)
def height_to_a_leg(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (4, 8), "B": (0, 0), "C": (8, 0), "D": (6.4, 3.2)},
        "AB ADC BC BD",
        givens=["AB=AC", "BD⊥AC"],
        steps=[
            ("∠ABC=∠ACB", Rule.ISOSCELES),
            ("∠BAC=180°-2∠ACB", Rule.TRIANGLE_SUM),
            ("∠DBC=90°-∠ACB", Rule.TRIANGLE_SUM),
            ("∠BAC=2∠DBC", Rule.ALGEBRA),
        ],
        hint=_("Write both angles in terms of a base angle."),
    )
