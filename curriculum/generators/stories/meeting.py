"""Stories about two travellers, and about a boat in a current."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.stories.asides import BOAT, DRIVING, STEADY_SPEED, WALKING
from curriculum.generators.stories.mistakes import AVERAGES_AVERAGED, OTHER_QUANTITY, STOPPED_EARLY
from curriculum.generators.stories.modelling import solve
from curriculum.generators.stories.settings import VENUES
from curriculum.generators.stories.sketches import bar, route
from curriculum.generators.stories.story import Aside, Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure

CLOSING_SPEED = Mistake(
    "wrong-closing-speed",
    _("Adds speeds that should be subtracted, or the reverse"),
    _("Are they moving towards each other, or the same way?"),
)
HEAD_START_IGNORED = Mistake(
    "head-start-ignored", _("Leaves out a head start"), _("One of them has already covered some of the way.")
)

meeting = story_skill(
    "meeting-problems",
    pgettext_lazy("skill", "Meeting and catching up"),
    "equations",
    7,
    "7.EE.B.4a",
    "speed-problems",
    "two-step-equations",
    has_figures=True,
    also_called=pgettext_lazy(
        "also called", "relative speed, distance rate time problems, head start, overtaking, upstream and downstream"
    ),
)


@meeting.lesson(
    _(
        "Sketch the route, and write each distance as speed × time. When two people meet, their distances add up to "
        "the gap between them. When one catches the other, the difference of their distances is the head start."
    ),
    drag=_("Let the minutes pass"),
    values=(2, 3, 4, 5, 6),
)
def closing_the_gap(draw: Draw, minutes: int) -> tuple[Figure, Message]:
    left, right = 40 * minutes, 60 * minutes
    figure = route(
        draw, {0: "A", 1: "B"}, [(0, left / 600, str(left)), (1, (600 - right) / 600, str(right))], [(0, 1, "600")]
    )
    return figure, _("At 40 and 60 a minute, the gap after {minutes} minutes is {gap}.").with_values(
        minutes=minutes, gap=600 - left - right
    )


def _walkers(draw: Draw) -> Story:
    s = Story(draw, VENUES)
    s.slow, s.fast = s.between(50, 65, step=5), s.between(70, 85, step=5)
    return s


def _cars(draw: Draw) -> Story:
    s = Story(draw)
    s.slow, s.fast, s.hours = s.between(50, 70, "km/h", 5), s.between(75, 100, "km/h", 5), draw.integer(2, 4)
    return s


def _head_on(s: Story, left: str, right: str, whole: str) -> Figure:
    return route(s.draw, {0: "A", 1: "B"}, [(0, 0.38, left), (1, 0.56, right)], [(0, 1, whole)])


@meeting.difficulty(1)
def towards_each_other(draw: Draw) -> Problem:
    s = _walkers(draw)
    s.far = (s.slow + s.fast) * draw.integer(6, 15)
    s.tell(
        _(
            "{name} is at school and {friend} is at the {place}, {far.m} away. They start at the same moment, and "
            "walk towards each other at {slow.m} and {fast.m} a minute."
        ),
        _(
            "{name} leaves school for the {place}, {far.m} away, at {slow.m} a minute. At the same moment {friend} "
            "sets off from there to meet {name}, at {fast.m} a minute."
        ),
        _("After how many minutes do they meet?"),
        WALKING,
    )
    s.note(
        _("Let them meet after $x$ minutes."),
        route(
            draw, {0: "A", 0.44: "", 1: "B"}, [(0, 0.44, f"{s.slow}x"), (1, 0.44, f"{s.fast}x")], [(0, 1, str(s.far))]
        ),
    )
    solve(s, _("Their two distances make up the whole way."), equation := "slow*x+fast*x=far")
    figure = _head_on(s, f"{s.label(s.slow, 'm')}/min", f"{s.label(s.fast, 'm')}/min", s.label(s.far, "m"))
    return s.problem(
        equation, CLOSING_SPEED.gives("far/(fast-slow)"), AVERAGES_AVERAGED.gives("2*key"), unit="min", figure=figure
    )


@meeting.difficulty(1)
def the_other_speed(draw: Draw) -> Problem:
    s = _cars(draw)
    s.far = (s.slow + s.fast) * s.hours
    s.tell(
        _(
            "A truck and a car leave towns {far.km} apart at the same time, and drive towards each other. They meet "
            "after {hours.h}. The truck's speed is {slow.kmh}."
        ),
        _(
            "A truck sets off from A for B at {slow.kmh}, just as a car sets off from B for A. The road is {far.km} "
            "long, and they pass after {hours.h}."
        ),
        _("What is the car's speed?"),
        DRIVING,
    )
    s.note(_("Let $x$ be the car's speed. It covers ${hours}x$."))
    solve(s, _("The two distances make up the whole road."), equation := "slow*hours+hours*x=far")
    return s.problem(
        equation,
        STOPPED_EARLY.gives("far/hours"),
        CLOSING_SPEED.gives("far/hours+slow"),
        unit="km/h",
        figure=_head_on(s, s.label(s.slow, "km/h"), "?", s.label(s.far, "km")),
    )


@meeting.difficulty(2)
def catching_up(draw: Draw) -> Problem:
    s = _walkers(draw)
    s.lead = draw.integer(2, 6)
    minutes = s.value("slow*lead/(fast-slow)")
    draw.require(minutes.denominator == 1 and minutes <= 20)
    s.tell(
        _(
            "{name} walks to the {place} at {slow.m} a minute. {friend} follows from the same spot {lead} minutes "
            "later, at {fast.m} a minute."
        ),
        _(
            "On the way from school to the {place}, {name} has a head start of {lead} minutes. {name} walks {slow.m} "
            "a minute, and {friend} {fast.m}."
        ),
        _("How many minutes does {friend} take to catch up?"),
        WALKING,
    )
    s.note(
        _("Let {friend} take $x$ minutes. By then {name} has walked for $x+{lead}$ minutes."),
        route(
            draw,
            {0: "", 0.3: "", 1: ""},
            [(0, 0.3, f"{s.slow}×{s.lead}"), (0.3, 1, f"{s.slow}x"), (0, 1, f"{s.fast}x")],
        ),
    )
    solve(s, _("When one catches the other, they have gone the same distance."), equation := "fast*x=slow*(x+lead)")
    return s.problem(
        equation, CLOSING_SPEED.gives("slow*lead/(fast+slow)"), OTHER_QUANTITY.gives("key+lead"), unit="min"
    )


@meeting.difficulty(2)
def one_sets_off_first(draw: Draw) -> Problem:
    s = _cars(draw)
    s.lead = draw.integer(1, 2)
    s.far = s.slow * s.lead + (s.slow + s.fast) * s.hours
    s.tell(
        _(
            "Towns A and B are {far.km} apart. A truck leaves A for B at {slow.kmh}. After {lead.h}, a car leaves B "
            "for A at {fast.kmh}."
        ),
        _(
            "A car drives at {fast.kmh} to meet a truck, which set off {lead.h} earlier at {slow.kmh}. Their starting "
            "points are {far.km} apart."
        ),
        _("How many hours does the car drive before they meet?"),
        DRIVING,
    )
    s.note(
        _("Let the car drive for $x$ hours. The truck drives for $x+{lead}$ hours."),
        route(
            draw,
            {0: "A", 0.55: "", 1: "B"},
            [(0, 0.55, f"{s.slow}(x+{s.lead})"), (1, 0.55, f"{s.fast}x")],
            [(0, 1, str(s.far))],
        ),
    )
    solve(s, _("The two distances make up the whole road."), equation := "slow*(x+lead)+fast*x=far")
    return s.problem(equation, HEAD_START_IGNORED.gives("far/(slow+fast)"), OTHER_QUANTITY.gives("key+lead"), unit="h")


@meeting.difficulty(3)
def lapped_on_a_track(draw: Draw) -> Problem:
    s = Story(draw, metric=True)
    s.lap, s.slow = draw.pick((200, 300, 400)), 10 * draw.integer(14, 19)
    s.fast = s.slow + draw.pick((20, 25, 40, 50))
    draw.require(s.lap % (s.fast - s.slow) == 0 and s.lap <= 12 * (s.fast - s.slow))
    s.tell(
        _(
            "{name} and {friend} start together on a {lap.m} track, and run the same way round at {fast.m} and "
            "{slow.m} a minute."
        ),
        _(
            "A lap is {lap.m}. From the same start and in the same direction, {name} runs {fast.m} a minute and "
            "{friend} runs {slow.m}."
        ),
        _("After how many minutes does {name} first catch {friend} from behind?"),
        Aside(STEADY_SPEED, _("The track has {spare} lanes."), 4, 8),
    )
    s.note(
        _("Let it take $x$ minutes. Imagine the track unrolled."),
        bar((f"{s.slow}x", 3), name=s.friend, shaded=1),
        bar(("", 3), (s.lap, 1), name=s.name, total=f"{s.fast}x", shaded=1),
    )
    solve(s, _("The faster runner has then run exactly one lap more."), equation := "fast*x-slow*x=lap")
    return s.problem(equation, CLOSING_SPEED.gives("lap/(fast+slow)"), OTHER_QUANTITY.gives("lap/fast"), unit="min")


@meeting.difficulty(3)
def with_and_against_the_current(draw: Draw) -> Problem:
    s = Story(draw)
    s.flow, s.down = draw.integer(2, 4), draw.integer(2, 4)
    s.up = s.down + Fraction(draw.integer(1, 2), 2)
    still = s.value("flow*(up+down)/(up-down)")
    s.require_between(still, 12, 32, "km/h")
    s.tell(
        _(
            "A boat takes {down.h} to go downstream between two towns, and {up.h} to come back. The river flows at "
            "{flow.kmh}."
        ),
        _(
            "A river flows at {flow.kmh}. A boat needs {up.h} to go upstream between two towns, and {down.h} to come "
            "back."
        ),
        _("What is the boat's speed in still water?"),
        BOAT,
    )
    s.note(
        _("Let $x$ be the speed in still water. It is $x+{flow}$ downstream, and $x-{flow}$ upstream."),
        route(draw, {0: "A", 1: "B"}, [(0, 1, f"x+{s.flow}"), (1, 0, f"x-{s.flow}")]),
    )
    solve(s, _("The distance is the same both ways, so write it twice."), equation := "down*(x+flow)=up*(x-flow)")
    return s.problem(equation, OTHER_QUANTITY.gives("key+flow"), OTHER_QUANTITY.gives("key-flow"), unit="km/h")
