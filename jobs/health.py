"""Whether the workers are alive and keeping up."""

import os
import socket
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Min
from django.utils import timezone

from jobs.models import Heartbeat, Job, Queue

SILENT_AFTER = timedelta(seconds=60)


@dataclass(frozen=True)
class QueueHealth:
    queue: str
    live_workers: int
    due_jobs: int
    oldest_wait_seconds: float
    given_up_in_last_day: int


def record_heartbeat(queue: Queue) -> None:
    beat = Heartbeat(worker=f"{socket.gethostname()}:{os.getpid()}", queue=queue, seen_at=timezone.now())
    Heartbeat.objects.bulk_create(
        [beat], update_conflicts=True, unique_fields=["worker"], update_fields=["queue", "seen_at"]
    )


def queue_health(queue: str = "default") -> QueueHealth:
    now, jobs = timezone.now(), Job.objects.filter(queue=queue)
    due = jobs.due().aggregate(count=Count("pk"), since=Min("run_at"))
    given_up = jobs.filter(status=Job.Status.FAILED, finished_at__gt=now - timedelta(days=1))
    return QueueHealth(
        queue=queue,
        live_workers=Heartbeat.objects.filter(queue=queue, seen_at__gt=now - SILENT_AFTER).count(),
        due_jobs=due["count"],
        oldest_wait_seconds=max(0.0, (now - (due["since"] or now)).total_seconds()),
        given_up_in_last_day=given_up.count(),
    )


def lacks_a_worker(job: Job | None) -> bool:
    """It has been due for a while, and no worker is alive on its queue."""
    if job is None or job.is_finished or job.run_at > timezone.now() - SILENT_AFTER:
        return False
    return not queue_health(job.queue).live_workers
