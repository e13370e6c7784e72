"""The sections of the People's Education Press textbooks. Grade 9 is from the edition before the 2022 standard."""

from curriculum.standards.statements import Standards, Statement
from i18n import gettext_lazy as _

STANDARDS = Standards(
    "renjiao",
    _("People's Education Press, grades 7 to 9"),
    "PEP",
    {
        _("Grade 7, book 1"): [
            Statement("1.1", _("Positive and negative numbers"), "negatives-in-context"),
            Statement(
                "1.2",
                _("Rational numbers and their order"),
                "negatives-on-a-number-line absolute-value ordering-numbers",
            ),
            Statement("2.1", _("Sums and differences of rational numbers"), "adding-negatives rational-arithmetic"),
            Statement(
                "2.2",
                _("Products and quotients of rational numbers"),
                "multiplying-negatives rational-arithmetic laws-of-arithmetic",
            ),
            Statement("2.3", _("Powers of rational numbers"), "powers scientific-notation rounding-decimals"),
            Statement("3.1", _("Expressions for relationships"), "writing-expressions nth-term proportion-equations"),
            Statement("3.2", _("The value of an expression"), "substitution"),
            Statement("4.1", _("Monomials and polynomials"), "polynomial-vocabulary"),
            Statement(
                "4.2",
                _("Sums and differences of polynomials"),
                "collecting-like-terms expanding-brackets adding-polynomials",
            ),
            Statement("5.1", _("Equations and the properties of equality"), "testing-solutions one-step-equations"),
            Statement(
                "5.2", _("Solving linear equations"), "two-step-equations equations-both-sides equations-with-fractions"
            ),
            Statement(
                "5.3",
                _("Problems with linear equations"),
                "linear-equation-problems meeting-problems work-rate-problems age-problems choosing-a-plan",
            ),
            Statement("6.1", _("Solid and plane figures"), "properties-of-solids nets"),
            Statement("6.2", _("Lines, rays and segments"), "lines-and-segments"),
            Statement(
                "6.3",
                _("Angles, their bisectors, complements and supplements"),
                "calculating-with-angles measuring-lines-and-angles bearings",
            ),
        ],
        _("Grade 7, book 2"): [
            Statement("7.1", _("Lines that cross"), "intersecting-lines naming-angle-pairs"),
            Statement(
                "7.2",
                _("Parallel lines: tests and properties"),
                "testing-for-parallel-lines angles-in-parallel-lines proofs-with-parallel-lines",
            ),
            Statement("7.3", _("Definitions, statements and theorems"), "statements-and-counterexamples"),
            Statement("7.4", _("Translation of figures"), "translations"),
            Statement("8.1", _("Square roots of numbers"), "square-and-cube-roots"),
            Statement("8.2", _("Cube roots of numbers"), "square-and-cube-roots"),
            Statement("8.3", _("Real numbers and their arithmetic"), "irrational-numbers"),
            Statement("9.1", _("Position by coordinates"), "reading-coordinates plotting-points shapes-on-coordinates"),
            Statement("9.2", _("Using coordinates"), "shapes-on-coordinates translations"),
            Statement("10.1", _("What a system of equations is"), "systems-with-parameters"),
            Statement(
                "10.2",
                _("Solving a system by eliminating an unknown"),
                "systems-by-substitution systems-by-elimination",
            ),
            Statement("10.3", _("Problems with systems"), "system-problems"),
            Statement("10.4", _("Solving systems in three unknowns"), "systems-in-three-unknowns"),
            Statement(
                "11.1", _("Inequalities and their properties"), "writing-inequalities inequalities-on-a-number-line"
            ),
            Statement("11.2", _("Linear inequalities in one unknown"), "linear-inequalities inequality-problems"),
            Statement("11.3", _("Systems of linear inequalities"), "compound-inequalities"),
            Statement("12.1", _("Surveys"), "sampling estimating-from-samples frequency-tables"),
            Statement(
                "12.2",
                _("Describing data with charts"),
                "bar-charts line-graphs pie-charts histograms lines-of-best-fit",
            ),
        ],
        _("Grade 8, book 1"): [
            Statement("13.1", _("Kinds of triangle"), "classifying-shapes"),
            Statement("13.2", _("Sides, medians, bisectors and heights"), "sides-of-triangles"),
            Statement(
                "13.3", _("Interior and exterior angles of a triangle"), "angles-in-triangles proofs-with-angle-sums"
            ),
            Statement("14.1", _("Congruent triangles and their properties"), "congruent-triangles"),
            Statement(
                "14.2",
                _("Tests for congruent triangles"),
                "congruent-triangles proving-congruence constructing-triangles",
            ),
            Statement("14.3", _("The bisector of an angle"), "bisector-properties ruler-and-compass-constructions"),
            Statement("15.1", _("Line symmetry and perpendicular bisectors"), "line-symmetry bisector-properties"),
            Statement("15.2", _("Drawing reflections"), "reflections"),
            Statement(
                "15.3",
                _("Isosceles and equilateral triangles"),
                "isosceles-triangles proofs-with-isosceles-triangles shortest-paths",
            ),
            Statement("16.1", _("Calculating with powers"), "index-laws"),
            Statement(
                "16.2",
                _("Products and quotients of polynomials"),
                "multiplying-monomials expanding-double-brackets dividing-polynomials",
            ),
            Statement("16.3", _("Formulae for products"), "special-products"),
            Statement("17.1", _("Factoring by a common factor"), "common-factors"),
            Statement("17.2", _("Factoring by formula"), "factoring-special-products factoring-quadratics"),
            Statement("18.1", _("Algebraic fractions and their properties"), "simplifying-algebraic-fractions"),
            Statement("18.2", _("Products and quotients of algebraic fractions"), "multiplying-algebraic-fractions"),
            Statement("18.3", _("Sums and differences of algebraic fractions"), "adding-algebraic-fractions"),
            Statement("18.4", _("Integer exponents"), "negative-indices scientific-notation"),
            Statement(
                "18.5",
                _("Equations with an unknown in a denominator"),
                "fractional-equations fractional-equation-problems",
            ),
        ],
        _("Grade 8, book 2"): [
            Statement("19.1", _("Surds and their properties"), "simplifying-surds"),
            Statement("19.2", _("Products and quotients of surds"), "simplifying-surds calculating-with-surds"),
            Statement("19.3", _("Sums and differences of surds"), "calculating-with-surds"),
            Statement(
                "20.1", _("Pythagoras' theorem and its uses"), "pythagoras pythagoras-problems proofs-with-pythagoras"
            ),
            Statement("20.2", _("The converse of Pythagoras' theorem and its uses"), "converse-of-pythagoras"),
            Statement("21.1", _("Quadrilaterals and polygons"), "angles-in-polygons"),
            Statement("21.2", _("Parallelograms and midlines"), "parallelograms proofs-with-parallelograms"),
            Statement("21.3", _("Rectangles, rhombuses and squares"), "special-parallelograms"),
            Statement("22.1", _("What a function is"), "what-is-a-function function-values"),
            Statement("22.2", _("Ways to show a function"), "tables-of-values distance-time-graphs"),
            Statement("23.1", _("What a linear function is"), "proportional-relationships comparing-functions"),
            Statement(
                "23.2",
                _("Graphs and properties of linear functions"),
                "drawing-straight-lines gradient-and-intercept equation-of-a-line parallel-and-perpendicular-lines",
            ),
            Statement("23.3", _("Linear functions, equations and inequalities"), "graphical-solutions"),
            Statement("23.4", _("Problems with linear functions"), "linear-models choosing-a-plan"),
            Statement("24.1", _("The centre of data"), "mean weighted-mean median-and-mode"),
            Statement("24.2", _("The spread of data"), "variance"),
            Statement("24.3", _("Quartiles of data"), "range-and-quartiles box-plots"),
            Statement("24.4", _("Grouping data by sums of squared deviations"), "variance"),
        ],
        _("Grade 9, book 1"): [
            Statement("21.1", _("What a quadratic equation is"), "quadratics-by-factoring"),
            Statement(
                "21.2",
                _("Solving quadratic equations"),
                "completing-the-square quadratic-formula quadratics-by-factoring discriminant-and-roots",
            ),
            Statement("21.3", _("Problems with quadratic equations"), "quadratic-problems"),
            Statement(
                "22.1",
                _("Graphs and properties of quadratic functions"),
                "quadratic-graphs vertex-of-a-parabola transforming-graphs",
            ),
            Statement("22.2", _("Quadratic functions and equations"), "quadratic-graphs"),
            Statement("22.3", _("Problems with quadratic functions"), "quadratic-models"),
            Statement("23.1", _("Rotation of figures"), "rotations rotation-properties"),
            Statement("23.2", _("Symmetry about a point"), "rotational-symmetry"),
            Statement("23.3", _("Project: designing patterns"), "combining-transformations"),
            Statement("24.1", _("Chords, arcs and angles of a circle"), "parts-of-a-circle chords circle-theorems"),
            Statement("24.2", _("Points, lines and circles"), "tangents proofs-with-circles"),
            Statement("24.3", _("Regular polygons and their circles"), "polygons-and-circles"),
            Statement("24.4", _("Arc length and sector area"), "arcs-and-sectors surface-area-of-round-solids"),
            Statement("25.1", _("Random events and probability"), "probability-scale probability-of-an-event"),
            Statement("25.2", _("Probability by listing"), "sample-spaces probability-of-combined-events"),
            Statement("25.3", _("Estimating probability by frequency"), "relative-frequency"),
        ],
        _("Grade 9, book 2"): [
            Statement("26.1", _("The inverse proportion function"), "inverse-proportion-graphs"),
            Statement("26.2", _("Problems with inverse proportion"), "inverse-proportion-models"),
            Statement("27.1", _("Similar figures"), "similar-shapes"),
            Statement(
                "27.2",
                _("Similar triangles: tests, properties and uses"),
                "proportional-segments similar-triangles proving-similarity shadow-problems",
            ),
            Statement("27.3", _("Enlargement from a centre"), "enlargements"),
            Statement("28.1", _("Ratios of an acute angle"), "trigonometric-ratios exact-trigonometric-values"),
            Statement(
                "28.2",
                _("Solving right-angled triangles, and its uses"),
                "solving-right-triangles trigonometry-problems",
            ),
            Statement("29.1", _("Parallel and central projection"), "projections"),
            Statement("29.2", _("Three views"), "plans-and-elevations"),
            Statement("29.3", _("Project: making solid models"), "nets plans-and-elevations"),
        ],
    },
)
