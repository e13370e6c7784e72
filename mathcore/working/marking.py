"""Marks for a calculation: for its method, for its answer and, in a word problem, for the five findings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache, lru_cache

from i18n import SOURCE_LANGUAGE
from mathcore import tree
from mathcore.algebra.approximation import as_fraction
from mathcore.algebra.effort import TooHard, allowance
from mathcore.errors import TooLarge
from mathcore.judging.checking import unit_of
from mathcore.judging.verdicts import Verdict
from mathcore.tree import Node
from mathcore.working.aspects import AspectFinding, aspect_finding, judge_aspects
from mathcore.working.checking import check_working, read_working
from mathcore.working.final_answers import Asked, FinalAnswer, Judge, final_answer
from mathcore.working.findings import SLIP_MESSAGES, Slip, Status, Working
from mathcore.working.progress import reaches, steps_forward
from mathcore.working.right_answers import in_the_light_of_a_right_answer
from mathcore.working.routes import Route, route_from, route_through_story
from mathcore.working.scheme import Aspect, Scheme
from mathcore.working.shapes import is_plain_number, relations
from mathcore.working.word_problems import SetUp, WordProblem, numbers_in, set_up_of
from mathcore.working.wrong_methods import departure_in, is_right_by_chance, marks_before, with_departure

_CPU_SECONDS = 1.8


@dataclass(frozen=True)
class Calculation:
    """What was set. `text` is the question's wording, and `solution` its worked solution, in sentences or lines."""

    key: str
    marks: int = 1
    given: str = ""
    scheme: Scheme = field(default_factory=Scheme)
    problem: WordProblem | None = None
    text: str = ""
    solution: Sequence[str] = ()
    has_unit: bool = False
    may_round: bool = False


@dataclass(frozen=True)
class MarkedWorking:
    working: Working
    answer: FinalAnswer
    # Marks for method, and for any findings that carry marks.
    step_marks: int
    answer_marks: int
    aspects: tuple[AspectFinding, ...] = ()
    # The answer is right, but the scheme wanted working and there was none.
    lacks_working: bool = False
    # Something that the marks depend on could not be settled.
    is_unsure: bool = False
    # Below 1 where a line was judged against the routes to the key, of which some may be unknown.
    certainty: float = 1
    may_be_right_by_chance: bool = False

    @property
    def marks(self) -> int:
        return self.step_marks + self.answer_marks

    @property
    def is_right_from_wrong_working(self) -> bool:
        return self.answer.verdict is Verdict.CORRECT and bool(self.working.wrong_lines)


def mark_working(
    lines: Sequence[str], calculation: Calculation, judge: Judge, *, language: str = SOURCE_LANGUAGE
) -> MarkedWorking:
    """`judge` gives the verdict on a final answer. There must be at least one line."""
    judge = cache(judge)
    with allowance(_CPU_SECONDS):
        given = starting_line(calculation.given, calculation.key, calculation.may_round)
        if given:
            # Equations that only restate the first line do not make it a word problem.
            calculation = replace(calculation, problem=None)
        working = check_working(
            lines,
            given=given,
            language=language,
            story=not given,
            may_round=calculation.may_round,
            text=calculation.text,
            key="" if calculation.has_unit else calculation.key,
        )
        try:
            has_unit = calculation.has_unit or bool(not given and unit_of(calculation.key))
            asked = Asked(
                has_unit,
                not given,
                _letters_named(calculation),
                calculation.problem,
                calculation.text,
                _subject(calculation.text),
            )
            answer = final_answer(working, judge, asked)
            return _award(calculation, given, working, answer, judge, language)
        except (TooHard, TooLarge):
            return MarkedWorking(working, FinalAnswer("", Verdict.UNDECIDED, len(lines) - 1), 0, 0, is_unsure=True)


@lru_cache(maxsize=1024)
def starting_line(given: str, key: str, may_round: bool = False) -> str:
    """`given`, if working can run from it to the key. It cannot where, say, the question asks for its gradient."""
    if not given:
        return ""
    check = check_working([key], given=given, may_round=may_round)
    return given if check.lines[0].status is Status.RIGHT else ""


def _award(
    calculation: Calculation, given: str, working: Working, answer: FinalAnswer, judge: Judge, language: str
) -> MarkedWorking:
    scheme, problem = calculation.scheme, calculation.problem
    is_right = answer.verdict is Verdict.CORRECT
    set_up = set_up_of(working, problem) if problem else None
    if is_right and not given:
        working = in_the_light_of_a_right_answer(working, answer.line, language)
    working = _reconciled(working, answer, set_up, language)
    start = _tree_of(given)
    landmarks = _landmarks(calculation)
    if start:
        route = route_from(start, working, answer)
    else:
        route = route_through_story(working, answer, judge, set_up, _numbers_given(calculation), landmarks)
    is_sound_and_right = is_right and not working.wrong_lines
    lacks_working = is_sound_and_right and not route.has_method and scheme.bare_answer == "answer_marks"
    method = scheme.method_marks(calculation.marks)
    if is_sound_and_right:
        step_marks = 0 if lacks_working else method
    else:
        step_marks = _method_marks(scheme, method, route, working, start)
    aspects: tuple[AspectFinding, ...] = ()
    if problem and set_up:
        showings = judge_aspects(
            working, problem, set_up, answer, has_method=route.has_method, needs_unit=calculation.has_unit
        )
        aspects = tuple(aspect_finding(each, showings[each], scheme.findings.get(each), language) for each in Aspect)
    has_working = sum(bool(line.maths) for line in working.lines) > 1
    cannot_credit = method and has_working and not (is_right or start or landmarks or route.has_method)
    is_in_words = not (start or (set_up and set_up.equations))
    departure = None
    if is_in_words and answer.verdict is Verdict.INCORRECT:
        departure = departure_in(working, answer, calculation.text, calculation.key, calculation.solution)
    if departure:
        working = with_departure(working, departure, language)
    if departure and departure.is_sure:
        step_marks, cannot_credit = max(step_marks, marks_before(departure, scheme, method)), False
    return MarkedWorking(
        working,
        answer,
        step_marks + sum(each.marks or 0 for each in aspects),
        min(scheme.answer_marks, calculation.marks) * is_sound_and_right,
        aspects,
        lacks_working and method > 0,
        answer.verdict is Verdict.UNDECIDED or bool(working.unsure_lines) or bool(cannot_credit),
        departure.certainty if departure else 1,
        is_in_words
        and is_sound_and_right
        and is_right_by_chance(working, calculation.text, calculation.key, calculation.solution),
    )


def _reconciled(working: Working, answer: FinalAnswer, set_up: SetUp | None, language: str) -> Working:
    """With what the key and the problem say about the lines, which the lines alone could not."""
    is_right = answer.verdict is Verdict.CORRECT
    last = working.lines[answer.line]
    is_bare = not any(line.maths for number, line in enumerate(working.lines) if number != answer.line)
    only_states_it = is_bare and len(last.maths) < 2 and not working.sums
    if is_right and (last.status is not Status.WRONG or only_states_it):
        working = working.with_line(answer.line, Status.RIGHT)
    for number, _ in set_up.equations if set_up else ():
        if set_up and number not in set_up.false_lines:
            working = working.with_line(number, Status.RIGHT)
        elif not is_right or working.wrong_lines:
            working = working.with_line(number, Status.WRONG, Slip.SET_UP, SLIP_MESSAGES[Slip.SET_UP].say(language))
    return working


def _method_marks(scheme: Scheme, method: int, route: Route, working: Working, start: Node | None) -> int:
    """For working that is unfinished or has a slip."""
    reached = _milestones_reached(scheme, working, start)
    earned = sum(milestone.marks for milestone in scheme.milestones[:reached])
    if not route.has_method:
        return min(earned, method)
    slips = len(working.wrong_lines)
    missed = [milestone.marks for milestone in scheme.milestones[reached:]][:slips]
    most = method - sum(missed) - (slips - len(missed))
    if route.is_whole:
        return max(most, min(earned, method))
    for_a_start = scheme.milestones[0].marks if scheme.milestones else (method + 1) // 2
    return max(min(for_a_start, most), min(earned, method))


def _milestones_reached(scheme: Scheme, working: Working, start: Node | None) -> int:
    """Reaching one earns those before it, so that doing two steps in a line costs nothing."""
    sound = [number for number, line in enumerate(working.lines) if line.status in (Status.RIGHT, Status.GIVEN)]
    counted = set(sound) & set(steps_forward(start, working.lines)) if start else set(sound)
    first_wrong = working.first_wrong
    nodes = [
        node for n in counted if first_wrong is None or n < first_wrong or not start for node in working.lines[n].maths
    ]
    milestones = [_tree_of(milestone.line) for milestone in scheme.milestones]
    passed = (n for n, each in enumerate(milestones, 1) if each and any(reaches(node, each) for node in nodes))
    return max(passed, default=0)


def _tree_of(text: str) -> Node | None:
    return next(iter(read_working([text])[0].maths), None)


def _letters_named(calculation: Calculation) -> frozenset[str]:
    """The letters that are asked for and that the question's own wording uses."""
    key = _tree_of(calculation.key)
    asked = {*(tree.variables(key) if key else ()), *(calculation.problem.answer if calculation.problem else ())}
    maths = " ".join(re.findall(r"\$(.+?)\$", calculation.text))
    in_words = re.findall(r"(?<![a-zA-Z'])[b-zB-HJ-Z](?![a-zA-Z])", calculation.text)
    return frozenset(asked & {*re.sub(r"\\text\{.*?\}|\\[a-zA-Z]+", "", maths), *in_words})


def _subject(text: str) -> Node | None:
    formulas = re.findall(r"\$(.+?)\$", text)
    last = _tree_of(formulas[-1]) if formulas else None
    return last if last and tree.variables(last) else None


def _numbers_given(calculation: Calculation) -> set[Fraction]:
    in_text = {Fraction(digits) for digits in re.findall(r"[0-9]{1,20}(?:\.[0-9]{1,20})?", calculation.text)}
    return in_text | (calculation.problem.numbers if calculation.problem else set())


def _landmarks(calculation: Calculation) -> list[Node]:
    """The lines and the intermediate results of every route that the question knows."""
    texts = [*(milestone.line for milestone in calculation.scheme.milestones), *calculation.solution]
    nodes = [node for line in read_working(texts) for node in line.maths]
    values = [side for node in nodes for each in relations(node) for side in each.sides[1:] if is_plain_number(side)]
    if calculation.problem:
        values += [tree.number(as_fraction(value)) for value in calculation.problem.quantities]
    given = _numbers_given(calculation)
    return [*(node for node in nodes if tree.variables(node)), *(v for v in values if not numbers_in(v) <= given)]
