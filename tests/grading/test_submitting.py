import sys
from datetime import timedelta

import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.urls import reverse
from django.utils import timezone

from grading import tasks
from grading.exercises import give_up, save_draft, take_hint
from grading.graders.typed import TypedGrader
from grading.marking import ChangedMeanwhileError, mark_submission, override_grade
from grading.models import Exercise, Grade, Submission
from grading.progress import progress_of
from grading.submit import NotAcceptedError, submit_answer
from jobs.running import run_waiting_jobs
from questions.answers import Answer
from tests.cast import answer, at_once, make_cast, signed_in


def state_of(exercise):
    return progress_of(Exercise.objects.get(pk=exercise.pk)).parts[0]


def test_a_wrong_answer_earns_a_second_try_and_then_the_solution(cast):
    first = answer(cast.exercise, "2/5")
    assert first.grade.feedback == "Good try. Denominators are not added."
    assert (state_of(cast.exercise).is_open, state_of(cast.exercise).shown_key) == (True, "")
    answer(cast.exercise, "1/6")
    assert (state_of(cast.exercise).is_open, state_of(cast.exercise).shown_key) == (False, r"$\frac{5}{6}$")
    with pytest.raises(NotAcceptedError):
        answer(cast.exercise, "5/6")


def test_an_unreadable_answer_is_kept_and_costs_no_try(cast):
    with pytest.raises(NotAcceptedError) as refusal:
        answer(cast.exercise, "5/(6")
    assert refusal.value.code == "unreadable"
    assert (state_of(cast.exercise).tries_left, state_of(cast.exercise).draft.text) == (2, "5/(6")


def test_the_right_value_in_another_form_costs_no_try_in_practice(cast):
    assert answer(cast.exercise, "10/12").grade.verdict == "wrong_form"
    assert state_of(cast.exercise).tries_left == 2


def test_sending_the_same_answer_again_counts_once(cast):
    for attempt in (1, 1, 2, None):
        submit_answer(cast.exercise, 0, Answer(text="2/5"), attempt=attempt)
    assert (Submission.objects.count(), Grade.objects.count()) == (1, 1)


def test_a_new_answer_from_a_stale_page_is_kept_but_not_counted(cast):
    submit_answer(cast.exercise, 0, Answer(text="2/5"), attempt=1)
    with pytest.raises(NotAcceptedError):
        submit_answer(cast.exercise, 0, Answer(text="1/6"), attempt=1)
    assert (state_of(cast.exercise).tries_left, state_of(cast.exercise).draft.text) == (1, "1/6")


def test_a_double_click_counts_once(transactional_db):
    exercise_id = make_cast().exercise.pk
    at_once(*[lambda: submit_answer(Exercise.objects.get(pk=exercise_id), 0, Answer(text="5/6"), attempt=1)] * 4)
    assert (Submission.objects.count(), Grade.objects.count()) == (1, 1)


def test_a_draft_that_arrives_after_its_answer_is_dropped(cast):
    answer(cast.exercise, "2/5")
    save_draft(cast.exercise, 0, Answer(text="2/"), attempt=1)
    assert state_of(cast.exercise).draft.text == "2/5"


def test_hints_come_one_at_a_time_and_are_recorded_with_the_answer(cast):
    for number in (1, 1, 3):
        take_hint(cast.exercise, 0, number=number)
    assert state_of(cast.exercise).hints == ("Find a common denominator.",)
    assert answer(cast.exercise, "5/6").hints_used == 1


def test_giving_up_is_recorded_as_not_knowing(cast):
    give_up(cast.exercise, 0)
    assert (state_of(cast.exercise).latest.grade.marks, state_of(cast.exercise).shows_solution) == (0, True)


def test_the_key_is_not_in_the_page_or_the_api_before_it_is_earned(cast):
    student = signed_in(cast.student)
    answer(cast.exercise, "2/5")
    shown = (
        student.get(reverse("practice:next"), follow=True).text
        + student.post(reverse("api:next"), content_type="application/json").text
    )
    assert "Denominators are not added" in shown
    assert not any(secret in shown for secret in ("5/6", "{5}{6}", "sixths", "common denominator"))


def test_a_grader_that_crashes_sends_the_answer_to_the_teacher(cast, monkeypatch):
    monkeypatch.setattr(TypedGrader, "mark", lambda *_: 1 / 0)
    submission = answer(cast.exercise, "5/6")
    assert submission.grade.marks is None
    assert list(Submission.objects.visible_to(cast.teacher).awaiting_review()) == [submission]


def test_an_answer_outlives_a_web_process_that_dies_before_marking_it(cast, monkeypatch):
    def die(*_arguments, **_options):
        raise SystemExit

    monkeypatch.setattr("grading.submit.mark_submission", die)
    with pytest.raises(SystemExit):
        answer(cast.exercise, "5/6", at=timezone.now() - timedelta(minutes=1))
    tasks.mark_stranded_answers()
    run_waiting_jobs()
    assert Submission.objects.get().grade.verdict == "correct"


def test_a_regrade_never_overwrites_a_teacher(cast):
    override_grade(cast.submission, teacher=cast.teacher, marks=1)
    mark_submission(cast.submission)
    assert Submission.objects.get().grade.source == "teacher"
    assert [grade.marks for grade in Grade.objects.order_by("pk")] == [0, 1, 0]


def test_only_the_students_teacher_overrides_and_only_within_range(cast):
    with pytest.raises(PermissionDenied):
        override_grade(cast.submission, teacher=cast.other_teacher, marks=1)
    with pytest.raises(ValidationError, match="from 0 to 1"):
        override_grade(cast.submission, teacher=cast.teacher, marks=2)


def test_one_teacher_cannot_silently_overwrite_another(cast):
    seen = cast.submission.grade_id
    override_grade(cast.submission, teacher=cast.admin, marks=1, seen_grade_id=seen)
    with pytest.raises(ChangedMeanwhileError):
        override_grade(cast.submission, teacher=cast.teacher, marks=0, seen_grade_id=seen)


def test_grades_and_revisions_are_never_edited(cast):
    for record in (cast.submission, cast.submission.grade, cast.submission.revision):
        with pytest.raises(TypeError, match="never edited"):
            record.save()


def test_an_answer_past_the_limit_is_refused_with_the_limit():
    with pytest.raises(ValidationError, match="100 lines"):
        Answer.checked({"lines": ["x=1"] * 101})


def test_a_typed_answer_is_marked_and_shown_without_photo_or_handwriting_code(cast):
    client, address = signed_in(cast.student), reverse("grading:answer", args=[cast.exercise.pk, 0])
    modules = set()

    def note(frame, event, _argument):
        if event == "call":
            modules.add(frame.f_globals.get("__name__", ""))

    client.post(address, {"text": "2/5"}, headers={"HX-Request": "true"})
    sys.setprofile(note)
    try:
        page = client.post(address, {"text": "5/6"}, headers={"HX-Request": "true"})
    finally:
        sys.setprofile(None)
    assert "put it right" in page.text
    assert "grading.marking" in modules
    assert not [name for name in modules if name.startswith(("grading.photos", "handwriting"))]
