from typing import Any

from django import template
from django.utils.html import escape
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from accounts.sql import select
from grading.graders import grader_for
from grading.models import Exercise, LineCorrection, Submission
from grading.photos.box_codes import BoxCode
from grading.photos.line_forms import LineRow
from grading.photos.notation import as_typed, typeset
from grading.photos.overlay import marked_pages
from grading.photos.written_answers import is_prose
from grading.progress import PartProgress

register = template.Library()
register.filter("typeset", typeset)
register.filter("as_typed", as_typed)

SMALLEST_BOX_MILLIMETRES, LARGEST_BOX_MILLIMETRES = 24, 200


@register.inclusion_tag("grading/photos/answer_box.html")
def answer_box(exercise: Exercise, number: int) -> dict[str, Any]:
    from grading.photos.box_layout import box_svg

    question = exercise.revision.question
    part = question.parts[number]
    if not part.is_answered:
        return {}
    grader = grader_for(part)
    height = min(LARGEST_BOX_MILLIMETRES, max(SMALLEST_BOX_MILLIMETRES, grader.box_millimetres(part)))
    svg = box_svg(BoxCode(exercise.pk, number, height).text(), height, escape(_("Answer box")))
    return {"box": mark_safe(svg), "grader": grader, "question": question, "part": part}


@register.inclusion_tag("grading/photos/marked.html")
def marked_photo(state: PartProgress) -> dict[str, Any]:
    """A student sees only the ticks and crosses that are settled and released."""
    photo, grade = state.shown.source_photo if state.shown else None, state.shown_grade
    if photo is None:
        return {}
    return {"marked_pages": marked_pages(photo, photo.lines(), grade if grade and grade.is_settled else None)}


@register.inclusion_tag("grading/photos/offer.html")
def offer_photo(state: PartProgress) -> dict[str, Any]:
    if not state.is_open or not state.grader.takes_photos:
        return {}
    pending = None
    # Most questions have no photo, and this is the far quicker query.
    if select("SELECT 1 FROM grading_photoanswer WHERE exercise_id = %s LIMIT 1", state.exercise.pk):
        pending = state.exercise.photos.pending().filter(part=state.number, attempt=state.next_attempt).first()
    return {"state": state, "pending": pending}


@register.inclusion_tag("grading/photos/side_by_side.html", takes_context=True)
def photo_and_reading(context: template.Context, submission: Submission) -> dict[str, Any]:
    """For a teacher. A student's own is shown by `marked_photo`, which knows whether the marks are released."""
    photo = submission.source_photo
    if photo is None or context["user"].is_student:
        return {}
    lines = photo.lines()
    return {
        "photo": photo,
        "submission": submission,
        "marked_pages": marked_pages(photo, lines, submission.grade),
        "rows": [LineRow(line, is_prose(photo.question_part)) for line in lines],
        "has_text": any(line.text for line in lines),
        "corrections": LineCorrection.objects.filter(line__page__photo=photo).select_related("made_by"),
    }
