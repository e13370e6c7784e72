"""Reads a photo of several numbered answers, and gives each part a photographed answer of its own to confirm."""

from dataclasses import replace

from django.db import transaction

from grading.models import Exercise, PhotoAnswer, PhotoPage
from grading.photos.decoding import store_pages
from grading.photos.transcribing import opened, read_page, store_lines
from grading.photos.written_answers import expectation_of, is_prose
from grading.progress import progress_of
from handwriting.cleaning import CleanPage, clean
from handwriting.local.orientation import upright
from handwriting.pages.numbers import sections_of
from handwriting.pages.reader import PageReader
from handwriting.reading import Aside, Reader, ReadLine
from jobs.running import report_progress
from userfiles.photos import as_jpeg


def share_out(photo: PhotoAnswer) -> None:
    """A page at a time, each stored whole or not at all, so that it can be run again after a crash."""
    exercises = Exercise.objects.filter(student=photo.exercise.student_id).select_related("revision")
    by_id = exercises.in_bulk([place[0] for place in photo.numbered.values()])
    parts = {label: (by_id[pk], part) for label, (pk, part, _try) in photo.numbered.items() if pk in by_id}
    pages, label = list(photo.pages.all()), photo.label
    for done, page in enumerate(pages):
        report_progress(done, len(pages))
        if page.reader:
            continue
        cleaned, readings = upright(clean(opened(page.original))), {}
        for section in sections_of(cleaned, parts, label):
            # The last goes on to the next page.
            label = section.label
            exercise, part = parts.get(label, parts[photo.label])
            question = exercise.revision.question
            reader, lines = read_page(section.page, expectation_of(question, question.parts[part]), exercise.student_id)
            # The number beside it may have been misread.
            readings[label] = reader, [replace(line, sure=line.sure and at > 0) for at, line in enumerate(lines)]
        _store(photo, page, cleaned, readings, parts)


def _store(
    photo: PhotoAnswer,
    page: PhotoPage,
    cleaned: CleanPage,
    readings: dict[str, tuple[Reader, list[ReadLine]]],
    parts: dict[str, tuple[Exercise, int]],
) -> None:
    picture = cleaned.evenly_lit()
    copy = as_jpeg(picture, quality=82)
    own_reader, own = readings.pop(photo.label, (PageReader(), []))
    spare: list[ReadLine] = []
    with transaction.atomic():
        photo.exercise.lock()
        if not PhotoPage.objects.filter(pk=page.pk, reader="").exists():
            return
        photo.refresh_from_db(fields=["problem"])
        for label, (reader, lines) in readings.items():
            other = _answer_for(photo, label, parts[label][0]) if lines and label in parts else None
            if other:
                store_pages(other, [(copy, picture.size)], first=page.number)
                shared = other.pages.get(number=page.number)
                store_lines(shared, cleaned, reader, lines, is_prose=is_prose(other.question_part), jpeg=copy)
            # Listed here too where it went nowhere, or where this part got nothing: a number may have been misread.
            if not other or not own:
                spare += [replace(line, sure=False, aside=Aside.OTHER_QUESTION) for line in lines]
        store_lines(page, cleaned, own_reader, own + spare, is_prose=is_prose(photo.question_part), jpeg=copy)


def _answer_for(photo: PhotoAnswer, label: str, exercise: Exercise) -> PhotoAnswer | None:
    """None where the student has other work there. Only a share of an earlier page is replaced."""
    _id, part, attempt = photo.numbered[label]
    exercise.lock()
    pending = list(exercise.photos.pending().filter(part=part))
    if begun := next((each for each in pending if each.taken_at == photo.taken_at), None):
        return begun
    is_kept = any(photo.problem or not each.numbered or each.taken_at > photo.taken_at for each in pending)
    if is_kept or progress_of(exercise).parts[part].next_attempt != attempt:
        return None
    for each in pending:
        each.delete()
    shared = {name: getattr(photo, name) for name in ("language", "numbered", "problem", "taken_at")}
    return exercise.photos.create(part=part, attempt=attempt, **shared)
