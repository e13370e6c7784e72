import pytest

from questions.content import Question, Task
from questions.validator import Code, Standing, validate
from tests.proving import KITE, kite


def report_on(**changes):
    task = Task(kind="prove", arguments={"givens": KITE["givens"], "goal": KITE["goal"]})
    return validate(Question(parts=(kite(**changes).model_copy(update={"task": task}),)))


def test_a_rough_sketch_is_enough():
    assert report_on(points=KITE["points"] | {"B": [3.4, 2.8]}).standing is Standing.PROVED


@pytest.mark.parametrize(
    ("changes", "code", "words"),
    [
        ({"givens": ["AB=AD", "AB=2AD"]}, Code.CONTRADICTION, "AB=2AD"),
        ({"givens": ["AB=AD", "AC=AB"]}, Code.CONTRADICTION, "AC=AB"),
        ({"goal": "∠A=∠C"}, Code.CONTRADICTION, "not true in the figure"),
        ({"points": KITE["points"] | {"D": [3, 3]}}, Code.CONTRADICTION, "same place"),
        ({"goal": "AB=AX"}, Code.UNREADABLE, "no point X"),
        ({"lines": ["AB", "B"]}, Code.UNREADABLE, "“B”"),
        ({"barred": ["Ptolemy"]}, Code.UNREADABLE, "Ptolemy"),
        ({"points": {}}, Code.INCOMPLETE, "points"),
        ({"givens": ["AB=AD"]}, Code.SOLUTION_DOES_NOT_FOLLOW, "Line 3"),
        ({"solution": KITE["solution"][:3]}, Code.WRONG_ANSWER, "never reaches"),
        ({"goal": "∠BAC=∠DAC", "solution": ["△ABC≅△ADC (SSS)", "∠BAC=∠DAC (CPCTC)"]}, Code.WRONG_ANSWER, "asks for"),
    ],
)
def test_an_unsound_proof_question_is_refused_with_the_cause(changes, code, words):
    report = report_on(**changes)
    assert (report.standing, report.codes) == (Standing.REFUSED, [code])
    assert words in report.faults[0].message


@pytest.mark.parametrize("solution", [[], ["Reflect the kite in its long diagonal"]])
def test_a_model_proof_that_is_missing_or_beyond_the_rules_leaves_the_question_unchecked(solution):
    assert report_on(solution=solution).standing is Standing.NOT_CHECKABLE
