"""Turns the lines of a photo into the same Answer that typing would have given."""

import re
from collections.abc import Sequence

from grading.graders import grader_for
from handwriting.reading import Expectation
from mathcore import to_latex
from mathcore.tree import Or
from mathcore.units.table import MEANINGS
from mathcore.working import check_working
from questions.answers import MOST_LINES, Answer
from questions.content import Part, Question

TRAILING_UNIT = re.compile(
    r"(?<=[\d}])\s*(\(?(?:\\text\{[^{}]*\}|[A-Za-z]+(?:/[a-z]+)?)(?:\^\{[23]\}|[²³])?\)?)[.。]?$"
)


def is_prose(part: Part) -> bool:
    return part.is_prose or (bool(part.box_keys) and all(key.is_text for key in part.box_keys))


def expectation_of(question: Question, part: Part) -> Expectation:
    if option_letters := grader_for(part).letters_written(part):
        return Expectation(option_letters, has_question=True)
    shown = " ".join([part.given, *re.findall(r"\$(.+?)\$", f"{question.stem} {part.prompt}")])
    letters = re.findall("[A-Za-z]", re.sub(r"\\text\{.*?\}|\\[a-zA-Z]+|sqrt|sin|cos|tan|log|pi", "", shown))
    return Expectation("".join(sorted(set(letters))), is_prose(part), has_question=True)


def written_lines(texts: Sequence[str]) -> list[tuple[int, str]]:
    """Each line of the answer, with the number of the photo's line that holds it."""
    return [(number, line.strip()) for number, text in enumerate(texts) for line in text.splitlines() if line.strip()]


def answer_from(part: Part, texts: Sequence[str], order: Sequence[int] = ()) -> Answer:
    """`order` is the one in which the writer saw the options.

    Raises ValidationError where there is more than any answer may hold.
    """
    lines = [line for _number, line in written_lines(texts)]
    return grader_for(part).answer_from(part, lines, order) if lines else Answer()


def final_answer(lines: Sequence[str]) -> str:
    """The last line that is not a check. Solutions that were given a line each are put together."""
    if len(lines) == 1:
        return lines[0]
    working = check_working(lines[-MOST_LINES:])
    stated = [line for line in working.lines if not line.is_check] or list(working.lines)
    if isinstance(working.result, Or) and not any(isinstance(tree, Or) for tree in stated[-1].maths):
        return to_latex(working.result)
    return stated[-1].text


def with_unit(answer: str) -> tuple[str, str]:
    """An answer's mathematics and the unit written after it, if there is one."""
    match = TRAILING_UNIT.search(answer)
    unit = without_markup(match[1]).replace("^{2}", "²").replace("^{3}", "³").strip("() ") if match else ""
    # One Latin letter alone is likelier to be an unknown.
    is_unit = unit.rstrip("²³").split("/")[0] in MEANINGS and not re.fullmatch("[A-Za-z][²³]?", unit)
    if match and (is_unit or r"\text" in match[1]):
        return answer[: match.start()].strip(), unit
    return answer, ""


def without_markup(latex: str) -> str:
    return re.sub(r"\s+", " ", re.sub(r"\\text\{([^{}]*)\}", r"\1", latex)).strip()
