"""Proofs that chase angles: along parallel lines, and round triangles."""

from curriculum.generators import Draw, Generator, Problem, SeveralParts, china
from curriculum.generators.lines.pairs import CROSSED
from curriculum.generators.lines.places import transversal, triangle
from curriculum.generators.lines.scene import Scene
from curriculum.generators.proofs.missing_reasons import give_the_reasons
from curriculum.generators.proofs.sketches import bisects, lies_on, meet_at, prove
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from mathcore.proofs import Rule
from questions.content import Figure

parallel_lines = Generator(
    "proofs-with-parallel-lines",
    pgettext_lazy("skill", "Proofs with parallel lines"),
    topic="proof",
    grade=7,
    common_core="8.G.A.5",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("angles-in-parallel-lines",),
    has_figures=True,
    version=3,
    also_called=pgettext_lazy("also called", "two-column proofs, giving reasons, geometric reasoning, angle proofs"),
)

angle_sums = Generator(
    "proofs-with-angle-sums",
    pgettext_lazy("skill", "Proofs with angle sums"),
    topic="proof",
    grade=8,
    common_core="HSG-CO.C.10",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("angles-in-triangles", "proofs-with-parallel-lines"),
    has_figures=True,
    version=3,
    also_called=pgettext_lazy("also called", "proving the angle sum, exterior angle proofs, angle chasing"),
)


_ON_PARALLELS = (
    *(Rule.VERTICAL, Rule.STRAIGHT_LINE, Rule.BISECTOR),
    *(Rule.CORRESPONDING, Rule.ALTERNATE, Rule.CO_INTERIOR),
    *(Rule.CORRESPONDING_CONVERSE, Rule.ALTERNATE_CONVERSE, Rule.CO_INTERIOR_CONVERSE),
)


@parallel_lines.lesson(
    _(
        "A proof is a chain of statements, each with a reason. Start from what is given, and mark each new fact on "
        "the figure. If you know that lines are parallel, a property gives you angles. If you know about the angles, "
        "its converse gives you parallel lines. A third angle often links the two that you want."
    ),
    drag=_("Go through the proof"),
    values=(0, 1, 2),
)
def linking_by_a_third_angle(draw: Draw, step: int) -> tuple[Figure, Message]:
    equal, caption = (
        ("∠EPB=∠PQD", _(r"$AB\parallel CD$, so $\angle EPB=\angle PQD$ (corresponding angles).")),
        ("∠PQD=∠CQF", _(r"$\angle PQD=\angle CQF$ (vertically opposite angles).")),
        ("∠EPB=∠CQF", _(r"So $\angle EPB=\angle CQF$ (substitution).")),
    )[step]
    return Scene(transversal(60), CROSSED).figure(draw, ["AB∥CD", equal]), caption


@parallel_lines.difficulty(1)
def reasons_on_one_transversal(draw: Draw) -> SeveralParts:
    outer, inner = draw.pick((("EPB", "APQ"), ("EPA", "BPQ")))
    lower = "PQC" if outer == "EPB" else "PQD"
    points = {name: 3 * at for name, at in transversal(draw.pick((55, 65, 115, 125))).items()}
    scene = Scene(points, CROSSED, {"1": outer, "2": lower, "3": inner})
    if draw.chance():
        steps = [("∠1=∠3", Rule.VERTICAL), ("∠3+∠2=180°", Rule.CO_INTERIOR), ("∠1+∠2=180°", Rule.ALGEBRA)]
        return give_the_reasons(
            draw, scene, givens=["AB∥CD"], steps=[("AB∥CD", Rule.GIVEN), *steps], offered=_ON_PARALLELS
        )
    steps = [
        ("∠1+∠2=180°", Rule.GIVEN),
        ("∠1=∠3", Rule.VERTICAL),
        ("∠3+∠2=180°", Rule.ALGEBRA),
        ("AB∥CD", Rule.CO_INTERIOR_CONVERSE),
    ]
    return give_the_reasons(draw, scene, givens=["∠1+∠2=180°"], steps=steps, offered=_ON_PARALLELS)


@parallel_lines.difficulty(2)
def reasons_from_property_to_test(draw: Draw) -> SeveralParts:
    points = {"A": 4 + 7j, "B": 0j, "C": 10 + 0j, "D": 4.5 + 0j, "E": 2.6 + 4.55j, "F": 2.9 + 0j, "G": 6.7 + 3.85j}
    return give_the_reasons(
        draw,
        Scene(points, "AEB BFDC AGC AD EF DG", {"1": "BEF", "2": "ADG", "3": "BAD"}),
        givens=["EF∥AD", "∠1=∠2"],
        steps=[
            ("EF∥AD", Rule.GIVEN),
            ("∠1=∠3", Rule.CORRESPONDING),
            ("∠1=∠2", Rule.GIVEN),
            ("∠2=∠3", Rule.ALGEBRA),
            ("AB∥DG", Rule.ALTERNATE_CONVERSE),
            draw.pick((("∠BAC+∠AGD=180°", Rule.CO_INTERIOR), ("∠GDC=∠ABC", Rule.CORRESPONDING))),
        ],
        offered=_ON_PARALLELS,
    )


@parallel_lines.difficulty(2)
def reasons_from_test_to_property(draw: Draw) -> SeveralParts:
    points = {"A": 0j, "B": 4.5 + 0j, "C": 9 + 0j, "D": 1 + 7j, "E": 5.5 + 7j, "F": 10 + 7j}
    points |= {"G": points["F"] / 3, "H": points["F"] * 2 / 3}
    return give_the_reasons(
        draw,
        Scene(points, "ABC DEF BGD CHE AGHF", {"1": "AGB", "2": "EHF"}),
        givens=["∠1=∠2", "∠ACE=∠BDF"],
        steps=[
            ("∠2=∠AHC", Rule.VERTICAL),
            ("∠1=∠AHC", Rule.ALGEBRA),
            ("BD∥CE", Rule.CORRESPONDING_CONVERSE),
            ("∠ABD=∠ACE", Rule.CORRESPONDING),
            ("∠ABD=∠BDF", Rule.ALGEBRA),
            ("AC∥DF", Rule.ALTERNATE_CONVERSE),
            ("∠CAF=∠DFA", Rule.ALTERNATE),
        ],
        offered=_ON_PARALLELS,
    )


@parallel_lines.difficulty(3)
def bisectors_of_alternate_angles(draw: Draw) -> Problem:
    return prove(
        draw,
        {
            "A": (0, 5),
            "E": (6, 5),
            "B": (10, 5),
            "C": (0, 0),
            "F": (4, 0),
            "D": (10, 0),
            "G": (2.2, 2.4),
            "H": (7.8, 2.6),
        },
        "AEB CFD EF EG FH",
        givens=["AB∥CD", bisects("EG", "AEF"), bisects("FH", "EFD")],
        steps=[
            ("∠AEF=∠EFD", Rule.ALTERNATE),
            ("∠AEF=2∠GEF", Rule.BISECTOR),
            ("∠EFD=2∠EFH", Rule.BISECTOR),
            ("∠GEF=∠EFH", Rule.ALGEBRA),
            ("EG∥FH", Rule.ALTERNATE_CONVERSE),
        ],
        hint=_("Halves of equal angles are equal."),
        needs_reasons=True,
    )


@parallel_lines.difficulty(1)
def alternate_exterior_angles(draw: Draw) -> Problem:
    return prove(
        draw,
        {
            "A": (0, 5),
            "E": (5.5, 5),
            "B": (10, 5),
            "C": (0, 1.5),
            "F": (3.5, 1.5),
            "D": (10, 1.5),
            "G": (6.7, 7.1),
            "H": (2.3, -0.6),
        },
        "AEB CFD GEFH",
        givens=["AB∥CD"],
        steps=[("∠1=∠EFD", Rule.CORRESPONDING), ("∠EFD=∠2", Rule.VERTICAL), ("∠1=∠2", Rule.ALGEBRA)],
        hint=_("Find a third angle that equals both."),
        angles=("GEB", "CFH"),
        needs_reasons=True,
    )


@parallel_lines.difficulty(1)
def parallel_from_outer_angles(draw: Draw) -> Problem:
    return prove(
        draw,
        {
            "A": (0, 5),
            "E": (5.5, 5),
            "B": (10, 5),
            "C": (0, 1.5),
            "F": (3.5, 1.5),
            "D": (10, 1.5),
            "G": (6.7, 7.1),
            "H": (2.3, -0.6),
        },
        "AEB CFD GEFH",
        givens=["∠1=∠2"],
        steps=[("∠2=∠EFD", Rule.VERTICAL), ("∠1=∠EFD", Rule.ALGEBRA), ("AB∥CD", Rule.CORRESPONDING_CONVERSE)],
        hint=_("Look for a pair of corresponding angles."),
        angles=("GEB", "CFH"),
        needs_reasons=True,
    )


@parallel_lines.difficulty(2)
def zigzag(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (0, 5), "B": (5, 5), "C": (2, 0), "D": (7, 0), "E": (10, 5)},
        "AB BC CD DE",
        givens=["AB∥CD", "BC∥DE"],
        steps=[("∠ABC=∠BCD", Rule.ALTERNATE), ("∠BCD+∠CDE=180°", Rule.CO_INTERIOR), ("∠ABC+∠CDE=180°", Rule.ALGEBRA)],
        hint=_("Use each pair of parallel lines in turn."),
        needs_reasons=True,
    )


@parallel_lines.difficulty(2)
def bisector_and_parallel(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (3.5, 6), "B": (0, 0), "C": (9, 0), "D": (2, 3.4), "E": (5.9, 3.4)},
        "ADB AEC BC DE BE",
        givens=[lies_on("D", "AB"), lies_on("E", "AC"), bisects("BE", "ABC"), "∠1=∠2"],
        steps=[("∠1=∠EBC", Rule.BISECTOR), ("∠2=∠EBC", Rule.ALGEBRA), ("DE∥BC", Rule.ALTERNATE_CONVERSE)],
        hint=_("Which other angle does the bisector make equal to these?"),
        angles=("DBE", "DEB"),
        needs_reasons=True,
    )


@parallel_lines.difficulty(3)
def bend_between_parallels(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (9, 6), "B": (0, 6), "C": (9, 0), "D": (1, 0), "E": (4, 3.2)},
        "AB BE ED DC",
        givens=["AB∥CD"],
        steps=[
            (pgettext_lazy("statement in a proof", "Through E draw EF∥AB"), None),
            ("EF∥CD", Rule.BOTH_PARALLEL),
            ("∠ABE=∠BEF", Rule.ALTERNATE),
            ("∠CDE=∠DEF", Rule.ALTERNATE),
            ("∠BED=∠ABE+∠CDE", Rule.ALGEBRA),
        ],
        hint=_("Draw a third parallel line, through the bend."),
        needs_reasons=True,
    )


@parallel_lines.difficulty(3)
def two_perpendiculars(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (5, 7), "B": (0, 0), "C": (10, 0), "D": (5, 0), "E": (2.2, 3.1), "F": (2.2, 0), "G": (7.5, 3.5)},
        "AEB BFDC AGC AD EF DG",
        givens=["AD⊥BC", "EF⊥BC", "∠1=∠2"],
        steps=[
            ("EF∥AD", Rule.BOTH_PERPENDICULAR),
            ("∠1=∠BAD", Rule.CORRESPONDING),
            ("∠BAD=∠2", Rule.ALGEBRA),
            ("DG∥AB", Rule.ALTERNATE_CONVERSE),
        ],
        hint=_("First find one pair of parallel lines, and use it to move an angle."),
        angles=("BEF", "ADG"),
        needs_reasons=True,
    )


@angle_sums.lesson(
    _(
        "Why do a triangle's angles add up to 180°? Draw a line through one corner, parallel to the opposite side. "
        "Alternate angles carry the other two corners onto it, where all three make a straight line. In a proof, "
        "write the angle sum or the exterior angle for each triangle, and then combine what you have written."
    )
)
def parallel_through_the_apex(draw: Draw) -> tuple[Figure, Message]:
    at = triangle(62, 44)
    scene = Scene(at | {"D": at["A"] - 0.5, "E": at["A"] + 0.7}, "AB BC CA", dashed="DAE")
    caption = _("The three angles at $A$ are those of the triangle.")
    return scene.figure(draw, ["DE∥BC", "∠DAB=∠B", "∠EAC=∠C"]), caption


@angle_sums.difficulty(1)
def reasons_for_the_angle_sum(draw: Draw) -> SeveralParts:
    at = triangle(draw.pick((50, 58, 66)), 52, 6)
    return give_the_reasons(
        draw,
        Scene(at | {"D": 10, "E": 6 + at["A"] * 0.9}, "AB AC BCD CE", {"1": "ACE", "2": "ECD"}),
        givens=[lies_on("C", "BD"), "CE∥BA"],
        steps=[
            ("∠1=∠BAC", Rule.ALTERNATE),
            ("∠2=∠ABC", Rule.CORRESPONDING),
            ("∠ACB+∠1+∠2=180°", Rule.STRAIGHT_LINE),
            ("∠ACB+∠BAC+∠ABC=180°", Rule.ALGEBRA),
        ],
        offered=_ON_PARALLELS,
    )


@angle_sums.difficulty(3)
def bisector_meets_a_height(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (0, 0), "B": (10, 0), "C": (4.5, 5), "D": (4.5, 0), "E": (6.7, 3), "F": (4.5, 2)},
        "ADB AC BEC CFD AFE",
        givens=["∠ACB=90°", "CD⊥AB", bisects("AE", "CAB")],
        steps=[
            ("∠CAE=∠FAD", Rule.BISECTOR),
            ("∠CEF=90°-∠CAE", Rule.TRIANGLE_SUM),
            ("∠AFD=90°-∠FAD", Rule.TRIANGLE_SUM),
            ("∠CFE=∠AFD", Rule.VERTICAL),
            ("∠CFE=∠CEF", Rule.ALGEBRA),
        ],
        hint=_("Each half of the bisected angle lies in a right-angled triangle."),
        needs_reasons=True,
    )


@angle_sums.difficulty(1)
def bow_tie(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (0, 5), "B": (1, 0), "C": (9, -0.5), "D": (8, 6), "O": (3.8, 2.4)},
        "AOC BOD AB CD",
        givens=[meet_at("AC", "BD", "O")],
        steps=[
            ("∠OAB+∠OBA=∠AOD", Rule.EXTERIOR_ANGLE),
            ("∠OCD+∠ODC=∠AOD", Rule.EXTERIOR_ANGLE),
            ("∠OAB+∠OBA=∠OCD+∠ODC", Rule.ALGEBRA),
        ],
        hint=_("Find an angle that is an exterior angle of both triangles."),
        needs_reasons=True,
    )


@angle_sums.difficulty(1)
def height_on_the_hypotenuse(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (0, 0), "B": (10, 0), "C": (3.3, 4.7), "D": (3.3, 0)},
        "ADB AC BC CD",
        givens=["∠ACB=90°", "CD⊥AB"],
        steps=[("∠ACD+∠BCD=90°", Rule.GIVEN), ("∠ABC+∠BCD=90°", Rule.TRIANGLE_SUM), ("∠ACD=∠ABC", Rule.ALGEBRA)],
        hint=_("Both angles make a right angle with the same third angle."),
        needs_reasons=True,
    )


@angle_sums.difficulty(2)
def outer_bisector(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (3, 4.5), "B": (0, 0), "C": (6, 0), "D": (4.6, 6.9), "E": (8.5, 4.5)},
        "BAD BC AC AE",
        givens=[lies_on("A", "BD"), "∠ABC=∠ACB", bisects("AE", "DAC")],
        steps=[
            ("∠DAC=∠ABC+∠ACB", Rule.EXTERIOR_ANGLE),
            ("∠DAC=2∠DAE", Rule.BISECTOR),
            ("∠DAE=∠ABC", Rule.ALGEBRA),
            ("AE∥BC", Rule.CORRESPONDING_CONVERSE),
        ],
        hint=_("Write the exterior angle in two ways."),
        needs_reasons=True,
    )


@angle_sums.difficulty(2)
def bisectors_between_parallels(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (0, 5), "E": (4.5, 5), "B": (10, 5), "C": (0, 0), "F": (3, 0), "D": (10, 0), "G": (6.3, 2.5)},
        "AEB CFD EF EG FG",
        givens=["AB∥CD", bisects("EG", "BEF"), bisects("FG", "EFD")],
        steps=[("∠BEF+∠EFD=180°", Rule.CO_INTERIOR), ("∠GEF+∠GFE=90°", Rule.BISECTOR), ("∠EGF=90°", Rule.TRIANGLE_SUM)],
        hint=_("What do the two bisected angles add up to?"),
        needs_reasons=True,
    )


@angle_sums.difficulty(3)
def meeting_bisectors(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (3.5, 7), "B": (0, 0), "C": (10, 0), "D": (4.1, 2.5)},
        "AB AC BC BD CD",
        givens=[bisects("BD", "ABC"), bisects("CD", "ACB")],
        steps=[
            ("∠ABC+∠ACB=180°-∠BAC", Rule.TRIANGLE_SUM),
            ("∠DBC+∠DCB=90°-∠BAC/2", Rule.BISECTOR),
            ("∠BDC=180°-∠DBC-∠DCB", Rule.TRIANGLE_SUM),
            ("∠BDC=90°+∠BAC/2", Rule.ALGEBRA),
        ],
        hint=_("Use the angle sums of the large triangle and the small one."),
        needs_reasons=True,
    )


@angle_sums.difficulty(3)
def inner_and_outer_bisectors(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (3, 5), "B": (0, 0), "C": (6, 0), "D": (10.5, 0), "E": (8.9, 5)},
        "AB AC BCD BE CE",
        givens=[lies_on("C", "BD"), bisects("BE", "ABC"), bisects("CE", "ACD")],
        steps=[
            ("∠ACD=∠BAC+∠ABC", Rule.EXTERIOR_ANGLE),
            ("∠ECD=∠BEC+∠EBC", Rule.EXTERIOR_ANGLE),
            ("∠ACD=2∠ECD", Rule.BISECTOR),
            ("∠ABC=2∠EBC", Rule.BISECTOR),
            ("∠BAC=2∠BEC", Rule.ALGEBRA),
        ],
        hint=_("Each of two triangles has an exterior angle at the same point."),
        needs_reasons=True,
    )
