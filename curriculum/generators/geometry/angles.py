"""Angles at a point and on parallel lines."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.measuring import DEGREES, measure
from curriculum.generators.notation import polynomial
from mathcore.wording import Words
from questions.figures.diagram import Diagram
from questions.figures.plane import meet, polar

WRONG_TOTAL = Mistake(
    "wrong-angle-total",
    Words("Uses the wrong angle total", "记错角度之和"),
    Words("Check what these angles add up to before you subtract.", "先想清楚这些角的和是多少度，再做减法。"),
)
SUPPLEMENT = Mistake(
    "equal-or-supplementary",
    Words("Confuses equal and supplementary angles", "混淆相等与互补"),
    Words(
        "Look again at where the angles lie. Are they equal, or do they make a straight angle together?",
        "再看看这两个角的位置：它们是相等，还是互补？",
    ),
)
ASSUMED_EQUAL = Mistake(
    "assumes-equal-angles",
    Words("Assumes that angles are equal", "误以为两个角相等"),
    Words("Nothing shows that this angle equals the one that is marked.", "题目中没有条件说明这个角与已知角相等。"),
)


def find_angle(name: str) -> Words:
    return Words(rf"Find $\angle {name}$.", rf"求 $\angle {name}$ 的度数。")


angles_at_a_point = Generator(
    "angles-at-a-point",
    Words("Angles on a line and at a point", "平角、周角与角的计算"),
    topic="angles",
    grade=4,
    common_core="4.MD.C.7",
    china_standard=china(2, "图形的认识与测量"),
    has_figures=True,
)


def _rays(**bearings: float) -> Diagram:
    points = {"O": 0j} | {name: polar(1, degrees) for name, degrees in bearings.items()}
    return Diagram(points, width=250, height=210).lines(*("O" + name for name in bearings)).name(list(points))


@angles_at_a_point.difficulty(1)
def on_a_straight_line(draw: Draw) -> Problem:
    known = draw.integer(28, 152, but=range(85, 96))
    diagram = _rays(A=180, B=0, C=180 - known).angle("AOC", f"{known}°").angle("BOC", "?")
    line = Words("$AOB$ is a straight line.", "如图，点 $A$、$O$、$B$ 在同一条直线上。")
    return Problem(
        draw.sentences(line, find_angle("BOC")),
        figure=diagram.figure(draw.language, Words("A ray OC stands on the line AOB.", "直线 AOB 和射线 OC。")),
        answer=180 - known,
        unit=DEGREES,
        check=measure("straight line", "second", first=known),
        hints=[
            Words("Together the two angles make half a turn.", "这两个角合起来是一个平角。"),
            Words("Take the angle that you know away from half a turn.", "用平角的度数减去已知角的度数。"),
        ],
        solution=[(Words("Angles on a straight line add up to 180°.", "平角是 180°。"), f"180-{known}={180 - known}")],
        mistakes=[WRONG_TOTAL.gives(360 - known), ASSUMED_EQUAL.gives(known)],
    )


@angles_at_a_point.difficulty(2)
def round_a_point(draw: Draw) -> Problem:
    first, second, start = draw.integer(70, 160), draw.integer(70, 160), draw.integer(0, 40)
    third = 360 - first - second
    draw.require(60 <= third <= 165)
    diagram = _rays(A=start, B=start + first, C=start + first + second)
    diagram.angle("AOB", f"{first}°").angle("BOC", f"{second}°").angle("AOC", "?")
    meeting = Words("Three angles meet at the point $O$.", "如图，三个角有公共顶点 $O$，合起来是一个周角。")
    return Problem(
        draw.sentences(meeting, find_angle("AOC")),
        figure=diagram.figure(draw.language, Words("Rays OA, OB and OC.", "射线 OA、OB、OC。")),
        answer=third,
        unit=DEGREES,
        check=measure("full turn", "third", first=first, second=second),
        hints=[
            Words("Together the angles make a full turn.", "想一想：一个周角是多少度？"),
            Words("Add the angles that you know, then see what is left of the turn.", "从周角里减去两个已知角的和。"),
        ],
        solution=[
            (Words("Add the known angles.", "先求两个已知角的和。"), f"{first}+{second}={first + second}"),
            (Words("Angles at a point add up to 360°.", "周角是 360°。"), f"360-{first + second}={third}"),
        ],
        mistakes=[WRONG_TOTAL.gives(first + second - 180), ASSUMED_EQUAL.gives(second)],
    )


@angles_at_a_point.difficulty(3)
def across_crossing_lines(draw: Draw) -> Problem:
    known = draw.integer(28, 64, but=(45,))
    diagram = _rays(A=180, B=0, C=90 + known, D=270 + known, E=90)
    diagram.right_angle("BOE").angle("COE", f"{known}°").angle("BOD", "?")
    lines = Words(
        r"The straight lines $AB$ and $CD$ cross at $O$, and $\angle BOE$ is a right angle.",
        r"如图，直线 $AB$、$CD$ 相交于点 $O$，$\angle BOE$ 是直角。",
    )
    description = Words(
        "Lines AB and CD cross at O. The ray OE lies between OB and OC.",
        "直线 AB、CD 交于点 O，射线 OE 在 OB 与 OC 之间。",
    )
    return Problem(
        draw.sentences(lines, find_angle("BOD")),
        figure=diagram.figure(draw.language, description),
        answer=90 - known,
        unit=DEGREES,
        check=measure("right angle on a straight line", "second", first=known),
        hints=[
            Words("Look along the straight line $CD$.", "沿着直线 $CD$ 看，哪几个角组成一个平角？"),
            Words(
                r"$\angle COE$, $\angle BOE$ and $\angle BOD$ together make half a turn.",
                r"$\angle COE$、$\angle BOE$ 和 $\angle BOD$ 合起来是一个平角。",
            ),
        ],
        solution=[
            (
                Words(
                    "The angles on the straight line $CD$ add up to 180°.", r"平角 $\angle COD$ 是 180°，直角是 90°。"
                ),
                f"180-90-{known}={90 - known}",
            )
        ],
        mistakes=[ASSUMED_EQUAL.gives(known), WRONG_TOTAL.gives(180 - known)],
    )


parallel_lines = Generator(
    "angles-in-parallel-lines",
    Words("Angles in parallel lines", "平行线的性质"),
    topic="angles",
    grade=7,
    common_core="8.G.A.5",
    china_standard=china(4, "图形的性质"),
    prerequisites=("angles-at-a-point", "two-step-equations"),
    has_figures=True,
)

_PARALLEL = Words("$AB$ is parallel to $CD$.", r"如图，$AB \parallel CD$。")
_TRANSVERSAL = Words(
    "The line EF crosses the upper line AB at P and the lower line CD at Q. A and C are on the left; E is at the top.",
    "直线 EF 与上方的直线 AB 交于点 P，与下方的直线 CD 交于点 Q。点 A、C 在左侧，点 E 在上方。",
)
_NAME_THE_PAIR = Words(
    "Are the two marked angles corresponding, alternate or co-interior?", "这两个角是同位角、内错角，还是同旁内角？"
)
# The angle at P that pairs with angle PQD.
_PAIRS = {
    "corresponding": ("EPB", Words("Corresponding angles are equal.", "两直线平行，同位角相等。")),
    "alternate": ("APQ", Words("Alternate angles are equal.", "两直线平行，内错角相等。")),
    "co-interior": ("BPQ", Words("Co-interior angles add up to 180°.", "两直线平行，同旁内角互补。")),
}


def _transversal(slant: int) -> Diagram:
    """`slant` is angle PQD."""
    p = meet((0, polar(1, slant)), (0.5j, 1 + 0.5j))
    points = {"A": -1.7 + 0.5j, "B": 1.7 + 0.5j, "C": -1.7 - 0.5j, "D": 1.7 - 0.5j}
    points |= {"P": p, "Q": -p, "E": p + polar(0.7, slant), "F": -p - polar(0.7, slant)}
    diagram = Diagram(points, width=270, height=200).lines("AB", "CD", "EF").name(list(points))
    return diagram.parallel("AB", "CD", along=0.08)


@parallel_lines.difficulty(1)
def one_pair(draw: Draw) -> Problem:
    known, pair = draw.integer(42, 138, but=range(80, 101)), draw.pick(list(_PAIRS))
    name, reason = _PAIRS[pair]
    answer = 180 - known if pair == "co-interior" else known
    return Problem(
        draw.sentences(_PARALLEL, find_angle(name)),
        figure=_transversal(known).angle("PQD", f"{known}°").angle(name, "?").figure(draw.language, _TRANSVERSAL),
        answer=answer,
        unit=DEGREES,
        check=measure(f"{pair} angles", "second", first=known),
        hints=[
            _NAME_THE_PAIR,
            Words(
                "Angles in an F or Z shape are equal. Angles in a C shape make a straight angle together.",
                "两直线平行时，同位角相等，内错角相等，同旁内角互补。",
            ),
        ],
        solution=[(reason, f"180-{known}={answer}" if pair == "co-interior" else str(answer))],
        mistakes=[SUPPLEMENT.gives(180 - answer), WRONG_TOTAL.gives(360 - known)],
    )


@parallel_lines.difficulty(2)
def between_parallel_lines(draw: Draw) -> Problem:
    upper, lower = draw.integer(28, 62), draw.integer(28, 62)
    a, c = polar(1, 180 - upper), polar(1, 180 + lower)
    points = {"A": a, "B": complex(1.1, a.imag), "C": c, "D": complex(1.1, c.imag), "E": 0j}
    diagram = Diagram(points).lines("BAECD").name("ABCDE").parallel("AB", "CD", along=0.8)
    diagram.angle("BAE", f"{upper}°").angle("DCE", f"{lower}°").angle("AEC", "?")
    description = Words(
        "E lies between the lines AB and CD, to the right of A and C, and is joined to both.",
        "点 E 在 AB 与 CD 之间、点 A 和点 C 的右侧，连接 AE、CE。",
    )
    return Problem(
        draw.sentences(_PARALLEL, find_angle("AEC")),
        figure=diagram.figure(draw.language, description),
        answer=upper + lower,
        unit=DEGREES,
        check=measure("zigzag between parallels", "bend", upper=upper, lower=lower),
        hints=[
            Words("Draw a line through $E$ parallel to $AB$.", "过点 $E$ 作 $AB$ 的平行线。"),
            Words(
                "Your line cuts the angle in two. Look for alternate angles.",
                "这条线把所求的角分成两部分，找一找内错角。",
            ),
        ],
        solution=[
            Words(
                f"A parallel line through $E$ cuts the angle into alternate angles of {upper}° and {lower}°.",
                f"过点 $E$ 作 $AB$ 的平行线。由内错角相等，所求的角被分成 {upper}° 和 {lower}° 两部分。",
            ),
            f"{upper}+{lower}={upper + lower}",
        ],
        mistakes=[SUPPLEMENT.gives(180 - upper - lower), WRONG_TOTAL.gives(360 - upper - lower)],
    )


@parallel_lines.difficulty(3)
def with_an_unknown(draw: Draw) -> Problem:
    x, times, plus = draw.integer(12, 40), draw.integer(2, 5), 5 * draw.either_sign(1, 6)
    unknown, pair = times * x + plus, draw.pick(("alternate", "co-interior"))
    draw.require(55 <= unknown <= 125 and abs(unknown - 90) > 7)
    known = unknown if pair == "alternate" else 180 - unknown
    (name, reason), expression = _PAIRS[pair], polynomial(times, plus)
    diagram = _transversal(known).angle("PQD", f"{known}°").angle(name, f"({expression})°".replace("-", "−"))
    return Problem(
        draw.sentences(_PARALLEL, Words("Find the value of $x$.", "求 $x$ 的值。")),
        figure=diagram.figure(draw.language, _TRANSVERSAL),
        answer=x,
        check=measure(f"{pair} angles", "x", first=known, second=expression),
        hints=[
            _NAME_THE_PAIR,
            Words("Write that fact as an equation, and solve it.", "根据这两个角的关系列方程求解。"),
        ],
        solution=[
            (reason, f"{expression}={known}" if pair == "alternate" else f"{expression}+{known}=180"),
            f"{times}x={times * x}",
            f"x={x}",
        ],
        mistakes=[SUPPLEMENT.gives(Fraction(180 - unknown - plus, times))],
    )
