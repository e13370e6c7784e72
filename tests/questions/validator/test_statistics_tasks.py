from fractions import Fraction

import pytest

from questions.validator.report import Unsound
from questions.validator.tasks import association, distributions, surveys
from questions.validator.tasks.data import statistic


def test_variance_divides_by_the_number_of_values():
    assert statistic("variance", [2, 4, 4, 4, 5, 5, 7, 9]) == 4
    assert statistic("mean absolute deviation", [2, 4, 4, 4, 5, 5, 7, 9]) == Fraction(3, 2)


def test_a_grouped_mean_uses_midpoints():
    assert distributions.grouped_data("mean", [0, 10, 30], [3, 1]) == Fraction(35, 4)


def test_a_median_that_falls_between_two_classes_has_no_class():
    with pytest.raises(Unsound):
        distributions.grouped_data("median class", [0, 10, 20], [4, 4])


def test_a_greatest_value_on_a_bound_needs_another_class():
    assert distributions.classes_needed(least=140, greatest=160, width=5) == 5


def test_quartiles_are_read_between_the_points_of_a_cumulative_graph():
    assert distributions.cumulative_graph("interquartile range", [[0, 0], [10, 20], [20, 30], [30, 40]]) == 15


def test_groups_with_equal_spreads_have_no_steadier_one():
    with pytest.raises(Unsound):
        distributions.least_spread("variance", [[1, 2, 3], [7, 8, 9]])


def test_a_weak_correlation_is_neither_positive_nor_none():
    with pytest.raises(Unsound):
        association.pattern_of_points([[1, 2], [2, 1], [3, 5], [4, 2], [5, 4]])


def test_a_graph_that_reaches_a_height_twice_cannot_be_read_backwards():
    with pytest.raises(Unsound):
        association.read_a_graph([[0, 0], [2, 4], [4, 0]], y=2)


@pytest.mark.parametrize(("start", "verdict"), [(4, surveys.OVERLAP), (5, surveys.SOUND), (6, surveys.HOLE)])
def test_each_box_of_a_questionnaire_must_start_just_after_the_last(start, verdict):
    assert surveys.response_boxes([[0, 4], [start, 9]], last_from=10) == verdict


def test_a_large_biased_sample_loses_to_a_smaller_fair_one():
    best = surveys.best_sample(["volunteers", "whole school"], [500, 50])
    assert best.say("en") == "Pick 50 at random from a list of the whole school."
