"""Starting, stopping and carrying on a run, and doing its work."""

from collections.abc import Sequence

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.models import Classroom, User
from authoring.drafting import duplicates
from authoring.drafting.brief import Brief, suits_a_story
from authoring.drafting.minutes import Minutes, RunStoppedError
from authoring.drafting.result import Result
from authoring.drafting.team import Team, missing_roles
from authoring.drafting.without_models import generate_draft
from authoring.experiments.arms import enrol
from authoring.models import ClassDrafting, Draft, DraftingRun
from jobs.registry import job
from llmgateway.errors import BudgetSpent, GatewayError, Unavailable
from llmgateway.redaction import Redactor
from questions.bank import add_question
from questions.generators import catalogue
from questions.models import Item

MOST_DRAFTS = 20
MOST_RUNNING = 5
TOKENS_A_DRAFT = 30_000
Status = DraftingRun.Status


def check_teaches(teacher: User, classroom_id: int) -> None:
    if not (teacher.is_teacher and Classroom.objects.visible_to(teacher).filter(pk=classroom_id).exists()):
        raise PermissionDenied


def names_in(classroom: Classroom) -> list[str]:
    people = [*classroom.students.all(), *classroom.teachers.all()]
    return [term for person in people for term in (person.name, person.nickname, person.number) if term]


def without_names(words: str, classroom: Classroom) -> str:
    return Redactor(names_in(classroom)).text(words)


def may_use_models(classroom: Classroom, teacher: User | None = None) -> bool:
    """Anyone may open the demo, so it never spends the school's models."""
    return not (classroom.is_demo or (teacher and teacher.is_demo) or missing_roles())


@transaction.atomic
def start_run(
    classroom: Classroom,
    briefs: Sequence[Brief],
    *,
    teacher: User | None = None,
    wish: str = "",
    budget_tokens: int | None = None,
) -> DraftingRun:
    """With no teacher, the run is ahead of need."""
    if teacher:
        check_teaches(teacher, classroom.pk)
    if not 1 <= len(briefs) <= MOST_DRAFTS:
        raise ValidationError(_("Ask for 1 to %(most)d questions at a time.") % {"most": MOST_DRAFTS})
    if classroom.drafting_runs.filter(status=Status.RUNNING).count() >= MOST_RUNNING:
        raise ValidationError(
            _("This class has %(most)d runs going. Wait for one, or stop it.") % {"most": MOST_RUNNING}
        )
    has_models = may_use_models(classroom, teacher)
    if not has_models and any(brief.skill not in catalogue() for brief in briefs):
        raise ValidationError(_("That skill has no generator, and no models are set up to draft for it."))
    budget = budget_tokens or TOKENS_A_DRAFT * len(briefs)
    run = classroom.drafting_runs.create(teacher=teacher, wish=wish, budget_tokens=budget)
    for brief in briefs:
        uses_models = has_models and suits_a_story(brief.skill)
        enrol(run.drafts.create(skill_id=brief.skill, brief=brief.model_dump(mode="json"), uses_models=uses_models))
    _queue(run.pk)
    return run


def stop_run(run: DraftingRun, *, teacher: User) -> None:
    """A call that is under way is finished and kept. No other is begun."""
    check_teaches(teacher, run.classroom_id)
    _end(run.pk, Status.STOPPED)


@transaction.atomic
def carry_on(run: DraftingRun, *, teacher: User) -> None:
    """From the step that it had reached, with the usual budget for each draft that is left."""
    check_teaches(teacher, run.classroom_id)
    left = run.drafts.filter(outcome=Draft.Outcome.UNFINISHED).count()
    budget = max(run.budget_tokens, run.tokens_spent() + TOKENS_A_DRAFT * left)
    paused = DraftingRun.objects.filter(pk=run.pk).exclude(status__in=[Status.RUNNING, Status.FINISHED])
    if paused.update(status=Status.RUNNING, budget_tokens=budget, problem=""):
        _queue(run.pk)


def _give_up(*, run_id: int) -> None:
    _end(run_id, Status.FAILED)


@job(queue="slow", max_attempts=5, backoff_seconds=30, timeout_seconds=3000, on_give_up=_give_up)
def draft_next(*, run_id: int) -> None:
    """One draft a job, so that a long run takes turns with other slow work."""
    unfinished = Draft.objects.filter(run=run_id, run__status=Status.RUNNING, outcome=Draft.Outcome.UNFINISHED)
    if draft := unfinished.with_details().order_by("pk").first():
        try:
            with translation.override(draft.brief["language"]):
                minutes = Minutes(draft)
                finish(draft, Team(draft, minutes).work() if draft.uses_models else generate_draft(draft, minutes))
        except RunStoppedError:
            return
        except Unavailable as error:
            DraftingRun.objects.filter(pk=run_id).update(problem=str(error))
            raise
        except GatewayError as error:
            _end(run_id, Status.BUDGET_SPENT if isinstance(error, BudgetSpent) else Status.FAILED, problem=str(error))
            return
    if unfinished.exists():
        _queue(run_id)
    else:
        _end(run_id, Status.FINISHED, problem="")


@transaction.atomic
def finish(draft: Draft, result: Result) -> None:
    run = DraftingRun.objects.select_for_update().get(pk=draft.run_id)
    if run.status != Status.RUNNING:
        raise RunStoppedError
    if not run.drafts.filter(pk=draft.pk, outcome=Draft.Outcome.UNFINISHED).exists():
        return
    draft.outcome, draft.revisions = result.outcome, result.revisions
    draft.objections = [objection.model_dump() for objection in result.objections]
    if result.question:
        draft.content = result.question.model_dump(mode="json", exclude_defaults=True)
    if result.question and result.is_sound:
        # What a teacher has sent back, they see again.
        needs_nobody = result.outcome != Draft.Outcome.DISPUTED and not draft.brief["remark"]
        draft.approved_automatically = needs_nobody and ClassDrafting.of(run.classroom).approves_automatically
        made = result.generated
        draft.item = add_question(
            result.question,
            source=Item.Source.GENERATOR if made else Item.Source.MODEL,
            status=Item.Status.PUBLISHED if draft.approved_automatically else Item.Status.DRAFT,
            author=run.teacher or run.classroom.teachers.order_by("pk").first(),
            skill_id=draft.skill_id,
            difficulty=made.difficulty if made else draft.brief["difficulty"],
            # A teacher's theme is for the whole class, and a student's for those who share the interest.
            interest="" if run.wish else made.interest if made else draft.brief["interest"],
            fingerprint=made.fingerprint if made else duplicates.fingerprint_of(result.question),
            generator_version=str(made.version) if made else "",
            seed=made.seed if made else None,
        )
    draft.save()


def _queue(run_id: int) -> None:
    draft_next.enqueue(key=str(run_id), run_id=run_id)


def _end(run_id: int, status: str, **fields: str) -> None:
    DraftingRun.objects.filter(pk=run_id, status=Status.RUNNING).update(status=status, **fields)
