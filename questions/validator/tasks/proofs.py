"""A proof: its givens and its goal hold in its figure, and its model solution proves the goal."""

from collections.abc import Iterator

from pydantic import ValidationError

from mathcore.errors import Unreadable
from mathcore.proofs import Impossible, Problem, Status, check_proof, line_for_teacher, setting_of
from mathcore.proofs.problem import MOST_LINES, MOST_POINTS
from mathcore.wording import CHINESE, ENGLISH
from questions.content import Part, PartType
from questions.validator.registry import checks_type, judges_part
from questions.validator.report import Code, Unsound


@checks_type(PartType.PROOF)
def proof_faults(part: Part) -> Iterator[Unsound]:
    problem = _problem_of(part)
    if not problem.solution:
        raise Unsound(
            Code.UNDECIDED,
            "Write a model proof, to show that the goal can be proved from the givens.",
            "请写出参考证明，以确认结论可以由已知条件推出。",
        )
    checked = check_proof(problem, problem.solution)
    faulty = [number for number, line in enumerate(checked.lines) if line.status not in (Status.FOLLOWS, Status.NOTE)]
    for number in faulty[:1]:
        in_chinese = check_proof(problem, problem.solution, CHINESE).lines[number]
        # The teacher's proof may be sound, and use a theorem that the checker lacks.
        is_undecided = line_for_teacher(checked) == number and not checked.lines_that_are(Status.FALSE)
        yield Unsound(
            Code.UNDECIDED if is_undecided else Code.SOLUTION_DOES_NOT_FOLLOW,
            f"Line {number + 1} of the model proof: {checked.lines[number].message}",
            f"参考证明第 {number + 1} 行：{in_chinese.message}",
        )
    if not (faulty or checked.is_proved):
        yield Unsound(Code.WRONG_ANSWER, "The model proof never reaches the goal.", "参考证明没有得出要证的结论。")


@judges_part("prove", settings=("givens", "goal"))
def asks_for(part: Part, givens: list[str], goal: str) -> bool:
    """Whether the part holds these givens and this goal, in whichever language."""
    problem = _problem_of(part)
    held, asked = setting_of(problem), setting_of(problem.model_copy(update={"givens": tuple(givens), "goal": goal}))
    return (set(held.givens), set(held.goal)) == (set(asked.givens), set(asked.goal))


def _problem_of(part: Part) -> Problem:
    try:
        problem = Problem.model_validate(part.proof)
        setting_of(problem)
    except ValidationError as error:
        raise Unsound(
            Code.INCOMPLETE,
            f"A proof needs a goal, and from 3 to {MOST_POINTS} points, each a capital letter with its coordinates. "
            f"It may have {MOST_LINES} lines.",
            f"证明题需要求证的结论，以及3至{MOST_POINTS}个用大写字母表示并带坐标的点；证明至多{MOST_LINES}行。",
        ) from error
    except Unreadable as error:
        code = Code.CONTRADICTION if isinstance(error, Impossible) else Code.UNREADABLE
        raise Unsound(code, error.message(ENGLISH), error.message(CHINESE)) from error
    return problem
