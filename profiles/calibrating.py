"""The school's shared ratings. A job refreshes them, so that an answer writes only its own student's rows."""

from collections.abc import Iterator
from datetime import UTC, datetime
from functools import lru_cache

from django.db.models import QuerySet

from accounts.models import User
from accounts.sql import for_update, select_rows
from profiles.knowledge.model import Replay
from profiles.knowledge.shared_ratings import SharedRatings
from profiles.models import Evidence, Profile, Snapshot

ANSWERS_REPLAYED = 200_000
SNAPSHOTS_KEPT = 24
FEWEST_NEW_ANSWERS = 20
_BATCH = 5_000
_WITH_SNAPSHOT = """
    SELECT *, (SELECT made_at FROM profiles_snapshot ORDER BY id DESC LIMIT 1) AS snapshot
    FROM profiles_profile WHERE student_id = %s"""


@lru_cache(maxsize=2)
def shared_ratings_at(made_at: datetime | None) -> tuple[int, SharedRatings]:
    """A snapshot's version and content. Snapshots never change, so each process reads one once."""
    # SQLite gives the time without its zone.
    snapshot = Snapshot.objects.filter(made_at=made_at.replace(tzinfo=UTC)).first() if made_at else None
    return (snapshot.pk, SharedRatings(**snapshot.content)) if snapshot else (0, SharedRatings())


def profile_and_snapshot(student_id: int, *, is_locked: bool = False) -> tuple[Profile, datetime | None] | None:
    """The newest snapshot is named by its time, for `shared_ratings_at`."""
    for profile in select_rows(Profile, for_update(_WITH_SNAPSHOT) if is_locked else _WITH_SNAPSHOT, student_id):
        return profile, vars(profile)["snapshot"]
    return None


def profile_and_shared_ratings(student: User) -> tuple[Profile, SharedRatings]:
    profile, snapshot = profile_and_snapshot(student.pk) or (Profile(student=student), None)
    return profile, shared_ratings_at(snapshot)[1]


def real_evidence() -> QuerySet[Evidence]:
    """The demo's simulated answers must not tell a real school how hard its questions are."""
    return Evidence.objects.filter(student__is_demo=False)


def in_order(evidence: QuerySet[Evidence], after_id: int = 0) -> Iterator[Evidence]:
    """In batches, so that no read stays open for the length of a replay."""
    while batch := list(evidence.filter(pk__gt=after_id).order_by("pk")[:_BATCH]):
        yield from batch
        after_id = batch[-1].pk


def has_enough_new_answers() -> bool:
    made_at = Snapshot.objects.order_by("-pk").values_list("made_at", flat=True).first()
    newest = real_evidence().order_by("-pk").values_list("answered_at", flat=True)[:FEWEST_NEW_ANSWERS]
    return len(newest) == FEWEST_NEW_ANSWERS and (made_at is None or min(newest) > made_at)


def refresh_snapshot() -> Snapshot:
    """Learn afresh from the latest answers, so that corrected marks and erased students leave no trace."""
    too_old = real_evidence().order_by("-pk").values_list("pk", flat=True)[ANSWERS_REPLAYED : ANSWERS_REPLAYED + 1]
    replay, answers = Replay(), 0
    for evidence in in_order(real_evidence(), after_id=next(iter(too_old), 0)):
        replay.observe(evidence.student_id, evidence.answer)
        answers += 1
    if too_old and (previous := Snapshot.objects.order_by("pk").last()):
        replay.shared.fill_gaps_from(SharedRatings(**previous.content))
    snapshot = Snapshot.objects.create(content=vars(replay.shared), answers=answers)
    Snapshot.objects.filter(pk__lte=snapshot.pk - SNAPSHOTS_KEPT).delete()
    return snapshot
