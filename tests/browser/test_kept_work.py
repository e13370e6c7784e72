"""Work done with no connection. A closed browser keeps localStorage and nothing else, the session included."""

import pytest
from django.contrib.sessions.models import Session
from django.urls import reverse
from playwright.sync_api import expect

from assignments.doing import hand_in
from grading.models import Exercise, Submission, UncountedAnswer
from grading.photos.handing_in import hand_in_unconfirmed
from tests.assignments.homework import assign, begin, draft, later, sitting_of, sum_to  # noqa: F401
from tests.browser.looking import assert_fits_and_is_accessible
from tests.cast import PASSWORD, practise
from tests.photographed import SOLVE, WITH_A_SLIP, already_read

FIVE_LINES = ["3(x+2)=21", "3x+6=21", "3x=21-6", "3x=15", "x=5"]
WILL_BE_SENT = "will be sent as soon as it can be"
AS_ON_IOS_15 = """
    delete HTMLFormElement.prototype.requestSubmit;
    delete SubmitEvent.prototype.submitter;
    delete Array.prototype.at;
"""


@pytest.fixture
def come_back(visit):
    def reopen(page, user, path="/"):
        kept = page.context.storage_state()
        page.context.close()
        return visit(user, path, storage_state={"origins": kept["origins"]})

    return reopen


def quiz(cast, visit, total, **settings):
    (exercise,) = begin(assign(cast, sum_to(total), **{"marks_release": "by_hand"} | settings), cast.student)
    return exercise, visit(cast.student, exercise.issuedquestion.get_absolute_url(), width=360)


def box(page):
    return page.locator("form[data-draft] [name=text]")


def send_offline(page, text):
    page.context.set_offline(True)
    box(page).fill(text)
    box(page).press("Enter")
    expect(page.get_by_text(WILL_BE_SENT)).to_be_visible()


def type_lines(page, lines):
    for line in lines:
        page.keyboard.insert_text(line)
        page.keyboard.press("Enter")


def sent():
    return [each.answer.text or list(each.answer.lines) for each in Submission.objects.order_by("pk")]


def test_an_answer_that_the_server_puts_off_does_not_blame_the_network_and_goes_in_once(cast, visit):
    _exercise, page = quiz(cast, visit, 11)
    page.route("**/answer/", lambda route: route.fulfill(status=503))
    box(page).fill("11")
    box(page).press("Enter")
    expect(page.get_by_text("cannot take it just now")).to_be_visible()
    expect(page.get_by_text(WILL_BE_SENT)).to_be_hidden()
    page.unroute("**/answer/")
    page.evaluate("keptWork.send()")
    expect(page.get_by_text("Your answer is saved.", exact=False).first).to_be_visible()
    assert sent() == ["11"]


def test_working_checked_offline_is_sent_once_from_any_page_and_only_as_its_own_student(cast, visit, come_back):
    exercise = practise(cast.student, SOLVE)
    theirs = practise(cast.classmate, SOLVE)
    page = visit(cast.student, f"/practice/{exercise.pk}/")
    page.context.set_offline(True)
    type_lines(page, FIVE_LINES)
    page.get_by_role("button", name="Check").click()
    expect(page.get_by_text(WILL_BE_SENT)).to_be_visible()

    page = come_back(page, cast.classmate, f"/practice/{theirs.pk}/")
    expect(page.locator("[name=lines]")).to_have_value("")
    page.get_by_label("My account").click()
    page.get_by_role("button", name="Sign out").click()
    page.wait_for_url(lambda url: "practice" not in url)
    assert sent() == []

    page = come_back(page, cast.student, reverse("assignments:mine"))
    expect(page.get_by_text("has now been sent")).to_be_visible()
    page.get_by_role("link", name="Open the question").click()
    expect(page.locator(".verdict.correct")).to_be_visible()
    assert sent() == [FIVE_LINES]
    assert "3x+6" not in page.evaluate("JSON.stringify(localStorage)")


@pytest.mark.parametrize("browser_is_closed", [False, True])
def test_signing_out_offline_hides_the_work_and_finishes_with_the_connection(cast, visit, browser_is_closed):
    _, page = quiz(cast, visit, 11)
    send_offline(page, "11")
    page.get_by_label("My account").click()
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_text("you are not signed out yet")).to_be_visible()
    expect(box(page)).to_be_hidden()
    if browser_is_closed:
        # A browser that restores its tabs keeps the session too.
        everything = page.context.storage_state()
        page.context.close()
        page = visit(None, reverse("assignments:mine"), storage_state=everything)
    else:
        page.context.set_offline(False)
    expect(page.get_by_label("Password")).to_be_visible()
    assert not Session.objects.exists()
    if browser_is_closed:
        page.get_by_label("Username").fill("Student")
        page.get_by_label("Password").fill(PASSWORD)
        page.keyboard.press("Enter")
        expect(page.get_by_text("has now been sent")).to_be_visible()
    assert sent() == ["11"]


def test_a_tab_left_open_does_not_send_its_answer_as_the_next_child(cast, visit):
    _, page = quiz(cast, visit, 11)
    page.route("**/answer/", lambda route: route.abort())
    box(page).fill("11")
    box(page).press("Enter")
    expect(page.get_by_text(WILL_BE_SENT)).to_be_visible()
    own = page.context.cookies()
    page.context.add_cookies(visit(cast.classmate).context.cookies())
    with page.expect_response("**/answer/"):
        page.unroute("**/answer/")
        page.evaluate("dispatchEvent(new Event('online'))")
    other_tab = page.context.new_page()
    other_tab.goto("/")
    expect(box(page)).to_have_count(0)
    assert sent() == []
    page.context.add_cookies(own)
    other_tab.goto("/")
    expect(other_tab.get_by_text("has now been sent")).to_be_visible()
    assert sent() == ["11"]


def test_working_that_was_only_typed_survives_a_closed_browser_and_is_not_handed_in(cast, visit, come_back):
    path = f"/practice/{practise(cast.student, SOLVE).pk}/"
    page = visit(cast.student, path)
    page.context.set_offline(True)
    type_lines(page, FIVE_LINES)
    page = come_back(page, cast.student, path)
    assert [each.input_value() for each in page.locator("[name=lines]").all()] == [*FIVE_LINES, ""]
    assert sent() == []


@pytest.mark.parametrize("marks_release", ["at_once", "by_hand"])
def test_what_is_sent_is_what_was_checked_and_not_what_has_been_typed_since(cast, visit, marks_release):
    exercise, page = quiz(cast, visit, 17601, marks_release=marks_release)
    send_offline(page, "17600")
    box(page).fill("1")
    expect(page.get_by_text("You have changed it since")).to_be_visible()
    with page.expect_response("**/draft/"):
        page.context.set_offline(False)
    expect(page.get_by_text(WILL_BE_SENT)).to_be_hidden()
    expect(box(page)).to_have_value("1")
    expect(page.locator(".reading .maths")).to_have_attribute("data-typeset", "1")
    assert sent() == ["17600"]
    if marks_release == "by_hand":
        expect(page.locator("[data-unsaved-edit]")).to_contain_text("17600")
        assert_fits_and_is_accessible(page, "unsaved-edit")
    else:
        expect(page.locator("[data-marked-try]")).to_contain_text("17600")
    hand_in(sitting_of(exercise.issuedquestion.sitting.assignment, cast.student))
    assert sent() == ["17600"]


def test_a_networks_sign_in_page_is_not_taken_for_the_servers_reply(cast, visit):
    _, page = quiz(cast, visit, 11)
    page.route("**/answer/", lambda route: route.fulfill(body="<h1>Guest wifi</h1>"), times=1)
    box(page).fill("11")
    box(page).press("Enter")
    expect(page.locator("#exercise").get_by_text("Your answer is saved")).to_be_visible()
    assert sent() == ["11"]


def test_a_kept_answer_that_arrives_after_closing_is_not_dropped_in_silence(cast, visit, come_back, later):  # noqa: F811
    _, page = quiz(cast, visit, 11, time_limit_minutes=5)
    send_offline(page, "10+1")
    later(minutes=6)
    page = come_back(page, cast.student)
    expect(page.get_by_role("alert")).to_contain_text("had closed when your answer arrived")
    page.reload()
    page.get_by_role("link", name="Open the question").click()
    expect(page.locator("[data-uncounted]")).to_contain_text("10+1")
    assert sent() == []


def test_work_is_not_handed_in_ahead_of_an_answer_that_is_still_on_the_device(cast, visit):
    exercise, page = quiz(cast, visit, 11)
    page.on("dialog", lambda dialog: dialog.accept())
    page.route("**/answer/", lambda route: route.abort())
    # A request sent as the page closes can escape that route, and deliver the answer.
    page.evaluate("() => { const send = fetch; fetch = (to, how) => send(to, { ...how, keepalive: false }); }")
    box(page).fill("11")
    box(page).press("Enter")
    page.get_by_role("link", name="Check and hand in").click()
    page.get_by_role("button", name="Hand in").click()
    expect(page.get_by_role("alert")).to_contain_text("nothing has been handed in yet")
    page.unroute("**/answer/")
    page.get_by_role("button", name="Hand in").click()
    expect(page.get_by_text("Your work is handed in")).to_be_visible()
    assert (sent(), exercise.uncounted.count()) == (["11"], 0)


def test_an_old_draft_on_a_device_does_not_replace_one_written_elsewhere_since(cast, visit, come_back):
    exercise, page = quiz(cast, visit, 11)
    page.evaluate("() => { const yesterday = Date.now() - 864e5; Date.now = () => yesterday; }")
    page.context.set_offline(True)
    box(page).fill("yesterday")
    draft(exercise, "at home")
    page = come_back(page, cast.student, reverse("assignments:mine"))
    with page.expect_response("**/draft/"):
        page.goto(exercise.issuedquestion.get_absolute_url())
    expect(box(page)).to_have_value("at home")
    assert Exercise.objects.get(pk=exercise.pk).draft_of(0).text == "at home"
    page.get_by_role("button", name="Use that instead").click()
    expect(box(page)).to_have_value("yesterday")


def correct_offline(cast, visit, exercise):
    photo = already_read(exercise, *WITH_A_SLIP)
    page = visit(cast.student, reverse("grading:confirm_photo", args=[photo.pk]))
    page.context.set_offline(True)
    for number, text in ((3, "3x=15"), (4, "x=5")):
        page.get_by_text("Change this line").nth(number - 1).click()
        page.get_by_label(f"Line {number} as written").fill(text)
    return photo, page


def test_corrections_to_a_reading_survive_a_closed_browser_and_are_sent(cast, visit, come_back):
    photo, page = correct_offline(cast, visit, practise(cast.student, SOLVE))
    page = come_back(page, cast.student, reverse("grading:confirm_photo", args=[photo.pk]))
    expect(page.get_by_label("Line 4 as written")).to_have_value("x=5")
    page.context.set_offline(True)
    page.get_by_role("button", name="Yes, hand it in").click()
    expect(page.get_by_text(WILL_BE_SENT)).to_be_visible()
    page = come_back(page, cast.student)
    expect(page.get_by_text("has now been sent")).to_be_visible()
    assert sent() == [["3(x+2)=21", "3x+6=21", "3x=15", "x=5"]]


def test_corrections_reach_the_teacher_when_the_photo_has_gone_in_without_them(cast, visit, come_back):
    photo, page = correct_offline(cast, visit, begin(assign(cast, SOLVE), cast.student)[0])
    hand_in_unconfirmed(photo)
    page = come_back(page, cast.student)
    expect(page.get_by_role("alert")).to_contain_text("before your corrections arrived")
    assert UncountedAnswer.objects.get().answer.lines[-1] == "x=5"
    teacher = visit(cast.teacher, reverse("grading:submission", args=[photo.submission_id]))
    expect(teacher.locator("[data-uncounted]")).to_contain_text("3x=15")


def test_an_ios_15_tablet_can_answer_and_is_asked_before_handing_in(cast, visit):
    (exercise,) = begin(assign(cast, SOLVE), cast.student)
    page = visit(cast.student, reverse("assignments:mine"))
    page.add_init_script(AS_ON_IOS_15)
    page.goto(exercise.issuedquestion.get_absolute_url())
    expect(page.get_by_label("Line 1")).to_be_focused()
    type_lines(page, FIVE_LINES)
    page.keyboard.press("Enter")
    expect(page.locator(".verdict.correct")).to_be_visible()
    page.goto(exercise.issuedquestion.sitting.get_absolute_url())
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    page.get_by_role("button", name="Hand in").click()
    assert asked == ["Hand in now? You cannot change it afterwards."]
