from fractions import Fraction

import pytest

from questions.validator.report import Unsound
from questions.validator.tasks.data import pie_chart, probability, statistic


def test_frequencies_weigh_a_statistic():
    assert statistic("median", [0, 1, 2], [5, 1, 1]) == 0
    assert statistic("mean", [0, 1, 2], [5, 1, 2]) == Fraction(5, 8)


def test_data_with_two_modes_are_refused():
    with pytest.raises(Unsound):
        statistic("mode", [1, 1, 2, 2, 3])


def test_a_ball_that_is_not_put_back_cannot_be_drawn_twice():
    assert probability("a=b", counts=[2, 1], draws=2) == Fraction(5, 9)
    assert probability("a=b", counts=[2, 1], draws=2, replaced=False) == Fraction(1, 3)


def test_a_pie_chart_that_needs_part_of_a_person_is_refused():
    with pytest.raises(Unsound):
        pie_chart("count", 100, [25], people=30)
