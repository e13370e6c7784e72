"""Next swaps in a question that was fetched ahead."""

from playwright.sync_api import expect

from tests.assignments.homework import assign, begin
from tests.cast import answer

REPLIES_TAKE = """(responseEnd) => {
  performance.getEntries = () => [{ initiatorType: "fetch", requestStart: 0, responseStart: 1, responseEnd }];
}"""


def answered_first(cast, visit, *, holding=None):
    """The page with the first question's mark, and the second question. Requests that match `holding` are held."""
    first, second, _ = begin(assign(cast, tries=1), cast.student)
    page, held = visit(cast.student, first.issuedquestion.get_absolute_url()), []
    if holding:
        page.route(lambda address: holding in address, lambda route: held.append(route))
    page.get_by_label("Your answer").fill("11")
    # On a machine that is slow enough, the page would also ask before the mark is back.
    page.evaluate(REPLIES_TAKE, 1)
    asking = page.expect_request if holding == "ahead=" else page.expect_request_finished
    with asking(lambda request: "ahead=" in request.url):
        page.keyboard.press("Enter")
    return page, second, held


def expect_question(page, latex):
    expect(page.locator(".question-text .maths")).to_have_attribute("data-typeset", latex)


def test_back_and_forward_show_the_question_of_the_address(cast, visit):
    page, second, _ = answered_first(cast, visit)
    with page.expect_response("**/shown/"):
        page.locator("[data-next]").click()
    for step, latex in (("back", "10+1"), ("forward", "21+1"), ("back", "10+1")):
        with page.expect_event("load"):
            page.evaluate(f"setTimeout(() => history.{step}())")
        expect_question(page, latex)
        assert page.url.endswith(second.issuedquestion.get_absolute_url()) == (step == "forward")


def test_next_is_busy_until_its_question_comes(cast, visit):
    page, _, held = answered_first(cast, visit, holding="ahead=")
    page.locator("[data-next]").click()
    expect(page.locator("[data-next]")).to_have_attribute("aria-busy", "true")
    assert page.locator("[data-next]").evaluate("link => getComputedStyle(link, '::after').content") != "none"
    held[0].continue_()
    expect_question(page, "21+1")
    expect(page.locator("[aria-busy=true]")).to_have_count(0)


def test_a_question_that_was_finished_in_another_tab_loses_its_form(cast, visit):
    page, second, _ = answered_first(cast, visit)
    answer(second, "20")
    with page.expect_event("load"):
        page.locator("[data-next]").click()
    expect_question(page, "21+1")
    expect(page.locator("form[data-draft]")).to_have_count(0)


def test_an_answer_that_overtakes_the_news_of_the_showing_reloads_nothing(cast, visit):
    page, _, held = answered_first(cast, visit, holding="/shown/")
    page.locator("[data-next]").click()
    expect_question(page, "21+1")
    page.get_by_label("Your answer").fill("22")
    page.keyboard.press("Enter")
    expect(page.locator(".square.correct")).to_have_count(2)
    with page.expect_response("**/shown/") as shown:
        held[0].continue_()
    assert shown.value.status == 409
    page.locator("[data-next]").click()
    expect_question(page, "32+1")
    # A reload would have undone REPLIES_TAKE.
    assert page.evaluate("Object.hasOwn(performance, 'getEntries')")


def test_back_from_another_page_shows_each_question_in_turn(cast, visit):
    page, _, _ = answered_first(cast, visit)
    with page.expect_response("**/shown/"):
        page.locator("[data-next]").click()
    page.goto("/")
    page.go_back()
    expect_question(page, "21+1")
    page.evaluate("setTimeout(() => history.back())")
    expect_question(page, "10+1")


def test_where_replies_begin_quickly_but_end_slowly_the_next_question_is_asked_for_before_the_mark(cast, visit):
    first, _, _ = begin(assign(cast), cast.student)
    page, held = visit(cast.student, first.issuedquestion.get_absolute_url()), []
    page.evaluate(REPLIES_TAKE, 2000)
    page.route("**/answer/", lambda route: held.append(route))
    page.get_by_label("Your answer").fill("11")
    with page.expect_request(lambda request: request.url.endswith("&tries=1")):
        page.keyboard.press("Enter")
    held[0].continue_()
    expect(page.locator("[data-next]")).to_be_visible()
