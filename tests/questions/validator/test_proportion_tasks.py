from fractions import Fraction

import pytest

from questions.validator.report import Unsound
from questions.validator.tasks import proportion


def test_the_best_buy_need_not_be_the_largest_or_the_cheapest_pack():
    assert proportion.best_buy([4, 6, 10], ["6", "7.8", "14"]) == 6


def test_two_packs_of_equal_value_are_refused():
    with pytest.raises(Unsound):
        proportion.best_buy([4, 6, 10], [4, 6, 14])


def test_a_table_that_rises_steadily_need_not_be_in_proportion():
    assert proportion.kind_of_proportion([2, 4, 6], [5, 10, 15]) is proportion.DIRECT
    assert proportion.kind_of_proportion([2, 4, 6], [6, 3, 2]) is proportion.INVERSE
    assert proportion.kind_of_proportion([2, 4, 6], [5, 9, 13]) is proportion.NEITHER


def test_a_fraction_is_cancelled_before_it_is_said_to_recur():
    assert proportion.the_one_that_recurs(["9/12", "5/6", "1/16"]) == Fraction(5, 6)


def test_reaching_a_target_is_not_yet_passing_it():
    assert proportion.years_to_pass(100, 10, 121) == 3
    assert proportion.years_to_pass(100, -50, 20) == 3


def test_an_area_is_not_converted_to_a_volume():
    assert proportion.convert_area_or_volume("2.5", "m^3", "L") == 2500
    with pytest.raises(ValueError, match="different things"):
        proportion.convert_area_or_volume("2.5", "m^2", "L")


def test_a_value_that_makes_the_constant_of_proportion_zero_is_refused():
    assert proportion.value_for_proportion("(m+1)x+4m-16") == 4
    with pytest.raises(Unsound):
        proportion.value_for_proportion("(m-4)x+4m-16")
