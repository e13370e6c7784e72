"""A student's first question, reached in two ways, and the questions after it. Times are in milliseconds."""

import random
from dataclasses import dataclass
from datetime import timedelta
from statistics import median

from django.conf import settings
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import Browser, Page

from accounts.classrooms import create_classroom
from accounts.enrolment import enrol
from accounts.models import User
from assignments.doing import start_sitting
from benchmarks.load.report import Report
from benchmarks.load.school import set_class_work
from benchmarks.phone.handset import bare_page, handset
from grading.models import Exercise

MOST_BARE_PAGES = 2
# The web's usual limit for a response that feels immediate (a good Interaction to Next Paint).
MOST_NEXT_MILLISECONDS = 200
GLANCE_AT_THE_MARK_MILLISECONDS = 1000
NEXT_QUESTIONS = 3

# Every type of answer is sent as the fields that its input would fill.
SEND = """(form, fields) => {
  const inputs = "[name]:not(button, [name=attempt], [name=csrfmiddlewaretoken])";
  for (const field of form.querySelectorAll(inputs)) field.disabled = true;
  for (const [name, value] of fields) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  form.requestSubmit();
}"""
PRESS_NEXT = """(link, answered) => {
  sessionStorage.pressed = JSON.stringify({ at: Date.now(), answered });
  timeNext();
  link.click();
}"""


@dataclass
class Visitor:
    """`start` is the page with the button that leads to a question, and `link` leads straight to one."""

    student: User
    start: str
    link: str

    def sign_in(self, page: Page, address: str) -> None:
        client = Client()
        client.force_login(self.student)
        session = client.cookies[settings.SESSION_COOKIE_NAME]
        page.context.add_cookies([{"name": session.key, "value": session.value, "url": address}])


def visitors(work: str, language: str, chance: random.Random) -> tuple[Visitor, Visitor]:
    name = f"{work}-{language}"
    teacher = User.objects.create(username=name, name=name, role=User.Role.TEACHER)
    students = [
        User.objects.create(username=f"{name}-{each}", name=each, role=User.Role.STUDENT, language=language)
        for each in ("Ann", "Bo")
    ]
    classroom = create_classroom(teacher=teacher, name=name)
    enrol(classroom, *students)
    if work == "practice":
        first, second = (
            Visitor(each, reverse("practice:home"), f"{reverse('practice:next')}?here") for each in students
        )
        return first, second
    assignment = set_class_work(classroom, 8, chance, due_at=timezone.now() + timedelta(days=1))
    started, unstarted = (assignment.sittings.get(student=each) for each in students)
    start_sitting(started, language=language)
    link = started.issued.earliest("pk").get_absolute_url()
    return Visitor(students[0], "", link), Visitor(students[1], unstarted.get_absolute_url(), "")


def warm_up(browser: Browser, address: str) -> None:
    """A server's first question and first mark wait for its imports."""
    visitor = Visitor(User.objects.create(username="early", name="Early", role=User.Role.STUDENT), "", "")
    with handset(browser, address, is_slow=False) as page:
        visitor.sign_in(page, address)
        page.goto(reverse("practice:next"))
        _wait_for_next(page)


def measure(browser: Browser, address: str, work: str, language: str, chance: random.Random, report: Report) -> None:
    from_outside, from_within = visitors(work, language, chance)
    with handset(browser, address) as page:
        from_outside.sign_in(page, address)
        page.goto(from_outside.link)
        cold, complete = page.evaluate("Promise.all([answerableAt, completeAt])")
        sent = page.evaluate("performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)")
        text = page.inner_text("body")
    with bare_page(text) as elsewhere, handset(browser, elsewhere) as page:
        page.goto("/")
        bare = page.evaluate("answerableAt")
    with handset(browser, address) as page:
        from_within.sign_in(page, address)
        page.goto(from_within.start)
        with page.expect_navigation():
            page.locator("main .primary.big").first.click()
        warm = page.evaluate("answerableAt")
        waits = [_wait_for_next(page) for _ in range(NEXT_QUESTIONS)]

    name = f"{work}, {language}"
    report.say(f"{name}: typeset, with every script and font, after {complete:.0f} ms and {sent / 1000:.0f} kB")
    for way, taken in (("from a link, with an empty cache", cold), ("from its start page", warm)):
        figure = f"{taken:.0f} ms, {taken / bare:.2f} times the bare page's {bare:.0f} ms"
        report.judge(taken <= MOST_BARE_PAGES * bare, f"{name}: first question {way}: {figure}")
    each = ", ".join(f"{wait:.0f}" for wait in waits)
    report.judge(median(waits) <= MOST_NEXT_MILLISECONDS, f"{name}: next question: {median(waits):.0f} ms ({each})")


def _wait_for_next(page: Page) -> float:
    while not page.locator("[data-next]").count():
        form = page.locator("form[data-draft]").first
        answered = form.get_attribute("data-draft") or ""
        _, exercise, part = answered.split("-")
        right = Exercise.objects.get(pk=exercise).revision.question.parts[int(part)].right_answer().stored()
        fields = [
            [name, str(each)]
            for name, given in right.items()
            for each in (given if isinstance(given, list) else [given])
        ]
        form.evaluate(SEND, fields)
        page.locator(f'form[data-draft="{answered}"]').wait_for(state="detached")
    page.wait_for_timeout(GLANCE_AT_THE_MARK_MILLISECONDS)
    page.locator("[data-next]").evaluate(PRESS_NEXT, answered)
    return float(page.wait_for_function("() => sessionStorage.waited", polling=200).json_value())
