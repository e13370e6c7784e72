"""Marking one typed answer against a question's keys."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from i18n import SOURCE_LANGUAGE
from mathcore.algebra.effort import TooHard, allowance
from mathcore.errors import TooLarge, Unreadable
from mathcore.judging import messages
from mathcore.judging.chains import FalseChain, final_answers
from mathcore.judging.comparing import compare_answers
from mathcore.judging.copying import copying_problem
from mathcore.judging.forms import FORMS, form_problem
from mathcore.judging.misunderstandings import misunderstanding
from mathcore.judging.precision import Tolerance
from mathcore.judging.rereading import as_meant
from mathcore.judging.simplest import outline
from mathcore.judging.solutions import STATEMENTS, solutions_of
from mathcore.judging.values import Standard
from mathcore.judging.verdicts import RIGHT, UNSURE, Finding, Verdict, best, wrong, wrong_form
from mathcore.languages import WORDS
from mathcore.limits import MAX_JUDGING_CPU_SECONDS
from mathcore.printing import to_latex
from mathcore.reading import parse_answer
from mathcore.tree import Node, Percent, Relation, variables
from mathcore.units.conversion import WrongKindOfUnit, converted
from mathcore.units.table import MEANINGS
from mathcore.units.vocabulary import Vocabulary, vocabulary_for

_WORD_AT_THE_END = re.compile(rf"\d *([a-z]{{4,}}|{WORDS.character}+) *$")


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


def read_answer(response: str, *, unit: str | None = None, language: str = SOURCE_LANGUAGE) -> Reading:
    """How `check_answer` will read `response`, for showing before it is marked."""
    try:
        return Reading(to_latex(parse_answer(response, vocabulary_for(unit) if unit else None), language))
    except Unreadable as error:
        return Reading(problem=error.message(language), position=error.position)


def check_answer(
    keys: str | Sequence[str],
    response: str,
    *,
    form: str | None = None,
    tolerance: Mapping[str, float] | None = None,
    unit: str | None = None,
    given: str = "",
    language: str = SOURCE_LANGUAGE,
) -> Judgement:
    """The best verdict that any of `keys` gives. Never raises: a key or setting that is unusable gives `undecided`."""
    try:
        wanted, units = _read_keys((keys,) if isinstance(keys, str) else tuple(keys), unit)
        standard = Standard(Tolerance.of(tolerance) if tolerance else None, units)
    except (ValueError, TypeError, AttributeError):
        wanted = ()
    if not wanted or (form and form not in FORMS):
        return Judgement(Verdict.UNDECIDED, messages.BAD_QUESTION.say(language))
    try:
        answer = parse_answer(as_meant(response, wanted), units)
    except Unreadable as error:
        return Judgement(Verdict.INVALID, error.message(language), error.position)
    with allowance(MAX_JUDGING_CPU_SECONDS):
        finding = best(_judge(key, answer, standard, form, given) for key in wanted)
    if finding.verdict is Verdict.INCORRECT:
        finding = misunderstanding(response, answer, wanted) or finding
    return Judgement(finding.verdict, finding.words.say(language), None, answer, language)


def same_answer(key: Node, response: Node) -> bool | None:
    """Whether two trees of any shape say the same, in whatever form. None if that cannot be settled."""
    with allowance(MAX_JUDGING_CPU_SECONDS):
        finding = _judge(key, response, Standard(), None, "")
    return None if finding.verdict in (Verdict.UNDECIDED, Verdict.INVALID) else finding.has_right_value


def has_form(node: Node, form: str) -> bool | None:
    """Whether a tree is written in one of `FORMS`. None if that cannot be settled."""
    try:
        with allowance(MAX_JUDGING_CPU_SECONDS):
            return form_problem(node, form, node) is None
    except (TooHard, TooLarge):
        return None


@lru_cache(maxsize=2048)
def _read_keys(keys: tuple[str, ...], unit: str | None) -> tuple[tuple[Node, ...], Vocabulary | None]:
    # A key of "40 metres" has a unit, even if the question does not declare one.
    if not unit and keys and (word := _WORD_AT_THE_END.search(keys[0])) and word[1] in MEANINGS:
        unit = word[1]
    if not unit:
        return tuple(map(parse_answer, keys)), None
    units = vocabulary_for(unit)
    try:
        trees = tuple(parse_answer(key, units) for key in keys)
        for each in trees:
            converted(each, units)
    except (Unreadable, WrongKindOfUnit):
        # The h of a key such as 3h cm is a variable, not hours.
        units = vocabulary_for(unit, frozenset(re.findall(r"(?<![a-zA-Z])[a-zA-Z](?![a-zA-Z])", " ".join(keys))))
        trees = tuple(parse_answer(key, units) for key in keys)
    return trees, units


def _judge(key: Node, answer: Node, standard: Standard, form: str | None, given: str) -> Finding:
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


def _judge_final(key: Node, answer: Node, standard: Standard, form: str | None, given: str) -> Finding:
    finding = compare_answers(key, answer, standard)
    if finding.verdict is Verdict.INCORRECT and _names_the_value_by_a_formula(answer, key, standard):
        return wrong_form(messages.VALUE_ALONE)
    # Asked to make x the subject, or to write y in some form, a student may give the right-hand side alone.
    if finding.verdict is not Verdict.CORRECT and not (form and finding.words is messages.AS_EQUATION):
        return finding
    # Where the question asks for a percentage, the sign is its unit, and no part of the number's form.
    is_percentage = standard.units is not None and standard.units.meaning("%") is not None
    model = Percent(key) if is_percentage else key
    problem = (given and copying_problem(answer, given, key, form, standard.units)) or (
        form and form_problem(answer, form, model)
    )
    return wrong_form(problem) if problem else RIGHT
