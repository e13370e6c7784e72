from fractions import Fraction

import pytest

from curriculum.generators import generate
from mathcore import check_answer
from questions.request import GenerationRequest


def part_of(skill, language="en", seed=1):
    return generate(GenerationRequest(skill, 1, language), seed).question.parts[0]


def verdict(part, response):
    return check_answer(part.key.answers, response, form=part.key.form, given=part.given).verdict


@pytest.mark.parametrize("language", ["en", "zh-hans"])
def test_a_decimal_is_demanded_only_where_the_text_asks_for_one(language):
    unasked, asked = part_of("adding-decimals", language), part_of("fractions-decimals-percentages", language)
    assert verdict(unasked, str(Fraction(unasked.key.answers[0]))) == "correct"
    assert verdict(asked, str(Fraction(asked.key.answers[0]))) == "wrong_form"


@pytest.mark.parametrize("seed", range(6))
def test_a_product_with_a_power_of_ten_must_still_be_worked_out(seed):
    part = part_of("multiplying-decimals", seed=seed)
    assert verdict(part, part.given) == "wrong_form"


def test_a_value_may_be_given_after_the_expression_that_was_set():
    part = part_of("substitution")
    assert verdict(part, f"{part.given}={part.key.answers[0]}") == "correct"
