from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mathcore.algebra import Span, have_common_factor, is_fully_factored, polynomial_of, solution_set, solve_system
from mathcore.evaluation import holds
from mathcore.reading import parse


def solved(*equations, unknowns="xy", known=None):
    return solve_system([parse(each) for each in equations], list(unknowns), known)


def test_an_inequality_gives_intervals_with_their_ends():
    assert solution_set(parse("(x-1)/(x+2)>=0"), "x").spans == (
        Span(None, -2, False, False),
        Span(1, None, True, False),
    )


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.fractions(-30, 30, max_denominator=9), min_size=1, max_size=6))
def test_rational_roots_are_found_exactly_however_often_they_repeat(roots):
    equation = parse("*".join(f"(x-({root}))" for root in roots) + "*(x^2+1)=0")
    assert solution_set(equation, "x").points == tuple(sorted(set(roots)))


def test_a_linear_system_is_solved_exactly():
    assert solved("2x+3y=6", "4x+9y=15").points == ({"x": Fraction(3, 2), "y": 1},)


def test_a_contradiction_has_no_points():
    assert solved("x+y=10", "2x+2y=24").points == ()


def test_an_underdetermined_system_gives_its_family():
    solutions = solved("3a+3b=21", "t=a+b", unknowns="abt")
    assert solutions.free == ("b",)
    assert solutions.family["t"].terms == {(): 7}
    assert solutions.family["a"].at({"b": Fraction(2)}) == 5


@pytest.mark.parametrize(
    ("equations", "points"),
    [
        (("x^2+y^2=5", "x*y=2"), {(1, 2), (2, 1), (-1, -2), (-2, -1)}),
        (("1/x+1/y=1/2", "1/x-1/y=1/6"), {(3, 6)}),
        (("sqrt(x-1)+(y-2)^2=0",), {(1, 2)}),
        (("2^x=8", "y=x+1"), {(3, 4)}),
        (("4^x-3*2^(x+1)+8=0", "y=0"), {(1, 0), (2, 0)}),
        (("3^x+3^(-x)=10/3", "log_2(y)+log_2(y-2)=3"), {(1, 4), (-1, 4)}),
        (("x^2+y^2=1", "x+y=5"), set()),
    ],
)
def test_a_non_linear_school_system_gives_every_real_solution_without_sympy(equations, points, monkeypatch):
    monkeypatch.delattr("mathcore.algebra.systems.ask_sympy")
    solutions = solved(*equations)
    assert {(point["x"], point["y"]) for point in solutions.points} == points
    assert not solutions.free


def test_a_curve_has_a_free_letter_until_one_is_known():
    assert solved("x*y=12").free
    assert solved("x*y=12", known={"x": Fraction(3)}).points == ({"x": 3, "y": 4},)


@pytest.mark.parametrize("text", ["(2-x)(3-x)", "3x^2", "2xy(x^2+y^2)", "x^4+1", "(x-1)(x^4+x^3+x^2+x+1)", "a^4+b^4"])
def test_a_product_of_irreducible_factors_is_fully_factored(text):
    assert is_fully_factored(parse(text)) is True


@pytest.mark.parametrize(
    "text", ["2x+2", "(x^2-1)(x^2+1)", "x^4+4", "a^4+4b^4", "(z*x+z)(x+3)", "x^4+2x^2+1", "a*b+a+b+1"]
)
def test_a_factor_that_splits_is_not_fully_factored(text):
    assert is_fully_factored(parse(text)) is False


def test_common_factors_are_found_in_several_letters():
    assert have_common_factor(polynomial_of(parse("x^2-y^2")), polynomial_of(parse("2x+2y"))) is True
    assert have_common_factor(polynomial_of(parse("x^2+y^2")), polynomial_of(parse("2x+2y"))) is False


SIDES = st.recursive(
    st.sampled_from(["x", "x", "1", "2", "3", "(x-2)", "(2x+1)"]),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(["({}+{})", "({}-{})", "({}*{})", "({}/{})", "abs({}-{})", "sqrt({}+{})"]),
        inner,
        inner,
    ),
    max_leaves=4,
)


@settings(derandomize=True, max_examples=80, deadline=None)
@given(SIDES, st.sampled_from(["=", "<", ">=", " != "]), SIDES)
def test_a_solution_set_holds_just_the_numbers_that_make_the_statement_true(left, sign, right):
    statement = parse(left + sign + right)
    solutions = solution_set(statement, "x")
    for x in (Fraction(quarters, 4) for quarters in range(-20, 21)):
        assert (x in solutions) == holds(statement, {"x": x})
