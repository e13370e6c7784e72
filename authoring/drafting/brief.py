"""What one draft is asked to be. Like the request that it comes from, it says nothing of who a student is."""

from collections.abc import Callable
from dataclasses import asdict
from functools import cache
from typing import Any

from pydantic import BaseModel

from accounts.models import Classroom
from curriculum.generators import catalogue, misconception_label, propose
from i18n import SOURCE_LANGUAGE
from questions.models import Skill
from questions.request import Conventions, GenerationRequest

SAMPLES_OF_A_SKILL = 3
TaughtSkills = Callable[[Classroom], frozenset[str] | None]
_TAUGHT_SKILLS: list[TaughtSkills] = []


class Brief(BaseModel, frozen=True):
    skill: str
    difficulty: int = 1
    language: str = "en"
    interest: str = ""
    recent_mistakes: tuple[str, ...] = ()
    mastery: float | None = None
    conventions: Conventions = Conventions()
    # A teacher's own words, with names taken out.
    instruction: str = ""
    remark: str = ""
    sent_back_text: str = ""

    @classmethod
    def from_request(cls, request: GenerationRequest, *, mastery: float | None = None) -> "Brief":
        """A question has one setting, so only the first interest is kept."""
        return cls(
            skill=request.skill,
            difficulty=request.difficulty,
            language=request.language,
            interest=next(iter(request.interests), ""),
            recent_mistakes=request.recent_mistakes,
            mastery=mastery,
            conventions=request.conventions,
        )

    def request(self, avoid: frozenset[str] = frozenset()) -> GenerationRequest:
        return GenerationRequest(
            self.skill,
            self.difficulty,
            self.language,
            interests=(self.interest,) if self.interest else (),
            recent_mistakes=self.recent_mistakes,
            avoid=avoid,
            conventions=self.conventions,
        )

    @property
    def is_personal(self) -> bool:
        """Whether it comes from a student's profile, and has something of it to go on."""
        return not self.instruction and bool(self.interest or self.recent_mistakes or self.mastery is not None)


def register_taught_skills(source: TaughtSkills) -> None:
    _TAUGHT_SKILLS[:] = [source]


def taught_to(classroom: Classroom) -> frozenset[str] | None:
    """None where the class follows no scheme of work."""
    return _TAUGHT_SKILLS[0](classroom) if _TAUGHT_SKILLS else None


@cache
def suits_a_story(skill: str) -> bool:
    """Whether the skill's questions need no figure and have one number for an answer, as a model's draft does."""
    generator = catalogue().get(skill)
    if generator is None or generator.is_word_problem:
        return True
    if generator.has_figures:
        return False
    parts = (propose(GenerationRequest(skill), seed).question.parts[0] for seed in range(SAMPLES_OF_A_SKILL))
    # "Solve 2x+3=11" is answered with x=4, and a story that leads to it with a number.
    return any(part.asks_for_a_number or (part.conditions and len(part.conditions.answer) == 1) for part in parts)


def described(brief: Brief, classroom: Classroom) -> dict[str, Any]:
    """The request as the models are told it."""
    skill, taught = Skill.objects.get(pk=brief.skill), taught_to(classroom)
    known = Skill.objects.filter(pk__in=taught) if taught else skill.prerequisites.all()
    told = {
        "skill": skill.pk,
        "skill_name": skill.name_in(SOURCE_LANGUAGE),
        "difficulty": brief.difficulty,
        "language": brief.language,
        "grade": classroom.grade,
        "conventions": asdict(brief.conventions),
        "taught" if taught else "prerequisites": [each.name_in(SOURCE_LANGUAGE) for each in known],
        "interest": brief.interest,
        "recent_mistakes": {name: misconception_label(name, "en") for name in brief.recent_mistakes},
        "teacher_asks": brief.instruction,
        "teacher_sent_back": brief.sent_back_text,
        "teacher_remark": brief.remark,
    }
    if brief.skill in catalogue():
        example = propose(brief.request(), 0).question
        told["example_of_the_level"] = " ".join([example.stem, *(part.prompt for part in example.parts)]).strip()
    return {name: value for name, value in told.items() if value}
