"""Confirming a reading, handing a photo in, and mending it afterwards."""

from collections.abc import Mapping

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.models import User
from grading.graders import grader_for
from grading.marking import unsent_marking
from grading.models import PhotoAnswer, PhotoLine
from grading.photos.outcomes import answer_as_read
from grading.photos.photo_tries import lock, store_as_try
from grading.photos.scanned_answers import take_scan
from grading.photos.written_answers import answer_from
from grading.progress import PartProgress

Status, Trouble = PhotoAnswer.Status, PhotoAnswer.Trouble


@transaction.atomic
def finish_reading(photo: PhotoAnswer, *, has_failed: bool = False) -> None:
    """A student now confirms the reading. A drawing, and a photo that could not be read, go straight in.

    One that the student is asked to retake goes in only if the question closes first, so that no work is lost.
    """
    state = lock(photo)
    if photo.status != Status.READING:
        return
    is_in_a_box = bool(photo.pile_page_id) and grader_for(photo.question_part).is_drawn_in_its_box
    is_drawing = photo.question_part.is_drawn or is_in_a_box
    if has_failed:
        photo.trouble = Trouble.UNREAD
    elif photo.pile_page_id and not is_drawing and photo.trouble != Trouble.EMPTY and not photo.lines():
        photo.trouble = Trouble.EMPTY if photo.pages.exclude(reader="").exists() else Trouble.UNREAD
    for page in () if is_drawing else photo.pages.filter(lines=None):
        # Somewhere to type what the reader missed.
        page.lines.create(number=1, place=[0, 0, 1, 1], confidence=0, is_sure=False)
    photo.status = Status.READ
    photo.save()
    # Work that closed during the reading would otherwise show a zero here. A draft is the deadline's to hand in first.
    is_overtaken = not state.policy.accepts_answers and not state.has_unsent_draft
    if photo.pile_page_id:
        take_scan(photo, state)
    elif is_overtaken or ((has_failed or is_drawing) and not photo.problem):
        _hand_in_best(photo, state)


@transaction.atomic
def send_anyway(photo: PhotoAnswer) -> None:
    """The student keeps a photo that was found dark, blank or blurred."""
    state = lock(photo)
    if photo.may_be_sent_anyway:
        photo.problem = ""
        photo.save(update_fields=["problem"])
        photo.on_the_same_page().update(problem="")
        photo.earlier_photos().delete()
        if photo.status == Status.READ and photo.question_part.is_drawn:
            hand_in(photo, state)


def hand_in(photo: PhotoAnswer, state: PartProgress) -> None:
    """The caller holds the lock. A photo sent while the question was open counts, however late it is confirmed."""
    if photo.attempt != state.next_attempt or str(photo.part) in photo.exercise.given_up:
        photo.status = Status.SET_ASIDE
        photo.save()
    else:
        store_as_try(photo, state)


def correct_lines(photo: PhotoAnswer, texts: Mapping[int, str], *, by: User) -> bool:
    """`texts` is by the id of the line. Says whether anything changed."""
    lines = photo.lines()
    answer_from(photo.question_part, [texts.get(line.pk, line.text) for line in lines])
    changed = [line for line in lines if texts.get(line.pk, line.text) != line.text]
    for line in changed:
        line.corrections.create(before=line.text, after=texts[line.pk], made_by=by)
        line.text = texts[line.pk]
    PhotoLine.objects.bulk_update(changed, ["text"])
    PhotoLine.objects.filter(page__photo=photo, pk__in=list(texts)).update(rivals=[])
    return bool(changed)


def confirm_reading(photo: PhotoAnswer, texts: Mapping[int, str], *, asks_for_teacher: bool = False) -> None:
    """The student's corrections are kept even where the reading still cannot be marked, which costs no try."""
    with transaction.atomic():
        state = lock(photo)
        if photo.status != Status.READ or photo.problem:
            return
        if correct_lines(photo, texts, by=photo.exercise.student) and not state.is_open:
            photo.trouble = Trouble.CHANGED_LATE
            photo.save()
        problem = "" if asks_for_teacher else what_is_missing(photo)
        if not problem:
            photo.is_confirmed = not asks_for_teacher
            photo.trouble = Trouble.ASKED if asks_for_teacher else photo.trouble
            hand_in(photo, state)
    if problem:
        raise ValidationError(problem)


def what_is_missing(photo: PhotoAnswer) -> str:
    part, answer, lines = photo.question_part, answer_as_read(photo), photo.lines()
    if any(line.rivals for line in lines):
        return _("Choose what you wrote, wherever you are asked.")
    if answer.is_empty and (advice := grader_for(part).unread_advice):
        return str(advice)
    language = translation.get_language() or photo.language
    return grader_for(part).problem(unsent_marking(photo.exercise, photo.part, answer, language))


@transaction.atomic
def mend_reading(photo: PhotoAnswer, texts: Mapping[int, str], *, teacher: User) -> None:
    """The teacher's word confirms the reading. The caller has it marked again."""
    if not photo.exercise.may_be_marked_by(teacher):
        raise PermissionDenied
    lock(photo)
    correct_lines(photo, texts, by=teacher)
    photo.is_confirmed, photo.trouble = True, ""
    photo.save()


@transaction.atomic
def hand_in_unconfirmed(photo: PhotoAnswer) -> None:
    state = lock(photo)
    if photo.status == Status.READ and photo.problem and state.submissions:
        # The student was asked to retake it and did not, so their earlier answer stands.
        photo.status = Status.SET_ASIDE
        photo.save()
    elif photo.status == Status.READ:
        _hand_in_best(photo, state)


def _hand_in_best(photo: PhotoAnswer, state: PartProgress) -> None:
    """Where the student has not chosen, their latest photo goes in, unless it is poor and an earlier one is not."""
    if photo.problem and (earlier := photo.earlier_photos().filter(problem="").last()):
        photo.status = Status.SET_ASIDE
        photo.save()
        hand_in_unconfirmed(earlier)
    elif _would_replace_a_sent_answer(photo, state):
        photo.status = Status.SET_ASIDE
        photo.save()
    elif not photo.has_unchecked_retake():
        hand_in(photo, state)


def _would_replace_a_sent_answer(photo: PhotoAnswer, state: PartProgress) -> bool:
    """As with a typed edit, writing on the pad may be half done."""
    could_only_gain = state.policy.shows_marks and state.policy.best_try_counts
    was_sent = any(each.submitted_at < photo.taken_at for each in state.submissions)
    return photo.is_being_written and was_sent and not could_only_gain
