"""The mathematics that a model writes among its words, where the validator does not look for a false line."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from authoring.drafting.replies import Objection
from authoring.languages import WORDS
from mathcore.errors import TooLarge, Undefined
from mathcore.evaluation import evaluate
from mathcore.question_numbers import Given
from questions.content import Part, Question, Step
from questions.parts import NumericPart
from questions.validator import Code
from questions.validator.marking import read
from questions.validator.report import Unsound
from questions.validator.search import Values
from questions.validator.teaching import hint_faults, solution_faults

_FORMULA = re.compile(rf"(?<!\\)\$(?P<maths>[^$]+)\$(?P<remainder>\W*{WORDS.remainder})?")
_WORDS = r"\\(?:text|mathrm)\{[^{}]*\}"
# Words in the middle may be the units of a conversion, as in 1 m = 100 cm, so only those at the ends are dropped.
_BETWEEN_WORDS = re.compile(rf"\s*(?:{_WORDS})?((?:(?!{_WORDS}).)+?)(?:\\[ ,;])?(?:{_WORDS})?[\s.]*")


def prose_objections(question: Question) -> list[Objection]:
    """For a one-part question that the validator has proved. Feedback may quote a false sum, and a hint try a value."""
    part = question.parts[0]
    in_hints = [formula for hint in part.hints for formula in _formulas(hint)]
    in_solution = [formula for step in part.solution for formula in (*_formulas(step.text), step.maths)]
    answer = _answer_of(part)
    false = [
        *(formula for formula in in_hints if _is_false(formula, part, {})),
        *(formula for formula in in_solution if _is_false(formula, part, answer)),
    ]
    objections = [
        Objection(
            code=Code.SOLUTION_DOES_NOT_FOLLOW, advice=_("This is not true: %(maths)s") % {"maths": formula[:200]}
        )
        for formula in false
    ]
    feedback = part.model_copy(update={"hints": tuple(slip.feedback for slip in part.known_errors)})
    if part.single_key and any(hint_faults(feedback, part.single_key, question.stem)):
        advice = _("The feedback on a likely error gives the answer away, before the student's next try.")
        objections.append(Objection(code=Code.HINT_GIVES_ANSWER, advice=advice))
    if any(_is_told_for_no_reason(value, part, question.stem) for value in answer.values()):
        advice = _("The text gives the answer away. Leave out the working and the answer.")
        objections.append(Objection(code=Code.HINT_GIVES_ANSWER, advice=advice))
    return objections


def _is_told_for_no_reason(value: object, part: Part, text: str) -> bool:
    """A number that the equations need may happen to be the answer too."""
    needed = [*part.conditions.equations, *part.conditions.constraints] if part.conditions else []
    return value in Given(text).stated and value not in Given(" ".join(needed)).stated


def _formulas(prose: str) -> Iterator[str]:
    return (found["maths"] for found in _FORMULA.finditer(prose) if not found["remainder"])


def _answer_of(part: Part) -> Values:
    """Empty where the answer may have been rounded, since the solution then has the exact value too."""
    stated = part.conditions.answer if part.conditions else {}
    try:
        values = {name: evaluate(read(value), {}) for name, value in stated.items()}
    except (Unsound, Undefined, TooLarge):
        return {}
    equations = part.conditions.equations if part.conditions else ()
    return {} if any(_is_false(equation, part, values) for equation in equations) else values


def _is_false(formula: str, part: Part, values: Values) -> bool:
    if not (found := _BETWEEN_WORDS.fullmatch(formula)):
        return False
    line = NumericPart(solution=(Step(maths=found[1]),))
    try:
        return any(solution_faults(line, values))
    except Unsound:
        return False
