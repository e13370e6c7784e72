"""Who may ask about a practice question, and the job that finds a reply fit to show."""

from datetime import timedelta
from typing import Annotated, Any

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _
from pydantic import AfterValidator, BaseModel, Field

from accounts.models import Classroom, User
from accounts.sql import select
from accounts.throttling import GuessLimit
from grading.anonymity import redactor_for
from grading.models import Exercise
from grading.progress import Progress, progress_of
from jobs.registry import job
from llmgateway.asking import ask, is_configured
from llmgateway.errors import GatewayError
from llmgateway.replies import storable
from llmgateway.roles import Role
from llmgateway.schemas import reply_of
from practice.asking.vetting import can_be_guarded, fault_in, secret_parts
from practice.models import AskedQuestion, AskingClass
from practice.models.asking import Withheld
from practice.reserved import is_reserved, is_sitting_a_test

MOST_CHARACTERS = 300
MOST_FOR_ONE_QUESTION = 4
DAILY_LIMIT = GuessLimit("ask-question", 30, timedelta(days=1))
TRIES = 2
_TOLD_TO_THE_MODEL = {
    Withheld.UNPROVED: "It had an equation that is false or cannot be checked, or a result stated in words.",
    Withheld.GIVES_KEY: "It said too much about the answer.",
}


@reply_of(Role.TUTOR)
class TutorReply(BaseModel):
    reply: Annotated[str, Field(min_length=1, max_length=800), AfterValidator(lambda text: storable(text).strip())]


def allow_asking(classroom: Classroom, *, teacher: User, is_allowed: bool) -> None:
    if teacher.is_student or not Classroom.objects.visible_to(teacher).filter(pk=classroom.pk).exists():
        raise PermissionDenied
    if is_allowed:
        AskingClass.objects.get_or_create(classroom=classroom)
    else:
        AskingClass.objects.filter(classroom=classroom).delete()


def is_offered_to(student_id: int) -> bool:
    allowing = """
        SELECT 1 FROM accounts_enrolment e JOIN practice_askingclass a ON a.classroom_id = e.classroom_id
        JOIN accounts_classroom c ON c.id = e.classroom_id
        WHERE e.student_id = %s AND e.ended_at IS NULL AND c.archived_at IS NULL"""
    return bool(select(allowing, student_id)) and is_configured(Role.TUTOR)


def why_closed(progress: Progress) -> str:
    """While it is, earlier replies are not shown either."""
    exercise = progress.exercise
    if not is_offered_to(exercise.student_id):
        return _("Asking questions is not switched on for your class.")
    if is_sitting_a_test(exercise.student):
        return _("Asking is closed while you have a test, or work without hints, to hand in.")
    if (
        is_reserved(exercise)
        or exercise.withdrawn_at
        or not all(can_be_guarded(state.part) for state in secret_parts(progress))
    ):
        return _("You cannot ask about this question now.")
    return ""


def questions_left(asked: list[AskedQuestion]) -> int:
    """One that the model never answered costs nothing."""
    return MOST_FOR_ONE_QUESTION - sum(bool(each.is_waiting or each.reply or each.withheld) for each in asked)


@transaction.atomic
def ask_question(exercise: Exercise, text: str, *, after: int, language: str) -> None:
    """`after` is how many questions the student's page showed, so a request that is repeated asks once."""
    exercise.lock()
    progress, asked, text = progress_of(exercise), list(exercise.asked_questions.all()), text.strip()
    if any(each.text == text for each in asked[after:]):
        return
    if refusal := why_closed(progress):
        raise ValidationError(refusal)
    if not 0 < len(text) <= MOST_CHARACTERS:
        raise ValidationError(_("Write your question, in at most %(limit)d characters.") % {"limit": MOST_CHARACTERS})
    if any(each.is_waiting for each in asked):
        raise ValidationError(_("Wait for the reply to your last question."))
    if questions_left(asked) <= 0:
        raise ValidationError(_("That is all for this question. If you are still stuck, ask your teacher."))
    if not DAILY_LIMIT.take_guess(str(exercise.student_id)):
        raise ValidationError(
            _("You can ask %(limit)d questions in a day. Try again tomorrow.") % {"limit": DAILY_LIMIT.guesses}
        )
    part = (progress.first_open or progress.parts[-1]).number
    question = exercise.asked_questions.create(part=part, text=text, language=language)
    reply_to_question.enqueue(key=str(question.pk), question_id=question.pk)


def leave_unanswered(*, question_id: int) -> None:
    AskedQuestion.objects.filter(pk=question_id).update(is_waiting=False)


@job(max_attempts=2, on_give_up=leave_unanswered)
def reply_to_question(*, question_id: int) -> None:
    for question in AskedQuestion.objects.filter(pk=question_id, is_waiting=True):
        with translation.override(question.language):
            while not question.reply and len(question.withheld) < TRIES and _try_a_reply(question):
                pass
    leave_unanswered(question_id=question_id)


def _try_a_reply(question: AskedQuestion) -> bool:
    """False where there is no use in another try."""
    progress = _progress_now(question)
    if why_closed(progress):
        return False
    earlier = list(progress.exercise.asked_questions.filter(pk__lt=question.pk))
    shown = _shown_of(progress, question)
    data = shown | {
        "working": progress.parts[question.part].draft.all_lines,
        "earlier": [{"asked": each.text, "reply": each.reply} for each in earlier],
        "asks": question.text,
        "rejected": [
            {"reply": each["text"], "why": _TOLD_TO_THE_MODEL.get(each["reason"], "")} for each in question.withheld
        ],
    }
    try:
        reply = ask(
            Role.TUTOR,
            "practice/answer_question",
            TutorReply,
            data=data,
            redact=redactor_for(progress.exercise).beside(shown),
            about=f"student:{progress.exercise.student_id}",
            attempts=2,
        ).value.reply
    except GatewayError:
        return False
    progress = _progress_now(question)
    fault = (
        Withheld.CLOSED
        if why_closed(progress)
        else fault_in(reply, progress, [each.text for each in (*earlier, question)])
    )
    if fault:
        question.withheld.append({"text": reply, "reason": fault.value})
    else:
        question.reply = reply
    with transaction.atomic():
        question.save(update_fields=["reply", "withheld"])
        # That a reply was withheld can say something about the answer too.
        progress.exercise.note_other_help(question.part)
    return bool(reply)


def _progress_now(question: AskedQuestion) -> Progress:
    return progress_of(Exercise.objects.select_related("revision__item", "student").get(pk=question.exercise_id))


def _shown_of(progress: Progress, question: AskedQuestion) -> dict[str, Any]:
    """Only what the student can see. It is the bank's wording where theirs holds their nickname."""
    in_bank, state = progress.exercise.revision.question, progress.parts[question.part]
    wording = in_bank if in_bank.hero else progress.question
    part = wording.parts[question.part]
    shown: dict[str, Any] = {
        "language": question.language,
        "question": [wording.stem, *(each.prompt for each in wording.parts[: question.part + 1]), *part.data_shown],
        "figure": wording.figure.alt if wording.figure else "",
        "options": sorted(part.option_texts),
        "hints_seen": list(part.hints[: len(state.hints)]),
    }
    if state.shows_solution:
        shown["solution"] = [*(f"{step.text} {step.maths}" for step in part.solution), state.shown_key]
    return shown
