"""The errors that a class has in common, with examples."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Max
from django.utils import timezone

from accounts.models import User
from grading.models import Submission
from profiles.models import Evidence

RECENT_DAYS = 30
MOST_SHOWN = 10
EXAMPLES_EACH = 2
SKILLS_EACH = 3


@dataclass(frozen=True)
class Shared:
    name: str
    students: list[User]
    times: int
    examples: list[Submission]
    # Those on which it was seen, the most often first.
    skills: list[str]


def shared_misconceptions(students: Sequence[User]) -> list[Shared]:
    """Those that the most students have shown lately come first. Each example is a different student's."""
    by_id = {student.pk: student for student in students}
    since = timezone.now() - timedelta(days=RECENT_DAYS)
    recent = Evidence.objects.filter(student__in=students, answered_at__gte=since).exclude(misconception="")
    counted = recent.values("misconception", "student_id").annotate(times=Count("pk"), newest=Max("submission_id"))
    sightings = defaultdict(list)
    for row in counted.order_by("-newest"):
        sightings[row["misconception"]].append(row)
    skills = defaultdict(list)
    for name, skill, _ in recent.values_list("misconception", "skill").annotate(times=Count("pk")).order_by("-times"):
        skills[name].append(skill)
    times = {name: sum(row["times"] for row in rows) for name, rows in sightings.items()}
    names = sorted(sightings, key=lambda name: (-len(sightings[name]), -times[name], name))[:MOST_SHOWN]
    wanted = {name: [row["newest"] for row in sightings[name][:EXAMPLES_EACH]] for name in names}
    examples = Submission.objects.with_details().in_bulk([pk for pks in wanted.values() for pk in pks])
    return [
        Shared(
            name,
            sorted((by_id[row["student_id"]] for row in sightings[name]), key=lambda student: student.name),
            times[name],
            [examples[pk] for pk in wanted[name] if pk in examples],
            skills[name][:SKILLS_EACH],
        )
        for name in names
    ]
