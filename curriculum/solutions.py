"""A worked solution, laid out as a teacher in its language would write it on the board."""

import re
from dataclasses import dataclass

from curriculum.generators.discovery import catalogue
from curriculum.languages import Language, language_for
from i18n import gettext_lazy as _
from i18n.languages import writing_of
from mathcore.errors import Unreadable
from mathcore.printing import to_latex
from mathcore.reading import parse
from mathcore.tree import And, Listing, Relation, Symbol, variables
from mathcore.units.naming import unit_name
from mathcore.working.shapes import is_solved
from questions.content import Part, Question, Step
from questions.richtext import as_literal

_LET = _("Let ${letter}$ be what the question asks for.")


@dataclass(frozen=True)
class Solution:
    """`steps` are the part's own, one for one. The texts are Markdown, and may be empty."""

    opening: str
    # The system that the question sets, as LaTeX, with the numbers that the steps call its equations by.
    system: str
    steps: tuple[Step, ...]
    # A sentence that answers a word problem.
    closing: str


def laid_out(question: Question, part: Part) -> Solution:
    language, is_a_story = language_for(question.language), _is_a_story(part)
    system = _numbered(part.given, language) if part.solution else ""
    is_numbered, steps = bool(system), []
    for step in _with_unknown_named(question, part) if is_a_story else part.solution:
        text = language.citing_equations(step.text) if is_numbered else step.text
        numbered = "" if is_numbered else _numbered(step.maths, language)
        is_numbered |= bool(numbered)
        steps.append(step.model_copy(update={"text": text, "maths": numbered or step.maths}))
    opening = language.proof_opening if part.is_a_proof else language.solution_opening
    is_opened = not steps or part.is_written or steps[0].text.startswith(opening)
    return Solution("" if is_opened else opening, system, tuple(steps), _closing(question, part) if is_a_story else "")


def _is_a_story(part: Part) -> bool:
    if generator := catalogue().get(part.skill):
        return generator.is_word_problem
    return part.conditions is not None and not part.given


def _numbered(latex: str, language: Language) -> str:
    """Empty unless it is a system that is still to be solved."""
    try:
        system = parse(latex)
    except Unreadable:
        return ""
    items = system.items if isinstance(system, And | Listing) else ()
    statements = [each for each in items if isinstance(each, Relation) and variables(each)]
    has_values = any(is_solved(each) and len(variables(each)) == 1 for each in statements)
    is_a_system = r"\begin{cases}" in latex or (len(variables(system)) > 1 and not has_values)
    is_solved_already = all(isinstance(each.sides[0], Symbol) and len(variables(each)) == 1 for each in statements)
    if not is_a_system or is_solved_already or not 1 < len(statements) == len(items) <= len(language.equation_labels):
        return ""
    rows = (rf"{to_latex(each)}&\text{{{label}}}" for each, label in zip(items, language.equation_labels, strict=False))
    return r"\begin{cases}" + r"\\".join(rows) + r"\end{cases}"


def _with_unknown_named(question: Question, part: Part) -> tuple[Step, ...]:
    """A letter is introduced before it is used."""
    asked = list(part.conditions.answer) if part.conditions else []
    place = next((place for place, step in enumerate(part.solution) if step.maths), None)
    if len(asked) != 1 or place is None:
        return part.solution
    (letter,), first = asked, part.solution[place]
    said = " ".join([question.text_of(part), *(step.text for step in part.solution[: place + 1])])
    if not _has_letter(first.maths, letter) or _has_letter(said, letter):
        return part.solution
    between = writing_of(question.language).between_sentences
    text = between.join(filter(None, [_LET.say(question.language, letter=letter), first.text]))
    return (*part.solution[:place], first.model_copy(update={"text": text}), *part.solution[place + 1 :])


def _has_letter(text: str, letter: str) -> bool:
    return bool(re.search(rf"(?<![a-zA-Z]){re.escape(letter)}(?![a-zA-Z])", re.sub(r"\\[a-zA-Z]+", " ", text)))


def _closing(question: Question, part: Part) -> str:
    key = part.single_key
    if not (part.solution and key and key.answers) or key.is_text:
        return ""
    try:
        amount = parse(key.answers[0])
    except Unreadable:
        return ""
    if variables(amount):
        return ""
    unit = unit_name(key.unit or "", question.language).replace("^2", "²").replace("^3", "³")
    asked = part.prompt or question.stem
    return language_for(question.language).answer_sentence(asked, f"${to_latex(amount)}$", as_literal(unit))
