"""Surds: simplifying them, and calculating with them."""

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.notation import fraction, signed, surd, term, worked
from curriculum.generators.number.asking import SIGNS, SIMPLIFY, Rewriting, asked, in_steps, which_sign
from curriculum.generators.number.powers import COEFFICIENT_NOT_RAISED
from curriculum.generators.number.roots import SQUARE_FREE
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import area_model
from questions.figures.tiles import tiled_square

SQUARE_TAKEN_OUT_WHOLE = Mistake(
    "square-factor-not-rooted",
    _("Takes a square factor out without rooting it"),
    _("A factor comes out of the root as its square root."),
)
ADDED_UNDER_ROOT = Mistake(
    "added-under-the-root",
    _("Adds the numbers under the roots"),
    _("Roots do not add like that. Simplify each, then collect like surds."),
)
BOTTOM_ONLY = Mistake(
    "only-denominator-rationalised",
    _("Multiplies only the denominator by the root"),
    _("Multiply the top and the bottom by the same root."),
)
UNDER_THE_ROOT_COMPARED = Mistake(
    "only-radicands-compared",
    _("Compares only the numbers under the roots"),
    _("Square the whole of each number, and compare the squares."),
)
ROOT_SQUARED_WRONGLY = Mistake(
    "root-times-itself-squared",
    _("Squares the number when a root is multiplied by itself"),
    _("A square root times itself gives the number under the root."),
)
CROSS_TERMS_LOST = Mistake(
    "surd-cross-terms-lost",
    _("Leaves out the middle terms when expanding surds"),
    _("Multiply each term in one bracket by each term in the other."),
)
RADICAND_NOT_NEGATIVE = Mistake(
    "radicand-condition-wrong",
    _("Misjudges when a square root is defined"),
    _("The number under a square root may be zero, but not negative."),
)

SQUARE_FACTOR = _("Look for the largest square number that is a factor.")
ROOT_OF_A_PRODUCT = _("The root of a product is the product of the roots.")
OUT_OF_THE_ROOT = SQUARE_TAKEN_OUT_WHOLE.feedback
TIMES_ITSELF = ROOT_SQUARED_WRONGLY.feedback
SIMPLIFY_EACH, COLLECT = _("Simplify each root."), _("Collect like surds.")
EXACTLY = _("Work out ${expression}$. Give an exact answer in its simplest form.")
RATIONALISE = _("Rationalise the denominator of ${expression}$, and simplify.")


def _root(inside: object) -> str:
    return rf"\sqrt{{{inside}}}"


simplifying = Generator(
    "simplifying-surds",
    pgettext_lazy("skill", "Simplifying square roots"),
    topic="powers-and-roots",
    grade=9,
    common_core="HSN.RN.A.2",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("square-and-cube-roots", "factors-and-primes"),
    also_called=pgettext_lazy("also called", "surds, simplifying radicals, simplest radical form"),
)


@simplifying.lesson(
    _(
        r"A surd is a root that does not come out exactly. Since $\sqrt{ab}=\sqrt{a}\times\sqrt{b}$ for positive "
        r"numbers, a square factor can come out of the root as its square root. A surd is in its simplest form when "
        r"no square factor is left inside, and no root is in a denominator."
    ),
    drag=_("Squares along each side"),
    values=(1, 2, 3),
)
def a_square_of_squares(draw: Draw, count: int) -> tuple[Figure, Message]:
    figure = tiled_square(count, "√3", 3, draw.language)
    return figure, _(
        "The area is {area}, so the side is ${side}$.",
        area=3 * count**2,
        side=_root(3 * count**2) + (f"={surd(3, count)}" if count > 1 else ""),
    )


@simplifying.difficulty(1)
def one_surd(draw: Draw) -> Problem:
    outside, inside = draw.integer(2, 7), draw.pick(SQUARE_FREE)
    steps = [
        (SQUARE_FACTOR, _root(rf"{outside**2}\times{inside}")),
        (ROOT_OF_A_PRODUCT, rf"{_root(outside**2)}\times{_root(inside)}"),
        (OUT_OF_THE_ROOT, surd(inside, outside)),
    ]
    return in_steps(
        _root(outside**2 * inside), steps, [SQUARE_TAKEN_OUT_WHOLE.gives(surd(inside, outside**2))], SIMPLIFY
    )


@simplifying.difficulty(1)
def back_under_the_root(draw: Draw) -> Problem:
    outside, inside = draw.integer(2, 7), draw.pick(SQUARE_FREE)
    shown, square = surd(inside, outside), outside**2 * inside
    text = _("${statement}$. Find $n$.", statement=rf"{shown}=\sqrt{{n}}")
    solution = [
        (_("Write the number in front as a square root."), f"{outside}={_root(outside**2)}"),
        (ROOT_OF_A_PRODUCT, rf"{_root(outside**2)}\times{_root(inside)}={_root(square)}"),
        (_("Read off the number under the root."), f"n={square}"),
    ]
    return asked(
        text,
        square,
        f"({shown})^2",
        solution,
        [SQUARE_TAKEN_OUT_WHOLE.gives(outside * inside, _("A number goes under the root as its square."))],
    )


@simplifying.difficulty(2)
def where_a_root_is_defined(draw: Draw) -> Problem:
    a, edge = draw.pick((1, 2, 3, -1, -2)), draw.either_sign(1, 8)
    draw.require(a > 0 or edge > 0)
    inside = f"{term(a, 'x')}{signed(-a * edge)}" if a > 0 else f"{-a * edge}{signed(a, 'x')}"
    sign, strict, reverse = (r"\ge", ">", r"\le") if a > 0 else (r"\le", "<", r"\ge")
    text = _("For which values of $x$ is ${root}$ a real number?", root=_root(inside))
    solution: list[SolutionLine] = [
        (RADICAND_NOT_NEGATIVE.feedback, rf"{inside}\ge0"),
        (_("Move the number to the other side."), rf"{term(a, 'x')}\ge{a * edge}"),
        (_("Divide by the coefficient. A negative one reverses the sign."), f"x{sign}{edge}"),
    ]
    mistakes = [RADICAND_NOT_NEGATIVE.gives(f"x{each}{edge}") for each in (strict, reverse)]
    return asked(
        text,
        f"x{sign}{edge}",
        task("domain of a root", root=_root(inside)),
        solution[: 2 if a == 1 else 3],
        mistakes,
        form="solved",
    )


@simplifying.difficulty(2)
def like_surds(draw: Draw) -> Problem:
    (a, b), inside = draw.sample(range(2, 7), 2), draw.pick(SQUARE_FREE[:5])
    first, second = (_root(rf"{each**2}\times{inside}") for each in (a, b))
    steps = [
        (SQUARE_FACTOR, f"{first}+{second}"),
        (OUT_OF_THE_ROOT, f"{surd(inside, a)}+{surd(inside, b)}"),
        (COLLECT, surd(inside, a + b)),
    ]
    mistakes = [
        ADDED_UNDER_ROOT.gives(surd((a * a + b * b) * inside)),
        SQUARE_TAKEN_OUT_WHOLE.gives(surd(inside, a * a + b * b)),
    ]
    return in_steps(f"{_root(a * a * inside)}+{_root(b * b * inside)}", steps, mistakes, SIMPLIFY, marks=2)


@simplifying.difficulty(3)
def rationalising(draw: Draw) -> Problem:
    inside, times = draw.pick(SQUARE_FREE), draw.integer(2, 9)
    top, root = inside * times, surd(inside)
    steps = [
        (
            _("Multiply the top and the bottom by ${root}$.", root=root),
            fraction(surd(inside, top), rf"{root}\times{root}"),
        ),
        (TIMES_ITSELF, fraction(surd(inside, top), inside)),
        (_("Cancel."), surd(inside, times)),
    ]
    return in_steps(fraction(top, root), steps, [BOTTOM_ONLY.gives(times)], RATIONALISE)


@simplifying.difficulty(3)
def comparing_two_surds(draw: Draw) -> Problem:
    (a, b), (p, q) = draw.sample(range(2, 8), 2), draw.sample(SQUARE_FREE, 2)
    draw.require(abs(a * a * p - b * b * q) < 25)
    left, right = surd(p, a), surd(q, b)
    reasons: list[SolutionLine] = [
        (UNDER_THE_ROOT_COMPARED.feedback, rf"({left})^2={a * a}\times{p}={a * a * p}"),
        rf"({right})^2={b * b}\times{q}={b * b * q}",
    ]
    slip = UNDER_THE_ROOT_COMPARED.gives(SIGNS["<" if p < q else ">"])
    last = _("Of two positive numbers, the larger has the larger square.")
    return which_sign(left, "<" if a * a * p < b * b * q else ">", right, reasons, last, slip)


calculating = Generator(
    "calculating-with-surds",
    pgettext_lazy("skill", "Calculating with square roots"),
    topic="powers-and-roots",
    grade=9,
    common_core="HSN.RN.A.2",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("simplifying-surds", "expanding-double-brackets"),
    also_called=pgettext_lazy(
        "also called", "surds, operations with radicals, rationalising the denominator, rationalizing, conjugates"
    ),
)


@calculating.lesson(
    _(
        r"Roots multiply and divide under one sign: $\sqrt{2}\times\sqrt{3}=\sqrt{6}$. They do not add like that. "
        r"Only like surds can be collected, as like terms are: $2\sqrt{3}+\sqrt{3}=3\sqrt{3}$. Expand brackets as in "
        r"algebra, and remember that $\sqrt{3}\times\sqrt{3}=3$."
    )
)
def a_product_of_two_brackets(draw: Draw) -> tuple[Figure, Message]:
    figure = area_model([2, "√3"], [1, "√3"], [[2, "√3"], ["2√3", 3]], draw.language)
    return figure, _(r"Add the pieces: $(2+\sqrt{3})(1+\sqrt{3})=5+3\sqrt{3}$.")


@calculating.difficulty(1)
def a_product_of_surds(draw: Draw) -> Problem:
    (shared, p, q), times = draw.sample((1, 2, 3, 5, 7), 3), draw.integer(1, 4)
    draw.require(shared > 1 and shared * p * q <= 42)
    steps = [
        (_("Multiply the numbers under the roots."), term(times, _root(shared**2 * p * q))),
        (SQUARE_FACTOR, term(times, _root(rf"{shared**2}\times{p * q}"))),
        (OUT_OF_THE_ROOT, surd(p * q, times * shared)),
    ]
    mistakes = [
        SQUARE_TAKEN_OUT_WHOLE.gives(surd(p * q, times * shared**2)),
        ADDED_UNDER_ROOT.gives(surd(shared * (p + q), times), steps[0][0]),
    ]
    return in_steps(rf"{surd(shared * p, times)}\times{surd(shared * q)}", steps, mistakes, EXACTLY)


@calculating.difficulty(1)
def a_quotient_of_surds(draw: Draw) -> Problem:
    (by, inside), outside = draw.sample(SQUARE_FREE[:5], 2), draw.integer(2, 4)
    result = outside**2 * inside
    steps = [
        (_("Divide the numbers under the roots."), _root(result)),
        (SQUARE_FACTOR, _root(rf"{outside**2}\times{inside}")),
        (OUT_OF_THE_ROOT, surd(inside, outside)),
    ]
    return in_steps(
        rf"{_root(result * by)}\div{_root(by)}",
        steps,
        [SQUARE_TAKEN_OUT_WHOLE.gives(surd(inside, outside**2))],
        EXACTLY,
    )


@calculating.difficulty(2)
def only_some_surds_are_alike(draw: Draw) -> Problem:
    (p, q), (a, b), c = draw.sample((2, 3, 5), 2), sorted(draw.sample(range(2, 6), 2)), draw.integer(2, 3)
    steps = [
        (SIMPLIFY_EACH, f"{surd(p, b)}+{surd(q, c)}-{surd(p, a)}"),
        (_("Only surds with the same number under the root are alike."), f"({b}-{a}){surd(p)}+{surd(q, c)}"),
        (COLLECT, f"{surd(p, b - a)}+{surd(q, c)}"),
    ]
    shown = f"{_root(b * b * p)}+{_root(c * c * q)}-{_root(a * a * p)}"
    return in_steps(shown, steps, [ADDED_UNDER_ROOT.gives(surd((b * b - a * a) * p + c * c * q))], EXACTLY)


@calculating.difficulty(2)
def a_difference_of_two_squares(draw: Draw) -> Problem:
    (p, q), times = draw.sample(SQUARE_FREE, 2), draw.integer(1, 3)
    a, b = surd(p, times), surd(q)
    steps: list[Rewriting] = [
        (_("A sum times the matching difference is a difference of two squares."), f"({a})^2-({b})^2"),
        (TIMES_ITSELF, f"{times**2 * p}-{q}"),
        (_("No root is left."), times**2 * p - q),
    ]
    mistakes = [
        ROOT_SQUARED_WRONGLY.gives((times * p) ** 2 - q * q),
        COEFFICIENT_NOT_RAISED.gives(times * p - q, _("Square the number in front too.")),
    ]
    return in_steps(f"({a}+{b})({a}-{b})", steps, mistakes, EXACTLY)


@calculating.difficulty(2)
def the_perimeter_from_two_areas(draw: Draw) -> Problem:
    inside, (a, b) = draw.pick(SQUARE_FREE[:3]), draw.sample(range(2, 6), 2)
    text = _(
        "Two squares have areas {first} and {second}. Find the sum of their perimeters, as a surd in its simplest "
        "form.",
        first=draw.measure(a * a * inside, "cm^2"),
        second=draw.measure(b * b * inside, "cm^2"),
    )
    total = f"4{_root(a * a * inside)}+4{_root(b * b * inside)}"
    solution = [
        (_("A square has four sides, and each is the root of its area."), total),
        (SIMPLIFY_EACH, f"={surd(inside, 4 * a)}+{surd(inside, 4 * b)}"),
        (COLLECT, f"={surd(inside, 4 * (a + b))}"),
    ]
    return asked(
        text,
        surd(inside, 4 * (a + b)),
        total,
        solution,
        [ADDED_UNDER_ROOT.gives(surd((a * a + b * b) * inside, 4))],
        unit=draw.unit("cm"),
    )


@calculating.difficulty(3)
def squaring_a_bracket(draw: Draw) -> Problem:
    whole, inside, times = draw.integer(1, 6), draw.pick(SQUARE_FREE[:5]), draw.either_sign(1, 3)
    root = surd(inside)
    bracket, rational = f"({whole}{signed(times, root)})", whole**2 + times**2 * inside
    cross = signed(whole * times, root)
    steps = [
        (_("Squaring multiplies the bracket by itself."), bracket * 2),
        (CROSS_TERMS_LOST.feedback, f"{whole**2}{cross}{cross}+{times**2 * inside}"),
        (COLLECT, f"{rational}{signed(2 * whole * times, root)}"),
    ]
    mistakes = [
        CROSS_TERMS_LOST.gives(rational),
        ROOT_SQUARED_WRONGLY.gives(f"{whole**2 + (times * inside) ** 2}{signed(2 * whole * times, root)}"),
    ]
    return in_steps(f"{bracket}^2", steps, mistakes, EXACTLY)


@calculating.difficulty(3)
def rationalising_with_a_conjugate(draw: Draw) -> Problem:
    inside, whole, times = draw.pick(SQUARE_FREE), draw.either_sign(1, 3), draw.integer(2, 5)
    gap, root = inside - whole**2, surd(inside)
    draw.require(gap > 0)
    top, bottom, partner = times * gap, f"{root}{whole:+}", f"{root}{-whole:+}"
    steps = [
        (
            _("Multiply the top and the bottom by ${root}$.", root=partner),
            fraction(f"{top}({partner})", f"({bottom})({partner})"),
        ),
        (
            _("The denominator is a difference of two squares, so its root goes."),
            fraction(f"{top}({partner})", f"{inside}-{whole**2}"),
        ),
        (_("Cancel."), f"{surd(inside, times)}{-whole * times:+}"),
    ]
    mistakes = [
        BOTTOM_ONLY.gives(times),
        BOTTOM_ONLY.gives(
            f"{surd(inside, times)}{whole * times:+}", _("Multiply by the denominator with its middle sign changed.")
        ),
    ]
    return in_steps(fraction(top, bottom), steps, mistakes, RATIONALISE)


@calculating.difficulty(3)
def substituting_a_pair_of_surds(draw: Draw) -> Problem:
    inside, whole = draw.pick(SQUARE_FREE), draw.integer(1, 5)
    x, y, product = f"{whole}+{surd(inside)}", f"{whole}-{surd(inside)}", whole**2 - inside
    text = _("$x={x}$ and $y={y}$. Find the value of $x^2y+xy^2$.", x=x, y=y)
    solution: list[SolutionLine] = [
        _("Factorise first: $x^2y+xy^2=xy(x+y)$."),
        (_("A sum times the matching difference is a difference of two squares."), f"({x})({y})={product}"),
        (_("In the sum, the roots cancel."), f"({x})+({y})={2 * whole}"),
        (_("Multiply them."), worked(rf"{product}\times{2 * whole}")),
    ]
    check = task("evaluate", expression="x^2y+xy^2", values={"x": x, "y": y})
    return asked(
        text, 2 * whole * product, check, solution, [ROOT_SQUARED_WRONGLY.gives(2 * whole * (whole**2 - inside**2))]
    )
