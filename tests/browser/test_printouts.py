"""A class's printouts arrive a few students at a time."""

from django.urls import reverse
from playwright.sync_api import expect

from tests.assignments.homework import enrol
from tests.cast import answer, practise


def test_mistake_books_can_be_printed_once_every_batch_has_come_with_the_keys_last(cast, visit, monkeypatch):
    monkeypatch.setattr("assignments.pages.paper.MISTAKE_BOOKS_A_BATCH", 1)
    enrol(cast, "abe", "zoe")
    for student in (cast.student, cast.classmate):
        answer(practise(student, skill_id="adding-negatives"), "1")
    page = visit(cast.teacher, reverse("assignments:mistake_books", args=[cast.classroom.pk]))
    expect(page.get_by_role("button", name="Print")).to_be_visible()
    expect(page.locator(".printed-sheet h2")).to_have_text(["Classmate", "Student"] * 2)
    expect(page.locator("#keys > .printed-key")).to_have_count(2)
    expect(page.locator("main progress, .empty, .maths:not([data-typeset])")).to_have_count(0)
