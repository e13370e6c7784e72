import pytest

from mathcore.proofs import Rule
from questions.figures.plane import apex, polar
from questions.validator.drawing import Drawing
from questions.validator.report import Code, Unsound
from questions.validator.tasks.claims import is_true_of_angles
from questions.validator.tasks.drawings import kind_of_pair
from questions.validator.tasks.triangles import NOT_ENOUGH, congruence_test


def places(**points):
    return {name: (complex(at).real, complex(at).imag) for name, at in points.items()}


ISOSCELES = places(A=apex(0, 1, 70, 70), B=0, C=1)
CROSSED = places(
    A=polar(1, 60) - 2, P=polar(1, 60), B=polar(1, 60) + 2, C=-2, Q=0, D=2, E=polar(2, 60), F=polar(-1, 60)
)
LINES = ["APB", "CQD", "EPQF"]


def test_a_quantity_that_the_facts_settle_is_measured():
    assert Drawing(ISOSCELES, [], ["AB=AC", "∠BAC=40"]).value_of("∠ABC") == 70
    assert Drawing(CROSSED, LINES, ["AB∥CD", "∠PQD=60", "∠BPQ=3x+15"]).value_of("x") == 35


@pytest.mark.parametrize(
    ("facts", "code"), [(["∠BAC=40"], Code.INSUFFICIENT_CONDITION), (["AB=AC", "∠BAC=41"], Code.CONTRADICTION)]
)
def test_too_few_facts_or_a_false_one_is_refused(facts, code):
    with pytest.raises(Unsound) as refusal:
        Drawing(ISOSCELES, [], facts).value_of("∠ABC")
    assert refusal.value.code is code


def test_lines_that_only_look_parallel_are_not_taken_to_be():
    assert Drawing(CROSSED, LINES, ["∠APQ=∠PQD"]).implies("AB∥CD")
    assert not Drawing(CROSSED, LINES, ["∠APQ=∠EPB"]).implies("AB∥CD")


@pytest.mark.parametrize(
    ("other", "kind"),
    [
        ("EPB", "vertical"),
        ("BPQ", "adjacent"),
        ("CQF", "corresponding"),
        ("PQD", "alternate"),
        ("PQC", "co-interior"),
        ("DQF", ""),
    ],
)
def test_a_pair_of_angles_is_named_by_where_it_lies(other, kind):
    assert kind_of_pair(CROSSED, "APQ", other) == kind


def test_corresponding_angles_need_not_be_equal():
    assert is_true_of_angles("vertical", "equal")
    assert not is_true_of_angles("corresponding", "equal")


def test_two_sides_need_the_angle_between_them_or_a_right_angle():
    assert congruence_test(["AB", "B", "BC"]) == Rule.SAS.value
    assert congruence_test(["AB", "B", "AC"]) == NOT_ENOUGH
    assert congruence_test(["AB", "B", "AC"], right_angle="B") == Rule.HL.value
