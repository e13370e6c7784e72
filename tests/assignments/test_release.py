"""Nothing withheld reaches a student, by any page."""

import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.menus import LINKS
from assignments.analysis import analyse
from assignments.doing import hand_in
from assignments.editing import make_allowance, release
from assignments.worksheets import issue_versions
from grading.marking import override_grade
from grading.models import Submission
from practice.mistake_book import open_mistakes
from profiles.models import Evidence
from tests.assignments.homework import SECRET_STEP, assign, begin, do, exercises_of, sitting_of, sum_to
from tests.cast import answer, signed_in, unfolded_book

HTMX = {"headers": {"HX-Request": "true"}}


def question_page(assignment, student, number=0):
    url = exercises_of(assignment, student)[number].issuedquestion.get_absolute_url()
    return signed_in(student).get(url).text


def everything_shown(assignment, student):
    """With whatever tells two students apart, other than their marks, taken out."""
    client, (exercise,) = signed_in(student), exercises_of(assignment, student)
    menus = [*LINKS["student"], *(link for link in LINKS["account"] if link.for_role == "student")]
    urls = [reverse(link.url_name) for link in menus] + [reverse("api:my_mastery")]
    urls += [sitting_of(assignment, student).get_absolute_url(), exercise.issuedquestion.get_absolute_url()]
    pages = [client.get(url).text for url in urls]
    pages.append(client.get(reverse("grading:exercise", args=[exercise.pk]), **HTMX).text)
    repeated = {"answer": exercise.submissions.last().content}
    pages.append(client.post(reverse("api:submit", args=[exercise.pk, 0]), repeated, "application/json").text)
    personal = (
        r'(?i)student|classmate|>[SC]<|value="\w{64}"|\b1[17]\b|(?<=/)\d+|step-\d+|'
        r'data-[\w-]+="[^"]*"|"id":\d+|\d{4}-[\d:.TZ-]+'
    )
    return [re.sub(personal, "", page) for page in pages]


@pytest.mark.parametrize("is_handed_in", [False, True])
def test_a_right_and_a_wrong_answer_look_the_same_until_the_marks_are_released(cast, is_handed_in):
    assignment = assign(cast, sum_to(11), marks_release="by_hand", solutions_release="at_once")
    do(assignment, cast.student, "11")
    (wrong,) = do(assignment, cast.classmate, "17")
    if is_handed_in:
        override_grade(wrong, teacher=cast.teacher, marks=0, comment="Look again")
        for student in (cast.student, cast.classmate):
            hand_in(sitting_of(assignment, student))
    mine, theirs = everything_shown(assignment, cast.student), everything_shown(assignment, cast.classmate)
    assert mine == theirs
    assert SECRET_STEP not in "".join(mine)
    assert not Submission.objects.released().exists()
    release(assignment, teacher=cast.teacher, solutions=False)
    assert everything_shown(assignment, cast.student) != everything_shown(assignment, cast.classmate)


def test_withheld_marks_reach_mastery_when_they_are_released(cast, later):
    assignment = assign(cast, marks_release="after_due")
    do(assignment, cast.student, "11", "2", "33")
    hand_in(sitting_of(assignment, cast.student))
    assert not Evidence.objects.exists()
    later(days=2)
    assert "2 / 3" in signed_in(cast.student).get(reverse("assignments:mine")).text
    assert list(Evidence.objects.order_by("pk").values_list("credit", flat=True)) == [1, 0, 1]


def test_solutions_wait_for_the_due_time_and_for_every_extension(cast, later):
    assignment = assign(cast, sum_to(11), tries=1, late_days=0)
    until = timezone.now() + timedelta(days=3)
    make_allowance(sitting_of(assignment, cast.classmate), teacher=cast.teacher, extended_to=until)
    do(assignment, cast.student, "1")
    for _ in range(2):
        assert SECRET_STEP not in question_page(assignment, cast.student)
        assert SECRET_STEP not in unfolded_book(cast.student)
        later(days=2)
    assert SECRET_STEP in question_page(assignment, cast.student)
    assert SECRET_STEP in unfolded_book(cast.student)


def test_released_solutions_stay_hidden_where_a_question_can_still_be_answered(cast):
    assignment = assign(cast, tries=1)
    do(assignment, cast.student, "1")
    release(assignment, teacher=cast.teacher, solutions=True)
    assert SECRET_STEP in question_page(assignment, cast.student, 0)
    assert SECRET_STEP not in question_page(assignment, cast.student, 1)


def test_questions_issued_for_printing_cannot_be_opened_until_the_student_starts(cast):
    assignment = assign(cast, time_limit_minutes=10)
    issue_versions(assignment, teacher=cast.teacher, versions=1, language="en")
    exercise, client = exercises_of(assignment, cast.student)[0], signed_in(cast.student)
    urls = [reverse("grading:exercise", args=[exercise.pk]), exercise.issuedquestion.get_absolute_url()]
    assert [client.get(url, **HTMX).status_code for url in urls] == [404, 404]
    begin(assignment, cast.student)
    assert [client.get(url, **HTMX).status_code for url in urls] == [200, 200]


def test_an_assignment_is_hidden_until_it_opens(cast):
    assignment = assign(cast, opens_at=timezone.now() + timedelta(hours=1), title="Surprise")
    client = signed_in(cast.student)
    assert "Surprise" not in client.get(reverse("assignments:mine")).text
    assert client.get(sitting_of(assignment, cast.student).get_absolute_url()).status_code == 404


def test_hints_and_tries_are_as_the_teacher_set_them(cast):
    assignment = assign(cast, tries=3, offers_hints=False)
    exercise = begin(assignment, cast.student)[0]
    signed_in(cast.student).post(reverse("grading:answer", args=[exercise.pk, 0]), {"hint": 1})
    for text in ("1", "2", "3"):
        assert "data-draft" in question_page(assignment, cast.student)
        answer(exercise, text)
    page = question_page(assignment, cast.student)
    assert "data-draft" not in page
    assert "Add one." not in page


def test_an_answer_changed_while_marks_are_withheld_reaches_mastery_only_as_it_was_left(cast):
    assignment = assign(cast, sum_to(11), sum_to(22), marks_release="by_hand")
    replaced, _right = do(assignment, cast.student, "1", "22")
    do(assignment, cast.student, "11", "2")
    release(assignment, teacher=cast.teacher, solutions=False)
    override_grade(replaced, teacher=cast.teacher, marks=0)
    evidence = Evidence.objects.order_by("pk").values_list("submission__content__text", "credit", "attempt")
    assert [(str(text), credit, attempt) for text, credit, attempt in evidence] == [("11", 1, 1), ("2", 0, 1)]
    assert [mistake.submission.answer.text for mistake in open_mistakes([cast.student])] == ["2"]
    assert [(result.right_first_time, len(result.wrong_answers)) for result in analyse(assignment)] == [(1, 0), (0, 1)]


def test_a_try_after_the_mark_was_seen_is_a_second_try(cast):
    assignment = assign(cast, sum_to(11), marks_release="by_hand", tries=3)
    do(assignment, cast.student, "1")
    do(assignment, cast.student, "2")
    release(assignment, teacher=cast.teacher, solutions=False)
    do(assignment, cast.student, "11")
    assert list(Evidence.objects.order_by("pk").values_list("credit", "attempt")) == [(0, 1), (1, 2)]


@pytest.mark.parametrize(("solutions", "is_offered"), [("at_once", False), ("after_due", True)])
def test_a_teacher_is_offered_a_release_only_of_what_is_held_back(cast, solutions, is_offered):
    page = signed_in(cast.teacher).get(assign(cast, solutions_release=solutions).get_absolute_url())
    assert ("Release marks and solutions" in page.text) == is_offered
