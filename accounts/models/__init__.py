from accounts.models.classroom import Classroom
from accounts.models.group import ClassGroup
from accounts.models.school import School
from accounts.models.throttle import Throttle
from accounts.models.user import User

__all__ = ["ClassGroup", "Classroom", "School", "Throttle", "User"]
