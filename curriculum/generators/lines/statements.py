"""Statements: their conditions and conclusions, their converses, and counterexamples."""

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.lines.pairs import CROSSED
from curriculum.generators.lines.places import transversal
from curriculum.generators.lines.scene import Scene
from curriculum.generators.notation import bracketed
from curriculum.generators.problem import SolutionLine
from i18n import SOURCE_LANGUAGE, Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.validator.tasks.claims import about_angles, if_then, tried
from questions.validator.tasks.drawings import latex

FITS_THE_CLAIM = Mistake(
    "example-for-a-counterexample",
    _("Offers an example that agrees with the statement"),
    _("Here the conclusion is true. A counterexample must make it false."),
)
CONDITION_NOT_MET = Mistake(
    "counterexample-misses-the-condition",
    _("Offers a counterexample that does not meet the condition"),
    _("A counterexample must first meet the condition, the part after “if”."),
)
TURNED_ROUND = Mistake(
    "condition-and-conclusion-swapped",
    _("Confuses a statement with its converse"),
    _("Which part is given, and which is claimed? Swapping them makes another statement."),
)
TRUE_IN_SOME_CASES = Mistake(
    "true-in-some-cases",
    _("Takes a statement as true because it sometimes holds"),
    _("A true statement holds every time. Try lines that are not parallel, negative numbers, or zero."),
)
NO_CLAIM = Mistake(
    "not-a-statement",
    _("Takes a question or an instruction as a statement"),
    _("A statement makes a claim, which is either true or false."),
)

_A_COUNTEREXAMPLE = _("A counterexample meets the condition but makes the conclusion false.")
_WHICH_COUNTEREXAMPLE = _("Which counterexample shows that this statement is false? “{claim}”")
_THEOREMS = {
    ("vertical", "equal"): (_("Vertically opposite angles are equal"), _("Both make 180° with the same neighbour.")),
    ("adjacent", "supplementary"): (
        _("Adjacent angles on a straight line add up to 180°"),
        _("Together they make a straight angle."),
    ),
    ("right", "equal"): (_("All right angles are equal"), _("Each of them is 90°.")),
    ("same supplement", "equal"): (
        _("Supplements of the same angle are equal"),
        _("Each is 180° less the same angle."),
    ),
    ("same complement", "equal"): (_("Complements of the same angle are equal"), _("Each is 90° less the same angle.")),
}
_FALSE = {
    ("corresponding", "equal"): ("EPB", "PQD"),
    ("alternate", "equal"): ("APQ", "PQD"),
    ("co-interior", "supplementary"): ("BPQ", "PQD"),
    ("equal", "vertical"): ("EPB", "PQD"),
    ("supplementary", "adjacent"): ("BPQ", "PQD"),
}

statements = Generator(
    "statements-and-counterexamples",
    pgettext_lazy("skill", "Statements and counterexamples"),
    topic="proof",
    grade=7,
    common_core="HSG-CO.C.9",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("angles-in-parallel-lines",),
    also_called=pgettext_lazy(
        "also called",
        "conditional statements, if-then statements, hypothesis and conclusion, converse, disproof by "
        "counter-example, theorems",
    ),
)


def _counterexample(draw: Draw, claim: tuple[str, str]) -> Figure:
    points = transversal(65, 0 if claim[0] in ("equal", "supplementary") else 10)
    sizes = (
        {"EPB": 65, "APQ": 65, "BPQ": 115}
        if claim[0] in ("equal", "supplementary")
        else {"EPB": 55, "APQ": 55, "BPQ": 125}
    )
    return Scene(points, CROSSED).figure(draw, [f"∠{angle}={sizes.get(angle, 65)}°" for angle in _FALSE[claim]])


@statements.lesson(
    _(
        "A definition says what a word means. A statement makes a claim that is true or false, and can be written “if "
        "condition, then conclusion”. A theorem is a statement that has been proved true in every case. To show that "
        "a statement is false, one counterexample is enough: it meets the condition but not the conclusion."
    )
)
def one_counterexample(draw: Draw) -> tuple[Figure, Message]:
    caption = _("These corresponding angles differ, so “corresponding angles are always equal” is false.")
    return _counterexample(draw, ("corresponding", "equal")), caption


@statements.difficulty(1)
def which_is_a_statement(draw: Draw) -> Problem:
    claim = draw.pick(
        (
            _("Two acute angles always add up to an obtuse angle."),
            _("Every right angle is 90°."),
            _("Equal angles are always vertically opposite."),
            _("Two points fix one straight line."),
        )
    )
    asks = (_("Are these two lines parallel?"), _("How large is a straight angle?"))
    tells = (_("Draw a line through $P$."), _("Join $A$ to $B$."), _("Extend $AB$ to $C$."))
    others = [draw.pick(asks), *draw.sample(tells, 2)]
    return Problem(
        _("Which of these is a mathematical statement, whether true or false?"),
        answer=claim,
        check=task("which is a statement", sentences=sorted(each.say(SOURCE_LANGUAGE) for each in (claim, *others))),
        solution=[
            NO_CLAIM.feedback,
            _("A question or an instruction claims nothing."),
            _("This one makes a claim, and that is enough even if the claim is wrong: {claim}", claim=claim),
        ],
        mistakes=[NO_CLAIM.gives(each) for each in others],
    )


@statements.difficulty(1)
def as_if_then(draw: Draw) -> Problem:
    # The converse of the theorem on supplements is true too, so the validator could not tell the two apart.
    condition, conclusion = draw.pick([claim for claim in _THEOREMS if claim[0] != "same supplement"])
    theorem = _THEOREMS[condition, conclusion][0]
    wrong = [(conclusion, condition), ("corresponding", conclusion)]
    return Problem(
        _("Write this true statement in the form “if … then …”: “{theorem}”.", theorem=theorem),
        answer=about_angles(condition, conclusion),
        check=task("true of angles", claims=sorted([(condition, conclusion), *wrong])),
        hints=[_("Which angles is it about? What does it say of them?")],
        solution=[
            _("The condition says which angles are meant. It follows “if”."),
            _("The conclusion says what is true of them. It follows “then”."),
            about_angles(condition, conclusion),
        ],
        mistakes=[TURNED_ROUND.gives(about_angles(*wrong[0]))],
        other_options=[about_angles(*wrong[1])],
    )


def _choose_counterexample(
    draw: Draw,
    claim: tuple[str, str],
    names: tuple[str, ...],
    right: tuple[int, ...],
    fits: tuple[int, ...],
    *misses: tuple[int, ...],
) -> Problem:
    def case(values: tuple[int, ...]) -> dict[str, int]:
        return dict(zip(names, values, strict=True))

    def put_in(statement: str) -> str:
        for name, value in case(right).items():
            statement = statement.replace(f"{name}^", f"{bracketed(value)}^").replace(
                name, f"{value}{'°' * ('∠' in name)}"
            )
        return latex(statement)

    return Problem(
        _WHICH_COUNTEREXAMPLE.with_values(claim=if_then(*claim)),
        answer=tried(case(right)),
        check=task(
            "counterexample",
            condition=claim[0],
            conclusion=claim[1],
            cases=[case(each) for each in sorted((right, fits, *misses))],
        ),
        hints=[_A_COUNTEREXAMPLE],
        solution=[
            _A_COUNTEREXAMPLE,
            _(
                "With {values}, the condition holds: ${condition}$.",
                values=tried(case(right)),
                condition=put_in(claim[0]),
            ),
            _("But ${conclusion}$ is false, so the statement is false.", conclusion=put_in(claim[1])),
        ],
        mistakes=[
            FITS_THE_CLAIM.gives(tried(case(fits))),
            *(CONDITION_NOT_MET.gives(tried(case(each))) for each in misses),
        ],
    )


@statements.difficulty(1)
def counterexample_with_angles(draw: Draw) -> Problem:
    total = draw.pick((90, 180))
    half, (small, other, third) = total // 2, draw.sample(range(20, 45, 5), 3)
    claim = (f"∠1+∠2={total}°", "∠1≠∠2")
    return _choose_counterexample(
        draw, claim, ("∠1", "∠2"), (half, half), (small, total - small), (other, other), (third, half)
    )


@statements.difficulty(2)
def counterexample_with_one_number(draw: Draw) -> Problem:
    bound = draw.integer(2, 7)
    beyond, within = bound + draw.integer(1, 3), draw.integer(1, bound - 1)
    return _choose_counterexample(
        draw, (f"x^2>{bound**2}", f"x>{bound}"), ("x",), (-beyond,), (beyond,), (within,), (-within,)
    )


def _judged(draw: Draw, claim: tuple[str, str]) -> list[SolutionLine]:
    if claim in _THEOREMS:
        return [_THEOREMS[claim][1], _("That holds in every case, so the statement is true.")]
    shown = _("These two angles meet the condition, but not the conclusion.")
    return [(shown, "", _counterexample(draw, claim)), _("One counterexample makes the statement false.")]


_LOOK = _("Try to draw a case that meets the condition but not the conclusion.")


@statements.difficulty(2)
def true_or_false(draw: Draw) -> Problem:
    claim = draw.pick([*_THEOREMS, *_FALSE])
    return Problem(
        _("True or false? “{claim}”", claim=about_angles(*claim)),
        answer=claim in _THEOREMS,
        check=task("whether true of angles", condition=claim[0], conclusion=claim[1]),
        solution=[_LOOK, *_judged(draw, claim)],
        hints=[_LOOK],
        mistakes=[TRUE_IN_SOME_CASES.gives(True)],
    )


@statements.difficulty(2)
def the_true_one(draw: Draw) -> Problem:
    true, false = draw.pick(list(_THEOREMS)), draw.sample(list(_FALSE), 3)
    refuted = _("This one is false, as the figure shows: {claim}")
    return Problem(
        _("Which of these statements is always true?"),
        answer=about_angles(*true),
        check=task("true of angles", claims=sorted([true, *false])),
        hints=[_LOOK],
        solution=[
            *((refuted.with_values(claim=about_angles(*each)), "", _counterexample(draw, each)) for each in false),
            _("This one is true: {claim} {reason}", claim=about_angles(*true), reason=_THEOREMS[true][1]),
        ],
        mistakes=[TRUE_IN_SOME_CASES.gives(about_angles(*each)) for each in false],
    )


@statements.difficulty(3)
def counterexample_with_two_numbers(draw: Draw) -> Problem:
    small, large = sorted(draw.sample(range(1, 8), 2))
    condition, conclusion, right, *misses = draw.pick(
        (
            ("a>b", "a^2>b^2", (small, -large), (small, large), (-large, small)),
            ("a>b", "|a|>|b|", (-small, -large), (-large, -small), (small, large)),
            ("a^2>b^2", "a>b", (-large, small), (-small, large), (small, -large)),
            ("a+b>0", "a>0", (-small, large), (-large, small), (small, -large)),
        )
    )
    return _choose_counterexample(draw, (condition, conclusion), ("a", "b"), right, (large, small), *misses)


@statements.difficulty(3)
def is_the_converse_true(draw: Draw) -> Problem:
    n, k = draw.integer(2, 9), draw.integer(2, 5)
    condition, conclusion, counter = draw.pick(
        (
            (f"x={n}", f"x^2={n * n}", -n),
            (f"x={-n}", f"|x|={n}", n),
            (f"x>{n + k}", f"x>{n}", n + 1),
            (f"x={n}", f"{k}x+1={k * n + 1}", None),
            (f"x={-n}", f"x^3={-(n**3)}", None),
            (f"x={n}", f"{n * k}-{k}x=0", None),
        )
    )
    only = _(
        "${conclusion}$ has no solution but ${condition}$, so the converse is true.",
        condition=condition,
        conclusion=conclusion,
    )
    fails = _("$x={value}$ meets its condition but not its conclusion, so the converse is false.", value=counter)
    return Problem(
        _(
            "“{claim}” is true. Swapping its condition and conclusion gives its converse. Is the converse true or "
            "false?",
            claim=if_then(condition, conclusion),
        ),
        answer=counter is None,
        check=task("whether the converse holds", condition=condition, conclusion=conclusion),
        solution=[
            _("The converse is: {claim}", claim=if_then(conclusion, condition)),
            _("Find every value that meets its condition."),
            only if counter is None else fails,
        ],
        mistakes=[TURNED_ROUND.gives(True)],
    )
