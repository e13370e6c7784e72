"""Naming the pairs of angles that a transversal makes."""

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.lines.places import transversal, triangle, turned
from curriculum.generators.lines.scene import Scene
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.validator.tasks.drawings import PAIRS, formula

WRONG_PAIR = Mistake(
    "wrong-kind-of-pair",
    _("Mixes up corresponding, alternate and co-interior angles"),
    _("Trace the arms of both angles. Do they make an F, a Z or a C?"),
)
WRONG_TRANSVERSAL = Mistake(
    "wrong-transversal",
    _("Picks the wrong line as the transversal"),
    _("The transversal is the line that carries an arm of each angle."),
)
PAIRS_MISSED = Mistake(
    "pairs-miscounted",
    _("Misses pairs of angles, or counts them twice"),
    _("Take each line in turn as the transversal, and count each pair once."),
)

CROSSED = "APB CQD EPQF"
# The angles at P and at Q, by kind of pair.
AT_A_TRANSVERSAL = {
    "corresponding": (("EPB", "PQD"), ("EPA", "PQC"), ("APQ", "CQF"), ("BPQ", "DQF")),
    "alternate": (("APQ", "PQD"), ("BPQ", "PQC")),
    "co-interior": (("APQ", "PQC"), ("BPQ", "PQD")),
}
_WHERE = {
    "corresponding": _(
        "They are on the same side of the transversal, and on matching sides of the two lines: an F shape."
    ),
    "alternate": _("They are between the two lines, on opposite sides of the transversal: a Z shape."),
    "co-interior": _("They are between the two lines, on the same side of the transversal: a C shape."),
}
_FIND_THE_TRANSVERSAL = _("First find the transversal: the line that carries an arm of each angle.")
_WHAT_KIND = _(r"What kind of pair are $\angle 1$ and $\angle 2$?")
# Triangle ABC with BA extended to D, BC extended to F and a ray AE: the pair, its kind and its transversal.
_IN_A_TRIANGLE = (
    ("DAE", "ABC", "corresponding", "BD"),
    ("EAC", "ACB", "alternate", "AC"),
    ("EAC", "ACF", "co-interior", "AC"),
    ("ABC", "ACF", "corresponding", "BF"),
    ("BAC", "ACF", "alternate", "AC"),
    ("ABC", "ACB", "co-interior", "BF"),
    ("BAC", "ABC", "co-interior", "BD"),
    ("BAC", "ACB", "co-interior", "AC"),
)

naming = Generator(
    "naming-angle-pairs",
    pgettext_lazy("skill", "Corresponding, alternate and co-interior angles"),
    topic="angles",
    grade=7,
    common_core="8.G.A.5",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("intersecting-lines",),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called",
        "transversals, F angles, Z angles, C angles, allied angles, alternate interior angles, same-side interior "
        "angles, consecutive interior angles",
    ),
)


@naming.lesson(
    _(
        "A transversal is a line that cuts two others, making eight angles. A pair, one from each crossing, is named "
        "by where it lies. Corresponding angles are in matching corners. Alternate angles are between the lines, on "
        "opposite sides of the transversal. Co-interior angles are between the lines, on the same side. The lines "
        "need not be parallel."
    ),
    drag=_("Change the pair"),
    values=[(kind, pair) for kind, pairs in AT_A_TRANSVERSAL.items() for pair in pairs[:2]],
)
def each_kind_of_pair(draw: Draw, shown: tuple[str, tuple[str, str]]) -> tuple[Figure, Message]:
    kind, (one, other) = shown
    scene = Scene(transversal(65, 8), CROSSED, {"1": one, "2": other})
    return scene.figure(draw), _(r"$\angle 1$ and $\angle 2$ are {kind}.", kind=PAIRS[kind])


def _slanting(draw: Draw, turn: int = 0) -> dict[str, complex]:
    return turned(transversal(draw.pick((58, 66, 74, 106, 114, 122)), draw.pick((-8, 0, 8))), turn)


def _three_lines(draw: Draw) -> Scene:
    at = triangle(draw.pick((48, 55, 62)), draw.pick((50, 58, 66)))
    points = at | {"D": at["A"] * 1.45, "E": at["A"] + 0.8 + draw.pick((0.08j, -0.08j)), "F": 1.5 + 0j}
    return Scene(points, "BAD BCF AC AE")


def _the_transversal(line: str) -> Message:
    return _("Each angle has an arm on ${line}$, so that is the transversal.", line=line)


def _name_the_pair(draw: Draw, scene: Scene, kind: str, line: str) -> Problem:
    one, other = scene.numbered.values()
    return Problem(
        _WHAT_KIND,
        figure=scene.figure(draw),
        answer=PAIRS[kind],
        check=task("kind of pair", points=scene.places, one=one, other=other),
        hints=[_FIND_THE_TRANSVERSAL, WRONG_PAIR.feedback],
        solution=[_the_transversal(line), _WHERE[kind], _("So they are {kind}.", kind=PAIRS[kind])],
        mistakes=[WRONG_PAIR.gives(PAIRS[each]) for each in _WHERE],
        other_options=[PAIRS["vertical"]],
    )


def _find_the_partner(
    draw: Draw, scene: Scene, angle: str, kind: str, right: str, others: list[str], line: str
) -> Problem:
    options = scene.options(right, *others)
    return Problem(
        _(
            r"Which angle makes a pair of {kind} with ${angle}$?",
            kind=PAIRS[kind],
            angle=angle.replace("∠", r"\angle "),
        ),
        figure=scene.figure(draw),
        answer=formula(right),
        check=task(
            "partner of an angle", points=scene.places, angle=scene.spelt_out(angle)[1:], kind=kind, options=options
        ),
        hints=[_FIND_THE_TRANSVERSAL, _WHERE[kind]],
        solution=[
            _("Look along the transversal ${line}$, to its other crossing.", line=line),
            _WHERE[kind],
            _("The angle that lies so is {angle}.", angle=formula(right)),
        ],
        mistakes=[WRONG_PAIR.gives(formula(each)) for each in others],
    )


@naming.difficulty(1)
def name_the_pair(draw: Draw) -> Problem:
    kind = draw.pick(list(AT_A_TRANSVERSAL))
    one, other = draw.pick(AT_A_TRANSVERSAL[kind])
    return _name_the_pair(draw, Scene(_slanting(draw), CROSSED, {"1": one, "2": other}), kind, "EF")


@naming.difficulty(1)
def find_the_partner(draw: Draw) -> Problem:
    kind = draw.pick(list(AT_A_TRANSVERSAL))
    one, other = draw.pick(AT_A_TRANSVERSAL[kind])
    at_q = dict(zip(("PQD", "PQC", "CQF", "DQF"), "2345", strict=True))
    scene = Scene(
        _slanting(draw), CROSSED, {"1": one} | {number: angle for angle, number in at_q.items()}, unnamed="PQ"
    )
    others = [f"∠{number}" for angle, number in at_q.items() if angle != other]
    return _find_the_partner(draw, scene, "∠1", kind, f"∠{at_q[other]}", others, "EF")


@naming.difficulty(2)
def pair_in_a_triangle(draw: Draw) -> Problem:
    one, other, kind, line = draw.pick(_IN_A_TRIANGLE)
    scene = _three_lines(draw)
    return _name_the_pair(draw, Scene(scene.points, scene.lines, {"1": one, "2": other}), kind, line)


@naming.difficulty(2)
def which_line_is_the_transversal(draw: Draw) -> Problem:
    (one, other, kind, line), plain = draw.pick(_IN_A_TRIANGLE), _three_lines(draw)
    scene = Scene(plain.points, plain.lines, {"1": one, "2": other})
    return Problem(
        _(r"$\angle 1$ and $\angle 2$ are {kind}. Which line is their transversal?", kind=PAIRS[kind]),
        figure=scene.figure(draw),
        answer=formula(line),
        check=task("transversal of a pair", lines=scene.lines.split(), one=one, other=other),
        hints=[_("Trace the two arms of each angle. Which line do you trace twice?")],
        solution=[
            *(
                _(
                    r"The arms of $\angle {number}$ are ${one}$ and ${other}$.",
                    number=number,
                    one=angle[1::-1],
                    other=angle[1:],
                )
                for number, angle in scene.numbered.items()
            ),
            _the_transversal(line),
        ],
        mistakes=[WRONG_TRANSVERSAL.gives(formula(each)) for each in ("BD", "BF", "AC", "AE")],
    )


@naming.difficulty(3)
def partner_among_several_lines(draw: Draw) -> Problem:
    angle, kind, right, others, line = draw.pick(
        (
            ("ABC", "corresponding", "DAE", "EAC ACB BAC", "BD"),
            ("ABC", "corresponding", "ACF", "EAC ACB BAE", "BF"),
            ("ABC", "co-interior", "BAE", "DAE ACF DAC", "BD"),
            ("ACB", "alternate", "DAC", "DAE BAC ABC", "AC"),
            ("ACF", "alternate", "BAC", "EAC ABC DAC", "AC"),
            ("ACF", "co-interior", "DAC", "BAC ABC DAE", "AC"),
        )
    )
    return _find_the_partner(
        draw, _three_lines(draw), f"∠{angle}", kind, f"∠{right}", [f"∠{each}" for each in others.split()], line
    )


@naming.difficulty(3)
def count_the_pairs(draw: Draw) -> Problem:
    kind, is_a_triangle = draw.pick(list(AT_A_TRANSVERSAL)), draw.chance()
    if is_a_triangle:
        p, q, r = triangle(draw.pick((50, 60)), draw.pick((55, 65))).values()
        ends = [start + (start - end) * 0.4 for pair in ((p, q), (q, r), (r, p)) for start, end in (pair, pair[::-1])]
        scene = Scene(dict(zip("PQRABCDEF", (p, q, r, *ends), strict=True)), "APQB CQRD ERPF")
    else:
        points = {
            "A": -2 + 1j,
            "B": 2 + 1j,
            "C": -2 - 0.6j,
            "D": 2 - 0.6j,
            "P": -0.7 + 1j,
            "Q": -1.1 - 0.6j,
            "R": 0.7 + 1j,
            "S": 1.1 - 0.6j,
        }
        points |= {"E": -0.5 + 1.8j, "F": -1.3 - 1.4j, "G": 0.5 + 1.8j, "H": 1.3 - 1.4j}
        scene = Scene(points, "APRB CQSD EPQF GRSH")
    groups, each = len(scene.lines.split()), len(AT_A_TRANSVERSAL[kind])
    return Problem(
        _("How many pairs of {kind} are there in the figure?", kind=PAIRS[kind]),
        figure=scene.figure(draw),
        answer=groups * each,
        check=task("pairs of a kind", points=scene.places, lines=scene.lines.split(), kind=kind),
        solution=[
            _("Each of the {lines} lines cuts two others, so each is a transversal.", lines=groups),
            _("One transversal makes {pairs} pairs of {kind}.", pairs=each, kind=PAIRS[kind]),
            (_("Count them for every transversal."), rf"{groups}\times{each}={groups * each}"),
        ],
        mistakes=[PAIRS_MISSED.gives(count * each) for count in (1, 2, 2 * groups)],
    )
