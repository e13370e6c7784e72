"""Whether the school is well: in words for `stepmark doctor`, and as bare states for a monitor."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from uuid import uuid4

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import connection
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from accounts.admins import active_admins
from accounts.first_admin import has_real_people, is_set_up
from accounts.models import School
from jobs.health import queue_health
from jobs.models import Queue
from llmgateway.models import Endpoint
from operations.backups import schema
from operations.backups.status import summary_of, warnings_about
from operations.disk import FULL_DISK_MEGABYTES, LOW_DISK_MEGABYTES, free_megabytes
from operations.home import open_to_others
from operations.models import BackupPlan

logger = logging.getLogger(__name__)

LONGEST_WAIT_SECONDS = {Queue.DEFAULT: 600, Queue.SLOW: 4 * 3600}
REMEMBER_SECONDS = 10


class State(StrEnum):
    OK = "ok"
    WARNING = "warning"
    FAILED = "failed"


@dataclass(frozen=True)
class CheckResult:
    state: State
    detail: str


def _database() -> CheckResult:
    schema.refuse_if_newer(schema.applied_migrations())
    if schema.has_pending_migrations():
        return CheckResult(State.FAILED, "It is not up to date. Run `stepmark serve` or `stepmark migrate`.")
    return CheckResult(State.OK, f"{connection.display_name} ({connection.settings_dict['NAME']}), up to date.")


def _storage() -> CheckResult:
    content = uuid4().hex
    name = default_storage.save(f"health/{content}", ContentFile(content.encode()))
    try:
        with default_storage.open(name) as file:
            if file.read() != content.encode():
                return CheckResult(State.FAILED, "A file came back changed.")
    finally:
        default_storage.delete(name)
    place = f"the bucket {settings.S3_BUCKET}" if settings.S3_BUCKET else settings.MEDIA_ROOT
    return CheckResult(State.OK, f"A file was written, read and deleted in {place}.")


def _disk() -> CheckResult:
    free = free_megabytes()
    state = State.FAILED if free < FULL_DISK_MEGABYTES else State.WARNING if free < LOW_DISK_MEGABYTES else State.OK
    return CheckResult(state, f"{free:,} MB free in {settings.STEPMARK_HOME}.")


def _workers() -> CheckResult:
    alive = {queue: queue_health(queue).live_workers for queue in Queue}
    counts = ", ".join(f"{count} on the {queue} queue" for queue, count in alive.items())
    if all(alive.values()):
        return CheckResult(State.OK, f"Seen in the last minute: {counts}.")
    return CheckResult(State.FAILED, f"Seen in the last minute: {counts}. Is `stepmark serve` running?")


def _queue() -> CheckResult:
    queues = {queue: queue_health(queue) for queue in Queue}
    detail = " ".join(
        f"{queue}: {health.due_jobs} due, oldest {health.oldest_wait_seconds:.0f} s."
        for queue, health in queues.items()
    )
    if any(health.oldest_wait_seconds > LONGEST_WAIT_SECONDS[queue] for queue, health in queues.items()):
        return CheckResult(State.FAILED, f"{detail} Jobs wait too long: add a worker.")
    if given_up := sum(health.given_up_in_last_day for health in queues.values()):
        return CheckResult(State.WARNING, f"{detail} {given_up} given up in the last day: see Jobs in School admin.")
    return CheckResult(State.OK, detail)


def _models() -> CheckResult:
    endpoints = list(Endpoint.objects.filter(is_enabled=True))
    if down := [endpoint.name for endpoint in endpoints if endpoint.is_down]:
        return CheckResult(
            State.WARNING, f"Down: {', '.join(down)}. Stepmark carries on without. Test it in School admin."
        )
    if not endpoints:
        return CheckResult(State.OK, "No endpoint is switched on, and none is needed.")
    return CheckResult(State.OK, f"No outage is recorded for {', '.join(endpoint.name for endpoint in endpoints)}.")


def _admin() -> CheckResult:
    if is_set_up() and not active_admins().exists():
        return CheckResult(State.WARNING, "The school has no admin. Run `stepmark make-admin USERNAME`.")
    return CheckResult(State.OK, "The school has an admin." if is_set_up() else "The school is not set up yet.")


def _backups() -> CheckResult:
    if not has_real_people():
        return CheckResult(State.OK, "There is no school to back up yet.")
    plan = BackupPlan.current()
    with timezone.override(School.current().time_zone):
        summary = summary_of(plan)
    if warnings := warnings_about(plan):
        return CheckResult(State.WARNING, " ".join([summary, *warnings, "See Backups in an admin's account menu."]))
    return CheckResult(State.OK, summary)


def _privacy() -> CheckResult:
    if paths := open_to_others(settings.STEPMARK_HOME):
        return CheckResult(State.WARNING, f"Other users of this machine can open {', '.join(map(str, paths))}.")
    return CheckResult(State.OK, "Only its owner can open the data folder.")


CHECKS: dict[str, Callable[[], CheckResult]] = {
    "database": _database,
    "storage": _storage,
    "disk": _disk,
    "privacy": _privacy,
    "backups": _backups,
    "admin": _admin,
    "workers": _workers,
    "queue": _queue,
    "models": _models,
}


def examine(name: str) -> CheckResult:
    try:
        return CHECKS[name]()
    except Exception as error:
        return CheckResult(State.FAILED, " ".join(str(error).split()) or type(error).__name__)


_remembered: dict[str, tuple[float, State]] = {}
_examining = {name: threading.Lock() for name in CHECKS}


def _recent_state(name: str) -> State:
    """Anyone may ask, so asking must be cheap, and a stalled store must not tie up every thread."""
    until, state = _remembered.get(name, (0.0, State.FAILED))
    if time.monotonic() >= until and _examining[name].acquire(blocking=name not in _remembered):
        try:
            state = examine(name).state
            if state == State.FAILED:
                logger.error("The %s check failed. `stepmark doctor` says why.", name)
            _remembered[name] = (time.monotonic() + REMEMBER_SECONDS, state)
        finally:
            _examining[name].release()
    return state


@login_not_required
@require_safe
def health(request: HttpRequest) -> JsonResponse:
    names = request.GET.getlist("check") or list(CHECKS)
    if not set(names) <= set(CHECKS):
        return JsonResponse({"error": f"check must be one of: {', '.join(CHECKS)}"}, status=400)
    states = {name: _recent_state(name) for name in names}
    worst = max(states.values(), key=list(State).index)
    return JsonResponse({"status": worst, "checks": states}, status=503 if worst == State.FAILED else 200)
