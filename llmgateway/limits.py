"""An endpoint's rate limit, daily budget and breaker. The counts live on its row, so they hold across processes."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from llmgateway.errors import BudgetSpent, NotConfigured, Unavailable
from llmgateway.models import Endpoint

FAILURES_TO_OPEN_BREAKER = 5
BREAKER_REST = timedelta(seconds=60)
LONGEST_WAIT_SECONDS = 60
COUNTS = [field.name for field in Endpoint._meta.fields if not field.editable]

_unsaved_endpoints = threading.Lock()


@dataclass(frozen=True)
class Reservation:
    """The most that a request could cost, held back so that calls side by side cannot overspend."""

    day: date
    tokens: int
    cost: Decimal


def wait_for_turn(endpoint: Endpoint, tokens: int, cost: Decimal) -> Reservation:
    waited = 0.0
    while True:
        with _counts_of(endpoint) as counts:
            now = timezone.now()
            _check_breaker(counts, now)
            _check_budget(counts, now, tokens, cost)
            wait = _seconds_until_free(counts, now)
            if wait <= 0:
                return _reserve(counts, now, tokens, cost)
        if (waited := waited + wait) > LONGEST_WAIT_SECONDS:
            raise Unavailable(_("The endpoint's rate limit has been reached."), retry_after_seconds=wait)
        time.sleep(wait)


def settle(endpoint: Endpoint, reserved: Reservation, tokens: int, cost: Decimal, outage: Unavailable | None) -> None:
    with _counts_of(endpoint) as counts:
        now = timezone.now()
        if counts.counted_day == reserved.day:
            counts.tokens_counted += tokens - reserved.tokens
            counts.cost_counted += cost - reserved.cost
        if outage is None:
            counts.failures_in_a_row, counts.down_until = 0, None
        elif outage.retry_after_seconds:
            counts.paused_until = max(counts.paused_until or now, now + timedelta(seconds=outage.retry_after_seconds))
        else:
            counts.failures_in_a_row += 1
            if counts.failures_in_a_row >= FAILURES_TO_OPEN_BREAKER:
                counts.down_until = now + BREAKER_REST


def end_rest(endpoint: Endpoint) -> None:
    """Let the next call through, because an admin has asked for a test."""
    with _counts_of(endpoint) as counts:
        counts.failures_in_a_row, counts.down_until, counts.paused_until = 0, None, None


@contextmanager
def _counts_of(endpoint: Endpoint) -> Iterator[Endpoint]:
    if endpoint.pk is None:
        with _unsaved_endpoints:
            yield endpoint
        return
    with transaction.atomic():
        counts = Endpoint.objects.select_for_update().filter(pk=endpoint.pk).first()
        if counts is None:
            raise NotConfigured(_("The endpoint has been deleted."))
        yield counts
        counts.save(update_fields=COUNTS)


def _check_breaker(counts: Endpoint, now: datetime) -> None:
    if counts.down_until and counts.down_until > now:
        message = _("The endpoint has failed several times running, and is being left alone for a minute.")
        raise Unavailable(message, retry_after_seconds=(counts.down_until - now).total_seconds())


def _check_budget(counts: Endpoint, now: datetime, tokens: int, cost: Decimal) -> None:
    if counts.counted_day != now.date():
        counts.counted_day, counts.tokens_counted, counts.cost_counted = now.date(), 0, Decimal(0)
    budgets: list[tuple[Decimal | int, Decimal | int | None]] = [
        (counts.tokens_counted + tokens, counts.daily_token_budget),
        (counts.cost_counted + cost, counts.daily_cost_budget),
    ]
    if any(budget is not None and needed > budget for needed, budget in budgets):
        midnight = datetime.combine(now.date() + timedelta(days=1), datetime.min.time(), UTC)
        message = _("Too little of the endpoint's daily budget is left for this call.")
        raise BudgetSpent(message, retry_after_seconds=(midnight - now).total_seconds())


def _seconds_until_free(counts: Endpoint, now: datetime) -> float:
    free_at = counts.paused_until.timestamp() if counts.paused_until else 0.0
    limit = counts.requests_per_minute
    if limit and len(counts.recent_requests) >= limit:
        free_at = max(free_at, counts.recent_requests[-limit] + 60)
    return free_at - now.timestamp()


def _reserve(counts: Endpoint, now: datetime, tokens: int, cost: Decimal) -> Reservation:
    if counts.requests_per_minute:
        counts.recent_requests = [*counts.recent_requests, now.timestamp()][-counts.requests_per_minute :]
    if counts.down_until:
        # This call alone finds out whether the endpoint is back.
        counts.down_until = now + BREAKER_REST
    counts.tokens_counted += tokens
    counts.cost_counted += cost
    return Reservation(now.date(), tokens, cost)
