"""What a question says and how it is marked, as plain values. A revision stores one `Question` as JSON.

Text fields are Markdown with LaTeX between dollar signs. Keys are school notation or LaTeX.
"""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self

from django.utils.functional import Promise
from pydantic import (
    BaseModel,
    ConfigDict,
    Discriminator,
    Field,
    GetCoreSchemaHandler,
    GetPydanticSchema,
    PlainSerializer,
    SerializerFunctionWrapHandler,
    Tag,
    model_serializer,
    model_validator,
)

from questions.answers import Answer

if TYPE_CHECKING:
    from questions.validator.report import Unsound

BLANK = "_____"
# For a field that is stored with its defaults written out.
IN_FULL = PlainSerializer(lambda value: value.model_dump(mode="json"))


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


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


class Misconception(Value):
    """A wrong answer that a known error gives. `name` is a slug shared by every question with that error."""

    name: str
    response: str
    feedback: str


class Figure(Value):
    """SVG drawn by our own code, never by a user or a model."""

    svg: str
    alt: str


class Step(Value):
    """One line of a worked solution. `text` is its reason, and `maths` is bare LaTeX that mathcore can read."""

    text: str = ""
    maths: str = ""
    figure: Figure | None = Field(default=None, exclude_if=lambda figure: figure is None)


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


class RandomNumbers(Value):
    """Lines as the teacher typed them: "a = 2..9", "a != b". `questions.random_numbers` reads them."""

    definitions: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()


# An import's fingerprint is a hash of its JSON, so the order of fields is fixed. A type's other fields go at 0.
_PLACES = {name: place - 6 for place, name in enumerate(("type", "prompt", "marks", "skill", "key", "given"))}
_PLACES |= {name: place for place, name in enumerate(("conditions", "task", "hints", "solution", "misconceptions"), 1)}


class Part(Value):
    """What every type of answer has, and all that other code may ask of one. The types are in `questions.parts`."""

    type: ClassVar[str]
    label: ClassVar[str | Promise]
    is_answered: ClassVar[bool] = True
    asks_for_a_number: ClassVar[bool] = False
    # Prose or a drawing: no rule settles its marks.
    is_written: ClassVar[bool] = False
    is_prose: ClassVar[bool] = False
    is_drawn: ClassVar[bool] = False
    is_a_proof: ClassVar[bool] = False
    is_marked_by_key_points: ClassVar[bool] = False
    # The figure is measured, so on paper it must be its true size.
    is_true_size: ClassVar[bool] = False
    # Its text may be no more than the name of a question on paper.
    may_be_unseen: ClassVar[bool] = False

    prompt: str = ""
    marks: int = 1
    skill: str = ""
    # The expression or equation that is set: working starts from it, and copying it back is no answer.
    given: str = ""
    conditions: Conditions | None = None
    task: Task | None = None
    hints: tuple[str, ...] = ()
    solution: tuple[Step, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _read_type(cls, fields: Any) -> Any:
        if not isinstance(fields, dict) or fields.get("type") != cls.type:
            return fields
        return {name: value for name, value in fields.items() if name != "type" and value is not None}

    @model_serializer(mode="wrap")
    def _write_type(self, write: SerializerFunctionWrapHandler) -> dict[str, Any]:
        fields = {"type": self.type} | write(self)
        return {name: fields[name] for name in sorted(fields, key=lambda name: _PLACES.get(name, 0))}

    # What it holds

    @property
    def single_key(self) -> Key | None:
        """Where the answer is one typed value."""
        return None

    @property
    def box_keys(self) -> tuple[Key, ...]:
        """One for each box that is typed in."""
        return (self.single_key,) if self.single_key else ()

    def with_box_keys(self, keys: tuple[Key, ...]) -> Self:
        return self

    @property
    def takes_working(self) -> bool:
        """Whether lines of a calculation may be written on the way to `single_key`."""
        return False

    @property
    def option_texts(self) -> list[str]:
        """What a student chooses among, before any shuffle."""
        return []

    @property
    def row_texts(self) -> list[str]:
        """Where an option is chosen for each of several rows."""
        return []

    @property
    def texts_shown(self) -> list[str]:
        """What a student reads besides the prompt."""
        return [*self.row_texts, *self.option_texts, *self.data_shown]

    @property
    def data_shown(self) -> list[str]:
        """What it gives to work from, as a table's cells do."""
        return []

    @property
    def has_two_options(self) -> bool:
        return False

    @property
    def known_errors(self) -> tuple[Misconception, ...]:
        return ()

    @property
    def reference_text(self) -> str:
        """A model answer in words."""
        return ""

    @property
    def follow_through_rule(self) -> str:
        """The key in terms of earlier parts' answers, which are named a, b, c: "2*a+1"."""
        return ""

    @property
    def figure_needed(self) -> object:
        """Where its own fields describe the question's figure: equal for any two parts that can share one."""
        return None

    def order_matters(self, question: "Question") -> bool:
        """Whether `option_texts` must not be shuffled."""
        return False

    # Its checks

    def faults(self, question: "Question") -> Iterator["Unsound"]:
        """Why it cannot be answered or marked at all, whatever its mathematics."""
        return iter(())

    def is_keyed_to(self, derived: Any, language: str) -> bool:
        """Whether the key is the answer that the validator derived."""
        return False

    def answer_stated_by(self, conditions: Conditions) -> Any:
        stated = conditions.answer
        return next(iter(stated.values())) if len(stated) == 1 else ", ".join(map("=".join, stated.items()))

    def guess_chance(self, attempt: int) -> float:
        """Of getting it right blindly, once the earlier tries are ruled out."""
        return 0

    # Sample answers

    def right_answer(self) -> Answer:
        return Answer()

    def wrong_answers(self) -> list[Answer]:
        """Those that known errors give, or else any one."""
        return []

    def unreadable_answer(self) -> Answer:
        """One that is turned back, and costs no try."""
        return Answer()

    # For a type that a generator declares whole, as `Problem(part=...)`

    def wrong_response(self, answer: Any) -> str | None:
        """What a known error gives, as a `Misconception` stores it. None where it is right, or cannot be entered."""
        return None

    @property
    def own_values(self) -> list[str]:
        """Those that its task reads from it, the same in every language. They tell one question from another."""
        return []

    def with_key(self, answer: Answer) -> Self:
        """The same part, with this answer as its key."""
        raise NotImplementedError

    # What an edit has changed

    def answers_fit(self, edited: "Part") -> bool:
        """Whether an answer to this part means the same as an answer to `edited`."""
        return type(self) is type(edited)

    def wording(self) -> list[Any]:
        """What a student reads."""
        return [self.prompt.split(), [text.split() for text in self.texts_shown]]

    def marked_by(self) -> dict[str, Any]:
        """What decides an answer's share of the marks."""
        unmarked = {"prompt", "marks", "skill", "task", "hints", "solution", "misconceptions", "offers_working"}
        return self.model_dump(exclude=unmarked)

    def feedback_given(self) -> list[Misconception | Option]:
        """What decides the error that a wrong answer is put down to, and what is said of it."""
        return [*self.known_errors]


def _any_type(_part: Any, schema_of: GetCoreSchemaHandler) -> Any:
    # The types use this module, so they are loaded when the first question is made.
    from questions.parts import PART_TYPES

    def type_of(part: Any) -> Any:
        return part.get("type") if isinstance(part, dict) else getattr(part, "type", None)

    tagged: list[Any] = [Annotated[kind, Tag(name)] for name, kind in PART_TYPES.items()]
    return schema_of.generate_schema(Annotated[reduce(or_, tagged), Discriminator(type_of)])


class Question(Value):
    model_config = ConfigDict(defer_build=True)

    language: str = "en"
    stem: str = ""
    figure: Figure | None = None
    # The name in a story that each student reads as their own nickname.
    hero: str = ""
    parts: tuple[Annotated[Part, GetPydanticSchema(_any_type)], ...] = Field(min_length=1)
    # With these, its texts and keys hold placeholders, and only its versions can be answered.
    numbers: RandomNumbers | None = Field(default=None, exclude_if=lambda numbers: numbers is None)

    @classmethod
    def from_json(cls, content: object) -> "Question":
        """As it is stored or sent to the API, where a part may carry fields that its type does not use."""
        return cls.model_validate(content, extra="ignore")

    @property
    def is_true_size(self) -> bool:
        return any(part.is_true_size for part in self.parts)

    def text_of(self, part: Part) -> str:
        return " ".join([self.figure.alt if self.figure else "", self.stem, part.prompt]).strip()

    @property
    def marks(self) -> int:
        return sum(part.marks for part in self.parts if part.is_answered)
