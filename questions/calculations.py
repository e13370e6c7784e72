"""A typed part, in the terms in which its working is marked."""

from mathcore import Unreadable, parse_answer
from mathcore.tree import variables
from mathcore.working import Calculation, WordProblem
from mathcore.working.shapes import is_solved, is_statement
from questions.content import Key, Question
from questions.parts.typed import TypedPart


def calculation_of(question: Question, part: TypedPart, *, followed: Key | None = None) -> Calculation:
    """With a `followed` key, which comes of the student's earlier answers, their numbers may not be the question's."""
    assert part.key
    conditions = None if followed else part.conditions
    return Calculation(
        key=part.key.answers[0],
        marks=part.marks,
        given="" if followed else part.given,
        scheme=part.mark_scheme,
        problem=WordProblem(**conditions.model_dump()) if conditions else None,
        text="" if followed else " ".join([question.stem, part.prompt, question.figure.alt if question.figure else ""]),
        solution=[each for step in part.solution for each in (step.text, step.maths) if each],
        has_unit=bool(part.key.unit),
        may_round=bool(part.key.tolerance),
    )


def final_key(key: Key) -> Key:
    """Every line on the way to x = 5 has the same solution, so only a solved line is the answer."""
    try:
        answer = parse_answer(key.answers[0])
    except Unreadable:
        return key
    is_a_solution = (
        is_statement(answer) and is_solved(answer) and (len(variables(answer)) == 1 or "," in key.answers[0])
    )
    return key.model_copy(update={"form": "solved"}) if is_a_solution and not key.form else key
