"""Reads a stored photo's pages into lines. It runs in a job, and can be run again after a crash."""

import logging
from collections.abc import Sequence

from django.core.files.base import ContentFile
from django.db import transaction
from django.db.models.fields.files import FieldFile
from PIL import Image

from grading.graders import grader_for
from grading.models import PhotoAnswer, PhotoLine, PhotoPage
from grading.photos.confusions import confused, rivals_that_matter
from grading.photos.own_hand import with_hand_of
from grading.photos.vision import VisionReader
from grading.photos.written_answers import expectation_of, without_markup
from handwriting.cleaning import CleanPage, as_it_lies, clean
from handwriting.local.orientation import upright
from handwriting.local.reader import LocalReader
from handwriting.pages.reader import PageReader
from handwriting.reading import Expectation, Reader, ReaderFailed, ReadLine
from jobs.running import report_progress
from llmgateway.asking import is_configured
from llmgateway.roles import Role
from userfiles.photos import as_jpeg

logger = logging.getLogger(__name__)
DOUBTFUL_BELOW = 0.9


def transcribe(photo: PhotoAnswer) -> None:
    part = photo.question_part
    if part.is_drawn or not grader_for(part).takes_photos:
        return
    expectation = expectation_of(photo.exercise.revision.question, part)
    pages = list(photo.pages.all())
    for done, page in enumerate(pages):
        report_progress(done, len(pages))
        if not page.reader:
            image = opened(page.original)
            cleaned = as_it_lies(image) if photo.pile_page_id else upright(clean(image))
            writing = as_it_lies(opened(page.without_print)) if page.without_print else cleaned
            has_fallen_back = photo.pages.filter(reader=LocalReader.name, lines__isnull=False).exists()
            read = read_page(writing, expectation, photo.exercise.student_id, may_ask_a_model=not has_fallen_back)
            store_lines(page, cleaned, *read, is_prose=expectation.is_prose)
    lines = photo.lines()
    for line, rivals in zip(lines, rivals_that_matter(photo, lines), strict=True):
        line.rivals = rivals
    PhotoLine.objects.bulk_update(lines, ["rivals"])


def opened(picture: FieldFile) -> Image.Image:
    with picture.open("rb") as file:
        return Image.open(file).convert("RGB")


def read_page(
    page: CleanPage, expectation: Expectation, student_id: int, *, may_ask_a_model: bool = True
) -> tuple[Reader, Sequence[ReadLine]]:
    reader: Reader
    expectation = with_hand_of(student_id, expectation)
    if may_ask_a_model and is_configured(Role.VISION) and page.ink.any():
        reader = VisionReader(about=f"student:{student_id}")
        try:
            return reader, reader.read(page, expectation)
        except ReaderFailed as error:
            logger.warning("The vision model did not read a photo, so the local reader does: %s", error)
    reader = PageReader()
    return reader, reader.read(page, expectation)


def store_lines(
    page: PhotoPage, cleaned: CleanPage, reader: Reader, lines: Sequence[ReadLine], *, is_prose: bool, jpeg: bytes = b""
) -> None:
    # Made first, since on SQLite every other writer waits for this transaction.
    straightened = ContentFile(jpeg or as_jpeg(cleaned.evenly_lit(), quality=82))
    with transaction.atomic():
        if not PhotoPage.objects.filter(pk=page.pk, reader="").update(reader=reader.name):
            return
        page.reader, (page.height, page.width) = reader.name, cleaned.darkness.shape
        page.straightened.save("page.jpg", straightened)
        for number, line in enumerate(lines, 1):
            text = (line.words or without_markup(line.latex)) if is_prose else line.latex
            page.lines.create(
                number=number,
                as_read=text,
                text="" if line.aside else text,
                aside=line.aside or "",
                place=[round(edge, 4) for edge in line.place],
                confidence=line.confidence,
                is_sure=line.sure,
                glyphs=line.glyphs,
                rivals=[] if is_prose else rivals_of(line, text),
            )


def rivals_of(line: ReadLine, text: str) -> list[str]:
    """Clear writing can fall short of sure. The student confirms it, but is not asked about symbols that are plain."""
    if line.aside:
        return []
    is_doubtful = not line.sure and line.confidence < DOUBTFUL_BELOW
    return list(line.alternatives or (confused(text) if is_doubtful else ()))
