from fractions import Fraction

import pytest

from mathcore.equivalence import same_value
from mathcore.errors import TooLarge, Undefined
from mathcore.evaluation import evaluate, holds
from mathcore.reading import parse


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0.1+0.7", "4/5"),
        ("-2 1/4", "-9/4"),
        ("(-27)^(2/3)", "9"),
        ("sqrt(9/16)", "3/4"),
        ("log(81,3)", "4"),
        ("5!", "120"),
    ],
)
def test_rational_arithmetic_is_exact(text, value):
    result = evaluate(parse(text))
    assert isinstance(result, Fraction)
    assert result == Fraction(value)


@pytest.mark.parametrize("text", ["3/0", "sqrt(-4)", "ln 0", "tan 90°", "0^0", "arcsin 2", "x", "1/(sqrt(2)^2-2)"])
def test_some_things_have_no_value(text):
    with pytest.raises(Undefined):
        evaluate(parse(text))


@pytest.mark.parametrize("text", ["9^9^9^9", "99999!", "e^e^e^e^e", "0.1^10^9"])
def test_huge_values_are_refused_without_being_computed(text):
    with pytest.raises(TooLarge):
        evaluate(parse(text))


def test_a_statement_holds_only_where_it_is_true():
    statement = parse("1 < x <= 3 or x ∈ {±5}")
    assert [x for x in range(-6, 7) if holds(statement, {"x": x})] == [-5, 2, 3, 5]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("(x^2-9)/(x-3)", "x+3"),
        ("sqrt(8)", "2sqrt(2)"),
        ("sin 30°", "1/2"),
        ("sqrt(x^2-2x+1)", "|1-x|"),
        ("ln(ab)", "ln a + ln b"),
        ("(-1)^(n+2)", "(-1)^n"),
        ("n!/(n-2)!", "n^2-n"),
        ("sqrt((x-100)(101-x))", "sqrt(-x^2+201x-10100)"),
    ],
)
def test_equal_functions_are_the_same(first, second):
    assert same_value(parse(first), parse(second)) is True


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("sqrt(x^2)", "x"),
        ("|x+10^9|", "x+10^9"),
        ("|(x-5)(x-5.001)|", "(x-5)(x-5.001)"),
        ("ln(x^2)", "2ln x"),
        ("|x-y|", "x-y"),
        ("pi*10^-200", "0"),
        ("pi", "3.141592653589793238462643383279502884197169399375105820974944592307816"),
        ("(-2)^n", "2^n"),
        ("floor(x)+1", "ceil(x)"),
        ("arcsin(sin x)", "x"),
    ],
)
def test_functions_that_differ_anywhere_are_different(first, second):
    assert same_value(parse(first), parse(second)) is False


@pytest.mark.parametrize(("first", "second"), [("sqrt(2)+10^-200", "sqrt(2)"), ("2^20000+1", "2^20000")])
def test_a_difference_too_fine_to_see_is_never_called_equal(first, second):
    assert same_value(parse(first), parse(second)) is None
