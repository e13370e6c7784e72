"""Each type goes through the editor, its preview, answering, a reload and review. The fixture watches every page."""

from dataclasses import dataclass, field
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from assignments.composing import chosen_question
from assignments.editing import set_assignment
from grading.models import Exercise, Submission
from jobs.running import run_waiting_jobs
from questions.models import Item
from questions.parts import PART_TYPES
from tests.assignments.homework import begin
from tests.browser.drawing import draw_steps
from tests.browser.looking import assert_fits_and_is_accessible

HALF, QUARTER = r"$\frac{1}{2}$", r"$\frac{1}{4}$"
OPTIONS = {"options-0-wording": HALF, "options-1-wording": QUARTER, "options-2-wording": "$x^2$"}
WRITTEN = {"reference": f"Two of {QUARTER} make it."}
SAID = "Two quarters make a half."


@dataclass(frozen=True)
class Kind:
    """`written` fills the editor's fields. `given` is the right answer, as the server stores it."""

    written: dict[str, str | bool]
    given: dict = field(default_factory=dict)
    marks_itself: bool = True


KINDS = {
    "choice": Kind(OPTIONS | {"options-0-is_right": True}, {"choices": [0]}),
    "multiple_choice": Kind(OPTIONS | {"options-0-is_right": True, "options-2-is_right": True}, {"choices": [0, 2]}),
    "true_false": Kind({"truth_1": True}, {"choices": [1]}),
    "blanks": Kind(
        {"prompt": f"{HALF} is ___ quarters or ___ sixths.", "gaps-0-answers": "2", "gaps-1-answers": "3"},
        {"blanks": ["2", "3"]},
    ),
    "numeric": Kind({"answers": r"\frac{1}{2}"}, {"text": "1/2"}),
    "expression": Kind({"answers": "x^{2}+1"}, {"text": "x^2+1"}),
    "calculation": Kind(
        {"prompt": "Solve $3(x+2)=21$.", "given": "3(x+2)=21", "answers": "x=5"},
        {"lines": ["3x+6=21", "3x=15", "x=5"]},
    ),
    "matching": Kind(
        {"pairs-0-left": "$0.5$", "pairs-0-right": HALF, "pairs-1-left": r"$25\%$", "pairs-1-right": QUARTER},
        {"matches": [HALF, QUARTER]},
    ),
    "order": Kind({"listed": f"{QUARTER}\n{HALF}\n$1$"}, {"text": "0 1 2"}),
    "table": Kind({"cells": f"$x$ | {HALF} | ?1\n$y$ | ?2 | 4", "head_column": True}, {"blanks": ["1", "2"]}),
    "tree": Kind({"cells": f"- Red: {QUARTER}\n- Blue: ?3/4"}, {"blanks": ["6/8"]}),
    "venn": Kind({"in_A": "?3", "in_AB": "2", "in_": "?5"}, {"blanks": ["3", "5"]}),
    "chart": Kind({"cells": "Cats: ?1\nDogs: 4\nFish: ?5"}, {"blanks": ["1", "5"]}),
    "grid": Kind({"answer": "(0, 0)"}, {"text": "(0, 0)"}),
    "transform": Kind({"draws_lines": True, "answer": "(0, 0), (2, 0)"}, {"text": "line (0, 0) (1, 0)"}),
    "measurement": Kind({"points": "A(3, 4), B(7, 4)", "answers": "4"}, {"text": "4"}),
    "construction": Kind(
        {"points": "A(3, 4), B(7, 4)", "loci-0-names": "AB", "compasses": True},
        {"text": "circle (3, 4) (7, 4); again (7, 4); line (5, 7.464102) (5, 0.535898)"},
    ),
    "proof": Kind(
        {
            "prompt": "",
            "points": "A(2, 3) B(0, 0) C(4, 0) D(2, 0)",
            "lines": "AB, AC, BDC, AD",
            "givens": "AB=AC\nBD=CD",
            "goal": "∠BAD=∠CAD",
            "model_proof": "△ABD≌△ACD (SSS)\n∠BAD=∠CAD",
        },
        {"lines": ["△ABD≌△ACD (SSS)", "∠BAD=∠CAD"]},
    ),
    "short_answer": Kind(WRITTEN, {"text": SAID}, marks_itself=False),
    "essay": Kind(WRITTEN, {"text": f"{SAID}\n\nSo they are equal."}, marks_itself=False),
    "drawing": Kind(WRITTEN, {"text": SAID}, marks_itself=False),
    "description": Kind({}),
}


def give(form, kind):
    given = KINDS[kind].given
    if kind == "order":
        for number in given["text"].split():
            form.locator(f".option[value='{number}']").press("Enter")
        return
    if kind == "chart":
        form.locator(".chart-board").press("ArrowUp")
        board = form.locator(".chart-board").bounding_box()
        form.locator(".chart-board").click(position={"x": board["width"] * 0.85, "y": board["height"] * 0.47})
        return
    for number in given.get("choices", ()):
        form.locator(f"[name=choices][value='{number}']").check()
    for row, right in enumerate(given.get("matches", ())):
        latex = right.strip("$").replace("\\", "\\\\")
        form.locator(".match").nth(row).locator(f".option:has([data-typeset='{latex}'] .katex)").click()
    for number, text in enumerate(given.get("blanks", ())):
        form.locator("[name=blanks]").nth(number).fill(text)
    for number, line in enumerate(given.get("lines", ())):
        if number:
            form.locator("[name=lines]").last.press("Enter")
        form.locator("[name=lines]").last.fill(line)
    if kind == "grid":
        form.locator(".grid-board").press("Space")
    elif kind in ("transform", "construction"):
        draw_steps(form, given["text"])
    elif "text" in given:
        form.locator("[name=text]").fill(given["text"])


def write_in_the_editor(page, kind):
    if page.get_by_label("Type", exact=True).input_value() != kind:
        page.locator("#editor").evaluate("editor => editor.classList.add('before')")
        page.get_by_label("Type", exact=True).select_option(kind)
        expect(page.locator("#editor.before")).to_have_count(0)
    for name, value in ({"prompt": f"Think about {HALF}."} | KINDS[kind].written).items():
        box = page.locator(f"#id_p0-{name}")
        box.check() if value is True else box.fill(value)
    # The preview that follows the last keystroke replaces whatever was tried before it.
    with page.expect_response(lambda reply: "preview" in reply.url and "Last" in reply.request.post_data):
        page.locator("#id_title").fill("Last")
    expect(page.locator("#preview.htmx-request")).to_have_count(0)
    if KINDS[kind].given:
        give(page.locator("#preview form"), kind)
        page.get_by_role("button", name="Check").click()
        expect(page.locator(".tried .notice.correct" if KINDS[kind].marks_itself else ".tried .notice")).to_be_visible()
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_text("The question is published.")).to_be_visible()
    return Item.objects.get(title="Last")


@pytest.mark.sweep(one_in=7)
@pytest.mark.parametrize("kind", PART_TYPES)
def test_a_type_is_written_tried_answered_reloaded_and_reviewed(cast, visit, kind):
    teacher = visit(cast.teacher, reverse("authoring:new_question"))
    item = write_in_the_editor(teacher, kind)
    if not KINDS[kind].given:
        expect(teacher.locator("main .katex").first).to_be_visible()
        return
    usual = {"title": "Halves", "kind": "chosen", "due_at": timezone.now() + timedelta(days=1)}
    assignment = set_assignment(
        teacher=cast.teacher, classroom=cast.classroom, questions=[chosen_question(item)], **usual
    )
    (exercise,) = begin(assignment, cast.student)

    student = visit(cast.student, exercise.issuedquestion.get_absolute_url(), width=360)
    form = student.locator("form[data-draft]")
    student.route("**/draft/", lambda route: route.abort())
    give(form, kind)
    student.reload()
    if kind in ("matching", "order", "table", "chart"):
        assert_fits_and_is_accessible(student, kind)
    # What the device kept reaches the server, and comes back from there.
    with student.expect_response("**/draft/"):
        student.unroute("**/draft/")
        student.evaluate("dispatchEvent(new Event('online'))")
    assert Exercise.objects.get(pk=exercise.pk).drafts["0"] == KINDS[kind].given
    student.evaluate("localStorage.clear()")
    student.reload()
    student.get_by_role("button", name="Check").click()
    expect(student.get_by_text("Your answer", exact=True)).to_be_visible()
    run_waiting_jobs()
    submission = Submission.objects.get()
    assert submission.content == KINDS[kind].given
    assert submission.grade.verdict == "correct" if KINDS[kind].marks_itself else submission.needs_review

    teacher.goto(reverse("grading:submission", args=[submission.pk]))
    expect(teacher.get_by_text("Answer given")).to_be_visible()
    teacher.goto(reverse("assignments:work", args=[exercise.issuedquestion.sitting_id]))
    expect(teacher.locator(".wrong-answer")).to_be_visible()
