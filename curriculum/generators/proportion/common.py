"""What questions on fractions, percentages and ratios share: short lines of working, bars, and ways to ask."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from curriculum.generators import Draw, Problem, conditions, task
from curriculum.generators.draw import Text
from curriculum.generators.notation import Number, decimal, mixed, number, terminates, worked
from curriculum.generators.problem import Answer, SolutionLine, WrongAnswer
from i18n import gettext_lazy as _
from questions.content import Figure, Task
from questions.figures import pictures
from questions.figures.pictures import Bar

Steps = Sequence[SolutionLine]


def figures(value: Number) -> str:
    """As a decimal, if it has one."""
    return decimal(value) if terminates(value) else number(value)


def times(*factors: Number) -> str:
    return worked(r"\times".join(map(figures, factors)))


def divide(top: Number, bottom: Number) -> str:
    return worked(rf"{figures(top)}\div{figures(bottom)}")


def plus(*values: Number) -> str:
    return worked("+".join(map(figures, values)))


def minus(first: Number, second: Number) -> str:
    return worked(f"{figures(first)}-{figures(second)}")


def difference(first: Number, second: Number) -> str:
    return minus(first, second) if first > second else minus(second, first)


def amount_of(draw: Draw, value: Number, metric: str) -> str:
    """A measure that stays a fraction, where `draw.measure` would write a decimal."""
    return f"${mixed(value)}$ {draw.unit(metric)}"


def strip(parts: int, shaded: int, also_shaded: int = 0, name: str = "") -> Bar:
    """One whole in equal parts, as long as any other whole."""
    return Bar([""] * parts, [Fraction(1, parts)] * parts, shaded, also_shaded, name)


def bars(draw: Draw, *rows: Bar) -> Figure:
    return pictures.bar_model(rows, draw.language)


def columns(draw: Draw, *rows: Sequence[Number | Text]) -> Figure:
    """A table with its headings down the side."""
    said = [[cell if isinstance(cell, Number) else draw.say(cell) for cell in row] for row in rows]
    return pictures.table(said, draw.language, head_row=False, head_column=True)


def ask(text: Text, answer: Answer, check: str | Task, steps: Steps, *mistakes: WrongAnswer, **details: Any) -> Problem:
    """`check` may be a calculation with the text's numbers, or an equation whose `x` is the answer."""
    if isinstance(check, str) and "=" in check and isinstance(answer, Number):
        details["check"] = conditions(check, unknowns={"x": "positive"}, answer={"x": answer})
    else:
        details["check"] = task("calculate", expression=check) if isinstance(check, str) else check
    details.setdefault("form", "decimal")
    return Problem(text, answer=answer, solution=steps, mistakes=mistakes, **details)


def ask_fraction(
    text: Text, answer: Answer, check: str | Task, steps: Steps, *mistakes: WrongAnswer, **details: Any
) -> Problem:
    return ask(text, answer, check, steps, *mistakes, form="lowest_terms", **details)


def ask_money(
    draw: Draw, text: Text, answer: Number, check: str, steps: Steps, *mistakes: WrongAnswer, **details: Any
) -> Problem:
    draw.require(answer * 100 % 1 == 0 or "tolerance" in details)
    return ask(text, answer, check, steps, *mistakes, unit=draw.currency.symbol, **details)


def boxed(statement: str, answer: Number, steps: Steps, *mistakes: WrongAnswer, **details: Any) -> Problem:
    text = _("What number goes in the box? ${statement}$", statement=statement)
    return ask(text, answer, task("fill", statement=statement), steps, *mistakes, **{"form": "simplified"} | details)


def estimate(
    text: Text, calculation: str, best: Number, others: Sequence[Number], steps: Steps, *mistakes: WrongAnswer
) -> Problem:
    """The nearest of a few values is chosen. Each mistake's answer must be among the `others`."""
    check = task("nearest on offer", expression=calculation, offered=[best, *others])
    return ask(text, best, check, steps, *mistakes, as_choice=True, other_options=others, form="simplified")


def percentage(value: Number) -> str:
    return rf"{decimal(value)}\%"


def per_cent(value: Number) -> str:
    """For text, outside dollar signs."""
    return f"${percentage(value)}$"


def ask_percent(
    text: Text, answer: Number, check: str | Task, steps: Steps, *mistakes: WrongAnswer, **details: Any
) -> Problem:
    return ask(text, answer, check, steps, *mistakes, unit="%", **details)


def beside_the_whole(draw: Draw, percent: Number, whole: Number | str, part: Number | str) -> Figure:
    """A bar for 100%, over a bar for `percent`."""
    return bars(
        draw,
        Bar([""], [100], 1, name="100%", total=whole),
        Bar([""], [Fraction(percent)], 0, 1, name=f"{decimal(percent)}%", total=part),
    )


def to_places(places: int) -> dict[str, float]:
    return {"decimal_places": places}


def rounding(value: Number, places: int) -> str:
    """The end of a line of working, which is rounded only if it must be."""
    return ("=" if value * 10**places % 1 == 0 else r"\approx") + decimal(value, places)
