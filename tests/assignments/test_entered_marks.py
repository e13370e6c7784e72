"""A mark typed in the wrong row of the grid, and taken away again."""

import pytest
from django.urls import reverse

from accounts.models import AuditEntry
from assignments.doing import hand_in
from assignments.editing import delete_assignment
from assignments.models import Sitting
from assignments.scores import Status
from grading.models import Exercise, Grade, Submission
from grading.progress import progress_of
from grading.regrade import regrade_answers
from grading.review.deciding import decide
from profiles.models import Evidence
from questions.bank import store_revision
from questions.content import Question
from questions.parts import EssayPart
from tests.assignments.homework import (
    SECRET_STEP,
    assign,
    begin,
    do,
    draft,
    later,  # noqa: F401
    score,
    sitting_of,
    sum_to,
)
from tests.assignments.paper import printed, type_mark
from tests.cast import answer, signed_in
from tests.photographed import already_read, confirmed

ESSAY = EssayPart(prompt="Explain why.", marks=3)


def everything(assignment, student):
    result, tries = score(assignment, student), Submission.objects.order_by("pk")
    return (
        list(Sitting.objects.order_by("pk").values()),
        list(Exercise.objects.order_by("pk").values()),
        list(tries.values_list("pk", "attempt", "needs_review", "grade__marks", "grade__source", "grade__feedback")),
        list(Evidence.objects.order_by("pk").values_list("submission", "credit")),
        (result.status, result.marks, result.percent),
    )


def clear(cast, assignment, position, seen):
    return type_mark(cast, assignment, position, "", seen=seen)


@pytest.mark.parametrize("marks_release", ["at_once", "handed_in"])
@pytest.mark.parametrize("has_begun", [False, True])
@pytest.mark.parametrize("positions", [[1], [1, 2]], ids=["one box", "the whole row"])
def test_clearing_stray_marks_puts_everything_back(cast, positions, has_begun, marks_release):
    assignment, _ = printed(cast, sum_to(11), sum_to(22), marks_release=marks_release)
    if has_begun:
        first, second = begin(assignment, cast.student)
        answer(first, "10")
        draft(second, "22")
    before = everything(assignment, cast.student)
    for position in positions:
        type_mark(cast, assignment, position, "1", seen="0" if has_begun and position == 1 else "")
    assert score(assignment, cast.student).marks == len(positions)
    grades = set(Grade.objects.values_list("pk", "marks"))
    for position in positions:
        clear(cast, assignment, position, seen="1")
    assert everything(assignment, cast.student) == before
    assert grades < set(Grade.objects.values_list("pk", "marks"))
    cleared = AuditEntry.objects.filter(action="mark_cleared", actor=cast.teacher, student=cast.student)
    assert cleared.count() == len(positions)


def test_after_clearing_the_student_has_every_try_and_the_box_takes_a_mark_again(cast):
    assignment = assign(cast, sum_to(11), sum_to(22), tries=1)
    for position in (1, 2, 2):
        type_mark(cast, assignment, position, "0")
        assert clear(cast, assignment, position, seen="0") == {"marks": "", "total": ""}
    assert do(assignment, cast.student, "11")[0].attempt == 1
    assert type_mark(cast, assignment, 2, "1") == {"marks": "1", "total": "2 / 2"}


def test_some_marks_hand_nothing_in_and_make_no_zeros_of_the_rest(cast, later):  # noqa: F811
    assignment = assign(cast, sum_to(11), sum_to(22))
    assert type_mark(cast, assignment, 1, "1")["is_incomplete"]
    assert not sitting_of(assignment, cast.student).is_closed
    later(days=30)
    assert (score(assignment, cast.student).status, score(assignment, cast.student).percent) == ("incomplete", None)
    type_mark(cast, assignment, 2, "0")
    assert score(assignment, cast.student).percent == 50
    assert sitting_of(assignment, cast.student).handed_in_at


@pytest.mark.parametrize("first_try", [None, "10"])
def test_a_stray_mark_does_not_show_the_key(cast, first_try):
    assignment = assign(cast, sum_to(11), sum_to(22), solutions_release="at_once")
    do(assignment, cast.student, first_try)
    type_mark(cast, assignment, 1, "1", seen="0" if first_try else "")
    page = signed_in(cast.student).get(Exercise.objects.order_by("pk")[0].issuedquestion.get_absolute_url())
    assert (page.status_code, SECRET_STEP in page.text) == (200, False)


def test_a_stray_mark_does_not_show_the_question_before_the_student_starts(cast):
    assignment = assign(cast, sum_to(4321), sum_to(22), time_limit_minutes=10)
    type_mark(cast, assignment, 1, "0")
    mark = Submission.objects.get().pk
    pages = [reverse("practice:mistake_book"), "/api/v1/submissions/"]
    pages += [reverse("grading:appeal", args=[mark]), f"/api/v1/submissions/{mark}/"]
    pages.append(reverse("practice:mistake_solution", args=[mark]))
    shown = [signed_in(cast.student).get(page, follow=True) for page in pages]
    assert [(page.status_code, "4320" in page.text) for page in shown] == [
        (status, False) for status in (200, 200, 404, 404, 404)
    ]


def test_a_full_row_shows_the_keys_only_once_the_student_could_no_longer_answer(cast, later):  # noqa: F811
    assignment = assign(cast, sum_to(11), solutions_release="at_once")
    type_mark(cast, assignment, 1, "0")
    for days, is_shown in ((2, False), (7, True)):
        later(days=days)
        page = signed_in(cast.student).get(Exercise.objects.get().issuedquestion.get_absolute_url())
        assert (page.status_code, SECRET_STEP in page.text) == (200, is_shown)


def test_an_assignment_whose_only_mark_was_cleared_can_be_deleted(cast):
    assignment = assign(cast)
    type_mark(cast, assignment, 1, "1")
    clear(cast, assignment, 1, seen="1")
    delete_assignment(assignment, teacher=cast.teacher)
    assert not Grade.objects.exists()


def test_a_draft_under_a_stray_mark_goes_in_once_it_is_cleared(cast):
    assignment = assign(cast, sum_to(11), sum_to(22))
    first, second = begin(assignment, cast.student)
    draft(first, "11")
    type_mark(cast, assignment, 1, "0")
    answer(second, "22")
    hand_in(sitting_of(assignment, cast.student))
    assert clear(cast, assignment, 1, seen="0") == {"marks": "1", "total": "2 / 2"}
    assert sitting_of(assignment, cast.student).is_closed


def test_a_deadline_that_passed_under_a_stray_row_takes_effect_when_it_is_cleared(cast, later):  # noqa: F811
    assignment = assign(cast, sum_to(11), late_penalty_percent=50)
    draft(begin(assignment, cast.student)[0], "11")
    type_mark(cast, assignment, 1, "0")
    later(days=2)
    clear(cast, assignment, 1, seen="0")
    assert (score(assignment, cast.student).percent, score(assignment, cast.student).is_late) == (100, False)


def test_a_photo_and_a_try_sent_around_a_stray_mark_are_kept(cast):
    assignment = assign(cast, sum_to(11), sum_to(22), tries=3)
    exercise = begin(assignment, cast.student)[0]
    photo = already_read(exercise, "10")
    type_mark(cast, assignment, 1, "0")
    assert confirmed(photo).attempt == 1
    clear(cast, assignment, 1, seen="0")
    assert (progress_of(exercise).parts[0].tries_left, answer(exercise, "11").attempt) == (2, 2)


def test_clearing_restores_every_try_that_the_mark_overrode_by_the_key_as_mended_since(cast):
    assignment = assign(cast, sum_to(11, marks=2))
    (first,) = do(assignment, cast.student, "11")
    type_mark(cast, assignment, 1, "1", seen="2")
    assert clear(cast, assignment, 1, seen="1")["marks"] == "2"
    type_mark(cast, assignment, 1, "0", seen="2")
    item = first.revision.item
    mended = sum_to(11, marks=2).model_copy(update={"key": sum_to(12).key})
    store_revision(item, Question(parts=(mended,)), standing=first.revision.standing, author=item.author)
    regrade_answers(item, teacher=cast.teacher)
    type_mark(cast, assignment, 1, "1", seen="0")
    assert clear(cast, assignment, 1, seen="1")["marks"] == "0"
    assert "own answer" in clear(cast, assignment, 1, seen="0")["problem"]


def test_clearing_uncovers_a_mark_from_the_review_page_and_then_returns_the_answer_to_the_queue(cast):
    assignment = assign(cast, ESSAY)
    (essay,) = do(assignment, cast.student, "Because the angles are equal.")
    decide(essay, teacher=cast.teacher, marks=2, comment="Nearly.")
    type_mark(cast, assignment, 1, "0", seen="2")
    assert clear(cast, assignment, 1, seen="0")["marks"] == "2"
    assert "Nearly" in Submission.objects.get().grade.feedback
    assert clear(cast, assignment, 1, seen="2")["is_awaiting"]
    assert (score(assignment, cast.student).status, Evidence.objects.count()) == (Status.AWAITING, 0)
    assert signed_in(cast.teacher).get(reverse("grading:submission", args=[essay.pk])).status_code == 200


def test_a_mark_that_somebody_has_just_changed_is_not_cleared(cast):
    assignment = assign(cast, sum_to(11, marks=3))
    type_mark(cast, assignment, 1, "2")
    assert "just been changed to 2" in clear(cast, assignment, 1, seen="1")["problem"]
