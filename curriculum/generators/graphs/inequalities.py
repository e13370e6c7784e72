"""Inequalities on a number line."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.graphs.placing import REACH, on_grid
from curriculum.generators.notation import polynomial, term
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.axes import number_line
from questions.figures.marked_lines import interval_marked
from questions.grids import Grid, Interval, Shape

OPEN_OR_CLOSED = Mistake(
    "open-or-closed-end",
    _("Confuses open and filled circles"),
    _("A filled circle includes its number. An open circle leaves it out."),
)
WRONG_SIDE = Mistake(
    "inequality-wrong-side",
    _("Shades the wrong side of a number line"),
    _("Try a number from your side in the inequality. Does it work?"),
)

inequalities = Generator(
    "inequalities-on-a-number-line",
    pgettext_lazy("skill", "Inequalities on a number line"),
    topic="inequalities",
    grade=7,
    common_core="7.EE.B.4",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("negatives-on-a-number-line", "two-step-equations"),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called", "graphing inequalities, representing inequalities, open and closed circles"
    ),
)

# By whether x is the greater, and whether the end is included.
_SIGNS = {(True, True): r"\ge ", (True, False): ">", (False, True): r"\le ", (False, False): "<"}
_WHICH_CIRCLE = _("Is the end value itself a solution? That decides the kind of circle.")


def _ray(end: int, is_greater: bool, is_included: bool) -> Interval:
    if is_greater:
        return Interval(Fraction(end), None, includes_low=is_included)
    return Interval(None, Fraction(end), includes_high=is_included)


@inequalities.lesson(
    _(
        r"An inequality has many solutions, so we draw them as a line. A filled circle says that the end is included, "
        r"as with $\le$ or $\ge$. An open circle says that it is not, as with $<$ or $>$. Greater numbers lie to the "
        r"right."
    ),
    drag=_("Change the sign"),
    values=range(4),
)
def the_four_signs(draw: Draw, place: int) -> tuple[Figure, Message]:
    (is_greater, is_included), sign = list(_SIGNS.items())[place]
    return _drawn(draw, _ray(2, is_greater, is_included)), _("This shows ${statement}$.", statement=f"x{sign}2")


def _drawn(draw: Draw, interval: Interval) -> Figure:
    return interval_marked(-REACH, REACH, interval, draw.language)


def _circle(end: int, is_included: bool) -> Message:
    if is_included:
        return _("${end}$ is included, so draw a filled circle there.", end=end)
    return _("${end}$ is not included, so draw an open circle there.", end=end)


def _show_ray(draw: Draw, times: int, plus: int) -> Problem:
    end, is_greater, is_included = draw.integer(-4, 4), draw.chance(), draw.chance()
    sign = _SIGNS[is_greater == (times > 0), is_included]
    statement = f"{polynomial(times, plus)}{sign}{times * end + plus}"
    hints = [_WHICH_CIRCLE, _("Greater numbers lie to the right.")]
    solving: list[SolutionLine] = []
    text = _("Show ${statement}$ on the number line.", statement=statement)
    if plus:
        text = _("Solve ${statement}$, and show the solutions on the number line.", statement=statement)
        reverses = _("Dividing by a negative number reverses the sign.")
        hints.insert(0, reverses if times < 0 else _("Solve it as you would an equation."))
        solving = [
            (_("Collect the numbers on the right."), f"{term(times, 'x')}{sign}{times * end}"),
            (
                reverses if times < 0 else pgettext_lazy("by a coefficient", "Divide."),
                f"x{_SIGNS[is_greater, is_included]}{end}",
            ),
        ]
    onwards = _("Draw the line to the right.") if is_greater else _("Draw the line to the left.")
    return Problem(
        text,
        figure=number_line(-REACH, REACH, 1, draw.language),
        check=task("show inequality", statement=statement),
        hints=hints,
        solution=[
            *(solving or [_("Greater numbers lie to the right.")]),
            _circle(end, is_included),
            (onwards, "", _drawn(draw, _ray(end, is_greater, is_included))),
        ],
        **on_grid(
            Grid(shape=Shape.INTERVAL, low=-REACH, high=REACH, answer=str(_ray(end, is_greater, is_included))),
            OPEN_OR_CLOSED.gives(str(_ray(end, is_greater, not is_included))),
            WRONG_SIDE.gives(str(_ray(end, not is_greater, is_included))),
        ),
    )


@inequalities.difficulty(1)
def one_end(draw: Draw) -> Problem:
    return _show_ray(draw, 1, 0)


@inequalities.difficulty(2)
def two_ends(draw: Draw) -> Problem:
    low = draw.integer(-5, 2)
    high, has_low, has_high = draw.integer(low + 2, 5), draw.chance(), draw.chance()
    statement = f"{low}{_SIGNS[False, has_low]}x{_SIGNS[False, has_high]}{high}"
    answer = Interval(Fraction(low), Fraction(high), has_low, has_high)
    other_ends = [(not has_low, not has_high), (not has_low, has_high), (has_low, not has_high)]
    return Problem(
        pgettext_lazy("a range between two numbers", "Show ${statement}$ on the number line.", statement=statement),
        figure=number_line(-REACH, REACH, 1, draw.language),
        check=task("show inequality", statement=statement),
        hints=[_("The solutions lie between two ends."), _WHICH_CIRCLE],
        solution=[
            _circle(low, has_low),
            _circle(high, has_high),
            (_("Join the two circles."), "", _drawn(draw, answer)),
        ],
        **on_grid(
            Grid(shape=Shape.INTERVAL, low=-REACH, high=REACH, answer=str(answer)),
            *(OPEN_OR_CLOSED.gives(str(Interval(answer.low, answer.high, *ends))) for ends in other_ends),
        ),
    )


@inequalities.difficulty(3)
def solved_first(draw: Draw) -> Problem:
    return _show_ray(draw, draw.either_sign(2, 5), draw.either_sign(1, 9))


def _write(draw: Draw, interval: Interval, answer: str, because: Message, *mistakes: WrongAnswer) -> Problem:
    return Problem(
        _("Write the inequality in $x$ that the number line shows."),
        figure=_drawn(draw, interval),
        answer=answer,
        form="solved",
        check=task("inequality shown", ends=interval[:2], is_filled=interval[2:]),
        solution=[
            because,
            OPEN_OR_CLOSED.feedback,
            (_(r"Use $\le$ or $\ge$ for a filled circle, and $<$ or $>$ for an open one."), answer),
        ],
        mistakes=mistakes,
    )


@inequalities.difficulty(1)
def read_one_end(draw: Draw) -> Problem:
    end, is_greater, is_included = draw.integer(-4, 4), draw.chance(), draw.chance()
    mistakes = [
        OPEN_OR_CLOSED.gives(f"x{_SIGNS[is_greater, not is_included]}{end}"),
        WRONG_SIDE.gives(f"x{_SIGNS[not is_greater, is_included]}{end}"),
    ]
    return _write(
        draw,
        _ray(end, is_greater, is_included),
        f"x{_SIGNS[is_greater, is_included]}{end}",
        _("Greater numbers lie to the right."),
        *mistakes,
    )


@inequalities.difficulty(2)
def read_two_ends(draw: Draw) -> Problem:
    low, has_low = draw.integer(-5, 1), draw.chance()
    high = draw.integer(low + 2, 5)
    answer, swapped = (f"{low}{_SIGNS[False, has]}x{_SIGNS[False, not has]}{high}" for has in (has_low, not has_low))
    return _write(
        draw,
        Interval(Fraction(low), Fraction(high), has_low, not has_low),
        answer,
        _("The solutions lie between two ends."),
        OPEN_OR_CLOSED.gives(swapped),
    )


@inequalities.difficulty(3)
def the_whole_numbers_that_fit(draw: Draw) -> Problem:
    low, times, has_low = draw.integer(-4, 1), draw.integer(2, 5), draw.chance()
    high, (left, right) = low + draw.integer(3, 4), (_SIGNS[False, has_low], _SIGNS[False, not has_low])
    statement, first = f"{times * low}{left}{times}x{right}{times * high}", low + (not has_low)
    fitting = range(first, first + high - low)
    return Problem(
        _("Mark every integer $x$ for which ${statement}$.", statement=statement),
        figure=number_line(-REACH, REACH, 1, draw.language),
        check=task("mark integers", statement=statement),
        solution=[
            (_("Divide all three parts by {times}.", times=times), f"{low}{left}x{right}{high}"),
            (_WHICH_CIRCLE, "", _drawn(draw, Interval(Fraction(low), Fraction(high), has_low, not has_low))),
            _("So the integers are {numbers}.", numbers=Listed([f"${each}$" for each in fitting])),
        ],
        **on_grid(
            Grid(shape=Shape.NUMBERS, low=-REACH, high=REACH, answer=", ".join(map(str, fitting))),
            OPEN_OR_CLOSED.gives(", ".join(str(each + (1 if has_low else -1)) for each in fitting)),
        ),
    )
