"""Forms that a question asks for in its own words, where the teacher has set none."""

import re
from contextlib import suppress

from i18n import Message
from mathcore import tree
from mathcore.algebra.effort import TooHard
from mathcore.errors import TooLarge
from mathcore.judging import messages
from mathcore.judging.forms import form_problem, values_in
from mathcore.judging.question import Question
from mathcore.languages import WORDS
from mathcore.question_numbers import Given
from mathcore.tree import Node

NAMES_A_PRECISION = f"{WORDS.decimal_places}|{WORDS.significant_figures}"

_SIGNIFICANT_FIGURES = re.compile(WORDS.significant_figures, re.IGNORECASE)
_DECIMAL_PLACES = re.compile(WORDS.decimal_places, re.IGNORECASE)
_NAMED_FORMS = {
    "decimal": WORDS.instruction_decimal,
    "single_fraction": WORDS.instruction_fraction,
    "mixed_number": WORDS.instruction_mixed_number,
    "scientific": WORDS.instruction_scientific,
}
_OFFERS_A_CHOICE = re.compile(rf"\bor\b|{WORDS.either}")
_ENDS_IN_ZERO = re.compile(r"(?:[a-z] ?= ?)?(?P<number>-?\d+\.(?P<places>\d*0))(?: ?[^\W\d]+[²³]?)?")


def precision_asked(keys: tuple[str, ...], text: str) -> dict[str, float] | None:
    """Rounded to one decimal place, 4.97 is 5.0 and not 5. Only a last zero needs this, since it adds no value."""
    if len(keys) != 1 or not (key := _ENDS_IN_ZERO.fullmatch(keys[0])):
        return None
    if _SIGNIFICANT_FIGURES.search(text) and (figures := len(re.sub(r"\D", "", key["number"]).lstrip("0"))):
        return {"significant_figures": figures}
    return {"decimal_places": len(key["places"])} if _DECIMAL_PLACES.search(text) else None


def wants_a_percentage(question: Question) -> bool:
    is_one = all(isinstance(key, tree.Percent) for key in question.keys)
    return is_one and not question.context.units and bool(re.search(WORDS.what_percentage, question.context.text))


def unmet_request(answer: Node, question: Question) -> Message | None:
    """For an answer with the right value."""
    if wants_a_percentage(question) and tree.Percent not in map(type, tree.walk(answer)):
        return messages.AS_PERCENTAGE
    units = question.context.units
    if units and _is_left_unconverted(answer, question):
        return messages.CONVERT.with_values(unit=units.name)
    with suppress(TooHard, TooLarge):
        return _problem_with_a_named_form(answer, question)
    return None


def _problem_with_a_named_form(answer: Node, question: Question) -> Message | None:
    """Of "Write 3/4 as a decimal". The words may be about something else unless they name one form, the key's."""
    text = question.context.text
    named = [form for form, words in _NAMED_FORMS.items() if re.search(rf"(?i)(?<![a-z]){words}", text)]
    if len(named) != 1 or _OFFERS_A_CHOICE.search(text) or any(map(tree.variables, values_in(answer))):
        return None
    if any(form_problem(key, named[0], key) for key in question.keys):
        return None
    return form_problem(answer, named[0], question.keys[0])


def _is_left_unconverted(answer: Node, question: Question) -> bool:
    """It is an amount of the question's, still in a unit that is not the key's."""
    context = question.context
    assert context.units
    meaning = context.units.meaning
    wanted = {context.units.unit, *(meaning(each.unit) for key in question.keys for each in _amounts(key))}
    others = {each.unit for each in _amounts(answer) if meaning(each.unit) not in wanted}
    # The question's units are known factor by factor: km and h for km/h, and m for m².
    factors = [factor for unit in others for factor in context.unit_names.factors_at(unit, 0)]
    if not factors or any(context.units_mentioned.isdisjoint(factor.meanings) for factor in factors):
        return False
    return {part.value for part in tree.walk(answer) if isinstance(part, tree.Number)} <= Given(context.text).stated


def _amounts(node: Node) -> list[tree.Quantity]:
    return [part for part in tree.walk(node) if isinstance(part, tree.Quantity)]
