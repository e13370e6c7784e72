import pytest
from django.urls import reverse

from authoring.editor.question_form import QuestionForm, editor_data
from curriculum.generators import Variation, catalogue, generate, propose
from questions.models import Item
from questions.request import GenerationRequest
from questions.validator import Standing, validate
from tests.cast import signed_in


def posted(**fields):
    part = {f"p0-{name}": value for name, value in ({"type": "grid", "prompt": "Show it."} | fields).items()}
    return {"order": "p0", "language": "en", "difficulty": 1, "save": "publish"} | part


def reopened(question, teacher, **changes):
    form = QuestionForm(editor_data(question, Item()) | changes, teacher=teacher, original=question)
    assert form.unreadable_fields() == []
    return form.question()


def test_an_answer_is_read_as_teachers_type_it_and_survives_an_edit(cast):
    for shape, typed, stored in [
        ("points", "（1，2）、(−3, 4)", "(1, 2), (-3, 4)"),
        ("polygon", "A'(1, 1) B'(4, 1); C′(1, 3)", "(1, 1), (4, 1), (1, 3)"),
        ("line", "y=2x+1", "(0, 1), (-1, -1)"),
        ("line", "x = 3", "(3, 0), (3, -1)"),
        ("line", "(0, 1), (2, 2)", "(0, 1), (2, 2)"),
        ("numbers", r"1 1/2, -0.5, $\frac{5}{2}$", "3/2, -0.5, 5/2"),
        ("numbers", "1½", "3/2"),
        ("interval", "-1<t<=3", "(-1, 3]"),
        ("interval", "2x ≥ 1", "[1/2, inf)"),
        ("interval", "(-∞, 2)", "(-inf, 2)"),
    ]:
        form = QuestionForm(posted(shape=shape, answer=typed, steps=2), teacher=cast.teacher, original=None)
        question = form.question()
        assert (question.parts[0].grid.answer, validate(question).faults) == (stored, ())
        assert reopened(question, cast.teacher) == question


def test_what_cannot_be_drawn_or_placed_is_named_and_nothing_is_published(cast):
    client = signed_in(cast.teacher)
    for fields, message in [
        ({"answer": ""}, "Give the answer."),
        ({"answer": "(1, 2) and so on"}, "cannot be read"),
        ({"answer": "(7, 0)"}, "“(7, 0)” cannot be placed on this figure."),
        ({"low": 3, "high": 3}, "greater than the start"),
        ({"low": 1, "high": 9}, "must include 0"),
        ({"shown": "A(9, 9)"}, "must be on the grid"),
        ({"shown": "A(1, 1), A(2, 2)"}, "a name of its own"),
        ({"mistakes-0-answer": "(1,2)"}, "it would be marked right"),
        ({"shape": "line", "answer": "y=x^3"}, "is not a straight line"),
        ({"shape": "line", "answer": "y=x+20"}, "two points of this line"),
        ({"shape": "numbers", "answer": "1/3"}, "more steps in each unit"),
        ({"shape": "numbers", "answer": "1/0"}, "cannot be read"),
        ({"shape": "numbers", "answer": "1", "steps": 3}, "at most 30 steps"),
        ({"shape": "interval", "answer": "x^2>1"}, "cannot be read"),
        ({"shape": "interval", "answer": "sin(x)>0"}, "cannot be read"),
    ]:
        page = client.post(reverse("authoring:new_question"), posted(**{"answer": "(1, 2)"} | fields))
        assert message in page.text, fields
    assert not Item.objects.filter(author=cast.teacher).exists()


def test_the_figure_follows_the_range_the_points_shown_and_the_language(cast):
    data = posted(answer="(1, 2)", shown="A(1, 1), B(3, 1), C(1, 4)", joins_shown="on")
    question = QuestionForm(data, teacher=cast.teacher, original=None).question()
    assert "from −6 to 6. Point A is at 1" in question.figure.alt
    assert "from 0 to 6" in reopened(question, cast.teacher, **{"p0-low": 0}).figure.alt
    assert "坐标" in reopened(question, cast.teacher, language="zh-hans").figure.alt
    wide = {"p0-shape": "numbers", "p0-low": -10, "p0-high": 10, "p0-answer": "-7"}
    assert "20 equal steps" in reopened(question, cast.teacher, **wide).figure.alt


@pytest.mark.parametrize("changes", [{"drops_figure": "on"}, {"order": "p0,p1", "p1-type": "grid", "p1-high": 5}])
def test_a_grid_without_its_own_figure_is_refused(cast, changes):
    data = posted(answer="(1, 2)") | {"p1-answer": "(2, 1)"} | changes
    report = validate(QuestionForm(data, teacher=cast.teacher, original=None).question())
    assert report.standing is Standing.REFUSED
    assert all("figure" in fault.message for fault in report.faults)


@pytest.mark.parametrize(
    "skill", ["numbers-on-a-number-line", "inequalities-on-a-number-line", "drawing-straight-lines"]
)
def test_a_generated_question_keeps_its_figure_its_mistakes_and_its_proof(cast, skill):
    question = generate(GenerationRequest(skill, 2), 1).question
    edited = reopened(question, cast.teacher)
    assert edited.figure == question.figure
    assert (edited.parts[0].grid, edited.parts[0].known_errors) == (
        question.parts[0].grid,
        question.parts[0].known_errors,
    )
    assert validate(edited).standing is Standing.PROVED


@pytest.mark.parametrize(
    ("skill", "shape"),
    [
        ("reflections", "reflect_in_a_drawn_line"),
        ("reflections", "reflect_in_a_line_with_an_equation"),
        ("line-symmetry", "draw_every_line_of_symmetry"),
        ("constructing-triangles", "three_sides"),
        ("bearings", "plot_a_position"),
    ],
)
def test_a_generated_drawing_keeps_its_figure_its_mistakes_and_its_proof(cast, skill, shape):
    request = GenerationRequest(skill, catalogue()[skill].shapes[shape])
    question = propose(request, 1, Variation(shape=shape)).question
    edited = reopened(question, cast.teacher)
    assert edited.figure == question.figure
    assert edited.parts[0].right_answer() == question.parts[0].right_answer()
    assert edited.parts[0].known_errors == question.parts[0].known_errors
    assert validate(edited).standing is Standing.PROVED
