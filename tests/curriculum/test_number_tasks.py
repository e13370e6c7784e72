from fractions import Fraction

import pytest

from curriculum.generators import Variation, propose
from mathcore import Verdict
from questions.request import GenerationRequest
from questions.validator.marking import verdict_on
from questions.validator.report import Unsound
from questions.validator.tasks import accuracy, real_numbers, whole_numbers


@pytest.mark.parametrize(
    ("number", "figures", "rounded"),
    [("0.04650", 2, "0.047"), ("9960", 2, "10000"), ("250", 1, "300"), (r"\sqrt{2}", 3, "1.41")],
)
def test_significant_figures_start_at_the_first_digit_that_is_not_zero(number, figures, rounded):
    assert accuracy.round_to_figures(number, figures) == Fraction(rounded)


def test_an_estimate_rounds_each_number_but_no_exponent():
    assert accuracy.estimate_from_one_figure(r"\frac{1.96^{11}}{0.48}") == 4096


def test_the_upper_bound_of_a_difference_takes_away_a_lower_bound():
    assert accuracy.bound("a-b", {"a": 80, "b": 30}, {"a": 10, "b": 1}, upper=True) == Fraction("55.5")


def test_a_truncated_number_is_its_own_lower_bound():
    assert accuracy.error_interval("4.2", "0.1", truncated=True) == [Fraction("4.2"), Fraction("4.3")]


def test_roots_that_come_out_exactly_are_rational():
    rational = [r"\sqrt{49}", r"\sqrt[3]{-8}", r"\sqrt{2}\times\sqrt{8}", r"\frac{22}{7}", "3.14159"]
    assert real_numbers.count_irrational([*rational, r"\pi", r"1+\sqrt{2}"]) == 2


def test_a_missing_exponent_may_be_a_negative_fraction():
    assert real_numbers.missing_exponent(r"8^n=\frac{1}{4}") == Fraction(-2, 3)


@pytest.mark.parametrize(
    ("task", "arguments"),
    [
        (accuracy.count_significant_figures, ["4700"]),
        (real_numbers.missing_exponent, ["1^n=1"]),
        (real_numbers.rational_or_not, [[r"\pi", r"\sqrt{2}", "3"], False]),
        (whole_numbers.digit_for_a_multiple, [r"12\square6", 9]),
        (whole_numbers.factor_or_multiple, [12, [3, 4, 5], True]),
    ],
)
def test_a_question_with_two_answers_is_refused(task, arguments):
    with pytest.raises(Unsound):
        task(*arguments)


def test_a_negative_exponent_is_not_accepted_where_only_positive_ones_are_asked_for():
    request, variation = GenerationRequest("negative-indices", 3), Variation(shape="only_positive_exponents")
    part = propose(request, 0, variation).question.parts[0]
    verdicts = [verdict_on(part.key, step.maths.removeprefix("=")) for step in part.solution]
    assert verdicts == [Verdict.WRONG_FORM, Verdict.WRONG_FORM, Verdict.CORRECT]
