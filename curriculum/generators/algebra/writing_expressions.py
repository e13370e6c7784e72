"""Writing expressions, naming their parts, and telling when two are the same."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.algebra.equations import STOPPED_AT_THE_LETTER
from curriculum.generators.algebra.expressions import FINISH, UNLIKE_TERMS_JOINED
from curriculum.generators.algebra.linear import EXPAND, FIRST_TERM_ONLY
from curriculum.generators.algebra.products import MIDDLE_NOT_DOUBLED
from curriculum.generators.algebra.rewriting import COLLECT, describing
from curriculum.generators.notation import decimal, polynomial, power, term, terms, worked
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import Bar, bar_model, machine, table
from questions.validator.tasks import expressions as kinds

BRACKET_LEFT_OUT = Mistake(
    "bracket-left-out-of-expression",
    _("Leaves out a bracket that the words need"),
    _("What is done first to the number goes in a bracket, so that it is done first."),
)
TAKEN_THE_WRONG_WAY = Mistake(
    "subtraction-written-backwards",
    _("Writes a subtraction the wrong way round"),
    _("Start with the amount that something is taken from."),
)
ADDED_FOR_TIMES = Mistake(
    "sum-written-for-product",
    _("Writes a sum where the words mean a product"),
    _("Several lots of the same amount is a multiplication."),
)
SIGN_NOT_IN_COEFFICIENT = Mistake(
    "sign-left-out-of-coefficient",
    _("Leaves the sign out of a coefficient"),
    _("The sign in front of a term belongs to its coefficient."),
)
DEGREE_MISREAD = Mistake(
    "degree-as-largest-exponent",
    _("Takes the largest exponent as the degree"),
    _("Add the exponents of all the letters in the term. A letter alone counts 1."),
)
UNLIKE_TERM_CHOSEN = Mistake(
    "unlike-term-chosen",
    _("Takes terms with different powers to be alike"),
    _("Each letter must have the same power in both terms."),
)

writing = Generator(
    "writing-expressions",
    pgettext_lazy("skill", "Writing expressions"),
    topic="expressions",
    grade=6,
    common_core="6.EE.A.2a",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("order-of-operations",),
    also_called=pgettext_lazy("also called", "algebraic notation, forming expressions, variables, words to algebra"),
)


@writing.lesson(
    _(
        "A letter stands for a number that you do not know yet. Do to the letter just what you would do to the "
        "number. Write the number before the letter and leave out the times sign: 3 lots of $n$ is $3n$."
    ),
    drag=_("Change the number of bags"),
    values=(2, 3, 4, 5),
)
def bags_and_loose_ones(draw: Draw, bags: int) -> tuple[Figure, Message]:
    figure = bar_model([Bar([*["n"] * bags, 2], [*[3] * bags, 2], total=f"{bags}n + 2")], draw.language)
    return figure, _("{bags} bags of $n$ marbles, and 2 loose ones, make ${bags}n+2$.", bags=bags)


def _then(draw: Draw, text: Message, operations: list[str], stages: list[str], mistakes: list[WrongAnswer]) -> Problem:
    """Two things done to n, one after the other. `stages` are the results of each."""
    shown = [each.replace("*", "×").replace("/", "÷") for each in operations]
    first = _("The first thing done to $n$ gives ${stage}$.", stage=stages[0])
    second = _("Do the second thing to all of that.")
    return Problem(
        draw.sentences(text, _("Write an expression for the result.")),
        answer=stages[1],
        form=None,
        check=task("after-operations", start="n", operations=operations),
        solution=[first, (second, stages[1], machine(["n", stages[0], "?"], shown, draw.language))],
        mistakes=mistakes,
    )


@writing.difficulty(1)
def multiply_then_subtract(draw: Draw) -> Problem:
    a, b = draw.sample(range(2, 10), 2)
    text = _("Multiply a number $n$ by {a}, then subtract {b}.", a=a, b=b)
    mistakes = [TAKEN_THE_WRONG_WAY.gives(f"{b}-{a}n"), ADDED_FOR_TIMES.gives(f"n+{a}-{b}")]
    return _then(draw, text, [f"*{a}", f"-{b}"], [f"{a}n", f"{a}n-{b}"], mistakes)


@writing.difficulty(2)
def add_then_multiply(draw: Draw) -> Problem:
    a, b = draw.sample(range(2, 10), 2)
    text = _("Add {b} to a number $n$, then multiply by {a}.", a=a, b=b)
    return _then(draw, text, [f"+{b}", f"*{a}"], [f"n+{b}", f"{a}(n+{b})"], [BRACKET_LEFT_OUT.gives(f"{a}n+{b}")])


@writing.difficulty(1)
def two_kinds_of_thing(draw: Draw) -> Problem:
    a, b = draw.sample(range(2, 10), 2)
    text = _(
        "A pen costs $p$ and a ruler costs $r$. Write an expression for the cost of {a} pens and {b} rulers.", a=a, b=b
    )
    steps: list[SolutionLine] = [
        _("The pens cost {count} lots of $p$, which is ${count}p$.", count=a),
        _("The rulers cost {count} lots of $r$, which is ${count}r$.", count=b),
        (_("Add the two costs."), f"{a}p+{b}r"),
    ]
    mistakes = [UNLIKE_TERMS_JOINED.gives(f"{a + b}pr"), ADDED_FOR_TIMES.gives(f"p+r+{a + b}")]
    return describing(text, f"{a}*p+{b}*r", steps, mistakes, None)


@writing.difficulty(2)
def what_is_left(draw: Draw) -> Problem:
    pages, days = 10 * draw.integer(12, 30), draw.integer(3, 9)
    text = _(
        "A book has {pages} pages. {name} reads $p$ pages a day for {days} days. Write an expression for the number "
        "of pages left.",
        pages=pages,
        days=days,
        name=draw.person(),
    )
    figure = bar_model([Bar([f"{days}p", "?"], [3, 2], total=pages)], draw.language)
    steps: list[SolutionLine] = [
        _("The pages read are {days} lots of $p$, which is ${days}p$.", days=days),
        (_("Take them from the whole book."), f"{pages}-{days}p", figure),
    ]
    mistakes = [TAKEN_THE_WRONG_WAY.gives(f"{days}p-{pages}"), ADDED_FOR_TIMES.gives(f"{pages}-p-{days}")]
    return describing(text, f"{pages}-{days}*p", steps, mistakes, None)


@writing.difficulty(3)
def each_in_terms_of_one(draw: Draw) -> Problem:
    more, times = draw.integer(2, 9), draw.integer(2, 4)
    first, second, third = draw.people(3)
    text = _(
        "{first} has $n$ stickers. {second} has {more} more than {first}. {third} has {times} times as many as "
        "{second}. Write the total as simply as you can.",
        first=first,
        second=second,
        third=third,
        more=more,
        times=times,
    )
    steps = [
        (_("Write what each has, and add them."), f"n+(n+{more})+{times}(n+{more})"),
        (EXPAND, f"n+n+{more}+{times}n+{times * more}"),
        (COLLECT, f"{times + 2}n+{more * (times + 1)}"),
    ]
    return describing(
        text, f"n+(n+{more})+{times}*(n+{more})", steps, [BRACKET_LEFT_OUT.gives(f"{times + 2}n+{2 * more}")]
    )


@writing.difficulty(3)
def a_rise_as_one_term(draw: Draw) -> Problem:
    percent = draw.pick((4, 5, 8, 12, 15, 20, 25, 30))
    rate = Fraction(percent, 100)
    text = _("A price $p$ goes up by {percent}%. Write the new price as a single term.", percent=percent)
    steps = [
        (_("Add the rise to the old price."), f"p+{decimal(rate)}p"),
        (_("A letter alone has the coefficient 1."), f"(1+{decimal(rate)})p"),
        (FINISH, f"{decimal(1 + rate)}p"),
    ]
    return describing(
        text,
        f"p+{percent}/100*p",
        steps,
        [ADDED_FOR_TIMES.gives(f"p+{decimal(rate)}", _("The rise is a share of the price, so multiply."))],
    )


vocabulary = Generator(
    "polynomial-vocabulary",
    pgettext_lazy("skill", "Terms, coefficients and degree"),
    topic="expressions",
    grade=7,
    common_core="6.EE.A.2b",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("writing-expressions",),
    also_called=pgettext_lazy(
        "also called", "parts of an expression, monomials, polynomials, constant term, like terms"
    ),
)


@vocabulary.lesson(
    _(
        "A polynomial is a sum of terms. Each term has a number, its coefficient, which takes the sign in front. The "
        "degree of a term is its letters' exponents added up. The degree of the polynomial is that of its highest "
        "term."
    )
)
def a_polynomial_taken_apart(draw: Draw) -> tuple[Figure, Message]:
    heads = [pgettext_lazy("of a polynomial", "Term"), _("Coefficient"), pgettext_lazy("of a polynomial", "Degree")]
    figure = table([[draw.say(each) for each in heads], ["4x²y", 4, 3], ["-x", -1, 1], [7, 7, 0]], draw.language)
    return figure, _("$4x^2y-x+7$ has three terms, and degree 3.")


def _split(parts: list[str]) -> Message:
    return _("Split it before each plus or minus sign: ${terms}$.", terms=r",\ ".join(parts))


@vocabulary.difficulty(1)
def a_coefficient(draw: Draw) -> Problem:
    a, b, c = draw.sample(range(2, 10), 3)
    b = -draw.pick((1, b, b))
    expression = polynomial(a, b, c)
    return Problem(
        _("What is the coefficient of $x$ in ${expression}$?", expression=expression),
        answer=b,
        check=task("coefficient", expression=expression, of="x"),
        hints=[SIGN_NOT_IN_COEFFICIENT.feedback],
        solution=[
            _split([f"{a}x^2", term(b, "x"), str(c)]),
            _(r"The term in $x$ is ${coefficient}\times x$.", coefficient=b),
            (SIGN_NOT_IN_COEFFICIENT.feedback, str(b)),
        ],
        mistakes=[SIGN_NOT_IN_COEFFICIENT.gives(-b)],
    )


@vocabulary.difficulty(1)
def how_many_terms(draw: Draw) -> Problem:
    kept = ["a^2b", "ab", "a", "b", ""][: draw.integer(2, 5)]
    summands = [(draw.either_sign(2, 9), letters) for letters in kept]
    expression = terms(*summands)
    return Problem(
        _("How many terms has ${expression}$?", expression=expression),
        answer=len(kept),
        check=task("count-terms", expression=expression),
        hints=[_("Things that are multiplied together are one term.")],
        solution=[_split([term(*each) for each in summands]), (_("Count the pieces."), str(len(kept)))],
    )


@vocabulary.difficulty(2)
def the_degree_of_a_term(draw: Draw) -> Problem:
    k, (m, n) = draw.either_sign(2, 9), draw.sample(range(2, 6), 2)
    expression = f"{k}x^{m}y^{n}z"
    return Problem(
        _("What is the degree of ${expression}$?", expression=expression),
        answer=m + n + 1,
        check=task("degree", expression=expression),
        solution=[
            _("The coefficient does not count towards the degree."),
            _("$z$ is the same as $z^1$."),
            (_("Add the exponents."), worked(f"{m}+{n}+1")),
        ],
        mistakes=[DEGREE_MISREAD.gives(max(m, n)), DEGREE_MISREAD.gives(m + n)],
    )


@vocabulary.difficulty(2)
def the_like_term(draw: Draw) -> Problem:
    (m, n), (a, b) = draw.sample(range(1, 5), 2), draw.sample(range(2, 10), 2)
    shown, right = f"{a}{power('x', m)}{power('y', n)}", f"-{b}{power('y', n)}{power('x', m)}"
    wrong = [f"{a}{power('x', n)}{power('y', m)}", f"{a}{power('x', m)}", f"{b}{power('x', m + 1)}{power('y', n)}"]
    return Problem(
        _("Which of these is a like term to ${term}$?", term=shown),
        answer=right,
        as_choice=True,
        form=None,
        check=task("like-term", term=shown, offered=[right, *wrong]),
        solution=[
            _("The coefficient and the order of the letters do not matter."),
            (UNLIKE_TERM_CHOSEN.feedback, right),
        ],
        mistakes=[UNLIKE_TERM_CHOSEN.gives(each) for each in wrong],
    )


@vocabulary.difficulty(3)
def the_degree_of_a_polynomial(draw: Draw) -> Problem:
    m, n, (a, b, c) = draw.integer(2, 4), draw.integer(2, 3), draw.sample(range(2, 10), 3)
    parts = [f"{a}x^{m + 1}", f"-{b}x^{m}y^{n}", str(c)]
    expression = f"{parts[0]}{parts[1]}+{c}"
    return Problem(
        _("What is the degree of ${expression}$?", expression=expression),
        answer=m + n,
        check=task("degree", expression=expression),
        hints=[_("Find the degree of each term."), DEGREE_MISREAD.feedback],
        solution=[
            _split(parts),
            (_("Add the exponents in the middle term."), worked(f"{m}+{n}")),
            (_("No other term has a higher degree."), str(m + n)),
        ],
        mistakes=[DEGREE_MISREAD.gives(m + 1)],
    )


identities = Generator(
    "identities-and-proof",
    pgettext_lazy("skill", "Identities and algebraic proof"),
    topic="expressions",
    grade=10,
    common_core="HSA.APR.C.4",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("special-products", "common-factors"),
    also_called=pgettext_lazy(
        "also called", "equivalent expressions, equating coefficients, show that, odd and even proofs"
    ),
)
ONE_CASE = Mistake(
    "one-case-as-proof",
    _("Decides from one example"),
    _("It must hold for every value, so rewrite the expression and look at its form."),
)


@identities.lesson(
    _(
        "An equation is true for some values. An identity is true for every value, because its two sides are one "
        "expression written in two ways. Examples cannot prove that, but expanding and factorising can."
    ),
    drag=_("Change the value of n"),
    values=(1, 2, 3, 4, 5),
)
def equal_for_every_value(draw: Draw, n: int) -> tuple[Figure, Message]:
    figure = table([["n", "2(n + 3)", "2n + 6", "3n + 3"], [n, 2 * (n + 3), 2 * n + 6, 3 * n + 3]], draw.language)
    return figure, _("$2(n+3)$ and $2n+6$ always agree. $3n+3$ agrees with them only when $n=3$.")


@identities.difficulty(1)
def the_same_or_not(draw: Draw) -> Problem:
    k, b, c = draw.integer(2, 6), draw.integer(2, 7), draw.integer(2, 5)
    is_same = draw.chance()
    left, right = f"{k}(x+{b})+{c}x", polynomial(k + c, k * b if is_same else b)
    return Problem(
        _("True or false: ${left}$ and ${right}$ are equal for every value of $x$.", left=left, right=right),
        answer=is_same,
        check=task("always-equal", left=left, right=right),
        solution=[
            (EXPAND, f"{k}x+{k * b}+{c}x"),
            (COLLECT, polynomial(k + c, k * b)),
            _("Compare this with the other expression, term by term."),
        ],
        mistakes=[] if is_same else [FIRST_TERM_ONLY.gives(True)],
    )


@identities.difficulty(1)
def what_kind_is_it(draw: Draw) -> Problem:
    k, b = draw.sample(range(2, 8), 2)
    left = f"{k}(x+{b})"
    cases = [
        (left, kinds.EXPRESSION, _("It has no equals or inequality sign.")),
        (f"{left}={k + 1}x+{b}", kinds.EQUATION, _("The two sides differ, so they agree for only one value.")),
        (f"{left}={k}x+{k * b}", kinds.IDENTITY, _("The two sides are the same, so they agree for every value.")),
        (f"{left}>{k + 1}x", kinds.INEQUALITY, _("It says that one side is greater.")),
    ]
    statement, kind, reason = draw.pick(cases)
    return Problem(
        _("Which best describes ${statement}$?", statement=statement),
        answer=kind,
        other_options=[each for _statement, each, _reason in cases if each != kind],
        check=task("kind-of-statement", statement=statement),
        hints=[_("Look at the sign in the middle, then expand the bracket.")],
        solution=[(EXPAND, f"{left}={k}x+{k * b}"), reason],
    )


@identities.difficulty(2)
def matching_coefficients(draw: Draw) -> Problem:
    p, q = draw.sample(range(2, 9), 2)
    left, right = f"(x+a)(x+{p})", f"x^2+{p + q}x+b"
    return Problem(
        _("${left}$ and ${right}$ are equal for every value of $x$. Find $b$.", left=left, right=right),
        answer=p * q,
        check=task("true-for-every-x", left=left, right=right, find="b"),
        solution=[
            _("Expanding gives ${expanded}$.", expanded=f"x^2+(a+{p})x+{p}a"),
            (_("The coefficients of $x$ must match."), f"a={p + q}-{p}={q}"),
            (_("So must the constant terms."), rf"b={p}\times{q}={p * q}"),
        ],
        mistakes=[STOPPED_AT_THE_LETTER.gives(q, _("That is $a$. Use it to find $b$."))],
    )


@identities.difficulty(2)
def even_or_odd(draw: Draw) -> Problem:
    a, b, c = draw.integer(2, 7), draw.integer(1, 7), draw.integer(2, 5)
    expression, slope, rest = f"{a}(n+{b})+{c}n", a + c, a * b
    if slope % 2:
        answer, reason = (
            kinds.EVEN_OR_ODD,
            _("The coefficient of $n$ is odd, so it changes each time $n$ goes up by 1."),
        )
    else:
        answer, reason = (
            (kinds.ALWAYS_EVEN, kinds.ALWAYS_ODD)[rest % 2],
            _("The term in $n$ is always even, so the number on the end decides."),
        )
    return Problem(
        _("$n$ is a whole number. What can you say about ${expression}$?", expression=expression),
        answer=answer,
        check=task("even-or-odd", expression=expression),
        solution=[(EXPAND, f"{a}n+{rest}+{c}n"), (COLLECT, f"{slope}n+{rest}"), reason],
        mistakes=[
            ONE_CASE.gives(each) for each in (kinds.ALWAYS_EVEN, kinds.ALWAYS_ODD, kinds.EVEN_OR_ODD) if each != answer
        ],
    )


@identities.difficulty(3)
def always_a_multiple(draw: Draw) -> Problem:
    a, b = draw.integer(1, 5), draw.integer(1, 7)
    expression, factor = f"({term(a, 'n')}+{b})^2-({term(a, 'n')}-{b})^2", 4 * a * b
    expanded = f"{polynomial(a * a, 2 * a * b, b * b, letter='n')}-({polynomial(a * a, -2 * a * b, b * b, letter='n')})"
    return Problem(
        _("Find the greatest number that divides ${expression}$ for every whole number $n$.", expression=expression),
        answer=factor,
        check=task("always-a-multiple", expression=expression),
        solution=[
            _("Expanding gives ${expanded}$.", expanded=expanded),
            _("Collecting like terms leaves ${term}$.", term=f"{factor}n"),
            (_("That is a multiple of its coefficient, and equals it when $n=1$."), str(factor)),
        ],
        mistakes=[MIDDLE_NOT_DOUBLED.gives(factor // 2)],
    )
