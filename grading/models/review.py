from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from grading.models.grade import Grade
from grading.models.submission import Submission

MOST_COMMENT_CHARACTERS = 2_000


class AppealQuerySet(models.QuerySet["Appeal"]):
    def visible_to(self, user: User) -> "AppealQuerySet":
        submissions = Submission.objects.visible_to(user)
        return self.filter(submission__in=submissions.released() if user.is_student else submissions)

    def open(self) -> "AppealQuerySet":
        return self.filter(decision=None)


class Appeal(models.Model):
    """A student's request that a teacher look again at a mark."""

    submission = models.OneToOneField(Submission, models.CASCADE, related_name="appeal", verbose_name=_("submission"))
    contested = models.ForeignKey(Grade, models.CASCADE, related_name="+", verbose_name=_("mark appealed against"))
    reason = models.TextField(_("Why should the mark change?"), max_length=MOST_COMMENT_CHARACTERS)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    decision = models.ForeignKey(
        Grade, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("mark given in reply")
    )
    reply = models.TextField(_("the teacher's reply"), blank=True)

    objects = AppealQuerySet.as_manager()

    class Meta:
        verbose_name = _("appeal")
        verbose_name_plural = _("appeals")

    def __str__(self) -> str:
        return str(self.submission_id)


class SavedCommentQuerySet(models.QuerySet["SavedComment"]):
    def visible_to(self, user: User) -> "SavedCommentQuerySet":
        return self.filter(teacher=user)


class SavedComment(models.Model):
    teacher = models.ForeignKey(User, models.CASCADE, related_name="+", verbose_name=_("teacher"))
    text = models.TextField(_("text"), max_length=MOST_COMMENT_CHARACTERS)
    used_at = models.DateTimeField(_("last used"), default=timezone.now)

    objects = SavedCommentQuerySet.as_manager()

    class Meta:
        verbose_name = _("saved comment")
        verbose_name_plural = _("saved comments")
        ordering = ["-used_at"]

    def __str__(self) -> str:
        return self.text[:80]
