from practice.models.schemes import ClassScheme, SchemeOfWork, Unit
from practice.models.turn import Turn

__all__ = ["ClassScheme", "SchemeOfWork", "Turn", "Unit"]
