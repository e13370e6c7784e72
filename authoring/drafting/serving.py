"""Finding an approved draft for a student. This is on the path of every next question."""

from django.db.models import QuerySet

from accounts.models import Classroom, User
from accounts.sql import select
from authoring.experiments.arms import is_for_student
from authoring.models import Draft, Referral
from questions.models import Item, Revision
from questions.request import GenerationRequest

MOST_LOOKED_AT = 100
_ANY_PUBLISHED = """
    SELECT 1 FROM authoring_draft d JOIN questions_item i ON i.id = d.item_id
    WHERE i.skill_id = %s AND i.status = %s LIMIT 1"""


def _approved(student_id: int, skill: str, difficulty: int, language: str) -> QuerySet[Draft]:
    looks_broken = Referral.objects.filter(closed_at=None, finding=Referral.Finding.BROKEN).values("revision")
    approved = Draft.objects.filter(
        run__classroom__in=Classroom.objects.current().with_student(student_id),
        item__status=Item.Status.PUBLISHED,
        item__live__standing=Revision.Standing.PROVED,
        item__skill=skill,
        item__difficulty=difficulty,
        item__language=language,
    ).exclude(item__live__in=looks_broken)
    return approved.select_related("item__live", "item__skill", "experiment").order_by("-pk")[:MOST_LOOKED_AT]


def drafted_for(student: User, request: GenerationRequest) -> Revision | None:
    """One of the student's class's, that is new to them and is on an interest of theirs or on none."""
    # Most skills have no draft, and this is a far smaller query than the next.
    if not select(_ANY_PUBLISHED, request.skill, Item.Status.PUBLISHED.value):
        return None
    newest = _approved(student.pk, request.skill, request.difficulty, request.language)
    items = [draft.item for draft in newest if draft.item and is_for_student(draft, student.pk)]
    best = max(
        (item for item in items if request.is_fresh(item.fingerprint) and item.interest in ("", *request.interests)),
        key=lambda item: (not set(request.recent_mistakes).isdisjoint(item.misconceptions), bool(item.interest)),
        default=None,
    )
    if best is None or best.live is None:
        return None
    best.live.item = best
    return best.live
