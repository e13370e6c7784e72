from assignments.models.assignment import AssignedQuestion, Assignment, AttachedPage, Kind, Release
from assignments.models.scripts import BlankPage, Region, ScriptPage, ScriptPile
from assignments.models.sitting import IssuedQuestion, Sitting
from assignments.models.uploaded_sheet import UploadedSheet
from assignments.models.weekly import WeeklyHomework

__all__ = [
    "AssignedQuestion",
    "Assignment",
    "AttachedPage",
    "BlankPage",
    "IssuedQuestion",
    "Kind",
    "Region",
    "Release",
    "ScriptPage",
    "ScriptPile",
    "Sitting",
    "UploadedSheet",
    "WeeklyHomework",
]
