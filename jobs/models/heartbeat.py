from django.db import models
from django.utils.translation import gettext_lazy as _

from jobs.models.job import Queue


class Heartbeat(models.Model):
    """When a worker process was last known to be alive."""

    worker = models.CharField(_("worker"), max_length=300, unique=True)
    queue = models.CharField(_("queue"), max_length=10, choices=Queue)
    seen_at = models.DateTimeField(_("last seen"))

    class Meta:
        verbose_name = _("heartbeat")
        verbose_name_plural = _("heartbeats")

    def __str__(self) -> str:
        return self.worker
