"""A student's wrong first tries. Each stays until a question like it, with fresh numbers, is answered rightly."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from django.db import transaction
from django.db.models import Count, Exists, Max, OuterRef, Prefetch, Q, QuerySet

from accounts.models import User
from grading.models import Submission
from grading.policy import policy_for
from grading.progress import PartProgress, progress_of
from practice.choosing.choice import Reason
from practice.choosing.planning import plan_retry
from practice.loop import latest_turn, start_turn
from practice.models import Turn
from practice.reserved import reserved_among
from practice.runs import place_after
from practice.turns import ORIGIN
from profiles.knowledge.answer import PASSING_CREDIT
from profiles.models import Evidence

MOST_GENERATED_PARTS = 6


@dataclass(frozen=True)
class Entry:
    """The newest of `times` mistakes with one slip on one skill."""

    mistake: Evidence
    progress: PartProgress
    times: int

    @property
    def is_put_away(self) -> bool:
        """A practice question that has since been set for marks. Its feedback would help with that."""
        exercise = self.progress.exercise
        return exercise.classroom_id is None and self.progress.policy.holds_keys_back(exercise)


def _first_tries() -> QuerySet[Evidence]:
    return Evidence.objects.first_tries().filter(
        submission__exercise__withholds_marks=False, submission__exercise__is_sealed=False
    )


def _mistakes(students: Iterable[User]) -> QuerySet[Evidence]:
    """A miss on the part that was being tried again belongs to its mistake, so it is not entered."""
    earlier = Evidence.objects.first_tries().filter(
        student=OuterRef("student"),
        skill=OuterRef("skill"),
        retry__gte=OuterRef("submission__exercise"),
        pk__lt=OuterRef("pk"),
        submission__part=OuterRef("submission__part"),
    )
    return (
        _first_tries()
        .filter(student__in=students, credit__lt=PASSING_CREDIT)
        .exclude(Q(submission__exercise__turn__reason=Reason.RETRY) & Exists(earlier))
        .order_by("-answered_at", "-pk")
    )


def _is_put_right(before: datetime | None = None) -> Exists:
    """By the same part of its retry, or of another question on the skill that is as hard and was begun later."""
    is_same_part = Q(submission__part=OuterRef("submission__part"))
    # A retry may have fewer parts than the mistake had, and then its last part decides.
    is_last_part = Q()
    for part in range(MOST_GENERATED_PARTS):
        is_last_part |= Q(submission__part=part, **{f"submission__revision__content__parts__{part + 1}__isnull": True})
    ends_sooner = is_last_part & Q(submission__part__lt=OuterRef("submission__part"))
    is_retry = Q(submission__exercise=OuterRef("retry")) & (is_same_part | ends_sooner)
    is_like_it = (
        is_same_part
        & Q(difficulty__gte=OuterRef("difficulty"), submission__exercise__started_at__gt=OuterRef("answered_at"))
        & ~Q(submission__revision=OuterRef("submission__revision"))
    )
    right = _first_tries().filter(student=OuterRef("student"), skill=OuterRef("skill"), credit__gte=PASSING_CREDIT)
    # Negated, or SQLite takes the index on time, and reads the whole history for every mistake.
    return Exists((right.exclude(answered_at__gte=before) if before else right).filter(is_retry | is_like_it))


def open_mistakes(students: Iterable[User]) -> QuerySet[Evidence]:
    """Newest first."""
    return _mistakes(students).exclude(_is_put_right())


def mistakes_put_right(students: Iterable[User], *, before: datetime | None = None) -> QuerySet[Evidence]:
    return _mistakes(students).filter(_is_put_right(before))


def entries_for(mistakes: QuerySet[Evidence], wanted: slice) -> list[Entry]:
    """`mistakes` are one student's."""
    groups = mistakes.values("skill", "misconception").annotate(
        newest=Max("pk"), times=Count("pk"), at=Max("answered_at")
    )
    times = dict(groups.order_by("-at", "-newest").values_list("newest", "times")[wanted])
    detailed = Evidence.objects.select_related("skill", "submission__exercise__revision__item", "submission__grade")
    found = detailed.prefetch_related(
        Prefetch("submission__exercise__submissions", Submission.objects.select_related("grade"))
    ).in_bulk(times)
    practised = [each.submission.exercise for each in found.values() if each.submission.exercise.origin == ORIGIN]
    reserved, entries = reserved_among(practised[0].student_id, practised) if practised else set(), []
    for mistake in (found[pk] for pk in times if pk in found):
        exercise = mistake.submission.exercise
        mistake.submission.revision = exercise.revision
        tries = sorted(exercise.submissions.all(), key=lambda submission: submission.attempt)
        policy = policy_for(exercise)
        if exercise.origin == ORIGIN:
            policy = replace(policy, holds_keys_back=lambda each: each.pk in reserved)
        progress = progress_of(exercise, policy, tries).parts[mistake.submission.part]
        entries.append(Entry(mistake, progress, times[mistake.pk]))
    return entries


def retry_mistake(mistake: Evidence, *, language: str) -> Turn:
    """A retry that is still unanswered is returned again, so a double click sets one question."""
    stored = Evidence.objects.filter(pk=mistake.pk)

    def unanswered() -> Turn | None:
        retries = Turn.objects.filter(pk__in=stored.values("retry"), exercise__withdrawn_at=None)
        return retries.filter(exercise__submissions=None).first()

    plan, place = plan_retry(mistake, language=language), place_after(latest_turn(mistake.student), None)
    with transaction.atomic():
        turn = unanswered() or start_turn(mistake.student, plan, place_in_run=place, unless=unanswered)
        stored.update(retry=turn.pk)
    return turn
