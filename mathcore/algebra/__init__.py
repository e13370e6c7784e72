"""Exact school algebra over the real numbers. A result of None means undecided."""

from mathcore.algebra.comparison import Overlap, compare, same_solutions
from mathcore.algebra.factoring import have_common_factor, is_fully_factored, is_irreducible
from mathcore.algebra.polynomial import Polynomial
from mathcore.algebra.rational import RationalFunction, polynomial_of, rational_function_of
from mathcore.algebra.solution_sets import SolutionSet, Span, solution_set
from mathcore.algebra.statements import is_true
from mathcore.algebra.systems import Solutions, solve_system
from mathcore.reals import Real

__all__ = [
    "Overlap",
    "Polynomial",
    "RationalFunction",
    "Real",
    "SolutionSet",
    "Solutions",
    "Span",
    "compare",
    "have_common_factor",
    "is_fully_factored",
    "is_irreducible",
    "is_true",
    "polynomial_of",
    "rational_function_of",
    "same_solutions",
    "solution_set",
    "solve_system",
]
