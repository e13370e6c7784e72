"""What the reader knows of a student's hand. It is made afresh from their confirmed lines, so it goes when those do."""

from dataclasses import replace

from grading.models import PhotoLine
from handwriting.hands import Hand, samples_in
from handwriting.reading import Expectation, Glyph

LATEST_LINES = 80


def with_hand_of(student_id: int, expectation: Expectation) -> Expectation:
    confirmed = PhotoLine.objects.filter(page__photo__exercise__student=student_id, page__photo__is_confirmed=True)
    latest = confirmed.exclude(text="").exclude(glyphs=[]).order_by("-pk")[:LATEST_LINES]
    samples = [
        sample
        for glyphs, text in latest.values_list("glyphs", "text")
        for sample in samples_in([Glyph(*glyph) for glyph in glyphs], text)
    ]
    return replace(expectation, hand=Hand(samples)) if samples else expectation
