"""Putting right what a crash leaves behind. Any number of workers may sweep at once."""

from django.db import transaction
from django.utils import timezone

from jobs import leases
from jobs.models import Job
from jobs.registry import PERIODIC_KEY, TASKS

LAPSED = "The lease ran out: the worker died, or the job passed its time limit."


def sweep() -> None:
    take_back_lapsed_leases()
    start_periodic_jobs()


def take_back_lapsed_leases() -> None:
    lapsed = Job.objects.filter(status=Job.Status.RUNNING, lease_ends_at__lt=timezone.now())
    for pk in list(lapsed.values_list("pk", flat=True)):
        with transaction.atomic():
            if still_lapsed := lapsed.select_for_update().filter(pk=pk).first():
                leases.fail(still_lapsed, LAPSED)


def start_periodic_jobs() -> None:
    """Each run enqueues the next; this starts the first, and mends a broken chain."""
    started = set(Job.objects.unfinished().filter(key=PERIODIC_KEY).values_list("name", flat=True))
    missing = [task for task in TASKS.values() if task.every_seconds and task.name not in started]
    Job.objects.bulk_create([task.unsaved_job(key=PERIODIC_KEY) for task in missing], ignore_conflicts=True)


@transaction.atomic
def run_again(ended: Job) -> Job | None:
    """Give a job that was given up or cancelled a fresh set of attempts."""
    task = TASKS.get(ended.name)
    if task is None or ended.status not in (Job.Status.FAILED, Job.Status.CANCELLED):
        return None
    fresh = task.enqueue(key=ended.key, **ended.arguments)
    Job.objects.filter(pk=ended.pk).update(status=Job.Status.CANCELLED)
    return fresh
