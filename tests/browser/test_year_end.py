from django.urls import reverse
from playwright.sync_api import expect

from tests.accounts.test_matching_rosters import HEADER, bring, who_is_in
from tests.browser.looking import assert_fits_and_is_accessible


def test_a_teacher_ends_the_year_on_a_phone(cast, visit):
    bring(cast.teacher, "02,刘洋,7B\n03,陈静,7B\n02,刘洋,7C")
    (of_7b, chen), [of_7c] = who_is_in("7B"), who_is_in("7C")
    page = visit(cast.teacher, reverse("accounts:classrooms"), width=360)
    page.get_by_role("link", name="End the year").click()
    for name in ("7A", "7B", "7C"):
        page.get_by_label(name).check()
    page.get_by_role("button", name="Go on").click()
    page.get_by_label("Carry up 7A").check()
    page.get_by_label("Or paste it here").fill(HEADER + "02,刘洋,8C\n07,陈静,8C\n02,刘洋,8D")
    assert_fits_and_is_accessible(page, "year-end-next-year")
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("group", name="Row 2").get_by_label("in 7B until").check()
    page.get_by_role("group", name="Row 4").get_by_label("in 7C until").check()
    assert_fits_and_is_accessible(page, "year-end-check")
    page.get_by_role("button", name="End the year").click()
    expect(page.locator("main")).to_contain_text("Classes archived: 3. Carried up: 1. New students: 0.")
    assert [who_is_in(name) for name in ("8A", "8C", "8D")] == [[cast.student, cast.classmate], [of_7b, chen], [of_7c]]
    page.goto(page.url + f"{cast.classroom.pk}/students/")
    assert_fits_and_is_accessible(page, "archived-students")
