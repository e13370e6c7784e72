"""The reasons that a step can have, and how a textbook words each."""

from enum import Enum

from i18n import pgettext_lazy


class Rule(Enum):
    GIVEN = pgettext_lazy("reason", "given")
    CONSTRUCTION = pgettext_lazy("reason", "by construction")
    ALGEBRA = pgettext_lazy("reason", "substitution")
    SUBTRACTION = pgettext_lazy("reason", "adding or subtracting equals")
    COMMON = pgettext_lazy("reason", "common side")
    COMMON_ANGLE = pgettext_lazy("reason", "common angle")
    VERTICAL = pgettext_lazy("reason", "vertically opposite angles")
    STRAIGHT_LINE = pgettext_lazy("reason", "angles on a straight line")
    MIDPOINT = pgettext_lazy("reason", "definition of a midpoint")
    BISECTOR = pgettext_lazy("reason", "definition of an angle bisector")
    PERPENDICULAR = pgettext_lazy("reason", "definition of perpendicular")

    ALTERNATE = pgettext_lazy("reason", "alternate angles")
    CORRESPONDING = pgettext_lazy("reason", "corresponding angles")
    CO_INTERIOR = pgettext_lazy("reason", "co-interior angles")
    ALTERNATE_CONVERSE = pgettext_lazy("reason", "converse of alternate angles")
    CORRESPONDING_CONVERSE = pgettext_lazy("reason", "converse of corresponding angles")
    CO_INTERIOR_CONVERSE = pgettext_lazy("reason", "converse of co-interior angles")
    BOTH_PARALLEL = pgettext_lazy("reason", "both are parallel to the same line")
    BOTH_PERPENDICULAR = pgettext_lazy("reason", "both are perpendicular to the same line")
    PARALLEL_DISTANCE = pgettext_lazy("reason", "parallel lines stay the same distance apart")
    TRIANGLE_SUM = pgettext_lazy("reason", "angle sum of a triangle")
    EXTERIOR_ANGLE = pgettext_lazy("reason", "exterior angle of a triangle")
    QUADRILATERAL_SUM = pgettext_lazy("reason", "angle sum of a quadrilateral")

    ISOSCELES = pgettext_lazy("reason", "base angles of an isosceles triangle")
    ISOSCELES_CONVERSE = pgettext_lazy("reason", "sides opposite equal angles")
    AXIS = pgettext_lazy("reason", "symmetry of an isosceles triangle")
    EQUILATERAL = pgettext_lazy("reason", "equilateral triangle")
    PERPENDICULAR_BISECTOR = pgettext_lazy("reason", "perpendicular bisector")
    BISECTOR_DISTANCES = pgettext_lazy("reason", "a point on a bisector is equidistant from the arms")
    MIDSEGMENT = pgettext_lazy("reason", "midpoint theorem")
    PYTHAGORAS = pgettext_lazy("reason", "Pythagoras' theorem")
    PYTHAGORAS_CONVERSE = pgettext_lazy("reason", "converse of Pythagoras' theorem")
    HYPOTENUSE_MEDIAN = pgettext_lazy("reason", "median to the hypotenuse")
    THIRTY_DEGREES = pgettext_lazy("reason", "side opposite 30° in a right triangle")

    SSS = pgettext_lazy("reason", "SSS")
    SAS = pgettext_lazy("reason", "SAS")
    ASA = pgettext_lazy("reason", "ASA")
    AAS = pgettext_lazy("reason", "AAS")
    HL = pgettext_lazy("reason", "RHS")
    # Students cite it. No step ever has it.
    SSA = pgettext_lazy("reason", "SSA")
    CONGRUENT_PARTS = pgettext_lazy("reason", "corresponding parts of congruent triangles")
    AA = pgettext_lazy("reason", "AA")
    SIDES_AND_ANGLE = pgettext_lazy("reason", "two sides in proportion and the included angle")
    THREE_RATIOS = pgettext_lazy("reason", "three sides in proportion")
    SIMILAR_PARTS = pgettext_lazy("reason", "corresponding parts of similar triangles")
    INTERCEPTS = pgettext_lazy("reason", "intercept theorem")

    PARALLELOGRAM = pgettext_lazy("reason", "property of a parallelogram")
    SIDES_PARALLEL = pgettext_lazy("reason", "both pairs of opposite sides are parallel")
    SIDES_EQUAL = pgettext_lazy("reason", "both pairs of opposite sides are equal")
    ONE_PAIR = pgettext_lazy("reason", "one pair of sides is equal and parallel")
    DIAGONALS_BISECT = pgettext_lazy("reason", "the diagonals bisect each other")
    ANGLES_EQUAL = pgettext_lazy("reason", "both pairs of opposite angles are equal")
    RECTANGLE = pgettext_lazy("reason", "rectangle")
    RHOMBUS = pgettext_lazy("reason", "rhombus")
    SQUARE = pgettext_lazy("reason", "square")

    RADII = pgettext_lazy("reason", "radii")
    ANGLE_AT_CENTRE = pgettext_lazy("reason", "angle at the centre")
    SAME_ARC = pgettext_lazy("reason", "angles in the same segment")
    SEMICIRCLE = pgettext_lazy("reason", "angle in a semicircle")
    CYCLIC = pgettext_lazy("reason", "opposite angles of a cyclic quadrilateral")
    CHORD = pgettext_lazy("reason", "perpendicular from the centre to a chord")
    EQUAL_CHORDS = pgettext_lazy("reason", "equal chords subtend equal angles")
    TANGENT = pgettext_lazy("reason", "a tangent is perpendicular to the radius")
    TANGENT_LENGTHS = pgettext_lazy("reason", "tangents from a point are equal")
    ALTERNATE_SEGMENT = pgettext_lazy("reason", "alternate segment theorem")

    # "In the same way": the reason is that of an earlier step.
    LIKEWISE = pgettext_lazy("reason", "similarly")

    def say(self, language: str) -> str:
        return self.value.say(language)


PARALLEL_ANGLES = frozenset({Rule.ALTERNATE, Rule.CORRESPONDING, Rule.CO_INTERIOR})
CONVERSES = {
    Rule.ALTERNATE: Rule.ALTERNATE_CONVERSE,
    Rule.CORRESPONDING: Rule.CORRESPONDING_CONVERSE,
    Rule.CO_INTERIOR: Rule.CO_INTERIOR_CONVERSE,
}
# A step may use one of these in passing, beside the theorem that it names.
EVERYDAY = frozenset(
    {
        *PARALLEL_ANGLES,
        *CONVERSES.values(),
        *(Rule.TRIANGLE_SUM, Rule.EXTERIOR_ANGLE, Rule.QUADRILATERAL_SUM, Rule.PYTHAGORAS),
        *(Rule.ISOSCELES, Rule.ISOSCELES_CONVERSE, Rule.EQUILATERAL, Rule.CONGRUENT_PARTS, Rule.SIMILAR_PARTS),
        *(Rule.PARALLELOGRAM, Rule.RECTANGLE, Rule.RHOMBUS, Rule.SQUARE),
    }
)
PARALLELOGRAM_TESTS = frozenset(
    {Rule.SIDES_PARALLEL, Rule.SIDES_EQUAL, Rule.ONE_PAIR, Rule.DIAGONALS_BISECT, Rule.ANGLES_EQUAL}
)
