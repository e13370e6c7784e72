"""The requests that every student makes all lesson: an answer, a preview, a question's page and Next.

Their CPU time follows their number of queries, so a query is added here only on purpose.
"""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from curriculum import pool
from practice.choosing.planning import plan_next
from practice.loop import personal_request
from tests.assignments.homework import assign, begin, sitting_of, sum_to
from tests.cast import answer, practise, signed_in


def queries_of(client, address, form=None):
    with CaptureQueriesContext(connection) as made:
        response = client.post(address, form, headers={"HX-Request": "true"}) if form else client.get(address)
    assert response.status_code == 200
    return sum("SAVEPOINT" not in query["sql"] for query in made)


def queries_to_work_on(client, exercise, page, next_page, *, before_next=lambda: None):
    """Its answer is 11. Each count includes the session and the user."""
    draft, send = (reverse(f"grading:{name}", args=[exercise.pk, 0]) for name in ("draft", "answer"))
    client.post(draft, {"text": "1"})
    counts = {
        "page": queries_of(client, page),
        "preview": queries_of(client, draft, {"text": "17"}),
        "wrong answer": queries_of(client, send, {"text": "17"}),
        "right answer": queries_of(client, send, {"text": "11"}),
    }
    before_next()
    return counts | {"next": queries_of(client, f"{next_page}?here")}


@pytest.mark.parametrize("questions", [2, 6])
def test_the_queries_of_an_assignment(cast, questions):
    answer(cast.exercise, "5/6")
    assignment = assign(cast, *(sum_to(11 + number) for number in range(questions)), solutions_release="at_once")
    first, sitting = begin(assignment, cast.student)[0], sitting_of(assignment, cast.student)
    page, onward = (reverse(f"assignments:{name}", args=[sitting.pk, first.pk]) for name in ("question", "onward"))
    counts = queries_to_work_on(signed_in(cast.student), first, page, onward)
    assert counts == {"page": 16, "preview": 9, "wrong answer": 27, "right answer": 21, "next": 16}


def test_the_queries_of_practice(cast):
    answer(cast.exercise, "5/6")
    exercise = practise(cast.student, sum_to(11))

    def stock_the_pool():
        # Keeping to one skill makes the plan the same each time that it is made.
        skill = exercise.revision.item.skill_id
        cast.student.turns.update(topic=skill)
        plan = plan_next(cast.student, language="en", topic=skill)
        pool.generate_into_pool(personal_request(cast.student, plan.request), seed=1)

    page = reverse("practice:turn", args=[exercise.pk])
    client = signed_in(cast.student)
    counts = queries_to_work_on(client, exercise, page, reverse("practice:next"), before_next=stock_the_pool)
    assert counts == {"page": 12, "preview": 6, "wrong answer": 20, "right answer": 18, "next": 25}


def test_an_id_too_long_for_the_database_is_not_found(cast):
    assignment = assign(cast)
    begin(assignment, cast.student)
    client, sitting, too_long = signed_in(cast.student), sitting_of(assignment, cast.student).pk, 10**30
    pages = [
        reverse("practice:turn", args=[too_long]),
        reverse("grading:exercise", args=[too_long]),
        reverse("assignments:sitting", args=[too_long]),
        reverse("assignments:question", args=[sitting, too_long]),
    ]
    assert [client.get(page).status_code for page in pages] == [404] * 4
