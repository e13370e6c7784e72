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
                _("Measuring angles"): "measuring-lines-and-angles angles-at-a-point",
                _("Multiplying by two-digit numbers"): ("multiplying-whole-numbers multiplying-problems time-problems"),
                _("Parallelograms and trapeziums"): "perimeter rectangle-problems",
                _("Dividing by two-digit numbers"): "dividing-whole-numbers dividing-problems speed-problems",
                _("Bar charts"): "bar-charts",
            },
            _("Book 2"): {
                _("The four operations"): "order-of-operations",
                _("Laws of arithmetic"): "laws-of-arithmetic",
                _("The meaning of decimals"): "rounding-decimals converting-units",
                _("Triangles"): "classifying-shapes angles-in-triangles",
                _("Adding and subtracting decimals"): "adding-decimals",
                _("Line symmetry"): "line-symmetry",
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
                _("Areas of polygons"): "area-of-triangles area-of-quadrilaterals compound-shapes",
            },
            _("Book 2"): {
                _("Factors and multiples"): "factors-and-primes prime-factorisation",
                _("Cuboids and cubes"): "volume-of-cuboids surface-area volume-of-prisms area-and-volume-units",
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
                _("Multiplying fractions"): "multiplying-fractions fraction-of-an-amount",
                _("Dividing fractions"): "dividing-fractions fraction-of-amount-problems",
                _("Ratio"): (
                    "simplifying-ratios sharing-in-a-ratio ratios-and-fractions ratio-tables unit-rates ratio-problems"
                ),
                _("Circles"): "circumference area-of-circles",
                _("Percentages 1"): (
                    "fractions-decimals-percentages one-quantity-of-another percentage-of-amount percentage-problems"
                ),
                _("Pie charts"): "pie-charts",
            },
            _("Book 2"): {
                _("Negative numbers"): "numbers-on-a-number-line",
                _("Percentages 2"): "percentage-change reverse-percentages discount-problems interest-problems",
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
                _("Rational numbers"): (
                    "negatives-in-context negatives-on-a-number-line absolute-value ordering-numbers"
                ),
                _("Operations on rational numbers"): (
                    "adding-negatives multiplying-negatives rational-arithmetic powers scientific-notation"
                ),
                _("Algebraic expressions"): "writing-expressions substitution nth-term",
                _("Adding and subtracting polynomials"): (
                    "polynomial-vocabulary collecting-like-terms expanding-brackets adding-polynomials"
                ),
                _("Linear equations"): (
                    "testing-solutions two-step-equations equations-both-sides equations-with-fractions "
                    "linear-equation-problems meeting-problems age-problems work-rate-problems choosing-a-plan"
                ),
                _("First steps in geometry"): (
                    "properties-of-solids nets lines-and-segments angles-at-a-point calculating-with-angles"
                ),
            },
            _("Book 2"): {
                _("Intersecting and parallel lines"): (
                    "intersecting-lines naming-angle-pairs testing-for-parallel-lines angles-in-parallel-lines "
                    "statements-and-counterexamples proofs-with-parallel-lines"
                ),
                _("Real numbers"): "square-and-cube-roots irrational-numbers",
                _("The coordinate plane"): ("reading-coordinates plotting-points shapes-on-coordinates translations"),
                _("Systems of linear equations"): (
                    "systems-by-substitution systems-by-elimination systems-with-parameters system-problems "
                    "systems-in-three-unknowns"
                ),
                _("Inequalities"): (
                    "writing-inequalities linear-inequalities inequalities-on-a-number-line compound-inequalities "
                    "inequality-problems"
                ),
                _("Collecting and describing data"): (
                    "sampling frequency-tables estimating-from-samples bar-charts line-graphs pie-charts histograms"
                ),
            },
        },
    ),
    Year(
        8,
        _("People's Education Press, Grade 8"),
        {
            _("Book 1"): {
                _("Triangles"): "sides-of-triangles angles-in-triangles proofs-with-angle-sums",
                _("Congruent triangles"): (
                    "constructing-triangles congruent-triangles proving-congruence ruler-and-compass-constructions"
                ),
                _("Line symmetry"): (
                    "line-symmetry reflections bisector-properties isosceles-triangles "
                    "proofs-with-isosceles-triangles shortest-paths"
                ),
                _("Multiplying polynomials"): (
                    "index-laws multiplying-monomials expanding-double-brackets dividing-polynomials special-products"
                ),
                _("Factoring"): "common-factors factoring-special-products factoring-quadratics",
                _("Algebraic fractions"): (
                    "simplifying-algebraic-fractions multiplying-algebraic-fractions adding-algebraic-fractions "
                    "negative-indices fractional-equations fractional-equation-problems rearranging-formulae"
                ),
            },
            _("Book 2"): {
                _("Square roots"): "simplifying-surds calculating-with-surds",
                _("Pythagoras' theorem"): (
                    "pythagoras converse-of-pythagoras midpoints-and-distances pythagoras-problems "
                    "proofs-with-pythagoras"
                ),
                _("Quadrilaterals"): (
                    "angles-in-polygons parallelograms special-parallelograms proofs-with-parallelograms"
                ),
                _("Functions"): "what-is-a-function function-values tables-of-values distance-time-graphs",
                _("Linear functions"): (
                    "proportional-relationships gradient drawing-straight-lines gradient-and-intercept "
                    "equation-of-a-line comparing-functions graphical-solutions linear-models"
                ),
                _("Analysing data"): "mean weighted-mean median-and-mode variance range-and-quartiles box-plots",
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
                _("Quadratic functions"): "quadratic-graphs vertex-of-a-parabola quadratic-models",
                _("Rotation"): "rotations rotation-properties rotational-symmetry",
                _("Circles"): (
                    "parts-of-a-circle chords circle-theorems tangents polygons-and-circles arcs-and-sectors "
                    "surface-area-of-round-solids proofs-with-circles"
                ),
                _("First steps in probability"): (
                    "probability-scale probability-of-an-event sample-spaces probability-of-combined-events "
                    "relative-frequency"
                ),
            },
            _("Book 2"): {
                _("Inverse proportion"): "inverse-proportion-graphs inverse-proportion-models",
                _("Similarity"): (
                    "proportional-segments similar-triangles similar-shapes enlargements shadow-problems "
                    "proving-similarity"
                ),
                _("Trigonometry of acute angles"): (
                    "trigonometric-ratios exact-trigonometric-values solving-right-triangles trigonometry-problems"
                ),
                _("Projections and views"): "projections plans-and-elevations",
            },
        },
    ),
]
