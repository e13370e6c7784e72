"""Each student's numbers are generated before the class starts."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from assignments.doing import start_sitting
from assignments.drawing_ahead import waiting_to_be_drawn
from assignments.tasks import watch_new_work
from grading.exercises import set_exercise
from jobs.running import run_waiting_jobs
from questions.models import Item, Revision
from tests.assignments.homework import begin, exercises_of, sitting_of
from tests.assignments.test_keys import MANY, different_numbers


def drawn_work(cast, count):
    work = different_numbers(cast, MANY, count)
    watch_new_work()
    run_waiting_jobs()
    return work


def drawn_for(work, student):
    return list(Revision.objects.filter(pk__in=sitting_of(work, student).drawn_ahead.values()).order_by("pk"))


def test_each_student_is_issued_what_was_drawn_for_them_alone(cast):
    work = drawn_work(cast, 2)
    assert not waiting_to_be_drawn().exists()
    assert exercises_of(work, cast.student) == []
    own, classmates = drawn_for(work, cast.student), drawn_for(work, cast.classmate)
    assert {each.revision for each in begin(work, cast.student)} == set(own)
    assert len({each.item.fingerprint for each in own + classmates}) == 4


def test_starting_takes_no_more_queries_for_more_questions(cast):
    counts = []
    for count in (1, 5):
        sitting = sitting_of(drawn_work(cast, count), cast.student)
        with CaptureQueriesContext(connection) as made:
            start_sitting(sitting, language="en")
        counts.append(sum("grading_optionorder" not in query["sql"] for query in made))
    assert counts[0] == counts[1]


@pytest.mark.parametrize("change", ["met by a classmate", "withdrawn", "another language"])
def test_a_drawn_question_that_no_longer_suits_is_replaced(cast, change):
    work = drawn_work(cast, 1)
    (drawn,) = drawn_for(work, cast.student)
    if change == "met by a classmate":
        set_exercise(cast.classmate, drawn, origin="practice")
    elif change == "withdrawn":
        Item.objects.filter(pk=drawn.item_id).update(status=Item.Status.WITHDRAWN)
    language = "zh-hans" if change == "another language" else "en"
    start_sitting(sitting_of(work, cast.student), language=language)
    (issued,) = exercises_of(work, cast.student)
    assert issued.revision != drawn
    assert issued.revision.item.language == language
