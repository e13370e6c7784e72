import pytest

from curriculum.generators import Variation, propose
from questions.request import GenerationRequest
from questions.validator import Code, validate
from questions.validator.report import Unsound
from questions.validator.tasks.combined_measures import combine_measures
from questions.validator.tasks.right_angles import OBTUSE, area_from_sides, is_right_angled, largest_angle


def test_measures_are_combined_in_the_order_that_they_need():
    measures = {
        "s": {"figure": "square", "find": "side", "given": {"perimeter": "p"}},
        "p": {"figure": "rectangle", "find": "perimeter", "given": {"length": 7, "width": 3}},
    }
    assert combine_measures("n*s", {"n": 2}, measures, {}) == 10


def test_three_sides_settle_the_largest_angle_and_the_area():
    assert is_right_angled(["1.2", "0.5", "1.3"])
    assert largest_angle([5, 12, 14]) == OBTUSE
    assert area_from_sides([[13, 14, 15]]) == 84


def test_three_sides_that_make_no_triangle_are_refused():
    with pytest.raises(Unsound):
        is_right_angled([1, 2, 3])


@pytest.mark.parametrize(("degrees", "codes"), [("36.9", []), ("53.1", [Code.SOLUTION_DOES_NOT_FOLLOW])])
def test_an_inverse_ratio_in_a_solution_is_held_to_its_degrees(degrees, codes):
    question = propose(GenerationRequest("solving-right-triangles", 2), 0, Variation(shape="an_angle")).question
    (part,) = question.parts
    aside = part.solution[-1].model_copy(update={"maths": rf"\tan^{{-1}}(0.75)\approx{degrees}^\circ"})
    part = part.model_copy(update={"solution": (aside, *part.solution)})
    assert validate(question.model_copy(update={"parts": (part,)})).codes == codes
