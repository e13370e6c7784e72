"""Turning a student's uploaded files into upright JPEG pages without metadata, and checking their quality."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.utils import translation
from django.utils.translation import gettext as _

from grading.models import PhotoAnswer, PhotoPage
from grading.models.photo import delete_waiting_files
from handwriting.flaws import Flaw
from jobs.running import RunLater
from userfiles.errors import UnreadableFile
from userfiles.photos import DAMAGED, MAX_PAGES, as_jpeg, open_pages

logger = logging.getLogger(__name__)

STORAGE_RETRY_SECONDS = 10

Page = tuple[bytes, tuple[int, int]]


@dataclass
class Decoded:
    pages: list[Page] = field(default_factory=list)
    problem: str = ""
    is_whole: bool = True


def decode(photo: PhotoAnswer) -> Decoded:
    # A drawing may be one large shape, which the search for writing would miss.
    return decode_files(photo.waiting_files, photo.language, Flaw.BLANK if photo.question_part.is_drawn else None)


def decode_files(waiting_files: Iterable[list[str]], language: str, harmless: Flaw | None = None) -> Decoded:
    from handwriting.quality import flaw_in

    decoded = Decoded()
    with translation.override(language):
        for own_name, stored in waiting_files:
            try:
                for page in open_pages(_content_of(stored)):
                    if len(decoded.pages) == MAX_PAGES:
                        return Decoded(decoded.pages, too_many_pages(), is_whole=False)
                    decoded.pages.append((as_jpeg(page), page.size))
                    if not decoded.problem and (flaw := flaw_in(page)) and flaw != harmless:
                        decoded.problem = _advice(flaw) % {"number": len(decoded.pages)}
            except UnreadableFile as error:
                decoded.problem, decoded.is_whole = f"{own_name}: {error.say(language)}", False
    return decoded


def store_decoded(photo: PhotoAnswer, decoded: Decoded) -> bool:
    """The caller opens a transaction. Returns False if the photo has been replaced, or decoded by another worker."""
    photo.exercise.lock()
    current = PhotoAnswer.objects.filter(pk=photo.pk).first()
    if current is None or not current.waiting_files:
        return False
    with _retrying_if_storage_fails():
        store_pages(current, decoded.pages)
    delete_waiting_files(current)
    current.waiting_files, current.problem = [], decoded.problem
    current.trouble = "" if decoded.is_whole else PhotoAnswer.Trouble.UNREAD
    current.save()
    if not current.problem:
        current.earlier_photos().delete()
    return True


def store_pages(photo: PhotoAnswer, pages: Iterable[Page], *, first: int = 1) -> None:
    for number, (jpeg, (width, height)) in enumerate(pages, first):
        original = ContentFile(jpeg, "page.jpg")
        PhotoPage.objects.create(photo=photo, number=number, original=original, width=width, height=height)


def too_many_pages() -> str:
    return _("An answer can have at most %(limit)d pages.") % {"limit": MAX_PAGES}


def _content_of(stored: str) -> bytes:
    with _retrying_if_storage_fails(), suppress(FileNotFoundError), default_storage.open(stored) as file:
        return file.read()
    # The school was restored from a backup, which holds no uploads.
    raise UnreadableFile(DAMAGED)


@contextmanager
def _retrying_if_storage_fails() -> Iterator[None]:
    """An outage must not use up the job's attempts, since giving up deletes the upload."""
    try:
        yield
    except Exception as error:
        logger.warning("A photo waits, because storage failed with %s", type(error).__name__)
        raise RunLater(STORAGE_RETRY_SECONDS) from error


def _advice(flaw: Flaw) -> str:
    return {
        Flaw.DARK: _("Page %(number)d is too dark. Move nearer a light or a window, and take it again."),
        Flaw.BLANK: _("Page %(number)d seems to have no writing on it. Check the page, and come closer."),
        Flaw.BLURRED: _("Page %(number)d is blurred. Hold still, tap the writing to focus, and take it again."),
    }[flaw]
