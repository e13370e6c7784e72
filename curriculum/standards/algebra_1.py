"""The Common Core high-school clusters that an Algebra 1 course usually takes."""

from curriculum.standards.statements import Standards, Statement
from i18n import gettext_lazy as _

STANDARDS = Standards(
    "algebra-1",
    _("Algebra 1"),
    "",
    {
        _("Number and algebra"): [
            Statement(
                "HSN-RN.A",
                _("Rational exponents and radicals"),
                "fractional-indices simplifying-surds calculating-with-surds",
            ),
            Statement("HSN-RN.B", _("Sums and products of rational and irrational numbers"), "irrational-numbers"),
            Statement("HSN-Q.A", _("Units and accuracy"), "compound-measures significant-figures bounds"),
            Statement(
                "HSA-SSE.A",
                _("The structure of expressions"),
                "polynomial-vocabulary special-products factoring-special-products",
            ),
            Statement(
                "HSA-SSE.B", _("Equivalent forms that solve a problem"), "factoring-quadratics completing-the-square"
            ),
            Statement("HSA-APR.A", _("Arithmetic with polynomials"), "adding-polynomials expanding-double-brackets"),
            Statement(
                "HSA-CED.A",
                _("Making equations and rearranging formulae"),
                "linear-models quadratic-problems choosing-a-plan rearranging-formulae",
            ),
            Statement("HSA-REI.A", _("The reason for each step of a solution"), "testing-solutions"),
            Statement(
                "HSA-REI.B",
                _("Equations and inequalities in one variable"),
                "compound-inequalities quadratics-by-factoring quadratic-formula",
            ),
            Statement("HSA-REI.C", _("Systems of equations"), "systems-by-elimination linear-and-quadratic-systems"),
            Statement("HSA-REI.D", _("Solving with graphs"), "graphical-solutions inequality-regions"),
        ],
        _("Functions and statistics"): [
            Statement("HSF-IF.A", _("Function notation, and sequences as functions"), "function-notation nth-term"),
            Statement("HSF-IF.B", _("Functions in context"), "quadratic-models speed-time-graphs"),
            Statement(
                "HSF-IF.C",
                _("Linear, quadratic and exponential graphs"),
                "quadratic-graphs vertex-of-a-parabola recognising-graphs",
            ),
            Statement("HSF-IF.C.7b", _("Piecewise, step and absolute value graphs"), ""),
            Statement("HSF-BF.A", _("Building functions and sequences"), "linear-models geometric-sequences"),
            Statement("HSF-BF.B", _("Transformed and inverse functions"), "transforming-graphs function-notation"),
            Statement("HSF-LE.A", _("Linear and exponential growth"), "growth-and-decay geometric-sequences"),
            Statement("HSF-LE.B", _("What a model's numbers mean"), "linear-models growth-and-decay"),
            Statement("HSS-ID.A", _("Summarising one variable"), "box-plots variance comparing-distributions"),
            Statement("HSS-ID.B", _("Summarising two variables"), "two-way-tables lines-of-best-fit"),
            Statement("HSS-ID.C", _("Interpreting a linear model"), "lines-of-best-fit scatter-graphs"),
            Statement("HSS-ID.C.8", _("The correlation coefficient"), ""),
        ],
    },
)
