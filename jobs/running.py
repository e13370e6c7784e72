"""Running a claimed job, and what a job can say while it runs."""

import logging
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import timedelta

from django.db import Error as DatabaseError
from django.db import connection
from django.utils import timezone, translation

from jobs import leases
from jobs.models import Job
from jobs.registry import PERIODIC_KEY, TASKS

logger = logging.getLogger(__name__)

MOST_ERROR_CHARACTERS = 8000

_current: ContextVar[Job | None] = ContextVar("current_job", default=None)


class RunLater(Exception):
    """Raised by a job to wait without spending an attempt."""

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.seconds = seconds


class JobStopped(BaseException):
    """The job was cancelled, or given to another worker. It passes through a job's own `except Exception`."""


def report_progress(done: int, in_all: int, stage: str = "") -> None:
    """Record how far the running job has come, and stop it if it is no longer ours. Outside a job, do nothing."""
    held = _current.get()
    if held and not leases.renew(held, steps_done=done, steps_in_all=in_all, stage=stage[:200]):
        raise JobStopped


def run_claimed(held: Job) -> None:
    token = _current.set(held)
    try:
        # The override also undoes a language that the job activates, which would leak into the next.
        with _lease_kept(held), translation.override(translation.get_language()):
            TASKS[held.name](**held.arguments)
    except JobStopped:
        logger.info("%s was stopped", held)
    except RunLater as later:
        leases.postpone(held, timezone.now() + timedelta(seconds=later.seconds))
    except Exception as error:
        # Only the type is logged: the message may quote a child's work.
        logger.warning("%s failed on attempt %d with %s", held, held.attempts, type(error).__name__)
        if connection.errors_occurred and not connection.in_atomic_block:
            connection.close()
        leases.fail(held, _storable(traceback.format_exc()))
    else:
        leases.finish(held)
    finally:
        _current.reset(token)


def run_waiting_jobs(*, queue: str | None = None, skip_waits: bool = False, most: int = 10_000) -> int:
    """Run due jobs here and now, and those that they enqueue. Return the number of attempts made.

    With `skip_waits`, retries and jobs set for later run too; periodic jobs still keep to their time.
    """
    for count in range(most):
        waiting = Job.objects.due()
        if skip_waits:
            waiting |= Job.objects.unblocked().exclude(key=PERIODIC_KEY)
        held = leases.claim_next(waiting.filter(queue=queue) if queue else waiting)
        if held is None:
            return count
        run_claimed(held)
    return most


def _storable(error: str) -> str:
    return error[-MOST_ERROR_CHARACTERS:].replace("\0", "").encode(errors="replace").decode()


@contextmanager
def _lease_kept(held: Job) -> Iterator[None]:
    ended = threading.Event()

    def keep_renewing() -> None:
        while not ended.wait(leases.LEASE.total_seconds() / 4):
            try:
                leases.renew(held)
            except DatabaseError:
                logger.warning("Could not renew the lease of %s", held)
            finally:
                connection.close()

    threading.Thread(target=keep_renewing, name="lease", daemon=True).start()
    try:
        yield
    finally:
        ended.set()
