"""Showing that two lines are parallel."""

from dataclasses import replace
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.angles import ASSUMED_EQUAL, SUPPLEMENT
from curriculum.generators.lines import reasons as why
from curriculum.generators.lines.facts import Given, bisects, in_the_figure
from curriculum.generators.lines.pairs import AT_A_TRANSVERSAL, CROSSED, WRONG_TRANSVERSAL
from curriculum.generators.lines.places import transversal
from curriculum.generators.lines.reasons import ANOTHER_ANGLE, BY_EYE, HALF_OR_WHOLE
from curriculum.generators.lines.scene import Scene, written
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.plane import meet, polar
from questions.validator.drawing import angle_at
from questions.validator.tasks.drawings import PAIRS, formula, latex

TRUE_OF_ANY_LINES = Mistake(
    "true-of-any-crossing",
    _("Tests for parallel lines with two angles at one crossing"),
    _("That is true at any crossing. A test needs one angle on each of the two lines."),
)
OTHER_LINES = Mistake(
    "other-pair-of-lines",
    _("Concludes that the wrong two lines are parallel"),
    _("Leave out the line that both angles share. The other two arms are the parallel ones."),
)

TESTS = {
    "corresponding": _("If corresponding angles are equal, the lines are parallel."),
    "alternate": _("If alternate angles are equal, the lines are parallel."),
    "co-interior": _("If co-interior angles add up to 180°, the lines are parallel."),
}
_NAME_THEM = _("Name the pair of angles, and find the two lines that the transversal cuts.")
_WHICH_SHOWS = _(r"Which of these shows that ${goal}$?")

testing = Generator(
    "testing-for-parallel-lines",
    pgettext_lazy("skill", "Testing for parallel lines"),
    topic="angles",
    grade=7,
    common_core="8.G.A.5",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("naming-angle-pairs",),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called",
        "proving lines parallel, converse of corresponding angles, converse of alternate angles, parallel postulate",
    ),
)


@testing.lesson(
    _(
        "Parallel lines never meet, and through a point there is just one parallel to a line. You cannot tell by eye, "
        "so test the angles on a transversal. The lines are parallel if corresponding angles are equal, if alternate "
        "angles are equal, or if co-interior angles add up to 180°. Two lines parallel to a third are parallel to "
        "each other."
    ),
    drag=_("Turn the upper line"),
    values=(-12, -6, 0, 6, 12),
)
def turning_until_parallel(draw: Draw, tilt: int) -> tuple[Figure, Message]:
    facts = [f"∠EPB={65 - tilt}°", "∠PQD=65°", *([] if tilt else ["AB∥CD"])]
    unequal = _("The corresponding angles differ, so the lines will meet.")
    return Scene(transversal(65, tilt), CROSSED).figure(draw, facts), unequal if tilt else TESTS["corresponding"]


def _are(one: str, other: str, kind: str) -> Message:
    return _("{one} and {other} are {kind}.", one=formula(one), other=formula(other), kind=PAIRS[kind])


def _slant(draw: Draw) -> int:
    return draw.integer(52, 128, but=range(78, 103))


def _parallelogram(draw: Draw) -> Scene:
    a = polar(draw.pick((0.7, 0.8)), draw.pick((62, 68, 74)))
    return Scene({"A": a, "B": 0j, "C": 1.3 + 0j, "D": a + 1.3, "E": 1.9 + 0j}, "AB BCE CD AD AC")


def _decide(draw: Draw, scene: Scene, kind: str, first: int, second: int, before: list[tuple[Message, str]]) -> Problem:
    """`first` and `second` are a pair of this kind, once the steps `before` are done."""
    sizes = [f"∠{number}={round(angle_at(scene.points, angle))}°" for number, angle in scene.numbered.items()]
    is_parallel = first + second == 180 if kind == "co-interior" else first == second
    comparison = f"{first}°+{second}°" if kind == "co-interior" else f"{first}°{'=' if is_parallel else '≠'}{second}°"
    fails = _("The test fails, so the lines are not parallel.")
    return Problem(
        draw.sentences(in_the_figure(draw, sizes), _(r"True or false: $AB\parallel CD$.")),
        figure=scene.figure(draw),
        answer=is_parallel,
        check=scene.task("whether it follows", sizes, claim="AB∥CD"),
        hints=[_("Find a pair of corresponding, alternate or co-interior angles, and test them.")],
        solution=written(
            [*before, (_("Compare the {kind}.", kind=PAIRS[kind]), comparison), TESTS[kind] if is_parallel else fails]
        ),
        mistakes=[(SUPPLEMENT if is_parallel else BY_EYE).gives(not is_parallel)],
    )


@testing.difficulty(1)
def are_they_parallel(draw: Draw) -> Problem:
    kind, points = draw.pick(list(TESTS)), transversal(_slant(draw), draw.pick((0, 0, 2, -2)))
    one, other = draw.pick(AT_A_TRANSVERSAL[kind])
    first, second = (round(angle_at(points, angle)) for angle in (one, other))
    return _decide(
        draw, Scene(points, CROSSED, {"1": one, "2": other}), kind, first, second, [(_are("∠1", "∠2", kind), "")]
    )


@testing.difficulty(1)
def angle_that_makes_them_parallel(draw: Draw) -> Problem:
    kind, points = draw.pick(list(TESTS)), transversal(_slant(draw))
    one, other = draw.pick(AT_A_TRANSVERSAL[kind])
    scene, known = Scene(points, CROSSED, {"1": one, "2": other}), round(angle_at(points, one))
    answer = 180 - known if kind == "co-interior" else known
    steps: list[SolutionLine] = [
        _are("∠1", "∠2", kind),
        (TESTS[kind], f"∠2=180°-{known}°" if kind == "co-interior" else f"∠2=∠1={known}°"),
    ]
    problem = scene.find(draw, [f"∠1={known}°", "AB∥CD"], "∠2", steps, [SUPPLEMENT.gives(180 - answer)])
    text = _(
        r"Two rails $AB$ and $CD$ are fixed to a bar $EF$, with $\angle 1={known}^\circ$. What must $\angle 2$ be for "
        r"the rails to be parallel?",
        known=known,
    )
    return replace(problem, text=text, figure=scene.figure(draw))


@testing.difficulty(1)
def choose_the_test(draw: Draw) -> Problem:
    kind = draw.pick(list(TESTS))
    one, other = draw.pick(AT_A_TRANSVERSAL[kind])
    right = f"∠{one}+∠{other}=180°" if kind == "co-interior" else f"∠{one}=∠{other}"
    always = ("∠EPA=∠BPQ", "∠EPB=∠APQ", "∠PQC=∠DQF", "∠APQ+∠BPQ=180°", "∠PQD+∠DQF=180°")
    wrong = [TRUE_OF_ANY_LINES.gives(each) for each in draw.sample(always, 3)]
    steps: list[SolutionLine] = [
        _("Two angles at one crossing say nothing about the other line."),
        _are(f"∠{one}", f"∠{other}", kind),
        (TESTS[kind], right),
    ]
    question = _WHICH_SHOWS.with_values(goal=latex("AB∥CD"))
    return Scene(transversal(_slant(draw)), CROSSED).choose(
        draw, [], question, right, wrong, steps, hint=_NAME_THEM, goal="AB∥CD"
    )


@testing.difficulty(2)
def one_more_angle_first(draw: Draw) -> Problem:
    slant, tilt = _slant(draw), draw.pick((0, 0, 3, -3))
    scene = Scene(transversal(slant, tilt), CROSSED, {"1": "EPA", "2": "PQD"})
    before = [(why.LINEAR_PAIR, f"∠EPB=180°-{180 - slant + tilt}°"), (_are("∠EPB", "∠2", "corresponding"), "")]
    return _decide(draw, scene, "corresponding", slant - tilt, slant, before)


# In parallelogram ABCD with BC extended to E: what shows each pair of sides to be parallel.
_SHOWN_BY = {
    "AB∥CD": {
        "∠BAC=∠ACD": "alternate",
        "∠B=∠DCE": "corresponding",
        "∠B+∠BCD=180°": "co-interior",
        "∠BAD+∠D=180°": "co-interior",
    },
    "AD∥BC": {
        "∠DAC=∠ACB": "alternate",
        "∠D=∠DCE": "alternate",
        "∠D+∠BCD=180°": "co-interior",
        "∠BAD+∠B=180°": "co-interior",
    },
}


def _explained(condition: str, goal: str) -> list[Message | tuple[Message, str]]:
    kind, (one, other, *_total) = _SHOWN_BY[goal][condition], condition.replace("+", "=").split("=")
    cut = _("Their other arms lie along ${one}$ and ${other}$.", one=goal[:2], other=goal[3:])
    return [_are(one, other, kind), cut, _("{test} So {goal}.", test=TESTS[kind], goal=formula(goal))]


@testing.difficulty(2)
def which_lines_are_parallel(draw: Draw) -> Problem:
    goal, other = draw.shuffled(_SHOWN_BY)
    condition = draw.pick(list(_SHOWN_BY[goal]))
    wrong = [OTHER_LINES.gives(other), BY_EYE.gives("AB=CD"), BY_EYE.gives("∠B=∠D")]
    question = _("Which of these must be true?")
    return _parallelogram(draw).choose(
        draw, [condition], question, goal, wrong, _explained(condition, goal), hint=_NAME_THEM
    )


@testing.difficulty(2)
def the_condition_that_fails(draw: Draw) -> Problem:
    goal, other = draw.shuffled(_SHOWN_BY)
    odd = draw.pick(list(_SHOWN_BY[other]))
    works = _("That one does show it. Look for a pair of angles that is about the other two lines.")
    wrong = [WRONG_TRANSVERSAL.gives(each, works) for each in draw.sample(list(_SHOWN_BY[goal]), 3)]
    question = _("Which of these does **not** show that ${goal}$?", goal=latex(goal))
    return _parallelogram(draw).choose(
        draw, [], question, odd, wrong, _explained(odd, other), hint=_NAME_THEM, goal=goal, enough=False
    )


@testing.difficulty(2)
def value_that_makes_them_parallel(draw: Draw) -> Problem:
    x, (first, second), plus = draw.integer(12, 34), draw.sample((2, 3, 4), 2), draw.integer(4, 30)
    angle = first * x + plus
    rest = 180 - angle - second * x
    draw.require(70 <= angle <= 110 and angle != 90 and 0 < abs(rest) < 40)
    scene = Scene(transversal(angle), CROSSED, {"1": "PQD", "2": "BPQ"})
    sizes = [f"∠1={why.in_degrees(first, plus)}", f"∠2={why.in_degrees(second, rest)}"]
    equal = Fraction(rest - plus, first - second)
    steps = why.total_so(TESTS["co-interior"], 180, (first, plus), (second, rest))
    problem = scene.find(draw, [*sizes, "AB∥CD"], "x", steps, [SUPPLEMENT.gives(equal), ANOTHER_ANGLE.gives(angle)])
    question = _(r"For what value of $x$ is $AB\parallel CD$?")
    return replace(problem, text=draw.sentences(in_the_figure(draw, sizes), question), figure=scene.figure(draw))


@testing.difficulty(3)
def show_parallel_then_use_it(draw: Draw) -> Problem:
    left, right = draw.integer(58, 76), draw.integer(100, 122)
    draw.require(left + right != 180)
    q, s = -0.9 + 0j, 0.9 + 0j
    p, r = (meet((start, start + polar(1, slant)), (1j, 1 + 1j)) for start, slant in ((q, left), (s, right)))
    points = {"A": -1.7 + 1j, "B": 1.7 + 1j, "C": -1.7 + 0j, "D": 1.7 + 0j, "P": p, "Q": q, "R": r, "S": s}
    points |= {
        "E": p + polar(0.5, left),
        "F": q - polar(0.5, left),
        "G": r + polar(0.5, right),
        "H": s - polar(0.5, right),
    }
    scene = Scene(points, "APRB CQSD EPQF GRSH", {"1": "EPA", "2": "CQF", "3": "GRB", "4": "QSR"})
    steps: list[SolutionLine] = [
        (why.LINEAR_PAIR, f"∠PQC=180°-{left}°"),
        _(r"So $\angle PQC=\angle 1$. These corresponding angles are equal, so $AB\parallel CD$."),
        (why.CORRESPONDING, f"∠RSD=∠3={right}°"),
        (why.LINEAR_PAIR, f"∠4=180°-{right}°"),
    ]
    givens = [f"∠1={180 - left}°", f"∠2={left}°", f"∠3={right}°"]
    return scene.find(draw, givens, "∠4", steps, [SUPPLEMENT.gives(right), ASSUMED_EQUAL.gives(left)])


@testing.difficulty(3)
def parallel_by_a_bisector(draw: Draw) -> Problem:
    half = draw.integer(27, 39, but=(36,))
    b, d = polar(1, 2 * half), 1 + polar(1, 2 * half)
    scene = Scene({"A": b, "B": 0j, "C": 1.9 + 0j, "D": d, "E": b + 1.7}, "AB BC BD ADE", {"1": "ABD", "2": "ADB"})
    steps: list[SolutionLine] = [
        _(r"$BD$ is a bisector, so $\angle DBC=\angle 1=\angle 2$."),
        _("{test} So {goal}.", test=TESTS["alternate"], goal=formula("AE∥BC")),
        (why.CO_INTERIOR, f"∠ABC=180°-{180 - 2 * half}°"),
        (why.HALVES, f"∠DBC={2 * half}°÷2"),
    ]
    givens: list[Given] = [bisects("BD", "ABC"), "∠1=∠2", f"∠A={180 - 2 * half}°"]
    return scene.find(draw, givens, "∠DBC", steps, [HALF_OR_WHOLE.gives(2 * half), SUPPLEMENT.gives(90 - half)])


@testing.difficulty(3)
def both_parallel_to_a_third(draw: Draw) -> Problem:
    upper, lower = draw.integer(52, 72), draw.integer(28, 44)
    b, e = polar(1.5, upper), polar(1, lower)
    points = {"A": b - 1.5, "B": b, "C": 0j, "D": 1.9 + 0j, "E": e, "F": e + 1.1}
    steps: list[SolutionLine] = [
        (why.ADD_PARTS, f"∠BCD={upper - lower}°+{lower}°"),
        _("This equals the alternate angle at $B$, so {goal}.", goal=formula("AB∥CD")),
        (_("Add the co-interior angles at $C$ and $E$."), f"{lower}°+{180 - lower}°"),
        _("{test} So {goal}.", test=TESTS["co-interior"], goal=formula("EF∥CD")),
        _(r"Two lines parallel to the same line are parallel, so $AB\parallel EF$."),
    ]
    givens = [f"∠B={upper}°", f"∠BCE={upper - lower}°", f"∠DCE={lower}°", f"∠E={180 - lower}°"]
    draw.require(upper - lower >= 24 and upper != 2 * lower)
    wrong = [BY_EYE.gives("∠BCE=∠DCE"), SUPPLEMENT.gives("∠B+∠E=180°"), BY_EYE.gives("BC⊥CE")]
    question = _("Which of these must be true?")
    return Scene(points, "AB BC CD CE EF").choose(
        draw, givens, question, "AB∥EF", wrong, steps, hint=_("Test each line against $CD$.")
    )
