from playwright.sync_api import expect

from tests.browser.looking import assert_fits_and_is_accessible
from tests.browser.test_working import SOLVE
from tests.cast import practise


def test_a_hint_starts_from_the_line_just_typed_and_keeps_it(cast, visit):
    page = visit(cast.student, f"/practice/{practise(cast.student, SOLVE).pk}/", width=360, language="zh-hans")
    line = page.locator("[name=lines]").first
    line.fill("x+3=7")
    page.locator("button[name=hint]").click()
    expect(page.locator(".hint")).to_contain_text("两边同时减去")
    expect(line).to_have_value("x+3=7")
    assert_fits_and_is_accessible(page, "hint-on-working")
