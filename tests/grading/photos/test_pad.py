import json
import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from assignments.doing import hand_in
from grading.models import PhotoAnswer, Submission
from grading.photos.pad import keep_writing, read_next_pad, stamp_of
from grading.photos.tasks import hand_in_forgotten_photos
from handwriting.local.reader import LocalReader
from jobs.models import Job
from jobs.running import run_waiting_jobs
from tests.assignments.homework import assign, begin, sitting_of, sum_to
from tests.cast import answer, practise, signed_in
from tests.handwritten import on_the_pad
from tests.photographed import SOLVE, already_read


def send(exercise, strokes, **fields):
    address = reverse("grading:write_on_pad", args=[exercise.pk, 0])
    reply = signed_in(exercise.student).post(address, {"strokes": strokes, "attempt": 1, **fields})
    return json.loads(reply["X-Receipt"])


def test_a_tap_confirms_only_the_reading_that_was_on_show(cast):
    exercise, earlier, later = practise(cast.student, SOLVE), on_the_pad("x=3"), on_the_pad("x=5")
    send(exercise, later, draft=1)
    run_waiting_jobs()
    photo = PhotoAnswer.objects.get()
    assert send(exercise, later, seen=stamp_of(earlier))["page"] == reverse("grading:confirm_photo", args=[photo.pk])
    assert not Submission.objects.exists()
    for _sent_twice in range(2):
        assert send(exercise, later, seen=stamp_of(later))["state"] == "taken"
    assert (Submission.objects.get().answer.lines, PhotoAnswer.objects.get().is_confirmed) == (("x=5",), True)


def test_a_whole_class_waits_in_one_job_and_a_failure_holds_nobody_up(cast, monkeypatch):
    exercises = [practise(student, SOLVE) for student in (cast.student, cast.classmate)]
    for text in ("2", "24", "245"):
        for exercise in exercises:
            keep_writing(exercise, 0, on_the_pad(text))
    assert Job.objects.filter(name=read_next_pad.name).count() == 1
    with monkeypatch.context() as broken:
        broken.setattr(LocalReader, "read", lambda *given: 1 / 0)
        read_next_pad()
    run_waiting_jobs()
    read = [(photo.status, photo.lines()[0].text) for photo in PhotoAnswer.objects.order_by("pk")]
    assert read == [("read", ""), ("read", "245")]


def test_strokes_that_arrive_during_a_reading_are_read_before_it_can_be_confirmed(cast, monkeypatch):
    exercise = practise(cast.student, SOLVE)
    keep_writing(exercise, 0, on_the_pad("2"))
    monkeypatch.setattr(LocalReader, "read", lambda *given: keep_writing(exercise, 0, on_the_pad("24")) and [])
    read_next_pad()
    assert PhotoAnswer.objects.get().status == "reading"


@pytest.mark.parametrize("strokes", ["1 2 3", "1 x", "1001 5", "5 5;" * 600 + "5 5", "5 5 " * 15_000 + "5 5"], ids=len)
def test_what_is_not_writing_or_is_too_much_replaces_nothing(cast, strokes):
    send(cast.exercise, "5 5 9 9", draft=1)
    assert send(cast.exercise, strokes, draft=1)["state"] == "unstored"
    assert PhotoAnswer.objects.get().strokes == "5 5 9 9"


def test_old_writing_from_another_device_does_not_replace_newer(cast):
    send(cast.exercise, "5 5 9 9", draft=1)
    assert send(cast.exercise, "1 1", draft=1, over=stamp_of(""))["state"] == "unstored"
    assert send(cast.exercise, "", draft=1, over=stamp_of("5 5 9 9"))["state"] == "taken"
    assert not PhotoAnswer.objects.exists()


@pytest.mark.parametrize(("sent", "tries"), [("", ["24"]), ("35", ["35"])])
def test_unfinished_writing_waits_for_the_deadline_and_never_replaces_a_sent_answer(cast, sent, tries):
    assignment = assign(cast, sum_to(24), marks_release="by_hand")
    exercise = begin(assignment, cast.student)[0]
    if sent:
        answer(exercise, sent, at=timezone.now() - timedelta(hours=2))
    keep_writing(exercise, 0, on_the_pad("24"))
    run_waiting_jobs()
    PhotoAnswer.objects.update(taken_at=timezone.now() - timedelta(hours=1))
    hand_in_forgotten_photos()
    assert PhotoAnswer.objects.get().status == "read"
    hand_in(sitting_of(assignment, cast.student))
    assert [each.answer.text for each in Submission.objects.all()] == tries
    assert send(exercise, on_the_pad("7"), attempt=2)["state"] == "unstored"


def test_one_tap_answers_a_photos_only_question_and_hands_it_in(cast):
    photo = already_read(practise(cast.student, SOLVE), "3x=15", "x=3", is_sure=False, rivals=["x=5"])
    client, address = signed_in(cast.student), reverse("grading:confirm_photo", args=[photo.pk])
    button = f"chosen-{photo.lines()[1].pk}"
    assert client.get(address).text.count(f'name="{button}"') == 2
    client.post(address, {button: "x=5"})
    assert Submission.objects.get().answer.lines == ("3x=15", "x=5")


def test_the_overview_follows_unconfirmed_writing_from_draft_to_teacher(cast):
    assignment = assign(cast, sum_to(11))
    (exercise,) = begin(assignment, cast.student)

    def overview():
        page = signed_in(cast.student).get(sitting_of(assignment, cast.student).get_absolute_url())
        return page.context["steps"][0].square.words, page.context["task"].words

    keep_writing(exercise, 0, on_the_pad("24"))
    assert overview() == ("Draft", "In progress")
    hand_in(sitting_of(assignment, cast.student))
    assert overview()[0] == "Being marked"
    read_next_pad()
    assert overview() == ("Being marked", "Being marked")
    run_waiting_jobs()
    assert overview() == ("With the teacher", "Awaiting review")


@pytest.mark.parametrize(("language", "words"), [("en", "photo|paper|your page"), ("zh-hans", "照片|纸")])
def test_writing_on_the_pad_is_never_called_a_photo(cast, language, words):
    photo = keep_writing(cast.exercise, 0, on_the_pad("24"))
    for _while_it_is_read_and_after in range(2):
        address = reverse("grading:confirm_photo", args=[photo.pk])
        page = signed_in(cast.student).get(address, headers={"Accept-Language": language}).content.decode()
        said = re.findall(r'aria-label="([^"]*)"|>([^<]+)<', page)
        assert not re.search(words, str(said), re.IGNORECASE)
        run_waiting_jobs()
