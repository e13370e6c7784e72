"""Telling a class's teachers of a change to a question that only they may bring to their marks."""

from collections.abc import Iterable

from accounts.models import User
from questions.models import Item, QuestionNotice


def tell(classroom_ids: Iterable[int | None], item: Item, kind: str, *, by: User | None) -> None:
    """None stands for the author. A newer notice replaces one that is still waiting."""
    for classroom_id in set(classroom_ids):
        item.notices.filter(kind=kind, classroom=classroom_id).delete()
        item.notices.create(kind=kind, classroom_id=classroom_id, teacher=by)


def keep_as_it_is(item: Item, *, teacher: User, kind: str) -> None:
    QuestionNotice.objects.visible_to(teacher).filter(item=item, kind=kind).delete()
