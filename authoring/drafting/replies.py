"""What each role must reply with."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from llmgateway.roles import Role
from llmgateway.schemas import TEXT_OR_NUMBER, reply_of

# PostgreSQL cannot store a NUL or half a surrogate pair.
_Storable = AfterValidator(lambda text: re.sub("[\x00\ud800-\udfff]", "", text).strip())
Short = Annotated[str, Field(max_length=200), _Storable]
Long = Annotated[str, Field(max_length=2_000), _Storable]
Amount = Annotated[Short, TEXT_OR_NUMBER]
Domain = Literal["real", "positive", "nonnegative", "integer", "positive_integer", "nonnegative_integer"]


class Said(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class SolutionLine(Said):
    text: Long = ""
    maths: Short = ""


class LikelyError(Said):
    name: Short
    answer: Amount
    feedback: Long


@reply_of(Role.PROPOSER, Role.PERSONALISER)
class Proposal(Said):
    text: Long
    unknowns: dict[Short, Domain]
    equations: list[Short] = Field(max_length=12)
    constraints: list[Short] = Field(default=[], max_length=12)
    answer: dict[Short, Amount]
    unit: Short = ""
    solution: list[SolutionLine] = Field(max_length=15)
    hints: list[Long] = Field(default=[], max_length=4)
    likely_errors: list[LikelyError] = Field(default=[], max_length=5)
    skills: list[Short] = Field(default=[], max_length=8)
    difficulty: int = Field(default=1, ge=1, le=5)


class Named(Said):
    one: Annotated[str, Field(max_length=30), _Storable]
    many: Annotated[str, Field(max_length=30), _Storable]


@reply_of(Role.STORYTELLER)
class Story(Said):
    opening: Short
    goods: Named | None = None
    things: Named | None = None
    society: Named | None = None
    place: Named | None = None


@reply_of(Role.SOLVER)
class BlindSolution(Said):
    working: Long = ""
    finding: Literal["solved", "ambiguous", "impossible"]
    answer: Amount = ""


class Objection(Said):
    code: str
    advice: Long


class PedagogyObjection(Objection):
    code: Literal["SKILL_MISMATCH", "BLOOM_LEVEL", "COGNITIVE_LOAD", "READING_LEVEL", "NOT_YET_TAUGHT", "UNCLEAR"]


class FairnessObjection(Objection):
    code: Literal["STEREOTYPE", "CULTURAL_ASSUMPTION", "UNSAFE", "NOT_FOR_THE_AGE"]


@reply_of(Role.PEDAGOGY)
class PedagogyReview(Said):
    bloom_level: Literal["remember", "understand", "apply", "analyse", "evaluate", "create"]
    objections: list[PedagogyObjection] = Field(max_length=8)


@reply_of(Role.FAIRNESS)
class FairnessReview(Said):
    objections: list[FairnessObjection] = Field(max_length=8)


@reply_of(Role.ARBITER)
class Ruling(Said):
    reason: Long
    decision: Literal["accept", "start_afresh", "hand_to_teacher"]


@reply_of(Role.PEDAGOGY)
class Diagnosis(Said):
    advice: Long
    finding: Literal["broken", "misconception", "hard"]
