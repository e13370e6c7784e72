"""Signal receivers, and the hooks that this app gives to the apps below it."""

from typing import Any

from django.db import transaction
from django.db.models.signals import m2m_changed, post_delete
from django.dispatch import receiver

from accounts.models import ClassGroup, Classroom
from accounts.signals import enrolments_changed
from assignments.audience import follow_membership
from assignments.in_play import fingerprints_in_play, has_a_test_open, in_play_among, is_in_play, wordings_in_play
from assignments.models import AttachedPage
from assignments.paper_work import note_scan
from assignments.printed_sheets import find_sheets
from assignments.release import ORIGIN, assignment_policy
from assignments.stopping import follow_enrolments
from grading.models import PhotoAnswer
from grading.photos.sheets import register_sheet_finder
from grading.policy import register_policy
from grading.signals import writing_scanned
from practice.reserved import Reserver, register_reserver

register_policy(ORIGIN, assignment_policy)
register_reserver(Reserver(fingerprints_in_play, is_in_play, in_play_among, has_a_test_open, wordings_in_play))
register_sheet_finder(find_sheets)


@receiver(writing_scanned)
def count_sheet_as_handed_in(scan: PhotoAnswer, **signal: Any) -> None:
    note_scan(scan)


@receiver(enrolments_changed)
def follow_class(classroom: Classroom, **signal: Any) -> None:
    follow_membership(classroom)
    follow_enrolments(classroom)


@receiver(m2m_changed, sender=ClassGroup.students.through)
def follow_group(instance: Any, action: str, reverse: bool, pk_set: set[int], **signal: Any) -> None:
    if action in ("post_add", "post_remove") and pk_set:
        for changed in signal["model"].objects.filter(pk__in=pk_set) if reverse else [instance]:
            follow_membership(changed.classroom)


@receiver(post_delete, sender=AttachedPage)
def delete_unused_image(instance: AttachedPage, **signal: Any) -> None:
    image = instance.image
    if not AttachedPage.objects.filter(image=image.name).exists():
        transaction.on_commit(lambda: image.delete(save=False))
