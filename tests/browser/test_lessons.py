from playwright.sync_api import expect

from tests.browser.looking import assert_fits_and_is_accessible


def test_a_student_goes_through_a_lesson_on_a_phone(visit, cast):
    page = visit(cast.student, "/lessons/pythagoras/", width=360)
    page.get_by_role("slider").press("ArrowRight")
    expect(page.get_by_role("img", name="9, 16 and 25")).to_be_visible()

    page.get_by_role("link", name="Show me an example").click()
    next_step, steps = page.get_by_role("button", name="Show the next step"), page.locator(".solution li:visible")
    next_step.click()
    expect(steps).to_have_count(1)
    expect(page.get_by_text("Answer:")).to_be_hidden()
    while next_step.is_visible():
        next_step.click()
    expect(page.get_by_text("Answer:")).to_be_visible()

    page.get_by_role("link", name="Now finish one").click()
    page.get_by_label("Your answer").fill("98765")
    page.get_by_role("button", name="Check").click()
    expect(page.locator("#together")).to_contain_text("Have another go")
    assert_fits_and_is_accessible(page, "lesson")

    page.get_by_role("link", name="Skip the lesson").click()
    expect(page.locator("#exercise")).to_be_visible()
