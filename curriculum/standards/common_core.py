"""The Common Core standards for grades 6 to 8, each in a few words of our own."""

from curriculum.standards.statements import Standards, Statement
from i18n import gettext_lazy as _

STANDARDS = Standards(
    "common-core",
    _("Common Core, grades 6 to 8"),
    "",
    {
        _("Grade 6"): [
            Statement(
                "6.RP.A.1", _("Describing a relationship with a ratio"), "simplifying-ratios ratios-and-fractions"
            ),
            Statement("6.RP.A.2", _("The unit rate of a ratio"), "unit-rates"),
            Statement(
                "6.RP.A.3",
                _("Ratio and rate problems, with tables, percents and units"),
                "ratio-tables sharing-in-a-ratio ratio-problems direct-proportion-problems speed-problems "
                "percentage-of-amount percentage-problems converting-units",
            ),
            Statement("6.NS.A.1", _("Dividing a fraction by a fraction"), "dividing-fractions"),
            Statement("6.NS.B.2", _("Long division"), "dividing-whole-numbers"),
            Statement(
                "6.NS.B.3",
                _("The four operations with decimals"),
                "adding-decimals multiplying-decimals dividing-decimals",
            ),
            Statement(
                "6.NS.B.4",
                _("Greatest common factors and least common multiples"),
                "hcf-and-lcm common-multiple-problems",
            ),
            Statement("6.NS.C.5", _("Positive and negative numbers for opposite quantities"), "negatives-in-context"),
            Statement(
                "6.NS.C.6",
                _("Rational numbers on the number line and in the plane"),
                "negatives-on-a-number-line reading-coordinates plotting-points",
            ),
            Statement("6.NS.C.7", _("Order and absolute value"), "ordering-numbers absolute-value"),
            Statement(
                "6.NS.C.8", _("Points and distances in all four quadrants"), "plotting-points shapes-on-coordinates"
            ),
            Statement("6.EE.A.1", _("Whole-number exponents"), "powers"),
            Statement(
                "6.EE.A.2",
                _("Writing, reading and evaluating expressions"),
                "writing-expressions polynomial-vocabulary substitution",
            ),
            Statement(
                "6.EE.A.3",
                _("Making equivalent expressions"),
                "collecting-like-terms expanding-brackets laws-of-arithmetic",
            ),
            Statement(
                "6.EE.A.4",
                _("Telling whether expressions are equivalent"),
                "collecting-like-terms identities-and-proof",
            ),
            Statement("6.EE.B.5", _("Testing whether a number is a solution"), "testing-solutions"),
            Statement("6.EE.B.6", _("Letters for unknown numbers in problems"), "writing-expressions"),
            Statement("6.EE.B.7", _("Writing and solving one-step equations"), "one-step-equations"),
            Statement(
                "6.EE.B.8",
                _("Writing an inequality and showing it on a number line"),
                "writing-inequalities inequalities-on-a-number-line",
            ),
            Statement(
                "6.EE.C.9",
                _("Dependent and independent variables, in tables, graphs and equations"),
                "tables-of-values what-is-a-function",
            ),
            Statement(
                "6.G.A.1",
                _("Areas of triangles, quadrilaterals and shapes made from them"),
                "area-of-triangles area-of-quadrilaterals compound-shapes",
            ),
            Statement("6.G.A.2", _("Volumes of cuboids with fractional edges"), "volume-of-cuboids"),
            Statement("6.G.A.3", _("Polygons in the coordinate plane"), "shapes-on-coordinates"),
            Statement("6.G.A.4", _("Nets and surface area"), "nets surface-area"),
            Statement("6.SP.A.1", _("Recognising a statistical question"), "statistical-questions"),
            Statement("6.SP.A.2", _("The centre, spread and shape of a distribution"), "dot-plots"),
            Statement(
                "6.SP.A.3",
                _("Measures of centre and measures of variation"),
                "mean median-and-mode range-and-quartiles",
            ),
            Statement("6.SP.B.4", _("Dot plots, histograms and box plots"), "dot-plots histograms box-plots"),
            Statement(
                "6.SP.B.5",
                _("Summarising data in its context"),
                "mean median-and-mode range-and-quartiles mean-absolute-deviation average-problems",
            ),
        ],
        _("Grade 7"): [
            Statement("7.RP.A.1", _("Unit rates with fractions"), "unit-rates"),
            Statement(
                "7.RP.A.2",
                _("Recognising and representing proportional relationships"),
                "proportional-relationships solving-proportions",
            ),
            Statement(
                "7.RP.A.3",
                _("Ratio and percent problems of several steps"),
                "percentage-change reverse-percentages discount-problems interest-problems",
            ),
            Statement("7.NS.A.1", _("Adding and subtracting rational numbers"), "adding-negatives rational-arithmetic"),
            Statement(
                "7.NS.A.2",
                _("Multiplying and dividing rational numbers, and their decimals"),
                "multiplying-negatives rational-arithmetic recurring-decimals",
            ),
            Statement(
                "7.NS.A.3",
                _("Problems with the four operations on rational numbers"),
                "rational-arithmetic negatives-in-context",
            ),
            Statement(
                "7.EE.A.1",
                _("Adding, expanding and factoring linear expressions"),
                "expanding-brackets common-factors adding-polynomials",
            ),
            Statement("7.EE.A.2", _("What another form of an expression shows"), "writing-expressions"),
            Statement(
                "7.EE.B.3",
                _("Problems of several steps, checked by estimating"),
                "estimating rational-arithmetic money-problems",
            ),
            Statement(
                "7.EE.B.4",
                _("Two-step equations and inequalities in problems"),
                "two-step-equations linear-equation-problems linear-inequalities inequality-problems",
            ),
            Statement("7.G.A.1", _("Scale drawings"), "scale-drawing-problems"),
            Statement(
                "7.G.A.2", _("Drawing triangles from given measures"), "constructing-triangles sides-of-triangles"
            ),
            Statement("7.G.A.3", _("Slicing solids"), "cross-sections"),
            Statement("7.G.B.4", _("The area and circumference of a circle"), "circumference area-of-circles"),
            Statement(
                "7.G.B.5",
                _("Equations from supplementary, complementary and vertical angles"),
                "angles-at-a-point intersecting-lines calculating-with-angles",
            ),
            Statement(
                "7.G.B.6",
                _("Area, volume and surface area in problems"),
                "compound-shapes volume-of-prisms surface-area",
            ),
            Statement("7.SP.A.1", _("Representative and random samples"), "sampling"),
            Statement("7.SP.A.2", _("Inferring from samples"), "estimating-from-samples"),
            Statement(
                "7.SP.B.3",
                _("The gap between two distributions, against their spread"),
                "comparing-distributions mean-absolute-deviation",
            ),
            Statement("7.SP.B.4", _("Comparing two populations from samples"), "comparing-distributions"),
            Statement("7.SP.C.5", _("Probability as a number from 0 to 1"), "probability-scale"),
            Statement("7.SP.C.6", _("Relative frequency in the long run"), "relative-frequency"),
            Statement("7.SP.C.7", _("Probability models"), "probability-of-an-event relative-frequency"),
            Statement(
                "7.SP.C.8",
                _("Compound events, by lists, tables, trees and simulation"),
                "sample-spaces probability-of-combined-events tree-diagrams",
            ),
        ],
        _("Grade 8"): [
            Statement(
                "8.NS.A.1",
                _("Irrational numbers, and repeating decimals as fractions"),
                "irrational-numbers recurring-decimals",
            ),
            Statement("8.NS.A.2", _("Approximating irrational numbers"), "irrational-numbers"),
            Statement(
                "8.EE.A.1", _("The laws of integer exponents"), "index-laws negative-indices multiplying-monomials"
            ),
            Statement("8.EE.A.2", _("Square roots and cube roots"), "square-and-cube-roots"),
            Statement("8.EE.A.3", _("Large and small quantities as powers of ten"), "scientific-notation"),
            Statement("8.EE.A.4", _("Calculating in scientific notation"), "calculating-in-standard-form"),
            Statement(
                "8.EE.B.5",
                _("Graphing and comparing proportional relationships"),
                "proportional-relationships comparing-functions",
            ),
            Statement(
                "8.EE.B.6",
                _("Slope from similar triangles, and the equation of a line"),
                "gradient gradient-and-intercept",
            ),
            Statement(
                "8.EE.C.7",
                _("Linear equations, and how many solutions they have"),
                "equations-both-sides equations-with-fractions number-of-solutions",
            ),
            Statement(
                "8.EE.C.8",
                _("Pairs of linear equations"),
                "graphical-solutions systems-by-substitution systems-by-elimination system-problems",
            ),
            Statement("8.F.A.1", _("What a function is"), "what-is-a-function function-values"),
            Statement("8.F.A.2", _("Comparing functions that are given in different ways"), "comparing-functions"),
            Statement("8.F.A.3", _("Linear and non-linear functions"), "drawing-straight-lines comparing-functions"),
            Statement("8.F.B.4", _("Modelling with a linear function"), "linear-models equation-of-a-line"),
            Statement("8.F.B.5", _("Describing a relationship from its graph"), "distance-time-graphs"),
            Statement("8.G.A.1", _("What rotations, reflections and translations keep"), "rotation-properties"),
            Statement(
                "8.G.A.2",
                _("Congruence as a sequence of rigid motions"),
                "combining-transformations describing-transformations",
            ),
            Statement(
                "8.G.A.3", _("Transformations in coordinates"), "translations reflections rotations enlargements"
            ),
            Statement(
                "8.G.A.4", _("Similarity as a sequence of transformations"), "combining-transformations enlargements"
            ),
            Statement(
                "8.G.A.5",
                _("Angles in triangles and parallel lines, and equal angles in similar triangles"),
                "angles-in-triangles angles-in-parallel-lines similar-triangles proofs-with-angle-sums",
            ),
            Statement(
                "8.G.B.6",
                _("Proving Pythagoras' theorem and its converse"),
                "proofs-with-pythagoras converse-of-pythagoras",
            ),
            Statement(
                "8.G.B.7",
                _("Pythagoras' theorem in two and three dimensions"),
                "pythagoras pythagoras-problems right-triangles-in-solids",
            ),
            Statement("8.G.B.8", _("The distance between two points"), "midpoints-and-distances"),
            Statement("8.G.C.9", _("Volumes of cylinders, cones and spheres"), "volume-of-round-solids"),
            Statement("8.SP.A.1", _("Scatter plots and association"), "scatter-graphs"),
            Statement("8.SP.A.2", _("Fitting a line"), "lines-of-best-fit"),
            Statement("8.SP.A.3", _("Using a fitted line's slope and intercept"), "lines-of-best-fit"),
            Statement("8.SP.A.4", _("Association in two-way tables"), "two-way-tables"),
        ],
    },
)
