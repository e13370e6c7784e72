"""The order in which England's schools take the skills."""

from curriculum.syllabuses.years import Year
from i18n import gettext_lazy as _

YEARS = [
    Year(
        4,
        _("England, Year 5"),
        {
            _("Autumn"): {
                _("Place value"): "place-value rounding-whole-numbers continuing-sequences adding-problems",
                _("Multiplication and division"): (
                    "multiplying-whole-numbers dividing-whole-numbers factors-and-primes multiplying-problems "
                    "dividing-problems"
                ),
                _("Fractions"): "equivalent-fractions mixed-numbers comparing-fractions",
            },
            _("Spring"): {
                _("Decimals"): "adding-decimals rounding-decimals",
                _("Perimeter and area"): "perimeter area-of-rectangles rectangle-problems",
                _("Statistics"): "bar-charts line-graphs",
            },
            _("Summer"): {
                _("Angles"): "angles-at-a-point",
                _("Converting units"): "converting-units time-problems",
            },
        },
    ),
    Year(
        5,
        _("England, Year 6"),
        {
            _("Autumn"): {
                _("The four operations"): "order-of-operations hcf-and-lcm common-multiple-problems",
                _("Fractions"): "adding-fractions multiplying-fractions adding-fraction-problems",
            },
            _("Spring"): {
                _("Decimals"): "multiplying-decimals dividing-decimals money-problems",
                _("Percentages"): "fractions-decimals-percentages percentage-of-amount percentage-problems",
                _("Area"): "area-of-triangles",
                _("Statistics"): "mean pie-charts average-problems",
            },
            _("Summer"): {
                _("Shape"): "angles-in-triangles",
                _("Position and direction"): (
                    "numbers-on-a-number-line reading-coordinates plotting-points translations"
                ),
            },
        },
    ),
    Year(
        6,
        _("England, Year 7"),
        {
            _("Autumn"): {
                _("Powers"): "powers",
                _("Directed numbers"): "adding-negatives multiplying-negatives absolute-value",
                _("Algebraic notation"): "substitution collecting-like-terms",
            },
            _("Spring"): {
                _("Equations"): "one-step-equations two-step-equations",
                _("Dividing fractions"): "dividing-fractions fraction-of-amount-problems",
                _("Averages"): "median-and-mode",
            },
            _("Summer"): {
                _("Ratio"): (
                    "simplifying-ratios sharing-in-a-ratio ratio-problems direct-proportion-problems speed-problems"
                ),
                _("Area and volume"): "area-of-quadrilaterals volume-of-prisms",
                _("Reflection"): "reflections",
            },
        },
    ),
    Year(
        7,
        _("England, Year 8"),
        {
            _("Autumn"): {
                _("Proportion and percentage change"): (
                    "solving-proportions percentage-change discount-problems interest-problems "
                    "scale-drawing-problems inverse-proportion-problems"
                ),
                _("Brackets, equations and inequalities"): (
                    "expanding-brackets common-factors equations-both-sides linear-equation-problems "
                    "linear-inequalities inequalities-on-a-number-line inequality-problems"
                ),
                _("Sequences"): "nth-term",
            },
            _("Spring"): {
                _("Indices and standard form"): (
                    "square-and-cube-roots index-laws multiplying-monomials scientific-notation"
                ),
                _("Probability"): "probability-of-an-event",
            },
            _("Summer"): {
                _("Parallel lines and polygons"): (
                    "angles-in-parallel-lines angles-in-polygons proofs-with-parallel-lines proofs-with-angle-sums"
                ),
                _("Circles"): "circumference area-of-circles",
            },
        },
    ),
    Year(
        8,
        _("England, Year 9"),
        {
            _("Autumn"): {
                _("Straight-line graphs"): "function-values gradient drawing-straight-lines equation-of-a-line",
                _("Equations and formulae"): (
                    "equations-with-fractions rearranging-formulae meeting-problems age-problems work-rate-problems"
                ),
                _("Expanding binomials"): "expanding-double-brackets special-products",
            },
            _("Spring"): {
                _("Three-dimensional shapes"): "surface-area volume-of-round-solids",
                _("Pythagoras' theorem"): (
                    "pythagoras midpoints-and-distances pythagoras-problems proofs-with-pythagoras"
                ),
                _("Congruence and proof"): (
                    "proving-congruence proofs-with-isosceles-triangles proofs-with-parallelograms"
                ),
                _("Rotation and enlargement"): "rotations enlargements",
            },
            _("Summer"): {
                _("Rates and real-life graphs"): "distance-time-graphs inverse-proportion-graphs",
                _("Combined events"): "probability-of-combined-events",
            },
        },
    ),
    Year(
        9,
        _("England, Year 10"),
        {
            _("Autumn"): {
                _("Similarity and trigonometry"): (
                    "similar-triangles trigonometric-ratios solving-right-triangles shadow-problems proving-similarity"
                ),
                _("Simultaneous equations and inequalities"): (
                    "systems-by-substitution systems-by-elimination compound-inequalities system-problems"
                ),
            },
            _("Spring"): {
                _("Factorising and surds"): "factoring-quadratics factoring-special-products simplifying-surds",
                _("Quadratics"): (
                    "quadratics-by-factoring completing-the-square quadratic-formula discriminant-and-roots "
                    "vertex-of-a-parabola quadratic-problems"
                ),
                _("Working with circles"): "arcs-and-sectors circle-theorems proofs-with-circles",
            },
            _("Summer"): {
                _("Algebraic fractions"): (
                    "simplifying-algebraic-fractions adding-algebraic-fractions fractional-equations"
                ),
                _("Spread of data"): "range-and-quartiles",
            },
        },
    ),
]
