"""Marking earlier answers again once a question has been mended."""

from django.db.models import Q

from accounts.models import User
from grading.marking import mark_submission
from grading.models import Exercise, Submission
from grading.outcomes import Source
from jobs.running import report_progress
from questions.content import Part, PartType, Question
from questions.models import Item, Revision

ONE_BOX = {PartType.NUMERIC, PartType.EXPRESSION}


def answers_still_fit(before: Question, after: Question) -> bool:
    """An answer names parts, options and blanks by their places, so those must not have moved."""
    return (
        len(before.parts) == len(after.parts)
        and all(map(_part_still_fits, before.parts, after.parts))
        and not _moved([part.prompt for part in before.parts], [part.prompt for part in after.parts])
    )


def _part_still_fits(before: Part, after: Part) -> bool:
    rights = {pair.right for pair in after.pairs}
    return (
        (before.type == after.type or {before.type, after.type} <= ONE_BOX)
        and len(before.blanks) == len(after.blanks)
        and not _moved([option.text for option in before.options], [option.text for option in after.options])
        and not _moved(
            [pair.left for pair in before.pairs if pair.left], [pair.left for pair in after.pairs if pair.left]
        )
        # A match is stored as its text.
        and all(pair.right in rights for pair in before.pairs)
    )


def _moved(before: list[str], after: list[str]) -> bool:
    return len(before) != len(after) or any(old != new and old in after for old, new in zip(before, after, strict=True))


def revisions_to_regrade(item: Item, question: Question) -> list[Revision]:
    """The item's revisions that count, and whose answers `question` can mark."""
    standing = item.revisions.filter(withdrawn_at=None)
    return [revision for revision in standing if answers_still_fit(revision.question, question)]


def regrade_answers(item: Item, *, only_for: User | None = None) -> None:
    """By the live revision. A submission keeps the revision that its student saw, and a teacher's grade stands."""
    live = item.live
    if live is None or not live.may_be_set:
        return
    earlier = [revision for revision in revisions_to_regrade(item, live.question) if revision != live]
    # Further tries, and the key shown afterwards, must be the mended ones too.
    answered = Q(revision__in=earlier) & (Q(student__in=User.objects.students_of(only_for)) if only_for else Q())
    Exercise.objects.filter(answered).update(revision=live)
    submissions = Submission.objects.filter(answered).exclude(grade__source=Source.TEACHER)
    # With nothing typed, as when a student gave up, there is nothing to mark. An unread photo may have been mended.
    submissions = submissions.exclude(content={}, photo=None)
    ids = list(submissions.order_by("pk").values_list("pk", flat=True))
    for done, submission_id in enumerate(ids):
        report_progress(done, len(ids))
        if submission := Submission.objects.with_details().filter(pk=submission_id).first():
            mark_submission(submission, question=live.question)
