from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models.classroom import Classroom
from accounts.models.user import User


class EnrolmentQuerySet(models.QuerySet["Enrolment"]):
    def current(self) -> "EnrolmentQuerySet":
        """The student has not left, and the class is running."""
        return self.filter(ended_at=None, classroom__archived_at=None)


class Enrolment(models.Model):
    """One stay of a student in a class. Archiving the class does not end it, so that the class can be restored."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="enrolments", verbose_name=_("class"))
    student = models.ForeignKey(User, models.CASCADE, related_name="enrolments", verbose_name=_("student"))
    started_at = models.DateTimeField(_("joined"), default=timezone.now)
    ended_at = models.DateTimeField(_("left the class"), null=True, blank=True)
    # Written when the student leaves or the class is archived, because seat numbers change from year to year.
    last_number = models.CharField(_("student number at the end"), max_length=40, blank=True)

    objects = EnrolmentQuerySet.as_manager()

    class Meta:
        verbose_name = _("enrolment")
        verbose_name_plural = _("enrolments")
        constraints = [
            models.UniqueConstraint(
                fields=["classroom", "student"], condition=models.Q(ended_at=None), name="in_a_class_once"
            )
        ]

    def __str__(self) -> str:
        return f"{self.classroom_id}.{self.student_id}"

    @property
    def number(self) -> str:
        """The student's number in this class."""
        is_past = self.ended_at or self.classroom.archived_at
        return self.last_number if is_past or self.last_number else self.student.number
