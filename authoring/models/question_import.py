from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from questions.models import Skill


class QuestionImportQuerySet(models.QuerySet["QuestionImport"]):
    def visible_to(self, user: User) -> "QuestionImportQuerySet":
        return self.filter(teacher=user)


class QuestionImport(models.Model):
    """What was read from one file, held from its preview until it is in the bank."""

    teacher = models.ForeignKey(User, models.CASCADE, related_name="+", verbose_name=_("teacher"))
    name = models.CharField(_("file"), max_length=255, blank=True)
    entries = models.JSONField(_("questions"))
    problems = models.JSONField(_("problems"), default=list)
    skill = models.ForeignKey(Skill, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("skill"))
    is_shared = models.BooleanField(_("shared within the school"), default=False)
    # What became of each entry so far, so that an interrupted import goes on from where it was.
    outcomes = models.JSONField(_("outcomes"), default=list)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    confirmed_at = models.DateTimeField(_("confirmed"), null=True, blank=True)

    objects = QuestionImportQuerySet.as_manager()

    class Meta:
        verbose_name = _("import of questions")
        verbose_name_plural = _("imports of questions")

    def __str__(self) -> str:
        return self.name

    @property
    def is_finished(self) -> bool:
        return self.confirmed_at is not None and len(self.outcomes) == len(self.entries)
