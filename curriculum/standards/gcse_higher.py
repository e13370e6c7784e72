"""What the Higher tier of England's GCSE adds to the Foundation tier."""

from curriculum.standards.statements import Standards, Statement
from i18n import gettext_lazy as _

STANDARDS = Standards(
    "gcse-higher",
    _("GCSE Higher, beyond Foundation"),
    "GCSE",
    {
        _("Number"): [
            Statement("N5", _("The product rule for counting"), "systematic-listing"),
            Statement("N6", _("Estimating powers and roots"), "irrational-numbers"),
            Statement("N7", _("Fractional indices"), "fractional-indices"),
            Statement("N8", _("Surds, and rationalising denominators"), "simplifying-surds calculating-with-surds"),
            Statement("N10", _("Recurring decimals as fractions"), "recurring-decimals"),
            Statement("N16", _("Upper and lower bounds of a calculation"), "bounds"),
        ],
        _("Algebra"): [
            Statement(
                "A4",
                _("Algebraic fractions, and harder expanding and factorising"),
                "simplifying-algebraic-fractions multiplying-algebraic-fractions adding-algebraic-fractions "
                "expanding-double-brackets factoring-quadratics",
            ),
            Statement("A6", _("Algebraic proof"), "identities-and-proof"),
            Statement("A7", _("Inverse and composite functions"), "function-notation"),
            Statement("A9", _("Perpendicular lines"), "parallel-and-perpendicular-lines"),
            Statement(
                "A11", _("Turning points by completing the square"), "vertex-of-a-parabola completing-the-square"
            ),
            Statement("A12", _("Exponential and trigonometric graphs"), "recognising-graphs"),
            Statement("A13", _("Translating and reflecting graphs"), "transforming-graphs"),
            Statement("A15", _("Gradients of graphs, and areas under them"), "speed-time-graphs"),
            Statement("A16", _("The equation of a circle, and its tangents"), "equation-of-a-circle"),
            Statement(
                "A18",
                _("Completing the square and the quadratic formula"),
                "completing-the-square quadratic-formula fractional-equations",
            ),
            Statement("A19", _("A linear and a quadratic equation together"), "linear-and-quadratic-systems"),
            Statement("A20", _("Iteration"), "iteration"),
            Statement("A22", _("Quadratic inequalities, and regions"), "quadratic-inequalities inequality-regions"),
            Statement("A24", _("Geometric sequences with surds"), "geometric-sequences"),
            Statement("A25", _("The nth term of a quadratic sequence"), "quadratic-sequences"),
        ],
        _("Ratio, proportion and rates of change"): [
            Statement("R13", _("Forming equations of proportion"), "proportion-equations"),
            Statement("R15", _("The rate of change at a point of a curve"), "speed-time-graphs"),
            Statement("R16", _("Repeated processes"), "growth-and-decay iteration"),
        ],
        _("Geometry and measures"): [
            Statement("G7", _("Negative scale factors"), "enlargements"),
            Statement("G8", _("Combined transformations, and what they keep"), "combining-transformations"),
            Statement("G10", _("Circle theorems"), "circle-theorems chords tangents proofs-with-circles"),
            Statement("G19", _("Areas and volumes of similar figures"), "similar-shapes"),
            Statement("G20", _("Pythagoras and trigonometry in three dimensions"), "right-triangles-in-solids"),
            Statement("G22", _("The sine and cosine rules"), "sine-and-cosine-rules"),
            Statement("G23", _("The area of a triangle from two sides and an angle"), "sine-and-cosine-rules"),
            Statement("G25", _("Arguments with vectors"), "vector-geometry"),
        ],
        _("Probability and statistics"): [
            Statement("P9", _("Conditional probability"), "conditional-probability"),
            Statement("S3", _("Histograms and cumulative frequency"), "histograms cumulative-frequency"),
            Statement("S4", _("Box plots and quartiles"), "box-plots range-and-quartiles"),
        ],
    },
)
