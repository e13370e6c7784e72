"""A photo of a student's own working: taking it in, reading it in a job, and its lines as they are confirmed."""

from collections.abc import Sequence
from datetime import timedelta
from io import BytesIO
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.files import File
from django.core.files.base import ContentFile
from django.db import transaction
from django.http import QueryDict
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from PIL import Image

from accounts.models import User
from accounts.throttling import GuessLimit
from grading.models import PhotoLine, PhotoPage
from grading.models.photo import delete_waiting_files
from grading.photos.decoding import decode_files
from grading.photos.line_forms import LineRow, texts_given
from grading.photos.notation import as_typed
from grading.photos.upload_files import register_upload_owners, store_upload
from handwriting.reading import Expectation
from jobs.registry import job, periodic
from practice.checking.checks import check_is_open_to
from practice.models import WorkingCheck
from userfiles.errors import UnreadableFile
from userfiles.photos import as_jpeg, check_header

PHOTO_LIMIT = GuessLimit("check-photo", 15, timedelta(hours=1))
DAYS_TO_CONFIRM = 7
DAYS_KEPT = 30

register_upload_owners(WorkingCheck.objects.filter(stage=WorkingCheck.Stage.READING))


def accept_photo(student: User, files: Sequence[File], language: str) -> WorkingCheck:
    check_is_open_to(student)
    if len(files) != 1:
        raise ValidationError(_one_page_only() if files else _("Choose a photo first."))
    try:
        check_header(files[0])
    except UnreadableFile as error:
        raise ValidationError(f"{files[0].name}: {error.say(language)}") from error
    if not PHOTO_LIMIT.take_guess(str(student.pk)):
        message = _("You can send %(limit)d photos in an hour. Type your working, or try again later.")
        raise ValidationError(message % {"limit": PHOTO_LIMIT.guesses})
    stored = store_upload(files[0])
    with transaction.atomic():
        check = student.working_checks.create(stage=WorkingCheck.Stage.READING, waiting_files=[stored])
        read_own_working.enqueue(key=str(check.pk), check_id=check.pk, language=language)
    return check


def _one_page_only() -> str:
    return _("Send one photo, of one problem.")


def say_it_is_unread(*, check_id: int, language: str) -> None:
    with translation.override(language):
        _store_reading(check_id, {"advice": _("The photo could not be read automatically.")})


@job(on_give_up=say_it_is_unread)
def read_own_working(*, check_id: int, language: str) -> None:
    """It judges nothing, so a test that has started meanwhile need not stop it."""
    from grading.photos.transcribing import read_page, rivals_of
    from handwriting.cleaning import clean
    from handwriting.local.orientation import upright

    for check in WorkingCheck.objects.filter(pk=check_id, stage=WorkingCheck.Stage.READING):
        decoded = decode_files(check.waiting_files, language)
        if len(decoded.pages) != 1:
            with translation.override(language):
                _store_reading(check_id, {"advice": _one_page_only() if decoded.pages else decoded.problem})
            return
        page = upright(clean(Image.open(BytesIO(decoded.pages[0][0])).convert("RGB")))
        lines = [
            {
                "as_read": line.latex,
                "text": "" if line.aside else line.latex,
                "aside": line.aside or "",
                "place": [round(float(edge), 4) for edge in line.place],
                "is_sure": bool(line.sure),
                "rivals": [] if line.sure else rivals_of(line, line.latex)[:2],
            }
            for line in read_page(page, Expectation(), check.student_id)[1]
        ]
        height, width = page.darkness.shape
        reading = {"width": width, "height": height, "lines": lines, "advice": decoded.problem}
        _store_reading(check_id, reading, as_jpeg(page.evenly_lit(), quality=82) if lines else b"")


@transaction.atomic
def _store_reading(check_id: int, reading: dict[str, Any], jpeg: bytes = b"") -> None:
    for check in WorkingCheck.objects.select_for_update().filter(pk=check_id, stage=WorkingCheck.Stage.READING):
        delete_waiting_files(check)
        check.stage, check.reading, check.waiting_files = WorkingCheck.Stage.READ, reading, []
        if jpeg:
            check.photo.save("page.jpg", ContentFile(jpeg), save=False)
        check.save()


def rows_of(check: WorkingCheck) -> list[LineRow]:
    """As for a photographed answer. The lines and their page are never saved."""
    page = PhotoPage(pk=1, width=check.reading.get("width"), height=check.reading.get("height"))
    lines = enumerate(check.reading.get("lines", []), 1)
    return [LineRow(PhotoLine(pk=number, page=page, **line), is_prose=False) for number, line in lines]


def keep_corrections(check: WorkingCheck, form: QueryDict) -> None:
    for number, text in texts_given(rows_of(check), form).items():
        line = check.reading["lines"][number - 1]
        line["text"], line["rivals"] = text, []
    WorkingCheck.objects.filter(pk=check.pk, stage=WorkingCheck.Stage.READ).update(reading=check.reading)


def confirmed_working(check: WorkingCheck) -> str:
    lines = check.reading.get("lines", [])
    if any(line["rivals"] for line in lines):
        raise ValidationError(_("Choose what you wrote for each line that asks."))
    return "\n".join(as_typed(line["text"]) for line in lines if line["text"])


@periodic(every_seconds=3600)
def delete_old_checks() -> None:
    now, with_a_photo = timezone.now(), [WorkingCheck.Stage.READING, WorkingCheck.Stage.READ]
    photo_days = min(DAYS_TO_CONFIRM, settings.PHOTO_DAYS)
    WorkingCheck.objects.filter(stage__in=with_a_photo, changed_at__lt=now - timedelta(days=photo_days)).delete()
    WorkingCheck.objects.filter(changed_at__lt=now - timedelta(days=DAYS_KEPT)).delete()
