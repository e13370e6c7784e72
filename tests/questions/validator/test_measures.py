from fractions import Fraction

import pytest

from mathcore import Verdict, check_answer
from questions.validator.report import Code, Unsound
from questions.validator.tasks.measures import measure


@pytest.mark.parametrize(
    ("figure", "find", "given", "answer"),
    [
        ("trapezium", "top", {"area": 40, "base": 10, "height": 5}, 6),
        ("isosceles triangle", "area", {"base": 10, "side": 13}, 60),
        ("co-interior angles", "x", {"first": 70, "second": "3x+20"}, 30),
        ("nested triangles", "BC", {"AD": 4, "DB": 2, "DE": 6}, 9),
        ("circle", "area", {"diameter": 4, "pi": "3.14"}, Fraction("12.56")),
    ],
)
def test_a_shape_s_rules_are_rearranged_for_whichever_quantity_is_wanted(figure, find, given, answer):
    assert measure(figure, find, given) == answer


def test_an_irrational_measure_stays_exact():
    derived = measure("cone", "volume", {"radius": 3, "slant": 4})
    assert check_answer([derived], r"3\sqrt{7}\pi").verdict == Verdict.CORRECT
    assert check_answer([derived], "24.9356").verdict != Verdict.CORRECT


@pytest.mark.parametrize(
    ("figure", "find", "given", "code"),
    [
        ("triangle angles", "third", {"first": 100, "second": 90}, Code.OUT_OF_DOMAIN),
        ("right triangle", "opposite", {"adjacent": 5, "hypotenuse": 4}, Code.OUT_OF_DOMAIN),
        ("right triangle", "sine", {"opposite": 3, "adjacent": 4, "hypotenuse": 6}, Code.CONTRADICTION),
        ("rectangle", "area", {"length": 5}, Code.INSUFFICIENT_CONDITION),
    ],
)
def test_a_figure_that_cannot_exist_or_is_not_settled_is_refused(figure, find, given, code):
    with pytest.raises(Unsound) as refusal:
        measure(figure, find, given)
    assert refusal.value.code == code
