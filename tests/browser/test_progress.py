import random
from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from accounts.parent_links import issue_parent_links
from practice.models import Turn
from practice.simulation import SimulatedStudent
from profiles.reports import profile_of
from tests.browser.looking import assert_fits_and_is_accessible
from tests.cast import answer, practise

SKILL = "adding-fractions"
WORDS_BROKEN = """() => [...document.querySelectorAll(".tallies dt")].flatMap(label =>
    [...label.textContent.matchAll(/\\S+/g)].filter(word => {
        const range = new Range();
        range.setStart(label.firstChild, word.index);
        range.setEnd(label.firstChild, word.index + word[0].length);
        return range.getClientRects().length > 1 || range.getBoundingClientRect().width > label.offsetWidth + 1;
    }).map(String))"""


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def test_a_student_puts_a_mistake_right_and_sees_the_map_fill(cast, visit):
    for text in ["5/6"] * 6:
        answer(practise(cast.student, skill_id="equivalent-fractions", difficulty=3), text)
    answer(practise(cast.student, skill_id=SKILL), "2/5")
    page = visit(cast.student, width=360)
    follow(page, "My interests and goal")
    page.get_by_label("Outer space").check()
    page.get_by_label("Brisk", exact=True).check()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("3 questions to go")).to_be_visible()
    assert profile_of(cast.student.pk).likes_brisk_pace

    follow(page, "Mistake book")
    page.get_by_text("See how it is done").click()
    expect(page.get_by_text("no solution to show")).to_be_visible()
    page.get_by_role("button", name="Try again with fresh numbers").click()
    expect(page.get_by_text("This is from your mistake book")).to_be_visible()
    box = page.get_by_label("Your answer")
    box.fill(Turn.objects.latest("pk").exercise.revision.question.parts[0].right_answer().text)
    box.press("Enter")
    expect(page.locator(".verdict.correct")).to_be_visible()
    follow(page, "Finish and see how it went")
    expect(page.get_by_role("heading", name="Good work!")).to_be_visible()
    assert_fits_and_is_accessible(page, "summary-full")
    assert page.evaluate(WORDS_BROKEN) == []
    follow(page, "Open my mistake book")
    expect(page.get_by_text("There is nothing to try again")).to_be_visible()

    follow(page, "My skills")
    expect(page.get_by_text("1 skill mastered")).to_be_visible()
    assert_fits_and_is_accessible(page, "progress-full")
    page.get_by_text("Every skill, by topic").click()
    page.locator(".topic summary").first.click()
    follow(page, "Practise this topic")
    expect(page.get_by_text("You chose to practise this")).to_be_visible()


def test_a_teacher_follows_a_stuck_student_from_home_to_the_answers(cast, visit):
    simulated = SimulatedStudent(cast.classmate, 7, random.Random(1))
    for hours in range(6, 0, -1):
        simulated.practise(timezone.now() - timedelta(hours=hours))
    for _ in range(3):
        answer(practise(cast.student, skill_id=SKILL), "2/5")
    page = visit(cast.teacher)
    expect(page.locator(".concerns")).to_contain_text("3 wrong in a row")
    follow(page, "7A")
    expect(page.get_by_text("Adds or subtracts the denominators")).to_be_visible()
    assert_fits_and_is_accessible(page, "today-full")
    follow(page, "Heat map")
    expect(page.locator("table")).to_be_visible()
    assert_fits_and_is_accessible(page, "heat-map-full")
    page.get_by_role("row", name="Student").locator("a.stuck").click()
    expect(page.locator("article")).to_have_count(3)
    follow(page, "Report for parents")
    page.emulate_media(media="print")
    expect(page.get_by_text("Teacher's comment")).to_be_visible()


def test_a_parent_opens_the_link_and_its_secret_is_in_no_address_that_is_sent(cast, visit):
    secret = issue_parent_links(cast.classroom, [cast.submission.student_id], teacher=cast.teacher)[cast.student]
    page, sent = visit(None, f"/parents/#{secret}", width=360, language="zh-hans"), []
    page.on("request", lambda request: sent.append(request.url + str(request.headers)))
    expect(page.get_by_text("待完成的作业", exact=True)).to_be_visible()
    follow(page, "English")
    expect(page.get_by_text("Just started")).to_be_visible()
    assert_fits_and_is_accessible(page, "for-parents-full")
    assert sent and secret not in "".join(sent)
