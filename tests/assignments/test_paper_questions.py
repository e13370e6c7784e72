"""A question that is on paper has only a title here, and perhaps no key."""

import pytest
from django.urls import reverse
from selectolax.lexbor import LexborHTMLParser

from assignments.composing import paper_question
from grading.exercises import set_exercise
from grading.review.deciding import decide
from jobs.running import run_waiting_jobs
from tests.cast import answer, signed_in


def answered(cast, *texts, key=""):
    item = paper_question("2", marks=2, source="Page 12", teacher=cast.teacher, key=key).item
    return [answer(set_exercise(cast.student, item.live, origin="practice"), text) for text in texts]


@pytest.mark.parametrize("key", ["", "They are parallel"])
def test_an_answer_is_not_judged_against_a_question_that_is_not_here(cast, key):
    given, *others = answered(cast, "x=4", "y=1", "y=2", "y=3", key=key)
    first = given.grade.review_reason
    for each in others:
        decide(each, teacher=cast.teacher, marks=1)
    run_waiting_jobs(skip_waits=True)
    given.refresh_from_db()
    assert given.grade.grader == "learned" and "about the question" not in first + given.grade.review_reason


def test_with_no_key_no_words_are_said_to_be_matched_and_the_advice_is_neutral(cast):
    [given] = answered(cast, "x=4")
    page = signed_in(cast.teacher).get(reverse("grading:submission", args=[given.pk])).text
    assert "This question has no key" in page and "Words matched" not in page
    assert decide(given, teacher=cast.teacher, marks=0).feedback == "Your teacher has marked this answer. Good try."


@pytest.mark.parametrize("name", ["grading:review_queue", "authoring:bank"])
def test_its_title_is_listed_once(cast, name):
    answered(cast, "x=4")
    page = LexborHTMLParser(signed_in(cast.teacher).get(reverse(name)).text)
    assert page.css_first("main").text().count("Page 12, question 2") == 1
