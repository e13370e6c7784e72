from collections.abc import Iterator
from typing import Annotated

from django.utils.translation import gettext_lazy
from pydantic import Field, ValidationError

from i18n import gettext_lazy as _
from mathcore.errors import Unreadable
from mathcore.proofs import Impossible, Problem, Status, check_proof, exact_problem, line_for_teacher
from mathcore.proofs.problem import MOST_LINES, MOST_POINTS
from questions.answers import Answer
from questions.content import IN_FULL, Part, Question, Value
from questions.validator.report import Code, Unsound


class Sketch(Value):
    """A `Problem` that may be unfinished, as in a draft."""

    points: dict[str, tuple[float, float]] = Field(default_factory=dict)
    lines: tuple[str, ...] = ()
    circles: dict[str, str] = Field(default_factory=dict)
    angles: dict[str, str] = Field(default_factory=dict)
    givens: tuple[str, ...] = ()
    goal: str = ""
    solution: tuple[str, ...] = ()
    barred: tuple[str, ...] = ()
    needs_reasons: bool = True


class ProofPart(Part):
    type = "proof"
    label = gettext_lazy("Proof")
    is_a_proof = True

    proof: Annotated[Sketch, IN_FULL] = Sketch()

    @property
    def problem(self) -> Problem:
        """Raises ValueError while the proof is unfinished."""
        return Problem.model_validate(dict(self.proof))

    @property
    def figure_needed(self) -> object:
        return self.type

    def checked_problem(self) -> Problem:
        """Raises `Unsound` unless the givens and the goal hold in the figure."""
        try:
            problem = self.problem
            exact_problem(problem)
        except ValidationError as error:
            raise Unsound(
                Code.INCOMPLETE,
                _(
                    "A proof needs a goal, and from 3 to {most_points} points, each a capital letter with its "
                    "coordinates. It may have {most_lines} lines.",
                    most_points=MOST_POINTS,
                    most_lines=MOST_LINES,
                ),
            ) from error
        except Unreadable as error:
            code = Code.CONTRADICTION if isinstance(error, Impossible) else Code.UNREADABLE
            raise Unsound(code, error.explanation) from error
        return problem

    def faults(self, question: Question) -> Iterator[Unsound]:
        problem = self.checked_problem()
        if not problem.solution:
            raise Unsound(
                Code.UNDECIDED, _("Write a model proof, to show that the goal can be proved from the givens.")
            )
        checked = check_proof(problem, problem.solution)
        faulty = [
            number for number, line in enumerate(checked.lines) if line.status not in (Status.FOLLOWS, Status.NOTE)
        ]
        for number in faulty[:1]:
            # The teacher's proof may be sound, and use a theorem that the checker lacks.
            is_undecided = line_for_teacher(checked) == number and not checked.lines_that_are(Status.FALSE)
            yield Unsound(
                Code.UNDECIDED if is_undecided else Code.SOLUTION_DOES_NOT_FOLLOW,
                _(
                    "Line {number} of the model proof: {explanation}",
                    number=number + 1,
                    explanation=checked.lines[number].explanation,
                ),
            )
        if not (faulty or checked.is_proved):
            yield Unsound(Code.WRONG_ANSWER, _("The model proof never reaches the goal."))

    def right_answer(self) -> Answer:
        return Answer(lines=self.proof.solution)

    def wrong_answers(self) -> list[Answer]:
        return [Answer(lines=(self.proof.goal,))]
