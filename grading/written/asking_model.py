"""Sends one stored answer to the model that suits it, with its teacher's examples."""

from collections.abc import Sequence

from django.utils import translation

from grading.accuracy.automatic import may_mark_alone
from grading.accuracy.comparisons import Marker
from grading.anonymity import redactor_for
from grading.models import Submission, Suggestion
from grading.outcomes import Outcome
from grading.photos.outcomes import page_images
from grading.written.learning import marked_by, teachers_of
from grading.written.model_marking import Example, mark_pages, mark_writing, question_brief
from grading.written.offering import current_marking, offer
from grading.written.scheme import answer_text
from llmgateway.models import LanguageModel
from llmgateway.roles import Role
from questions.content import Part

MOST_EXAMPLES = 6


def role_for(part: Part | type[Part]) -> Role:
    return Role.MARKING if part.is_prose else Role.VISION


def grader_name(part: Part) -> str:
    return "model" if part.is_prose else "vision_model"


def suggest_by_model(submission: Submission) -> None:
    """Raises GatewayError, which leaves the earlier suggestion with the teacher."""
    revision, marking = submission.exercise.revision, current_marking(submission)
    teacher = teachers_of([submission], revision, submission.part).get(submission)
    marked = marked_by(teacher, revision.pk, submission.part) if teacher else []
    Suggestion.objects.filter(submission=submission).update(examples_shown=min(len(marked), MOST_EXAMPLES))
    if (outcome := ask_model(submission, marked)) is None:
        return
    marker = Marker(marking.part.type, grader_name(marking.part), outcome.version)
    may_stand = teacher is not None and may_mark_alone(teacher, marker)
    # A learned suggestion may have come in while the model was reading. It gives way, as a mended answer does not.
    latest = Submission.objects.select_related("grade", "exercise__revision").filter(pk=submission.pk).first()
    if latest and latest.needs_review and current_marking(latest) == marking:
        offer(latest, marking, outcome, grader=marker.grader, may_stand=may_stand)


def ask_model(
    submission: Submission,
    marked: Sequence[Submission],
    *,
    model: LanguageModel | None = None,
    version: int | None = None,
) -> Outcome | None:
    """None where there is nothing to show it. `marked` are the teacher's marked answers to the same part."""
    marking = current_marking(submission)
    is_prose = marking.part.is_prose
    shown = _spread([each for each in marked if each.pk != submission.pk]) if is_prose else []
    names = redactor_for(submission.exercise)
    about = f"student:{submission.student_id}"
    pages = [] if is_prose else page_images(submission)
    if not (pages or answer_text(marking)):
        return None
    with translation.override(submission.language):
        if not is_prose:
            return mark_pages(marking, pages, redact=names, about=about, model=model, version=version)
        examples = [_as_example(each) for each in shown]
        return mark_writing(marking, examples, redact=names, about=about, model=model, version=version)


def _as_example(submission: Submission) -> Example:
    """Its writer's name is taken out of it alone, or a classmate called Rose would cost everyone the word."""
    marking = current_marking(submission)
    redactor = redactor_for(submission.exercise).beside(question_brief(marking))
    return Example(redactor.text(answer_text(marking)), _share(submission) * marking.part.marks)


def _spread(marked: Sequence[Submission]) -> list[Submission]:
    """From the lowest mark to the highest."""
    ranked = sorted(marked, key=_share)
    if len(ranked) <= MOST_EXAMPLES:
        return ranked
    return [ranked[n * (len(ranked) - 1) // (MOST_EXAMPLES - 1)] for n in range(MOST_EXAMPLES)]


def _share(submission: Submission) -> float:
    return (submission.grade and submission.grade.share) or 0
