from accounts.models.audit import AuditEntry
from accounts.models.classroom import Classroom
from accounts.models.credentials import ApiToken, ParentLink, SignInCard
from accounts.models.enrolment import Enrolment
from accounts.models.group import ClassGroup
from accounts.models.school import School
from accounts.models.second_factor import SecondFactor
from accounts.models.sso import ConnectedAccount, SignInProvider
from accounts.models.throttle import Throttle
from accounts.models.user import User

__all__ = [
    "ApiToken",
    "AuditEntry",
    "ClassGroup",
    "Classroom",
    "ConnectedAccount",
    "Enrolment",
    "ParentLink",
    "School",
    "SecondFactor",
    "SignInCard",
    "SignInProvider",
    "Throttle",
    "User",
]
