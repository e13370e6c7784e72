"""What the policy is given, and what it decides."""

from dataclasses import dataclass
from enum import StrEnum

from practice.choosing.syllabus import Syllabus
from profiles.knowledge.learner import Learner
from profiles.knowledge.school import School


class Reason(StrEnum):
    PLACEMENT = "placement"
    NEW_SKILL = "new_skill"
    KEEP_GOING = "keep_going"
    EASIER = "easier"
    TOWARDS_MASTERY = "towards_mastery"
    CONFIRM = "confirm"
    REVIEW = "review"
    MISCONCEPTION = "misconception"
    WORKED_EXAMPLE = "worked_example"
    PREREQUISITE = "prerequisite"
    CHOSEN = "chosen"
    RETRY = "retry"


@dataclass(frozen=True)
class Situation:
    """`taught` is None where the class is not confined. `topic` is a topic or a skill that the student chose."""

    learner: Learner
    school: School
    syllabus: Syllabus
    now: float
    grade: int | None = None
    taught: frozenset[str] | None = None
    topic: str = ""
    # Skills on which an answer is with the teacher: more of them would teach the profile nothing yet.
    awaiting_marks: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Choice:
    skill: str
    difficulty: int
    reason: Reason
