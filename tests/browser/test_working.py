import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from grading import policy
from grading.models import Submission
from questions.content import Key
from questions.parts import CalculationPart, NumericPart
from tests.browser.looking import assert_fits_and_is_accessible
from tests.cast import answer, practise, signed_in

SOLVE = CalculationPart(prompt="$2(x+3)=14$", marks=3, given="2(x+3)=14", key=Key(answers=("x=4",)))


def type_lines(page, *lines):
    for line in lines:
        page.keyboard.type(line)
        page.keyboard.press("Enter")


@pytest.mark.parametrize(("width", "language"), [(360, "zh-hans"), (1280, "en")])
def test_a_student_shows_working_sees_the_slip_and_mends_it(cast, visit, width, language):
    page = visit(cast.student, f"/practice/{practise(cast.student, SOLVE).pk}/", width=width, language=language)
    boxes = page.locator("[name=lines]")
    expect(boxes).to_be_focused()
    type_lines(page, "2x+3=14", "2x=11", "x=11/2")
    expect(page.locator("[data-line-reading] .katex")).to_have_count(3)
    expect(page.locator("[data-line-reading]").nth(2).locator(".mfrac")).to_be_visible()
    expect(page.locator(".finding")).to_have_count(0)
    assert_fits_and_is_accessible(page, "working-typed")

    page.keyboard.press("Enter")
    expect(page.locator(".finding-sign")).to_have_text(["✗", "✓", "✓"])
    expect(page.locator(".verdict")).to_contain_text("1 / 3")
    expect(boxes.first).to_be_focused()
    expect(boxes.first).to_have_attribute("aria-invalid", "true")
    assert_fits_and_is_accessible(page, "working-marked")

    for box, line in zip(boxes.all(), ("2x+6=14", "2x=8", "x=4"), strict=True):
        box.fill(line)
    page.keyboard.press("Control+Enter")
    expect(page.locator(".finding-sign")).to_have_text(["✓", "✓", "✓"])
    expect(page.locator(".verdict")).to_contain_text("3 / 3")
    assert_fits_and_is_accessible(page, "working-right")


@pytest.mark.parametrize(("width", "language"), [(360, "zh-hans"), (1280, "en")])
def test_a_jotting_between_equations_costs_no_mark(cast, visit, width, language):
    page = visit(cast.student, f"/practice/{practise(cast.student, SOLVE).pk}/", width=width, language=language)
    expect(page.locator("[name=lines]")).to_be_focused()
    type_lines(page, "2x+6=14", "14-6", "8", "2X=8, X=4")
    page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_contain_text("3 / 3")
    expect(page.locator(".finding-sign", has_text="✓")).to_have_count(3)
    assert_fits_and_is_accessible(page, "working-jotting")


def test_lines_survive_a_reload_and_an_unreadable_one_costs_no_try(cast, visit):
    page = visit(cast.student, f"/practice/{practise(cast.student, SOLVE).pk}/")
    page.route("**/draft/", lambda route: route.abort())
    expect(page.get_by_label("Line 1")).to_be_focused()
    type_lines(page, "x+3=7", "x=(7-3")
    page.keyboard.press("Backspace")
    page.reload()
    expect(page.locator("[name=lines]")).to_have_count(2)
    expect(page.get_by_label("Line 2")).to_have_value("x=(7-3")
    page.get_by_role("button", name="Check").click()
    expect(page.get_by_role("alert").first).to_contain_text("Line 2:")
    assert not Submission.objects.exists()


def test_where_marks_are_withheld_no_line_is_ticked_or_crossed(cast, monkeypatch):
    exercise = practise(cast.student, SOLVE)
    withheld = replace(policy.policy_for(exercise), shows_marks=False)
    monkeypatch.setitem(policy._POLICIES, "practice", lambda _: withheld)
    answer(exercise, lines=("2x+3=14", "2x=11"))
    page = signed_in(cast.student).get(f"/exercises/{exercise.pk}/", headers={"HX-Request": "true"}).content.decode()
    assert 'value="2x+3=14"' in page
    assert not any(sign in page for sign in ("✓", "✗", "finding", "multiply every term"))


def test_on_a_phone_a_crossed_line_is_mended_with_the_keypad_and_the_calculator(cast, visit):
    key = Key(answers=("8.6",), tolerance={"decimal_places": 1})
    part = NumericPart(
        prompt="The legs are 5 and 7. Find the hypotenuse. Use a calculator.", key=key, offers_working=True
    )
    page = visit(
        cast.student, f"/practice/{practise(cast.student, part).pk}/", width=360, has_touch=True, is_mobile=True
    )
    page.set_viewport_size({"width": 360, "height": 740})
    page.route("**/ticks/", lambda route: route.abort(), times=1)
    page.get_by_label("Line 1").tap()
    type_lines(page, "5^2=25")
    expect(page.get_by_text("cannot be checked just now")).to_be_visible()
    type_lines(page, "7^2=48", "25+49=74", "c^2=74", "c=√74")
    expect(page.locator("[data-tick=right]")).to_have_count(3)
    second, keypad = page.get_by_label("Line 2"), page.get_by_role("group", name="Maths keyboard")
    expect(second).to_have_accessible_description(re.compile("^Not yet."))

    second.tap()
    expect(keypad).to_be_in_viewport(ratio=0.99)
    assert second.bounding_box()["y"] + second.bounding_box()["height"] < keypad.bounding_box()["y"]
    for name in ("Delete", "9", "Enter"):
        keypad.get_by_role("button", name=name).tap()
    expect(page.locator("[data-tick=right]")).to_have_count(4)
    expect(page.get_by_label("Line 3")).to_have_value("25+49=74")

    page.locator(".calculator summary").tap()
    for name in "√74=":
        page.locator(".calculator").get_by_role("button", name=name, exact=True).tap()
    expect(page.locator(".calculator output")).to_have_text("= 8.602325267")
    assert_fits_and_is_accessible(page, "working-ticked")
    page.get_by_label("Your answer").fill("8.6")
    page.keyboard.press("Enter")
    expect(page.locator(".verdict.correct")).to_be_visible()
    assert Submission.objects.get().hints_used == 1
