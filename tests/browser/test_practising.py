from playwright.sync_api import expect

from grading.models import Submission
from tests.assignments.homework import assign, begin
from tests.browser.looking import assert_fits_and_is_accessible
from tests.cast import PASSWORD


def assert_nothing_more_is_sent(page, answers):
    # Whatever the device has kept would otherwise go a few seconds later, after the test has moved on.
    page.evaluate("keptWork.send()")
    assert [each.answer.text for each in Submission.objects.order_by("pk") if not each.answer.is_empty] == answers
    expect(page.get_by_text("No connection").filter(visible=True)).to_have_count(0)


def test_a_student_practises_and_their_teacher_sees_it(cast, visit):
    skill = cast.exercise.revision.item.skill
    page = visit(None, "/", width=360)
    page.get_by_label("Username").fill("Student")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("link", name="My skills").click()
    before = page.locator("main").inner_text()
    page.get_by_role("link", name="Today").click()
    page.get_by_role("link", name="Keep practising").click()

    expect(page.get_by_label("Your answer")).to_be_focused()
    page.keyboard.type("2/5")
    expect(page.locator(".reading .katex")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_contain_text("Denominators are not added")
    page.get_by_label("Your answer").fill("34")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".hint")).to_contain_text("Find a common denominator")
    assert_nothing_more_is_sent(page, ["2/5"])
    expect(page.get_by_label("Your answer")).to_have_value("34")
    assert_fits_and_is_accessible(page, "practice-second-try")
    page.get_by_label("Your answer").fill("5/6")
    page.keyboard.press("Enter")
    expect(page.locator(".verdict.correct")).to_be_visible()
    expect(page.get_by_role("link", name="Next")).to_be_focused()
    answered = page.url
    page.keyboard.press("Enter")
    expect(page).not_to_have_url(answered)

    page.get_by_role("link", name="My skills").click()
    expect(page.locator("main")).to_contain_text(skill.name)
    assert page.locator("main").inner_text() != before

    teacher = visit(cast.teacher)
    teacher.get_by_role("link", name="7A").click()
    teacher.get_by_role("link", name="Student", exact=True).first.click()
    expect(teacher.locator("main")).to_contain_text(skill.name)


def test_a_reload_or_a_dropped_connection_neither_loses_an_answer_nor_counts_it_twice(cast, visit):
    page = visit(cast.student, f"/practice/{cast.exercise.pk}/")
    page.route("**/draft/", lambda route: route.abort())
    page.get_by_label("Your answer").fill("2/5")
    page.reload()
    expect(page.get_by_label("Your answer")).to_have_value("2/5")

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.route("**/answer/", lose_the_reply, times=1)
    page.get_by_role("button", name="Check").dblclick()
    expect(page.locator(".verdict")).to_be_visible()
    assert Submission.objects.get().answer.text == "2/5"

    page.get_by_label("Your answer").fill("34")
    for help_wanted in ("Hint", "Show me how"):
        page.context.set_offline(True)
        page.get_by_role("button", name=help_wanted).click()
        expect(page.get_by_text("That did not get through")).to_be_visible()
        page.context.set_offline(False)
        assert_nothing_more_is_sent(page, ["2/5"])
    page.get_by_role("button", name="Show me how").click()
    expect(page.get_by_role("link", name="Next")).to_be_visible()
    assert_nothing_more_is_sent(page, ["2/5"])


def test_on_a_phone_the_maths_keyboard_types_the_answer(cast, visit):
    phone = {"width": 360, "language": "zh-hans", "has_touch": True, "is_mobile": True}
    page = visit(cast.student, f"/practice/{cast.exercise.pk}/", **phone)
    for key in ("5", "分数线", "7", "删除", "6"):
        page.locator(".keypad").get_by_role("button", name=key, exact=True).tap()
    expect(page.locator(".reading .katex")).to_be_visible()
    assert_fits_and_is_accessible(page, "practice-keypad")
    page.get_by_role("button", name="提交").tap()
    expect(page.locator(".verdict")).to_contain_text("答对了")


def test_an_answer_begun_before_the_scripts_arrive_is_kept_and_can_be_sent_without_them(cast, visit):
    page, held = visit(cast.student, "/static/img/logo.svg"), []
    page.route("**/bundles/**", lambda route: held.append(route))
    page.goto(f"/practice/{cast.exercise.pk}/", wait_until="commit")
    expect(page.locator(".question-text")).to_have_text("Work out 1/2+1/3.")
    page.get_by_label("Your answer").fill("2/5")
    page.unroute("**/bundles/**")
    expect(page.locator(".question-text .katex")).to_be_visible()
    expect(page.locator(".reading .katex")).to_be_visible()

    page = visit(cast.student, f"/practice/{cast.exercise.pk}/", java_script_enabled=False)
    expect(page.get_by_label("Your answer")).to_have_value("2/5")
    page.get_by_role("button", name="Check").click()
    expect(page.locator(".verdict")).to_contain_text("Denominators are not added")


def test_next_shows_a_question_that_is_already_here_and_keeps_the_clock_running(cast, visit):
    first, second, _ = begin(assign(cast, time_limit_minutes=10), cast.student)
    page = visit(cast.student, first.issuedquestion.get_absolute_url())
    page.get_by_label("Your answer").fill("11")
    with page.expect_request_finished(lambda request: "ahead" in request.url):
        page.keyboard.press("Enter")
    page.route(lambda address: "/homework/" in address, lambda route: route.abort(), times=1)
    with page.expect_response("**/shown/"):
        page.keyboard.press("Enter")
    expect(page.locator(".question-text .maths")).to_have_attribute("data-typeset", "21+1")
    expect(page.get_by_label("Your answer")).to_be_focused()
    expect(page.get_by_role("timer")).to_contain_text(":")
    assert page.url.endswith(second.issuedquestion.get_absolute_url())
    page.unroute_all()
    page.keyboard.type("22")
    page.keyboard.press("Enter")
    expect(page.locator(".square.correct")).to_have_count(2)
    page.go_back()
    expect(page.locator(".question-text .maths")).to_have_attribute("data-typeset", "10+1")
