"""Equations of direct and inverse proportion."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.notation import Number, decimal, fraction, number, power, term, worked
from curriculum.generators.number.ratios import ADDED_IN_PROPORTION
from curriculum.generators.problem import SolutionLine
from curriculum.generators.proportion.common import Steps, ask, divide, times
from curriculum.generators.proportion.relationships import STEADY_MEANS_PROPORTIONAL, pairs_table
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import squares
from questions.validator.tasks.proportion import DIRECT, INVERSE, NEITHER

KINDS_SWAPPED = Mistake(
    "direct-and-inverse-swapped",
    _("Mixes up direct and inverse proportion"),
    _("In direct proportion the quotient stays the same. In inverse proportion the product does."),
)
POWER_LEFT_OUT = Mistake(
    "power-left-out-of-proportion",
    _("Leaves the square out of a proportion"),
    _("It is the square that is in proportion, so the square belongs in the equation."),
)
FALLING_MEANS_INVERSE = Mistake(
    "any-fall-is-inverse-proportion",
    _("Thinks that one going down as the other goes up must be inverse proportion"),
    _("For inverse proportion, the product must be the same for every pair."),
)
KNOWN_PAIR = _("When $x={x}$, $y={y}$.")
FIND_Y = _("Find $y$ when $x={x}$.")
INVERSELY = _("$y$ is inversely proportional to $x$.")
TO_THE_SQUARE = _("$y$ is directly proportional to the square of $x$.")
PUT_IN = _("Put the new value into ${equation}$.")

equations = Generator(
    "proportion-equations",
    pgettext_lazy("skill", "Equations of proportion"),
    topic="ratio",
    grade=9,
    common_core="HSA-CED.A.2",
    china_standard=china(4, "functions"),
    prerequisites=("solving-proportions", "substitution", "square-and-cube-roots"),
    also_called=pgettext_lazy(
        "also called",
        "direct and inverse proportion, direct variation, inverse variation, y=k/x, proportional to the square, "
        "inverse square law",
    ),
    has_figures=True,
)


def _finding_k(x: int, y: Number, exponent: int) -> list[SolutionLine]:
    """For y = kx^exponent."""
    size = power(str(x), abs(exponent))
    form = f"y={_rule('k', exponent)}"
    if exponent > 0:
        opening = _("Direct proportion means multiplying by a constant: ${form}$.", form=form)
        return [
            opening,
            (_("Put in the pair that you know, and divide to find $k$."), worked(rf"{decimal(y)}\div{size}")),
        ]
    opening = _("Inverse proportion means dividing into a constant: ${form}$.", form=form)
    return [
        opening,
        (_("Put in the pair that you know, and multiply to find $k$."), worked(rf"{decimal(y)}\times{size}")),
    ]


def _rule(k: str, exponent: int) -> str:
    return k + power("x", exponent) if exponent > 0 else fraction(k, power("x", -exponent))


def _find_y(
    draw: Draw, statement: Message, k: Number, exponent: int, xs: list[int], slip: tuple[Mistake, int]
) -> Problem:
    """`slip` has the exponent that the mistake uses."""
    (old, new), (mistake, wrong_exponent) = xs, slip
    known, answer = (k * Fraction(x) ** exponent for x in xs)
    text = draw.sentences(statement, KNOWN_PAIR.with_values(x=old, y=decimal(known)), FIND_Y.with_values(x=new))
    operator = r"\times" if exponent > 0 else r"\div"
    steps = [
        *_finding_k(old, known, exponent),
        (
            PUT_IN.with_values(equation=f"y={_rule(decimal(k), exponent)}"),
            worked(f"{decimal(k)}{operator}{power(str(new), abs(exponent))}"),
        ),
    ]
    scale = f"{new}/{old}" if exponent > 0 else f"{old}/{new}"
    slips = (
        mistake.gives(known * Fraction(new, old) ** wrong_exponent),
        ADDED_IN_PROPORTION.gives(known + (new - old) * (1 if exponent > 0 else -1)),
    )
    return ask(text, answer, f"{decimal(known)}*({scale})^{abs(exponent)}", steps, *slips)


@equations.lesson(
    _(
        "In direct proportion, $y=kx$: double $x$, and $y$ doubles. In inverse proportion, $y=\\frac{k}{x}$: double "
        "$x$, and $y$ halves, so their product stays the same. The method is the same for both. Write the equation "
        "with $k$, use one known pair to find $k$, then use the equation."
    ),
    drag=_("Change the width"),
    values=(3, 4, 6, 8, 12),
)
def the_same_area(draw: Draw, width: int) -> tuple[Figure, Message]:
    caption = _(
        "The area stays the same, so the sides are in inverse proportion: ${line}$.", line=times(width, 24 // width)
    )
    return squares(width, 24 // width, draw.language, shaded=24), caption


@equations.difficulty(1)
def which_kind(draw: Draw) -> Problem:
    xs, k, kind = (
        sorted(draw.sample((2, 3, 4, 6, 12), 3)),
        draw.integer(2, 7),
        draw.pick(("direct", "inverse", "rising", "falling")),
    )
    answer, ys, slip = {
        "direct": (DIRECT, [k * x for x in xs], KINDS_SWAPPED.gives(INVERSE)),
        "inverse": (INVERSE, [12 * k // x for x in xs], KINDS_SWAPPED.gives(DIRECT)),
        "rising": (NEITHER, [k * x + 12 for x in xs], STEADY_MEANS_PROPORTIONAL.gives(DIRECT)),
        "falling": (NEITHER, [12 * k - x for x in xs], FALLING_MEANS_INVERSE.gives(INVERSE)),
    }[kind]
    pairs = list(zip(xs, ys, strict=True))
    steps = [
        _(
            "For direct proportion, $y\\div x$ is always the same. Here it is ${values}$.",
            values=r",\ ".join(number(Fraction(y, x)) for x, y in pairs),
        ),
        _(
            "For inverse proportion, $xy$ is always the same. Here it is ${values}$.",
            values=r",\ ".join(str(x * y) for x, y in pairs),
        ),
        answer,
    ]
    hints = [
        _("Work out $y\\div x$ for each column. Is it always the same?"),
        _("Now try $x\\times y$ for each column."),
    ]
    text = _("How are $x$ and $y$ related in this table?")
    return ask(
        text,
        answer,
        task("kind of proportion", xs=xs, ys=ys),
        steps,
        slip,
        hints=hints,
        other_options=[DIRECT, INVERSE, NEITHER],
        figure=pairs_table(draw, xs, ys),
    )


@equations.difficulty(1)
def directly(draw: Draw) -> Problem:
    statement = _("$y$ is directly proportional to $x$.")
    return _find_y(
        draw, statement, Fraction(draw.integer(3, 16), 2), 1, draw.sample((4, 6, 10, 14), 2), (KINDS_SWAPPED, -1)
    )


@equations.difficulty(2)
def inversely(draw: Draw) -> Problem:
    old, new = draw.sample((2, 3, 4, 5, 6, 8, 10), 2)
    return _find_y(draw, INVERSELY, old * new * draw.integer(2, 6), -1, [old, new], (KINDS_SWAPPED, 1))


@equations.difficulty(2)
def write_the_equation(draw: Draw) -> Problem:
    x, y = draw.sample(range(3, 13), 2)
    answer = f"y={fraction(x * y, 'x')}"
    text = draw.sentences(INVERSELY, KNOWN_PAIR.with_values(x=x, y=y), _("Write $y$ in terms of $x$."))
    steps = [*_finding_k(x, y, -1), (_("Put that value of $k$ into the equation."), answer)]
    return ask(
        text,
        answer,
        task("equation of inverse proportion", x=x, y=y),
        steps,
        KINDS_SWAPPED.gives(f"y={term(Fraction(y, x), 'x')}"),
        form="solved",
    )


@equations.difficulty(2)
def to_the_square(draw: Draw) -> Problem:
    return _find_y(draw, TO_THE_SQUARE, draw.integer(2, 7), 2, draw.sample(range(2, 9), 2), (POWER_LEFT_OUT, 1))


@equations.difficulty(3)
def back_through_a_square(draw: Draw) -> Problem:
    k, (old, new) = draw.integer(2, 7), draw.sample(range(2, 11), 2)
    text = draw.sentences(
        TO_THE_SQUARE,
        KNOWN_PAIR.with_values(x=old, y=k * old**2),
        _("Find the positive value of $x$ when $y={y}$.", y=k * new**2),
    )
    steps = [
        *_finding_k(old, k * old**2, 2),
        (_("This time $y$ is known. Divide by $k$ to get $x^2$."), divide(k * new**2, k)),
        (_("Undo the square with a square root."), rf"\sqrt{{{new**2}}}={new}"),
    ]
    return ask(
        text,
        new,
        f"{k * old**2}/{old}^2={k * new**2}/x^2",
        steps,
        POWER_LEFT_OUT.gives(Fraction(new**2, old)),
        POWER_LEFT_OUT.gives(new**2, _("That is $x^2$. One step is left.")),
    )


@equations.difficulty(3)
def an_inverse_square_law(draw: Draw) -> Problem:
    near, scale, dim = draw.integer(2, 3), draw.integer(2, 4), 5 * draw.integer(2, 12)
    bright = dim * scale**2
    text = _(
        "The light from a lamp is inversely proportional to the square of the distance from it. A meter reads "
        "{bright} at {near} from the lamp. What does it read at {far}?",
        bright=bright,
        near=draw.measure(near, "m"),
        far=draw.measure(near * scale, "m"),
    )
    steps: Steps = [
        (_("Find how many times as far away the meter is."), divide(near * scale, near)),
        (
            _("Square that. The same light is spread over this many times the area."),
            worked(f"{scale}^2"),
            squares(scale, scale, draw.language, shaded=1),
        ),
        (_("The proportion is inverse, so divide the reading."), divide(bright, scale**2)),
    ]
    return ask(
        text,
        dim,
        f"{bright}*{near}^2=x*{near * scale}^2",
        steps,
        POWER_LEFT_OUT.gives(dim * scale),
        KINDS_SWAPPED.gives(bright * scale**2),
    )
