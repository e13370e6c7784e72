"""What a question says of its figure. A plain string, such as `∠AOC=50°` or `AB∥CD`, is said as it is."""

from collections.abc import Sequence
from typing import NamedTuple

from curriculum.generators import Draw
from curriculum.generators.draw import Text
from i18n import gettext_lazy as _
from i18n import pgettext_lazy
from questions.validator.tasks.drawings import latex


class Fact(NamedTuple):
    """`holds` is what the words mean, for the validator and for the marks on the figure."""

    words: Text
    holds: Sequence[str] = ()


Given = Fact | str

_BETWEEN = pgettext_lazy("between the facts of a figure", ", ")
_BEFORE_LAST = pgettext_lazy("before the last fact of a figure", " and ")


def as_fact(given: Given) -> Fact:
    return Fact(f"${latex(given)}$", [given]) if isinstance(given, str) else given


def in_the_figure(draw: Draw, givens: Sequence[Given]) -> Text:
    *earlier, last = [draw.say(words) for given in givens if (words := as_fact(given).words)] or [""]
    listed = draw.say(_BETWEEN).join(earlier) + draw.say(_BEFORE_LAST) + last if earlier else last
    return _("In the figure, {facts}.", facts=listed) if listed else ""


def marked(*holds: str) -> Fact:
    """Shown on the figure, and left out of the text."""
    return Fact("", holds)


def crossing(one: str = "AB", other: str = "CD", point: str = "O") -> Fact:
    return Fact(_("the lines ${one}$ and ${other}$ cross at ${point}$", one=one, other=other, point=point))


def straight(line: str) -> Fact:
    first, middle, last = list(line)
    return Fact(_("${a}{b}{c}$ is a straight line", a=first, b=middle, c=last))


def on(point: str, side: str) -> Fact:
    return Fact(_("${point}$ lies on ${side}$", point=point, side=side))


def bisects(ray: str, angle: str) -> Fact:
    first, vertex, last = list(angle)
    return Fact(
        _(r"${ray}$ bisects $\angle {angle}$", ray=ray, angle=angle),
        [f"∠{first}{vertex}{ray[1]}=∠{ray[1]}{vertex}{last}"],
    )


def midpoint(point: str, side: str) -> Fact:
    words = _("${point}$ is the midpoint of ${side}$", point=point, side=side)
    return Fact(words, [f"{side[0]}{point}={point}{side[1]}"])


def median(line: str, side: str, triangle: str) -> Fact:
    words = _(r"${line}$ is a median of triangle ${triangle}$", line=line, triangle=triangle)
    return Fact(words, midpoint(line[1], side).holds)


def perpendicular_bisector(line: str, side: str) -> Fact:
    """The first point of `line` is on `side`."""
    words = _("${line}$ is the perpendicular bisector of ${side}$", line=line, side=side)
    return Fact(words, [*midpoint(line[0], side).holds, f"{line}⊥{side}"])


def in_ratio(one: str, other: str, first: int, second: int) -> Fact:
    return Fact(f"${latex(f'{one}:{other}={first}:{second}')}$", [f"{second}{one}={first}{other}"])


def perimeter(triangle: str) -> str:
    first, second, third = list(triangle)
    return f"{first}{second}+{second}{third}+{third}{first}"


def has_perimeter(triangle: str, total: int) -> Fact:
    words = _(r"triangle ${triangle}$ has perimeter {total}", triangle=triangle, total=total)
    return Fact(words, [f"{perimeter(triangle)}={total}"])


def has_area(triangle: str, area: int) -> Fact:
    words = _(r"triangle ${triangle}$ has area {area}", triangle=triangle, area=area)
    return Fact(words, [f"[{triangle}]={area}"])


def equilateral(triangle: str) -> Fact:
    words = _(r"triangle ${triangle}$ is equilateral", triangle=triangle)
    return Fact(words, [perimeter(triangle).replace("+", "=")])


def congruent(one: str, other: str) -> Fact:
    words = _(r"$\triangle {one}\cong\triangle {other}$", one=one, other=other)
    return Fact(words, [f"△{one}≅△{other}"])
