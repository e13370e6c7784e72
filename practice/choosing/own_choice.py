"""Telling a student why the topic or skill that they chose is not what they get."""

from django.core.exceptions import ValidationError
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.models import User
from curriculum.generators import catalogue
from practice.choosing.choice import Reason
from practice.choosing.planning import syllabus, taught_to
from profiles.topics import topic_name


def is_not_reached(topic: str, taught: frozenset[str]) -> bool:
    skills = syllabus().within(topic)
    return bool(skills) and taught.isdisjoint(skills)


def check_taught(student: User, topic: str | None) -> None:
    """`topic` is a topic or a skill."""
    if topic and is_not_reached(topic, taught_to(student)):
        message = _("Your class has not reached “%(name)s” yet. Choose something else, or ask your teacher.")
        raise ValidationError(message % {"name": _name_of(topic)}, code="not_taught")


def why_not_chosen(topic: str, skill: str | None, reason: str) -> str:
    """Empty unless the choice has been passed over, as when its unit has since been unticked."""
    skills = syllabus().within(topic) if topic else []
    if not skills or skill in skills or reason in (Reason.PREREQUISITE, Reason.WORKED_EXAMPLE):
        return ""
    return _("“%(name)s” is not open for practice just now, so here is something else.") % {"name": _name_of(topic)}


def _name_of(topic: str) -> str:
    return catalogue()[topic].name.say(get_language() or "en") if topic in catalogue() else topic_name(topic)
