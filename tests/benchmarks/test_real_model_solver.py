import pytest

from benchmarks.real_model.solver import confirms
from questions.content import Conditions


@pytest.mark.parametrize(
    ("equation", "answer", "is_confirmed"),
    [("x%*25=23", "92", True), ("5x+5=95", "19", False), ("x^2=9", "3", False), ("x is big", "3", False)],
)
def test_only_the_one_true_answer_is_confirmed(equation, answer, is_confirmed):
    assert confirms(Conditions(unknowns={"x": "real"}, equations=(equation,), answer={"x": answer})) == is_confirmed
