"""Periodic work for the rooms that sit beside `jobs`, and so cannot import it."""

from jobs.registry import periodic
from llmgateway.retention import delete_old_traces

periodic(every_seconds=3600)(delete_old_traces)
