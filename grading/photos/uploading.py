"""Taking in a student's photos. The request checks only each file's size and header, and a job decodes them."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.core.files import File
from django.db import transaction
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from grading.models import Exercise, PhotoAnswer
from grading.photos import tasks
from grading.photos.decoding import too_many_pages
from grading.photos.numbering import numbered_parts
from grading.photos.upload_files import store_upload
from grading.progress import PartProgress, progress_of
from grading.submit import NotAcceptedError
from i18n import SOURCE_LANGUAGE
from userfiles.errors import UnreadableFile
from userfiles.photos import MAX_PAGES, check_header


def accept_photos(
    exercise: Exercise, part: int, files: Sequence[File], *, answers_several: bool = False
) -> PhotoAnswer:
    """A usable earlier photo of this part is kept until this one has passed its check."""
    open_part(exercise, part)
    if not files:
        raise ValidationError(_("Choose a photo first."))
    if len(files) > MAX_PAGES:
        raise ValidationError(too_many_pages())
    language = get_language() or SOURCE_LANGUAGE
    for file in files:
        try:
            check_header(file)
        except UnreadableFile as error:
            raise ValidationError(f"{file.name}: {error.say(language)}") from error
    numbered = numbered_parts(exercise, part) if answers_several else {}
    stored = [store_upload(file) for file in files]
    with transaction.atomic():
        exercise.lock()
        attempt = open_part(exercise, part).next_attempt
        exercise.photos.pending().filter(part=part).exclude(problem="").delete()
        photo = exercise.photos.create(
            part=part, attempt=attempt, language=language, waiting_files=stored, numbered=numbered
        )
        tasks.decode_photo.enqueue(key=str(photo.pk), photo_id=photo.pk)
    return photo


def open_part(exercise: Exercise, part: int) -> PartProgress:
    progress = progress_of(exercise)
    state = progress.parts[part]
    if not state.is_open or part >= len(progress.shown_parts) or not state.grader.takes_photos:
        raise NotAcceptedError(_("This question is not taking answers now."), code="closed")
    return state
