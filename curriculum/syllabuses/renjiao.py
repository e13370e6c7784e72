"""The order in which the People's Education Press textbooks take the skills."""

from curriculum.syllabuses.years import Year
from i18n import gettext_lazy as _

YEARS = [
    Year(
        4,
        _("People's Education Press, Grade 4"),
        {
            _("Book 1"): {
                _("Large numbers"): "place-value rounding-whole-numbers adding-problems",
                _("Hectares and square kilometres"): "area-of-rectangles",
                _("Measuring angles"): "angles-at-a-point",
                _("Multiplying by two-digit numbers"): "multiplying-whole-numbers multiplying-problems time-problems",
                _("Parallelograms and trapeziums"): "perimeter rectangle-problems",
                _("Dividing by two-digit numbers"): "dividing-whole-numbers dividing-problems speed-problems",
                _("Bar charts"): "bar-charts",
            },
            _("Book 2"): {
                _("The four operations"): "order-of-operations",
                _("Laws of arithmetic"): "order-of-operations",
                _("The meaning of decimals"): "rounding-decimals converting-units",
                _("Triangles"): "angles-in-triangles",
                _("Adding and subtracting decimals"): "adding-decimals",
                _("Averages and bar charts"): "mean bar-charts average-problems",
            },
        },
    ),
    Year(
        5,
        _("People's Education Press, Grade 5"),
        {
            _("Book 1"): {
                _("Multiplying decimals"): "multiplying-decimals",
                _("Dividing decimals"): "dividing-decimals continuing-sequences money-problems",
                _("Simple equations"): "one-step-equations",
                _("Areas of polygons"): "area-of-triangles area-of-quadrilaterals",
            },
            _("Book 2"): {
                _("Factors and multiples"): "factors-and-primes",
                _("Cuboids and cubes"): "surface-area volume-of-prisms",
                _("The meaning of fractions"): (
                    "mixed-numbers equivalent-fractions hcf-and-lcm comparing-fractions common-multiple-problems"
                ),
                _("Adding and subtracting fractions"): "adding-fractions adding-fraction-problems",
                _("Line graphs"): "line-graphs",
            },
        },
    ),
    Year(
        6,
        _("People's Education Press, Grade 6"),
        {
            _("Book 1"): {
                _("Multiplying fractions"): "multiplying-fractions",
                _("Dividing fractions"): "dividing-fractions fraction-of-amount-problems",
                _("Ratio"): "simplifying-ratios sharing-in-a-ratio ratio-problems",
                _("Circles"): "circumference area-of-circles",
                _("Percentages 1"): "fractions-decimals-percentages percentage-of-amount percentage-problems",
                _("Pie charts"): "pie-charts",
            },
            _("Book 2"): {
                _("Negative numbers"): "numbers-on-a-number-line",
                _("Percentages 2"): "percentage-change discount-problems interest-problems",
                _("Cylinders and cones"): "volume-of-round-solids",
                _("Proportion"): (
                    "solving-proportions direct-proportion-problems inverse-proportion-problems scale-drawing-problems"
                ),
            },
        },
    ),
    Year(
        7,
        _("People's Education Press, Grade 7"),
        {
            _("Book 1"): {
                _("Rational numbers"): "numbers-on-a-number-line absolute-value",
                _("Operations on rational numbers"): (
                    "adding-negatives multiplying-negatives powers scientific-notation"
                ),
                _("Algebraic expressions"): "substitution nth-term",
                _("Adding and subtracting polynomials"): "collecting-like-terms expanding-brackets",
                _("Linear equations"): (
                    "two-step-equations equations-both-sides equations-with-fractions linear-equation-problems "
                    "meeting-problems age-problems work-rate-problems"
                ),
                _("First steps in geometry"): "angles-at-a-point",
            },
            _("Book 2"): {
                _("Intersecting and parallel lines"): "angles-in-parallel-lines proofs-with-parallel-lines",
                _("Real numbers"): "square-and-cube-roots",
                _("The coordinate plane"): "reading-coordinates plotting-points translations",
                _("Systems of linear equations"): "systems-by-substitution systems-by-elimination system-problems",
                _("Inequalities"): (
                    "linear-inequalities inequalities-on-a-number-line compound-inequalities inequality-problems"
                ),
                _("Collecting and describing data"): "bar-charts line-graphs pie-charts",
            },
        },
    ),
    Year(
        8,
        _("People's Education Press, Grade 8"),
        {
            _("Book 1"): {
                _("Triangles"): "angles-in-triangles proofs-with-angle-sums",
                _("Congruent triangles"): "proving-congruence",
                _("Line symmetry"): "reflections proofs-with-isosceles-triangles",
                _("Multiplying polynomials"): (
                    "index-laws multiplying-monomials expanding-double-brackets special-products"
                ),
                _("Factoring"): "common-factors factoring-special-products factoring-quadratics",
                _("Algebraic fractions"): (
                    "simplifying-algebraic-fractions adding-algebraic-fractions fractional-equations "
                    "rearranging-formulae"
                ),
            },
            _("Book 2"): {
                _("Square roots"): "simplifying-surds",
                _("Pythagoras' theorem"): (
                    "pythagoras midpoints-and-distances pythagoras-problems proofs-with-pythagoras"
                ),
                _("Quadrilaterals"): "angles-in-polygons proofs-with-parallelograms",
                _("Functions"): "function-values distance-time-graphs",
                _("Linear functions"): "gradient drawing-straight-lines equation-of-a-line",
                _("Analysing data"): "mean median-and-mode range-and-quartiles",
            },
        },
    ),
    Year(
        9,
        _("People's Education Press, Grade 9"),
        {
            _("Book 1"): {
                _("Quadratic equations"): (
                    "completing-the-square quadratic-formula quadratics-by-factoring discriminant-and-roots "
                    "quadratic-problems"
                ),
                _("Quadratic functions"): "vertex-of-a-parabola",
                _("Rotation"): "rotations",
                _("Circles"): "circle-theorems arcs-and-sectors proofs-with-circles",
                _("First steps in probability"): "probability-of-an-event probability-of-combined-events",
            },
            _("Book 2"): {
                _("Inverse proportion"): "inverse-proportion-graphs",
                _("Similarity"): "similar-triangles enlargements shadow-problems proving-similarity",
                _("Trigonometry of acute angles"): "trigonometric-ratios solving-right-triangles",
            },
        },
    ),
]
