"""Skills by topic, in the order that they are taught."""

from collections.abc import Iterable
from functools import cache

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from curriculum.generators import TOPICS, catalogue
from questions.models import Skill

_TOPIC_PLACES = {topic: place for place, topic in enumerate(TOPICS)}


def topic_name(topic: str) -> str:
    """A topic that a teacher named is shown as they wrote it."""
    return TOPICS[topic].say(get_language() or "en") if topic in TOPICS else topic or _("Other skills")


def in_teaching_order(skills: Iterable[Skill]) -> list[Skill]:
    def place(skill: Skill) -> tuple[int, str, int, int, str]:
        return _TOPIC_PLACES.get(skill.topic, len(TOPICS)), skill.topic, skill.grade, _depth(skill.pk), skill.pk

    return sorted(skills, key=place)


@cache
def _depth(skill: str) -> int:
    generator = catalogue().get(skill)
    return max((_depth(earlier) + 1 for earlier in generator.prerequisites), default=0) if generator else 0


def teaching_place(skill: str) -> tuple[bool, int, str]:
    """A key for sorting ids: never before a prerequisite, and the school's own skills last."""
    return skill not in catalogue(), _depth(skill), skill
