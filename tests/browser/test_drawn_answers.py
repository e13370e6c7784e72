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
from questions.parts import ChartPart, ConstructionPart, TransformPart
from questions.parts.gaps import Cell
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


@pytest.mark.parametrize(("second_radius", "is_right"), [(2.75, True), (3.3, False)])
def test_a_radius_matched_by_a_finger_is_the_same_and_the_teacher_reads_why_another_is_not(
    cast, visit, second_radius, is_right
):
    sheet = Sheet(points={"A": (3, 4), "B": (7, 4)}, lines=("AB",), instruments=("compasses",))
    part = ConstructionPart(sheet=sheet, loci="perpendicular-bisector AB")
    page = on_a_phone(cast, visit, Question(stem="Bisect it.", figure=sheet.figure("en"), parts=(part,)))
    use(page, "circle", 3 + 4j, 3 + 6.5j, 7 + 4j, complex(7, 4 + second_radius), by_touch=True)
    across = 5 if is_right else 4.4
    use(page, "line", across + 5.75j, across + 2.25j, by_touch=True)
    page.get_by_role("button", name="Check").click()
    expect(page.locator(".verdict")).to_contain_text("Well done" if is_right else "different radii")
    if not is_right:
        review = visit(cast.teacher, reverse("grading:submission", args=[Submission.objects.get().pk]))
        expect(review.get_by_text("different radii")).to_be_visible()


def test_the_up_arrow_raises_the_first_bar_that_is_not_given(cast, visit):
    cells = (Cell(name="Cats", text="3"), Cell(name="Dogs", answer="2"), Cell(name="Fish", answer="1"))
    page = on_a_phone(cast, visit, Question(stem="Draw it.", parts=(ChartPart(cells=cells),)))
    page.locator("chart-answer .chart-ink").wait_for(state="attached")
    page.get_by_role("application").focus()
    for key in ("ArrowUp", "ArrowUp", "ArrowRight", "ArrowUp"):
        page.keyboard.press(key)
    page.get_by_role("button", name="Check").click()
    expect(page.locator(".verdict.correct")).to_be_visible()


PARTED_AT_WIDTHS = """text => {
  const parted = [];
  const lastOf = (formula) => formula.querySelector('.katex-html').lastElementChild.getBoundingClientRect();
  const texts = document.createTreeWalker(text, NodeFilter.SHOW_TEXT), followers = [];
  for (let node; (node = texts.nextNode()); ) {
    if (/^[，。-]/.test(node.data) && node.previousSibling) followers.push(node);
  }
  for (let width = 130; width < 330; width += 2) {
    text.style.width = `${width}px`;
    for (const node of followers) {
      const range = new Range();
      range.setStart(node, 0), range.setEnd(node, 1);
      if (range.getBoundingClientRect().left < lastOf(node.previousSibling).right - 2) parted.push(width);
    }
    if (text.scrollWidth > text.clientWidth) parted.push(-width);
  }
  return [followers.length, parted];
}"""


def test_no_line_starts_with_what_belongs_to_a_formula_and_a_long_formula_still_wraps(cast, visit):
    stem = r"已知$AB=3$，且$y=\frac{1}{2}$，又$a+b+c+d+e+f+g+h+k=10$。Reflect it in the $x$-axis."
    page = on_a_phone(cast, visit, Question(stem=stem, parts=(ChartPart(cells=(Cell(name="A", answer="2"),)),)))
    expect(page.locator(".question-text .katex")).to_have_count(4)
    assert page.locator(".question-text").evaluate(PARTED_AT_WIDTHS) == [4, []]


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
