"""A withdrawal takes a question out of the bank for everyone, and out of the marks of one teacher's classes."""

from typing import NamedTuple, cast

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import audit
from accounts.models import Classroom, User
from questions.bank import is_closed_to_the_demo
from questions.models import Item, QuestionNotice, Withdrawal
from questions.notices import tell
from questions.signals import question_withdrawn, withdrawal_undone

WITHDRAWN = QuestionNotice.Kind.WITHDRAWN


class Reach(NamedTuple):
    """Ids of classes, with None for practice."""

    changed: set[int | None]
    still_having_it: set[int | None]


@transaction.atomic
def withdraw_question(item: Item, *, teacher: User, only_in: Classroom | None = None) -> None:
    """From the bank, and from the running classes that the teacher teaches, even if they are an admin."""
    if not Item.objects.visible_to(teacher).filter(pk=item.pk).exists():
        raise PermissionDenied
    if is_closed_to_the_demo(item, teacher):
        raise PermissionDenied(_("The whole school shares this question, so the demo cannot withdraw it."))
    item.status = _locked(item).status
    classrooms = teacher.taught_classrooms.current()
    classrooms = classrooms.filter(pk=only_in.pk) if only_in else classrooms
    _withdraw(item, teacher, classrooms, from_bank=item.status != Item.Status.WITHDRAWN)


@transaction.atomic
def withdraw_from_own_classes(item: Item, *, teacher: User) -> None:
    """The bank is left as it is, so the question need not be one that the teacher can see there."""
    _locked(item)
    _withdraw(item, teacher, teacher.taught_classrooms.current(), from_bank=False)


def _withdraw(item: Item, teacher: User, classrooms: QuerySet[Classroom], *, from_bank: bool) -> None:
    withdrawal = item.withdrawals.create(teacher=teacher, was_draft=item.status == Item.Status.DRAFT)
    if from_bank:
        item.status = Item.Status.WITHDRAWN
        item.save(update_fields=["status"])
        item.revisions.filter(withdrawn_at=None).update(withdrawn_at=withdrawal.created_at)
    replies = question_withdrawn.send(Withdrawal, withdrawal=withdrawal, classrooms=classrooms, from_bank=from_bank)
    reaches = [cast(Reach, reply) for _receiver, reply in replies]
    changed = {pk for reach in reaches for pk in reach.changed}
    item.notices.filter(classroom__in=classrooms).delete()
    if item.author_id == teacher.pk:
        item.notices.filter(classroom=None).delete()
    if not (from_bank or changed):
        withdrawal.delete()
        return
    withdrawal.classrooms.set(filter(None, changed))
    audit.record(audit.Action.QUESTION_WITHDRAWN, by=teacher, detail=_detail(withdrawal, withdrawal.classrooms.all()))
    if from_bank:
        others = {pk for reach in reaches for pk in reach.still_having_it if pk}
        author = [None] if item.author_id not in (None, teacher.pk) else []
        tell([*others, *author], item, WITHDRAWN, by=teacher)


@transaction.atomic
def undo_withdrawal(withdrawal: Withdrawal, *, teacher: User) -> None:
    """In the teacher's own running classes. The withdrawer, the author or an admin also puts it back in the bank."""
    item, stored = _locked(withdrawal.item), Withdrawal.objects.filter(pk=withdrawal.pk)
    if not stored.undoable_by(teacher).exists():
        raise PermissionDenied
    if to_bank := stored.returnable_by(teacher).exists():
        item.status = Item.Status.DRAFT if withdrawal.was_draft else Item.Status.PUBLISHED
        item.save(update_fields=["status"])
        item.revisions.filter(withdrawn_at=withdrawal.created_at).update(withdrawn_at=None)
        item.notices.filter(kind=WITHDRAWN).delete()
    classrooms = teacher.taught_classrooms.current()
    withdrawal_undone.send(Withdrawal, withdrawal=withdrawal, classrooms=classrooms, to_bank=to_bank)
    restored = withdrawal.classrooms.filter(pk__in=classrooms)
    audit.record(audit.Action.WITHDRAWAL_UNDONE, by=teacher, detail=_detail(withdrawal, restored))
    withdrawal.classrooms.remove(*restored)
    stored.filter(teacher=teacher).update(undone_at=timezone.now())


def _locked(item: Item) -> Item:
    return Item.objects.select_for_update(no_key=True).get(pk=item.pk)


def _detail(withdrawal: Withdrawal, classrooms: QuerySet[Classroom]) -> str:
    return " · ".join([f"#{withdrawal.item_id}", *classrooms.values_list("name", flat=True)])
