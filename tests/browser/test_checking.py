from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.looking import assert_fits_and_is_accessible


def test_working_sent_without_a_connection_is_checked_when_there_is_one(cast, visit):
    page = visit(cast.student, reverse("practice:check"), width=360)
    page.get_by_label("The problem").fill("Solve 3(x+2)=21")
    page.get_by_label("Your working").fill("3x+6=21\n3x=27\nx=9")
    page.context.set_offline(True)
    page.get_by_role("button", name="Check", exact=True).click()
    expect(page.get_by_text("Your answer is kept here")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text("Line 2 is the first wrong line")).to_be_visible()
    assert_fits_and_is_accessible(page, "check-my-working")


def test_working_is_typed_on_the_keypad(cast, visit):
    page = visit(cast.student, reverse("practice:check"), width=360)
    page.get_by_label("The problem").fill("Find 20% of £80")
    keypad = page.get_by_role("group", name="Maths keyboard")
    if not keypad.is_visible():
        page.locator("[data-keypad-toggle]").click()
    for key in [*"10%=8", "Enter", *"20%=16"]:
        keypad.get_by_role("button", name=key, exact=True).click()
    expect(page.get_by_label("Your working")).to_have_value("10%=8\n20%=16")
    page.get_by_role("button", name="Check", exact=True).click()
    expect(page.get_by_text("You have reached the answer.")).to_be_visible()
