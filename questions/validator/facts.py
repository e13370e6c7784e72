"""Numbers that a text need not state, each allowed only when the text speaks of the thing that it belongs to."""

import re
from collections.abc import Iterator
from fractions import Fraction


def _cue(english: str, chinese: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{english})(?:e?s)?(?![a-z])|{chinese}")


_HOUR = _cue("hour|hr|h|mph|[ap]\\.?m|o'clock|clock", r"时|点|\d:\d\d")
_MINUTE = _cue("minute|min", r"分|\d:\d\d")
_SECOND = _cue("second|sec|m/s|ft/s|s", "秒")
_DAY = _cue("day|daily", "天|日")
_WEEK = _cue("week|weekly|fortnight", "周|星期")
_MONTH = _cue("month|monthly", "月")
_YEAR = _cue("year|yearly|annual|annually|annum", "年")
_METRE = _cue("met(?:re|er)|m", "(?<![千厘毫分])米")
_KILOMETRE = _cue("kilomet(?:re|er)|km", "千米|公里")
_CENTIMETRE = _cue("centimet(?:re|er)|cm", "厘米")
_MILLIMETRE = _cue("millimet(?:re|er)|mm", "毫米")
_KILOGRAM = _cue("kilogram|kilo|kg", "千克|公斤")
_LITRE = _cue("lit(?:re|er)|l", "(?<!毫)升")
_FOOT = _cue("foot|feet|ft", "英尺")
_POUND = _cue("pound|lb", "磅")

# A conversion needs both of its units to be named.
CONVERSIONS = (
    (_HOUR, _MINUTE, (60,)),
    (_MINUTE, _SECOND, (60,)),
    (_HOUR, _SECOND, (60, 3600, Fraction(18, 5))),
    (_DAY, _HOUR, (24,)),
    (_WEEK, _DAY, (7,)),
    (_MONTH, _DAY, (30,)),
    (_YEAR, _MONTH, (12,)),
    (_YEAR, _WEEK, (52,)),
    (_YEAR, _DAY, (365,)),
    (_KILOMETRE, _METRE, (1000,)),
    (_KILOMETRE, _CENTIMETRE, (100, 1000, 100_000)),
    (_METRE, _CENTIMETRE, (100, 10_000, 1_000_000)),
    (_METRE, _MILLIMETRE, (1000,)),
    (_CENTIMETRE, _MILLIMETRE, (10, 100)),
    (_cue("dm", "分米"), _cue("c?m", "米"), (10, 100, 1000)),
    (_cue("hectare|ha", "公顷"), _cue("k?m|met(?:re|er)", "米"), (100, 10_000)),
    (_KILOGRAM, _cue("gram|g|tonne|ton|t", "(?<!千)克|吨"), (1000,)),
    (_LITRE, _cue("millilit(?:re|er)|ml|cm|m|met(?:re|er)", "毫升|立方"), (1000,)),
    (_KILOGRAM, _cue("jin", "(?<!公)斤"), (2,)),
    (_cue("chi", "(?<!英)尺"), _cue("cun", "(?<!英)寸|丈"), (10,)),
    (_FOOT, _cue("inch|in", "英寸"), (12, 144)),
    (_FOOT, _cue("yard|yd", "码"), (3, 9)),
    (_FOOT, _cue("mile|mi", "英里"), (5280,)),
    (_POUND, _cue("ounce|oz", "盎司"), (16,)),
    (_POUND, _cue("ton", "吨"), (2000,)),
    (_cue("gallon|gal", "加仑"), _cue("quart|pint", "夸脱|品脱"), (4, 8)),
    (_cue("dollar|pound|euro", "[$£€]"), _cue("cent|pence|penny|pennie|nickel|dime|quarter", r"¢|\dp\b"), (100,)),
    (re.compile("万"), re.compile(r"\d(?!万)"), (10_000,)),
    (_cue("yuan", "元"), _cue("jiao|fen", r"\d[角分]"), (10, 100)),
)

FACTS: tuple[tuple[re.Pattern[str], tuple[int | Fraction, ...]], ...] = (
    (
        _cue("percent|per cent|percentage|discount|interest|concentration", "%|％|百分|率|折|浓度"),
        (100, Fraction(1, 100)),
    ),
    (_cue("cent|pence|penny|pennie", r"¢|\dp\b"), (100, Fraction(1, 100))),
    (_cue("nickel", "五分币"), (5, Fraction(5, 100), 100, Fraction(1, 100))),
    (_cue("dime", "一角"), (10, Fraction(10, 100), 100, Fraction(1, 100))),
    (_cue("quarter", "刻钟|季度"), (25, Fraction(1, 4), 4, 15, 3)),
    (_cue("quarters? of an hour|half an hour", "刻钟|半个?小时"), (60,)),
    (_cue("half an hour|half[- ]hour", "半个?小时"), (30,)),
    (_cue("three[- ]quarters of an hour", "三刻钟"), (45,)),
    (_cue("half[- ]dollar", "五角"), (50, Fraction(1, 2), 100)),
    (_cue("semi-?annual(?:ly)?|half-?yearly", "半年|[前后]年"), (2,)),
    (_cue("quarterly", "每季"), (4,)),
    (
        _cue("january|march|july|august|october|december", "(?<!\\d)(?:[13578]|1[02]|十二?|[一三五七八])月份?[共一每]"),
        (31,),
    ),
    (_cue("april|june|september|november", "(?<!\\d)(?:[469]|11|十一|[四六九])月份?[共一每]"), (30,)),
    (_cue("fold(?:ed)? in half", "对折"), (2, 4, 8)),
    (_cue("tenth", "几[折成]|折扣"), (10, Fraction(1, 10))),
    (
        _cue(
            "twice|double|doubled|doubling|pair|couple|both|square|squared",
            "双|[一每几\\d]对|翻.?番|加倍|倍[加增]|平方|各自",
        ),
        (2,),
    ),
    (_cue("half|halve|halved|halfway|midpoint|bisect|bisector", "半|中点|平分"), (2, Fraction(1, 2))),
    (_cue("thrice|triple|tripled|treble|trebled|cube|cubed|tricycle|trio", "立方|三轮"), (3,)),
    (_cue("quadruple|quadrupled", "翻两番"), (4,)),
    (_cue("dozen", r"\d打|一打"), (12,)),
    (_cue("decade", "年代"), (10,)),
    (_cue("century|centurie", "世纪"), (100,)),
    (_cue("week|fortnight", "周|星期"), (7,)),
    (
        _cue(
            "rectangle|rectangular|perimeter|fence|fencing|distance around|parallelogram|isosceles|border|frame",
            "[长矩]方?形|周长|等腰|宽|篱笆",
        ),
        (2,),
    ),
    (_cue("calendar", "[日月]历"), (7, 14)),
    (_cue("(?:hour|minute) hand", "[时分]针"), (6, 12, 30, 60, 90, 360, Fraction(1, 2))),
    (_cue("half a year", "半年"), (6,)),
    (
        _cue("round trip|there and back|return|handshake|shake|each other|every other", "往返|来回|握手|循环|每两|互"),
        (2,),
    ),
    (_cue("average(?! (?:speed|rate))|mean|median|probability", "平均(?!每)|中位|概率"), (2,)),
    (_cue("square|rhombus|quadrilateral|corner", "正方形|菱形|四边形"), (2, 4)),
    (_cue("triangle|triangular|trapezium|trapezoid|kite", "三角形|梯形|△"), (2, 3, Fraction(1, 2))),
    (_cue("equilateral", "等边"), (3, 60)),
    (_cue("coin|heads|tails", "硬币"), (2, Fraction(1, 2))),
    (_cue("cube|cuboid|dice|die|box(?=.*(?:surface|edge|face|volume))", "[正长]方体|骰子"), (2, 4, 6, 12)),
    (_cue("pentagon", "五边形"), (5, 540)),
    (_cue("hexagon", "六边形"), (6, 720)),
    (_cue("octagon", "八边形"), (8,)),
    (_cue("decagon", "十边形"), (10,)),
    (
        _cue(
            "circle|circular|semicircle|radius|diameter|cylinder|cone|sphere|wheel|pyramid",
            "圆|[半直]径|[半铁钢铅]球|球[体的面]|锥",
        ),
        (2, 3, 4, Fraction(314, 100)),
    ),
    (
        _cue("angle|degree|complement|complementary|supplement|supplementary|polygon", r"角|°|∠|\\circ|边形"),
        (2, 90, 180, 360),
    ),
    (_cue("leg|wheel|tyre|tire|paw|hoof|hooves", "脚|腿|(?<![不满充])足(?![球够])|[车个只]轮|轮[子胎]"), (2, 4)),
    (
        re.compile(
            r"\A(?=.*\bfeet\b).*\b(?:head|animal|chicken|hen|duck|rabbit|cow|pig|horse|goat|dog)s?\b", re.DOTALL
        ),
        (2, 4),
    ),
    (_cue("spider|octopus", "蜘蛛|章鱼"), (8,)),
    (_cue("insect|beetle|ant|bee|dragonfl(?:y|ie)", "昆虫|蜻蜓|蚂蚁|甲虫|蝉"), (6,)),
    (_cue("digit", "位数|[个十百]位"), (9, 10, 11, 99, 100)),
    (_cue("even|odd", "[奇偶]数"), (2, 4, 6)),
    (_cue("consecutive", "连续|相邻"), (2, 3, 4)),
    (_cue("fahrenheit", "华氏"), (5, 9, 32, Fraction(9, 5))),
    (_cue("playing card|deck", "扑克"), (4, 13, 52)),
)


def known_from(text: str) -> Iterator[Fraction]:
    """`text` is in lower case."""
    for cue, numbers in FACTS:
        if cue.search(text):
            yield from map(Fraction, numbers)
    for one_unit, other_unit, factors in CONVERSIONS:
        if one_unit.search(text) and other_unit.search(text):
            yield from (Fraction(factor) ** power for factor in factors for power in (1, -1))


def compound_amount(larger: Fraction, unit: str, smaller: Fraction, smaller_unit: str) -> Iterator[Fraction]:
    """4 feet 6 inches is 54 or 4.5."""
    for one_unit, other_unit, factors in CONVERSIONS:
        for first, second in ((one_unit, other_unit), (other_unit, one_unit)):
            if first.search(f"0{unit}") and second.search(f"0{smaller_unit}") and smaller < factors[0]:
                yield from (larger * factors[0] + smaller, larger + smaller / factors[0])


def conversion_factors(text: str) -> Iterator[Fraction]:
    """What a stated quantity may have been multiplied or divided by, to put it in another unit that the text names."""
    for one_unit, other_unit, factors in CONVERSIONS:
        if one_unit.search(text) and other_unit.search(text):
            yield Fraction(factors[0])
