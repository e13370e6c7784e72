"""What a question says and how it is marked, as plain values. A revision stores one `Question` as JSON.

Text fields are Markdown with LaTeX between dollar signs. Keys are school notation or LaTeX.
"""

from enum import StrEnum
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

BLANK = "_____"


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class PartType(StrEnum):
    CHOICE = "choice"
    MULTIPLE_CHOICE = "multiple_choice"
    TRUE_FALSE = "true_false"
    BLANKS = "blanks"
    NUMERIC = "numeric"
    EXPRESSION = "expression"
    CALCULATION = "calculation"
    MATCHING = "matching"
    GRID = "grid"
    PROOF = "proof"
    SHORT_ANSWER = "short_answer"
    ESSAY = "essay"
    DRAWING = "drawing"
    DESCRIPTION = "description"


class Alternative(Value):
    """Another answer, with its share of the marks and its feedback. An empty `answer` stands for any other."""

    answer: str
    credit: float = 0
    feedback: str = ""
    tolerance: dict[str, float] | None = None


class Key(Value):
    """The answers accepted for one box. The first is the one shown."""

    answers: tuple[str, ...]
    form: str | None = None
    tolerance: dict[str, float] | None = None
    unit: str | None = None
    is_text: bool = False
    case_matters: bool = False
    alternatives: tuple[Alternative, ...] = ()


class Option(Value):
    """`credit` is the share of the marks that choosing this earns, from -1 to 1."""

    text: str
    credit: float = 0
    feedback: str = ""
    misconception: str = ""


class Pair(Value):
    """An empty `left` makes `right` a spare answer."""

    left: str
    right: str


class Misconception(Value):
    """A wrong answer that a known error gives. `name` is a slug shared by every question with that error."""

    name: str
    response: str
    feedback: str


class Step(Value):
    """One line of a worked solution. `maths` is bare LaTeX that mathcore can read."""

    text: str = ""
    maths: str = ""


class Conditions(Value):
    """A problem as equations in plain notation. `answer` holds the unknowns that it asks for."""

    unknowns: dict[str, str]
    equations: tuple[str, ...]
    constraints: tuple[str, ...] = ()
    answer: dict[str, str]


class Task(Value):
    """What to do with the values that the text shows, so that the validator can derive the key."""

    kind: str
    arguments: dict[str, Any] = Field(default_factory=dict)


class KeyPoint(Value):
    text: str
    marks: float = 1


class Criterion(Value):
    name: str
    description: str = ""
    marks: float = 1


class Figure(Value):
    """SVG drawn by our own code, never by a user or a model."""

    svg: str
    alt: str


class Part(Value):
    type: PartType
    prompt: str = ""
    marks: int = 1
    skill: str = ""

    key: Key | None = None
    # The expression or equation that is set: working starts from it, and copying it back is no answer.
    given: str = ""
    # For choice, multiple choice, and true or false (true first).
    options: tuple[Option, ...] = ()
    # The author's wish. `options.order_matters` has other reasons not to shuffle.
    keeps_order: bool = False
    # One for each BLANK in the prompt.
    blanks: tuple[Key, ...] = ()
    pairs: tuple[Pair, ...] = ()
    reference: str = ""
    key_points: tuple[KeyPoint, ...] = ()
    rubric: tuple[Criterion, ...] = ()
    # The key in terms of earlier parts' answers, which are named a, b, c: "2*a+1".
    follow_through: str = ""

    # Each of these is read, and checked, by the module that marks with it.
    scheme: dict[str, Any] | None = None
    grid: dict[str, Any] | None = None
    proof: dict[str, Any] | None = None

    conditions: Conditions | None = None
    task: Task | None = None
    hints: tuple[str, ...] = ()
    solution: tuple[Step, ...] = ()
    misconceptions: tuple[Misconception, ...] = ()


class Question(Value):
    language: str = "en"
    stem: str = ""
    figure: Figure | None = None
    # The name in a story that each student reads as their own nickname.
    hero: str = ""
    parts: tuple[Part, ...] = Field(min_length=1)

    @property
    def marks(self) -> int:
        return sum(part.marks for part in self.parts if part.type != PartType.DESCRIPTION)
