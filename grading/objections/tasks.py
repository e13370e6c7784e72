"""What each kind of task rules out. They take the arguments of `questions.validator.tasks`."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from math import isqrt
from typing import Any

from grading.objections.attempt import Attempt, shown
from grading.objections.figures import measure
from i18n import Message
from i18n import gettext_lazy as _
from mathcore import parse, tree
from mathcore.algebra.approximation import value_or_none
from mathcore.evaluation import close, evaluate

_LARGEST_TRIED_FOR_FACTORS = 10**6

Arguments = Mapping[str, Any]


def by_task(attempt: Attempt) -> Iterator[Message]:
    kind = attempt.part.task.kind if attempt.part.task else ""
    if kind in _OF_A_NUMBER and attempt.value is not None:
        yield from _OF_A_NUMBER[kind](attempt.value, attempt.arguments)
    elif kind == "measure" and attempt.value is not None:
        yield from measure(attempt.value, attempt.arguments, is_rounded=attempt.is_rounded)
    elif kind == "nth-term" and attempt.expression:
        yield from _nth_term(attempt.expression, attempt.arguments)
    elif kind == "ratio" and isinstance(attempt.expression, tree.Ratio) and isinstance(attempt.given, tree.Ratio):
        yield from _ratio(attempt.expression, attempt.given)


def _probability(value: Fraction, task: Arguments) -> Iterator[Message]:
    trials = task.get("trials", 1)
    if trials == 1 and not 0 <= value <= 1:
        yield _("A probability lies between impossible and certain, so it cannot be {value}.", value=shown(value))
    elif value > trials:
        yield _("It cannot happen {value} times in only {trials} tries.", value=shown(value), trials=shown(trials))


def _statistic(value: Fraction, task: Arguments) -> Iterator[Message]:
    name, data = task["name"], [Fraction(each) for each in task["data"]]
    counts = task.get("frequencies") or [1] * len(data)
    if name == "total":
        if value < max(data):
            yield _("A total cannot be less than one of the values that go into it.")
    elif name.endswith("range"):
        if value < 0 or value > max(data) >= min(data) >= 0:
            yield _("A range is a gap between values, so it cannot be negative, or larger than the largest value.")
    elif value > max(data):
        yield _("Your answer is larger than every value in the data, but it must lie among them.")
    elif value < min(data):
        yield _("Your answer is smaller than every value in the data, but it must lie among them.")
    elif name == "mode" and value not in data:
        yield _("The mode is one of the values, and {value} is not among them.", value=shown(value))
    elif name == "mean" and value * sum(counts) != sum(each * count for each, count in zip(data, counts, strict=True)):
        yield _(
            "If every value were {value}, the total would be {total}. Add up the data: is that their total?",
            value=shown(value),
            total=shown(value * sum(counts)),
        )
    elif name == "median":
        below = sum(count for each, count in zip(data, counts, strict=True) if each < value)
        above = sum(count for each, count in zip(data, counts, strict=True) if each > value)
        if 2 * max(below, above) > sum(counts):
            yield _(
                "More than half of the values are on the same side of {value}, so it is not in the middle.",
                value=shown(value),
            )


def _value_for_a_mean(value: Fraction, task: Arguments) -> Iterator[Message]:
    mean = (sum(map(Fraction, task["data"])) + value) / (len(task["data"]) + 1)
    if mean != Fraction(task["mean"]):
        yield _(
            "With {value}, the mean would be {mean}, not {wanted}.",
            value=shown(value),
            mean=shown(mean),
            wanted=shown(Fraction(task["mean"])),
        )


def _common_factor(value: Fraction, task: Arguments) -> Iterator[Message]:
    for number in task["numbers"]:
        if value > 0 and number % value:
            yield _(
                "{value} does not divide {number} exactly, so it is not a common factor.",
                value=shown(value),
                number=shown(number),
            )


def _common_multiple(value: Fraction, task: Arguments) -> Iterator[Message]:
    for number in task["numbers"]:
        if value % number:
            yield _(
                "{value} is not a multiple of {number}, so it is not a common multiple.",
                value=shown(value),
                number=shown(number),
            )


def _next_prime(value: Fraction, task: Arguments) -> Iterator[Message]:
    if value <= task["after"]:
        yield _("{value} is not greater than {number}.", value=shown(value), number=shown(task["after"]))
    elif value.denominator == 1 and value < _LARGEST_TRIED_FOR_FACTORS:
        for factor in (each for each in range(2, isqrt(int(value)) + 1) if value % each == 0):
            yield _(
                "{value} can be divided by {factor}, so it is not prime.",
                value=shown(value),
                factor=shown(Fraction(factor)),
            )


def _round(value: Fraction, task: Arguments) -> Iterator[Message]:
    if task.get("places") is None:
        return
    step = Fraction(10) ** -task["places"]
    if value % step:
        yield _(
            "Rounded as the question asks, the answer is a multiple of {step}, and {value} is not.",
            step=shown(step),
            value=shown(value),
        )
    elif abs(value - evaluate(parse(str(task["expression"])))) > step / 2:
        yield _(
            "There is a multiple of {step} that is nearer than {value}. Mark them on a number line.",
            step=shown(step),
            value=shown(value),
        )


def _input(value: Fraction, task: Arguments) -> Iterator[Message]:
    rule = parse(task["rule"])
    output = evaluate(rule, dict.fromkeys(tree.variables(rule), value))
    if not close(output, Fraction(task["output"])):
        yield _(
            "Put {value} into the rule: it gives {output}, not {wanted}.",
            value=shown(value),
            output=shown(output),
            wanted=shown(Fraction(task["output"])),
        )


def _pie_chart(value: Fraction, task: Arguments) -> Iterator[Message]:
    whole = {"rest": task["whole"], "count": task.get("people", 0)}.get(task["find"])
    if whole and value > whole:
        yield _("A part cannot be larger than the whole, which is {whole}.", whole=shown(whole))
    elif task["find"] == "rest" and (total := value + sum(map(Fraction, task["sectors"]))) != whole:
        yield _(
            "With your answer, the sectors add up to {total}, not {whole}.",
            total=shown(total),
            whole=shown(task["whole"]),
        )


def _nth_term(rule: tree.Node, task: Arguments) -> Iterator[Message]:
    for place, term in enumerate(map(Fraction, task["terms"]), 1):
        found = value_or_none(rule, {"n": Fraction(place)})
        if found is not None and not close(found, term):
            yield _(
                "For $n={place}$ your rule gives {found}, but that term is {term}.",
                place=place,
                found=shown(found),
                term=shown(term),
            )


def _ratio(answer: tree.Ratio, given: tree.Ratio) -> Iterator[Message]:
    if len(answer.terms) != len(given.terms):
        yield _("Your ratio must have as many parts as {given}.", given=shown(given))
    elif len({evaluate(start) / evaluate(end) for start, end in zip(given.terms, answer.terms, strict=True)}) > 1:
        yield _(
            "No one number multiplies every part of {answer} to give {given}.", answer=shown(answer), given=shown(given)
        )


_OF_A_NUMBER: dict[str, Callable[[Fraction, Arguments], Iterator[Message]]] = {
    "probability": _probability,
    "statistic": _statistic,
    "value for a mean": _value_for_a_mean,
    "highest-common-factor": _common_factor,
    "lowest-common-multiple": _common_multiple,
    "next-prime": _next_prime,
    "round": _round,
    "input": _input,
    "pie chart": _pie_chart,
}
