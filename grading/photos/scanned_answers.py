"""What becomes of each scanned box: it is handed in, it repeats an answer, or it waits for the teacher's word."""

from collections.abc import Sequence

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts import audit
from accounts.models import User
from grading.current_answers import current_answer
from grading.entered_marks import clear_marks
from grading.graders import grader_for
from grading.marking import override_grade
from grading.models import PhotoAnswer, Pile, PilePage, Submission
from grading.photos.outcomes import answer_as_read
from grading.photos.photo_tries import lock, store_as_try
from grading.photos.sheets import sheets_with, taking_answers
from grading.progress import PartProgress, progress_of
from grading.signals import writing_scanned
from jobs.registry import job

Status, Trouble = PhotoAnswer.Status, PhotoAnswer.Trouble


def take_scan(scan: PhotoAnswer, state: PartProgress) -> None:
    """The caller holds the lock. An empty box waits until the rest of the pile shows whether its sheet was used."""
    if scan.trouble != Trouble.EMPTY and not _holds_a_figure(scan):
        _take_writing(scan, state)
    assert scan.pile_page
    sort_empty_boxes.enqueue(key=str(scan.pile_page.pile_id), pile_id=scan.pile_page.pile_id)


def _take_writing(scan: PhotoAnswer, state: PartProgress) -> None:
    earlier = [each for each in state.submissions if not _was_left_empty(each)]
    if any(_repeats(scan, each) for each in earlier):
        _set(scan, Status.SET_ASIDE)
    elif _needs_the_teachers_word(scan, earlier):
        _set(scan, Status.HELD)
    else:
        _hand_in(scan, state)
    if scan.status != Status.HANDED_IN:
        writing_scanned.send(sender=PhotoAnswer, scan=scan)


def _holds_a_figure(scan: PhotoAnswer) -> bool:
    """Its print is ink too, so only a person can say whether it was drawn on."""
    has_print = not scan.is_on_own_paper and scan.trouble != Trouble.EMPTY
    return has_print and grader_for(scan.question_part).is_drawn_in_its_box


def _set(scan: PhotoAnswer, status: PhotoAnswer.Status) -> None:
    scan.status = status
    scan.save(update_fields=["status"])


def _hand_in(scan: PhotoAnswer, state: PartProgress) -> Submission:
    submission = store_as_try(scan, state)
    # The student's own photo, sent but not yet confirmed, goes in after it.
    waiting = scan.exercise.photos.pending().filter(part=scan.part, attempt=submission.attempt)
    waiting.update(attempt=submission.attempt + 1)
    writing_scanned.send(sender=PhotoAnswer, scan=scan)
    return submission


def _was_left_empty(submission: Submission) -> bool:
    """A teacher who gave it marks saw writing that the reader did not."""
    photo, grade = submission.source_photo, submission.grade
    return photo is not None and photo.trouble == Trouble.EMPTY and not (grade and grade.marks)


def _repeats(scan: PhotoAnswer, submission: Submission) -> bool:
    answer = answer_as_read(scan)
    if not answer.is_empty:
        return answer in (submission.answer, current_answer(submission))
    # Two drawings, or two boxes that could not be read, may well differ.
    earlier = submission.source_photo
    return earlier is not None and _pictures_of(earlier) == _pictures_of(scan)


def _pictures_of(photo: PhotoAnswer) -> list[bytes]:
    pictures = []
    for page in photo.pages.exclude(original=""):
        with page.original.open("rb") as file:
            pictures.append(file.read())
    return pictures


def _needs_the_teachers_word(scan: PhotoAnswer, earlier: Sequence[Submission]) -> bool:
    """Unasked, a scan replaces only another scan that has no mark yet."""
    is_answered = any(
        each.medium != Submission.Medium.PAPER or (each.grade and each.grade.is_settled) for each in earlier
    )
    has_seen_the_key = str(scan.part) in scan.exercise.keys_shown
    return is_answered or has_seen_the_key or scan.exercise_id not in taking_answers([scan.exercise_id])


def _has_other_work(state: PartProgress) -> bool:
    has_photo = state.exercise.photos.pending().filter(part=state.number).exists()
    return state.latest is not None or state.has_unsent_draft or has_photo


def list_as_blank(*, pile_id: int) -> None:
    waiting = PhotoAnswer.objects.filter(pile_page__pile=pile_id, status=Status.READ)
    unsure = [scan.pk for scan in waiting.select_related("exercise__revision") if _holds_a_figure(scan)]
    waiting.filter(Q(trouble=Trouble.EMPTY) | Q(pk__in=unsure)).update(status=Status.BLANK)


@job(on_give_up=list_as_blank)
def sort_empty_boxes(*, pile_id: int) -> None:
    """On a sheet with writing anywhere they go to the teacher. A sheet without any hands nothing in."""
    pile, scans = Pile.objects.filter(pk=pile_id).first(), PhotoAnswer.objects.filter(pile_page__pile=pile_id)
    if pile is None or pile.waiting_files or pile.pages.filter(status=PilePage.Status.WAITING).exists():
        return
    if scans.filter(status=Status.READING).exists():
        return
    empty = list(scans.filter(status=Status.READ).select_related("exercise__revision").order_by("pk"))
    read = (
        PhotoAnswer.objects.exclude(pile_page=None).exclude(status=Status.READING).select_related("exercise__revision")
    )
    for sheet in sheets_with(set(scans.values_list("exercise", flat=True))) if empty else ():
        telling = [scan for scan in read.filter(exercise__in=sheet.exercise_ids) if not _holds_a_figure(scan)]
        # A sheet of figures alone may have been drawn on.
        was_used = sheet.takes_answers and (not telling or any(scan.trouble != Trouble.EMPTY for scan in telling))
        for scan in empty:
            if scan.exercise_id in sheet.exercise_ids:
                _sort_empty_box(scan, was_used=was_used)


@transaction.atomic
def _sort_empty_box(scan: PhotoAnswer, *, was_used: bool) -> None:
    state = lock(scan)
    if scan.status != Status.READ:
        return
    if not was_used:
        _set(scan, Status.BLANK)
    elif _holds_a_figure(scan):
        _take_writing(scan, state)
    elif _has_other_work(state):
        _set(scan, Status.SET_ASIDE)
    else:
        _hand_in(scan, state)


def _check(scans: Sequence[PhotoAnswer], teacher: User) -> None:
    if not all(scan.exercise.may_be_marked_by(teacher) for scan in scans):
        raise PermissionDenied
    exercise_ids = {scan.exercise_id for scan in scans}
    if not exercise_ids <= taking_answers(exercise_ids):
        raise ValidationError(_("This student has left the class, or the class is archived."))


def hand_in_blank(scans: Sequence[PhotoAnswer], *, teacher: User) -> None:
    """The sheet was handed in, so each question that has no other answer gets 0. A figure goes to be marked."""
    _check(scans, teacher)
    for scan in scans:
        with transaction.atomic():
            state = lock(scan)
            if scan.status == Status.BLANK and _has_other_work(state):
                _set(scan, Status.SET_ASIDE)
            elif scan.status == Status.BLANK and _holds_a_figure(scan):
                _hand_in(scan, state)
            elif scan.status == Status.BLANK:
                override_grade(_hand_in(scan, state), teacher=teacher, marks=0)


def use_held(scans: Sequence[PhotoAnswer], *, teacher: User) -> None:
    """Each becomes a further try, and takes the place of a mark that had no answer behind it."""
    _check(scans, teacher)
    for scan in scans:
        with transaction.atomic():
            state = lock(scan)
            if scan.status != Status.HELD:
                continue
            if stand_ins := [each for each in state.submissions if each.is_only_a_mark]:
                clear_marks(stand_ins, teacher=teacher)
            _hand_in(scan, progress_of(scan.exercise).parts[scan.part])


def take_back(pages: Sequence[PilePage], *, teacher: User) -> None:
    """These pages were somebody else's, so the answers read from them and their marks are deleted.

    The caller opens a transaction, and mends the student's profile.
    """
    scans = list(PhotoAnswer.objects.filter(pile_page__in=pages).select_related("exercise__revision").order_by("pk"))
    _check(scans, teacher)
    for scan in scans:
        lock(scan)
        if (submission := scan.submission) and (grade := submission.grade) and grade.is_settled:
            audit.record(
                audit.Action.MARK_CLEARED,
                by=teacher,
                student=submission.student,
                classroom=scan.exercise.classroom,
                detail=f"#{submission.pk}: {grade.marks:g} → –",
            )
        (submission or scan).delete()
    for scan in scans:
        # The student's real script may have been held, or taken for a repeat, because of this one.
        others = scan.exercise.photos.filter(part=scan.part, status__in=[Status.HELD, Status.SET_ASIDE])
        for other in others.exclude(pile_page=None).order_by("pk") if scan.status == Status.HANDED_IN else ():
            _set(other, Status.READ)
            take_scan(other, lock(other))


def leave_out_held(scans: Sequence[PhotoAnswer], *, teacher: User) -> None:
    if not all(scan.exercise.may_be_marked_by(teacher) for scan in scans):
        raise PermissionDenied
    PhotoAnswer.objects.filter(pk__in=[scan.pk for scan in scans], status=Status.HELD).update(status=Status.SET_ASIDE)
