import pytest

from curriculum.generators import Draw, Variation, catalogue
from curriculum.generators.draw import Redraw
from mathcore.proofs import Problem, check_proof, line_for_teacher, marks_for
from questions.figures.canvas import Crowded
from questions.request import GenerationRequest

SHAPES = [
    pytest.param(generator.skill, setter, id=setter.__name__)
    for generator in catalogue().values()
    if generator.topic == "proof"
    for setters in generator.setters.values()
    for setter in setters
    # The others are choices: a reason to fill in, or a counterexample.
    if ".proofs." in setter.__module__ and not setter.__name__.startswith("reasons_")
]


def drawn(skill, setter):
    draw = Draw(GenerationRequest(skill, 1, "zh-hans"), 3, Variation())
    for _ in range(40):
        try:
            return Problem.model_validate(setter(draw).proof)
        except (Redraw, Crowded):
            continue
    pytest.fail("It found no clear figure.")


@pytest.mark.parametrize(("skill", "setter"), SHAPES)
def test_the_model_proof_earns_every_mark_and_copying_out_the_question_earns_none(skill, setter):
    problem = drawn(skill, setter)
    assert marks_for(check_proof(problem, problem.solution), 4) == 4
    copied = check_proof(problem, [*problem.givens, problem.goal])
    assert (marks_for(copied, 4), line_for_teacher(copied)) == (0, None)
