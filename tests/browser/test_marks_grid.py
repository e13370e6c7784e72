import re

from django.urls import reverse
from playwright.sync_api import expect

from tests.assignments.homework import assign, score
from tests.browser.looking import assert_fits_and_is_accessible


def test_a_mark_in_the_wrong_row_is_emptied_and_the_right_row_is_finished_with_zeros(cast, visit):
    assignment = assign(cast)
    page = visit(cast.teacher, reverse("assignments:marks_grid", args=[assignment.pk]), width=360)
    for name in ("Classmate", "Student"):
        page.get_by_label(f"{name}, 1").focus()
        page.keyboard.type("1\n")
    expect(page.get_by_role("button", name="0 for the rest")).to_have_count(2)
    assert_fits_and_is_accessible(page, "assignments-marks-grid-incomplete")
    page.get_by_label("Classmate, 1").fill("")
    page.get_by_role("button", name="0 for the rest: Student").click()
    expect(page.locator("[data-total]")).to_have_text(["", "1 / 3"])
    expect(page.get_by_role("button", name="0 for the rest")).to_have_count(0)
    assert (score(assignment, cast.classmate).status, score(assignment, cast.student).percent) == ("not_started", 33.3)


def test_every_refused_box_is_explained(cast, visit):
    page = visit(cast.teacher, reverse("assignments:marks_grid", args=[assign(cast).pk]), width=360)
    page.get_by_label("Student, 1").focus()
    page.keyboard.type("9\nx\n7\n")
    expect(page.locator("[data-grid-problem]")).to_have_text(
        re.compile("Student, 1: .*Student, 2: .*Student, 3: ", re.S)
    )
