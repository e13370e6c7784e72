import pytest
from django.urls import reverse
from playwright.sync_api import expect

from curriculum.generators import Variation, catalogue, propose
from grading.exercises import set_exercise
from grading.models import Submission
from practice.turns import set_turn
from questions.bank import store_revision
from questions.content import Question
from questions.figures.axes import Axes
from questions.geometry.sheet import Sheet
from questions.geometry.steps import POINTS_TAKEN, read_steps
from questions.models import Item, Revision, Skill
from questions.parts import ConstructionPart, TransformPart
from questions.request import GenerationRequest
from tests.browser.drawing import PLACE, use
from tests.browser.looking import assert_fits_and_is_accessible, keep_screenshot


def on_a_phone(cast, visit, question):
    item = Item(skill=Skill.objects.first(), source=Item.Source.TEACHER, status=Item.Status.PUBLISHED, difficulty=1)
    revision = store_revision(item, question, standing=Revision.Standing.NOT_CHECKABLE, author=None)
    exercise = set_turn(set_exercise(cast.student, revision, origin="practice")).exercise
    return visit(cast.student, f"/practice/{exercise.pk}/", width=360, has_touch=True)


def press(page, *keys):
    page.locator("drawing-board[data-ready]").get_by_role("application").focus()
    for key in keys:
        page.keyboard.press(key)


def generated(skill, shape):
    request = GenerationRequest(skill, catalogue()[skill].shapes[shape], "en")
    return propose(request, 1, Variation(shape=shape)).question


@pytest.mark.parametrize(
    ("skill", "shape"),
    [
        ("enlargements", "enlarge_from_another_centre"),
        ("line-symmetry", "draw_every_line_of_symmetry"),
        ("ruler-and-compass-constructions", "copy_an_angle"),
        ("ruler-and-compass-constructions", "parallel_through_a_point"),
        ("loci", "where_two_loci_cross"),
    ],
)
def test_a_generated_question_is_answered_by_a_finger_that_misses_a_little(cast, visit, skill, shape):
    question = generated(skill, shape)
    page = on_a_phone(cast, visit, question)
    for tool, points in read_steps(question.parts[0].right_answer().text, POINTS_TAKEN):
        use(page, tool, *(point + 0.04 - 0.03j for point in points), by_touch=True)
    assert_fits_and_is_accessible(page, shape)
    page.get_by_role("button", name="Check").click()
    expect(page.locator(".verdict.correct")).to_be_visible()


def test_an_image_is_drawn_and_corrected_by_keyboard(cast, visit):
    part = TransformPart(answer="corner (0, 0); corner (2, 0); corner (2, -1)")
    page = on_a_phone(cast, visit, Question(stem="Draw it.", figure=Axes(-6, 6).figure("en"), parts=(part,)))
    press(page, "Space", "ArrowRight", "Space", "z", "ArrowRight", "Space", "ArrowDown", "Space")
    expect(page.locator("[data-reading]")).to_have_text("(2, -1)")
    page.get_by_role("button", name="Check").press("Enter")
    expect(page.locator(".verdict.correct")).to_be_visible()


def test_a_bisector_is_constructed_by_keyboard(cast, visit):
    sheet = Sheet(points={"A": (3, 4), "B": (7, 4)}, lines=("AB",), instruments=("compasses",))
    part = ConstructionPart(sheet=sheet, loci="perpendicular-bisector AB")
    page = on_a_phone(cast, visit, Question(stem="Bisect it.", figure=sheet.figure("en"), parts=(part,)))
    page.locator("drawing-board[data-ready] [data-tool=circle]").press("Enter")
    press(page, "n", "Space", "n", "Space", "Space", "Shift+N", "Space")
    page.locator("[data-tool=line]").press("Enter")
    press(page, "Shift+N", "Space", "Shift+N", "Space")
    expect(page.locator("[data-reading]")).to_contain_text("crossing")
    page.get_by_role("button", name="Check").press("Enter")
    expect(page.locator(".verdict.correct")).to_be_visible()


def test_a_triangle_is_measured_out_by_touch_finished_by_keyboard_and_shown_to_the_teacher(cast, visit):
    sheet = Sheet(points={"A": (4, 2), "B": (9, 2)}, lines=("AB",), instruments=("ruler", "protractor"))
    part = ConstructionPart(sheet=sheet, loci="angle AB 60; distance A 4.5", marks_point=True, joined_to="AB")
    question = Question(stem="Draw the triangle.", figure=sheet.figure("en"), parts=(part,))
    page = on_a_phone(cast, visit, question)
    assert "distance" not in page.content()
    reading = page.locator("[data-reading]")

    use(page, "protractor", 4.2 + 2.1j, 8.8 + 1.9j, by_touch=True)
    use(page, "line", 4 + 2j, 5.8 + 5.12j, by_touch=True)
    expect(reading).to_have_text("60° | 120°")
    assert_fits_and_is_accessible(page, "protractor")
    use(page, "ruler", 4 + 2j, 5.75 + 5.03j, by_touch=True)
    use(page, "mark", 1 + 7j, 6.3 + 5.87j, by_touch=True)
    expect(reading).to_have_text("4.5 cm")
    keep_screenshot(page, "ruler")
    use(page, "line", 1 + 1j, 1 + 6j, by_touch=True)
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("button", name="Check").click()
    expect(page.get_by_text("Join your point to B.")).to_be_visible()
    assert not Submission.objects.exists()

    page.reload()
    use(page, "line")
    page.get_by_role("application").focus()
    for key in ("n", "n", "Space", "Shift+N", "Shift+N", "Space"):
        page.keyboard.press(key)
    page.get_by_role("button", name="Check").click()
    expect(page.locator(".verdict.correct")).to_be_visible()

    teacher = visit(cast.teacher, reverse("grading:submission", args=[Submission.objects.get().pk]))
    expect(teacher.locator("drawing-board")).to_have_attribute("data-step-count", "3")
    dot = teacher.locator(".drawing-ink ellipse[fill='#b0342a']")
    place, box = teacher.locator("drawing-board").evaluate(PLACE, [6.25, 5.9]), dot.bounding_box()
    assert [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2] == pytest.approx(place, abs=1.5)
    assert_fits_and_is_accessible(teacher, "construction-handed-in")
