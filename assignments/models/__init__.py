from assignments.models.assignment import AssignedQuestion, Assignment, AttachedPage, Kind, Release
from assignments.models.sitting import DealtQuestion, Sitting

__all__ = ["AssignedQuestion", "Assignment", "AttachedPage", "DealtQuestion", "Kind", "Release", "Sitting"]
