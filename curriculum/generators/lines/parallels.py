"""Finding angles on parallel lines."""

from dataclasses import replace

from curriculum.generators import Draw, Generator, Problem, china
from curriculum.generators.geometry.angles import ASSUMED_EQUAL, SUPPLEMENT, WRONG_TOTAL
from curriculum.generators.lines import reasons as why
from curriculum.generators.lines.facts import Fact, bisects, marked
from curriculum.generators.lines.pairs import AT_A_TRANSVERSAL, CROSSED
from curriculum.generators.lines.places import mirrored, transversal
from curriculum.generators.lines.reasons import ADDED_OR_TAKEN, ANOTHER_ANGLE, HALF_OR_WHOLE
from curriculum.generators.lines.scene import Scene
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.plane import meet, polar
from questions.validator.drawing import angle_at
from questions.validator.tasks.drawings import PAIRS

_REASONS = {"corresponding": why.CORRESPONDING, "alternate": why.ALTERNATE, "co-interior": why.CO_INTERIOR}
_NAME_THE_PAIR = _("Are the two marked angles corresponding, alternate or co-interior?")
_F_Z_AND_C = _("Angles in an F or Z shape are equal. Angles in a C shape make a straight angle together.")

parallel_lines = Generator(
    "angles-in-parallel-lines",
    pgettext_lazy("skill", "Angles in parallel lines"),
    topic="angles",
    grade=7,
    common_core="8.G.A.5",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("naming-angle-pairs", "angles-at-a-point", "two-step-equations"),
    has_figures=True,
    version=3,
    also_called=pgettext_lazy(
        "also called",
        "parallel lines cut by a transversal, alternate angles, corresponding angles, co-interior angles, allied "
        "angles",
    ),
)


@parallel_lines.lesson(
    _(
        "Parallel lines run in the same direction, so a transversal crosses both at the same slant. Corresponding "
        "angles are equal, and so are alternate angles. Co-interior angles add up to 180°. If a path bends between "
        "the lines, draw a third parallel through the bend."
    ),
    drag=_("Show the next pair"),
    values=("corresponding", "alternate", "co-interior"),
)
def one_pair_at_a_time(draw: Draw, kind: str) -> tuple[Figure, Message]:
    scene = Scene(transversal(60), CROSSED, unnamed="PQ")
    marks = [f"∠{angle}={round(angle_at(scene.points, angle))}°" for angle in AT_A_TRANSVERSAL[kind][0]]
    captions = {
        "corresponding": _("Corresponding angles make an F. They are equal."),
        "alternate": _("Alternate angles make a Z. They are equal."),
        "co-interior": _("Co-interior angles make a C. They add up to 180°."),
    }
    return scene.figure(draw, ["AB∥CD", *marks]), captions[kind]


def _slant(draw: Draw) -> int:
    return draw.integer(48, 132, but=range(80, 101))


@parallel_lines.difficulty(1)
def one_pair(draw: Draw) -> Problem:
    kind, scene = draw.pick(list(_REASONS)), Scene(transversal(_slant(draw)), CROSSED)
    wanted, given = draw.shuffled(draw.pick(AT_A_TRANSVERSAL[kind]))
    known, answer = (round(angle_at(scene.points, angle)) for angle in (given, wanted))
    steps: list[SolutionLine] = [
        _("The marked angles are {kind}, on the transversal $EF$.", kind=PAIRS[kind]),
        (_REASONS[kind], f"∠{wanted}=180°-{known}°" if kind == "co-interior" else f"∠{wanted}=∠{given}={known}°"),
    ]
    mistakes = [SUPPLEMENT.gives(180 - answer), WRONG_TOTAL.gives(360 - known)]
    problem = scene.find(draw, ["AB∥CD", f"∠{given}={known}°"], f"∠{wanted}", steps, mistakes)
    return replace(problem, hints=[_NAME_THE_PAIR, _F_Z_AND_C])


@parallel_lines.difficulty(1)
def by_way_of_a_third_angle(draw: Draw) -> Problem:
    slant = _slant(draw)
    steps = [(why.CORRESPONDING, f"∠PQD=∠EPB={slant}°"), (why.LINEAR_PAIR, f"∠DQF=180°-{slant}°")]
    return Scene(transversal(slant), CROSSED).find(
        draw, ["AB∥CD", f"∠EPB={slant}°"], "∠DQF", steps, [SUPPLEMENT.gives(slant)]
    )


@parallel_lines.difficulty(1)
def corner_of_a_trapezium(draw: Draw) -> Problem:
    left, right = draw.sample(range(55, 80), 2)
    points = {
        "A": meet((0, polar(1, left)), (1j, 1 + 1j)),
        "B": 0j,
        "C": 2.2 + 0j,
        "D": meet((2.2, 2.2 - polar(1, -right)), (1j, 1 + 1j)),
    }
    text = _(r"The cross-section of a dam has its top $AD$ parallel to its base $BC$.")
    steps: list[SolutionLine] = [
        _("$CD$ cuts the two parallel sides, so the angles at $C$ and $D$ are co-interior."),
        (why.CO_INTERIOR, f"∠C=180°-{180 - right}°"),
    ]
    givens = [marked("AD∥BC", f"∠A={180 - left}°", f"∠D={180 - right}°")]
    mistakes = [ANOTHER_ANGLE.gives(left), SUPPLEMENT.gives(180 - right), ASSUMED_EQUAL.gives(180 - left)]
    return Scene(points, "AB BC CD AD").find(draw, givens, "∠C", steps, mistakes, text=text)


@parallel_lines.difficulty(2)
def with_an_unknown(draw: Draw) -> Problem:
    x, (fewer, more), plus = draw.integer(10, 34), sorted(draw.sample(range(2, 7), 2)), draw.integer(4, 40)
    angle = fewer * x + plus
    other = angle - more * x
    draw.require(55 <= angle <= 125 and abs(angle - 90) > 7 and 0 < abs(other) < 50)
    scene = Scene(transversal(angle), CROSSED, {"1": "APQ", "2": "PQD"})
    givens = ["AB∥CD", f"∠1={why.in_degrees(more, other)}", f"∠2={why.in_degrees(fewer, plus)}"]
    steps = [*why.equal_so(why.ALTERNATE, (more, other), (fewer, plus)), (why.PUT_BACK, f"∠2={fewer}×{x}°+{plus}°")]
    return scene.find(draw, givens, "∠2", steps, [why.ONE_SHARE.gives(x), SUPPLEMENT.gives(180 - angle)])


@parallel_lines.difficulty(2)
def two_pairs_of_parallels(draw: Draw) -> Problem:
    angle = draw.integer(42, 76)
    b = polar(1, angle)
    points = {"A": b - 1.2, "B": b, "C": 0j, "D": 1.3 + 0j, "E": 1.3 + b}
    steps = [(why.ALTERNATE, f"∠C=∠B={angle}°"), (why.CO_INTERIOR, f"∠D=180°-{angle}°")]
    return Scene(points, "AB BC CD DE").find(
        draw, ["AB∥CD", "BC∥DE", f"∠B={angle}°"], "∠D", steps, [SUPPLEMENT.gives(angle)]
    )


@parallel_lines.difficulty(2)
def parallels_and_a_bisector(draw: Draw) -> Problem:
    slant = 2 * draw.integer(26, 40, but=(30,))
    points, half = transversal(slant), 90 - slant // 2
    points |= {"G": meet((points["P"], points["P"] + polar(1, -half)), (points["C"], points["D"])), "D": 2.1 - 0.55j}
    steps = [
        (why.CO_INTERIOR, f"∠BPQ=180°-{slant}°"),
        (why.HALVES, f"∠BPG={2 * half}°÷2"),
        (why.ALTERNATE, f"∠PGQ=∠BPG={half}°"),
    ]
    mistakes = [HALF_OR_WHOLE.gives(2 * half), SUPPLEMENT.gives(slant // 2), ASSUMED_EQUAL.gives(slant)]
    return Scene(points, "APB CQGD EPQF PG").find(
        draw, ["AB∥CD", bisects("PG", "BPQ"), f"∠PQG={slant}°"], "∠PGQ", steps, mistakes
    )


@parallel_lines.difficulty(2)
def set_square_on_a_ruler(draw: Draw) -> Problem:
    known = draw.integer(32, 58, but=(45,))
    p, q = (meet((0, polar(1, slant)), (1j, 1 + 1j)) for slant in (180 - known, 90 - known))
    points = {
        "A": -2.3 + 1j,
        "B": 2.3 + 1j,
        "C": -2.3 + 0j,
        "D": 2.3 + 0j,
        "O": 0j,
        "P": p,
        "Q": q,
        "E": p * 1.6,
        "F": q * 1.6,
    }
    text = _(
        r"The right angle of a set square rests on one edge of a ruler, at $O$. The edges $AB$ and $CD$ are parallel."
    )
    steps = [(why.ON_A_LINE, f"∠DOQ=180°-90°-{known}°"), (why.CORRESPONDING, f"∠FQB=∠DOQ={90 - known}°")]
    givens = [marked("AB∥CD", "∠POQ=90°", f"∠COP={known}°")]
    mistakes = [ASSUMED_EQUAL.gives(known), SUPPLEMENT.gives(90 + known)]
    return Scene(points, "APQB COD OPE OQF EF").find(draw, givens, "∠FQB", steps, mistakes, text=text)


def _third_parallel(draw: Draw, helper: Scene, givens: list[str]) -> SolutionLine:
    words = _(r"Through $E$ draw $EF\parallel AB$. It is parallel to $CD$ too.")
    return words, "", helper.figure(draw, givens)


def _bend(upper: int, lower: int, ends: float) -> Scene:
    """The path AEC bends at E. AB and CD run level to `ends`."""
    a, c = polar(1, 180 - upper), polar(1, 180 + lower)
    return Scene({"A": a, "B": complex(ends, a.imag), "C": c, "D": complex(ends, c.imag), "E": 0j}, "AB AE EC CD")


@parallel_lines.difficulty(3)
def between_parallel_lines(draw: Draw) -> Problem:
    upper, lower = draw.sample(range(28, 63), 2)
    scene, givens = _bend(upper, lower, 1), ["AB∥CD", f"∠A={upper}°", f"∠C={lower}°"]
    helper = scene.with_dashed("EF", F=-1.2)
    steps = [
        _third_parallel(draw, helper, givens),
        (why.ALTERNATE, f"∠AEF=∠A={upper}°"),
        (why.ALTERNATE, f"∠CEF=∠C={lower}°"),
        (why.ADD_PARTS, f"∠AEC={upper}°+{lower}°"),
    ]
    mistakes = [SUPPLEMENT.gives(180 - upper - lower), WRONG_TOTAL.gives(360 - upper - lower)]
    return scene.find(draw, givens, "∠AEC", steps, mistakes, helper=helper)


@parallel_lines.difficulty(3)
def bend_like_a_pencil(draw: Draw) -> Problem:
    upper, lower = draw.sample(range(32, 66), 2)
    scene, givens = _bend(upper, lower, -2.3), ["AB∥CD", f"∠A={180 - upper}°", f"∠AEC={upper + lower}°"]
    helper = scene.with_dashed("EF", F=-1.8)
    steps = [
        _third_parallel(draw, helper, givens),
        (why.CO_INTERIOR, f"∠AEF=180°-{180 - upper}°"),
        (why.TAKE_PART, f"∠CEF={upper + lower}°-{upper}°"),
        (why.CO_INTERIOR, f"∠C=180°-{lower}°"),
    ]
    return scene.find(
        draw, givens, "∠C", steps, [ANOTHER_ANGLE.gives(lower), ASSUMED_EQUAL.gives(180 - upper)], helper=helper
    )


@parallel_lines.difficulty(3)
def bend_outside_the_lines(draw: Draw) -> Problem:
    steep, shallow = draw.integer(62, 82), draw.integer(28, 42)
    a, c = polar(1.1, 180 + shallow), polar(1.5, 180 + steep)
    scene = Scene({"A": a, "B": complex(-2.3, a.imag), "C": c, "D": complex(-2.3, c.imag), "E": 0j}, "AB AE EC CD")
    givens, helper = ["AB∥CD", f"∠A={180 - shallow}°", f"∠C={180 - steep}°"], scene.with_dashed("EF", F=-1.8)
    steps = [
        _third_parallel(draw, helper, givens),
        (why.CO_INTERIOR, f"∠AEF=180°-{180 - shallow}°"),
        (why.CO_INTERIOR, f"∠CEF=180°-{180 - steep}°"),
        (why.TAKE_PART, f"∠AEC={steep}°-{shallow}°"),
    ]
    return scene.find(
        draw, givens, "∠AEC", steps, [ADDED_OR_TAKEN.gives(steep + shallow), ANOTHER_ANGLE.gives(steep)], helper=helper
    )


@parallel_lines.difficulty(3)
def folded_strip(draw: Draw) -> Problem:
    angle = draw.integer(52, 68, but=(60,))
    e, f = 1j, meet((1j, 1j + polar(1, -angle)), (0, 1))
    g = meet((e, e + polar(1, -2 * angle)), (0, 1))
    points = {"A": -1.7 + 1j, "B": -1.7 + 0j, "C": 1.75 + 0j, "D": 1.75 + 1j, "E": e, "F": f, "G": g}
    points |= {"M": mirrored(points["D"], e, f), "N": mirrored(points["C"], e, f)}
    text = _(
        r"A rectangular strip $ABCD$ is folded along $EF$, so that $D$ lands on $M$ and $C$ on $N$. $\angle "
        r"EFG={angle}^\circ$.",
        angle=angle,
    )
    steps = [
        (_("The long edges are parallel, so alternate angles are equal."), f"∠DEF=∠EFG={angle}°"),
        (_("Folding moves an angle without changing it."), f"∠GEF=∠DEF={angle}°"),
        (why.ON_A_LINE, f"∠AEG=180°-{angle}°-{angle}°"),
    ]
    givens = [Fact("", ["AE∥BG", "∠GEF=∠DEF", f"∠EFG={angle}°"])]
    scene = Scene(points, "AB AE BGF EF EGM MN NF", dashed="ED DC CF")
    problem = scene.find(
        draw, givens, "∠AEG", steps, [HALF_OR_WHOLE.gives(180 - angle), ASSUMED_EQUAL.gives(angle)], text=text
    )
    return replace(problem, check=replace(scene, lines="AED BGFC EGM").task("measure in a figure", givens, find="∠AEG"))
