"""English in questions, keys and options."""

from typing import Any

from i18n.modules import Vocabulary
from mathcore.languages.en.numbers import SCALES


def _noun(singulars: str) -> str:
    return rf"(?<![a-z])(?:{singulars})(?:e?s)?(?![a-z])"


_PATTERNS = {
    # ---- What a question speaks of, for the numbers that it need not state. The text is in lower case
    "about_animals_feet": r"\A(?=.*\bfeet\b).*\b(?:head|animal|chicken|hen|duck|rabbit|cow|pig|horse|goat|dog)s?\b",
    "about_hour": _noun(r"hour|hr|h|mph|[ap]\.?m|o'clock|clock"),
    "about_minute": _noun("minute|min"),
    "about_second": _noun("second|sec|m/s|ft/s|s"),
    "about_day": _noun("day|daily"),
    "about_week": _noun("week|weekly|fortnight"),
    "about_month": _noun("month|monthly"),
    "about_year": _noun("year|yearly|annual|annually|annum"),
    "about_metre": _noun("met(?:re|er)|m"),
    "about_kilometre": _noun("kilomet(?:re|er)|km"),
    "about_centimetre": _noun("centimet(?:re|er)|cm"),
    "about_millimetre": _noun("millimet(?:re|er)|mm"),
    "about_kilogram": _noun("kilogram|kilo|kg"),
    "about_litre": _noun("lit(?:re|er)|l"),
    "about_foot": _noun("foot|feet|ft"),
    "about_pound": _noun("pound|lb"),
    "about_decimetre": _noun("dm"),
    "about_metre_or_centimetre": _noun("c?m"),
    "about_hectare": _noun("hectare|ha"),
    "about_metre_or_kilometre": _noun("k?m|met(?:re|er)"),
    "about_gram_or_tonne": _noun("gram|g|tonne|ton|t"),
    "about_millilitre": _noun("millilit(?:re|er)|ml|cm|m|met(?:re|er)"),
    "about_jin": _noun("jin"),
    "about_chi": _noun("chi"),
    "about_cun": _noun("cun"),
    "about_inch": _noun("inch|in"),
    "about_yard": _noun("yard|yd"),
    "about_mile": _noun("mile|mi"),
    "about_ounce": _noun("ounce|oz"),
    "about_ton": _noun("ton"),
    "about_gallon": _noun("gallon|gal"),
    "about_quart": _noun("quart|pint"),
    "about_dollar": _noun("dollar|pound|euro"),
    "about_cent": _noun("cent|pence|penny|pennie|nickel|dime|quarter"),
    "about_yuan": _noun("yuan"),
    "about_jiao": _noun("jiao|fen"),
    "about_percent": _noun("percent|per cent|percentage|discount|interest|concentration"),
    "about_cents_alone": _noun("cent|pence|penny|pennie"),
    "about_nickel": _noun("nickel"),
    "about_dime": _noun("dime"),
    "about_quarter": _noun("quarter"),
    "about_part_of_an_hour": _noun("quarters? of an hour|half an hour"),
    "about_half_an_hour": _noun("half an hour|half[- ]hour"),
    "about_three_quarters_of_an_hour": _noun("three[- ]quarters of an hour"),
    "about_half_a_dollar": _noun("half[- ]dollar"),
    "about_half_yearly": _noun("semi-?annual(?:ly)?|half-?yearly"),
    "about_quarterly": _noun("quarterly"),
    "about_long_month": _noun("january|march|july|august|october|december"),
    "about_short_month": _noun("april|june|september|november"),
    "about_folding": _noun("fold(?:ed)? in half"),
    "about_tenth": _noun("tenth"),
    "about_twice": _noun("twice|double|doubled|doubling|pair|couple|both|square|squared"),
    "about_half": _noun("half|halve|halved|halfway|midpoint|bisect|bisector"),
    "about_thrice": _noun("thrice|triple|tripled|treble|trebled|cube|cubed|tricycle|trio"),
    "about_quadruple": _noun("quadruple|quadrupled"),
    "about_dozen": _noun("dozen"),
    "about_decade": _noun("decade"),
    "about_century": _noun("century|centurie"),
    "about_week_long": _noun("week|fortnight"),
    "about_rectangle": _noun(
        "rectangle|rectangular|perimeter|fence|fencing|distance around|parallelogram|isosceles|border|frame"
    ),
    "about_calendar": _noun("calendar"),
    "about_clock_hands": _noun("(?:hour|minute) hand"),
    "about_half_a_year": _noun("half a year"),
    "about_round_trip": _noun("round trip|there and back|return|handshake|shake|each other|every other"),
    "about_average": _noun("average(?! (?:speed|rate))|mean|median|probability"),
    "about_square": _noun("square|rhombus|quadrilateral|corner"),
    "about_triangle": _noun("triangle|triangular|trapezium|trapezoid|kite"),
    "about_equilateral": _noun("equilateral"),
    "about_coin": _noun("coin|heads|tails"),
    "about_cube": _noun("cube|cuboid|dice|die|box(?=.*(?:surface|edge|face|volume))"),
    "about_pentagon": _noun("pentagon"),
    "about_hexagon": _noun("hexagon"),
    "about_octagon": _noun("octagon"),
    "about_decagon": _noun("decagon"),
    "about_circle": _noun("circle|circular|semicircle|radius|diameter|cylinder|cone|sphere|wheel|pyramid"),
    "about_angle": _noun("angle|degree|complement|complementary|supplement|supplementary|polygon"),
    "about_legs": _noun("leg|wheel|tyre|tire|paw|hoof|hooves"),
    "about_spider": _noun("spider|octopus"),
    "about_insect": _noun("insect|beetle|ant|bee|dragonfl(?:y|ie)"),
    "about_digit": _noun("digit"),
    "about_even": _noun("even|odd"),
    "about_consecutive": _noun("consecutive"),
    "about_fahrenheit": _noun("fahrenheit"),
    "about_playing_cards": _noun("playing card|deck"),
    # ---- The quantities in a question
    "names_a_number": _noun(
        "twice|double|half|triple|dozen|week|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty)"
        "(?:[- ](?:third|quarter|fourth|fifth))?"
    ),
    "and_a_half": "and a half",
    "hundredths": r"per ?cent|cent|pence|p\b",
    "hours": "hours?|hrs?|h",
    "minutes": "min",
    "so_many_consecutive": r"(\w+) consecutive",
    "oclock": r" ?(?=[ap]\.?m\b|o'clock)",
    "afternoon": r" ?p\.?m",
    "noon": "noon",
    "average": r"\bmean\b|average(?! (?:speed|rate|of \$?\d))",
    "ratio_sign": " to ",
    "sharing": "ratio|shared?|divided?|split|mix",
    "percent": "per ?cent",
    "says_zero": r"\b(?:zero|nought)\b",
    "says_one": r"(?:\b(?:is|equals|be|gets?|gives?|to|minus|negative)|=) one\b|\bone(?! *\w)",
    "one_and_a_half": r"\b(?:an?|one) [a-z]+ and a half",
    "even_or_odd": r"\b(?:even|odd)\b",
    "consecutive_multiples_of": r"consecutive multiples of (\d{1,3})",
    "hundredths_in_words": "per ?cent|cents",
    # ---- What a question asks for
    "asks_for_rounding": (
        r"nearest|\bround(?:ed|ing)? (?:to|off|up|down|your|it|(?:the |each |all )?(?:answer|result))|\brounded\b"
        r"|decimal place|significant (?:figure|digit)|\d ?(?:d\.?p|s\.?f|sig\.? ?figs?)\b"
    ),
    "asks_for_one_place": r"nearest tenth|(?:\b1|\bone) ?(?:decimal place|d\.?p\b)",
    "asks_for_two_places": r"nearest hundredth|(?:\b2|\btwo) ?(?:decimal place|d\.?p\b)",
    "asks_for_three_places": r"nearest thousandth|(?:\b3|\bthree) ?(?:decimal place|d\.?p\b)",
    "may_end_in_zeros": r"nearest (?:ten|hundred|thousand|million|10[0,]*)\b|significant|\d ?(?:s\.?f\b|sig)",
    "asks_for_a_count": (
        "(?:how many(?: more)?|number of) (?:people|persons|students|pupils|children|adults|boys|girls|men|women"
        "|workers|players|passengers|coaches|buses|cars|tickets|coins|stamps|marbles|pens|pencils|chairs|chickens"
        r"|rabbits|cows|pigs|sheep|nickels|dimes)\b"
    ),
    "asks_for_a_probability": "(?:what is|find|work out|calculate) the probability",
    "asks_for_a_size": (
        "how (?:long|tall|wide|far|old)|(?:what is|find|work out|calculate) (?:the|its) (?:length|width|perimeter"
        "|area|volume|radius|(?:third |other )?angle)"
    ),
    "rate": r"average|mean|\bper\b|percent|fraction|ratio|million|thousand",
    "sum_other_than_sides": r"\bangle|square|rectangle",
    "equal_sides": "isosceles|equilateral|equal|same",
    "isosceles": "isosceles",
    "any_triangle": "triangle",
    "perimeter": "perimeter",
    "asks_about_form": (
        r"simplest|lowest terms|\bform\b|factori[sz]|factored|fully|notation|written|significant|decimal place"
        "|improper|mixed number"
    ),
    "the_answer_is": "answer is",
    # ---- A teacher's keys and options
    "no_unit": "[ap]m|pi|half|halves|thirds?|quarters?|.*ths?|tens|hundreds?|thousands?|.*illions?|dozen",
    "other_options": (
        r"\b(?:above|below|previous|preceding|foregoing|former|latter|both|neither|these|those|them|the others?"
        r"|the rest|options?|choices|answers|all (?:three|four|five|are)|none (?:is|are))\b|^\W*(?:all|none|other)\W*$"
    ),
    "joins_letters": "and|or",
    "names_an_option": (
        r"(?i:\b(?:first|second|third|fourth|fifth|last|final|top|bottom|middle|1st|2nd|3rd|4th) (?:two "
        r"|three )?(?:options?|choices?|answers?|ones?)\b)|(?i:\b(?:options?|choices?) \W{0,2}(?:[a-j]|\d)\b)"
        r"|(?i:\banswers?(?: is| are|:)?) \W{0,2}[A-J]\b(?! [a-z]{3})"
    ),
    "article": (
        r"(?:^|(?<=[.?!:]\s))\W*A (?!(?:and|or|is|was|has|only|but|\w+[^\Wsu'](?<!bu)(?<!ga)s)\b)(?=[A-Za-z\d$£€])"
    ),
}
_TABLES: dict[str, dict[str, Any]] = {
    # ---- The quantities in a question
    "scales_in_a_question": SCALES,
}

VOCABULARY = Vocabulary(patterns=_PATTERNS, tables=_TABLES)
