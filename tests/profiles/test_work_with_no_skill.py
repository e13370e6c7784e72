"""Answers that say nothing about a skill are still work."""

import pytest
from django.urls import reverse

from questions.models import Item
from tests.assignments.homework import assign, do
from tests.cast import answer, practise, signed_in

LEFT_OUT = "3 answers are left out here"


@pytest.fixture(autouse=True)
def three_answers(cast):
    assignment = assign(cast)
    Item.objects.filter(pk__in=assignment.questions.values("item")).update(skill=None)
    do(assignment, cast.classmate, "11", "22", "1")


def page(cast, name, about):
    return signed_in(cast.teacher).get(reverse(f"profiles:{name}", args=[about.pk]))


def test_a_child_who_answered_is_not_listed_as_having_no_answers(cast):
    assert cast.classmate not in page(cast, "today", cast.classroom).context["absentees"]


@pytest.mark.parametrize("has_other_work", [False, True])
@pytest.mark.parametrize("name", ["report", "student"])
def test_a_students_pages_say_what_they_leave_out(cast, name, has_other_work):
    if has_other_work:
        answer(practise(cast.classmate), "5/6")
    text = page(cast, name, cast.classmate).text
    assert LEFT_OUT in text and "no marked answers" not in text


@pytest.mark.parametrize("name", ["today", "heat_map", "growth"])
def test_a_classs_empty_pages_say_what_they_leave_out(cast, name):
    text = page(cast, name, cast.classroom).text
    assert LEFT_OUT in text and "Nobody in this class" not in text and "There are no answers" not in text
