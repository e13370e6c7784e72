"""Density, pressure and speed, and their units."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.notation import Number, decimal, rounded, worked
from curriculum.generators.proportion.common import (
    Steps,
    ask,
    bars,
    columns,
    divide,
    estimate,
    plus,
    rounding,
    times,
    to_places,
)
from curriculum.generators.proportion.rates import RATE_UPSIDE_DOWN
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import Bar, machine

WRONG_OPERATION = Mistake(
    "compound-measure-wrong-operation",
    _("Mixes up multiplying and dividing with a rate"),
    _("Read the unit as “so much for each one”, and ask whether the answer should be larger or smaller."),
)
UNIT_NOT_CHANGED = Mistake(
    "compound-measure-unit-not-changed",
    _("Does not match the units to those of the rate"),
    _("Look at the unit of the answer, and change each measure to match it."),
)
RATES_AVERAGED = Mistake(
    "densities-averaged",
    _("Takes the mean of two densities"),
    _("There is more of one than of the other. Divide the total mass by the total volume."),
)
DENSITY = _("Density is the mass of each cubic centimetre, so divide the mass by the volume.")
PRESSURE = _("Pressure is the force on each square metre, so divide the force by the area.")
MASS = _("Every cubic centimetre has the same mass, so multiply the density by the volume.")
# In g/cm³: aluminium, titanium, zinc, steel, brass, copper and silver.
METALS = tuple(Fraction(tenths, 10) for tenths in (27, 45, 71, 78, 85, 89, 105))

measures = Generator(
    "compound-measures",
    pgettext_lazy("skill", "Density, pressure and speed"),
    topic="ratio",
    grade=9,
    common_core="HSN-Q.A.1",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("unit-rates", "converting-units", "volume-of-prisms"),
    also_called=pgettext_lazy(
        "also called",
        "compound measures, compound units, mass density volume, pressure force area, converting speeds, dimensional "
        "analysis, population density, rate of flow",
    ),
)


def _per_cubic_centimetre(draw: Draw, volumes: list[Number | str], masses: list[Number | str]) -> Figure:
    return columns(draw, ["cm³", *volumes], ["g", *masses])


@measures.lesson(
    _(
        "A compound unit tells you the calculation. Density in g/cm³ is grams divided by cubic centimetres: the mass "
        "of each one. Pressure in N/m² is force divided by area, and speed in km/h is distance divided by time. Make "
        "the units match first. Then multiply or divide, as with any unit rate."
    ),
    drag=_("Change the volume"),
    values=(2, 3, 4, 5, 6),
)
def cubes_of_steel(draw: Draw, volume: int) -> tuple[Figure, Message]:
    caption = _(
        "{volume} cm³ of this metal has a mass of {mass} g. Its density is always ${line}$ g/cm³.",
        volume=volume,
        mass=8 * volume,
        line=divide(8 * volume, volume),
    )
    return bars(draw, Bar(["8 g"] * volume, shaded=1, total=f"{8 * volume} g")), caption


@measures.difficulty(1)
def find_the_density(draw: Draw) -> Problem:
    density, volume = draw.pick(METALS), 10 * draw.integer(2, 12, but=(10,))
    mass = density * volume
    text = _(
        "A piece of metal has a mass of {mass} g and a volume of {volume} cm³. What is its density, in g/cm³?",
        mass=mass,
        volume=volume,
    )
    steps: Steps = [
        (
            _("The unit g/cm³ means grams for each cubic centimetre."),
            "",
            _per_cubic_centimetre(draw, [volume, 1], [mass, "?"]),
        ),
        (DENSITY, divide(mass, volume)),
    ]
    return ask(
        text,
        density,
        f"{mass}/{volume}",
        steps,
        RATE_UPSIDE_DOWN.gives(1 / density),
        WRONG_OPERATION.gives(mass * volume),
        unit="g/cm^3",
    )


@measures.difficulty(1)
def pressure_under_a_box(draw: Draw) -> Problem:
    length, width, pressure = (
        Fraction(draw.integer(3, 4), 2),
        Fraction(draw.pick((4, 6, 8)), 10),
        50 * draw.integer(4, 18),
    )
    area = length * width
    force = area * pressure
    text = _(
        "A crate presses on the floor with a force of {force} N. Its base is a rectangle, {length} m by {width} m. "
        "What is the pressure, in N/m²?",
        force=force,
        length=decimal(length),
        width=decimal(width),
    )
    steps: Steps = [
        _("The force is spread over the whole of the base."),
        (_("The area of a rectangle is its length times its width."), times(length, width)),
        (PRESSURE, divide(force, area)),
    ]
    return ask(
        text,
        pressure,
        f"{force}/({decimal(length)}*{decimal(width)})",
        steps,
        WRONG_OPERATION.gives(force * area),
        unit="N/m^2",
    )


@measures.difficulty(2)
def volume_from_density(draw: Draw) -> Problem:
    density, volume = draw.pick(METALS), 100 * draw.integer(3, 9)
    grams = density * volume
    kilograms = decimal(grams / 1000)
    text = _(
        "A metal has a density of {density} g/cm³. What is the volume, in cm³, of {mass} kg of it?",
        density=decimal(density),
        mass=kilograms,
    )
    steps: Steps = [
        (_("The density is in grams, so change the mass to grams."), times(grams / 1000, 1000)),
        (
            _("Each cubic centimetre takes up {density} g of that mass.", density=decimal(density)),
            "",
            _per_cubic_centimetre(draw, [1, "?"], [density, grams]),
        ),
        (_("Divide, to find how many of them there are."), divide(grams, density)),
    ]
    return ask(
        text,
        volume,
        f"{kilograms}*1000/{decimal(density)}",
        steps,
        UNIT_NOT_CHANGED.gives(Fraction(volume, 1000)),
        WRONG_OPERATION.gives(grams * density),
        unit="cm^3",
    )


@measures.difficulty(2)
def speed_from_minutes(draw: Draw) -> Problem:
    minutes, speed = draw.pick((12, 15, 24, 36, 45, 48, 75, 90)), 4 * draw.integer(10, 22, but=(15,))
    hours = Fraction(minutes, 60)
    distance = speed * hours
    draw.require(distance.denominator == 1)
    text = _(
        "A bus travels {distance} in {minutes} minutes. What is its average speed, in {unit}?",
        distance=draw.measure(distance, "km"),
        minutes=minutes,
        unit=draw.unit("km/h"),
    )
    steps: Steps = [
        _("The speed is wanted per hour, so the time must be in hours."),
        (_("An hour is 60 minutes, so divide by 60."), divide(minutes, 60)),
        (_("Speed is the distance for each hour, so divide by the hours."), divide(distance, hours)),
    ]
    return ask(
        text,
        speed,
        f"{distance}/({minutes}/60)",
        steps,
        UNIT_NOT_CHANGED.gives(distance / minutes),
        WRONG_OPERATION.gives(distance * hours),
        unit=draw.unit("km/h"),
    )


@measures.difficulty(2)
def estimate_a_population_density(draw: Draw) -> Problem:
    area, best = 100 * draw.integer(2, 8), 100 * draw.integer(2, 9)
    people, shown = area * best + draw.either_sign(110, 490), area + draw.either_sign(2, 6)
    steps: Steps = [
        _("Population density is the number of people for each square kilometre."),
        _("Round to easy numbers: about {people} people, on about {area} km².", people=area * best, area=area),
        (_("Divide the people by the area."), divide(area * best, area)),
    ]
    text = _(
        "A district has {people} people and an area of {area} km². About how many people per km² is that?",
        people=people,
        area=shown,
    )
    return estimate(text, f"{people}/{shown}", best, [best // 10, best * 10, best * 100], steps)


@measures.difficulty(3)
def changing_both_units(draw: Draw) -> Problem:
    speed = Fraction(5 * draw.integer(4, 16), 2)
    per_hour = speed * 36 / 10
    text = _("A train travels at {speed} km/h. What is its speed in m/s?", speed=per_hour)
    steps: Steps = [
        (_("Change one unit at a time. First find the metres in one hour."), times(per_hour, 1000)),
        (_("Count the seconds in an hour."), times(60, 60)),
        (
            _("Share the metres between those seconds."),
            divide(per_hour * 1000, 3600),
            machine(["km/h", "m/h", "m/s"], ["×1000", "÷3600"], draw.language),
        ),
    ]
    return ask(
        text,
        speed,
        f"{per_hour}*1000/3600",
        steps,
        UNIT_NOT_CHANGED.gives(speed * 60),
        WRONG_OPERATION.gives(per_hour * 36 / 10),
        unit="m/s",
    )


@measures.difficulty(3)
def mass_of_a_block(draw: Draw) -> Problem:
    density, (a, b, c) = draw.pick(METALS), (draw.pick((10, 20, 25)), draw.pick((4, 6, 8)), 5)
    volume = a * b * c
    draw.require(volume != 1000)
    text = _(
        "A metal bar is a cuboid, {a} cm by {b} cm by {c} cm. Its density is {density} g/cm³. What is its mass, in kg?",
        a=a,
        b=b,
        c=c,
        density=decimal(density),
    )
    steps: Steps = [
        (_("Multiply the three edges, for the volume."), times(a, b, c)),
        (MASS, times(density, volume), _per_cubic_centimetre(draw, [1, volume], [density, density * volume])),
        (_("That is in grams. Divide by 1000 for kilograms."), divide(density * volume, 1000)),
    ]
    return ask(
        text,
        density * volume / 1000,
        f"{a}*{b}*{c}*{decimal(density)}/1000",
        steps,
        UNIT_NOT_CHANGED.gives(density * volume),
        WRONG_OPERATION.gives(volume / density / 1000),
        unit="kg",
    )


@measures.difficulty(3)
def density_of_a_mixture(draw: Draw) -> Problem:
    light, heavy = draw.pick((Fraction(8, 10), Fraction(9, 10))), Fraction(draw.integer(11, 14), 10)
    first, second = (20 * count for count in draw.sample(range(2, 13), 2))
    mass, volume = light * first + heavy * second, first + second
    text = _(
        "{first} cm³ of a liquid of density {light} g/cm³ is mixed with {second} cm³ of one of density {heavy} g/cm³. "
        "The total volume does not change. What is the density of the mixture, in g/cm³ to 2 decimal places?",
        first=first,
        light=decimal(light),
        second=second,
        heavy=decimal(heavy),
    )
    steps: Steps = [
        (
            _("Each mass is a density times a volume. Add them for the total mass."),
            worked(rf"{decimal(light)}\times{first}+{decimal(heavy)}\times{second}"),
        ),
        (_("Add the volumes too."), plus(first, second)),
        (DENSITY, rf"{mass}\div{volume}{rounding(mass / volume, 2)}"),
    ]
    check = f"({decimal(light)}*{first}+{decimal(heavy)}*{second})/({first}+{second})"
    return ask(
        text,
        rounded(mass / volume, 2),
        check,
        steps,
        RATES_AVERAGED.gives((light + heavy) / 2),
        unit="g/cm^3",
        tolerance=to_places(2),
    )
