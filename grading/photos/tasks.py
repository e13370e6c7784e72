"""Decoding and reading photos outside the request. If reading fails, the photo is kept and reaches a teacher."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from grading.marking import mark_submission
from grading.models import PhotoAnswer, Submission
from grading.photos.decoding import Decoded, decode, store_decoded
from grading.photos.handing_in import finish_reading, hand_in_unconfirmed
from grading.progress import progress_of
from jobs.registry import job, periodic
from userfiles.photos import DAMAGED

TIME_TO_CONFIRM = timedelta(minutes=30)


def ask_for_another(*, photo_id: int) -> None:
    """The file crashes its decoder, so its metadata cannot be removed and nobody may be shown it."""
    for photo in PhotoAnswer.objects.filter(pk=photo_id):
        _store_and_read(photo, Decoded(problem=DAMAGED.say(photo.language), is_whole=False))


@job(is_urgent=True, backoff_seconds=1, on_give_up=ask_for_another)
def decode_photo(*, photo_id: int) -> None:
    for photo in PhotoAnswer.objects.filter(pk=photo_id):
        _store_and_read(photo, decode(photo))


@transaction.atomic
def _store_and_read(photo: PhotoAnswer, decoded: Decoded) -> None:
    if store_decoded(photo, decoded):
        read_photo.enqueue(key=str(photo.pk), photo_id=photo.pk)


def send_unread_to_teacher(*, photo_id: int) -> None:
    for photo in PhotoAnswer.objects.filter(pk=photo_id):
        _read_the_other_answers(photo)
        finish_reading(photo, has_failed=True)


def _read_the_other_answers(photo: PhotoAnswer) -> None:
    for other in photo.on_the_same_page().filter(status=PhotoAnswer.Status.READING, pk__gt=photo.pk):
        read_photo.enqueue(key=str(other.pk), photo_id=other.pk)


@job(on_give_up=send_unread_to_teacher)
def read_photo(*, photo_id: int) -> None:
    from grading.photos.sharing_out import share_out
    from grading.photos.transcribing import transcribe

    for photo in PhotoAnswer.objects.filter(pk=photo_id, status=PhotoAnswer.Status.READING):
        if photo.trouble not in (PhotoAnswer.Trouble.EMPTY, PhotoAnswer.Trouble.UNREAD):
            if photo.numbered and photo.pages.filter(reader="").exists():
                share_out(photo)
            transcribe(photo)
        _read_the_other_answers(photo)
        finish_reading(photo)


@job()
def mark_mended(*, submission_id: int) -> None:
    for submission in Submission.objects.filter(pk=submission_id):
        # The exercise has the key as it has been mended since.
        mark_submission(submission, question=submission.exercise.revision.question)


@periodic(every_seconds=60)
def hand_in_forgotten_photos() -> None:
    """Set work counts as handed in even if the student never came back to confirm it. Practice just waits."""
    waiting = PhotoAnswer.objects.pending().filter(status=PhotoAnswer.Status.READ).select_related("exercise__revision")
    recent = waiting.filter(taken_at__range=(timezone.now() - timedelta(days=14), timezone.now() - TIME_TO_CONFIRM))
    for photo in recent:
        state = progress_of(photo.exercise).parts[photo.part]
        is_still_at_work = state.is_open and (state.has_unsent_draft or photo.is_being_written)
        may_yet_retake = state.is_open and photo.needs_retaking
        if not (state.policy.allows_giving_up or is_still_at_work or may_yet_retake):
            hand_in_unconfirmed(photo)
