from fractions import Fraction

from curriculum.generators import Variation, generate
from grading.graders import grader_for
from grading.graders.protocol import Marking
from questions.answers import Answer
from questions.request import GenerationRequest


def test_a_perimeter_found_rightly_from_a_wrong_width_earns_its_mark():
    question = generate(
        GenerationRequest("area-of-rectangles", 2), 1, Variation(shape="from_area_to_perimeter")
    ).question
    width, perimeter = (Fraction(part.key.answers[0]) for part in question.parts)
    part, wrong_width = question.parts[1], {0: Answer(text=str(width + 1))}

    def marks(answer, earlier):
        return grader_for(part).mark(Marking(question, part, Answer(text=str(answer)), "en", earlier)).marks

    assert marks(perimeter + 2, wrong_width) == 1
    assert marks(perimeter + 2, {0: Answer(text=str(width))}) == 0
