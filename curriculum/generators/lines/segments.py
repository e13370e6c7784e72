"""Lines, rays and segments: naming them, counting them, and working with midpoints."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.lines import reasons as why
from curriculum.generators.lines.facts import Fact, Given, in_ratio, midpoint, on
from curriculum.generators.lines.places import row
from curriculum.generators.lines.reasons import ADDED_OR_TAKEN, ANOTHER_LENGTH, HALF_OR_WHOLE, ONE_SHARE
from curriculum.generators.lines.scene import Scene, in_two_cases, written
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.validator.tasks.drawings import ray_named

RAY_MISNAMED = Mistake(
    "ray-misnamed",
    _("Overlooks where a ray starts, or which way it runs"),
    _("A ray's first letter is where it starts, and its second gives its direction."),
)
ONLY_NEIGHBOURS = Mistake(
    "only-neighbouring-points-joined",
    _("Counts only the pieces between neighbouring points"),
    _("Any two of the points make a segment, even with others between them."),
)
DIRECTION_OVERLOOKED = Mistake(
    "direction-miscounted",
    _("Miscounts the two directions"),
    _("Does the direction matter? Segment $AB$ is segment $BA$, but a ray or a journey has a direction."),
)

segments = Generator(
    "lines-and-segments",
    pgettext_lazy("skill", "Lines, rays and segments"),
    topic="angles",
    grade=7,
    common_core="4.G.A.1",
    china_standard=china(4, "properties-of-shapes"),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called",
        "line segments, midpoint of a segment, segment addition, geometric notation, collinear points",
    ),
)


def _along(**distances: float) -> Scene:
    return Scene(row(**distances), "".join(sorted(distances, key=distances.__getitem__)))


def _marked_line(draw: Draw, names: str) -> Scene:
    places = {name: 3 * place + draw.integer(0, 1) for place, name in enumerate(names)}
    scene = _along(X=-2.5, **places, Y=3 * len(names))
    return Scene(scene.points, scene.lines, ends="XY")


@segments.lesson(
    _(
        "Two points fix one straight line, which runs on for ever both ways. A ray starts at one point and runs one "
        "way. A segment has two ends, and is the shortest path between them. Lengths along a line add up, and a "
        "midpoint cuts a segment into equal halves."
    ),
    drag=_("Move $C$"),
    values=(2, 4, 6, 8, 10),
)
def moving_a_point(draw: Draw, left: int) -> tuple[Figure, Message]:
    facts = [f"AC={left}", f"CB={12 - left}"]
    halves = _("Now $AC=CB$, so $C$ is the midpoint of $AB$.")
    adding = _("The parts make the whole: $AB={left}+{right}=12$.", left=left, right=12 - left)
    return _along(A=0, C=left, B=12).figure(draw, facts), halves if left == 6 else adding


@segments.difficulty(1)
def the_same_ray(draw: Draw) -> Problem:
    line = draw.pick(("ABCD", "PQRS", "KLMN"))
    behind, start, near, far = list(line if draw.chance() else line[::-1])
    through, other = draw.shuffled((near, far))
    right, wrong = start + other, [through + start, start + behind, near + far]
    return Problem(
        _("Which is another name for ray ${name}$?", name=start + through),
        figure=_marked_line(draw, line).figure(draw),
        answer=ray_named(right),
        check=task("the same ray", line=line, ray=start + through, options=sorted([right, *wrong])),
        hints=[RAY_MISNAMED.feedback],
        solution=[
            _("The ray starts at ${start}$, so its name must start with that letter.", start=start),
            _("It runs through ${near}$ and ${far}$, so either can come second.", near=near, far=far),
            _("So it is also {ray}.", ray=ray_named(right)),
        ],
        mistakes=[RAY_MISNAMED.gives(ray_named(each)) for each in wrong],
    )


def _count_segments(points: int) -> tuple[Message, str]:
    reason = _("Count the segments that run right from each point in turn.")
    return reason, "+".join(map(str, range(points - 1, 0, -1)))


@segments.difficulty(1)
def count_segments_or_rays(draw: Draw) -> Problem:
    names, is_rays = "ABCDEF"[: draw.integer(3, 6)], draw.chance(0.4)
    count, pairs = len(names), len(names) * (len(names) - 1) // 2
    if is_rays:
        text = _("How many rays along this line start at a marked point?")
        fact = _("A ray has one end, and can run either way along the line.")
        counting, mistakes = (
            (_("So each point starts two rays."), f"{count}×2"),
            [DIRECTION_OVERLOOKED.gives(count), RAY_MISNAMED.gives(2 * pairs)],
        )
    else:
        text = _("How many segments have both ends at marked points?")
        fact = _("Any two of the points are the ends of one segment.")
        counting, mistakes = (
            _count_segments(count),
            [ONLY_NEIGHBOURS.gives(count - 1), DIRECTION_OVERLOOKED.gives(2 * pairs)],
        )
    return Problem(
        text,
        figure=_marked_line(draw, names).figure(draw),
        answer=2 * count if is_rays else pairs,
        check=task("parts of a line", points=list(names), kind="rays" if is_rays else "segments"),
        solution=written([fact, counting]),
        mistakes=mistakes,
    )


@segments.difficulty(1)
def midpoint_of_the_rest(draw: Draw) -> Problem:
    first, half = draw.sample(range(3, 10), 2)
    whole = first + 2 * half
    steps = [
        (why.TAKE_PART, f"CB={whole}-{first}"),
        (why.MIDDLE, f"CD={2 * half}÷2"),
        (why.ADD_PARTS, f"AD={first}+{half}"),
    ]
    givens: list[Given] = [on("C", "AB"), midpoint("D", "CB"), f"AB={whole}", f"AC={first}"]
    mistakes = [ANOTHER_LENGTH.gives(half), HALF_OR_WHOLE.gives(Fraction(whole, 2))]
    return _along(A=0, C=first, D=first + half, B=whole).find(draw, givens, "AD", steps, mistakes)


@segments.difficulty(2)
def overlapping_segments(draw: Draw) -> Problem:
    left, middle, right = draw.sample(range(3, 12), 3)
    whole = left + middle + right
    steps = [
        (why.TAKE_PART, f"CD={whole}-{left + middle}"),
        (_("$BC$ is what is left of $BD$."), f"BC={middle + right}-{right}"),
    ]
    givens = [f"AD={whole}", f"AC={left + middle}", f"BD={middle + right}"]
    scene = _along(A=0, B=left, C=left + middle, D=whole)
    return scene.find(draw, givens, "BC", steps, [ANOTHER_LENGTH.gives(right), ADDED_OR_TAKEN.gives(abs(left - right))])


@segments.difficulty(2)
def two_midpoints(draw: Draw) -> Problem:
    left, right = draw.sample(range(3, 10), 2)
    steps = [
        (why.TAKE_PART, f"CB={2 * (left + right)}-{2 * left}"),
        (why.MIDDLE, f"MC={2 * left}÷2"),
        (why.MIDDLE, f"CN={2 * right}÷2"),
        (why.ADD_PARTS, f"MN={left}+{right}"),
    ]
    givens: list[Given] = [midpoint("M", "AC"), midpoint("N", "CB"), f"AB={2 * (left + right)}", f"AC={2 * left}"]
    scene = _along(A=0, M=left, C=2 * left, N=2 * left + right, B=2 * (left + right))
    return scene.find(draw, givens, "MN", steps, [HALF_OR_WHOLE.gives(left + 2 * right), ANOTHER_LENGTH.gives(right)])


@segments.difficulty(2)
def extended_segment(draw: Draw) -> Problem:
    first, times = 2 * draw.integer(2, 7), draw.pick((2, 4))
    whole = first * (times + 1)
    extended = Fact(_("$AB$ is extended to $C$ so that $BC={times}AB$", times=times), [f"BC={times}AB"])
    steps = [
        (why.ADD_PARTS, f"AC={first}+{times}×{first}"),
        (why.MIDDLE, f"AD={whole}÷2"),
        (why.TAKE_PART, f"BD={whole // 2}-{first}"),
    ]
    mistakes = [ANOTHER_LENGTH.gives(whole // 2), HALF_OR_WHOLE.gives(first * times // 2)]
    return _along(A=0, B=first, D=whole / 2, C=whole).find(
        draw, [f"AB={first}", extended, midpoint("D", "AC")], "BD", steps, mistakes
    )


@segments.difficulty(2)
def tickets_between_stations(draw: Draw) -> Problem:
    names = "ABCDEFG"[: draw.integer(4, 7)]
    pairs = len(names) * (len(names) - 1) // 2
    text = _(
        "A train runs both ways along a line with stations {names}. Each ticket names where a journey starts and "
        "where it ends. How many different tickets are needed?",
        names=Listed([f"${name}$" for name in names]),
    )
    steps: list[SolutionLine] = [
        _("Two stations are the ends of a segment."),
        _count_segments(len(names)),
        (_("Each segment can be travelled in two directions."), f"{pairs}×2"),
    ]
    return Problem(
        text,
        figure=_along(**{name: place for place, name in enumerate(names)}).figure(draw),
        answer=2 * pairs,
        check=task("parts of a line", points=list(names), kind="tickets"),
        solution=written(steps),
        mistakes=[DIRECTION_OVERLOOKED.gives(pairs), ONLY_NEIGHBOURS.gives(2 * len(names) - 2)],
    )


@segments.difficulty(3)
def ratio_and_a_midpoint(draw: Draw) -> Problem:
    (fewer, more), x = draw.pick(((1, 3), (1, 5), (3, 5), (3, 7), (5, 9))), draw.integer(2, 7)
    half = (fewer + more) // 2
    gap = (half - fewer) * x
    let = _(
        "Let one share be $x$. Then $AB={whole}x$, so $AM={half}x$, and $CM$ is $AM$ less $AC$.",
        whole=2 * half,
        half=half,
    )
    steps = [
        (let, f"{half}x-{fewer if fewer > 1 else ''}x={gap}"),
        (why.SOLVE, f"x={x}"),
        (why.PUT_BACK, f"AB={2 * half}×{x}"),
    ]
    givens: list[Given] = [in_ratio("AC", "CB", fewer, more), midpoint("M", "AB"), f"CM={gap}"]
    return _along(A=0, C=fewer * x, M=half * x, B=2 * half * x).find(
        draw, givens, "AB", steps, [ONE_SHARE.gives(x), HALF_OR_WHOLE.gives(half * x)]
    )


@segments.difficulty(3)
def point_on_either_side(draw: Draw) -> Problem:
    short, long = draw.integer(2, 5), draw.integer(7, 12)
    inside, outside = (_along(A=0, B=2 * long, C=2 * long + 2 * way, M=long + way) for way in (-short, short))
    facts = [f"AB={2 * long}", f"BC={2 * short}", "AM=MC"]
    text = _(
        "$A$, $B$ and $C$ lie on one straight line, with $AB={ab}$ and $BC={bc}$. $M$ is the midpoint of $AC$. How "
        "long is $AM$?",
        ab=2 * long,
        bc=2 * short,
    )
    steps: list[SolutionLine] = [
        (_("$C$ may lie between $A$ and $B$."), f"({2 * long}-{2 * short})÷2", inside.figure(draw, facts[1:])),
        (_("Or $C$ may lie beyond $B$."), f"({2 * long}+{2 * short})÷2", outside.figure(draw, facts[1:])),
        why.BOTH_FIT,
    ]
    return in_two_cases(text, [inside, outside], facts, "AM", [long - short, long + short], steps, long)
