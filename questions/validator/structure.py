"""Checks that a part can be answered and marked at all, whatever its mathematics."""

import math
import re
from collections import Counter
from collections.abc import Iterator

from i18n import Message
from i18n import gettext_lazy as _
from mathcore import FORMS, Verdict
from mathcore.languages import WORDS
from questions.content import BLANK, Key, Option, Part, PartType
from questions.validator.marking import mathematics_in, read, verdict_on
from questions.validator.registry import type_checks
from questions.validator.report import Code, Unsound, undecided

MOST_OPTIONS = 50
TYPED = (PartType.NUMERIC, PartType.EXPRESSION, PartType.CALCULATION)
_TOLERANCES = ("absolute", "relative", "decimal_places", "significant_figures")
# In "Which is in lowest terms?" the wrong options rightly have the key's value.
_ASKS_ABOUT_FORM = re.compile(WORDS.asks_about_form, re.IGNORECASE)


def structure_faults(part: Part, stem: str, *, has_figure: bool) -> Iterator[Unsound]:
    if not (stem.strip() or part.prompt.strip() or part.given or has_figure):
        yield _incomplete(_("Write the question."))
    if part.marks < 1 and part.type != PartType.DESCRIPTION:
        yield _incomplete(_("Give it at least one mark."))
    if part.type in TYPED:
        yield from _key_faults(part.key, part.given)
    elif part.type in (PartType.CHOICE, PartType.MULTIPLE_CHOICE, PartType.TRUE_FALSE):
        yield from _option_faults(part, f"{stem} {part.prompt}")
    elif part.type == PartType.BLANKS:
        yield from _blank_faults(part)
    elif part.type == PartType.MATCHING:
        yield from _pair_faults(part)
    elif part.type in (PartType.SHORT_ANSWER, PartType.ESSAY, PartType.DRAWING):
        yield from _rubric_faults(part)
    elif part.type in (PartType.GRID, PartType.PROOF) and not (part.grid or part.proof):
        raise _incomplete(_("Set out what is to be drawn or proved."))
    if check := type_checks().get(part.type):
        yield from check(part)


def _incomplete(message: Message) -> Unsound:
    return Unsound(Code.INCOMPLETE, message)


def _key_faults(key: Key | None, given: str = "") -> Iterator[Unsound]:
    if key is None or not key.answers or not all(answer.strip() for answer in key.answers):
        yield _incomplete(_("Give the answer."))
    elif key.is_text:
        return
    elif key.form and key.form not in FORMS:
        yield _incomplete(_("There is no form called “{form}”.", form=key.form))
    elif key.form == "with_unit" and not key.unit:
        yield _incomplete(_("The answer must carry a unit, so give the unit."))
    elif key.tolerance and not _is_tolerance(key.tolerance):
        yield _incomplete(
            _("Give one tolerance that is not negative: absolute, relative, decimal places or significant figures.")
        )
    else:
        yield from _unmarkable(key, given)
        for other in key.alternatives:
            yield from _unmarkable(Key(answers=(other.answer,), unit=key.unit), "") if other.answer else ()


def _is_tolerance(tolerance: dict[str, float]) -> bool:
    return len(tolerance) == 1 and all(kind in _TOLERANCES and 0 <= size < math.inf for kind, size in tolerance.items())


def _unmarkable(key: Key, given: str) -> Iterator[Unsound]:
    """A student who writes the answer that we show must get the marks."""
    rounds = bool({"decimal_places", "significant_figures"} & (key.tolerance or {}).keys())
    for answer in key.answers:
        # An exact key with a rounding rule is fine: it is shown rounded.
        alone = Key(answers=(answer,), unit=key.unit, form=None if rounds or answer != key.answers[0] else key.form)
        verdict = verdict_on(
            alone, f"{answer} {key.unit}" if alone.form == "with_unit" else answer, given if alone.form else ""
        )
        if verdict == Verdict.WRONG_FORM:
            form = str(key.form).replace("_", " ")
            yield Unsound(
                Code.KEY_NOT_IN_FORM,
                _(
                    "The answer {answer} is not itself in the form asked for ({form}). Rewrite it, or change the form.",
                    answer=answer,
                    form=form,
                ),
            )
        elif verdict != Verdict.CORRECT:
            read(answer)
            if verdict == Verdict.UNDECIDED:
                raise undecided()
            yield Unsound(
                Code.UNREADABLE, _("“{answer}” cannot be used as an answer. Check it and its unit.", answer=answer)
            )


def _blank_faults(part: Part) -> Iterator[Unsound]:
    gaps = len(re.findall(f"{BLANK}_*", part.prompt))
    if not part.blanks or gaps != len(part.blanks):
        yield _incomplete(
            _(
                "Each blank ({blank}) needs one answer. Blanks: {gaps}. Answers: {answers}.",
                blank=BLANK,
                gaps=gaps,
                answers=len(part.blanks),
            )
        )
    for key in part.blanks:
        yield from _key_faults(key)


def _bad_options(message: Message) -> Unsound:
    return Unsound(Code.BAD_OPTIONS, message)


def _option_faults(part: Part, text: str) -> Iterator[Unsound]:
    options = part.options
    most = 2 if part.type == PartType.TRUE_FALSE else MOST_OPTIONS
    if not 2 <= len(options) <= most:
        raise _bad_options(_("Give at least two options, and at most {most}.", most=most))
    if not all(option.text.strip() for option in options):
        yield _bad_options(_("An option is empty."))
    for repeated in _repeats([option.text for option in options]):
        yield _bad_options(_("The option “{repeated}” appears twice.", repeated=repeated))
    earned = [option.credit for option in options if option.credit > 0]
    best = sum(earned) if part.type == PartType.MULTIPLE_CHOICE else max(earned, default=0)
    if not all(-1 <= option.credit <= 1 for option in options):
        yield _bad_options(_("An option's credit must be from -100% to 100%."))
    elif best < 0.99:
        yield _bad_options(_("No choice earns full marks. Mark what is right."))
    elif part.type == PartType.TRUE_FALSE and len(earned) > 1:
        yield _bad_options(_("Mark only one of true and false as right."))
    if not _ASKS_ABOUT_FORM.search(text):
        yield from _right_but_unrewarded(options)


def _right_but_unrewarded(options: tuple[Option, ...]) -> Iterator[Unsound]:
    formulas = [(option, found) for option in options if (found := mathematics_in(option.text))]
    for wrong, (formula, words) in formulas:
        keys = tuple(other for right, (other, around) in formulas if right.credit > 0 and around == words)
        if wrong.credit <= 0 and keys and verdict_on(Key(answers=keys), formula) == Verdict.CORRECT:
            yield Unsound(
                Code.WRONG_OPTION_IS_RIGHT,
                _("The wrong option {option} has the same value as a right one.", option=wrong.text),
            )


def _repeats(texts: list[str]) -> list[str]:
    return [text for text, times in Counter(" ".join(text.split()) for text in texts).items() if text and times > 1]


def _pair_faults(part: Part) -> Iterator[Unsound]:
    if sum(bool(pair.left.strip()) for pair in part.pairs) < 2:
        yield _incomplete(_("Give at least two pairs to match."))
    if not all(pair.right.strip() for pair in part.pairs):
        yield _incomplete(_("Every item needs its match."))
    for repeated in _repeats([pair.left for pair in part.pairs]):
        yield _bad_options(_("“{repeated}” appears twice on the left.", repeated=repeated))


def _rubric_faults(part: Part) -> Iterator[Unsound]:
    entries = [(point.text, point.marks) for point in part.key_points]
    entries += [(criterion.name, criterion.marks) for criterion in part.rubric]
    if not all(name.strip() and marks > 0 for name, marks in entries):
        yield _incomplete(_("Each key point and criterion needs words and marks."))
