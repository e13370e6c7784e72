"""England's GCSE content for the Foundation tier, under the codes that every board uses."""

from curriculum.standards.statements import Standards, Statement
from i18n import gettext_lazy as _

STANDARDS = Standards(
    "gcse-foundation",
    _("GCSE Foundation"),
    "GCSE",
    {
        _("Number"): [
            Statement("N1", _("Ordering integers, decimals and fractions"), "ordering-numbers comparing-fractions"),
            Statement(
                "N2",
                _("The four operations, with negatives and fractions"),
                "place-value multiplying-whole-numbers dividing-whole-numbers multiplying-decimals "
                "dividing-decimals adding-negatives multiplying-negatives rational-arithmetic money-problems",
            ),
            Statement(
                "N3",
                _("Inverse operations, reciprocals and the order of operations"),
                "laws-of-arithmetic order-of-operations dividing-fractions",
            ),
            Statement("N4", _("Primes, factors and multiples"), "factors-and-primes hcf-and-lcm prime-factorisation"),
            Statement("N5", _("Listing systematically"), "systematic-listing"),
            Statement("N6", _("Powers and roots"), "powers square-and-cube-roots"),
            Statement("N7", _("Calculating with roots and integer indices"), "index-laws negative-indices"),
            Statement(
                "N8",
                _("Exact answers with fractions and π"),
                "adding-fractions multiplying-fractions dividing-fractions area-of-circles",
            ),
            Statement("N9", _("Standard form"), "scientific-notation calculating-in-standard-form"),
            Statement("N10", _("Terminating decimals and their fractions"), "fractions-decimals-percentages"),
            Statement("N11", _("Fractions in ratio problems"), "ratios-and-fractions"),
            Statement("N12", _("Fractions and percentages of amounts"), "fraction-of-an-amount percentage-of-amount"),
            Statement("N13", _("Standard and compound units"), "converting-units time-problems compound-measures"),
            Statement("N14", _("Estimating and checking"), "estimating using-a-calculator"),
            Statement(
                "N15", _("Rounding, truncating and error intervals"), "rounding-decimals significant-figures bounds"
            ),
            Statement("N16", _("Limits of accuracy"), "bounds"),
        ],
        _("Algebra"): [
            Statement("A1", _("Algebraic notation"), "writing-expressions"),
            Statement("A2", _("Substituting into formulae"), "substitution"),
            Statement("A3", _("Expressions, equations, terms and factors"), "polynomial-vocabulary"),
            Statement(
                "A4",
                _("Simplifying, expanding and factorising, with surds and quadratics"),
                "collecting-like-terms expanding-brackets common-factors multiplying-monomials "
                "expanding-double-brackets factoring-quadratics factoring-special-products",
            ),
            Statement("A5", _("Using and rearranging formulae"), "rearranging-formulae"),
            Statement("A6", _("Identities and algebraic arguments"), "identities-and-proof"),
            Statement("A7", _("Functions with inputs and outputs"), "function-values what-is-a-function"),
            Statement("A8", _("Coordinates in four quadrants"), "reading-coordinates plotting-points"),
            Statement(
                "A9",
                _("Straight lines, their equations and parallel lines"),
                "tables-of-values drawing-straight-lines equation-of-a-line parallel-and-perpendicular-lines",
            ),
            Statement("A10", _("The gradient and intercept of a line"), "gradient gradient-and-intercept"),
            Statement("A11", _("Roots, intercepts and turning points of quadratics"), "quadratic-graphs"),
            Statement("A12", _("Linear, quadratic, cubic and reciprocal graphs"), "recognising-graphs"),
            Statement(
                "A14",
                _("Graphs of real situations"),
                "distance-time-graphs speed-time-graphs conversion-graphs inverse-proportion-models",
            ),
            Statement(
                "A17",
                _("Linear equations"),
                "two-step-equations equations-both-sides equations-with-fractions graphical-solutions",
            ),
            Statement(
                "A18",
                _("Quadratic equations, by factorising and from a graph"),
                "quadratics-by-factoring quadratic-graphs",
            ),
            Statement(
                "A19",
                _("Pairs of linear equations"),
                "systems-by-elimination systems-by-substitution graphical-solutions",
            ),
            Statement(
                "A21", _("Forming and solving equations"), "linear-equation-problems age-problems system-problems"
            ),
            Statement(
                "A22",
                _("Linear inequalities and the number line"),
                "linear-inequalities compound-inequalities inequalities-on-a-number-line",
            ),
            Statement("A23", _("Generating a sequence from its rule"), "continuing-sequences nth-term"),
            Statement(
                "A24",
                _("Square, triangular, Fibonacci, quadratic and geometric sequences"),
                "continuing-sequences geometric-sequences quadratic-sequences",
            ),
            Statement("A25", _("The nth term of an arithmetic sequence"), "nth-term"),
        ],
        _("Ratio, proportion and rates of change"): [
            Statement("R1", _("Changing between units"), "converting-units area-and-volume-units compound-measures"),
            Statement("R2", _("Scale factors, scale diagrams and maps"), "scale-drawing-problems"),
            Statement("R3", _("One quantity as a fraction of another"), "one-quantity-of-another"),
            Statement("R4", _("Writing and simplifying ratios"), "simplifying-ratios"),
            Statement("R5", _("Dividing in a ratio"), "sharing-in-a-ratio ratio-problems"),
            Statement("R6", _("A multiplicative relationship as a ratio or a fraction"), "ratios-and-fractions"),
            Statement("R7", _("Proportion as equal ratios"), "solving-proportions ratio-tables"),
            Statement(
                "R8", _("Ratios, fractions and linear functions"), "ratios-and-fractions proportional-relationships"
            ),
            Statement(
                "R9",
                _("Percentage change, original values and simple interest"),
                "percentage-change reverse-percentages one-quantity-of-another interest-problems",
            ),
            Statement(
                "R10", _("Direct and inverse proportion"), "direct-proportion-problems inverse-proportion-problems"
            ),
            Statement(
                "R11", _("Speed, pay, prices, density and pressure"), "speed-problems unit-rates compound-measures"
            ),
            Statement("R12", _("Comparing lengths, areas and volumes by ratio"), "similar-shapes"),
            Statement("R13", _("Equations of direct and inverse proportion"), "proportion-equations"),
            Statement(
                "R14",
                _("Gradient as a rate, and graphs of proportion"),
                "linear-models proportional-relationships inverse-proportion-graphs",
            ),
            Statement("R16", _("Growth, decay and compound interest"), "growth-and-decay"),
        ],
        _("Geometry and measures"): [
            Statement("G1", _("Geometric terms, and symmetry"), "lines-and-segments line-symmetry rotational-symmetry"),
            Statement("G2", _("Constructions and loci"), "ruler-and-compass-constructions constructing-triangles loci"),
            Statement(
                "G3",
                _("Angle facts, parallel lines and polygons"),
                "angles-at-a-point angles-in-parallel-lines angles-in-triangles angles-in-polygons",
            ),
            Statement(
                "G4",
                _("Special triangles and quadrilaterals"),
                "classifying-shapes isosceles-triangles parallelograms special-parallelograms",
            ),
            Statement("G5", _("Congruent triangles"), "congruent-triangles proving-congruence"),
            Statement(
                "G6",
                _("Simple proofs about angles and sides"),
                "proofs-with-angle-sums proofs-with-isosceles-triangles proofs-with-parallelograms",
            ),
            Statement(
                "G7",
                _("Rotation, reflection, translation and enlargement"),
                "translations reflections rotations enlargements describing-transformations",
            ),
            Statement("G9", _("The parts of a circle"), "parts-of-a-circle"),
            Statement("G11", _("Geometry on coordinate axes"), "shapes-on-coordinates midpoints-and-distances"),
            Statement("G12", _("Faces, edges and vertices of solids"), "properties-of-solids nets"),
            Statement("G13", _("Plans and elevations"), "plans-and-elevations"),
            Statement("G14", _("Standard units"), "converting-units area-and-volume-units"),
            Statement(
                "G15", _("Measuring, maps and bearings"), "measuring-lines-and-angles bearings scale-drawing-problems"
            ),
            Statement(
                "G16",
                _("Formulae for perimeter, area and the volume of prisms"),
                "area-of-triangles area-of-quadrilaterals volume-of-cuboids volume-of-prisms",
            ),
            Statement(
                "G17",
                _("Circles, spheres, pyramids, cones and composite shapes"),
                "circumference area-of-circles compound-shapes volume-of-round-solids "
                "surface-area-of-round-solids pyramids",
            ),
            Statement("G18", _("Arcs and sectors"), "arcs-and-sectors"),
            Statement("G19", _("Lengths in similar figures"), "similar-triangles similar-shapes"),
            Statement(
                "G20",
                _("Pythagoras and trigonometry in right-angled triangles"),
                "pythagoras solving-right-triangles trigonometry-problems",
            ),
            Statement("G21", _("Exact trigonometric values"), "exact-trigonometric-values"),
            Statement("G24", _("Translations as vectors"), "translations column-vectors"),
            Statement("G25", _("Adding, subtracting and scaling vectors"), "column-vectors"),
        ],
        _("Probability"): [
            Statement(
                "P1",
                _("Recording experiments in tables and frequency trees"),
                "relative-frequency two-way-tables tree-diagrams",
            ),
            Statement("P2", _("Fairness and expected outcomes"), "probability-of-an-event relative-frequency"),
            Statement("P3", _("Relative frequency and the probability scale"), "probability-scale relative-frequency"),
            Statement("P4", _("Probabilities that add to 1"), "probability-of-an-event"),
            Statement("P5", _("Relative frequency in the long run"), "relative-frequency"),
            Statement("P6", _("Sets, tables, Venn diagrams and trees"), "venn-diagrams two-way-tables tree-diagrams"),
            Statement("P7", _("Sample spaces"), "sample-spaces"),
            Statement("P8", _("Independent and dependent events"), "probability-of-combined-events tree-diagrams"),
        ],
        _("Statistics"): [
            Statement("S1", _("Inferring from samples"), "sampling estimating-from-samples"),
            Statement(
                "S2",
                _("Tables, charts and time series"),
                "frequency-tables bar-charts pie-charts line-graphs dot-plots",
            ),
            Statement(
                "S4",
                _("Describing and comparing distributions"),
                "mean median-and-mode range-and-quartiles averages-from-tables comparing-distributions",
            ),
            Statement("S5", _("Describing a population"), "estimating-from-samples"),
            Statement("S6", _("Scatter graphs, correlation and lines of best fit"), "scatter-graphs lines-of-best-fit"),
        ],
    },
)
