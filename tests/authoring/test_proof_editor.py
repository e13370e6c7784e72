from django.urls import reverse

from authoring.editor.question_form import QuestionForm, editor_data
from curriculum.generators import generate
from questions.models import Item
from questions.request import GenerationRequest
from questions.validator import Standing, validate
from tests.cast import signed_in

FIELDS = {
    "type": "proof",
    "points": "A（2，3）、B(0 0); C(4.1, 0) D(2, 0)",
    "lines": "AB，AC, BDC AD",
    "givens": "AB=AC\nD是BC的中点",
    "goal": "∠1=∠2",
    "angles": "∠1=∠BAD, 2=CAD",
    "model_proof": "BD=CD\n△ABD≌△ACD（SSS）\n∠1=∠2",
}


def posted(**changes):
    part = {f"p0-{name}": value for name, value in (FIELDS | changes).items()}
    return {"order": "p0", "language": "zh-hans", "difficulty": 1, "save": "publish"} | part


def test_a_teacher_s_proof_is_drawn_worded_and_proved(cast):
    signed_in(cast.teacher).post(reverse("authoring:new_question"), posted())
    item = Item.objects.get(author=cast.teacher)
    question = item.live.question
    assert item.live.standing == "proved"
    assert question.parts[0].prompt == "已知：如图，$AB=AC$；$D$是$BC$的中点。\n\n求证：$\\angle 1=\\angle 2$。"
    assert "∠BAD 标有 1" in question.figure.alt

    changed = editor_data(question, item) | {"p0-goal": "AD⊥BC"}
    assert "perp" in QuestionForm(changed, teacher=cast.teacher, original=question).question().parts[0].prompt


def test_a_point_that_cannot_be_read_is_named_and_nothing_is_saved(cast):
    page = signed_in(cast.teacher).post(reverse("authoring:new_question"), posted(points="A(2, 3), B(0), C(4, 0)"))
    assert "“B(0)” cannot be read" in page.text
    assert not Item.objects.filter(author=cast.teacher).exists()


def test_a_generated_proof_survives_the_editor(cast):
    question = generate(GenerationRequest("proofs-with-circles", 3), 1).question
    edited = QuestionForm(editor_data(question, Item()), teacher=cast.teacher, original=question).question()
    assert (edited.parts[0].proof, edited.figure) == (question.parts[0].proof, question.figure)
    assert validate(edited).standing is Standing.PROVED
