"""Storing how a draft ended. This is the only way from a run into the bank."""

from django.db import transaction

from authoring.drafting import duplicates
from authoring.drafting.result import Result
from authoring.drafting.transcript import RunStoppedError
from authoring.models import ClassDrafting, Draft, DraftingRun
from questions.bank import add_question
from questions.models import Item


@transaction.atomic
def finish(draft: Draft, result: Result) -> None:
    run = DraftingRun.objects.select_for_update().get(pk=draft.run_id)
    if run.status != DraftingRun.Status.RUNNING:
        raise RunStoppedError
    if not run.drafts.unfinished().filter(pk=draft.pk).exists():
        return
    draft.outcome, draft.revisions = result.outcome, result.revisions
    draft.objections = [objection.model_dump() for objection in result.objections]
    if result.question:
        draft.content = result.question.model_dump(mode="json", exclude_defaults=True)
    if result.question and result.is_sound:
        # What a teacher has sent back, they see again. No reviewer has read a storyteller's words.
        needs_nobody = result.outcome != Draft.Outcome.DISPUTED and not (draft.brief["remark"] or result.is_retold)
        draft.approved_automatically = needs_nobody and ClassDrafting.of(run.classroom).approves_automatically
        made = result.generated
        as_seeded = None if result.is_retold else made
        draft.item = add_question(
            result.question,
            source=Item.Source.GENERATOR if as_seeded else Item.Source.MODEL,
            status=Item.Status.PUBLISHED if draft.approved_automatically else Item.Status.DRAFT,
            author=run.teacher or run.classroom.teachers.order_by("pk").first(),
            skill_id=draft.skill_id,
            difficulty=made.difficulty if made else draft.brief["difficulty"],
            # A teacher's theme is for the whole class, and a student's for those who share the interest.
            interest="" if run.instruction else made.interest if made else draft.brief["interest"],
            fingerprint=made.fingerprint if made else duplicates.fingerprint_of(result.question),
            generator_version=str(as_seeded.version) if as_seeded else "",
            seed=as_seeded.seed if as_seeded else None,
        )
    draft.save()
    DraftingRun.objects.filter(pk=run.pk).update(problem="")
