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
from mathcore.wording import Words

CLOSING_SPEED = Mistake(
    "wrong-closing-speed",
    Words("Adds speeds that should be subtracted, or the reverse", "速度和与速度差混淆"),
    Words("Are they moving towards each other, or the same way?", "想一想两人是相向而行，还是同向而行。"),
)

DISTANCE = Words("Distance is speed times time.", "路程＝速度×时间。")

speed = story_skill(
    "speed-problems",
    Words("Speed, distance and time", "路程、速度与时间"),
    "ratio",
    6,
    "6.RP.A.3b",
    "dividing-problems",
    "time-problems",
)


@speed.difficulty(1)
def coach_journey(draw: Draw) -> Problem:
    hobby, _, _ = scene(draw)
    society, pace, hours = hobby.society, draw.integer(42, 68), draw.integer(2, 5)
    fast = draw.measure(pace, "km/h")
    story = Story(
        Words(
            f"The {society.en} travels by coach for {hours} hours at {fast}.",
            f"{society.zh}乘大巴外出，以{fast}的速度行驶了{hours}小时。",
        ),
        Words(
            f"A coach going at {fast} takes {hours} hours to bring the {society.en} home.",
            f"大巴的速度是{fast}，送{society.zh}返校用了{hours}小时。",
        ),
        Words("How far does it travel?", "一共行驶了多远？"),
        STEADY_SPEED,
        founding_of(draw, society),
    )
    return word_problem(
        draw,
        story,
        f"x={pace}*{hours}",
        pace * hours,
        unit=draw.unit("km"),
        hints=[Words("How far does it go in each hour?", "每小时行驶多远？"), DISTANCE],
        solution=[(DISTANCE, rf"{pace}\times{hours}={pace * hours}")],
        mistakes=[WRONG_OPERATION.gives(Fraction(pace, hours)), WRONG_OPERATION.gives(pace + hours)],
    )


@speed.difficulty(2)
def speed_from_minutes(draw: Draw) -> Problem:
    hobby, name, _ = scene(draw)
    pace, minutes, place = draw.integer(8, 18), draw.pick((12, 15, 18, 24, 30, 36, 45)), hobby.club
    way = Fraction(pace * minutes, 60)
    far = draw.measure(way, "km")
    story = Story(
        Words(
            f"{name} cycles {far} to the {place.en} in {minutes} minutes.",
            f"{name}骑车去{place.zh}，{minutes}分钟骑了{far}。",
        ),
        Words(
            f"The {place.en} is {far} away, and {name} takes {minutes} minutes to cycle there.",
            f"{place.zh}离家{far}，{name}骑车用了{minutes}分钟。",
        ),
        Words(f"What is the speed, in {draw.unit_name('km/h')}?", f"骑车的速度是多少{draw.unit_name('km/h')}？"),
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
        hints=[
            Words("Write the time in hours.", "先把时间化成小时。"),
            Words("Speed is distance divided by time.", "速度＝路程÷时间。"),
        ],
        solution=[
            (Words("Write the time in hours.", "先把分钟化成小时。"), rf"{minutes}\div60={hours}"),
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
        Words(
            f"The {society.en}'s coach goes at {first} for {one} hours, and then at {second} for {two} hours.",
            f"{society.zh}乘坐的大巴先以{first}的速度行驶{one}小时，再以{second}的速度行驶{two}小时。",
        ),
        Words(
            f"On a trip, the {society.en} spends {one} hours on small roads at {first}, "
            f"and {two} hours on main roads at {second}.",
            f"{society.zh}外出时，在山路上行驶{one}小时，速度是{first}；在公路上行驶{two}小时，速度是{second}。",
        ),
        Words("What is the average speed for the whole journey?", "全程的平均速度是多少？"),
        Words("There are no stops.", "中途不停车。"),
        founding_of(draw, society),
    )
    return word_problem(
        draw,
        story,
        f"x*({one}+{two})={slow}*{one}+{fast}*{two}",
        way // (one + two),
        unit=draw.unit("km/h"),
        hints=[Words("Average speed is total distance divided by total time.", "平均速度＝总路程÷总时间。")],
        solution=[
            (Words("Find the total distance.", "先求总路程。"), rf"{slow}\times{one}+{fast}\times{two}={way}"),
            rf"{way}\div({one}+{two})={way // (one + two)}",
        ],
        mistakes=[AVERAGES_AVERAGED.gives(Fraction(slow + fast, 2)), STOPPED_EARLY.gives(way)],
    )


meeting = story_skill(
    "meeting-problems",
    Words("Meeting and catching up", "相遇与追及问题"),
    "equations",
    7,
    "7.EE.B.4a",
    "speed-problems",
    "two-step-equations",
)
MINUTES = Words("Call the time $x$ minutes.", "设经过$x$分钟。")


def _paces(draw: Draw) -> tuple[int, int, str, str]:
    slow, fast = sorted(5 * each for each in draw.sample(range(10, 19), 2))
    said = [
        draw.say(Words(f"{draw.measure(each, 'm')} a minute", f"每分钟{draw.measure(each, 'm')}"))
        for each in (slow, fast)
    ]
    return slow, fast, said[0], said[1]


@meeting.difficulty(1)
def towards_each_other(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    (slow, fast, one, two), minutes, place = _paces(draw), draw.integer(4, 15), hobby.club
    way = (slow + fast) * minutes
    apart = draw.measure(way, "m")
    story = Story(
        Words(
            f"{name} leaves school for the {place.en}, {apart} away, at {one}. "
            f"At the same moment {friend} sets off the other way from the {place.en} at {two}.",
            f"学校与{place.zh}相距{apart}。{name}和{friend}分别从两地同时出发，相向而行，速度分别是{one}和{two}。",
        ),
        Words(
            f"{name} and {friend} start {apart} apart on the path to the {place.en}, "
            f"and walk towards each other at {one} and {two}.",
            f"在去{place.zh}的路上，相距{apart}的{name}和{friend}同时向对方走去，{name}的速度是{one}，"
            f"{friend}是{two}。",
        ),
        Words("After how many minutes do they meet?", "经过多少分钟两人相遇？"),
        STEADY_SPEED,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"{slow}*x+{fast}*x={way}",
        minutes,
        unit="min",
        hints=[Words("How much closer do they get each minute?", "两人每分钟靠近多少？"), DISTANCE],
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
        Words(
            f"{name} leaves school for the {place.en} at {one}. {friend} follows {lead} minutes later at {two}.",
            f"{name}从学校出发去{place.zh}，速度是{one}。{lead}分钟后，{friend}以{two}的速度从学校出发去追。",
        ),
        Words(
            f"On the way from school to the {place.en}, {name} has a head start of {lead} minutes. "
            f"{name} walks at {one}, and {friend} at {two}.",
            f"从学校去{place.zh}，{name}比{friend}早出发{lead}分钟。{name}的速度是{one}，{friend}是{two}。",
        ),
        Words(f"How many minutes does {friend} take to catch up?", f"{friend}出发后多少分钟追上{name}？"),
        STEADY_SPEED,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"{fast}*x={slow}*(x+{lead})",
        minutes,
        unit="min",
        shows_working=True,
        marks=3,
        hints=[MINUTES, Words("When they meet, both have walked the same distance.", "追上时，两人走的路程相等。")],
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
        Words(
            f"The {society.en} takes a boat {down} hours down a river, and {up} hours back. The river flows at {flow}.",
            f"{society.zh}乘船顺流而下用了{down}小时，逆流返回用了{up}小时，水流速度是{flow}。",
        ),
        Words(
            f"A river flows at {flow}. The {society.en}'s boat needs {up} hours to go upstream between two towns, "
            f"and {down} hours to come back.",
            f"水流速度是{flow}。{society.zh}乘船往返于两个码头，逆流要{up}小时，顺流要{down}小时。",
        ),
        Words("What is the boat's speed in still water?", "船在静水中的速度是多少？"),
        STEADY_SPEED,
        founding_of(draw, society),
    )
    naming = Words("Call the speed in still water $x$.", "设船在静水中的速度为$x$。")
    return word_problem(
        draw,
        story,
        f"{down}*(x+{current})={up}*(x-{current})",
        still,
        unit=draw.unit("km/h"),
        shows_working=True,
        marks=3,
        hints=[
            naming,
            Words(
                "The current adds to the speed one way, and takes from it the other. The distance is the same.",
                "顺流时速度加上水速，逆流时减去水速，往返路程相等。",
            ),
        ],
        solution=[
            (naming, f"{up}(x-{current})={down}(x+{current})"),
            f"{up}x-{up * current}={down}x+{down * current}",
            *linear_steps(up, -up * current, down, down * current),
        ],
        mistakes=[OTHER_QUANTITY.gives(still + current), OTHER_QUANTITY.gives(down * (still + current))],
    )
