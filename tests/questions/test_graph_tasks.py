from fractions import Fraction

import pytest

from mathcore import check_answer
from questions.validator.registry import task_kinds
from questions.validator.report import Unsound


def derived(kind, **arguments):
    return task_kinds()[kind].function(**arguments)


@pytest.mark.parametrize("graph", ["y=3-2x", "4x+2y=6", [(1, 1), (4, -5)]])
def test_a_line_has_one_gradient_however_it_is_given(graph):
    assert derived("graph through", find="gradient", graph=graph) == -2


def test_a_curve_has_no_single_gradient():
    with pytest.raises(Unsound):
        derived("graph through", find="gradient", graph=[(0, 0), (1, 1), (2, 4)])


def test_three_points_give_a_parabola():
    assert derived("graph through", find="turning point", graph=[(-1, 0), (3, 0), (0, -3)]) == "(1, -4)"


def test_options_of_which_two_fit_are_refused():
    with pytest.raises(Unsound):
        derived("choose equation", offered=["y=x", "y=x^2"], through=[(0, 0), (1, 1)])


def test_a_dashed_boundary_is_left_out_of_its_region():
    offered = ["y>x+1", r"y\ge x+1", "y<x+1"]
    region = derived("choose region", offered=offered, edge=[(0, 1), (1, 2)], inside=(0, 5), is_dashed=True)
    assert region.say("en") == "$y>x+1$"


def test_the_inner_function_is_applied_first():
    assert (
        check_answer(["19"], derived("compose", rules={"f": "2x+1", "g": "x^2"}, order="fg", of=3)).verdict == "correct"
    )


def test_the_area_under_stages_is_the_sum_of_their_trapeziums():
    assert derived("stages", find="area", points=[(0, 0), (5, 3), (10, 3)]) == Fraction(45, 2)


def test_a_tangent_must_touch_the_circle():
    with pytest.raises(Unsound):
        derived("tangent to circle", equation="x^2+y^2=25", point=(3, 5), find="equation")
