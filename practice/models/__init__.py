from practice.models.asking import AskedQuestion, AskingClass
from practice.models.schemes import ClassScheme, SchemeOfWork, Unit
from practice.models.turn import Turn
from practice.models.working_check import WorkingCheck

__all__ = ["AskedQuestion", "AskingClass", "ClassScheme", "SchemeOfWork", "Turn", "Unit", "WorkingCheck"]
