"""A link from any named group of students to the form that sets them work."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import urlencode

from django import template
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.models import Classroom, User
from assignments.models import Kind
from assignments.units import MOST_SKILLS
from curriculum.generators import catalogue, misconception_label
from questions.models import Skill

register = template.Library()
QUESTIONS_FOR_A_GROUP = 6
LONGEST_TITLE = 120


@register.inclusion_tag("assignments/set_work.html")
def set_work(
    classroom: Classroom,
    students: Iterable[User | int],
    skills: Skill | Iterable[str] | None = (),
    *,
    personal: bool = False,
    **more: Any,
) -> dict[str, str]:
    """`more` fills in other fields. Skills with no generator lead to the bank's questions on the first of them."""
    named = [skills.pk] if isinstance(skills, Skill) else [skills] if isinstance(skills, str) else skills or ()
    ids = list(dict.fromkeys(filter(None, named)))
    generated = [each for each in ids if each in catalogue()][:MOST_SKILLS]
    count = max(QUESTIONS_FOR_A_GROUP, len(generated))
    query: dict[str, Any] = {"students": [getattr(student, "pk", student) for student in students]}
    if ids and not generated:
        kind, query["skill"] = Kind.CHOSEN, ids[0]
    else:
        kind = Kind.GENERATED
        query |= {"skills": generated, "count": count, "personal": count * personal} | more
        if name := more.get("misconception"):
            label = misconception_label(name, get_language() or "en")
            query["title"] = (_("Putting it right: %(mistake)s") % {"mistake": label})[:LONGEST_TITLE]
    url = f"{reverse('assignments:new', args=[classroom.pk, kind.value])}?{urlencode(query, doseq=True)}"
    return {"url": "" if classroom.archived_at else url}
