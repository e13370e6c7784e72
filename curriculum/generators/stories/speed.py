"""Stories about one traveller's speed, distance and time."""

from fractions import Fraction

from curriculum.generators import Draw, Problem
from curriculum.generators.stories.asides import DRIVING, TRAIN, WALKING
from curriculum.generators.stories.mistakes import (
    AVERAGES_AVERAGED,
    OTHER_QUANTITY,
    STOPPED_EARLY,
    UNITS_MIXED,
    WRONG_OPERATION,
)
from curriculum.generators.stories.settings import OUTINGS, VENUES
from curriculum.generators.stories.sketches import bar, bars, equal, route
from curriculum.generators.stories.story import Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure

speed = story_skill(
    "speed-problems",
    pgettext_lazy("skill", "Speed, distance and time"),
    "ratio",
    6,
    "6.RP.A.3b",
    "dividing-problems",
    "time-problems",
    has_figures=True,
    also_called=pgettext_lazy(
        "also called", "distance rate time, d = rt, average speed, constant speed, journeys, compound measures"
    ),
)


@speed.lesson(
    _(
        "Speed is the distance covered in one unit of time. So distance = speed × time, speed = distance ÷ time, and "
        "time = distance ÷ speed. The units must match: with a speed per hour, put the time in hours."
    ),
    drag=_("Change the number of hours"),
    values=(2, 3, 4, 5),
)
def hour_after_hour(draw: Draw, hours: int) -> tuple[Figure, Message]:
    figure = bars(draw, equal(hours, 60, total=f"{60 * hours} {draw.unit('km')}", shaded=1))
    return figure, _("In {hours} hours at {speed}, you go {far}.").with_values(
        hours=hours, speed=draw.measure(60, "km/h"), far=draw.measure(60 * hours, "km")
    )


DISTANCE = _("Distance is speed times time.")
TIME = _("Time is distance divided by speed.")


def _coach_trip(draw: Draw) -> Story:
    s = Story(draw, OUTINGS)
    s.speed, s.hours = s.between(55, 90, "km/h"), draw.integer(2, 3)
    s.far = s.speed * s.hours
    return s


@speed.difficulty(1)
def coach_journey(draw: Draw) -> Problem:
    s = _coach_trip(draw)
    s.tell(
        _("A coach takes {hours.h} to reach the {place}, at {speed.kmh}."),
        _("At {speed.kmh}, the coach journey to the {place} lasts {hours.h}."),
        _("How far does the coach travel?"),
        DRIVING,
    )
    s.note(_("The coach covers the same distance in each hour."), equal(s.hours, s.speed, total="?", shaded=1))
    s.step(DISTANCE, "speed*hours")
    s.check("key÷hours")
    return s.problem(
        "x=speed*hours", WRONG_OPERATION.gives("speed/hours"), WRONG_OPERATION.gives("speed+hours"), unit="km"
    )


@speed.difficulty(1)
def time_for_a_journey(draw: Draw) -> Problem:
    s = Story(draw, VENUES)
    s.speed = s.between(55, 80, step=5)
    s.far = s.speed * draw.integer(8, 18)
    s.tell(
        _("{name} lives {far.m} from the {place}, and walks {speed.m} each minute."),
        _("{name} walks to the {place}, {far.m} away, at {speed.m} a minute."),
        _("How many minutes does the walk take?"),
        WALKING,
    )
    s.note(
        _("Find how many times one minute's walk fits into the distance."),
        bar((s.speed, 1), (s.speed, 1), ("…", 3), (s.speed, 1), total=s.far),
    )
    s.step(TIME, "far÷speed")
    s.check("speed*key")
    return s.problem("speed*x=far", WRONG_OPERATION.gives("far*speed"), WRONG_OPERATION.gives("far-speed"), unit="min")


@speed.difficulty(2)
def speed_from_minutes(draw: Draw) -> Problem:
    s = Story(draw, VENUES)
    s.minutes = draw.pick((10, 12, 15, 20, 30))
    s.far = Fraction(s.between(10, 20, "km/h") * s.minutes, 60)
    draw.require(s.far.denominator == 1 and s.far > 1)
    s.tell(
        _("{name} cycles {far.km} to the {place} in {minutes} minutes."),
        _("The {place} is {far.km} away, and {name} takes {minutes} minutes to cycle there."),
        _("What is the speed, in {unit}?"),
        WALKING,
    )
    s.note(
        _("A speed per hour is the distance covered in 60 minutes."),
        equal(60 // s.minutes, s.minutes, total=60, shaded=1),
    )
    s.step(_("Find how many such rides fit into an hour."), "rides: 60÷minutes")
    s.step(_("Each covers the same distance."), "far*rides")
    return s.problem(
        "x*minutes=60*far", UNITS_MIXED.gives("far/minutes"), WRONG_OPERATION.gives("far*minutes"), unit="km/h"
    )


@speed.difficulty(2)
def back_at_another_speed(draw: Draw) -> Problem:
    s = _coach_trip(draw)
    s.back = s.hours + 1
    draw.require(s.far % s.back == 0)
    s.tell(
        _(
            "A coach drives to the {place} in {hours.h}, at {speed.kmh}. In heavy traffic, the same road back takes "
            "{back.h}."
        ),
        _(
            "The trip back from the {place} takes a coach {back.h}. Going there on the same road took {hours.h} at "
            "{speed.kmh}."
        ),
        _("What is the average speed on the way back?"),
        DRIVING._replace(constraint=_("The coach makes no stops.")),
    )
    s.note(
        _("The distance is the same both ways."),
        bar(*[(s.speed, s.back)] * s.hours),
        bar(*[("?", s.hours)] * s.back, shaded=1),
    )
    s.step(DISTANCE, "speed*hours")
    s.step(_("Speed is distance divided by time."), "far÷back")
    return s.problem(
        "back*x=speed*hours", STOPPED_EARLY.gives("far"), WRONG_OPERATION.gives("speed*back/hours"), unit="km/h"
    )


@speed.difficulty(3)
def average_speed(draw: Draw) -> Problem:
    s = Story(draw, OUTINGS)
    s.slow, s.fast = s.between(35, 55, "km/h"), s.between(70, 95, "km/h")
    s.first, s.second = draw.sample((1, 2, 3), 2)
    draw.require((s.slow * s.first + s.fast * s.second) % (s.first + s.second) == 0)
    s.tell(
        _(
            "On the way to the {place}, a coach drives for {first.h} at {slow.kmh}, and then for {second.h} at "
            "{fast.kmh}."
        ),
        _(
            "A coach to the {place} spends {first.h} on small roads at {slow.kmh}, and {second.h} on main roads at "
            "{fast.kmh}."
        ),
        _("What is the average speed for the whole journey?"),
        DRIVING,
    )
    s.step(
        _("Add the distances of the two stages."),
        "far: slow*first+fast*second",
        bar(*[s.slow] * s.first, *[s.fast] * s.second, total="?", shaded=s.first),
    )
    s.step(_("Add their times."), "hours: first+second")
    s.step(_("Average speed is the whole distance divided by the whole time."), "far÷hours")
    moves = [(0, 0.4, s.label(s.slow, "km/h")), (0.4, 1, s.label(s.fast, "km/h"))]
    spans = [(0, 0.4, s.label(s.first, "h")), (0.4, 1, s.label(s.second, "h"))]
    return s.problem(
        "x*(first+second)=slow*first+fast*second",
        AVERAGES_AVERAGED.gives("(slow+fast)/2"),
        STOPPED_EARLY.gives("far"),
        unit="km/h",
        figure=route(draw, {0: "", 0.4: "", 1: ""}, moves, spans),
    )


@speed.difficulty(3)
def a_train_crosses_a_bridge(draw: Draw) -> Problem:
    s = Story(draw)
    s.speed, s.train = s.between(15, 30), s.between(120, 300, step=10)
    s.bridge = s.speed * 5 * draw.integer(6, 14) - s.train
    draw.require(s.bridge > 2 * s.train)
    s.tell(
        _("A train {train.m} long crosses a bridge {bridge.m} long, at {speed.m} a second."),
        _("A bridge is {bridge.m} long. A train of length {train.m} goes over it, covering {speed.m} each second."),
        _("How many seconds pass from the front getting on the bridge to the back getting off?"),
        TRAIN,
    )
    s.note(
        _("Watch the front. When the back leaves, the front is one train's length beyond the bridge."),
        route(
            draw,
            {0: "", 0.72: "", 1: ""},
            [(0, 1, "?")],
            [(0, 0.72, s.label(s.bridge, "m")), (0.72, 1, s.label(s.train, "m"))],
        ),
    )
    s.step(_("So it travels both lengths."), "far: bridge+train")
    s.step(TIME, "far÷speed")
    return s.problem(
        "speed*x=bridge+train",
        OTHER_QUANTITY.gives("bridge/speed"),
        WRONG_OPERATION.gives("(bridge-train)/speed"),
        unit="s",
    )
