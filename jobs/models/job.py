from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy


class Queue(models.TextChoices):
    DEFAULT = "default", _("Marking and upkeep")
    SLOW = "slow", _("Slow work")


class JobQuerySet(models.QuerySet["Job"]):
    def unfinished(self) -> "JobQuerySet":
        return self.filter(status__in=[Job.Status.WAITING, Job.Status.RUNNING])

    def unblocked(self) -> "JobQuerySet":
        """Waiting jobs, less those whose twin (the same name and key) is running."""
        twins = Job.objects.filter(status=Job.Status.RUNNING, name=OuterRef("name"), key=OuterRef("key"))
        return self.filter(Q(key="") | ~Exists(twins), status=Job.Status.WAITING)

    def due(self) -> "JobQuerySet":
        return self.unblocked().filter(run_at__lte=timezone.now())


class Job(models.Model):
    class Status(models.TextChoices):
        WAITING = "waiting", pgettext_lazy("job", "Waiting")
        RUNNING = "running", pgettext_lazy("job", "Running")
        DONE = "done", pgettext_lazy("job", "Done")
        FAILED = "failed", pgettext_lazy("job", "Given up")
        CANCELLED = "cancelled", pgettext_lazy("job", "Cancelled")

    name = models.CharField(pgettext_lazy("job", "name"), max_length=200)
    key = models.CharField(pgettext_lazy("job", "key"), max_length=200, blank=True)
    arguments = models.JSONField(_("arguments"), default=dict)
    queue = models.CharField(_("queue"), max_length=10, choices=Queue, default=Queue.DEFAULT)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.WAITING)
    attempts = models.PositiveIntegerField(pgettext_lazy("job", "attempts"), default=0)
    max_attempts = models.PositiveIntegerField(_("most attempts"))
    run_at = models.DateTimeField(_("run at"), default=timezone.now)
    lease = models.UUIDField(_("lease"), null=True, blank=True)
    lease_ends_at = models.DateTimeField(_("lease ends at"), null=True, blank=True)
    steps_done = models.PositiveIntegerField(_("steps done"), default=0)
    steps_in_all = models.PositiveIntegerField(_("steps in all"), default=0)
    stage = models.CharField(pgettext_lazy("job", "stage"), max_length=200, blank=True)
    error = models.TextField(_("last error"), blank=True)
    created_at = models.DateTimeField(_("created at"), default=timezone.now)
    started_at = models.DateTimeField(_("started at"), null=True, blank=True)
    finished_at = models.DateTimeField(_("finished at"), null=True, blank=True)

    objects = JobQuerySet.as_manager()

    class Meta:
        verbose_name = _("job")
        verbose_name_plural = _("jobs")
        indexes = [models.Index(fields=["status", "queue", "run_at"]), models.Index(fields=["key", "name"])]
        constraints = [
            # A job that waits for a retry is left out, so that it can always be put back.
            models.UniqueConstraint(
                fields=["name", "key"],
                condition=Q(status="waiting", started_at__isnull=True) & ~Q(key=""),
                name="one_fresh_job_for_a_key",
            ),
            models.UniqueConstraint(
                fields=["name", "key"], condition=Q(status="running") & ~Q(key=""), name="one_running_job_for_a_key"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.name} #{self.pk}"

    @property
    def is_finished(self) -> bool:
        return self.status not in (self.Status.WAITING, self.Status.RUNNING)

    @property
    def percent_done(self) -> int:
        if self.status == self.Status.DONE:
            return 100
        return min(100, 100 * self.steps_done // self.steps_in_all) if self.steps_in_all else 0
