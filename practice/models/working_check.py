from typing import Any

from django.db import models
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from grading.models.photo import delete_files_on_commit, delete_waiting_files, private_name


class WorkingCheckQuerySet(models.QuerySet["WorkingCheck"]):
    def visible_to(self, user: User) -> "WorkingCheckQuerySet":
        """It earns no marks, and is the student's alone."""
        return self.filter(student=user)


class WorkingCheck(models.Model):
    """A problem from a student's own book, with their working."""

    class Stage(models.TextChoices):
        TYPING = "typing", _("Being typed")
        READING = "reading", _("Being read")
        READ = "read", _("Waiting to be confirmed")
        CHECKED = "checked", _("Working checked")

    student = models.ForeignKey(User, models.CASCADE, related_name="working_checks", verbose_name=_("student"))
    stage = models.CharField(_("status"), max_length=10, choices=Stage, default=Stage.TYPING)
    problem = models.TextField(_("textbook problem"), blank=True)
    working = models.TextField(_("lines of working"), blank=True)
    # What is in the form's two boxes, where that has not been checked yet.
    draft = models.JSONField(_("drafts"), default=dict, blank=True)
    # By language. Opening the page again then costs no checking.
    reports = models.JSONField(_("what the check found"), default=dict, blank=True)
    waiting_files = models.JSONField(_("files waiting"), default=list, blank=True)
    # Kept only until its reading is confirmed.
    photo = models.FileField(_("straightened"), upload_to=private_name, blank=True)
    # The photo's size and lines, and any advice to take it again.
    reading = models.JSONField(_("lines read"), default=dict, blank=True)
    changed_at = models.DateTimeField(_("last changed"), default=timezone.now, db_index=True)

    objects = WorkingCheckQuerySet.as_manager()

    class Meta:
        verbose_name = _("check of a student’s own working")
        verbose_name_plural = _("checks of students’ own working")
        ordering = ["-changed_at", "-pk"]

    def __str__(self) -> str:
        return str(self.pk)

    def get_absolute_url(self) -> str:
        return reverse("practice:checked", args=[self.pk])


@receiver(post_delete, sender=WorkingCheck)
def delete_photo(instance: WorkingCheck, **details: Any) -> None:
    delete_files_on_commit(instance.photo)
    delete_waiting_files(instance)
