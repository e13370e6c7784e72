import csv
import io
import re

import openpyxl
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from assignments.analysis import analyse
from assignments.doing import hand_in
from assignments.editing import make_allowance
from assignments.follow_up import set_follow_up
from assignments.live_view import live_view_of
from assignments.student_questions import questions_of
from grading.marking import override_grade
from tests.assignments.homework import SECRET_STEP, assign, begin, do, draft, enrol, sitting_of, sum_to
from tests.assignments.term import fill_term
from tests.cast import answer, signed_in


@pytest.fixture
def mixed_results(cast, later):
    """One student in each state."""
    zero, excused, awaiting, _missing = enrol(cast, "zero", "excused", "awaiting", "missing")
    cast.student.name, cast.student.number = "=SUM(A1) 李华", "00123"
    cast.student.save()
    assignment = assign(cast, late_penalty_percent=50)
    do(assignment, cast.student, "11", "22", "1")
    do(assignment, zero, "1", "1", "1")
    make_allowance(sitting_of(assignment, excused), teacher=cast.teacher, is_excused=True)
    draft(begin(assignment, awaiting)[0], "(1+")
    later(days=2)
    do(assignment, cast.classmate, "11", "22", "33")
    return assignment


EXPECTED = {
    "=SUM(A1) 李华": (66.7, "Marked"),
    "Classmate": (50, "Marked, late"),
    "Zero": (0, "Marked"),
    "Excused": (None, "Excused"),
    "Awaiting": (None, "Awaiting review"),
    "Missing": (None, "Missing"),
}


def exported(cast, extension):
    response = signed_in(cast.teacher).get(reverse("assignments:export", args=[cast.classroom.pk, extension]))
    return b"".join(response.streaming_content)


def test_the_gradebook_tells_missing_late_excused_and_unreviewed_from_zero(cast, mixed_results):
    page = signed_in(cast.teacher).get(reverse("assignments:gradebook", args=[cast.classroom.pk]))
    rows = [re.sub("<[^>]+>", " ", row).split() for row in re.findall("(?s)<tr>(.*?)</tr>", page.text)[1:]]
    assert sorted(" ".join(row) for row in rows) == [
        "=SUM(A1) 李华 66.7% 0 66.7%",
        "Average 38.9%",
        "Awaiting 0 Awaiting review",
        "Classmate 50% 0 50% Late",
        "Excused 0 Excused",
        "Missing 1 Missing",
        "Zero 0% 0 0%",
    ]


def test_both_exports_have_the_screens_figures_and_keep_names_and_numbers_as_text(cast, mixed_results):
    sheet = openpyxl.load_workbook(io.BytesIO(exported(cast, "xlsx")))["Gradebook"]
    assert {row[0]: row[4:-2] for row in list(sheet.values)[1:]} == EXPECTED
    name, number = next(row[:2] for row in sheet.rows if "李华" in row[0].value)
    assert (name.data_type, number.value) == ("s", "00123")
    rows = list(csv.reader(io.StringIO(exported(cast, "csv").decode("utf-8-sig"))))[1:]
    assert {row[0].lstrip("'"): (float(row[4]) if row[4] else None, row[5]) for row in rows} == EXPECTED
    assert ["'=SUM(A1) 李华", '="00123"'] in [row[:2] for row in rows]


def test_an_override_changes_the_gradebook(cast):
    assignment = assign(cast, sum_to(11, marks=4))
    (submission,) = do(assignment, cast.student, "12")
    override_grade(submission, teacher=cast.teacher, marks=3)
    assert b"Student,,75.0,0,75.0,Marked" in exported(cast, "csv")


@pytest.fixture
def answered(cast):
    assignment = assign(cast, tries=1)
    papers = [("11", "22", "33"), ("11", "22", "33"), ("11", "22", "3"), ("11", "1/2", "4"), ("11", "0.5", "5")]
    for student, texts in zip([cast.student, cast.classmate, *enrol(cast, "ann", "bo", "cy")], papers, strict=True):
        do(assignment, student, *texts)
    return assignment


def test_each_question_has_its_facility_discrimination_and_common_wrong_answers(answered):
    easy, middling, hard = analyse(answered)
    assert [each.facility for each in (easy, middling, hard)] == [100, 60, 40]
    # The correlation of (1, 1, 1, 0, 0) with (1, 1, 0.5, 0.5, 0.5) is 2/3.
    assert (easy.discrimination, middling.discrimination) == (None, 0.67)
    assert [wrong.students for wrong in middling.wrong_answers] == [2]
    assert [wrong.students for wrong in hard.wrong_answers] == [1, 1, 1]


def test_a_follow_up_gives_fresh_questions_to_those_who_lost_marks_and_is_made_once(cast, answered):
    follow_up = set_follow_up(answered, teacher=cast.teacher)
    assert {sitting.student.username for sitting in follow_up.sittings.all()} == {"ann", "bo", "cy"}
    assert [question.is_generated for question in follow_up.questions.all()] == [True, True]
    assert set_follow_up(answered, teacher=cast.teacher) == follow_up


def test_the_projector_starts_with_the_most_missed_question_and_names_nobody(cast, answered):
    page = signed_in(cast.teacher).get(reverse("assignments:projector", args=[answered.pk])).text
    main = page[page.index("<main") :]
    assert "Question 3" in main
    assert re.search(r'class="step-maths"><[^>]+>4<', main)
    assert f'<div data-step hidden lang="en">{SECRET_STEP}' in main
    assert not re.search(r"\b(Ann|Bo|Cy|Classmate)\b", main)


def test_the_live_view_shows_who_is_stuck_and_what_is_going_wrong(cast, later):
    assignment = assign(cast)
    silent, finished, _absent = enrol(cast, "silent", "finished", "absent")
    for student in (silent, cast.student, cast.classmate):
        begin(assignment, student)[0].issuedquestion.note_opened(timezone.now())
    later(minutes=7)
    do(assignment, finished, "11", "22", "33")
    hand_in(sitting_of(assignment, finished))
    do(assignment, cast.classmate, "1")
    answer(do(assignment, cast.student, "1")[0].exercise, "2")
    grid = live_view_of(assignment, questions_of(assignment))
    assert dict(grid.totals) == {"Not started": 1, "In progress": 3, "Finished": 1, "Missing": 0}
    assert {row.score.sitting.student: row.why_stuck for row in grid.stuck} == {
        silent: "No answer for 7 minutes",
        cast.student: "The last two answers were wrong",
    }
    assert [(column.question.label, column.right, column.marked) for column in grid.going_wrong] == [("1", 1, 3)]


def query_counts(cast, assignment):
    teacher, student = signed_in(cast.teacher), signed_in(cast.student)
    pages = [(teacher, name, [cast.classroom.pk]) for name in ("list", "gradebook")]
    pages += [(teacher, name, [assignment.pk]) for name in ("live", "questions", "marks_grid", "projector", "sheets")]
    pages += [(teacher, "of_student", [cast.student.pk]), (student, "mine", [])]
    counts = {}
    for client, name, arguments in pages:
        with CaptureQueriesContext(connection) as queries:
            assert client.get(reverse(f"assignments:{name}", args=arguments)).status_code == 200
        counts[name] = len(queries)
    return counts


def test_list_pages_take_as_many_queries_for_50_students_and_100_assignments_as_for_a_few(cast):
    few = query_counts(cast, fill_term(cast, students=8, assignments=2, questions=2))
    many = query_counts(cast, fill_term(cast, students=50, assignments=98, questions=1))
    assert many == few
    assert max(many.values()) <= 16
