"""Simplifying and adding algebraic fractions, and equations with the unknown in a denominator."""

import math
from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions, task
from curriculum.generators.algebra.linear import (
    EXPAND,
    FIRST_TERM_ONLY,
    MINUS_BEFORE_BRACKET,
    SIGN_KEPT,
    finding,
    linear_steps,
    multiplying,
    quotient,
    solving,
)
from curriculum.generators.algebra.rearranging import OWN_DENOMINATOR
from curriculum.generators.algebra.rewriting import COLLECT, SIMPLIFY, bracket, rewriting
from curriculum.generators.notation import fraction, number, polynomial, signed, term
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import Bar, bar_model, table

TERMS_CANCELLED = Mistake(
    "cancelled-terms-not-factors",
    _("Cancels terms instead of factors"),
    pgettext_lazy("after a mistake", "Only a factor of the whole top and the whole bottom can be cancelled."),
)
WRONG_FACTOR_LEFT = Mistake(
    "wrong-factor-left",
    _("Is left with the wrong factor after cancelling"),
    _("Check the signs in your factors, and which one is shared."),
)
ACROSS_ADDED = Mistake(
    "algebraic-denominators-added",
    _("Adds the denominators of algebraic fractions"),
    _("Write both fractions over a common denominator, then add only the numerators."),
)
NUMERATORS_NOT_SCALED = Mistake(
    "algebraic-numerators-not-scaled",
    _("Changes the denominators but not the numerators"),
    _("Multiply each numerator by whatever its denominator was multiplied by."),
)
FALSE_ROOT_KEPT = Mistake(
    "false-root-kept",
    _("Keeps a value that makes a denominator zero"),
    _("Put each value back in. A denominator cannot be zero."),
)

FACTORISE_FIRST = _("Factorise the numerator and the denominator.")
CANCEL = _("Cancel the common factor.")

simplifying = Generator(
    "simplifying-algebraic-fractions",
    pgettext_lazy("skill", "Simplifying algebraic fractions"),
    topic="algebraic-fractions",
    grade=9,
    common_core="HSA.APR.D.6",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("factoring-quadratics", "factoring-special-products", "equivalent-fractions"),
    also_called=pgettext_lazy("also called", "rational expressions, cancelling, excluded values"),
)


@simplifying.difficulty(1)
def a_single_term_below(draw: Draw) -> Problem:
    x, k, a, b = draw.shape("xnay"), draw.integer(2, 7), draw.integer(1, 5), draw.either_sign(1, 9)
    draw.require(math.gcd(a, b) == 1)
    return rewriting(
        SIMPLIFY,
        fraction(polynomial(k * a, k * b, 0, letter=x), f"{k}{x}"),
        hints=[_("Take a common factor out of the numerator."), CANCEL],
        steps=[
            (_("Factorise the numerator."), fraction(f"{k}{x}{bracket(a, b, letter=x)}", f"{k}{x}")),
            (CANCEL, polynomial(a, b, letter=x)),
        ],
        mistakes=[TERMS_CANCELLED.gives(polynomial(k * a, 0, b, letter=x)), TERMS_CANCELLED.gives(term(a + k * b, x))],
    )


@simplifying.difficulty(2)
def a_difference_of_squares(draw: Draw) -> Problem:
    x, k, p = draw.shape("xxya"), draw.integer(2, 7), draw.either_sign(2, 9)
    return rewriting(
        SIMPLIFY,
        fraction(polynomial(1, 0, -p * p, letter=x), polynomial(k, k * p, letter=x)),
        hints=[FACTORISE_FIRST, _("The numerator is a difference of two squares.")],
        steps=[
            (FACTORISE_FIRST, fraction(f"({x}{p:+})({x}{-p:+})", f"{k}({x}{p:+})")),
            (CANCEL, fraction(f"{x}{-p:+}", k)),
        ],
        mistakes=[
            WRONG_FACTOR_LEFT.gives(fraction(f"{x}{p:+}", k)),
            TERMS_CANCELLED.gives(fraction(f"{x}-{p * p}", k + k * p)),
        ],
    )


@simplifying.difficulty(3)
def two_quadratics(draw: Draw) -> Problem:
    shared, p, q = draw.sample([value for value in range(-7, 8) if value], 3)
    return rewriting(
        SIMPLIFY,
        fraction(polynomial(1, shared + p, shared * p), polynomial(1, shared + q, shared * q)),
        hints=[FACTORISE_FIRST, _("One bracket appears in both.")],
        steps=[
            (FACTORISE_FIRST, fraction(f"(x{shared:+})(x{p:+})", f"(x{shared:+})(x{q:+})")),
            (CANCEL, fraction(f"x{p:+}", f"x{q:+}")),
        ],
        mistakes=[
            TERMS_CANCELLED.gives(fraction(polynomial(shared + p, shared * p), polynomial(shared + q, shared * q))),
            WRONG_FACTOR_LEFT.gives(fraction(f"x{-p:+}", f"x{-q:+}")),
        ],
        shows_working=True,
    )


@simplifying.lesson(
    _(
        "A fraction keeps its value when the whole top and the whole bottom are divided by the same thing. So "
        "factorise both, and cancel a factor that they share. You cannot cancel a term that is only added on."
    )
)
def factors_above_and_below(draw: Draw) -> tuple[Figure, Message]:
    figure = table([["x + 2", "x + 5"], ["x + 2", "3"]], draw.language, head_row=False, head_column=True)
    return figure, _(r"The shaded factors cancel: $\frac{(x+2)(x+5)}{3(x+2)}=\frac{x+5}{3}$.")


@simplifying.difficulty(1)
def where_it_has_no_value(draw: Draw) -> Problem:
    a, root, p = draw.integer(2, 5), draw.either_sign(2, 8), draw.integer(1, 9)
    draw.require(p != abs(root))
    below = polynomial(a, -a * root)
    text = _("For which value of $x$ does ${fraction}$ have no value?", fraction=fraction(f"x+{p}", below))
    because = _("You cannot divide by zero, so find when the denominator is zero.")
    return finding(text, f"{below}=0", "x", root, linear_steps(a, -a * root, 0, 0), [SIGN_KEPT.gives(-root)], because)


@simplifying.difficulty(3)
def factors_that_are_opposites(draw: Draw) -> Problem:
    p, k = draw.sample(range(2, 9), 2)
    steps = [
        (FACTORISE_FIRST, fraction(f"{k}({p}-x)", f"(x+{p})(x-{p})")),
        (_("Turning a subtraction round changes its sign."), fraction(f"-{k}(x-{p})", f"(x+{p})(x-{p})")),
        (CANCEL, "-" + fraction(k, f"x+{p}")),
    ]
    mistakes = [WRONG_FACTOR_LEFT.gives(fraction(k, f"x+{p}"))]
    return rewriting(SIMPLIFY, fraction(f"{k * p}-{k}x", f"x^2-{p * p}"), steps=steps, mistakes=mistakes)


adding = Generator(
    "adding-algebraic-fractions",
    pgettext_lazy("skill", "Adding and subtracting algebraic fractions"),
    topic="algebraic-fractions",
    grade=9,
    common_core="HSA.APR.D.7",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("simplifying-algebraic-fractions", "adding-fractions"),
    also_called=pgettext_lazy("also called", "adding rational expressions, common denominators"),
)
AS_ONE_FRACTION = _("Write {expression} as a single fraction in its simplest form.")
TOPS_ONLY = _("The denominators are the same, so combine the numerators.")


def _over(denominator: object) -> Message:
    return _("Write both over the denominator ${denominator}$.", denominator=denominator)


@adding.difficulty(1)
def single_terms_below(draw: Draw) -> Problem:
    x, (j, k), a, b = draw.shape("xnay"), draw.sample((1, 2, 3, 4, 5), 2), draw.integer(1, 7), draw.integer(1, 7)
    common = math.lcm(j, k)
    p, q, below = a * common // j, b * common // k, f"{common}{x}"
    draw.require(math.gcd(a, j) == math.gcd(b, k) == math.gcd(p + q, common) == 1)
    return rewriting(
        AS_ONE_FRACTION,
        f"{fraction(a, term(j, x))}+{fraction(b, term(k, x))}",
        form="single_fraction",
        hints=[_("Find a common denominator."), _over(below)],
        steps=[
            (_over(below), f"{fraction(p, below)}+{fraction(q, below)}"),
            (TOPS_ONLY, fraction(f"{p}+{q}", below)),
            (COLLECT, fraction(p + q, below)),
        ],
        mistakes=[
            ACROSS_ADDED.gives(fraction(a + b, f"{j + k}{x}")),
            NUMERATORS_NOT_SCALED.gives(fraction(a + b, below)),
        ],
    )


@adding.difficulty(2)
def two_linear_denominators(draw: Draw) -> Problem:
    a, b, (p, q) = draw.integer(1, 5), draw.integer(1, 5), draw.sample((-5, -4, -3, -2, -1, 1, 2, 3, 4, 5), 2)
    draw.require(p != -q)
    below = f"(x{p:+})(x{q:+})"
    return rewriting(
        AS_ONE_FRACTION,
        f"{fraction(a, f'x{p:+}')}+{fraction(b, f'x{q:+}')}",
        form="single_fraction",
        hints=[_("The common denominator is the product of the two."), NUMERATORS_NOT_SCALED.feedback],
        steps=[
            (_over(below), fraction(term(a, f"(x{q:+})") + signed(b, f"(x{p:+})"), below)),
            (EXPAND, fraction(polynomial(a, a * q) + signed(b, "x") + signed(b * p), below)),
            (COLLECT, fraction(polynomial(a + b, a * q + b * p), below)),
        ],
        mistakes=[
            ACROSS_ADDED.gives(fraction(a + b, polynomial(2, p + q))),
            NUMERATORS_NOT_SCALED.gives(fraction(a + b, below)),
            FIRST_TERM_ONLY.gives(fraction(polynomial(a + b, p + q), below)),
        ],
    )


@adding.difficulty(3)
def a_denominator_to_factorise(draw: Draw) -> Problem:
    p, b, left = draw.either_sign(1, 6), draw.integer(1, 5), draw.integer(1, 4)
    top, below = polynomial(left + b, (left - b) * p), f"(x{p:+})(x{-p:+})"
    draw.require(left != b)
    return rewriting(
        AS_ONE_FRACTION,
        f"{fraction(top, f'x^2-{p * p}')}-{fraction(b, f'x{p:+}')}",
        form="simplified",
        hints=[_("Factorise the first denominator."), _("After subtracting, look for a factor to cancel.")],
        steps=[
            (_over(below), fraction(top + signed(-b, f"(x{-p:+})"), below)),
            (COLLECT, fraction(polynomial(left, left * p), below)),
            (CANCEL, fraction(left, f"x{-p:+}")),
        ],
        mistakes=[
            MINUS_BEFORE_BRACKET.gives(fraction(polynomial(left, (left - 2 * b) * p), below)),
            NUMERATORS_NOT_SCALED.gives(fraction(polynomial(left + b, (left - b) * p - b), below)),
        ],
        shows_working=True,
    )


@adding.lesson(
    _(
        "Algebraic fractions add just as number fractions do. The pieces must be the same size, so first write both "
        "over one denominator. Whatever you multiply a bottom by, multiply its top by too. Then add the tops."
    )
)
def a_half_and_a_third_of_x(draw: Draw) -> tuple[Figure, Message]:
    figure = bar_model([Bar(["x/2", "x/3"], [3, 2]), Bar(["x/6"] * 5)], draw.language)
    return figure, _("Add the pieces: ${sum}$.", sum=r"\frac{x}{2}+\frac{x}{3}=\frac{3x}{6}+\frac{2x}{6}=\frac{5x}{6}")


@adding.difficulty(1)
def one_denominator_already(draw: Draw) -> Problem:
    a, b, c, p = draw.integer(4, 8), draw.integer(1, 6), draw.integer(1, 6), draw.integer(1, 9)
    draw.require((a - 2) * p != b + c)
    below = f"x+{p}"
    steps = [
        (TOPS_ONLY, fraction(f"{a}x+{b}-(2x-{c})", below)),
        (MINUS_BEFORE_BRACKET.feedback, fraction(f"{a}x+{b}-2x+{c}", below)),
        (COLLECT, fraction(polynomial(a - 2, b + c), below)),
    ]
    expression = f"{fraction(f'{a}x+{b}', below)}-{fraction(f'2x-{c}', below)}"
    mistakes = [MINUS_BEFORE_BRACKET.gives(fraction(polynomial(a - 2, b - c), below))]
    return rewriting(AS_ONE_FRACTION, expression, form="single_fraction", steps=steps, mistakes=mistakes)


@adding.difficulty(2)
def a_whole_number_and_a_fraction(draw: Draw) -> Problem:
    k, a, p = draw.integer(2, 5), draw.integer(1, 7), draw.integer(2, 6)
    below = f"x+{p}"
    steps = [
        (_over(below), fraction(f"{k}({below})-{a}", below)),
        (EXPAND, fraction(f"{k}x+{k * p}-{a}", below)),
        (COLLECT, fraction(polynomial(k, k * p - a), below)),
    ]
    mistakes = [
        NUMERATORS_NOT_SCALED.gives(fraction(k - a, below)),
        FIRST_TERM_ONLY.gives(fraction(polynomial(k, p - a), below)),
    ]
    return rewriting(
        AS_ONE_FRACTION, f"{k}-{fraction(a, below)}", form="single_fraction", steps=steps, mistakes=mistakes
    )


equations = Generator(
    "fractional-equations",
    pgettext_lazy("skill", "Equations with the unknown in a denominator"),
    topic="algebraic-fractions",
    grade=9,
    common_core="HSA.REI.A.2",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("equations-with-fractions", "adding-algebraic-fractions"),
    also_called=pgettext_lazy("also called", "rational equations, extraneous solutions, cross-multiplying"),
)
CLEAR_DENOMINATORS = _("Multiply both sides by the common denominator.")
CHECK_THE_ROOT = _("Check that no denominator is zero at your answer.")


def _checked(steps: Sequence[SolutionLine]) -> list[SolutionLine]:
    return [*steps, _("No denominator is zero there, so this is the solution.")]


@equations.difficulty(1)
def one_fraction(draw: Draw) -> Problem:
    c, p, below = draw.integer(2, 7), draw.either_sign(1, 8), draw.integer(2, 8)
    a = c * below
    return solving(
        f"{fraction(a, f'x{p:+}')}={c}",
        "x",
        below - p,
        hints=[multiplying(f"(x{p:+})"), CHECK_THE_ROOT],
        steps=_checked(
            [
                (multiplying(f"(x{p:+})"), f"{c}(x{p:+})={a}"),
                (EXPAND, f"{polynomial(c, c * p)}={a}"),
                *linear_steps(c, c * p, 0, a),
            ]
        ),
        mistakes=[FIRST_TERM_ONLY.gives(Fraction(a - p, c)), SIGN_KEPT.gives(below + p)],
    )


@equations.difficulty(2)
def a_fraction_each_side(draw: Draw) -> Problem:
    (b, a), root, scale = sorted(draw.sample(range(2, 8), 2)), draw.integer(1, 12), draw.integer(1, 3)
    p, q = a * scale - root, b * scale - root
    draw.require(p and q and max(abs(p), abs(q)) < 10)
    return solving(
        f"{fraction(a, f'x{p:+}')}={fraction(b, f'x{q:+}')}",
        "x",
        root,
        hints=[CLEAR_DENOMINATORS, CHECK_THE_ROOT],
        steps=_checked(
            [
                (multiplying(f"(x{p:+})(x{q:+})"), f"{a}(x{q:+})={b}(x{p:+})"),
                (EXPAND, f"{polynomial(a, a * q)}={polynomial(b, b * p)}"),
                *linear_steps(a, a * q, b, b * p),
            ]
        ),
        mistakes=[OWN_DENOMINATOR.gives(quotient(b * q - a * p, a - b)), FIRST_TERM_ONLY.gives(quotient(p - q, a - b))],
        shows_working=True,
    )


@equations.difficulty(3)
def with_a_false_root(draw: Draw) -> Problem:
    false_root, root = draw.sample([value for value in range(-6, 8) if value], 2)
    below, total = f"x{-false_root:+}", false_root + root
    draw.require(total)
    above = polynomial(total, -false_root * root)
    equation = f"{fraction('x^2', below)}={fraction(above, below)}"
    return Problem(
        _("Solve ${equation}$.", equation=equation),
        answer=f"x={root}",
        form="solved",
        given=equation,
        check=task("solve", statement=equation),
        hints=[CLEAR_DENOMINATORS, _("Solve the quadratic by factorising."), CHECK_THE_ROOT],
        solution=[
            (multiplying(f"({below})"), f"x^2={above}"),
            (_("Bring every term to one side."), f"{polynomial(1, -total, false_root * root)}=0"),
            (_("Factorise."), f"({below})(x{-root:+})=0"),
            (_("$x={root}$ makes the denominator zero, so it is rejected.", root=false_root), f"x={number(root)}"),
        ],
        mistakes=[FALSE_ROOT_KEPT.gives(f"x={false_root}, x={root}")],
        marks=3,
    )


@equations.lesson(
    _(
        "Multiply both sides by the common denominator, and the fractions go. Solve the equation that is left. Then "
        "check your answer: a value that makes a denominator zero is not a solution, even if it fits the new equation."
    ),
    drag=_("Try a value of x"),
    values=(2, 3, 4, 5, 7),
)
def dividing_by_the_unknown(draw: Draw, x: int) -> tuple[Figure, Message]:
    figure = bar_model([Bar([12 // (x - 1)] * (x - 1), total=12)], draw.language)
    return figure, _(
        r"When $x={x}$, $\frac{{12}}{{x-1}}={share}$, so ${product}$.",
        x=x,
        share=12 // (x - 1),
        product=f"{12 // (x - 1)}(x-1)=12",
    )


@equations.difficulty(2)
def a_term_with_no_denominator(draw: Draw) -> Problem:
    k, p, gap, b = draw.integer(2, 4), draw.integer(1, 6), draw.either_sign(1, 4), draw.integer(1, 9)
    a, below = b + k * gap, f"x-{p}"
    draw.require(a > 0)
    steps = [
        (multiplying(f"({below})"), f"{b}+{k}({below})={a}"),
        (EXPAND, f"{polynomial(k, b - k * p)}={a}"),
        *linear_steps(k, b - k * p, 0, a),
    ]
    equation = f"{fraction(b, below)}+{k}={fraction(a, below)}"
    return solving(
        equation,
        "x",
        p + gap,
        steps=_checked(steps),
        mistakes=[FIRST_TERM_ONLY.gives(Fraction(a - b + p, k))],
        shows_working=True,
    )


@equations.difficulty(3)
def when_the_root_is_false(draw: Draw) -> Problem:
    k, p, b = draw.integer(2, 5), draw.integer(2, 6), draw.integer(1, 7)
    equation = f"{fraction(f'x+{b}', f'x-{p}')}={k}+{fraction('m', f'x-{p}')}"
    return Problem(
        _(
            "For one value of $m$, clearing the fractions in ${equation}$ gives a root that makes the denominator "
            "zero. Find $m$.",
            equation=equation,
        ),
        answer=p + b,
        check=conditions(f"x+{b}={k}*(x-{p})+m", f"x-{p}=0", unknowns={"x": "real", "m": "real"}, answer={"m": p + b}),
        solution=[
            (multiplying(f"(x-{p})"), f"x+{b}={k}(x-{p})+m"),
            _("The denominator is zero when $x={root}$.", root=p),
            (_("Put it into the equation that has no fractions."), f"{p}+{b}={p + b}"),
        ],
        mistakes=[SIGN_KEPT.gives(b - p + 2 * k * p)],
    )
