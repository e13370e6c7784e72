"""Writing on the screen. It is kept as a photographed answer whose one page is drawn afresh as the strokes change."""

import logging
from hashlib import sha256

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from grading.models import Exercise, PhotoAnswer
from grading.photos.confusions import MOST_RIVALS
from grading.photos.decoding import store_pages
from grading.photos.handing_in import confirm_reading, finish_reading
from grading.photos.uploading import open_part
from grading.photos.written_answers import expectation_of
from grading.progress import PartProgress
from grading.submit import NotAcceptedError
from i18n import SOURCE_LANGUAGE
from jobs.registry import job, periodic
from userfiles.photos import as_jpeg

logger = logging.getLogger(__name__)
Status = PhotoAnswer.Status
# Jobs of one key run one at a time, so a whole school's writing takes one worker and marking keeps the others.
ONE_AT_A_TIME = "every pad"


def open_pad(exercise: Exercise, part: int) -> PartProgress:
    state = open_part(exercise, part)
    if state.part.is_drawn:
        raise NotAcceptedError(_("This question is not taking answers now."), code="closed")
    return state


def writing_on(state: PartProgress) -> PhotoAnswer | None:
    return (
        state.exercise.photos.pending()
        .filter(part=state.number)
        .exclude(strokes="")
        .filter(attempt=state.next_attempt)
        .last()
    )


def stamp_of(strokes: str) -> str:
    return sha256(strokes.encode(errors="replace")).hexdigest()[:16]


@transaction.atomic
def keep_writing(
    exercise: Exercise, part: int, strokes: str, *, attempt: int | None = None, over: str | None = None
) -> PhotoAnswer | None:
    """None for an empty pad. `over` is the stamp of the writing that a device last saw, if that was long ago."""
    from handwriting.strokes import strokes_in

    try:
        strokes_in(strokes)
    except ValueError:
        raise ValidationError(too_much_writing()) from None
    exercise.lock()
    state = open_pad(exercise, part)
    if attempt not in (None, state.next_attempt):
        raise NotAcceptedError(_("You have answered this since, so that writing was not used."), code="overtaken")
    photo = writing_on(state)
    if photo and photo.strokes == strokes:
        return photo
    if photo and over not in (None, stamp_of(photo.strokes)):
        raise ValidationError(_("You have written something else here since."), code="older")
    if not strokes:
        if photo:
            photo.delete()
        return None
    photo = photo or PhotoAnswer(exercise=exercise, part=part, attempt=state.next_attempt)
    photo.strokes, photo.status, photo.trouble, photo.is_being_written = strokes, Status.READING, "", True
    photo.language, photo.taken_at = get_language() or SOURCE_LANGUAGE, timezone.now()
    photo.save()
    read_next_pad.enqueue(key=ONE_AT_A_TIME)
    return photo


def too_much_writing() -> str:
    return _("The pad cannot hold any more. Undo some of it, or photograph your work.")


@transaction.atomic
def finish_writing(photo: PhotoAnswer, *, seen: str) -> str:
    """It is handed in if `seen` is the stamp of the strokes whose reading was on show. Gives the problem, if any."""
    PhotoAnswer.objects.filter(pk=photo.pk).update(is_being_written=False)
    photo.is_being_written = False
    if photo.status == Status.READ and seen == stamp_of(photo.strokes):
        try:
            confirm_reading(photo, {line.pk: line.text for line in photo.lines()})
        except ValidationError as error:
            return error.messages[0]
    return ""


def longest_waiting() -> PhotoAnswer | None:
    unread = PhotoAnswer.objects.filter(status=Status.READING).exclude(strokes="")
    return unread.order_by("is_being_written", "taken_at").first()


def pass_over_next_pad() -> None:
    if photo := longest_waiting():
        _read(photo, may_try=False)
    read_waiting_pads()


@job(backoff_seconds=1, on_give_up=pass_over_next_pad)
def read_next_pad() -> None:
    if photo := longest_waiting():
        try:
            _read(photo)
        except Exception as error:
            # One child's strokes must not hold up the rest of the class.
            logger.warning("Writing on a pad was not read, because of %s", type(error).__name__)
            _read(photo, may_try=False)
    read_waiting_pads()


@periodic(every_seconds=60)
def read_waiting_pads() -> None:
    if longest_waiting():
        read_next_pad.enqueue(key=ONE_AT_A_TIME)


def _read(photo: PhotoAnswer, *, may_try: bool = True) -> None:
    """Only the local reader reads, since a vision model would be paid at every pause."""
    from grading.photos.own_hand import with_hand_of
    from grading.photos.transcribing import store_lines
    from handwriting.cleaning import as_it_lies
    from handwriting.pages.reader import PageReader
    from handwriting.strokes import picture_of, strokes_in

    picture, reader = picture_of(strokes_in(photo.strokes)), PageReader()
    cleaned, jpeg = as_it_lies(picture), as_jpeg(picture)
    expectation = expectation_of(photo.exercise.revision.question, photo.question_part)
    lines = reader.read(cleaned, with_hand_of(photo.exercise.student_id, expectation)) if may_try else []
    with transaction.atomic():
        photo.exercise.lock()
        for current in PhotoAnswer.objects.filter(pk=photo.pk, status=Status.READING):
            current.pages.all().delete()
            store_pages(current, [(jpeg, picture.size)])
            store_lines(current.pages.get(), cleaned, reader, lines, is_prose=expectation.is_prose)
            # No rival is marked, or a child could try answers out by watching what they are asked.
            for line in current.lines():
                line.rivals = [] if line.is_sure else line.rivals[:MOST_RIVALS]
                line.save(update_fields=["rivals"])
            if current.strokes == photo.strokes:
                finish_reading(current)
