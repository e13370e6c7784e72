"""Students by skills."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import groupby
from statistics import fmean

from django.utils.translation import gettext as _

from accounts.models import User
from profiles.insights.picture import Picture
from profiles.knowledge.attainment import Attainment
from profiles.topics import topic_name
from profiles.units import ClassUnit
from questions.models import Skill

MOST_COLUMNS = 20
HALF_LIFE_DAYS = 14
ANSWERS_THAT_COUNT = 5
LEAST_SHARE_OF_MOST = 0.2


@dataclass(frozen=True)
class HeatMap:
    skills: list[Skill]
    # Each topic's name, and how many columns it spans.
    topics: list[tuple[str, int]]
    rows: list[tuple[User, list[Attainment]]]
    # By skill, the mean percentage of those who have one.
    averages: list[int | None]


@dataclass(frozen=True)
class View:
    """A choice of columns."""

    key: str
    name: str
    heading: str
    skill_ids: Collection[str]


def views_of(picture: Picture, units: Sequence[ClassUnit]) -> list[View]:
    """The first is the one to open on: the current unit, or until that has answers, what the class has worked on."""

    def of_units(heading: str, *, current: bool) -> list[View]:
        tried = [unit for unit in units if picture.skills.keys() & set(unit.skill_ids) and unit.is_current == current]
        return [View(f"unit-{unit.pk}", unit.name, heading, unit.skill_ids) for unit in tried]

    by_topic = defaultdict(set)
    for skill in picture.skills.values():
        by_topic[skill.topic].add(skill.pk)
    return [
        *of_units(_("Current unit"), current=True),
        View("lately", _("Worked on lately"), "", _most_worked_on(picture)),
        View("", _("All topics"), "", picture.skills),
        *of_units(_("Scheme of work"), current=False),
        *(View(topic, topic_name(topic), _("Topic"), skills) for topic, skills in by_topic.items() if topic),
    ]


def _most_worked_on(picture: Picture) -> list[str]:
    """An answer counts for less as it ages. A skill that few have touched, as in a placement check, is left out."""
    work: defaultdict[str, float] = defaultdict(float)
    now = picture.now.timestamp()
    for learner in picture.learners.values():
        for skill, trace in learner.traces.items():
            age = trace.days_idle(now)
            work[skill] += min(trace.answers, ANSWERS_THAT_COUNT) * 0.5 ** (age / HALF_LIFE_DAYS)
    most = sorted(picture.skills, key=lambda skill: -work[skill])[:MOST_COLUMNS]
    return [skill for skill in most if work[skill] >= LEAST_SHARE_OF_MOST * work[most[0]]]


def heat_map(picture: Picture, view: View) -> HeatMap:
    skills = [skill for skill in picture.skills.values() if skill.pk in view.skill_ids]
    rows = [(each, [picture.attainment(each, skill.pk) for skill in skills]) for each in picture.learners]
    columns = zip(*(cells for _, cells in rows), strict=True)
    levels = [[cell.level for cell in column if cell.level is not None] for column in columns]
    return HeatMap(
        skills,
        [(topic_name(name), len(list(span))) for name, span in groupby(skill.topic for skill in skills)],
        rows,
        [int(100 * fmean(column)) if column else None for column in levels],
    )
