import pytest

from authoring.drafting.brief import Brief
from authoring.drafting.gate import proposal_objections, question_from
from authoring.drafting.replies import Proposal
from tests.drafting_team import SKILL, TOWER, problem


def codes_for(proposal):
    question = question_from(Proposal.model_validate(proposal), Brief(skill=SKILL))
    return [objection.code for objection in proposal_objections(question)]


def with_step(**step):
    return TOWER | {"solution": [step, *TOWER["solution"]]}


def with_feedback(feedback):
    return TOWER | {"likely_errors": [{"name": "kept the roof", "answer": "15", "feedback": feedback}]}


@pytest.mark.parametrize(
    "proposal",
    [
        TOWER | {"hints": ["Note that $54-6=50$."]},
        with_step(text=r"So $4 \times 12 = 50$."),
        with_step(text="That leaves $4n=60$."),
        with_step(maths=r"\text{so } n=7 \text{ storeys}"),
    ],
)
def test_a_false_formula_among_the_words_goes_back(proposal):
    assert codes_for(proposal) == ["SOLUTION_DOES_NOT_FOLLOW"]


@pytest.mark.parametrize("ending", [" The answer is 12.", " We find $4n=48$, so there are twelve."])
def test_the_text_may_not_give_the_answer(ending):
    assert codes_for(TOWER | {"text": TOWER["text"] + ending}) == ["HINT_GIVES_ANSWER"]


def test_a_given_number_may_happen_to_be_the_answer():
    text = "A tower has a roof 6 m tall and storeys 4 m tall. It is 30 m tall in all. How many storeys has it?"
    assert codes_for(problem(text, "4*n+6=30", 6, "storeys")) == []


def test_feedback_may_not_give_the_answer():
    assert codes_for(with_feedback("No, the answer is 12.")) == ["HINT_GIVES_ANSWER"]


@pytest.mark.parametrize(
    "proposal",
    [
        TOWER | {"hints": ["Try $n=10$ first.", "Note that $54-6=48$, and think of $4n$."]},
        with_step(text=r"Now $54 \div 4 = 13$ remainder 2, and $1\text{ m}=100\text{ cm}$."),
        with_step(text=r"It costs \$5 and \$6=7, which is no formula. Then $4n=48\text{ m}$."),
        with_feedback("You wrote $54-6=60$."),
        problem(
            "A rope 10 m long is cut into 3 equal pieces. How long is each, to 1 decimal place?",
            "3*n=10",
            3,
            "m",
            unknowns={"n": "positive"},
            answer={"n": "3.3"},
            solution=[{"text": "We have $3n=10$.", "maths": "3n=10"}, {"maths": r"n\approx3.3"}],
        ),
    ],
)
def test_what_only_looks_false_is_let_through(proposal):
    assert codes_for(proposal) == []
