from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy
from typing_extensions import TypeVar

from grading.outcomes import Finding, Outcome
from grading.said import gettext as _
from mathcore import Reading
from questions.answers import Answer
from questions.content import Figure, Part, Question

if TYPE_CHECKING:
    from grading.written.scheme import SchemeLine

P = TypeVar("P", bound=Part, default=Part)
P_co = TypeVar("P_co", bound=Part, default=Part, covariant=True)
G = TypeVar("G", bound="type[Grader[Any]]")


@dataclass(frozen=True)
class Marking(Generic[P_co]):
    question: Question
    part: P_co
    answer: Answer
    language: str
    # The student's latest answers to earlier parts, by the number of the part.
    earlier: Mapping[int, Answer] = field(default_factory=dict)
    # None when a teacher is trying a question out.
    submission_id: int | None = None
    # The question is on paper, and its text here only names it.
    is_question_unseen: bool = False
    # The question as the student read it, where that was a translation or had their nickname in it.
    shown_text: str = ""

    @property
    def text(self) -> str:
        """What the student was asked, whose words and units their answer may use."""
        return f"{self.shown_text} {self.question.text_of(self.part)}".strip()


class Grader(ABC, Generic[P]):
    """Methods run with the student's language active, and change nothing."""

    name: str
    # Given `part` and `answer`; shows what was handed in.
    answer_template = "grading/answers/text.html"
    # True where marking calls a model or is otherwise too slow for a request.
    marks_in_job = False
    # A teacher's marks may be split between the method and the final answer.
    has_answer_marks = False
    # A teacher may add a student's answer to the key, which `accepting` does.
    accepts_more_answers = False
    # A model may suggest marks for it.
    asks_a_model = False
    # False where one word of advice could name the answer without a check seeing it.
    may_be_explained_before_the_solution = False

    # On paper
    # It is printed as `answer_template` with no answer.
    is_filled_in = False
    # It is drawn on a figure, which is printed inside its box so that a scan shows the drawing.
    is_drawn_in_its_box = False
    takes_photos = True
    # Only the last line is marked. What is above it is rough working.
    last_line_counts = False
    marks_each_line = False
    box_instruction: str | Promise = gettext_lazy("Keep your work inside the box.")
    photo_instruction: str | Promise = gettext_lazy(
        "Write one step on each line, with your answer last. Lay the page flat in good light."
    )
    # For a photo from which no answer can be made.
    unread_advice: str | Promise = ""

    @property
    def input_template(self) -> str:
        """Given `part`, `grader`, `draft` (an Answer), `field_id`, `options` (as shown) and `input_context`."""
        return f"grading/inputs/{self.__module__.rpartition('.')[2]}.html"

    @abstractmethod
    def mark(self, marking: Marking[P]) -> Outcome: ...

    def readings(self, marking: Marking[P]) -> list[Reading]:
        """How each piece of typed mathematics will be read. It must not depend on the key's value."""
        return []

    def problem(self, marking: Marking[P]) -> str:
        """Why the answer cannot be marked, which costs no try. Empty when it can."""
        answer = marking.answer
        if answer.is_empty:
            return _("Give an answer first.")
        return next((reading.problem for reading in self.readings(marking) if reading.problem), "")

    def input_context(self, part: P, draft: Answer) -> dict[str, Any]:
        return {}

    def shown_key(self, part: P) -> str:
        """The right answer, as Markdown."""
        return ""

    def key_lines(self, part: P) -> Sequence[str]:
        """A model answer of several lines, as a student would type it."""
        return ()

    def key_figure(self, question: Question, part: P) -> Figure | None:
        """The question's figure with the right answer drawn on it."""
        return None

    def layout(self, part: P) -> dict[str, Any]:
        """What a program needs in order to ask for an answer, as JSON. It holds nothing of the key."""
        return {}

    def summary(self, part: P, answer: Answer) -> str:
        """As Markdown, where `answer_template` cannot be shown beside the input."""
        return ""

    def scheme(self, part: P) -> list["SchemeLine"]:
        """The key points or criteria that it is marked by, with the marks that their author gave them."""
        return []

    def accepting(self, part: P, answer: Answer) -> P:
        """The part with `answer` added to its key."""
        return part

    def explanation(self, finding: Finding) -> str:
        """For a finding that is not right, and has no message of its own. Empty for the usual words."""
        return ""

    def praise_for_part_marks(self) -> str:
        return _("Some of this is right.")

    def advice(self, *, guesses_rapidly: bool, knows_the_topic: bool) -> str:
        """After an answer that lost marks. Empty for the usual advice."""
        return ""

    def printed_key(self, part: P, letters: Mapping[int, str]) -> str:
        """`letters` are those that a sheet gives to the part's options, by their numbers."""
        return self.shown_key(part)

    def box_millimetres(self, part: P) -> int:
        return 24

    def letters_written(self, part: P) -> str:
        """The only letters that a written answer can hold, where it names options."""
        return ""

    def answer_from(self, part: P, lines: Sequence[str], order: Sequence[int]) -> Answer:
        """What typing would have given, from a photo's lines. `order` is that in which the writer saw the options."""
        return Answer.checked({"lines": lines} if self.marks_each_line else {"text": "\n".join(lines)})

    def findings_on_lines(self, findings: Sequence[Finding], line_count: int) -> list[tuple[int, Finding]]:
        """Those that belong beside a line of the photo, each with its number."""
        return [(finding.line, finding) for finding in findings if finding.line is not None]


GRADERS: dict[str, Grader[Any]] = {}


def grades(*types: type[Part]) -> Callable[[G], G]:
    def register(grader: G) -> G:
        GRADERS.update({kind.type: grader() for kind in types})
        return grader

    return register
