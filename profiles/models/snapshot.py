from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.append_only import AppendOnly


class Snapshot(AppendOnly):
    """What the model has learned from the whole school. Its number is its version."""

    content = models.JSONField(_("content"))
    answers = models.PositiveIntegerField(_("answers learned from"))
    made_at = models.DateTimeField(_("created"), default=timezone.now)

    class Meta:
        verbose_name = _("calibration")
        verbose_name_plural = _("calibrations")

    def __str__(self) -> str:
        return str(self.pk)
