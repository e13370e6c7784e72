"""A vision model looks at a proof that the checker could not settle. It reads, and the checker still judges."""

from dataclasses import replace
from typing import Any, cast

from django.utils import translation
from pydantic import BaseModel, Field

from grading.anonymity import redactor_for
from grading.graders.proof import ProofGrader, is_beyond_the_rules, outcome_of
from grading.graders.protocol import Marking
from grading.marking import record_grade
from grading.models import Grade, Submission, Suggestion
from grading.outcomes import Finding, Outcome, Source, Verdict
from grading.photos.outcomes import page_images
from grading.said import gettext as _
from grading.written.model_marking import mark_pages, question_brief
from grading.written.offering import current_marking
from grading.written.question_images import question_images
from grading.written.tasks import MOST_QUEUED, has_room_for_more
from i18n import joined
from jobs.registry import job, periodic
from llmgateway.asking import ask, is_configured
from llmgateway.errors import BadReply, Declined
from llmgateway.roles import Role
from llmgateway.schemas import reply_of
from mathcore.proofs import CheckedProof, Problem, Status, check_proof
from mathcore.proofs.reading.lines import MOST_CHARACTERS
from questions.parts import ProofPart


class Rereading(BaseModel):
    number: int
    text: str = Field(max_length=MOST_CHARACTERS)


@reply_of(Role.VISION)
class SeenProof(BaseModel):
    auxiliary_lines: list[str] = Field(max_length=8)
    lines: list[Rereading] = Field(max_length=60)


def ask_for_second_look(grade: Grade) -> None:
    is_the_checker_s = grade.grader == ProofGrader.name and grade.source == Source.RULE
    if is_the_checker_s and grade.verdict == Verdict.UNDECIDED and is_configured(Role.VISION):
        look_at_proof.enqueue(key=str(grade.submission_id), grade_id=grade.pk)


@periodic(every_seconds=60)
def look_at_waiting_proofs() -> None:
    """Those that came while no model could be asked."""
    if not (is_configured(Role.VISION) and has_room_for_more(look_at_proof)):
        return
    unsettled = Submission.objects.awaiting_review().filter(
        grade__grader=ProofGrader.name, grade__source=Source.RULE, grade__verdict=Verdict.UNDECIDED
    )
    unasked = unsettled.filter(suggestion__examples_shown=None).order_by("pk")
    for submission_id, grade_id in unasked.values_list("pk", "grade")[:MOST_QUEUED]:
        look_at_proof.enqueue(key=str(submission_id), grade_id=grade_id)


@job(backoff_seconds=60)
def look_at_proof(*, grade_id: int) -> None:
    """Only while that grade stands. If the model fails, the answer is already with the teacher."""
    waiting = Submission.objects.filter(grade=grade_id)
    for submission in waiting.select_related("exercise__student"):
        marking = cast(Marking[ProofPart], current_marking(submission))
        privacy: dict[str, Any] = {
            "redact": redactor_for(submission.exercise).beside(
                [question_brief(marking), marking.part.proof.model_dump()]
            ),
            "about": f"student:{submission.student_id}",
        }
        try:
            with translation.override(submission.language):
                outcome = second_look(marking, page_images(submission), **privacy)
        except (BadReply, Declined):
            # Any other fault is the endpoint's, and leaves this proof still to be asked about.
            _note_as_asked(submission)
            raise
        if waiting.exists():
            if outcome:
                record_grade(submission, outcome, grader=ProofGrader.name, max_marks=marking.part.marks)
            _note_as_asked(submission)


def _note_as_asked(submission: Submission) -> None:
    Suggestion.objects.update_or_create(submission=submission, defaults={"examples_shown": 0})


def second_look(marking: Marking[ProofPart], pages: list[bytes], **privacy: Any) -> Outcome | None:
    """Always a suggestion, since a model may mend what it reads. None where it would have nothing to add."""
    problem, lines = marking.part.problem, marking.answer.all_lines
    first = check_proof(problem, lines, marking.language)
    if not first.is_proved and is_beyond_the_rules(problem):
        return _by_rubric(marking, pages, first, problem, **privacy)
    unread = [number for number, line in enumerate(first.lines) if line.unread]
    if not unread:
        return None
    figures = question_images(marking.question, marking.part)
    data = {
        "points": sorted(problem.points),
        "givens": problem.givens,
        "goal": problem.goal,
        "question_images": len(figures),
        "lines": [{"number": n + 1, "text": line, "is_unread": n in unread} for n, line in enumerate(lines)],
    }
    reply = ask(Role.VISION, "grading/read_proof", SeenProof, data=data, images=[*figures, *pages], **privacy)
    reread = {
        line.number - 1: line.text for line in reply.value.lines if line.number - 1 in unread and line.text.strip()
    }
    drawn = [text for text in reply.value.auxiliary_lines if pages and _only_constructs(problem, text)]
    second = check_proof(problem, [*drawn, *(reread.get(n, line) for n, line in enumerate(lines))], marking.language)
    outcome = outcome_of(replace(second, lines=second.lines[len(drawn) :]), problem, marking.part.marks)
    findings = [_as_reread(each, lines[n]) if n in reread else each for n, each in enumerate(outcome.findings)]
    findings += [Finding(status="note", text=text, message=_("Seen drawn on the figure.")) for text in drawn]
    reason = _("A vision model helped to read this proof. Check its reading against the student's own.")
    return replace(
        outcome,
        findings=tuple(findings),
        source=Source.MODEL,
        version=f"{reply.trace.model} v{reply.trace.prompt_version}"[-200:],
        certainty=0.5,
        review_reason=joined(" ", [reason, outcome.review_reason]),
    )


def _only_constructs(problem: Problem, text: str) -> bool:
    """So that a model cannot supply a step that the student left out."""
    checked = check_proof(problem, [text])
    return checked.lines[0].status is Status.FOLLOWS and not (checked.theorems_used or checked.is_proved)


def _as_reread(finding: Finding, written: str) -> Finding:
    note = _("A model's reading of: %(line)s") % {"line": written}
    return finding.model_copy(update={"message": joined(" ", [finding.message, note])})


def _by_rubric(
    marking: Marking, pages: list[bytes], checked: CheckedProof, problem: Problem, **privacy: Any
) -> Outcome:
    """The checker's findings are kept, and a statement that it found false costs a mark whatever the model says."""
    suggested, out_of = mark_pages(marking, pages, **privacy), marking.part.marks
    marks = min(suggested.marks or 0, out_of - bool(checked.lines_that_are(Status.FALSE)))
    findings = (*outcome_of(checked, problem, out_of).findings, *suggested.findings)
    return replace(suggested, marks=marks, verdict=Outcome.scored(marks, out_of).verdict, findings=findings)
