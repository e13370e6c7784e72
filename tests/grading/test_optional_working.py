"""A one-mark question takes working, which is checked but can cost nothing."""

from contextlib import nullcontext
from dataclasses import replace

import pytest

from curriculum.generators import Variation, propose
from curriculum.generators.batch import as_row
from grading.graders import grader_for
from grading.graders.protocol import Marking
from grading.marking import judge
from grading.policy import policy_for
from grading.submit import NotAcceptedError, submit_answer
from questions.answers import Answer
from questions.content import Key, Question
from questions.parts import NumericPart
from questions.request import GenerationRequest
from tests.cast import practise

PART = NumericPart(key=Key(answers=("72",)), offers_working=True)
QUESTION = Question(stem="Find 40% of 180.", parts=(PART,))


def marking(*lines: str, text: str = "") -> Marking:
    return Marking(QUESTION, PART, Answer(lines=lines, text=text), "en")


def test_a_question_takes_working_unless_its_answer_is_only_read_off():
    def working(skill: str, shape: str) -> list[str] | None:
        return as_row(propose(GenerationRequest(skill), 0, Variation(shape=shape)))["working"]

    assert working("percentage-of-amount", "find_the_part")
    assert working("reading-coordinates", "read_in_the_first_quadrant") is None


@pytest.mark.parametrize(
    ("lines", "text", "marks", "signs"),
    [
        ((), "72", 1, []),
        (("72",), "", 1, []),
        (("180÷10=18", "18×4=72"), "", 1, ["right", "right"]),
        (("180÷10=18", "18×4=72"), "72", 1, ["right", "right", "right"]),
        (("180÷10=18", "18×4=62"), "62", 0, ["right", "wrong", "note"]),
        (("180÷10=19",), "72", 1, ["wrong", "right"]),
        (("180 +* (",), "72", 1, ["note", "right"]),
        (("180×0.4=72",), "27", 0, ["right", "wrong"]),
    ],
)
def test_the_answer_alone_decides_the_mark_and_the_lines_get_their_signs(lines, text, marks, signs):
    sent = marking(*lines, text=text)
    outcome = judge(sent)
    assert grader_for(PART).problem(sent) == ""
    assert (outcome.marks, outcome.review_reason) == (marks, "")
    assert [finding.status for finding in outcome.findings] == signs


def test_working_that_ends_on_no_answer_is_turned_back():
    assert "box under your working" in grader_for(PART).problem(marking("I do not know"))


@pytest.mark.parametrize("shows_marks", [True, False])
def test_mended_working_above_the_old_wrong_answer_costs_no_try(cast, shows_marks):
    exercise = practise(
        cast.student, NumericPart(prompt="Solve $a-11=13$.", key=Key(answers=("24",)), offers_working=True)
    )
    rules = replace(policy_for(exercise), shows_marks=shows_marks)
    submit_answer(exercise, 0, Answer(text="2", lines=("a=13-11",)), policy=rules)
    # Where marks are hidden, sending it back would tell the student that it is wrong.
    with pytest.raises(NotAcceptedError, match="same as before") if shows_marks else nullcontext():
        submit_answer(exercise, 0, Answer(text="2", lines=("a=13+11", "a=24")), policy=rules)
    assert exercise.submissions.count() == (1 if shows_marks else 2)
