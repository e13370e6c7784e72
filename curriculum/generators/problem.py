"""What a generator declares: its skill, the mistakes that it knows, and the problem that each difficulty sets."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from curriculum.generators.draw import Draw, Text
from curriculum.generators.lesson import Lesson, Painter
from curriculum.generators.notation import Number, decimal, terminates
from i18n import Message
from mathcore import proofs
from questions.content import Conditions, Figure, Part, Task
from questions.grids import Grid

# A number or mathematics is typed, a message is chosen, a bool is true or false, and a list fills blanks.
Answer = Number | str | Message | bool | list[Any]
# Words alone, bare LaTeX alone, or words and then LaTeX, perhaps with a picture.
SolutionLine = Message | str | tuple[Text, str] | tuple[Text, str, Figure]


def maths_of(line: SolutionLine) -> str:
    if isinstance(line, Message):
        raise TypeError(f"This line of a solution has no mathematics: {line.text}")
    return line if isinstance(line, str) else line[1]


@dataclass(frozen=True)
class Mistake:
    """A known error. Teachers see `label` in reports, and a student who makes it is told `feedback`."""

    name: str
    label: Message
    feedback: Message

    def gives(self, answer: Answer | None, feedback: Text = "") -> "WrongAnswer":
        """The answer that this error leads to here, or None where it does not apply to these numbers."""
        return WrongAnswer(self, answer, feedback or self.feedback)


class WrongAnswer(NamedTuple):
    mistake: Mistake
    answer: Answer | None
    feedback: Text


@dataclass(frozen=True)
class Problem:
    """One thing to answer. `check` is what the validator derives the key from; it never holds the answer."""

    text: Text
    _: KW_ONLY
    check: Task | Conditions
    solution: Sequence[SolutionLine]
    # With none, the reasons of the solution's first steps serve.
    hints: Sequence[Text] = ()
    # None for a grid, a proof or a `part`, which holds its own key.
    answer: Answer | None = None
    mistakes: Sequence[WrongAnswer] = ()
    # None takes any equivalent answer.
    form: str | None = "simplified"
    # The text asks for a decimal, so an equal fraction will not do.
    asks_for_decimal: bool = False
    tolerance: dict[str, float] | None = None
    unit: str | None = None
    also_accepted: Sequence[Number | str] = ()
    given: str = ""
    figure: Figure | None = None
    # For a typed answer, any beyond the first are for method.
    marks: int = 1
    # The answer, the mistakes and `other_options` become options. A message as the answer implies it.
    as_choice: bool = False
    other_options: Sequence[Answer] = ()
    follow_through: str = ""
    grid: Grid | None = None
    proof: proofs.Problem | None = None
    # Of any other type, with the fields of that type only.
    part: Part | None = None
    # Where one part of several tests another skill.
    skill: str = ""


@dataclass(frozen=True)
class SeveralParts:
    stem: Text
    parts: Sequence[Problem]
    figure: Figure | None = None


Setter = Callable[[Draw], Problem | SeveralParts]


@dataclass(frozen=True)
class Generator:
    """A skill, and how to set a problem on it. Raise `version` when a seed no longer gives the same question."""

    skill: str
    name: Message
    _: KW_ONLY
    topic: str
    grade: int
    common_core: str
    china_standard: str
    prerequisites: tuple[str, ...] = ()
    # What else teachers call it, parted by commas. Each language lists its own names.
    also_called: Message | None = None
    version: int = 2
    is_word_problem: bool = False
    has_figures: bool = False
    setters: dict[int, list[Setter]] = field(default_factory=dict, repr=False, compare=False)
    lessons: list[Lesson] = field(default_factory=list, repr=False, compare=False)

    @property
    def difficulties(self) -> tuple[int, ...]:
        return tuple(sorted(self.setters))

    def difficulty(self, level: int) -> Callable[[Setter], Setter]:
        """Decorates a function that sets a problem. Several at one level are shapes that the seed picks among."""

        def register(setter: Setter) -> Setter:
            self.setters.setdefault(level, []).append(setter)
            return setter

        return register

    @property
    def shapes(self) -> dict[str, int]:
        """The difficulty of each kind of question, by the name of the function that sets it."""
        return {setter.__name__: level for level in self.difficulties for setter in self.setters[level]}

    def lesson(
        self, idea: Message, *, drag: Message | None = None, values: Sequence[Any] = ()
    ) -> Callable[[Painter], Painter]:
        """Decorates the function that draws the lesson's picture."""

        def register(painter: Painter) -> Painter:
            self.lessons.append(Lesson(idea, painter, drag, values))
            return painter

        return register


def task(kind: str, /, **arguments: Any) -> Task:
    """A task for the validator. Fractions are stored as text, `0.5` or `2/3`, which `Fraction()` reads back."""
    return Task(kind=kind, arguments=_storable(arguments))


def conditions(
    *equations: str,
    unknowns: Mapping[str, str],
    answer: Mapping[str, Number | str],
    constraints: Sequence[str] = (),
) -> Conditions:
    """A problem as equations in plain notation, written with the numbers that its text gives."""
    stated = {name: str(_storable(value)) for name, value in answer.items()}
    return Conditions(unknowns=dict(unknowns), equations=equations, constraints=tuple(constraints), answer=stated)


def _storable(value: Any) -> Any:
    if isinstance(value, Fraction):
        return decimal(value) if terminates(value) else str(value)
    if isinstance(value, dict):
        return {name: _storable(entry) for name, entry in value.items()}
    if isinstance(value, list | tuple):
        return [_storable(entry) for entry in value]
    return value
