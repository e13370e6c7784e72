"""Finds where working goes wrong when its sums are true and its method is not. See docs/teachers/working.md."""

from mathcore.methods.bearings import Bearing, bearing_of
from mathcore.methods.finding import Departure, find_departure
from mathcore.methods.quantities import Question
from mathcore.methods.tracing import Written, value_of

__all__ = ["Bearing", "Departure", "Question", "Written", "bearing_of", "find_departure", "value_of"]
