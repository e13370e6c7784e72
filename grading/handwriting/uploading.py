"""Taking in a student's photos. They are stored before anything tries to read them."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, NamedTuple

from django.core.exceptions import ValidationError
from django.core.files import File
from django.core.files.base import ContentFile
from django.db import transaction
from django.utils.translation import get_language, override
from django.utils.translation import gettext as _

from grading.handwriting import tasks
from grading.handwriting.written_answers import PHOTOGRAPHED
from grading.models import Exercise, PhotoAnswer, PhotoPage
from grading.progress import PartProgress, progress_of
from grading.submit import NotAcceptedError
from mathcore.wording import ENGLISH
from questions.content import PartType
from userfiles.errors import UnreadableFile
from userfiles.photos import MAX_BYTES, MAX_PAGES, as_jpeg, open_pages

if TYPE_CHECKING:
    from PIL.Image import Image


def _give_way() -> None:
    # Elsewhere a priority belongs to the whole process.
    if sys.platform == "linux":
        os.nice(10)


# Decoding a photo takes as long as marking fifty answers, so it has one thread, which gives way to them.
_DARKROOM = ThreadPoolExecutor(1, "darkroom", _give_way)


class PoorPhotoError(ValidationError):
    """The student may take another, or insist on this one."""


class Framing(NamedTuple):
    """Turns to the right, and then the edges to keep, as shares of the turned picture."""

    quarter_turns: int = 0
    left: float = 0
    top: float = 0
    right: float = 1
    bottom: float = 1

    def applied_to(self, page: "Image") -> "Image":
        turned = page.rotate(-90 * self.quarter_turns, expand=True)
        width, height = turned.size
        left, top = int(self.left * width), int(self.top * height)
        return turned.crop((left, top, max(left + 1, int(self.right * width)), max(top + 1, int(self.bottom * height))))


def accept_photos(
    exercise: Exercise, part: int, files: Sequence[tuple[File, Framing]], *, even_if_poor: bool = False
) -> PhotoAnswer:
    """It takes the place of any earlier photo of this part that was not handed in."""
    state = open_part(exercise, part)
    if not files:
        raise ValidationError(_("Choose a photo first."))
    language, pages = get_language() or ENGLISH, []

    @override(language)
    def develop() -> None:
        for number, page in enumerate(framed_pages(files), 1):
            if number > MAX_PAGES:
                raise ValidationError(_("An answer can have at most %(limit)d pages.") % {"limit": MAX_PAGES})
            if not even_if_poor:
                check_quality(page, number, is_drawing=state.part.type == PartType.DRAWING)
            pages.append((as_jpeg(page), page.size))

    _DARKROOM.submit(develop).result()
    with transaction.atomic():
        exercise.lock()
        attempt = open_part(exercise, part).next_attempt
        exercise.photos.pending().filter(part=part).delete()
        photo = exercise.photos.create(part=part, attempt=attempt, language=language)
        store_pages(photo, pages)
        tasks.read_photo.enqueue(key=str(photo.pk), photo_id=photo.pk)
    return photo


def store_pages(photo: PhotoAnswer, pages: Iterable[tuple[bytes, tuple[int, int]]]) -> None:
    for number, (jpeg, (width, height)) in enumerate(pages, 1):
        original = ContentFile(jpeg, "page.jpg")
        PhotoPage.objects.create(photo=photo, number=number, original=original, width=width, height=height)


def open_part(exercise: Exercise, part: int) -> PartProgress:
    progress = progress_of(exercise)
    state = progress.parts[part]
    if not state.is_open or part >= len(progress.shown_parts) or state.part.type not in PHOTOGRAPHED:
        raise NotAcceptedError(_("This question is not taking answers now."), code="closed")
    return state


def framed_pages(files: Sequence[tuple[File, Framing]]) -> Iterator["Image"]:
    for file, framing in files:
        try:
            yield from map(framing.applied_to, open_pages(file.read(MAX_BYTES + 1)))
        except UnreadableFile as error:
            raise ValidationError(f"{file.name}: {error.say(get_language() or ENGLISH)}") from error


def check_quality(page: "Image", number: int, *, is_drawing: bool) -> None:
    from grading.handwriting.quality import Flaw, flaw_in

    flaw = flaw_in(page)
    # A drawing may be one large shape, which is not what the search for writing looks for.
    if flaw is None or (is_drawing and flaw == Flaw.BLANK):
        return
    advice = {
        Flaw.DARK: _("Page %(number)d is too dark. Move nearer a light or a window, and take it again."),
        Flaw.BLANK: _("Page %(number)d seems to have no writing on it. Check the page, and come closer."),
        Flaw.BLURRED: _("Page %(number)d is blurred. Hold still, tap the writing to focus, and take it again."),
    }
    raise PoorPhotoError(advice[flaw] % {"number": number})
