"""Checking and marking working, one line at a time."""

from mathcore.working.checking import MAX_LINES, check_working
from mathcore.working.findings import SLIP_MESSAGES, LineFinding, Slip, Status, Working

__all__ = ["MAX_LINES", "SLIP_MESSAGES", "LineFinding", "Slip", "Status", "Working", "check_working"]
