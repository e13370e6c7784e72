from django.urls import reverse

from assignments.pages import gradebook, lookup
from tests.assignments.term import fill_term
from tests.cast import signed_in


def titles(browser, address, **query):
    text = browser.get(address, query).text
    return [number for number in range(3) if f"Homework {number}" in text]


def test_lists_of_assignments_show_the_latest_first_and_lose_none(cast, monkeypatch):
    for module in (gradebook, lookup):
        monkeypatch.setattr(module, "ASSIGNMENTS_A_PAGE", 2)
    fill_term(cast, students=2, assignments=3, questions=1)
    teacher, book = signed_in(cast.teacher), reverse("assignments:gradebook", args=[cast.classroom.pk])
    for browser, address in [
        (teacher, book),
        (teacher, reverse("assignments:of_student", args=[cast.student.pk])),
        (signed_in(cast.student), reverse("assignments:mine")),
    ]:
        assert (titles(browser, address), titles(browser, address, page=2)) == ([1, 2], [0])
    assert "for this page only" in teacher.get(book).text
    assert titles(teacher, book, since="2000-01-01") == [0, 1, 2]
