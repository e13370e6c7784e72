"""Marking one typed answer against a question's keys."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from i18n import SOURCE_LANGUAGE, Message
from mathcore.algebra.effort import TooHard, allowance
from mathcore.errors import TooLarge, Unreadable
from mathcore.judging import messages
from mathcore.judging.asked import precision_asked, unmet_request, wants_a_percentage
from mathcore.judging.chains import FalseChain, final_answers
from mathcore.judging.comparing import compare_answers
from mathcore.judging.copying import copying_problem
from mathcore.judging.forms import FORMS, form_problem
from mathcore.judging.misunderstandings import is_an_equation_for_a_number, letter_problem, notation_problem
from mathcore.judging.precision import Tolerance
from mathcore.judging.question import Question, question_of
from mathcore.judging.simplest import outline
from mathcore.judging.solutions import STATEMENTS, solutions_of
from mathcore.judging.values import Standard
from mathcore.judging.verdicts import RIGHT, UNSURE, Ruling, Verdict, best, wrong, wrong_form
from mathcore.limits import MAX_JUDGING_CPU_SECONDS
from mathcore.printing import to_latex, to_plain
from mathcore.reading import Answer, parse_answer
from mathcore.tree import Negative, Node, Number, Percent, Point, Quantity, Quotient, Relation, variables, walk
from mathcore.units.conversion import WrongKindOfUnit
from mathcore.units.table import MEANINGS


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    message: str
    # Where an unreadable answer goes wrong, in characters from 0.
    position: int | None = None
    tree: Node | None = field(default=None, repr=False)
    language: str = field(default=SOURCE_LANGUAGE, repr=False)

    @property
    def reading(self) -> str:
        """The response as it was understood, in LaTeX. Empty if it could not be read."""
        return to_latex(self.tree, self.language) if self.tree else ""


@dataclass(frozen=True)
class Reading:
    latex: str = ""
    problem: str = ""
    position: int | None = None


def read_answer(
    response: str,
    *,
    keys: str | Sequence[str] = (),
    unit: str | None = None,
    text: str = "",
    given: str = "",
    case_matters: bool = False,
    language: str = SOURCE_LANGUAGE,
) -> Reading:
    """How `check_answer` will read `response`, for showing before it is marked. Only the keys' shapes matter."""
    try:
        question = question_of(_each(keys), unit, text, given)
    except Unreadable:
        question = question_of((), unit, text, given)
    try:
        return Reading(to_latex(question.read(response, case_matters=case_matters).tree, language))
    except Unreadable as error:
        return Reading(problem=_explained(error).say(language), position=error.position)


def check_answer(
    keys: str | Sequence[str],
    response: str,
    *,
    form: str | None = None,
    tolerance: Mapping[str, float] | None = None,
    unit: str | None = None,
    text: str = "",
    given: str = "",
    case_matters: bool = False,
    marks_any_kind: bool = False,
    language: str = SOURCE_LANGUAGE,
) -> Judgement:
    """The best verdict that any of `keys` gives. Never raises: a key or setting that is unusable gives `undecided`.

    `text` is the question. An answer of the wrong kind is sent back as `invalid`, unless it `marks_any_kind`.
    """
    try:
        question = question_of(_each(keys), unit, text, given)
        tolerance = tolerance or precision_asked(_each(keys), text)
        standard = Standard(Tolerance.of(tolerance) if tolerance else None, question.context.units)
    except (ValueError, TypeError, AttributeError):
        return Judgement(Verdict.UNDECIDED, messages.BAD_QUESTION.say(language))
    if not question.keys or (form and form not in FORMS):
        return Judgement(Verdict.UNDECIDED, messages.BAD_QUESTION.say(language))
    try:
        answer = question.read(response, case_matters=case_matters)
    except Unreadable as error:
        return Judgement(Verdict.INVALID, _explained(error).say(language), error.position)
    with allowance(MAX_JUDGING_CPU_SECONDS):
        ruling = best(_judge(key, answer.tree, standard, form, given) for key in question.keys)
        if ruling is RIGHT and (request := unmet_request(answer.tree, question)):
            ruling = wrong_form(request)
        elif ruling.verdict is Verdict.INCORRECT and isinstance(answer.tree, Number) and wants_a_percentage(question):
            # The question supplies the sign, as it would a unit.
            ruling = best(_judge(key, Percent(answer.tree), standard, form, given) for key in question.keys)
        problem = None
        if ruling.verdict is Verdict.INCORRECT:
            problem = notation_problem(response, answer.tree, question) or _other_reading(answer, question, standard)
        if ruling is not RIGHT and not problem and not marks_any_kind:
            problem = _wrong_kind(answer.tree, ruling, question, standard, form, given)
    if problem:
        ruling = Ruling(Verdict.INVALID, problem)
    return Judgement(ruling.verdict, ruling.words.say(language), None, answer.tree, language)


def unit_of(keys: str | Sequence[str], *, text: str = "") -> str | None:
    """The unit that the keys are written in, or else the one that the question's `text` asks for."""
    try:
        units = question_of(_each(keys), None, text).context.units
    except Unreadable:
        return None
    return units.name if units else None


def _each(keys: str | Sequence[str]) -> tuple[str, ...]:
    return (keys,) if isinstance(keys, str) else tuple(keys)


def _explained(error: Unreadable) -> Message:
    if error.rest is None:
        return error.explanation
    return messages.REST_READS_AS.with_values(
        problem=error.problem.with_values(**error.values), reading=to_plain(error.rest)
    )


def _other_reading(answer: Answer, question: Question, standard: Standard) -> Message | None:
    """Where the reading was a choice and another would be marked differently."""
    if any(_judge(key, other, standard, None, "").has_right_value for key in question.keys for other in answer.others):
        return messages.TWO_READINGS.with_values(reading=to_plain(answer.tree))
    return None


def _wrong_kind(
    answer: Node, ruling: Ruling, question: Question, standard: Standard, form: str | None, given: str
) -> Message | None:
    if ruling.words is messages.WRONG_KIND_OF_UNIT and (units := standard.units):
        # The question's unit may have been misjudged, a letter dropped, or one of several words misread.
        typed = [part.unit for part in walk(answer) if isinstance(part, Quantity)]
        is_cut_short = any(unit not in MEANINGS and units.name.startswith(unit) for unit in typed)
        is_in_doubt = units.is_inferred or is_cut_short or any(" " in unit for unit in typed)
        return messages.UNIT_NOT_ASKED.with_values(unit=units.name) if is_in_doubt else None
    if ruling.words is messages.FALSE_CHAIN:
        return None
    if _is_on_an_axis(answer) and isinstance(question.keys[0], Number | Negative | Quotient):
        return messages.ONE_COORDINATE
    try:
        if isinstance(answer, STATEMENTS):
            if _value_of_an_expression(answer, question.keys[0], given):
                return None
            answer = final_answers(answer, standard, key_is_a_value=True)[0]
        if form != "solved" and is_an_equation_for_a_number(answer, question):
            return messages.NUMBER_WANTED
        return letter_problem(answer, question) if ruling.verdict is Verdict.INCORRECT else None
    except (FalseChain, WrongKindOfUnit, TooHard, TooLarge):
        return None


def _is_on_an_axis(answer: Node) -> bool:
    """Asked for an intercept, a student may give its point."""
    items = answer.items if isinstance(answer, Point) else ()
    return len(items) == 2 and any(isinstance(each, Number) and not each.value for each in items)


def same_answer(key: Node, response: Node) -> bool | None:
    """Whether two trees of any shape say the same, in whatever form. None if that cannot be settled."""
    with allowance(MAX_JUDGING_CPU_SECONDS):
        ruling = _judge(key, response, Standard(), None, "")
    return None if ruling.verdict in (Verdict.UNDECIDED, Verdict.INVALID) else ruling.has_right_value


def has_form(node: Node, form: str) -> bool | None:
    """Whether a tree is written in one of `FORMS`. None if that cannot be settled."""
    try:
        with allowance(MAX_JUDGING_CPU_SECONDS):
            return form_problem(node, form, node) is None
    except (TooHard, TooLarge):
        return None


def _judge(key: Node, answer: Node, standard: Standard, form: str | None, given: str) -> Ruling:
    try:
        if not isinstance(answer, STATEMENTS):
            return _judge_final(key, answer, standard, form, given)
        if value := _value_of_an_expression(answer, key, given):
            return _judge(key, value, standard, form, given)
        finals = final_answers(
            answer, standard, key_is_a_value=not isinstance(key, STATEMENTS) or bool(solutions_of(key))
        )
        return best(_judge_final(key, final, standard, form, given) for final in finals)
    except FalseChain:
        return wrong(messages.FALSE_CHAIN)
    except WrongKindOfUnit:
        return wrong(messages.WRONG_KIND_OF_UNIT)
    except (TooHard, TooLarge):
        return UNSURE


def _value_of_an_expression(answer: Node, key: Node, given: str) -> Node | None:
    """Asked for the value of 4n - 7, a student writes 4n - 7 = 29."""
    if not (given and isinstance(answer, Relation) and set(answer.operators) == {"="}) or variables(key):
        return None
    try:
        if not variables(answer.sides[0]) or outline(answer.sides[0]) != outline(parse_answer(given)):
            return None
    except Unreadable:
        return None
    rest = answer.sides[1:]
    return rest[0] if len(rest) == 1 else Relation(rest, answer.operators[1:])


def _names_the_value_by_a_formula(answer: Node, key: Node, standard: Standard) -> bool:
    """As p² + q² = 19 does. With one letter, it would be an equation left unsolved."""
    match answer:
        case Relation((formula, value), ("=",)) if len(variables(formula)) > 1 and not variables(key):
            return not isinstance(key, STATEMENTS) and standard.judge(key, value) is RIGHT
    return False


def _judge_final(key: Node, answer: Node, standard: Standard, form: str | None, given: str) -> Ruling:
    ruling = compare_answers(key, answer, standard)
    if ruling.verdict is Verdict.INCORRECT and _names_the_value_by_a_formula(answer, key, standard):
        return wrong_form(messages.VALUE_ALONE)
    # Asked to make x the subject, or to write y in some form, a student may give the right-hand side alone.
    if ruling.verdict is not Verdict.CORRECT and not (form and ruling.words is messages.AS_EQUATION):
        return ruling
    # Where the question asks for a percentage, the sign is its unit, and no part of the number's form.
    is_percentage = standard.units is not None and standard.units.meaning("%") is not None
    model = Percent(key) if is_percentage else key
    problem = (given and copying_problem(answer, given, key, form, standard.units)) or (
        form and form_problem(answer, form, model)
    )
    return wrong_form(problem) if problem else RIGHT
