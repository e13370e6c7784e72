"""What a teacher's pages read, as the class's finished work piles up."""

from collections import Counter

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts import enrolment
from assignments import scores
from assignments.doing import hand_in
from assignments.editing import make_allowance
from assignments.models import Assignment, Sitting
from grading.accuracy.comparisons import Marker, review_counts
from grading.models import Exercise, Grade, Submission
from practice.models import AskedQuestion
from tests.assignments.homework import assign, begin, do, draft, enrol, sitting_of, sum_to
from tests.assignments.term import fill_term
from tests.cast import practise, signed_in


def test_counted_statuses_are_those_of_the_scores(cast, later):
    names = ("excused", "awaiting", "unmarked", "blank", "withdrawn", "on-paper", "missing")
    excused, awaiting, unmarked, blank, withdrawn, on_paper, _missing = enrol(cast, *names)
    assignment = assign(cast, late_days=0)
    for student in (cast.student, cast.classmate, excused, awaiting, unmarked, withdrawn, on_paper):
        do(assignment, student, "11")
    draft(begin(assignment, awaiting)[1], "(1+")
    begin(assignment, blank)
    make_allowance(sitting_of(assignment, excused), teacher=cast.teacher, is_excused=True)
    for sitting in assignment.sittings.exclude(started_at=None).exclude(student=cast.classmate):
        hand_in(sitting)
    Submission.objects.filter(student=unmarked).update(grade=None)
    Exercise.objects.filter(student=withdrawn).update(withdrawn_at=assignment.created_at)
    assignment.sittings.filter(student=on_paper).update(paper_received_at=assignment.created_at)
    later(days=2)
    counted = scores.status_counts(Sitting.objects.all(), [assignment])[assignment.pk]
    assert counted == Counter(score.status for score in scores.scores_of(Sitting.objects.all()))
    assert counted == {"marked": 2, "awaiting": 2, "missing": 2, "excused": 1, "not_counted": 1, "incomplete": 1}


def test_finished_work_is_counted_without_being_read(cast):
    fill_term(cast, students=2, assignments=2, questions=1)
    assignments = list(Assignment.objects.all())
    with CaptureQueriesContext(connection) as queries:
        counts = scores.status_counts(Sitting.objects.all(), assignments)
    assert (list(counts.values()), len(queries)) == ([{"marked": 2}] * 2, 1)


def test_each_markers_answers_are_counted_in_one_query(cast, django_assert_num_queries):
    fill_term(cast, students=3, assignments=1, questions=2)
    Grade.objects.update(grader="typed", version="a model, prompt 2")
    Grade.objects.filter(marks=0).update(review_reason="Unsure.")
    marker = Marker("numeric", "typed", "a model, prompt 2")
    with django_assert_num_queries(1):
        assert review_counts(Submission.objects.all()) == ({marker: 6}, {marker: 2})


def test_a_student_is_put_back_without_a_query_for_each_finished_assignment(cast):
    def queries_to_put_back(more):
        fill_term(cast, students=2, assignments=more, questions=1)
        Assignment.objects.update(due_at=cast.student.joined_at)
        enrolment.move_student(cast.student, leaving=cast.classroom, joining=None, teacher=cast.teacher)
        assert not cast.student.sittings.filter(stopped_at=None).exists()
        with CaptureQueriesContext(connection) as queries:
            enrolment.enrol(cast.classroom, cast.student)
        assert not cast.student.sittings.exclude(stopped_at=None).exists()
        return len(queries)

    assert queries_to_put_back(1) == queries_to_put_back(3)


def steps_to_fetch(browser, address):
    """The instructions that SQLite runs, which rise with each row that it looks at."""
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(1), 1)
    try:
        assert browser.get(address).status_code == 200
    finally:
        connection.connection.set_progress_handler(None, 0)
    return len(steps)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It counts SQLite's steps.")
def test_a_classs_asked_questions_are_found_without_going_through_its_work(cast):
    exercise = practise(cast.student, sum_to(11))
    AskedQuestion.objects.create(exercise=exercise, part=0, text="Why?", language="en")
    browser, address = signed_in(cast.teacher), reverse("practice:class_questions", args=[cast.classroom.pk])
    before = steps_to_fetch(browser, address)
    fill_term(cast, students=2, assignments=5, questions=10)
    assert steps_to_fetch(browser, address) < before + 100


def test_an_export_reads_the_marks_once_for_both_of_its_sheets(cast):
    fill_term(cast, students=2, assignments=1, questions=1)
    browser = signed_in(cast.teacher)
    with CaptureQueriesContext(connection) as queries:
        assert browser.get(reverse("assignments:export", args=[cast.classroom.pk, "xlsx"])).status_code == 200
    assert sum("grading_grade" in query["sql"] for query in queries) == 1
