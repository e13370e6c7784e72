"""Withdrawals, and the notices that tell other teachers what has happened to a question."""

from django.db import models
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Classroom, User
from questions.models.item import Item

_KEEPS_IT_OUT_OF_THE_BANK = Q(item__status=Item.Status.WITHDRAWN, item__live__withdrawn_at=F("created_at"))


class WithdrawalQuerySet(models.QuerySet["Withdrawal"]):
    def undoable_by(self, teacher: User) -> "WithdrawalQuerySet":
        """Those of which some part is still in force, and is the teacher's to undo."""
        in_own_classes = self.filter(classrooms__in=teacher.taught_classrooms.current())
        return self.filter(
            Q(teacher=teacher, undone_at=None)
            | Q(pk__in=in_own_classes.values("pk"))
            | Q(pk__in=self.returnable_by(teacher).values("pk"))
        )

    def returnable_by(self, teacher: User) -> "WithdrawalQuerySet":
        """Those whose question the teacher may put back in the bank."""
        has_a_say = Q() if teacher.is_admin else Q(teacher=teacher) | Q(item__author=teacher)
        return self.filter(_KEEPS_IT_OUT_OF_THE_BANK & has_a_say)


class Withdrawal(models.Model):
    """Whatever it withdraws takes `created_at` as its own `withdrawn_at`, which is how undoing finds it."""

    item = models.ForeignKey(Item, models.CASCADE, related_name="withdrawals", verbose_name=_("question"))
    teacher = models.ForeignKey(
        User, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("teacher")
    )
    # Those that it changed, and in which it has not been undone.
    classrooms = models.ManyToManyField(Classroom, related_name="+", blank=True, verbose_name=_("classes"))
    was_draft = models.BooleanField(_("the question was a draft"), default=False)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    undone_at = models.DateTimeField(_("undone by its teacher"), null=True, blank=True)

    objects = WithdrawalQuerySet.as_manager()

    class Meta:
        verbose_name = _("withdrawal")
        verbose_name_plural = _("withdrawals")
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"#{self.item_id}"


class QuestionNoticeQuerySet(models.QuerySet["QuestionNotice"]):
    def visible_to(self, user: User) -> "QuestionNoticeQuerySet":
        """An archived class's notices wait until it is restored."""
        return self.filter(Q(classroom__in=user.taught_classrooms.current()) | Q(classroom=None, item__author=user))


class QuestionNotice(models.Model):
    """It lasts until one of the class's teachers decides what to do. One with no class is for the author."""

    class Kind(models.TextChoices):
        WITHDRAWN = "withdrawn", _("Withdrawn")
        EDITED = "edited", _("Edited")

    item = models.ForeignKey(Item, models.CASCADE, related_name="notices", verbose_name=_("question"))
    kind = models.CharField(_("kind"), max_length=10, choices=Kind)
    classroom = models.ForeignKey(
        Classroom, models.CASCADE, null=True, blank=True, related_name="+", verbose_name=_("class")
    )
    # Who withdrew or edited the question.
    teacher = models.ForeignKey(
        User, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("teacher")
    )
    created_at = models.DateTimeField(_("created"), default=timezone.now)

    objects = QuestionNoticeQuerySet.as_manager()

    class Meta:
        verbose_name = _("notice about a question")
        verbose_name_plural = _("notices about questions")

    def __str__(self) -> str:
        return f"#{self.item_id}"
