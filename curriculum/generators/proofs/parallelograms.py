"""Proofs with the properties of parallelograms, and the tests for them."""

from curriculum.generators import Draw, Generator, Problem, china
from curriculum.generators.proofs.sketches import join, lies_on, meet_at, midpoint, parallelogram, prove
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from mathcore.proofs import Rule
from questions.content import Figure
from questions.figures.diagram import Diagram

parallelograms = Generator(
    "proofs-with-parallelograms",
    pgettext_lazy("skill", "Proofs with parallelograms"),
    topic="proof",
    grade=8,
    common_core="HSG-CO.C.11",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("proving-congruence",),
    has_figures=True,
    also_called=pgettext_lazy("also called", "quadrilateral proofs, tests for a parallelogram"),
)


@parallelograms.difficulty(1)
def equal_pieces(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (2.5, 5), "B": (0, 0), "C": (8, 0), "D": (10.5, 5), "E": (5, 5), "F": (5.5, 0)},
        "AB BFC CD AED BE DF",
        givens=[parallelogram("ABCD"), "AE=CF"],
        steps=[("AB=CD, ∠BAE=∠DCF", Rule.PARALLELOGRAM), ("△ABE≅△CDF", Rule.SAS), ("BE=DF", Rule.CONGRUENT_PARTS)],
        hint=_("What do you know of a parallelogram's opposite sides and angles?"),
    )


@parallelograms.difficulty(1)
def from_alternate_angles(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (2.5, 5), "B": (0, 0), "C": (8, 0), "D": (10.5, 5)},
        "AB BC CD DA AC",
        givens=["AB=CD", "∠1=∠2"],
        steps=[("AB∥CD", Rule.ALTERNATE_CONVERSE), ("AB=CD", Rule.GIVEN), (parallelogram("ABCD"), Rule.ONE_PAIR)],
        hint=_("What else is true of the two equal sides?"),
        angles=("BAC", "DCA"),
    )


@parallelograms.difficulty(2)
def line_through_the_centre(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (2.5, 5), "B": (0, 0), "C": (8, 0), "D": (10.5, 5), "O": (5.25, 2.5), "E": (6.3, 5), "F": (4.2, 0)},
        "AB BFC CD AED AOC BOD EOF",
        givens=[parallelogram("ABCD"), meet_at("AC", "BD", "O"), lies_on("O", "EF")],
        steps=[
            ("OA=OC", Rule.PARALLELOGRAM),
            ("∠OAE=∠OCF", Rule.ALTERNATE),
            ("∠AOE=∠COF", Rule.VERTICAL),
            ("△AOE≅△COF", Rule.ASA),
            ("OE=OF", Rule.CONGRUENT_PARTS),
        ],
        hint=_("The diagonals bisect each other."),
    )


@parallelograms.difficulty(2)
def midpoints_of_opposite_sides(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (2.5, 5), "B": (0, 0), "C": (8, 0), "D": (10.5, 5), "E": (6.5, 5), "F": (4, 0)},
        "AB BFC CD AED BE DF",
        givens=[parallelogram("ABCD"), midpoint("E", "AD"), midpoint("F", "BC")],
        steps=[("AD=BC, AD∥BC", Rule.PARALLELOGRAM), ("ED=BF", Rule.MIDPOINT), (parallelogram("EBFD"), Rule.ONE_PAIR)],
        hint=_("Find one pair of sides that is both equal and parallel."),
    )


@parallelograms.difficulty(3)
def perpendiculars_to_a_diagonal(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (2, 5.5), "B": (0, 0), "C": (8, 0), "D": (10, 5.5), "E": (3.9, 2.1), "F": (6.1, 3.4)},
        "AB BC CD DA BEFD AE CF AF CE",
        givens=[parallelogram("ABCD"), "AE⊥BD", "CF⊥BD"],
        steps=[
            ("AB=CD", Rule.PARALLELOGRAM),
            ("∠ABE=∠CDF", Rule.ALTERNATE),
            ("△ABE≅△CDF", Rule.AAS),
            ("AE=CF", Rule.CONGRUENT_PARTS),
            ("AE∥CF", Rule.BOTH_PERPENDICULAR),
            (parallelogram("AECF"), Rule.ONE_PAIR),
        ],
        hint=_("Show that the two perpendiculars are equal and parallel."),
    )


@parallelograms.difficulty(3)
def midpoints_of_any_quadrilateral(draw: Draw) -> Problem:
    return prove(
        draw,
        {"A": (2, 6), "B": (0, 0), "C": (10, 0), "D": (8, 5), "E": (1, 3), "F": (5, 0), "G": (9, 2.5), "H": (5, 5.5)},
        "AEB BFC CGD DHA EF FG GH HE",
        givens=[midpoint("E", "AB"), midpoint("F", "BC"), midpoint("G", "CD"), midpoint("H", "DA")],
        steps=[
            join("AC"),
            ("EF∥AC, AC=2EF", Rule.MIDSEGMENT),
            ("HG∥AC, AC=2HG", Rule.MIDSEGMENT),
            ("EF∥HG", Rule.BOTH_PARALLEL),
            ("EF=HG", Rule.ALGEBRA),
            (parallelogram("EFGH"), Rule.ONE_PAIR),
        ],
        hint=_("Draw a diagonal of the outer quadrilateral."),
    )


@parallelograms.lesson(
    _(
        "If you are given a parallelogram, use it: opposite sides are equal and parallel, and the diagonals bisect "
        "each other. To prove that a shape is one, the quickest test is often one pair of sides that are both equal "
        "and parallel."
    )
)
def one_pair_is_enough(draw: Draw) -> tuple[Figure, Message]:
    diagram = (
        Diagram({"A": (2, 4), "B": (0, 0), "C": (7, 0), "D": (9, 4)})
        .polygon("ABCD")
        .name("ABCD")
        .lines("AC", dashed=True)
    )
    diagram.equal_sides("AD", "BC").parallel("AD", "BC", along=0.75).equal_angles("DAC", "BCA")
    return diagram.figure(draw.language, _("Quadrilateral ABCD.")), _(
        "The two triangles are congruent by SAS, so the other sides are parallel too."
    )
