"""How the marks of a calculation are shared out."""

from enum import StrEnum
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveInt


class Aspect(StrEnum):
    """The five findings of a word problem."""

    UNDERSTANDING = "understanding"
    EQUATIONS = "equations"
    CONSTRAINTS = "constraints"
    CHECKING = "checking"
    ANSWER = "answer"


class Milestone(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    line: str = Field(min_length=1)
    marks: PositiveInt = 1


class Scheme(BaseModel):
    """Whatever the answer and the findings do not take is for method."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    answer_marks: int = Field(default=1, ge=0)
    milestones: tuple[Milestone, ...] = ()
    # What a right answer with no working earns.
    bare_answer: Literal["full_marks", "answer_marks"] = "full_marks"
    findings: dict[Aspect, PositiveInt] = Field(default_factory=dict)

    def method_marks(self, out_of: int) -> int:
        return max(out_of - self.answer_marks - sum(self.findings.values()), 0)

    def fits(self, out_of: int) -> bool:
        for_milestones = sum(milestone.marks for milestone in self.milestones)
        return self.answer_marks + sum(self.findings.values()) + for_milestones <= out_of
