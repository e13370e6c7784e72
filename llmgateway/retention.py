"""Traces quote children's work, so they are not kept for long."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from llmgateway.models import Trace


def delete_old_traces() -> None:
    kept_for = timedelta(days=settings.TRACE_DAYS)
    Trace.objects.filter(created_at__lt=timezone.now() - kept_for).delete()
