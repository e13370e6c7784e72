import pytest

from authoring.drafting.brief import Brief
from authoring.drafting.gate import proposal_objections, question_from
from authoring.drafting.replies import Proposal
from questions.validator.marking import verdict_on
from tests.drafting_team import SKILL, problem


def question_of(proposal):
    return question_from(Proposal.model_validate(proposal), Brief(skill=SKILL))


@pytest.mark.parametrize(
    ("text", "unit", "right", "wrong"),
    [
        ("3 pens cost £12. What does one cost?", "pounds", ["£4", "4 pounds"], ["£5"]),
        ("Plums are £3 a pound. How many pounds cost £12?", "pounds", ["4 lb"], ["£4"]),
        ("At 3 times her age, Jo would be 12. How old is she?", "years old", ["4 years", "4 years old"], ["4 days"]),
        ("3 kg cost £12. What is the unit price?", "pounds per kg", ["£4/kg", "4"], ["4 kg"]),
    ],
)
def test_a_right_answer_is_right_however_the_model_named_its_unit(text, unit, right, wrong):
    question = question_of(problem(text, "3*n=12", 4, unit))
    assert proposal_objections(question) == []
    marked_right = [said for said in (*right, *wrong) if verdict_on(question.parts[0].key, said) == "correct"]
    assert marked_right == right


def test_a_percentage_must_be_keyed_so_that_its_bare_number_is_right():
    text = "Of 50 seats, 10 are empty. What percentage is that?"
    as_a_share = problem(text, "50*n=10", 0.2, "", unknowns={"n": "positive"})
    assert [objection.code for objection in proposal_objections(question_of(as_a_share))] == ["INCOMPLETE"]
    assert proposal_objections(question_of(problem(text, "50*n/100=10", 20, "%"))) == []
