"""The reasons that a step can have, and how a textbook words each."""

from enum import Enum

from mathcore.wording import Words


class Rule(Enum):
    GIVEN = Words("given", "已知")
    CONSTRUCTION = Words("by construction", "由作图")
    ALGEBRA = Words("substitution", "等量代换")
    SUBTRACTION = Words("adding or subtracting equals", "等式的性质")
    COMMON = Words("common side", "公共边")
    COMMON_ANGLE = Words("common angle", "公共角")
    VERTICAL = Words("vertically opposite angles", "对顶角相等")
    STRAIGHT_LINE = Words("angles on a straight line", "邻补角的定义")
    MIDPOINT = Words("definition of a midpoint", "中点的定义")
    BISECTOR = Words("definition of an angle bisector", "角平分线的定义")
    PERPENDICULAR = Words("definition of perpendicular", "垂直的定义")

    ALTERNATE = Words("alternate angles", "两直线平行，内错角相等")
    CORRESPONDING = Words("corresponding angles", "两直线平行，同位角相等")
    CO_INTERIOR = Words("co-interior angles", "两直线平行，同旁内角互补")
    ALTERNATE_CONVERSE = Words("converse of alternate angles", "内错角相等，两直线平行")
    CORRESPONDING_CONVERSE = Words("converse of corresponding angles", "同位角相等，两直线平行")
    CO_INTERIOR_CONVERSE = Words("converse of co-interior angles", "同旁内角互补，两直线平行")
    BOTH_PARALLEL = Words("both are parallel to the same line", "平行于同一条直线的两条直线平行")
    BOTH_PERPENDICULAR = Words("both are perpendicular to the same line", "垂直于同一条直线的两条直线平行")
    PARALLEL_DISTANCE = Words("parallel lines stay the same distance apart", "平行线间的距离处处相等")
    TRIANGLE_SUM = Words("angle sum of a triangle", "三角形内角和定理")
    EXTERIOR_ANGLE = Words("exterior angle of a triangle", "三角形外角的性质")
    QUADRILATERAL_SUM = Words("angle sum of a quadrilateral", "四边形内角和为360°")

    ISOSCELES = Words("base angles of an isosceles triangle", "等边对等角")
    ISOSCELES_CONVERSE = Words("sides opposite equal angles", "等角对等边")
    AXIS = Words("symmetry of an isosceles triangle", "三线合一")
    EQUILATERAL = Words("equilateral triangle", "等边三角形的性质")
    PERPENDICULAR_BISECTOR = Words("perpendicular bisector", "垂直平分线的性质")
    BISECTOR_DISTANCES = Words("a point on a bisector is equidistant from the arms", "角平分线的性质")
    MIDSEGMENT = Words("midpoint theorem", "三角形中位线定理")
    PYTHAGORAS = Words("Pythagoras' theorem", "勾股定理")
    PYTHAGORAS_CONVERSE = Words("converse of Pythagoras' theorem", "勾股定理的逆定理")
    HYPOTENUSE_MEDIAN = Words("median to the hypotenuse", "直角三角形斜边上的中线等于斜边的一半")
    THIRTY_DEGREES = Words("side opposite 30° in a right triangle", "30°角所对的直角边等于斜边的一半")

    SSS = Words("SSS", "SSS")
    SAS = Words("SAS", "SAS")
    ASA = Words("ASA", "ASA")
    AAS = Words("AAS", "AAS")
    HL = Words("RHS", "HL")
    # Students cite it. No step ever has it.
    SSA = Words("SSA", "SSA")
    CONGRUENT_PARTS = Words("corresponding parts of congruent triangles", "全等三角形的对应边、对应角相等")
    AA = Words("AA", "两角分别相等的两个三角形相似")
    SIDES_AND_ANGLE = Words("two sides in proportion and the included angle", "两边成比例且夹角相等的两个三角形相似")
    THREE_RATIOS = Words("three sides in proportion", "三边成比例的两个三角形相似")
    SIMILAR_PARTS = Words("corresponding parts of similar triangles", "相似三角形的性质")
    INTERCEPTS = Words("intercept theorem", "平行线分线段成比例")

    PARALLELOGRAM = Words("property of a parallelogram", "平行四边形的性质")
    SIDES_PARALLEL = Words("both pairs of opposite sides are parallel", "两组对边分别平行的四边形是平行四边形")
    SIDES_EQUAL = Words("both pairs of opposite sides are equal", "两组对边分别相等的四边形是平行四边形")
    ONE_PAIR = Words("one pair of sides is equal and parallel", "一组对边平行且相等的四边形是平行四边形")
    DIAGONALS_BISECT = Words("the diagonals bisect each other", "对角线互相平分的四边形是平行四边形")
    ANGLES_EQUAL = Words("both pairs of opposite angles are equal", "两组对角分别相等的四边形是平行四边形")
    RECTANGLE = Words("rectangle", "矩形的性质与判定")
    RHOMBUS = Words("rhombus", "菱形的性质与判定")
    SQUARE = Words("square", "正方形的性质与判定")

    RADII = Words("radii", "同圆的半径相等")
    ANGLE_AT_CENTRE = Words("angle at the centre", "圆周角定理")
    SAME_ARC = Words("angles in the same segment", "同弧所对的圆周角相等")
    SEMICIRCLE = Words("angle in a semicircle", "直径所对的圆周角是直角")
    CYCLIC = Words("opposite angles of a cyclic quadrilateral", "圆内接四边形的对角互补")
    CHORD = Words("perpendicular from the centre to a chord", "垂径定理")
    EQUAL_CHORDS = Words("equal chords subtend equal angles", "弧、弦、圆心角的关系")
    TANGENT = Words("a tangent is perpendicular to the radius", "切线垂直于过切点的半径")
    TANGENT_LENGTHS = Words("tangents from a point are equal", "切线长定理")
    ALTERNATE_SEGMENT = Words("alternate segment theorem", "弦切角定理")

    # "In the same way": the reason is that of an earlier step.
    LIKEWISE = Words("similarly", "同理")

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
