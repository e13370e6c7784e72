"""Starting, stopping and carrying on a run, and doing its work."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.enrolment import check_teaches
from accounts.models import Classroom, User
from authoring.drafting.brief import Brief, suits_a_story
from authoring.drafting.finishing import finish
from authoring.drafting.replies import Objection
from authoring.drafting.result import Result
from authoring.drafting.storytelling import tell_story
from authoring.drafting.team import Team, missing_roles
from authoring.drafting.transcript import RunStoppedError, Transcript
from authoring.drafting.without_models import generate_draft
from authoring.experiments.arms import enrol
from authoring.models import Draft, DraftingRun
from curriculum.generators import catalogue
from jobs.models import Job
from jobs.registry import job, periodic
from jobs.running import report_progress
from llmgateway.asking import is_configured
from llmgateway.errors import BudgetSpent, GatewayError, OwnBudgetSpent, Unavailable
from llmgateway.roles import Role

MOST_DRAFTS = 20
MOST_RUNNING = 5
TOKENS_A_DRAFT = 30_000
Status = DraftingRun.Status


def may_use_models(classroom: Classroom, teacher: User | None = None) -> bool:
    return not (_is_demo(classroom, teacher) or missing_roles())


def _is_demo(classroom: Classroom, teacher: User | None) -> bool:
    """Anyone may open the demo, so it never spends the school's models."""
    return classroom.is_demo or bool(teacher and teacher.is_demo)


def _method_for(skill: str, classroom: Classroom, teacher: User | None) -> Draft.Method:
    if _is_demo(classroom, teacher):
        return Draft.Method.DEMO
    if not missing_roles():
        return Draft.Method.TEAM if suits_a_story(skill) else Draft.Method.NOT_A_NUMBER
    if is_configured(Role.STORYTELLER):
        return Draft.Method.STORY if catalogue()[skill].is_word_problem else Draft.Method.NO_STORIES
    return Draft.Method.NO_MODELS


@transaction.atomic
def start_run(
    classroom: Classroom,
    briefs: Sequence[Brief],
    *,
    teacher: User | None = None,
    instruction: str = "",
    budget_tokens: int | None = None,
) -> DraftingRun:
    """With no teacher, the run is ahead of need."""
    if teacher:
        check_teaches(teacher, classroom.pk)
    if not 1 <= len(briefs) <= MOST_DRAFTS:
        raise ValidationError(_("Ask for 1 to %(most)d questions at a time.") % {"most": MOST_DRAFTS})
    _check_room(classroom)
    if not may_use_models(classroom, teacher) and any(brief.skill not in catalogue() for brief in briefs):
        raise ValidationError(_("That skill has no generator, and no models are set up to draft for it."))
    budget = budget_tokens or TOKENS_A_DRAFT * len(briefs)
    run = classroom.drafting_runs.create(teacher=teacher, instruction=instruction, budget_tokens=budget)
    for brief in briefs:
        method = _method_for(brief.skill, classroom, teacher)
        asked = {"skill_id": brief.skill, "brief": brief.model_dump(mode="json")}
        enrol(run.drafts.create(**asked, method=method, uses_models=method == Draft.Method.TEAM))
    _queue(run.pk)
    return run


def stop_run(run: DraftingRun, *, teacher: User) -> None:
    """A call that is under way is finished and kept. No other is begun."""
    check_teaches(teacher, run.classroom_id)
    _end(run.pk, Status.STOPPED)


def tokens_added_by_carrying_on(run: DraftingRun) -> int:
    """The usual budget for each draft that is left, if it was the run's own budget that ended it."""
    if run.status != Status.BUDGET_SPENT or run.problem:
        return 0
    # A server can count more than was estimated, or ignore the limit on a reply.
    overspent = max(run.tokens_spent() - run.budget_tokens, 0)
    return overspent + TOKENS_A_DRAFT * run.drafts.unfinished().count()


@transaction.atomic
def carry_on(run: DraftingRun, *, teacher: User) -> None:
    """From the step that it had reached."""
    check_teaches(teacher, run.classroom_id)
    run = DraftingRun.objects.select_for_update().get(pk=run.pk)
    if run.status in (Status.RUNNING, Status.FINISHED):
        return
    _check_room(run.classroom)
    budget = run.budget_tokens + tokens_added_by_carrying_on(run)
    DraftingRun.objects.filter(pk=run.pk).update(status=Status.RUNNING, budget_tokens=budget, problem="")
    _queue(run.pk)


def _teachers_language(draft: Draft) -> str:
    """For the objections, which the teacher reads. The question is in the language that its brief names."""
    teacher = draft.run.teacher
    return str((teacher and teacher.language) or draft.brief["language"])


def _give_up(*, run_id: int) -> None:
    """An outage would stop every draft. Anything else may lie in this one, which must not hold up the rest."""
    draft = _next_draft(run_id)
    if draft and draft.run.problem:
        _end(run_id, Status.FAILED)
        return
    if draft:
        with translation.override(_teachers_language(draft)):
            advice = _("Work on it broke off five times. An admin can see why under Background jobs.")
        finish(draft, Result(Draft.Outcome.UNSOUND, None, 0, (Objection(code="INTERRUPTED", advice=advice),)))
    _go_on(run_id)


@job(queue="slow", max_attempts=5, backoff_seconds=30, timeout_seconds=3000, on_give_up=_give_up)
def draft_next(*, run_id: int) -> None:
    """One draft a job, so that a long run takes turns with other slow work."""
    if draft := _next_draft(run_id):
        try:
            with translation.override(_teachers_language(draft)):
                finish(draft, _work_on(draft, Transcript(draft)))
        except RunStoppedError:
            return
        except Unavailable as error:
            DraftingRun.objects.filter(pk=run_id).update(problem=str(error))
            raise
        except GatewayError as error:
            problem = "" if isinstance(error, OwnBudgetSpent) else str(error)
            _end(run_id, Status.BUDGET_SPENT if isinstance(error, BudgetSpent) else Status.FAILED, problem=problem)
            return
    report_progress(1, 1)
    _go_on(run_id)


@periodic(every_seconds=300)
def stop_abandoned_runs() -> None:
    """A run whose job an admin has cancelled would otherwise look busy for ever, and block drafting ahead."""
    for run_id in DraftingRun.objects.filter(status=Status.RUNNING).values_list("pk", flat=True):
        latest = draft_next.latest(str(run_id))
        if latest is None or latest.status == Job.Status.CANCELLED:
            _end(run_id, Status.STOPPED)


def _work_on(draft: Draft, transcript: Transcript) -> Result:
    if draft.uses_models:
        return Team(draft, transcript).work()
    return tell_story(draft, transcript) if draft.has_a_storyteller else generate_draft(draft, transcript)


def _check_room(classroom: Classroom) -> None:
    if classroom.drafting_runs.filter(status=Status.RUNNING).count() >= MOST_RUNNING:
        raise ValidationError(
            _("This class has %(most)d runs going. Wait for one, or stop it.") % {"most": MOST_RUNNING}
        )


def _next_draft(run_id: int) -> Draft | None:
    waiting = Draft.objects.unfinished().filter(run=run_id, run__status=Status.RUNNING)
    return waiting.with_details().order_by("pk").first()


def _go_on(run_id: int) -> None:
    if not Draft.objects.unfinished().filter(run=run_id).exists():
        DraftingRun.objects.filter(pk=run_id).update(status=Status.FINISHED, problem="")
    elif _next_draft(run_id):
        _queue(run_id)


def _queue(run_id: int) -> None:
    draft_next.enqueue(key=str(run_id), run_id=run_id)


def _end(run_id: int, status: str, **fields: str) -> None:
    DraftingRun.objects.filter(pk=run_id, status=Status.RUNNING).update(status=status, **fields)
