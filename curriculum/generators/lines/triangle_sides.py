"""The sides of a triangle, and its medians, bisectors and heights."""

from fractions import Fraction
from itertools import combinations

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.geometry.areas import FORGOT_THE_HALF
from curriculum.generators.lines import reasons as why
from curriculum.generators.lines.facts import Fact, Given, bisects, has_area, has_perimeter, median, midpoint, perimeter
from curriculum.generators.lines.places import bisector_meets, foot, triangle, with_sides
from curriculum.generators.lines.reasons import ADDED_OR_TAKEN, HALF_OR_WHOLE
from curriculum.generators.lines.scene import Scene, written
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import BLANK, Figure
from questions.figures.diagram import Diagram
from questions.validator.tasks.triangles import lengths

LIES_FLAT = Mistake(
    "sides-only-just-meet",
    _("Allows two sides to add up to exactly the third"),
    _("Then the two sides would lie flat along the third. Together they must be longer than it."),
)
TOO_SHORT = Mistake(
    "sides-cannot-meet",
    _("Does not check that the sides can meet"),
    _("Add the two shorter sides. Do they reach further than the longest?"),
)
WRONG_SPECIAL_LINE = Mistake(
    "median-bisector-or-height",
    _("Confuses medians, bisectors and heights"),
    _("A median halves a side, a bisector halves an angle, and a height meets a side at 90°."),
)

_SHORTER_TWO = _("The two shorter sides must add up to more than the longest.")
_HALVES_THE_AREA = _("A median makes two triangles with equal bases and the same height, so it halves the area.")

sides = Generator(
    "sides-of-triangles",
    pgettext_lazy("skill", "Sides, medians and heights of triangles"),
    topic="triangles",
    grade=7,
    common_core="7.G.A.2",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("area-of-triangles",),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called",
        "triangle inequality, can it make a triangle, third side, altitudes, medians",
    ),
)


@sides.lesson(
    _(
        "A straight path is the shortest, so any two sides of a triangle add up to more than the third. From each "
        "corner run three special lines. The median goes to the middle of the opposite side, the bisector halves the "
        "angle, and the height meets the opposite side at 90°."
    ),
    drag=_("Lengthen the base"),
    values=(5, 6, 7, 8, 9, 10),
)
def stretching_the_base(draw: Draw, base: int) -> tuple[Figure, Message]:
    if base < 9:
        scene = Scene(with_sides(base, 4, 5), "AB BC CA")
        return scene.figure(draw, ["AB=5", "AC=4", f"BC={base}"]), _(
            "$5+4>{base}$, so the sides make a triangle.", base=base
        )
    sticks = Diagram(
        {"B": (0, 0), "C": (base, 0), "P": (0, 0.4), "Q": (5, 0.4), "R": (base - 4, 0.4), "S": (base, 0.4)}, width=264
    )
    sticks.lines("BC", "PQ", "RS").dots("BCPQRS").length("PQ", "5").length("RS", "4").length("BC", str(base))
    caption = _("$5+4$ is no more than {base}, so there is no triangle.", base=base)
    return sticks.figure(draw.language, _("Two sticks lie flat along a third.")), caption


def _compared(three: list[int]) -> Message:
    a, b, c = sorted(three)
    if a + b > c:
        return _("${a}+{b}>{c}$, so these make a triangle.", a=a, b=b, c=c)
    return _("${a}+{b}{sign}{c}$, so these do not.", a=a, b=b, c=c, sign="=" if a + b == c else "<")


@sides.difficulty(1)
def which_make_a_triangle(draw: Draw) -> Problem:
    pairs = [sorted(draw.sample(range(3, 10), 2)) for _option in range(4)]
    right, flat, *short = options = [
        draw.shuffled([a, b, a + b + spare])
        for (a, b), spare in zip(pairs, (-draw.integer(1, 2), 0, 1, 3), strict=True)
    ]
    return Problem(
        _("Which three lengths can be the sides of a triangle?"),
        answer=lengths(right),
        check=task("which make a triangle", options=sorted(options)),
        hints=[_SHORTER_TWO],
        solution=[_SHORTER_TWO, *map(_compared, reversed(options))],
        mistakes=[LIES_FLAT.gives(lengths(flat)), *(TOO_SHORT.gives(lengths(each)) for each in short)],
    )


def _bounds(short: int, long: int) -> list[SolutionLine]:
    return [
        (_("The third side is less than the sum of the other two."), f"{long}+{short}"),
        (_("It is more than their difference."), f"{long}-{short}"),
    ]


_TWO_SIDES = _("Two sides of a triangle have lengths {short} and {long}.")


@sides.difficulty(1)
def a_possible_third_side(draw: Draw) -> Problem:
    short, long = draw.integer(3, 6), draw.integer(8, 14)
    right = draw.integer(long - short + 1, long + short - 1, but=(short, long))
    wrong = [
        LIES_FLAT.gives(long + short),
        LIES_FLAT.gives(long - short),
        TOO_SHORT.gives(draw.pick((long - short - 1, long + short + 2))),
    ]
    return Problem(
        draw.sentences(_TWO_SIDES.with_values(short=short, long=long), _("Which could be the third side?")),
        answer=right,
        as_choice=True,
        check=task(
            "whole third sides", sides=[short, long], find="option", options=[right, *(each.answer for each in wrong)]
        ),
        solution=written([*_bounds(short, long), (_("Only one option lies strictly between these."), str(right))]),
        mistakes=wrong,
    )


@sides.difficulty(1)
def median_bisector_and_height(draw: Draw) -> Problem:
    at = triangle(draw.pick((26, 30)), draw.pick((68, 74)))
    d, e, f = draw.shuffled("DEF")
    scene = Scene(
        at | {d: 0.5, e: bisector_meets(at["A"], 0, 1), f: foot(at["A"], 0, 1)}, f"AB B{d}{e}{f}C CA AD AE AF"
    )
    height = Fact(_("$A{foot}$ is a height", foot=f), [f"∠A{f}C=90°"])
    givens = [median("A" + d, "BC", "ABC"), bisects("A" + e, "BAC"), height]
    claims = [(f"BC=2B{d}", f"BC=2B{e}"), (f"∠BAC=2∠BA{e}", f"∠BA{d}=∠CA{d}"), (f"∠A{f}B=90°", f"∠A{e}B=90°")]
    asked = draw.integer(0, 2)
    meanings = [
        _("A median goes to the midpoint of a side."),
        why.HALVES,
        _("A height is perpendicular to a side."),
    ]
    steps: list[SolutionLine] = [
        *(words for place, words in enumerate(meanings) if place != asked),
        (meanings[asked], claims[asked][0]),
    ]
    wrong = [WRONG_SPECIAL_LINE.gives(false) for _true, false in claims]
    return scene.choose(
        draw,
        givens,
        _("Which of these must be true?"),
        claims[asked][0],
        wrong,
        steps,
        hint=WRONG_SPECIAL_LINE.feedback,
    )


@sides.difficulty(2)
def range_of_the_third_side(draw: Draw) -> Problem:
    short, long = sorted(draw.sample(range(3, 18), 2))
    question = _("Its third side has length $x$. Complete: {blank} $<x<$ {blank}", blank=BLANK)
    between = _("So $x$ lies strictly between {low} and {high}.", low=long - short, high=long + short)
    return Problem(
        draw.sentences(_TWO_SIDES.with_values(short=short, long=long), question),
        answer=[long - short, long + short],
        check=task("whole third sides", sides=[short, long], find="bounds"),
        solution=written([*_bounds(short, long), between]),
    )


@sides.difficulty(2)
def choosing_three_sticks(draw: Draw) -> Problem:
    sticks = sorted(draw.sample(range(2, 13), 4))
    choices = [list(three) for three in combinations(sticks, 3)]
    count, flat = sum(a + b > c for a, b, c in choices), sum(a + b == c for a, b, c in choices)
    draw.require(flat and 0 < count < 4)
    return Problem(
        _(
            "Four sticks have lengths {sticks}. Three of them are joined end to end. How many different triangles can "
            "be made?",
            sticks=Listed(sticks),
        ),
        answer=count,
        check=task("triangles from sticks", sticks=sticks),
        hints=[_("Leave out each stick in turn."), _SHORTER_TWO],
        solution=[*map(_compared, choices), (_("Count the choices that work."), str(count))],
        mistakes=[LIES_FLAT.gives(count + flat), TOO_SHORT.gives(4)],
    )


@sides.difficulty(2)
def perimeters_beside_a_median(draw: Draw) -> Problem:
    ac, more = draw.integer(5, 9), draw.integer(2, 4)
    ab, total = ac + more, ac + draw.integer(ac + 2, ac + more + 4)
    # CD and AD add up to `rest`, and their squares to `squares` by Apollonius's theorem.
    rest, squares = total - ac, (ab**2 + ac**2) / 2
    draw.require(0 < 2 * squares - rest**2 < (rest / 3) ** 2)
    half = (rest + (2 * squares - rest**2) ** 0.5) / 2
    at = with_sides(2 * half, ac, ab) | {"D": half}
    steps: list[SolutionLine] = [
        _("$BD=CD$, and both triangles have the side $AD$."),
        (_("So the perimeters differ by as much as $AB$ and $AC$ do."), f"{ab}-{ac}"),
        (_("Add that to the smaller perimeter."), f"{total}+{ab - ac}"),
    ]
    givens: list[Given] = [median("AD", "BC", "ABC"), f"AB={ab}", f"AC={ac}", has_perimeter("ACD", total)]
    return Scene(at, "AB BDC CA AD").find(
        draw, givens, perimeter("ABD"), steps, [ADDED_OR_TAKEN.gives(total - ab + ac), HALF_OR_WHOLE.gives(total)]
    )


@sides.difficulty(2)
def area_by_two_heights(draw: Draw) -> Problem:
    bc, ac, ad = draw.pick(
        (
            (6, 5, 4),
            (12, 10, 8),
            (12, 10, 9),
            (11, 10, 8),
            (13, 10, 8),
            (10, 8, 6),
            (18, 15, 12),
            (20, 15, 12),
            (14, 12, 9),
        )
    )
    a = complex(bc - (ac**2 - ad**2) ** 0.5, ad)
    scene = Scene({"A": a, "B": 0j, "C": complex(bc), "D": complex(a.real), "E": foot(0, a, bc)}, "AB BDC AEC AD BE")
    area = bc * ad // 2
    steps: list[SolutionLine] = [
        (_("Find the area from the base $BC$ and its height $AD$."), f"{bc}×{ad}÷2"),
        _("The base $AC$ and its height $BE$ must give the same area."),
        (_("So double the area, and divide by the base."), f"BE={area}×2÷{ac}"),
    ]
    givens = ["AD⊥BC", "BE⊥AC", f"BC={bc}", f"AC={ac}", f"AD={ad}"]
    return scene.find(
        draw, givens, "BE", steps, [FORGOT_THE_HALF.gives(Fraction(area, ac)), WRONG_SPECIAL_LINE.gives(ad)]
    )


@sides.difficulty(3)
def greatest_perimeter(draw: Draw) -> Problem:
    short, long = sorted(draw.sample(range(3, 15), 2))
    is_odd = draw.chance()
    third = short + long - (2 if (short + long) % 2 == is_odd else 1)
    odd = _("The third side is an odd number. What is the greatest possible perimeter?")
    even = _("The third side is an even number. What is the greatest possible perimeter?")
    largest = _("The largest number of the right kind below that is {third}.", third=third)
    return Problem(
        draw.sentences(_TWO_SIDES.with_values(short=short, long=long), odd if is_odd else even),
        answer=short + long + third,
        check=task("whole third sides", sides=[short, long], find=f"greatest perimeter, {'odd' if is_odd else 'even'}"),
        solution=written([_bounds(short, long)[0], largest, (why.ADD_SIDES, f"{short}+{long}+{third}")]),
        mistakes=[LIES_FLAT.gives(2 * (short + long)), why.ANOTHER_LENGTH.gives(third)],
    )


@sides.difficulty(3)
def area_after_three_medians(draw: Draw) -> Problem:
    area, at = 4 * draw.integer(3, 15), triangle(draw.pick((52, 62)), 46)
    at = {name: place * (2 * area / at["A"].imag) ** 0.5 for name, place in at.items()}
    d = at["C"] / 2
    e = (at["A"] + d) / 2
    scene = Scene(at | {"D": d, "E": e, "F": (e + at["C"]) / 2}, "AB BDC CA AED BE EFC BF")
    steps: list[SolutionLine] = [
        _HALVES_THE_AREA,
        (
            _(
                "$E$ is the midpoint of $AD$, so triangles $BDE$ and $CDE$ are half of $ABD$ and $ACD$. Together they "
                "make $BCE$."
            ),
            f"{area}÷2",
        ),
        (_("$BF$ is a median of triangle $BCE$."), f"{area // 2}÷2"),
    ]
    givens = [midpoint("D", "BC"), midpoint("E", "AD"), midpoint("F", "CE"), has_area("ABC", area)]
    return scene.find(
        draw, givens, "[BEF]", steps, [HALF_OR_WHOLE.gives(area // 2), HALF_OR_WHOLE.gives(Fraction(area, 8))]
    )
