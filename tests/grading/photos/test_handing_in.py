from dataclasses import replace
from datetime import timedelta

import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.urls import reverse

from grading import policy
from grading.marking import mark_submission, override_grade
from grading.models import LineCorrection, PhotoAnswer, Submission
from grading.photos.confusions import confused, rivals_that_matter
from grading.photos.handing_in import hand_in_unconfirmed, mend_reading
from grading.photos.tasks import hand_in_forgotten_photos
from jobs.running import run_waiting_jobs
from tests.cast import answer, practise, signed_in
from tests.photographed import SOLVE, WITH_A_SLIP, already_read, confirmed


@pytest.fixture
def change_policy(monkeypatch):
    original = policy._POLICIES["practice"]
    return lambda **rules: monkeypatch.setitem(
        policy._POLICIES, "practice", lambda each: replace(original(each), **rules)
    )


def unconfirmed(photo):
    hand_in_unconfirmed(photo)
    run_waiting_jobs()
    return Submission.objects.get(photo=photo)


def practice_page(cast, exercise):
    page = signed_in(cast.student).get(reverse("grading:exercise", args=[exercise.pk]), headers={"HX-Request": "true"})
    return page.content.decode()


def test_a_photo_is_marked_just_as_the_same_lines_typed(cast):
    photographed = confirmed(already_read(practise(cast.student, SOLVE), *WITH_A_SLIP)).grade
    typed = answer(practise(cast.classmate, SOLVE), lines=WITH_A_SLIP).grade
    assert (photographed.marks, photographed.details, photographed.is_settled) == (typed.marks, typed.details, True)
    assert [finding.line for finding in photographed.findings if finding.status == "wrong"] == [2]


def test_working_above_a_plain_answer_gets_its_cross_too(cast):
    grade = confirmed(already_read(cast.exercise, "=3/6+2/6", "=5/12")).grade
    assert (grade.marks, [finding.status for finding in grade.findings]) == (0, ["right", "wrong"])


def test_a_correction_is_marked_recorded_and_shown_to_the_teacher(cast):
    submission = confirmed(already_read(cast.exercise, "5/8"), {0: "5/6"})
    assert submission.grade.verdict == "correct"
    assert list(LineCorrection.objects.values_list("before", "after", "made_by")) == [("5/8", "5/6", cast.student.pk)]
    page = signed_in(cast.teacher).get(reverse("grading:submission", args=[submission.pk])).content.decode()
    assert "Corrections to the reading" in page and r"\frac{5}{8}" in page


def test_a_line_sent_back_as_it_was_shown_is_no_correction(cast):
    photo = already_read(cast.exercise, "?", r"\frac{5}{6}")
    stray, line = photo.lines()
    form = {f"line-{stray.pk}": "?", f"leave-out-{stray.pk}": "on", f"line-{line.pk}": "5/6\r\n"}
    for _ in range(2):
        signed_in(cast.student).post(reverse("grading:confirm_photo", args=[photo.pk]), form)
    assert list(LineCorrection.objects.values_list("before", "after")) == [("?", "")]
    assert Submission.objects.get().answer.text == r"\frac{5}{6}"


def test_a_reading_that_cannot_be_marked_costs_no_try_and_can_go_to_the_teacher(cast):
    photo = already_read(cast.exercise, "5/)")
    with pytest.raises(ValidationError):
        confirmed(photo, {0: "5/+"})
    assert (cast.exercise.submissions.count(), photo.lines()[0].text) == (0, "5/+")
    grade = confirmed(photo, asks_for_teacher=True).grade
    assert (grade.marks, grade.review_reason) == (None, "The student asked for a teacher to read the photo.")


@pytest.mark.parametrize(
    ("text", "doubts", "is_settled"),
    [("5/6", {}, True), ("5/8", {}, False), ("5/6", {"is_sure": False}, False), ("5/6", {"rivals": ["5/8"]}, False)],
)
def test_an_unconfirmed_reading_settles_only_when_it_is_sure_and_right(cast, text, doubts, is_settled):
    submission = unconfirmed(already_read(cast.exercise, text, **doubts))
    assert submission.grade.is_settled == is_settled
    assert mark_submission(submission).is_settled == is_settled


def test_a_student_sees_no_provisional_cross_and_no_withheld_one(cast, change_policy):
    unconfirmed(already_read(cast.exercise, "5/8"))
    other = practise(cast.student)
    confirmed(already_read(other, "5/8"))
    assert "marked-photo" in practice_page(cast, cast.exercise)
    assert ["photo-mark wrong" in practice_page(cast, each) for each in (cast.exercise, other)] == [False, True]
    change_policy(shows_marks=False)
    assert "photo-mark " not in practice_page(cast, other)


def test_a_teacher_mends_a_line_and_it_is_marked_again_for_good(cast):
    photo = already_read(cast.exercise, "5/8")
    submission = unconfirmed(photo)
    with pytest.raises(PermissionDenied):
        mend_reading(photo, {}, teacher=cast.other_teacher)
    signed_in(cast.teacher).post(reverse("grading:mend_photo", args=[photo.pk]), {f"line-{photo.lines()[0].pk}": "5/6"})
    submission = Submission.objects.get(pk=submission.pk)
    assert (submission.grade.marks, submission.needs_review, mark_submission(submission).marks) == (1, False, 1)


def test_mending_never_overwrites_a_teachers_own_mark(cast):
    photo = already_read(cast.exercise, "5/6")
    override_grade(unconfirmed(photo), teacher=cast.teacher, marks=0.5)
    signed_in(cast.teacher).post(reverse("grading:mend_photo", args=[photo.pk]))
    assert Submission.objects.get(photo=photo).grade.marks == 0.5


@pytest.mark.parametrize(
    ("read", "rival", "is_asked"),
    [("5/6", "5/8", True), ("5/8", "5/6", True), ("7/8", "1/8", False), ("5/6", "5/)", False)],
)
def test_a_confusion_is_asked_about_when_it_changes_the_mark_either_way(cast, read, rival, is_asked):
    photo = already_read(cast.exercise, read, rivals=[rival])
    assert rivals_that_matter(photo, photo.lines()) == [[rival] if is_asked else []]
    assert photo.lines()[0].text == read


def test_while_marks_are_withheld_the_asking_gives_nothing_away(cast, change_policy):
    change_policy(shows_marks=False)
    photo = already_read(cast.exercise, "7/8", is_sure=False, rivals=["1/8"])
    assert rivals_that_matter(photo, photo.lines()) == [["1/8"]]


def test_a_question_that_was_asked_must_be_answered(cast):
    photo = already_read(cast.exercise, "5/8", rivals=["5/6"])
    client, url = signed_in(cast.student), reverse("grading:confirm_photo", args=[photo.pk])
    assert "Choose what you wrote" in client.post(url).content.decode()
    client.post(url, {f"choice-{photo.lines()[0].pk}": "5/6"})
    assert Submission.objects.get().answer.text == "5/6"


def test_the_usual_confusions_are_offered_for_a_doubtful_line():
    assert (confused("x=7"), confused("3x4=S"), confused(r"\sin y")) == (["x=1"], ["3x4=5", r"3\times 4=S"], [])


def test_set_work_that_was_never_confirmed_is_handed_in_but_practice_waits(cast, change_policy):
    photo = already_read(cast.exercise, "5/6")
    PhotoAnswer.objects.update(taken_at=photo.taken_at - timedelta(hours=1))
    hand_in_forgotten_photos()
    assert not Submission.objects.exists()
    change_policy(allows_giving_up=False, accepts_answers=False)
    hand_in_forgotten_photos()
    assert Submission.objects.get().submitted_at == photo.taken_at - timedelta(hours=1)


def test_a_reading_corrected_after_the_question_closed_goes_to_the_teacher(cast, change_policy):
    photo = already_read(cast.exercise, "5/8")
    change_policy(accepts_answers=False)
    assert "after the question had closed" in confirmed(photo, {0: "5/6"}).grade.review_reason


def test_a_photo_does_not_displace_an_answer_typed_since(cast):
    photo = already_read(cast.exercise, "5/8")
    answer(cast.exercise, "5/6")
    assert confirmed(photo) is None


def test_words_among_the_working_cost_no_marks(cast):
    lines = [r"\text{ Homework }", "3x+6=21", r"\text{ take six from both sides }", "3x=15", "x=5"]
    assert confirmed(already_read(practise(cast.student, SOLVE), *lines)).grade.marks == 3


def test_a_line_that_was_left_out_waits_for_somebody_to_agree_and_can_be_put_back(cast):
    photo = already_read(practise(cast.student, SOLVE), "3x=27", "3x=15", "x=5")
    photo.pages.get().lines.filter(number=1).update(text="", aside="side_working", is_sure=False)
    assert (
        "seems to be rough work" in signed_in(cast.student).get(reverse("grading:confirm_photo", args=[photo.pk])).text
    )
    submission = unconfirmed(photo)
    assert (submission.answer.lines, submission.grade.is_settled) == (("3x=15", "x=5"), False)
    teacher, mending = signed_in(cast.teacher), reverse("grading:mend_photo", args=[photo.pk])
    teacher.post(mending)
    assert photo.lines()[0].text == ""
    teacher.post(mending, {f"line-{photo.lines()[0].pk}": "3x=27"})
    assert photo.lines()[0].text == "3x=27"
