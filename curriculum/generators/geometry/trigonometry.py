"""Sine, cosine and tangent in right-angled triangles. The angle in question is at B."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.measuring import (
    DEGREES,
    TRIANGLE,
    measure,
    right_triangle,
    right_triangle_sides,
    size,
)
from curriculum.generators.notation import decimal, fraction, number, rounded
from i18n import gettext_lazy as _
from i18n import pgettext_lazy

WRONG_RATIO = Mistake(
    "wrong-trigonometric-ratio",
    _("Chooses the wrong trigonometric ratio"),
    _("Name the sides from this angle: opposite, adjacent and hypotenuse."),
)
RATIO_UPSIDE_DOWN = Mistake(
    "trigonometric-ratio-upside-down",
    _("Turns a trigonometric ratio upside down"),
    _("Check which side is on top in this ratio."),
)
RADIANS = Mistake(
    "calculator-in-radians",
    _("Has the calculator in radians"),
    _("Your calculator seems to be in radians. Set it to degrees."),
)

_SIDES = {"opposite": "AC", "adjacent": "BC", "hypotenuse": "AB"}
_RATIOS = {"sin": ("opposite", "hypotenuse"), "cos": ("adjacent", "hypotenuse"), "tan": ("opposite", "adjacent")}
_RATIO_NAMES = {"sin": "sine", "cos": "cosine", "tan": "tangent"}
_CONFUSED_WITH = {"sin": "cos", "cos": "sin", "tan": "sin"}
_DEFINITIONS = {
    "sin": _("Sine is opposite over hypotenuse."),
    "cos": _("Cosine is adjacent over hypotenuse."),
    "tan": _("Tangent is opposite over adjacent."),
}
_NAME_THE_SIDES = _("Seen from angle $B$, which side is opposite, which is adjacent, and which is the hypotenuse?")
_RIGHT_ANGLED = _("Triangle $ABC$ has a right angle at $C$.")

ratios = Generator(
    "trigonometric-ratios",
    pgettext_lazy("skill", "Sine, cosine and tangent"),
    topic="trigonometry",
    grade=9,
    common_core="HSG-SRT.C.6",
    china_standard=china(4, "transformations"),
    prerequisites=("pythagoras", "similar-triangles"),
    has_figures=True,
)


def _whole_sides(draw: Draw) -> dict[str, int]:
    return dict(zip(_SIDES, right_triangle_sides(draw), strict=True))


def _value(ratio: str, sides: dict[str, int]) -> Fraction:
    top, bottom = _RATIOS[ratio]
    return Fraction(sides[top], sides[bottom])


def _ratio_from_sides(draw: Draw, *, hides_a_side: bool) -> Problem:
    sides, ratio = _whole_sides(draw), draw.pick(list(_RATIOS))
    hidden = draw.pick(_RATIOS[ratio]) if hides_a_side else ""
    shown = {side: length for side, length in sides.items() if side != hidden}
    diagram = right_triangle(draw, sides["adjacent"], sides["opposite"])
    for side, length in shown.items():
        diagram.length(_SIDES[side], str(length))
    answer, written = _value(ratio, sides), fraction(*(sides[side] for side in _RATIOS[ratio]))
    hints = [_NAME_THE_SIDES, _DEFINITIONS[ratio]]
    solution = [(_DEFINITIONS[ratio], written if written == number(answer) else f"{written}={number(answer)}")]
    if hidden:
        small, large = sorted(shown.values())
        pythagoras = _("Find ${side}$ by Pythagoras' theorem.", side=_SIDES[hidden])
        sign = "+" if hidden == "hypotenuse" else "-"
        hints.insert(1, pythagoras)
        solution.insert(0, (pythagoras, rf"\sqrt{{{large}^2{sign}{small}^2}}={sides[hidden]}"))
    return Problem(
        draw.sentences(_RIGHT_ANGLED, _(r"Find $\{function} B$ as a fraction in its simplest form.", function=ratio)),
        figure=diagram.figure(draw.language, TRIANGLE),
        answer=answer,
        check=measure("right triangle", _RATIO_NAMES[ratio], **shown),
        hints=hints,
        solution=solution,
        mistakes=[WRONG_RATIO.gives(_value(_CONFUSED_WITH[ratio], sides)), RATIO_UPSIDE_DOWN.gives(1 / answer)],
    )


@ratios.difficulty(1)
def from_three_sides(draw: Draw) -> Problem:
    return _ratio_from_sides(draw, hides_a_side=False)


@ratios.difficulty(2)
def from_two_sides(draw: Draw) -> Problem:
    return _ratio_from_sides(draw, hides_a_side=True)


@ratios.difficulty(3)
def side_from_a_ratio(draw: Draw) -> Problem:
    sides, ratio = _whole_sides(draw), draw.pick(list(_RATIOS))
    (top, bottom), value = _RATIOS[ratio], _value(ratio, sides)
    draw.require(value.denominator != sides[bottom])
    (wanted,) = set(_SIDES) - {top, bottom}
    diagram = right_triangle(draw, sides["adjacent"], sides["opposite"]).length(_SIDES[bottom], str(sides[bottom]))
    small, large = sorted((sides[top], sides[bottom]))
    question = _(
        r"Given that $\{function} B={value}$, find the length of ${side}$.",
        function=ratio,
        value=number(value),
        side=_SIDES[wanted],
    )
    first_step = _("Use the ratio to find ${side}$.", side=_SIDES[top])
    return Problem(
        draw.sentences(_RIGHT_ANGLED, question),
        figure=diagram.length(_SIDES[wanted], "?").figure(draw.language, TRIANGLE),
        answer=sides[wanted],
        check=measure("right triangle", wanted, **{bottom: str(sides[bottom]), _RATIO_NAMES[ratio]: number(value)}),
        hints=[_DEFINITIONS[ratio], first_step],
        solution=[
            (first_step, rf"{sides[bottom]}\times{number(value)}={sides[top]}"),
            (
                _("Then use Pythagoras' theorem."),
                rf"\sqrt{{{large}^2{'+' if wanted == 'hypotenuse' else '-'}{small}^2}}={sides[wanted]}",
            ),
        ],
        mistakes=[WRONG_RATIO.gives(sides[top]), RATIO_UPSIDE_DOWN.gives(sides[bottom] / value)],
    )


solving = Generator(
    "solving-right-triangles",
    pgettext_lazy("skill", "Finding sides and angles by trigonometry"),
    topic="trigonometry",
    grade=9,
    common_core="HSG-SRT.C.8",
    china_standard=china(4, "transformations"),
    prerequisites=("trigonometric-ratios",),
    has_figures=True,
)

_FUNCTIONS = {"sin": math.sin, "cos": math.cos, "tan": math.tan}
_INVERSES = {"sin": math.asin, "cos": math.acos, "tan": math.atan}
_CALCULATOR = _("Use a calculator, and round to one decimal place.")
_CHOOSE_THE_RATIO = _("Choose the ratio that links the two marked sides.")


def _to_one_place(value: float) -> str:
    return decimal(rounded(value, 1), 1)


def _side_from_angle(draw: Draw, *, divides: bool) -> Problem:
    angle, length, ratio = draw.integer(28, 62, but=(30, 45, 60)), draw.integer(5, 25), draw.pick(list(_RATIOS))
    wanted, known = reversed(_RATIOS[ratio]) if divides else _RATIOS[ratio]
    radians, power = math.radians(angle), -1 if divides else 1
    unit_sides = {"opposite": math.sin(radians), "adjacent": math.cos(radians), "hypotenuse": 1}
    scale = length / unit_sides[known]
    diagram = right_triangle(draw, scale * unit_sides["adjacent"], scale * unit_sides["opposite"])
    diagram.angle("ABC", f"{angle}°").length(_SIDES[known], size(draw, length)).length(_SIDES[wanted], "?")
    answer, written = _to_one_place(scale * unit_sides[wanted]), rf"\{ratio}{angle}^\circ"
    working = fraction(length, written) if divides else rf"{length}\times{written}"
    in_radians = length * _FUNCTIONS[ratio](angle) ** power
    question = _("Find the length of ${side}$.", side=_SIDES[wanted])
    return Problem(
        draw.sentences(_RIGHT_ANGLED, question, _CALCULATOR),
        figure=diagram.figure(draw.language, TRIANGLE),
        answer=answer,
        unit=draw.unit("cm"),
        tolerance={"decimal_places": 1},
        check=measure("right triangle", wanted, angle=angle, **{known: length}),
        hints=[_NAME_THE_SIDES, _CHOOSE_THE_RATIO],
        solution=[(_DEFINITIONS[ratio], rf"{working}\approx{answer}")],
        mistakes=[
            WRONG_RATIO.gives(_to_one_place(length * _FUNCTIONS[_CONFUSED_WITH[ratio]](radians) ** power)),
            RATIO_UPSIDE_DOWN.gives(_to_one_place(length / _FUNCTIONS[ratio](radians) ** power)),
            RADIANS.gives(_to_one_place(in_radians) if in_radians > 0 else None),
        ],
    )


@solving.difficulty(1)
def by_multiplying(draw: Draw) -> Problem:
    return _side_from_angle(draw, divides=False)


@solving.difficulty(2)
def by_dividing(draw: Draw) -> Problem:
    return _side_from_angle(draw, divides=True)


@solving.difficulty(3)
def an_angle(draw: Draw) -> Problem:
    ratio, top, bottom = draw.pick(list(_RATIOS)), draw.integer(3, 15), draw.integer(5, 20)
    draw.require(0.5 < top / bottom < 0.87)
    radians, (top_side, bottom_side) = _INVERSES[ratio](top / bottom), _RATIOS[ratio]
    hypotenuse = math.hypot(top, bottom) if ratio == "tan" else bottom
    diagram = right_triangle(draw, hypotenuse * math.cos(radians), hypotenuse * math.sin(radians)).angle("ABC", "?")
    diagram.length(_SIDES[top_side], size(draw, top)).length(_SIDES[bottom_side], size(draw, bottom))
    answer = _to_one_place(math.degrees(radians))
    return Problem(
        draw.sentences(_RIGHT_ANGLED, _(r"Find $\angle B$ in degrees."), _CALCULATOR),
        figure=diagram.figure(draw.language, TRIANGLE),
        answer=answer,
        unit=DEGREES,
        tolerance={"decimal_places": 1},
        check=measure("right triangle", "angle", **{top_side: top, bottom_side: bottom}),
        hints=[_NAME_THE_SIDES, _CHOOSE_THE_RATIO],
        solution=[
            _DEFINITIONS[ratio],
            _(r"So $\{function} B={value}$.", function=ratio, value=fraction(top, bottom)),
            (_(r"Use the $\{function}^{{-1}}$ key.", function=ratio), rf"B\approx{answer}^\circ"),
        ],
        mistakes=[
            WRONG_RATIO.gives(_to_one_place(math.degrees(_INVERSES[_CONFUSED_WITH[ratio]](top / bottom)))),
            RADIANS.gives(_to_one_place(radians)),
        ],
    )
