"""From a question as it was written, with placeholders, to a version with numbers in their places."""

from collections.abc import Callable, Iterator
from itertools import cycle
from typing import Any

from i18n import gettext_lazy as _
from questions.content import Question
from questions.keys import default_form
from questions.random_numbers.drawing import Draw, read_numbers
from questions.random_numbers.formulas import read_formula
from questions.random_numbers.placing import PLACEHOLDER, Notation, placed
from questions.random_numbers.spelling import UNCLOSED, check_brackets, check_joins
from questions.validator.report import Code, Unsound

# A key's form, where it is to be that in which each version's answer is written.
AS_WRITTEN = "as_written"
# The versions that the editor shows, and that the gate checks, come from this seed.
SHOWN_SEED = "shown"
_PLAIN_FIELDS = ("answers", "answer", "response", "given", "follow_through", "equations", "constraints", "line")
_NOTATIONS = dict.fromkeys(_PLAIN_FIELDS, Notation.PLAIN) | {"maths": Notation.LATEX}


def has_placeholders(question: Question) -> bool:
    # Each text is searched by itself, since in JSON a list of lists also starts with two brackets.
    return any(
        UNCLOSED.search(text) or any(map(str.isalpha, "".join(PLACEHOLDER.findall(text))))
        for text, _notation in _texts(question.model_dump(mode="json"), Notation.PROSE)
    )


def filled(question: Question, draw: Draw) -> Question:
    """Raises `Unsound`."""
    assert question.numbers
    numbers = read_numbers(question.numbers)
    amounts, names = numbers.amounts(draw), numbers.names

    def value_of(text: str, is_approximate: bool) -> str:
        try:
            amount = read_formula(text, names).amount(amounts)
        except ArithmeticError as error:
            message = _("[[{text}]] has no value, or one that is too large.", text=text[:60])
            raise Unsound(Code.OUT_OF_DOMAIN, message) from error
        if not (amount.is_exact or is_approximate):
            message = _("[[{text}]] is not exact. Round it, as in [[{text}: 2]] for two decimal places.")
            raise Unsound(Code.OUT_OF_DOMAIN, message.with_values(text=text[:60]))
        return str(amount)

    for text, notation in _texts(question.model_dump(mode="json", exclude={"numbers", "figure"}), Notation.PROSE):
        check_brackets(text, names)
        check_joins(text, notation, lambda inner: value_of(inner, True))
    return with_values(question, value_of)


def _texts(value: Any, notation: Notation) -> Iterator[tuple[str, Notation]]:
    if isinstance(value, str):
        yield value, notation
    elif isinstance(value, list):
        for each in value:
            yield from _texts(each, notation)
    elif isinstance(value, dict):
        for name, each in value.items():
            yield from _texts(each, _notations(value).get(name, notation))


def _notations(fields: dict[str, Any]) -> dict[str, Notation]:
    return {} if fields.get("is_text") else _NOTATIONS


def with_values(question: Question, value_of: Callable[[str, bool], str]) -> Question:
    """`value_of` is given each placeholder's text, and whether it is in a key that has a tolerance."""
    fields = question.model_dump(mode="json", exclude={"numbers", "figure"})
    return Question.from_json(_filled(fields, Notation.PROSE, value_of, False) | {"figure": question.figure})


def _filled(value: Any, notation: Notation, value_of: Callable[[str, bool], str], is_approximate: bool) -> Any:
    if isinstance(value, str):
        return placed(value, notation, lambda text: value_of(text, is_approximate)) if "[[" in value else value
    if isinstance(value, list):
        return [_filled(each, notation, value_of, is_approximate) for each in value]
    if not isinstance(value, dict):
        return value
    fields = {
        name: _filled(each, _notations(value).get(name, notation), value_of, bool(value.get("tolerance")))
        for name, each in value.items()
    }
    if value.get("form") == AS_WRITTEN:
        fields["form"] = default_form(fields["answers"]) or _usual_form(value["answers"])
    return fields


def _usual_form(answers: list[str]) -> str | None:
    """With numbers that do not cancel. A version whose answer is 2/4 is then refused, and not marked more loosely."""
    primes = cycle(("7", "11", "13", "17", "19", "23"))
    return default_form([placed(answer, Notation.PLAIN, lambda _text: next(primes)) for answer in answers])


def sample_of(question: Question) -> Question:
    """Its first version. A draft that has none keeps its placeholders, and an ordinary question is unchanged."""
    if question.numbers is None:
        return question
    try:
        return filled(question, next(read_numbers(question.numbers).draws(SHOWN_SEED)))
    except Unsound:
        return question
