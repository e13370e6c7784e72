"""England's programme of study for key stage 3. It has no codes, so its statements are numbered in order."""

from curriculum.standards.statements import Standards, Statement
from i18n import gettext_lazy as _

STANDARDS = Standards(
    "ks3",
    _("England, key stage 3"),
    "KS3",
    {
        _("Number"): [
            Statement("N1", _("Place value"), "place-value"),
            Statement(
                "N2",
                _("Ordering integers, decimals and fractions"),
                "ordering-numbers comparing-fractions negatives-on-a-number-line",
            ),
            Statement("N3", _("Primes, factors and multiples"), "factors-and-primes hcf-and-lcm prime-factorisation"),
            Statement(
                "N4",
                _("The four operations, with negatives and fractions"),
                "multiplying-whole-numbers dividing-whole-numbers adding-decimals multiplying-decimals "
                "dividing-decimals adding-fractions multiplying-fractions dividing-fractions adding-negatives "
                "multiplying-negatives",
            ),
            Statement("N5", _("The order of operations"), "order-of-operations"),
            Statement("N6", _("Inverse operations, and how operations are related"), "laws-of-arithmetic"),
            Statement(
                "N7", _("Powers and roots, exact and approximate"), "powers square-and-cube-roots irrational-numbers"
            ),
            Statement("N8", _("Standard form"), "scientific-notation"),
            Statement("N9", _("Terminating decimals and their fractions"), "fractions-decimals-percentages"),
            Statement(
                "N10",
                _("Percentages, and comparing with them"),
                "fractions-decimals-percentages one-quantity-of-another percentage-change",
            ),
            Statement("N11", _("Fractions and percentages of amounts"), "fraction-of-an-amount percentage-of-amount"),
            Statement("N12", _("Standard units"), "converting-units time-problems money-problems"),
            Statement(
                "N13",
                _("Rounding to decimal places and significant figures"),
                "rounding-whole-numbers rounding-decimals significant-figures",
            ),
            Statement("N14", _("Estimates and error intervals"), "estimating bounds"),
            Statement("N15", _("Using a calculator and reading its result"), "using-a-calculator"),
            Statement("N16", _("Integers, rational and real numbers have no end"), "irrational-numbers"),
        ],
        _("Algebra"): [
            Statement("A1", _("Algebraic notation"), "writing-expressions"),
            Statement("A2", _("Substituting into formulae"), "substitution"),
            Statement("A3", _("Expressions, equations, terms and factors"), "polynomial-vocabulary"),
            Statement(
                "A4",
                _("Collecting terms, expanding and factorising"),
                "collecting-like-terms expanding-brackets common-factors expanding-double-brackets",
            ),
            Statement("A5", _("Using and rearranging formulae"), "substitution rearranging-formulae"),
            Statement(
                "A6",
                _("Modelling with expressions, formulae and graphs"),
                "writing-expressions linear-models linear-equation-problems",
            ),
            Statement(
                "A7",
                _("Linear equations"),
                "one-step-equations two-step-equations equations-both-sides equations-with-fractions",
            ),
            Statement("A8", _("Coordinates in four quadrants"), "reading-coordinates plotting-points"),
            Statement(
                "A9",
                _("Drawing linear and quadratic graphs"),
                "tables-of-values drawing-straight-lines quadratic-graphs",
            ),
            Statement("A10", _("Relationships as algebra and as graphs"), "comparing-functions linear-models"),
            Statement(
                "A11", _("The gradient and intercept of a line"), "gradient gradient-and-intercept equation-of-a-line"
            ),
            Statement("A12", _("Estimating values and solutions from graphs"), "graphical-solutions quadratic-graphs"),
            Statement(
                "A13",
                _("Reading piecewise, exponential and reciprocal graphs"),
                "distance-time-graphs recognising-graphs inverse-proportion-graphs",
            ),
            Statement("A14", _("Generating a sequence from its rule"), "continuing-sequences nth-term"),
            Statement("A15", _("The nth term of an arithmetic sequence"), "nth-term"),
            Statement("A16", _("Geometric and other sequences"), "geometric-sequences"),
        ],
        _("Ratio, proportion and rates of change"): [
            Statement("R1", _("Changing between units"), "converting-units area-and-volume-units"),
            Statement("R2", _("Scale factors, scale diagrams and maps"), "scale-drawing-problems"),
            Statement("R3", _("One quantity as a fraction of another"), "one-quantity-of-another"),
            Statement("R4", _("Writing and simplifying ratios"), "simplifying-ratios"),
            Statement("R5", _("Dividing in a ratio"), "sharing-in-a-ratio ratio-problems"),
            Statement("R6", _("A multiplicative relationship as a ratio or a fraction"), "ratios-and-fractions"),
            Statement(
                "R7", _("Ratios, fractions and linear functions"), "ratios-and-fractions proportional-relationships"
            ),
            Statement(
                "R8",
                _("Percentage change, original values and simple interest"),
                "percentage-change reverse-percentages discount-problems interest-problems",
            ),
            Statement(
                "R9",
                _("Direct and inverse proportion"),
                "direct-proportion-problems inverse-proportion-problems proportional-relationships conversion-graphs",
            ),
            Statement("R10", _("Speed, unit prices and density"), "speed-problems unit-rates compound-measures"),
        ],
        _("Geometry and measures"): [
            Statement(
                "G1",
                _("Formulae for perimeter, area and the volume of prisms"),
                "area-of-triangles area-of-quadrilaterals volume-of-cuboids volume-of-prisms volume-of-round-solids",
            ),
            Statement(
                "G2", _("Circles and composite shapes"), "perimeter circumference area-of-circles compound-shapes"
            ),
            Statement(
                "G3", _("Drawing and measuring lines and angles"), "measuring-lines-and-angles scale-drawing-problems"
            ),
            Statement("G4", _("Ruler and compass constructions"), "ruler-and-compass-constructions"),
            Statement("G5", _("Geometric terms, and symmetry"), "lines-and-segments line-symmetry rotational-symmetry"),
            Statement("G6", _("Labelling triangles, and the tests for congruence"), "congruent-triangles"),
            Statement(
                "G7",
                _("Properties of triangles, quadrilaterals and circles"),
                "classifying-shapes parts-of-a-circle parallelograms",
            ),
            Statement(
                "G8",
                _("Translations, rotations and reflections"),
                "translations rotations reflections describing-transformations",
            ),
            Statement(
                "G9", _("Constructing congruent triangles and enlargements"), "constructing-triangles enlargements"
            ),
            Statement(
                "G10", _("Angles at a point, on a line and vertically opposite"), "angles-at-a-point intersecting-lines"
            ),
            Statement("G11", _("Alternate and corresponding angles"), "naming-angle-pairs angles-in-parallel-lines"),
            Statement("G12", _("Angle sums of triangles and polygons"), "angles-in-triangles angles-in-polygons"),
            Statement(
                "G13",
                _("Simple proofs about angles and sides"),
                "proofs-with-parallel-lines proofs-with-angle-sums proving-congruence proofs-with-pythagoras",
            ),
            Statement(
                "G14",
                _("Pythagoras and trigonometry in right-angled triangles"),
                "pythagoras trigonometric-ratios solving-right-triangles",
            ),
            Statement("G15", _("Faces, edges and vertices of solids"), "properties-of-solids nets surface-area"),
            Statement(
                "G16",
                _("Relationships as algebra and as geometry"),
                "shapes-on-coordinates special-products rectangle-problems",
            ),
        ],
        _("Probability"): [
            Statement(
                "P1", _("Experiments, fairness and the probability scale"), "probability-scale relative-frequency"
            ),
            Statement("P2", _("Probabilities that add to 1"), "probability-of-an-event"),
            Statement("P3", _("Sets, tables and Venn diagrams"), "venn-diagrams two-way-tables systematic-listing"),
            Statement("P4", _("Sample spaces"), "sample-spaces probability-of-combined-events"),
        ],
        _("Statistics"): [
            Statement(
                "S1",
                _("Describing and comparing distributions"),
                "mean median-and-mode range-and-quartiles averages-from-tables comparing-distributions",
            ),
            Statement(
                "S2",
                _("Frequency tables, bar charts, pie charts and pictograms"),
                "frequency-tables bar-charts pie-charts histograms",
            ),
            Statement("S3", _("Scatter graphs"), "scatter-graphs"),
        ],
    },
)
