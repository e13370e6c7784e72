"""Changing between units of area, volume and capacity."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.notation import decimal
from curriculum.generators.problem import SolutionLine
from curriculum.generators.proportion.common import Steps, ask, divide, times
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.diagram import Diagram
from questions.figures.pictures import squares

LENGTH_FACTOR_USED = Mistake(
    "length-factor-for-area-or-volume",
    _("Converts an area or a volume as if it were a length"),
    _("Every side changes unit. Square the factor for an area, and cube it for a volume."),
)
CONVERTED_WRONG_WAY = Mistake(
    "area-or-volume-converted-wrong-way",
    _("Converts an area or a volume the wrong way"),
    _("It takes more of a smaller unit, and fewer of a larger one."),
)
TO_SMALLER = _("The new unit is smaller, so there are more of them. Multiply.")
TO_LARGER = _("The new unit is larger, so there are fewer of them. Divide.")
A_LITRE = _("A litre fills a cube with edges of 10 cm. Count the cubic centimetres in it.")
# A unit of length, a smaller one, and how many of the smaller make the larger.
LENGTHS = (("cm", "mm", 10), ("m", "cm", 100))

units = Generator(
    "area-and-volume-units",
    pgettext_lazy("skill", "Units of area and volume"),
    topic="area-and-volume",
    grade=7,
    common_core="6.RP.A.3d",
    china_standard=china(3, "shapes-and-measurement"),
    prerequisites=("converting-units", "area-of-rectangles", "volume-of-prisms"),
    also_called=pgettext_lazy(
        "also called",
        "converting square units, converting cubic units, cm2 to m2, litres and cubic centimetres, capacity, hectares",
    ),
)


def _shown(unit: str) -> str:
    return unit.replace("^2", "²").replace("^3", "³")


def _square(draw: Draw, side: str) -> Figure:
    length = int(side.split()[0])
    diagram = Diagram({"A": (0, 0), "B": (length, 0), "C": (length, length), "D": (0, length)})
    return (
        diagram.polygon("ABCD", shaded=True).length("AB", side).length("BC", side).figure(draw.language, _("A square."))
    )


def _factor(draw: Draw, large: str, small: str, size: int, power: int) -> list[SolutionLine]:
    side = f"{size} {small}"
    why = (
        _("So 1 {large}² is a square with sides of {side}. Find its area.")
        if power == 2
        else _("So 1 {large}³ is a cube with edges of {side}. Find its volume.")
    ).with_values(large=large, side=side)
    line = times(*[size] * power)
    return [
        _("Start from the lengths: 1 {large} is {side}.", large=large, side=side),
        (why, line, _square(draw, side)) if power == 2 else (why, line),
    ]


def _converting(draw: Draw, large: str, small: str, factor: int, steps: Steps, *, down: bool, slip: int) -> Problem:
    """`slip` is the factor that a student might use by mistake."""
    count = draw.decimal(Fraction(1, 10), 9)
    amount, unit, to = (count, large, small) if down else (count * factor, small, large)
    answer = count * factor if down else count
    last = (TO_SMALLER, times(amount, factor)) if down else (TO_LARGER, divide(amount, factor))
    text = _("Write ${amount}$ {unit} in {to}.", amount=decimal(amount), unit=_shown(unit), to=_shown(to))
    slips = (
        LENGTH_FACTOR_USED.gives(amount * slip if down else amount / slip),
        CONVERTED_WRONG_WAY.gives(amount / factor if down else amount * factor),
    )
    return ask(
        text,
        answer,
        task("convert area or volume", amount=amount, unit=unit, to=to),
        [*steps, last],
        *slips,
        unit=to,
    )


@units.lesson(
    _(
        "A centimetre is 10 millimetres, but a square centimetre is not 10 square millimetres. It is 10 rows of 10. "
        "Both sides change unit, so for an area you use the factor twice. For a volume you use it three times. A "
        "millilitre is a cubic centimetre, and a litre is 1000 of them."
    ),
    drag=_("Fill more rows"),
    values=(1, 2, 5, 8, 10),
)
def a_square_centimetre(draw: Draw, rows: int) -> tuple[Figure, Message]:
    caption = _("The big square is 1 cm², magnified. The shaded part is ${line}$ mm².", line=times(rows, 10))
    return squares(10, 10, draw.language, shaded=10 * rows), caption


@units.difficulty(1)
def area_in_a_smaller_unit(draw: Draw) -> Problem:
    large, small, size = draw.pick(LENGTHS)
    return _converting(
        draw, f"{large}^2", f"{small}^2", size**2, _factor(draw, large, small, size, 2), down=True, slip=size
    )


@units.difficulty(1)
def litres_and_cubic_centimetres(draw: Draw) -> Problem:
    steps: Steps = [_("Capacity and volume measure the same thing: the space inside."), (A_LITRE, times(10, 10, 10))]
    return _converting(draw, "L", "cm^3", 1000, steps, down=draw.chance(), slip=10)


@units.difficulty(2)
def volume_in_another_unit(draw: Draw) -> Problem:
    large, small, size = draw.pick(LENGTHS)
    return _converting(
        draw, f"{large}^3", f"{small}^3", size**3, _factor(draw, large, small, size, 3), down=draw.chance(), slip=size
    )


@units.difficulty(2)
def a_field_in_hectares(draw: Draw) -> Problem:
    length, width = 50 * draw.integer(4, 12), 20 * draw.integer(3, 9, but=(5,))
    area = length * width
    text = _(
        "A rectangular field is {length} m by {width} m. A hectare is the area of a square with sides of 100 m. How "
        "many hectares is the field?",
        length=length,
        width=width,
    )
    steps: Steps = [
        (_("The area of a rectangle is its length times its width."), times(length, width)),
        (
            _("Find the square metres in one hectare."),
            times(100, 100),
            _square(draw, "100 m"),
        ),
        (TO_LARGER, divide(area, 10_000)),
    ]
    return ask(
        text,
        Fraction(area, 10_000),
        f"{length}*{width}/(100*100)",
        steps,
        LENGTH_FACTOR_USED.gives(area // 100),
        unit="ha",
    )


@units.difficulty(3)
def tiles_on_a_floor(draw: Draw) -> Problem:
    side, area = draw.pick((20, 25, 50)), draw.integer(4, 24)
    count = area * 10_000 // side**2
    text = _(
        "A floor of area {area} m² is exactly covered by square tiles with sides of {side} cm. How many tiles are "
        "there?",
        area=area,
        side=side,
    )
    steps = [
        *_factor(draw, "m", "cm", 100, 2),
        (TO_SMALLER, times(area, 10_000)),
        (_("Find the area of one tile."), times(side, side)),
        (_("To find how many fit, divide."), divide(area * 10_000, side**2)),
    ]
    return ask(
        text,
        count,
        f"{area}/({side}/100)^2",
        steps,
        LENGTH_FACTOR_USED.gives(Fraction(count, 100)),
        LENGTH_FACTOR_USED.gives(area * 100 // side),
    )


@units.difficulty(3)
def a_tank_in_litres(draw: Draw) -> Problem:
    length, width, height = Fraction(draw.pick((8, 12, 15, 18)), 10), 10 * draw.integer(3, 6), 5 * draw.integer(7, 13)
    volume = length * 100 * width * height
    text = _(
        "Inside, a fish tank is a cuboid {length} m long, {width} cm wide and {height} cm high. How many litres does "
        "it hold?",
        length=decimal(length),
        width=width,
        height=height,
    )
    steps: Steps = [
        (_("Put all three edges in the same unit first."), times(length, 100)),
        (_("Multiply the three edges, for the volume."), times(length * 100, width, height)),
        (A_LITRE, times(10, 10, 10)),
        (TO_LARGER, divide(volume, 1000)),
    ]
    return ask(
        text,
        volume / 1000,
        f"{decimal(length)}*100*{width}*{height}/1000",
        steps,
        LENGTH_FACTOR_USED.gives(volume / 10),
        unit="L",
    )
