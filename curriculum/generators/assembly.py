"""Turns what a generator declares into a `Question` in one language."""

import random
from fractions import Fraction
from typing import Any

from curriculum.generators import notation
from curriculum.generators.draw import Draw
from curriculum.generators.problem import Answer, Problem, SeveralParts, SolutionLine, WrongAnswer, maths_of
from i18n import Message, pgettext_lazy
from mathcore import Verdict
from mathcore.units.naming import unit_name
from questions.content import Conditions, Key, Misconception, Option, Part, Question, Step, Task
from questions.parts import (
    BlanksPart,
    CalculationPart,
    ChoicePart,
    ExpressionPart,
    GridPart,
    NumericPart,
    ProofPart,
    TrueFalsePart,
)
from questions.validator.marking import verdict_on

MOST_OPTIONS = 4
MOST_HINTS = 3
TRUE, FALSE = pgettext_lazy("option", "True"), pgettext_lazy("option", "False")


def assemble(problem: Problem | SeveralParts, draw: Draw, skill: str) -> Question:
    if isinstance(problem, SeveralParts):
        parts = tuple(_part(part, draw, skill, draw.say(part.text)) for part in problem.parts)
        return Question(language=draw.language, stem=draw.say(problem.stem), figure=problem.figure, parts=parts)
    text = draw.say(problem.text)
    stem, prompt = ("", text) if isinstance(problem.answer, list) else (text, "")
    part = _part(problem, draw, skill, prompt)
    return Question(language=draw.language, stem=stem, figure=problem.figure, parts=(part,))


def _part(problem: Problem, draw: Draw, skill: str, prompt: str) -> Part:
    kind, answering = _answering(problem, draw)
    solution = tuple(_step(line, draw) for line in problem.solution)
    return kind(
        prompt=prompt,
        marks=problem.marks,
        skill=problem.skill or skill,
        given=problem.given,
        conditions=problem.check if isinstance(problem.check, Conditions) else None,
        task=problem.check if isinstance(problem.check, Task) else None,
        hints=tuple(map(draw.say, problem.hints)) or _reasons(solution),
        solution=solution,
        **answering,
    )


def _step(line: SolutionLine, draw: Draw) -> Step:
    if isinstance(line, Message):
        return Step(text=draw.say(line))
    if isinstance(line, str):
        return Step(maths=line)
    return Step(text=draw.say(line[0]), maths=line[1], figure=line[2] if len(line) == 3 else None)


def _reasons(solution: tuple[Step, ...]) -> tuple[str, ...]:
    """The last step's is left out where there are others, since it may state the answer."""
    reasons = [step.text for step in solution if step.text]
    return tuple(dict.fromkeys(reasons[:-1] or reasons))[:MOST_HINTS]


def _answering(problem: Problem, draw: Draw) -> tuple[type[Part], dict[str, Any]]:
    """The type, and the fields that say how the part is answered and marked."""
    answer = problem.answer
    if part := problem.part:
        responses = [(wrong, part.wrong_response(wrong.answer)) for wrong in problem.mistakes if wrong.answer]
        mistakes = _misconceptions([wrong._replace(answer=text) for wrong, text in responses if text], problem, draw)
        fields = {name: getattr(part, name) for name in part.model_fields_set}
        return type(part), fields | ({"misconceptions": mistakes} if mistakes else {})
    if problem.grid:
        mistakes = _misconceptions([wrong for wrong in problem.mistakes if wrong.answer is not None], problem, draw)
        return GridPart, {"grid": problem.grid, "misconceptions": mistakes}
    if answer is None:
        return ProofPart, {"proof": problem.proof and dict(problem.proof)}
    if isinstance(answer, bool):
        return TrueFalsePart, {"options": _true_and_false(answer, problem, draw)}
    if isinstance(answer, list):
        blanks = tuple(_key(entry, problem, draw) for entry in answer)
        return BlanksPart, {"blanks": blanks}
    if isinstance(answer, Message) or problem.as_choice:
        options = _options(answer, problem, draw)
        draw.require(len(options) >= (2 if isinstance(answer, Message) else 3))
        return ChoicePart, {"options": options}
    if draw.variation.as_choice and len(options := _options(answer, problem, draw)) >= 3:
        return ChoicePart, {"options": options}
    key = _key(answer, problem, draw)
    wrong_answers = [wrong for wrong in problem.mistakes if _is_marked_down(wrong.answer, key, problem, draw)]
    kind, working = _typed(key, problem)
    return kind, working | {
        "key": key,
        "follow_through": problem.follow_through,
        "misconceptions": _misconceptions(wrong_answers, problem, draw),
    }


def _typed(key: Key, problem: Problem) -> tuple[type[Part], dict[str, Any]]:
    """Marks beyond the answer's one are for method. With one mark, working is checked but need not be shown."""
    if problem.marks > 1 and _has_working(key, problem):
        return CalculationPart, {}
    is_number = set(key.answers[0].replace(r"\frac", "")) <= set("0123456789.-/{}")
    return NumericPart if is_number else ExpressionPart, {"offers_working": _has_working(key, problem)}


def _has_working(key: Key, problem: Problem) -> bool:
    """A value that is read off or recalled has none: its solution writes nothing but the answer."""
    written = {maths_of(line).replace(" ", "") for line in problem.solution if not isinstance(line, Message)} - {""}
    answers = {answer.replace(" ", "") for answer in key.answers}
    return bool(written if problem.given else written - answers)


def _key(answer: Answer, problem: Problem, draw: Draw) -> Key:
    answers = tuple(_written(entry, problem, draw) for entry in (answer, *problem.also_accepted))
    return Key(answers=answers, form=_form_asked_for(problem), tolerance=problem.tolerance, unit=problem.unit)


def _form_asked_for(problem: Problem) -> str | None:
    """A key may be written as a decimal, but a student must give one only if the text says so."""
    is_unasked = problem.form == "decimal" and not (problem.tolerance or problem.asks_for_decimal)
    return "simplified" if is_unasked else problem.form


def _written(answer: Answer | None, problem: Problem, draw: Draw) -> str:
    """A number is written in the form that the problem asks for."""
    if isinstance(answer, Message | str):
        return draw.say(answer)
    if not isinstance(answer, int | Fraction):
        raise TypeError(f"{answer!r} is not exact: give a whole number, a Fraction or LaTeX.")
    places = (problem.tolerance or {}).get("decimal_places")
    if places is not None:
        return notation.decimal(answer, int(places))
    if problem.form == "decimal":
        return notation.decimal(answer if notation.terminates(answer) else notation.rounded(answer, 2))
    return notation.mixed(answer) if problem.form == "mixed_number" else notation.number(answer)


def _is_marked_down(answer: Answer | None, key: Key, problem: Problem, draw: Draw) -> bool:
    if answer is None:
        return False
    return verdict_on(key, _written(answer, problem, draw)) not in (Verdict.CORRECT, Verdict.UNDECIDED)


def _misconceptions(wrong_answers: list[WrongAnswer], problem: Problem, draw: Draw) -> tuple[Misconception, ...]:
    """Where two errors give one answer, the first that is listed explains it."""
    by_response: dict[str, Misconception] = {}
    for mistake, answer, feedback in wrong_answers:
        response = _written(answer, problem, draw)
        by_response.setdefault(
            response, Misconception(name=mistake.name, response=response, feedback=draw.say(feedback))
        )
    return tuple(by_response.values())


def _true_and_false(answer: bool, problem: Problem, draw: Draw) -> tuple[Option, ...]:
    wrong = next((wrong for wrong in problem.mistakes if wrong.answer is (not answer)), None)
    return tuple(
        Option(text=draw.say(text), credit=1) if value == answer else _wrong_option(draw.say(text), wrong, draw)
        for value, text in ((True, TRUE), (False, FALSE))
    )


def _options(answer: Answer, problem: Problem, draw: Draw) -> tuple[Option, ...]:
    def shown(entry: Answer) -> str:
        if isinstance(entry, Message):
            return draw.say(entry)
        unit = unit_name(problem.unit or "", draw.language).replace("^2", "²").replace("^3", "³").replace("$", r"\$")
        return f"${_written(entry, problem, draw)}${'' if unit in ('', '°', '%') else ' '}{unit}"

    def has_another_value(entry: Answer, others: list[Answer]) -> bool:
        if isinstance(entry, Message):
            return entry not in others
        numbers = tuple(_written(other, problem, draw) for other in others if not isinstance(other, Message))
        return not numbers or verdict_on(Key(answers=numbers), _written(entry, problem, draw)) == Verdict.INCORRECT

    offered: list[Answer] = [answer]
    options = [Option(text=shown(answer), credit=1)]
    candidates = [(wrong.answer, wrong) for wrong in problem.mistakes] + [(o, None) for o in problem.other_options]
    for entry, wrong in candidates:
        if entry is not None and len(options) < MOST_OPTIONS and has_another_value(entry, offered):
            offered.append(entry)
            options.append(_wrong_option(shown(entry), wrong, draw))
    # Seeded from the mathematics, so that every language has one order.
    random.Random(problem.check.model_dump_json()).shuffle(options)
    return tuple(options)


def _wrong_option(text: str, wrong: WrongAnswer | None, draw: Draw) -> Option:
    if wrong is None:
        return Option(text=text)
    return Option(text=text, feedback=draw.say(wrong.feedback), misconception=wrong.mistake.name)
