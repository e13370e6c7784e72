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
                _("Fractions"): "equivalent-fractions mixed-numbers comparing-fractions numbers-on-a-number-line",
            },
            _("Spring"): {
                _("Decimals"): "adding-decimals rounding-decimals",
                _("Perimeter and area"): "perimeter area-of-rectangles rectangle-problems",
                _("Statistics"): "bar-charts line-graphs",
            },
            _("Summer"): {
                _("Angles"): "measuring-lines-and-angles angles-at-a-point line-symmetry",
                _("Converting units"): "converting-units time-problems",
            },
        },
    ),
    Year(
        5,
        _("England, Year 6"),
        {
            _("Autumn"): {
                _("The four operations"): (
                    "order-of-operations laws-of-arithmetic hcf-and-lcm common-multiple-problems"
                ),
                _("Fractions"): (
                    "adding-fractions multiplying-fractions fraction-of-an-amount adding-fraction-problems"
                ),
            },
            _("Spring"): {
                _("Decimals"): "multiplying-decimals dividing-decimals money-problems",
                _("Percentages"): "fractions-decimals-percentages percentage-of-amount percentage-problems",
                _("Area"): "area-of-triangles volume-of-cuboids",
                _("Statistics"): "frequency-tables mean pie-charts average-problems",
            },
            _("Summer"): {
                _("Shape"): "angles-in-triangles classifying-shapes properties-of-solids nets",
                _("Position and direction"): (
                    "negatives-on-a-number-line reading-coordinates plotting-points translations"
                ),
            },
        },
    ),
    Year(
        6,
        _("England, Year 7"),
        {
            _("Autumn"): {
                _("Powers"): "powers prime-factorisation",
                _("Directed numbers"): (
                    "negatives-in-context ordering-numbers adding-negatives multiplying-negatives absolute-value"
                ),
                _("Algebraic notation"): "writing-expressions substitution collecting-like-terms",
            },
            _("Spring"): {
                _("Equations"): "testing-solutions one-step-equations two-step-equations",
                _("Dividing fractions"): "dividing-fractions fraction-of-amount-problems one-quantity-of-another",
                _("Averages"): "statistical-questions median-and-mode dot-plots",
                _("Sets and probability"): (
                    "systematic-listing probability-scale probability-of-an-event venn-diagrams"
                ),
            },
            _("Summer"): {
                _("Ratio"): (
                    "simplifying-ratios ratio-tables unit-rates sharing-in-a-ratio ratio-problems "
                    "direct-proportion-problems speed-problems"
                ),
                _("Area and volume"): "area-of-quadrilaterals compound-shapes volume-of-prisms",
                _("Lines and angles"): (
                    "lines-and-segments intersecting-lines sides-of-triangles constructing-triangles"
                ),
                _("Reflection"): "reflections shapes-on-coordinates",
            },
        },
    ),
    Year(
        7,
        _("England, Year 8"),
        {
            _("Autumn"): {
                _("Proportion and percentage change"): (
                    "ratios-and-fractions solving-proportions proportional-relationships conversion-graphs "
                    "percentage-change discount-problems interest-problems scale-drawing-problems "
                    "inverse-proportion-problems"
                ),
                _("Brackets, equations and inequalities"): (
                    "expanding-brackets common-factors equations-both-sides linear-equation-problems "
                    "writing-inequalities linear-inequalities inequalities-on-a-number-line inequality-problems"
                ),
                _("Sequences"): "nth-term tables-of-values",
            },
            _("Spring"): {
                _("Indices and standard form"): (
                    "square-and-cube-roots index-laws multiplying-monomials scientific-notation"
                ),
                _("Number sense"): (
                    "rational-arithmetic significant-figures estimating using-a-calculator area-and-volume-units"
                ),
                _("Probability"): "sample-spaces relative-frequency two-way-tables",
                _("Handling data"): "averages-from-tables histograms range-and-quartiles scatter-graphs",
            },
            _("Summer"): {
                _("Parallel lines and polygons"): (
                    "naming-angle-pairs angles-in-parallel-lines testing-for-parallel-lines angles-in-polygons "
                    "isosceles-triangles proofs-with-parallel-lines proofs-with-angle-sums"
                ),
                _("Circles"): "parts-of-a-circle circumference area-of-circles",
            },
        },
    ),
    Year(
        8,
        _("England, Year 9"),
        {
            _("Autumn"): {
                _("Straight-line graphs"): (
                    "what-is-a-function function-values gradient drawing-straight-lines gradient-and-intercept "
                    "equation-of-a-line linear-models comparing-functions graphical-solutions"
                ),
                _("Equations and formulae"): (
                    "equations-with-fractions rearranging-formulae meeting-problems age-problems work-rate-problems "
                    "choosing-a-plan"
                ),
                _("Expanding binomials"): (
                    "polynomial-vocabulary adding-polynomials expanding-double-brackets special-products"
                ),
                _("Numbers and accuracy"): (
                    "irrational-numbers negative-indices calculating-in-standard-form bounds reverse-percentages"
                ),
            },
            _("Spring"): {
                _("Three-dimensional shapes"): (
                    "plans-and-elevations cross-sections surface-area volume-of-round-solids"
                ),
                _("Pythagoras' theorem"): (
                    "pythagoras converse-of-pythagoras midpoints-and-distances pythagoras-problems "
                    "proofs-with-pythagoras"
                ),
                _("Congruence and proof"): (
                    "ruler-and-compass-constructions loci congruent-triangles parallelograms proving-congruence "
                    "proofs-with-isosceles-triangles proofs-with-parallelograms"
                ),
                _("Rotation and enlargement"): (
                    "rotations rotational-symmetry rotation-properties enlargements describing-transformations"
                ),
            },
            _("Summer"): {
                _("Rates and real-life graphs"): ("compound-measures distance-time-graphs inverse-proportion-graphs"),
                _("Combined events"): "probability-of-combined-events tree-diagrams",
                _("Comparing data"): "sampling comparing-distributions lines-of-best-fit",
            },
        },
    ),
    Year(
        9,
        _("England, Year 10"),
        {
            _("Autumn"): {
                _("Similarity and trigonometry"): (
                    "similar-triangles similar-shapes trigonometric-ratios solving-right-triangles "
                    "exact-trigonometric-values trigonometry-problems shadow-problems proving-similarity"
                ),
                _("Simultaneous equations and inequalities"): (
                    "systems-by-substitution systems-by-elimination number-of-solutions compound-inequalities "
                    "system-problems parallel-and-perpendicular-lines"
                ),
                _("Bearings and vectors"): "bearings column-vectors special-parallelograms",
            },
            _("Spring"): {
                _("Factorising and surds"): (
                    "factoring-quadratics factoring-special-products simplifying-surds calculating-with-surds"
                ),
                _("Quadratics"): (
                    "quadratics-by-factoring quadratic-graphs completing-the-square quadratic-formula "
                    "discriminant-and-roots vertex-of-a-parabola quadratic-problems"
                ),
                _("Working with circles"): (
                    "arcs-and-sectors surface-area-of-round-solids pyramids circle-theorems proofs-with-circles"
                ),
            },
            _("Summer"): {
                _("Growth and proportion"): (
                    "growth-and-decay geometric-sequences proportion-equations inverse-proportion-models "
                    "recurring-decimals"
                ),
                _("Algebraic fractions"): (
                    "simplifying-algebraic-fractions multiplying-algebraic-fractions adding-algebraic-fractions "
                    "fractional-equations"
                ),
                _("Spread of data"): "estimating-from-samples box-plots cumulative-frequency",
            },
        },
    ),
    Year(
        10,
        _("England, Year 11"),
        {
            _("Autumn"): {
                _("Non-linear graphs"): ("recognising-graphs quadratic-models speed-time-graphs equation-of-a-circle"),
                _("Functions"): "function-notation transforming-graphs iteration fractional-indices",
                _("Harder equations and inequalities"): (
                    "linear-and-quadratic-systems quadratic-inequalities inequality-regions"
                ),
            },
            _("Spring"): {
                _("Further trigonometry"): "right-triangles-in-solids sine-and-cosine-rules",
                _("Reasoning and proof"): (
                    "quadratic-sequences identities-and-proof chords tangents combining-transformations vector-geometry"
                ),
                _("Probability"): "conditional-probability",
            },
        },
    ),
]
