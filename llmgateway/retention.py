"""Traces quote children's work, so they are not kept for long."""

import os
from datetime import timedelta

from django.utils import timezone

from llmgateway.models import Trace


def delete_old_traces() -> None:
    kept_for = timedelta(days=int(os.environ.get("STEPMARK_TRACE_DAYS") or 30))
    Trace.objects.filter(created_at__lt=timezone.now() - kept_for).delete()
