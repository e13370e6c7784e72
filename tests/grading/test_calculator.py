import pytest

from grading.calculators import allows_a_calculator
from mathcore.calculator import CannotCalculate, calculate
from questions.content import Key, Question, Step
from questions.parts import NumericPart


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("19×tan(36)", "13.80430803"),
        ("sin⁻¹(8÷15", "32.23095264"),
        ("sin(30)=", "0.5"),
        ("cos(90)", "0"),
        ("√(5²+12²)", "13"),
        ("∛(-27)", "-3"),
        ("100×1.05^2", "110.25"),
        ("50×2", "100"),
        ("2^40", "1.099511628×10^12"),
    ],
)
def test_it_works_in_degrees_to_ten_figures(typed, shown):
    assert calculate(typed, "en") == shown


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1÷0", "no value"),
        ("tan(90)", "no value"),
        ("sin⁻¹(2)", "no value"),
        ("2x+3=9", "numbers only"),
        ("9^9^9", "too large"),
        ("1+" * 101, "200 characters"),
    ],
)
def test_what_it_cannot_work_out_gets_the_cause(typed, cause):
    with pytest.raises(CannotCalculate, match=cause):
        calculate(typed, "en")


@pytest.mark.parametrize(
    ("text", "working", "is_allowed"),
    [
        ("Use a calculator.", "2+2", True),
        ("用计算器计算。", "2+2", True),
        ("Find the height.", r"19\tan36^\circ", True),
        ("Do not use a calculator.", r"19\tan36^\circ", False),
        ("不用计算器，求高。", r"19\tan36^\circ", False),
        ("Round 7.1317.", r"7.1317\approx7.1", False),
        (r"Estimate $\sqrt{50}$.", r"\sqrt{50}\approx7.1", False),
    ],
)
def test_a_question_has_one_if_it_says_so_or_needs_one(text, working, is_allowed):
    part = NumericPart(key=Key(answers=("7.1",), tolerance={"decimal_places": 1}), solution=(Step(maths=working),))
    assert allows_a_calculator(Question(stem=text, parts=(part,)), part) is is_allowed
