"""One usual order for the Common Core's grades, and for Algebra 1."""

from curriculum.syllabuses.years import Year
from i18n import gettext_lazy as _

YEARS = [
    Year(
        5,
        _("Common Core, Grade 5"),
        {
            _("Semester 1"): {
                _("Whole numbers"): (
                    "place-value rounding-whole-numbers multiplying-whole-numbers dividing-whole-numbers "
                    "factors-and-primes order-of-operations laws-of-arithmetic continuing-sequences adding-problems "
                    "multiplying-problems dividing-problems"
                ),
                _("Decimals"): (
                    "adding-decimals rounding-decimals multiplying-decimals converting-units time-problems"
                ),
            },
            _("Semester 2"): {
                _("Fractions"): (
                    "equivalent-fractions mixed-numbers comparing-fractions numbers-on-a-number-line "
                    "adding-fractions multiplying-fractions fraction-of-an-amount adding-fraction-problems"
                ),
                _("Shape"): (
                    "measuring-lines-and-angles angles-at-a-point line-symmetry classifying-shapes perimeter "
                    "area-of-rectangles rectangle-problems"
                ),
                _("Statistics"): "bar-charts line-graphs",
            },
        },
    ),
    Year(
        6,
        _("Common Core, Grade 6"),
        {
            _("Semester 1"): {
                _("Area and volume"): (
                    "area-of-triangles area-of-quadrilaterals compound-shapes volume-of-cuboids properties-of-solids "
                    "nets"
                ),
                _("The four operations"): (
                    "prime-factorisation hcf-and-lcm common-multiple-problems dividing-decimals money-problems "
                    "dividing-fractions fraction-of-amount-problems"
                ),
                _("Ratio"): (
                    "simplifying-ratios ratio-tables unit-rates sharing-in-a-ratio ratios-and-fractions "
                    "ratio-problems direct-proportion-problems speed-problems"
                ),
                _("Percentages"): (
                    "fractions-decimals-percentages one-quantity-of-another percentage-of-amount percentage-problems"
                ),
            },
            _("Semester 2"): {
                _("Expressions and equations"): (
                    "powers writing-expressions substitution collecting-like-terms testing-solutions one-step-equations"
                ),
                _("Rational numbers"): (
                    "negatives-in-context negatives-on-a-number-line ordering-numbers absolute-value "
                    "reading-coordinates plotting-points shapes-on-coordinates writing-inequalities tables-of-values"
                ),
                _("Statistics"): (
                    "statistical-questions frequency-tables mean median-and-mode dot-plots histograms "
                    "range-and-quartiles box-plots mean-absolute-deviation average-problems"
                ),
            },
        },
    ),
    Year(
        7,
        _("Common Core, Grade 7"),
        {
            _("Semester 1"): {
                _("Proportion and percentage change"): (
                    "solving-proportions proportional-relationships scale-drawing-problems percentage-change "
                    "reverse-percentages discount-problems interest-problems"
                ),
                _("Circles"): "circumference area-of-circles",
                _("Operations on rational numbers"): (
                    "adding-negatives multiplying-negatives rational-arithmetic estimating"
                ),
            },
            _("Semester 2"): {
                _("Brackets, equations and inequalities"): (
                    "expanding-brackets common-factors two-step-equations linear-equation-problems "
                    "linear-inequalities inequalities-on-a-number-line inequality-problems"
                ),
                _("Angles, triangles and prisms"): (
                    "intersecting-lines sides-of-triangles constructing-triangles cross-sections volume-of-prisms "
                    "surface-area"
                ),
                _("Probability and sampling"): (
                    "probability-scale probability-of-an-event relative-frequency systematic-listing sample-spaces "
                    "probability-of-combined-events sampling estimating-from-samples comparing-distributions"
                ),
            },
        },
    ),
    Year(
        8,
        _("Common Core, Grade 8"),
        {
            _("Semester 1"): {
                _("Congruence and similarity"): (
                    "translations reflections rotations rotation-properties enlargements describing-transformations "
                    "combining-transformations naming-angle-pairs angles-in-parallel-lines angles-in-triangles "
                    "similar-triangles"
                ),
                _("Straight-line graphs"): (
                    "function-values gradient drawing-straight-lines gradient-and-intercept equation-of-a-line"
                ),
                _("Equations and systems"): (
                    "equations-both-sides equations-with-fractions number-of-solutions systems-by-substitution "
                    "systems-by-elimination graphical-solutions system-problems"
                ),
            },
            _("Semester 2"): {
                _("Functions"): (
                    "what-is-a-function comparing-functions linear-models distance-time-graphs volume-of-round-solids"
                ),
                _("Associations in data"): "scatter-graphs lines-of-best-fit two-way-tables",
                _("Indices and standard form"): (
                    "index-laws negative-indices multiplying-monomials scientific-notation calculating-in-standard-form"
                ),
                _("Pythagoras' theorem"): (
                    "square-and-cube-roots recurring-decimals irrational-numbers pythagoras converse-of-pythagoras "
                    "midpoints-and-distances pythagoras-problems proofs-with-pythagoras"
                ),
            },
        },
    ),
    Year(
        9,
        _("Algebra 1"),
        {
            _("Semester 1"): {
                _("Equations and formulae"): (
                    "significant-figures compound-measures rearranging-formulae compound-inequalities "
                    "choosing-a-plan parallel-and-perpendicular-lines inequality-regions"
                ),
                _("Functions"): "function-notation nth-term geometric-sequences growth-and-decay",
                _("Spread of data"): "variance",
            },
            _("Semester 2"): {
                _("Factorising and surds"): (
                    "polynomial-vocabulary adding-polynomials expanding-double-brackets special-products "
                    "factoring-quadratics factoring-special-products simplifying-surds fractional-indices"
                ),
                _("Quadratics"): (
                    "quadratics-by-factoring quadratic-graphs completing-the-square quadratic-formula "
                    "discriminant-and-roots vertex-of-a-parabola quadratic-problems quadratic-models "
                    "linear-and-quadratic-systems recognising-graphs transforming-graphs"
                ),
            },
        },
    ),
]
