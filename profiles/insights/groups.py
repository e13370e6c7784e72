"""Groups for the next lesson: each student goes where they share a weak skill with the most others."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from accounts.models import User
from profiles.insights.concerns import Concern
from profiles.insights.picture import Picture
from profiles.knowledge.attainment import Attainment, Stage, attainment_on
from questions.models import Skill

MOST_GROUPS = 4
SMALLEST_GROUP = 2


@dataclass
class Grouping:
    groups: list[tuple[Skill, list[User]]] = field(default_factory=list)
    # Each with the skill that they are weakest on, which too few others share.
    on_their_own: list[tuple[User, Skill]] = field(default_factory=list)
    ready_for_more: list[User] = field(default_factory=list)
    unknown: list[User] = field(default_factory=list)

    @property
    def loners(self) -> list[User]:
        return [student for student, _ in self.on_their_own]

    @property
    def own_gaps(self) -> list[str]:
        return [skill.pk for _, skill in self.on_their_own]


def suggest_groups(picture: Picture, concerns: Sequence[Concern]) -> Grouping:
    """Nobody who is a cause for concern is ready for more."""
    grouping = Grouping()
    troubles = {concern.student: concern.skills for concern in concerns}
    weak: dict[User, dict[str, Attainment]] = {}
    now = picture.now.timestamp()
    for student, learner in picture.learners.items():
        trouble = troubles.get(student, ())
        attainments = {skill: attainment_on(learner, skill, now) for skill in picture.skills if skill in learner.traces}
        if needs := {
            skill: each
            for skill, each in attainments.items()
            if each.is_stuck or each.stage == Stage.LEARNING or skill in trouble
        }:
            weak[student] = needs
        elif student not in troubles and any(attainment.level is not None for attainment in attainments.values()):
            grouping.ready_for_more.append(student)
        else:
            grouping.unknown.append(student)

    while weak and len(grouping.groups) < MOST_GROUPS:
        sharing = {skill: [student for student, needs in weak.items() if skill in needs] for skill in picture.skills}
        # Between equals, the earlier skill: later ones rest on it.
        skill = max(sharing, key=lambda skill: (len(sharing[skill]), -picture.skills[skill].grade))
        if len(sharing[skill]) < SMALLEST_GROUP:
            break
        grouping.groups.append((picture.skills[skill], sharing[skill]))
        weak = {student: needs for student, needs in weak.items() if skill not in needs}

    for student, needs in weak.items():
        _, weakest = min((attainment.level or 0, skill) for skill, attainment in needs.items())
        grouping.on_their_own.append((student, picture.skills[weakest]))
    return grouping
