"""Stories about speed, and about meeting and catching up."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.algebra.linear import linear_steps
from curriculum.generators.notation import decimal
from curriculum.generators.stories.mistakes import (
    AVERAGES_AVERAGED,
    OTHER_QUANTITY,
    STOPPED_EARLY,
    UNITS_MIXED,
    WRONG_OPERATION,
)
from curriculum.generators.stories.telling import (
    STEADY_SPEED,
    Story,
    age_of,
    founding_of,
    scene,
    story_skill,
    word_problem,
)
from i18n import gettext_lazy as _
from i18n import pgettext_lazy

CLOSING_SPEED = Mistake(
    "wrong-closing-speed",
    _("Adds speeds that should be subtracted, or the reverse"),
    _("Are they moving towards each other, or the same way?"),
)

DISTANCE = _("Distance is speed times time.")

speed = story_skill(
    "speed-problems",
    pgettext_lazy("skill", "Speed, distance and time"),
    "ratio",
    6,
    "6.RP.A.3b",
    "dividing-problems",
    "time-problems",
)


@speed.difficulty(1)
def coach_journey(draw: Draw) -> Problem:
    hobby, _name, _friend = scene(draw)
    society, pace, hours = hobby.society, draw.integer(42, 68), draw.integer(2, 5)
    fast = draw.measure(pace, "km/h")
    story = Story(
        _("The {society} travels by coach for {hours} hours at {speed}.", society=society, hours=hours, speed=fast),
        _(
            "A coach going at {speed} takes {hours} hours to bring the {society} home.",
            speed=fast,
            hours=hours,
            society=society,
        ),
        _("How far does it travel?"),
        STEADY_SPEED,
        founding_of(draw, society),
    )
    return word_problem(
        draw,
        story,
        f"x={pace}*{hours}",
        pace * hours,
        unit=draw.unit("km"),
        hints=[_("How far does it go in each hour?"), DISTANCE],
        solution=[(DISTANCE, rf"{pace}\times{hours}={pace * hours}")],
        mistakes=[WRONG_OPERATION.gives(Fraction(pace, hours)), WRONG_OPERATION.gives(pace + hours)],
    )


@speed.difficulty(2)
def speed_from_minutes(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    pace, minutes, place = draw.integer(8, 18), draw.pick((12, 15, 18, 24, 30, 36, 45)), hobby.club
    way = Fraction(pace * minutes, 60)
    far = draw.measure(way, "km")
    story = Story(
        _(
            "{name} cycles {distance} to the {place} in {minutes} minutes.",
            name=name,
            distance=far,
            place=place,
            minutes=minutes,
        ),
        _(
            "The {place} is {distance} away, and {name} takes {minutes} minutes to cycle there.",
            place=place,
            distance=far,
            name=name,
            minutes=minutes,
        ),
        _("What is the speed, in {unit}?", unit=draw.unit_name("km/h")),
        STEADY_SPEED,
        age_of(draw, name),
    )
    hours = decimal(Fraction(minutes, 60))
    return word_problem(
        draw,
        story,
        f"x*{minutes}/60={decimal(way)}",
        pace,
        unit=draw.unit("km/h"),
        hints=[_("Write the time in hours."), _("Speed is distance divided by time.")],
        solution=[
            (pgettext_lazy("from minutes", "Write the time in hours."), rf"{minutes}\div60={hours}"),
            rf"{decimal(way)}\div{hours}={pace}",
        ],
        mistakes=[UNITS_MIXED.gives(way / minutes), UNITS_MIXED.gives(way * 100 / minutes)],
    )


@speed.difficulty(3)
def average_speed(draw: Draw) -> Problem:
    society = scene(draw)[0].society
    (one, two), slow, fast = draw.sample((2, 3, 4), 2), draw.integer(30, 45), draw.integer(50, 68)
    way = one * slow + two * fast
    draw.require(way % (one + two) == 0)
    first, second = draw.measure(slow, "km/h"), draw.measure(fast, "km/h")
    story = Story(
        _(
            "The {society}'s coach goes at {first_speed} for {first_hours} hours, and then at {second_speed} for "
            "{second_hours} hours.",
            society=society,
            first_speed=first,
            first_hours=one,
            second_speed=second,
            second_hours=two,
        ),
        _(
            "On a trip, the {society} spends {first_hours} hours on small roads at {first_speed}, and {second_hours} "
            "hours on main roads at {second_speed}.",
            society=society,
            first_hours=one,
            first_speed=first,
            second_hours=two,
            second_speed=second,
        ),
        _("What is the average speed for the whole journey?"),
        _("There are no stops."),
        founding_of(draw, society),
    )
    return word_problem(
        draw,
        story,
        f"x*({one}+{two})={slow}*{one}+{fast}*{two}",
        way // (one + two),
        unit=draw.unit("km/h"),
        hints=[_("Average speed is total distance divided by total time.")],
        solution=[
            (_("Find the total distance."), rf"{slow}\times{one}+{fast}\times{two}={way}"),
            rf"{way}\div({one}+{two})={way // (one + two)}",
        ],
        mistakes=[AVERAGES_AVERAGED.gives(Fraction(slow + fast, 2)), STOPPED_EARLY.gives(way)],
    )


meeting = story_skill(
    "meeting-problems",
    pgettext_lazy("skill", "Meeting and catching up"),
    "equations",
    7,
    "7.EE.B.4a",
    "speed-problems",
    "two-step-equations",
)
MINUTES = _("Call the time $x$ minutes.")


def _paces(draw: Draw) -> tuple[int, int, str, str]:
    slow, fast = sorted(5 * each for each in draw.sample(range(10, 19), 2))
    said = [draw.say(_("{distance} a minute", distance=draw.measure(each, "m"))) for each in (slow, fast)]
    return slow, fast, said[0], said[1]


@meeting.difficulty(1)
def towards_each_other(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    (slow, fast, one, two), minutes, place = _paces(draw), draw.integer(4, 15), hobby.club
    way = (slow + fast) * minutes
    apart = draw.measure(way, "m")
    story = Story(
        _(
            "{name} leaves school for the {place}, {distance} away, at {first_speed}. "
            "At the same moment {friend} sets off the other way from the {place} at {second_speed}.",
            name=name,
            place=place,
            distance=apart,
            first_speed=one,
            friend=friend,
            second_speed=two,
        ),
        _(
            "{name} and {friend} start {distance} apart on the path to the {place}, and walk towards each other at "
            "{first_speed} and {second_speed}.",
            name=name,
            friend=friend,
            distance=apart,
            place=place,
            first_speed=one,
            second_speed=two,
        ),
        _("After how many minutes do they meet?"),
        STEADY_SPEED,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"{slow}*x+{fast}*x={way}",
        minutes,
        unit="min",
        hints=[_("How much closer do they get each minute?"), DISTANCE],
        solution=[(MINUTES, f"{slow}x+{fast}x={way}"), f"{slow + fast}x={way}", *linear_steps(slow + fast, 0, 0, way)],
        mistakes=[CLOSING_SPEED.gives(Fraction(way, fast - slow))],
    )


@meeting.difficulty(2)
def catching_up(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    (slow, fast, one, two), lead, place = _paces(draw), draw.integer(2, 8), hobby.club
    minutes = Fraction(slow * lead, fast - slow)
    draw.require(minutes.denominator == 1 and minutes <= 30)
    story = Story(
        _(
            "{name} leaves school for the {place} at {first_speed}. "
            "{friend} follows {minutes} minutes later at {second_speed}.",
            name=name,
            place=place,
            first_speed=one,
            friend=friend,
            minutes=lead,
            second_speed=two,
        ),
        _(
            "On the way from school to the {place}, {name} has a head start of {minutes} minutes. "
            "{name} walks at {first_speed}, and {friend} at {second_speed}.",
            place=place,
            name=name,
            minutes=lead,
            first_speed=one,
            friend=friend,
            second_speed=two,
        ),
        _(
            # Translators: you may also use {name}.
            "How many minutes does {friend} take to catch up?",
            friend=friend,
            name=name,
        ),
        STEADY_SPEED,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"{fast}*x={slow}*(x+{lead})",
        minutes,
        unit="min",
        marks=3,
        hints=[MINUTES, _("When they meet, both have walked the same distance.")],
        solution=[
            (MINUTES, f"{fast}x={slow}(x+{lead})"),
            f"{fast}x={slow}x+{slow * lead}",
            *linear_steps(fast, 0, slow, slow * lead),
        ],
        mistakes=[OTHER_QUANTITY.gives(minutes + lead), CLOSING_SPEED.gives(Fraction(slow * lead, slow + fast))],
    )


@meeting.difficulty(3)
def with_and_against_the_current(draw: Draw) -> Problem:
    society = scene(draw)[0].society
    current, down = draw.integer(2, 4), draw.integer(2, 5)
    up = down + draw.integer(1, 2)
    still = Fraction(current * (up + down), up - down)
    draw.require(still.denominator == 1 and 8 <= still <= 30)
    flow = draw.measure(current, "km/h")
    story = Story(
        _(
            "The {society} takes a boat {hours_down} hours down a river, and {hours_up} hours back. "
            "The river flows at {speed}.",
            society=society,
            hours_down=down,
            hours_up=up,
            speed=flow,
        ),
        _(
            "A river flows at {speed}. The {society}'s boat needs {hours_up} hours to go upstream between two towns, "
            "and {hours_down} hours to come back.",
            speed=flow,
            society=society,
            hours_up=up,
            hours_down=down,
        ),
        _("What is the boat's speed in still water?"),
        STEADY_SPEED,
        founding_of(draw, society),
    )
    naming = _("Call the speed in still water $x$.")
    return word_problem(
        draw,
        story,
        f"{down}*(x+{current})={up}*(x-{current})",
        still,
        unit=draw.unit("km/h"),
        marks=3,
        hints=[
            naming,
            _("The current adds to the speed one way, and takes from it the other. The distance is the same."),
        ],
        solution=[
            (naming, f"{up}(x-{current})={down}(x+{current})"),
            f"{up}x-{up * current}={down}x+{down * current}",
            *linear_steps(up, -up * current, down, down * current),
        ],
        mistakes=[OTHER_QUANTITY.gives(still + current), OTHER_QUANTITY.gives(down * (still + current))],
    )
