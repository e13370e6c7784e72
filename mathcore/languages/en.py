"""English, as students, teachers and models write it."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from fractions import Fraction
from typing import Any

from i18n.modules import by_spelling, each_word
from mathcore.languages.shape import (
    HOUR,
    NAMED_ANGLE,
    NAMED_MEASURE,
    POINT,
    Connectives,
    Language,
    on_the_24_hour_clock,
)

# ---- Numbers in words

_UNDER_TWENTY = each_word(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = each_word("twenty thirty forty fifty sixty seventy eighty ninety")
_ORDINALS = each_word(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_SMALL_NUMBERS = _UNDER_TWENTY[:13]
_CARDINAL = {word: value for value, word in enumerate(_UNDER_TWENTY)}
_CARDINAL |= {word: 10 * value for value, word in enumerate(_TENS, 2)}
_ORDINAL = {word: value for value, word in enumerate(_ORDINALS, 1)} | {"hundredth": 100, "thousandth": 1000}
_DENOMINATOR = {word: value for word, value in _ORDINAL.items() if value > 2} | {"half": 2, "halve": 2, "quarter": 4}
_POWERS_OF_TEN = {"hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}
_SCALES = {"dozen": 12} | _POWERS_OF_TEN
_SCALES_AFTER_DIGITS = _POWERS_OF_TEN | {"trillion": 10**12}

_UNDER_TEN = "|".join(_UNDER_TWENTY[1:10])
_UNDER_100 = rf"(?:(?:{'|'.join(_TENS)})(?:[- ](?:{_UNDER_TEN}))?|{'|'.join(_UNDER_TWENTY)})\b"
_UNDER_1000 = rf"(?:(?:a|{_UNDER_TEN}) hundred(?:(?: and)? {_UNDER_100})?|{_UNDER_100})"
_SCALED = rf"(?:a|{_UNDER_1000}) (?:thousand|million|billion)\b"
_WHOLE = rf"(?:{_SCALED}(?:,? {_SCALED}){{0,2}}(?:,?(?: and)? {_UNDER_1000})?|{_UNDER_1000})"
_COMMON_PARTS = [word for word, value in _DENOMINATOR.items() if value in (*range(2, 11), 12, 100, 1000)]
_PART = rf"(?P<part>{'|'.join(_COMMON_PARTS)})s?\b(?! of| an? )"
_DECIMAL = rf"(?:(?P<units>{_WHOLE}|nought) |^ *)point(?P<places>(?: (?:{_UNDER_TEN}|zero|nought|oh)\b)+)"
_NUMBER = re.compile(
    rf"\b(?:(?:(?P<whole>{_WHOLE}) and )?(?P<top>an?|{_UNDER_100})[- ]{_PART}"
    rf"|{_DECIMAL}|(?P<alone>{_WHOLE})|^ *(?P<half>half) *$)",
    re.IGNORECASE,
)
# "2 and a third" and "25 hundredths" are partly in digits.
_PARTLY_IN_WORDS = re.compile(
    rf"(?<![\d./])(?:(?P<whole>\d{{1,9}}) and |^ *(?=\d+ [a-z]+ths))"
    rf"(?P<top>an?|{_UNDER_100}|\d{{1,9}})[- ]{_PART}(?=[ .]*$)"
)
_AND_A_HALF = re.compile(r"(?<![\d./])(\d{1,9}) and a half|^ *half an?(?= [a-z]{3})")


def _in_digits(text: str) -> list[tuple[int, int, str]]:
    if not re.search("[a-zA-Z]{3}", text):
        return []
    if halves := [(*found.span(), f"{found[1] or 0}.5") for found in _AND_A_HALF.finditer(text)]:
        return halves
    if re.search(r"\d", text):
        return [(*found.span(), _fraction(found)) for found in _PARTLY_IN_WORDS.finditer(text)]
    return [(*found.span(), _number(found)) for found in _NUMBER.finditer(text)]


def _number(found: re.Match[str]) -> str:
    if found["half"]:
        return "1/2"
    if found["alone"]:
        return str(_whole(found["alone"]))
    if found["places"]:
        places = "".join(str(_CARDINAL.get(word, 0)) for word in found["places"].casefold().split())
        return f"{_whole(found['units'] or 'zero')}.{places}"
    return _fraction(found)


def _fraction(found: re.Match[str]) -> str:
    fraction = f"{_whole(found['top'])}/{_DENOMINATOR[found['part'].lower()]}"
    return f"{_whole(found['whole'])} {fraction}" if found["whole"] else fraction


def _whole(written: str) -> int:
    if written.isdigit():
        return int(written)
    same = {"a": "one", "an": "one", "nought": "zero"}
    return _cardinal_at([same.get(word, word) for word in re.split("[-, ]+", written.casefold())], 0)[0] or 0


def _numbers_in(text: str) -> Iterator[Fraction]:
    words = re.findall(r"[a-z]+|[^a-z\s-]", text)
    whole_part = place = 0
    while place < len(words):
        count, after = _cardinal_at(words, place)
        following = words[after] if after < len(words) else ""
        bottom = _DENOMINATOR.get(following.removesuffix("s"))
        if count is not None:
            yield Fraction(count)
        if following in _ORDINAL:
            yield from (Fraction(_ORDINAL[following]), Fraction((count or 0) + _ORDINAL[following]))
        if bottom:
            share = Fraction(count or 1, bottom)
            yield from (Fraction(bottom), share, whole_part + share)
        if following == "point" and count is not None:
            digits = "".join(str(_CARDINAL[word]) for word in words[after + 1 : after + 4] if word in _CARDINAL)
            yield Fraction(f"{count}.{digits or 0}")
        if following == "and" and count:
            whole_part = count
        elif following != "a":
            whole_part = 0
        place = after + 1


def _cardinal_at(words: list[str], start: int) -> tuple[int | None, int]:
    """The whole number whose words begin here, and the place after them."""
    total = group = 0
    place = start
    while place < len(words):
        word = words[place]
        fits = group % 100 == 0 or (group % 100 >= 20 and group % 10 == 0 and _CARDINAL.get(word, 10) < 10)
        if word in _CARDINAL and fits:
            group += _CARDINAL[word]
        elif word in _SCALES and _SCALES[word] < 1000:
            group = (group or 1) * _SCALES[word]
        elif word in _SCALES:
            total, group = total + (group or int(words[start] != "zero")) * _SCALES[word], 0
        elif not (word == "and" and place > start and _continues_after_and(words, place)):
            break
        place += 1
    return (total + group if place > start else None), place


def _continues_after_and(words: list[str], place: int) -> bool:
    return words[place - 1] in _SCALES and place + 1 < len(words) and words[place + 1] in _CARDINAL


# ---- Words that may change an answer

_CHANGES_MEANING = re.compile(
    r"""not|no|never|neither|nor|except|cannot|\w+n't|(?:is|do|ca|wo|ai|are|was|does|did)nt|below|under|above|between|beyond|unless|maybe|either
    |half|halves|halved|double[ds]?|twice|triple[ds]?|dozens?|score|gross|grand|squares?|cubes?|roots?|power|factorial
    |reciprocal|inverse|opposite|add|added|subtract|take|multiply|divide|point|pie|neg|bar|dot|mod
    |(?:third|quarter|fourth|fifth|sixth|seventh|eighth|ninth|tenth|twelfth|hundredth|thousandth|millionth)s?
    |(?:twen|thir|for|fif|six|seven|eigh|nine)t(?:y|ieths?)|\w+teen(?:ths?)?
    |tens|hundreds?|thousands?|millions?|billions?|lakhs?|crores?|something|ish
    |(?:on|up|down)wards?|exceed(?:s|ing)?|past|until|till|besides|excluding|apart|anything
    |without|instead|wrong|incorrect|false|untrue|trillions?|zillions?|(?:pre|suc)(?:de)?cessor|conjugate
    |itself|reversed?|backwards?
    |sine|cosine|tangent|logarithm|sqr|sqroot|rt|mil|bil|bn|ve""",
    re.VERBOSE,
)
# These change the number only when they stand straight before it.
_QUALIFIES = each_word("less nearly almost within upto versus vs")
_NEIGHBOURING_NUMBER = re.compile(r"(?i)\b(?:number|integer|prime|term|multiple|square|one|just)s? +$")
# Misspelt, as in "negitive 5", these would be dropped like any other word.
_OFTEN_MISSPELT = each_word("negative minus squared cubed percent hundred thousand million billion quarters hundredths")
_ONLY_LOOK_ALIKE = frozenset(("minute", "minutes", "mins", "squares", "cubes", "native", "menus", "hunted"))
# "A total of 5" is 5, but "a multiple of 5" is not.
_MEASURE_OF = re.compile(
    r"(?i)\b(?:total|sum|value|answer|result|area|perimeter|circumference|volume|capacity|length|width|height|depth"
    r"|radius|diameter|distance|speed|rate|time|age|mass|weight|cost|price|profit|loss|discount|saving|change|increase"
    r"|decrease|rise|fall|difference|mean|average|median|mode|range|probability|chance|gradient|slope|angle|ratio|scale"
    r"|scale factor|temperature|maximum|minimum|score|group|team|pack|box|row)(?:e?s)? +$"
)
_SHORT_NOUNS = each_word(
    "men man boy kid pen cat dog pig cow hen egg bus car box bag cup jar toy day way row old ago off tin hat"
)


def _changes_meaning(word: str, before: str, after: str) -> bool:
    """The roots in "the roots are 2 and 3" name something, but "5 square" and "bigger than 5" say more."""
    if word == "than":
        return not re.match(" [a-zA-Z]{2}", after)
    if word == "too":
        return bool(re.match(" (?:big|small|large|high|low)", after))
    if word in ("least", "most") and re.search(r"\d,? at (?:the )?(?:very )?$", before):
        return True
    if word == "of":
        return bool(re.match(r" *-?\d", after)) and not _MEASURE_OF.search(before)
    if word in _SMALL_NUMBERS:
        return bool(re.search(r"\d *(?:(?:less|and|or|by) +)?$", before) or re.match(r" *\d", after))
    if re.match(r" *-?\d", after) and (
        word in _QUALIFIES or (word in ("before", "after") and _NEIGHBOURING_NUMBER.search(before))
    ):
        return True
    if word in ("point", "square", "cube", "score") and before.lower().endswith("the ") and not after.startswith(" of"):
        return False
    touches_a_number = re.search(r"\d *$", before) or re.match(r" *\d", after)
    if touches_a_number and word not in _ONLY_LOOK_ALIKE and get_close_matches(word, _OFTEN_MISSPELT, 1, 0.8):
        return True
    return word not in ("roots", "squares", "cubes", "either") and bool(_CHANGES_MEANING.fullmatch(word))


# ---- Phrases

_SHORT_SCALES = {"k": "thousand", "m": "million", "bn": "billion"}
_BEYOND = "(?:(more|greater|above|over)|less|fewer|below|under)"


def _as_spoken_time(found: re.Match[str]) -> str:
    minutes = {"quarter": 15, "1/4": 15, "half": 30}.get(found["minutes"]) or int(found["minutes"])
    hour, minutes = divmod(60 * int(found["hour"]) + (minutes if found["way"] == "past" else -minutes), 60)
    return f"{hour or 12}:{minutes:02}"


def _as_inequality(found: re.Match[str]) -> str:
    return found[1] + ("≥" if found[3] else "≤") + found[2]


def _as_product(found: re.Match[str]) -> str:
    return f"{found[1]}*{found[2]}{'=' if found[3] else ''}"


def _without_stops(found: re.Match[str]) -> str:
    return found[0].replace(".", "")


def _as_time_of_day(found: re.Match[str]) -> str:
    is_after_noon = found["period"] in "pP"
    return on_the_24_hour_clock(int(found["hour"]), int(found["minutes"] or 0), is_after_noon=is_after_noon)


def _noun(singulars: str) -> str:
    return rf"(?<![a-z])(?:{singulars})(?:e?s)?(?![a-z])"


_SIGNS = by_spelling({
    "√": "root|square root of|square root", "cbrt": "cube root of",
    "%": "percent|per cent|pct", "°": "degrees|degree|deg", "-": "minus|negative", "+": "plus",
    "±": "plus or minus", "*": "times|multiplied by", "÷": "divided by", "/": "over|out of", ":": "to",
    "=": "equals|equal to", "<": "less than", ">": "greater than|more than", "!=": "not equal to",
    "<=": "less than or equal to", ">=": "greater than or equal to", "remainder": "remainder|rem",
    "squared": "squared", "cubed": "cubed", "^": "to the power of|to the power", "∪": "union",
})  # fmt: skip
# By the symbols in units/table.py. A name that ends in + may take an s, and _ stands for a space.
_UNIT_NAMES = {
    "m": "metre+ meter+", "km": "kilometre+ kilometer+", "dm": "decimetre+ decimeter+",
    "cm": "centimetre+ centimeter+", "mm": "millimetre+ millimeter+", "μm": "micrometre+ micrometer+ micron+",
    "nm": "nanometre+ nanometer+", "in": "inch inches", "ft": "foot feet", "yd": "yard+", "mi": "mile+",
    "nmi": "nautical_mile+", "ha": "hectare+", "#acre": "acre+", "l": "litre+ liter+", "ml": "millilitre+ milliliter+",
    "μl": "microlitre+ microliter+", "cl": "centilitre+ centiliter+", "dl": "decilitre+ deciliter+",
    "kl": "kilolitre+ kiloliter+", "gal": "gallon+", "qt": "quart+", "pt": "pint+", "#cup": "cup+",
    "fl_oz": "fluid_ounce+", "kg": "kilogram+ kilogramme+ kilo+", "g": "gram+ gramme+", "mg": "milligram+",
    "μg": "microgram+", "t": "tonne+ metric_ton+", "#ton": "ton+", "lb": "pound+", "oz": "ounce+", "st": "stone+",
    "s": "second+", "ms": "millisecond+", "μs": "microsecond+", "min": "minute+", "h": "hour+", "d": "day+",
    "wk": "week+", "#month": "month+", "yr": "year+", "#decade": "decade+", "#century": "century centuries",
    "°": "degree+", "#knot": "knot+", "N": "newton+", "J": "joule+", "kJ": "kilojoule+", "MJ": "megajoule+",
    "cal": "calorie+", "kcal": "kilocalorie+", "kWh": "kilowatt_hour+ kilowatt-hour+", "W": "watt+", "kW": "kilowatt+",
    "Pa": "pascal+", "Hz": "hertz", "A": "amp+ ampere+", "V": "volt+", "Ω": "ohm+", "mol": "mole+", "¥": "yuan",
    "#jiao": "jiao", "#fen": "fen", "$": "dollar+", "¢": "cent+", "£": "pound+", "p": "pence penny", "€": "euro+",
    "c": "cent+", "%": "percent", "K": "kelvin+", "rad": "radian+",
    "°C": "degree_C degrees_C celsius degree_celsius degrees_celsius centigrade degrees_centigrade degree+",
    "°F": "degree_F degrees_F fahrenheit degree_fahrenheit degrees_fahrenheit degree+",
}  # fmt: skip
_EVERY_NUMBER = (
    r"(?i:\b(?:(?:all|any|every) ?real(?: ?numbers?| values?|s)?|(?:all|any) (?:numbers?|values?)"
    r"|infinite(?:ly many| number of)? solutions|always true)\b)"
)
_MEETS = "(?:meets?|cuts|cross(?:es)?|intersects?)"
_LIE = r"(?:alternate(?: interior| exterior)?|corresponding|co-?interior)(?: angles)?"
_CO_INTERIOR = (
    r"co-? ?interior|allied|(?:same[- ]side|consecutive)(?: interior)?|\bc[- ]angles|interior angles.*same side"
)

_PATTERNS = {
    # ---- Numbers and signs
    "no_solution": (
        r"(?i:\b(?:no ?(?:real ?)?(?:solutions?|roots?)|(?:the )?empty set|none|dne|does not exist|^impossible$)\b)"
    ),
    "every_number": _EVERY_NUMBER,
    "recurring": "recurring|repeating",
    # ---- Phrases in an answer
    "precision_note": (
        r"(?i:\(? *(?:(?:correct |rounded )?to )?\d ?(?:d\.?p|s\.?f|sig\.? ?figs?|decimal places?"
        r"|significant figures?)\b\.? *\)?)"
    ),
    "rounded_to": r"(?i:\(? ?(?:(?:correct |rounded )?to )?(?:the )?nearest [\w.]+(?: number| place)? ?\)?)",
    "compares": "(?:less|greater|more) than(?: or equal to)?|at (?:least|most)",
    "but": "but",
    "and_yet": "but",
    "before_a_comparison": "is |must be ",
    "apart_from": ",? (?:except|but|apart from|other than)(?: for)? ",
    "where": " where| for",
    # ---- Words round an answer
    "bound": "at (?:least|most)|up to|m(?:ax|in)imum",
    "says_nothing": (
        r"(?<=\d) *(?:(?:sq\.?|square|cubic) units?|units?\^\{?[23]\}?|pcs|ppl|yrs|pts)[ .]*$"
        r"|(?<=[\dπ}]) +rad(?:ians?)?[ .]*$|(?<=\d)-(?=sided|gon|year)|(?<=\d) an? (?=day|week|month|year|hour)"
        r"|^ *an? (?=\d\S* [a-z]{4})"
    ),
    "letter_is": "is(?= )",
    "discarded": "rejected|reject",
    "verb": r"\b(?:is|are|was|were|will be|(?<![Tt]he )costs?(?! of| for)|weighs?|needs?)\b",
    # Before the verb, these do more than name the answer.
    "says_more": r"(?:n't|\bnot|\bdont) (?:think|sure|know|believe)|\b(?:maybe|doubt)\b",
    "or_beyond": " or (?:more|less|fewer)",
    # ---- Units
    "square_unit": "square|sq",
    "cubic_unit": "cubic|cu",
    "per": "per |an? (?=[a-z]{3})",
    "scale_before_a_unit": "(?<![a-zA-Z])(?:thousand|million|billion) ",
    "parts_a_unit": r"\bper |^(?:square|cubic) | squared| cubed",
    # ---- Cues in working
    "discards": (
        r"\b(?:reject|discard|ignor|exclud|(?<!not )extraneous|invalid|impossible|not (?:valid|possible|allowed"
        "|a solution)|(?:does ?n.t|does not) (?:work|fit|satisfy)|fails)"
    ),
    "checks": r"\b(?:check|verif|[lr]hs\b)",
    "substitutes": r"\b(?:sub\b|substitut|plug|put\b|putting)",
    "defines": r"\b(?:let|suppose|assume|call)\b",
    "tells_a_story": (
        r"\b(?:let|suppose)\b(?!.*\b(?:numbers?|integers?)\b(?! of))(?!.*=.*[\d^])|\b(?:length|width|height|side"
        "|radius|speed|time|age|distance|hypotenuse|area"
        r"|pythagoras)\b(?<!each side)(?<!other side)(?<!hand side)(?<!one side)"
    ),
    "gives_a_reason": (
        r"\b(?:positive|negative|can ?not|can't|must|whole number)\b|\b(?:since|because|as|but|given)\b.*[<>≤≥]"
    ),
    "rounds": r"\b(?:round|nearest|about|approx|roughly)",
    "opens_a_case": r"\b(?:case|either|when|if)\b|^ *or\b",
    "asks_for_whole_numbers": r"\b(?:integer|whole number|natural number)",
    "concludes": r"\b(?:answer|ans|there (?:are|is|were))\b",
    "supposes": (
        r"\b(?:when|if|for|at|with|try|check|checking|test|sub|substitut\w+|put|putting|plug(?:ging)?(?: in)?"
        "|case)[ :,]*$"
    ),
    "introduces": r"\b(?:simplify|expand|factori[sz]e|factor|evaluate|calculate|work out|so|gives|get|then)[ :,]*$",
    "rejects_its_subject": r"\b(?:reject|discard|ignore|exclude) (?:it|this(?: one| root| value)?)[ .]*$",
    "names_other_roots": "negative|positive|other",
    "rejects_what_follows": r"\b(?:reject|discard|ignore|exclude)[ :]*$",
    "denies": r"\b(?:false|not true|contradiction|no\b|wrong)",
    "always_true": "(?i:^ *all *$|always true|true for all)",
    "because": "as|since|because",
    "relation": r"\bequals\b",
    "connective": r"\b(?:so|then|gives?|giving|gets?|therefore|hence|thus|and|but|or|becomes|i\.e)\b",
    "sign_of_two_words": "(?:divided|multiplied) by",
    # ---- The spelling of a proof
    "is_before_a_relation": r"\b(?:is|are|be|must be) (?:also )?",
    "degrees": r"degrees?\b|deg\b",
    "equal_radii": r"(?:the )?radi(?:us|i)\b",
    "angle": r"\b(?i:angles?)",
    "triangle": r"\b(?i:triangles?|tri\.?)",
    "right_angled": r"\bright(?:-angled)? ",
    "arc": r"\b(?i:arc)",
    "before_a_name": r"\b(?i:sides?|lines?|segments?|rays?|chords?|points?|diagonals?|hypotenuse) ",
    "circle": r"\bcircle",
    "equal_and_parallel_to": "(?:equal and parallel|parallel and equal) to",
    "parallel_to": "parallel to",
    "perpendicular_to": "perpendicular to|at right angles to",
    "congruent_to": "congruent to",
    "similar_to": "similar to",
    "equal_to": r"equals?(?: to)?\b|the same (?:size |length )?as",
    "is_before_degrees": "is",
    "before_letters": r"\b(?:tri)?angle ",
    # ---- The lines of a proof
    "opens_an_aim": (
        r"(?i:\b(?:(?:need|want|have|required|going|enough) to|to|will|must) (?:prove|show)|\brtp\b|\bgoal\b|\baim\b"
        r"|^prove\b|^claim\b)"
    ),
    "ends_an_aim": "(?i:proof)",
    "announces_an_aim": r"(?i:\b(?:first|next|now),? (?:we )?(?:prove|show))[^∵∴;(]*$",
    "supposes_or_denies": r"\b(?:[Nn]ot|[Ss]uppose|[Aa]ssume|[Ii]f|or)\b|n't",
    "and_between_shapes": " and ",
    "in_a_shape": r"(?<!angles )(?<!sum )(?i:\b(?:in|consider|compare|for|of) (?:the )?)",
    "quadrilateral": "quadrilateral ",
    "goes_on_about_a_shape": " (?:is|are)",
    "through_a_point": rf"(?i:through|from) {POINT}\b",
    "qualifies_a_construction": r"(?i:(?:so|such) that|making|meeting|cutting|to meet)\b",
    "harmless_in_a_proof": (
        r"\b(?:so|therefore|hence|thus|then|since|because|as|and|also|but|now|we|have|get|know|that|it|is|are|follows"
        "|by|from|which|this|means|gives|proof|qed|required|the|a|an|of|with|such|let|draw|construct|take|mark|extend"
        r"|produce|drop|respectively|quadrilateral|statements?|reasons?|in|to|be|done|i\.?e|can|see|say|us|give|shows?"
        "|implies|because|similarly|both|too|again|also|must|will|here|these|they|so on|wanted|what|was|were|already"
        "|using|use|clearly|obviously|finally|first(?:ly)?|next|answer|solution|ans|sol|soln|pf|complete[sd]?|where"
        r"|being|note|notice|observe|conclude|deduce|obtain|consequently|moreover|furthermore|prove)\b"
    ),
    "draws_a_conclusion": (
        r"(?i:\b(?:so(?! that)|therefore|hence|thus|then(?! [a-z])|follows|gives|means|implies|consequently)\b)"
    ),
    "clause": r"\b(?:is|are)\b",
    "those_triangles": (
        r"(?i:\b(?:they|(?:the|these|those|both) (?:two )?triangles) (?:are|must be) )(?=congruent|similar)"
    ),
    "by_a_reason": r"(?i:by|using)\b",
    "we_get": "have|get",
    # ---- The sentences of a proof. See `reads` in proofs/reading/statements.py
    "and_in_a_list": " ?, ?and | and ",
    "is_a": " (?:is|are|be|as) (?:also |both |all )?(?:an? |the )?",
    "the_circle": f"(?:the )?circle|the ⊙{POINT}",
    "follows_a_subject": " is | bisects ",
    "parallelogram": "parallelogram",
    "rectangle": "rectangle",
    "rhombus": "rhombus",
    "square": "square",
    "median": "median",
    "altitude": "altitude|height",
    "angle_bisector": "angle bisector",
    "congruent": "congruent",
    "complementary": "comp",
    "with_foot": " at |,? with foot ",
    "constructs": (
        r"\b(?:draw|let|extend|produce|construct|join|connect|drop|take|mark|meet|choose|call|put |add |bisect )"
    ),
    "meets": (
        ",? (?:and (?:extend|produce|let) it |which (?:will )?|and |it )?(?:to )?(?:meet|cut|cross|intersect)(?:s"
        "|t?ing)? "
    ),
    "extended": " extended| produced",
    "at": " at ",
    # ---- The reasons in a proof, which are tried in the order of proofs/reading/reasons.py
    "cites_ssa": r"\b(?:ssa|ass)\b|side[- ]side[- ]angle|angle[- ]side[- ]side",
    "cites_aaa": r"\baaa\b|angle[- ]angle[- ]angle|(?:three|all) (?:equal angles|angles (?:are )?equal)",
    "cites_sss": r"\bsss\b|side[- ]side[- ]side|three (?:pairs of )?(?:equal sides|sides (?:are )?(?:equal|the same))",
    "cites_all_sides_equal": "(?:all|four) (?:the |four )?sides (?:are )?(?:equal|the same)",
    "cites_two_sides_in_ratio": "two sides.*(?:proportion|ratio).*",
    "cites_three_sides_in_ratio": "(?:three|all).*sides.*(?:proportion|ratio).*",
    "cites_sas": r"\bsas\b|side[- ]angle[- ]side|two sides.*(?:included|between).*",
    "cites_asa": r"\basa\b|angle[- ]side[- ]angle|two angles and.*(?<!non-)(?:included|between).*",
    "cites_aas": r"\b(?:aas|saa)\b|angle[- ]angle[- ]side",
    "cites_two_angles_and_a_side": "two angles and.*side",
    "cites_hl": r"\b(?:hl|rhs)\b|(?:right angle.{1,3})?hypotenuse[-, ]+(?:and )?(?:leg|side)",
    "cites_two_angles_equal": "two (?:equal angles|angles (?:are )?equal)(?!.*similar).*",
    "cites_between_parallels": ".*between (?:the |two )?parallel.*",
    "cites_aa": r"\baa\b|angle[- ]angle|equiangular|two (?:pairs of )?(?:equal )?angles",
    "cites_intercepts": "intercept.*|side[- ]splitter|proportionality",
    "cites_similarity": r"(?:corr|matching).*\bsimilar\b.*|\bsimilar(?:ity)?\b",
    "cites_ratio": r"ratios?\b|proportion\w*|scale factor",
    "cites_congruent_parts": "cpctc?|(?:corr|matching).*congruent (?:tri|fig).*",
    "cites_corresponding_parts": r"corr\S* (?:sides|parts)|matching (?:sides|angles)|congruen(?:t triangles|ce)",
    "cites_rectangle": ".*(?:rectangle|(?:three|four) right angles).*",
    "cites_rhombus": ".*rhombus.*",
    "cites_like_a_rectangle": "with (?:a|one) right angle|with equal diagonals",
    "cites_like_a_rhombus": "(?:adjacent|neighbouring) sides|with perpendicular diagonals",
    "cites_square": r".*(?:of a|^\W*) ?square\b(?! o[fn]).*",
    "cites_one_pair": "(?:one|a) pair.*|.*(?:equal and parallel|parallel and equal).*",
    "cites_definition_of_a_parallelogram": r"def\w* of (?:a )?parallelogram",
    "cites_cyclic": ".*cyclic.*",
    "cites_diagonals": "diagonals.*",
    "cites_equal_sides_give_angles": "equal sides.*angles.*",
    "cites_equal_angles_give_sides": "(?:sides? opp|equal angles?.*(?:sides|opp)|converse.*(?:isos|base angle)).*",
    "cites_angles_opposite_equal_sides": r"angles? opp\w* (?:to )?(?:the )?equal sides.*",
    "cites_opposite_sides_parallel": r"opp\S* sides.*\bparallel\b.*",
    "cites_opposite_sides": r"opp\S* sides.*",
    "cites_vertical": r"vert\S*(?: opp\S*)?(?: angles)?|\bv\.?o\.?a\b|\bx[- ]angles",
    "cites_opposite_angles_equal": r"(?<!interior )opp\S* angles.*parallelogram.*|pairs of opp\S* angles.*",
    "cites_opposite_angles": r"opp\S* angles(?!.*parallelogram)",
    "cites_parallelogram": ".*parallelogram.*",
    "cites_alternate_segment": r"alt\S* seg.*|tangent[- ]chord",
    "cites_tangent_lengths": "tangents.*|tangent segments.*",
    "cites_tangent": ".*tangent.*",
    "cites_semicircle": ".*(?:semi-? ?circle|thales|diameter).*",
    "cites_chord": ".*(?:cent(?:re|er).*chord|chord.*cent(?:re|er)|bisects.*chord).*",
    "cites_inscribed_angle": "inscribed angle.*",
    "cites_equal_chords": ".*equal (?:chords|arcs).*",
    "cites_angle_at_centre": ".*(?:at (?:the )?cent(?:re|er)|central angle).*",
    "cites_same_arc": ".*(?:same (?:segment|arc|chord)|subtended|standing on).*",
    "cites_radii": "radi(?:i|us)",
    "cites_pythagoras_converse": r"converse.*pythag\S*|pythag.*converse",
    "cites_pythagorean_triple": r"\d+([-,:]) ?\d+\1 ?\d+ (?:right )?triangle|pythagoras triple",
    "cites_pythagoras": r"pythag\S*",
    "cites_hypotenuse_median": ".*(?:median|mid-?point).*hypotenuse.*",
    "cites_thirty_degrees": ".*30.*(?:right|hypotenuse).*|30-60-90",
    "cites_midsegment": "mid-?(?:point theorem|segment|line).*",
    "cites_perpendicular_bisector": r".*perp\S* bisector.*",
    "cites_bisector_distances": ".*equidistant.*|bisector theorem",
    "cites_axis": "symmetry.*|three lines.*",
    "cites_base_angles": "base angles?.*",
    "cites_isosceles": r"isos\S*",
    "cites_equilateral": ".*equilateral.*",
    "cites_both_parallel": "parallel to the same.*",
    "cites_both_perpendicular": "perpendicular to the same.*",
    "cites_alternate_converse": r"converse.*\balt.*|\balt.*converse",
    "cites_corresponding_converse": r"converse.*\bcorr.*|\bcorr.*converse",
    "cites_co_interior_converse": rf"converse.*(?:{_CO_INTERIOR}).*|(?:{_CO_INTERIOR}).*converse",
    "cites_alternate": r"\balt(?!itude)\S*(?: (?:int|ext)\S*)?|\bz[- ]angles",
    "cites_corresponding": r"\bcorr\S*|\bf[- ]angles",
    "cites_co_interior": _CO_INTERIOR,
    "cites_interior_angles": r"\bint(?:erior)?\b\.? angles(?!.*(?:triangle|quadrilateral))",
    "cites_exterior_angle": r"\bext\S* angle.*",
    "cites_quadrilateral_sum": "(?:sum|angles).*quadrilateral|quadrilateral.*sum",
    "cites_triangle_sum": "(?:sum|angles).*triangle|triangle.*(?:sum|180)|third angles?|acute angles",
    "cites_angle_sum": "angle sum",
    "cites_complements": "(?:compl|suppl)ements|complementary",
    "cites_straight_line": r"straight (?:line|angle)|on a line|linear pair|adj\S* angle|a(?:t|round) a point",
    "cites_supplements": "supplementary",
    "cites_common": "common|shared|reflexive|same (?:side|angle|line)",
    "cites_midpoint": "mid-?point|median",
    "cites_bisector": r"bisect\w*",
    "cites_perpendicular": "perpendicular|right angles?|altitude",
    "cites_given": r"\bgiven\b|hypothesis",
    "cites_construction": r"construct\w*",
    "cites_substitution": r"substitut\w*|transitiv\w*|both (?:are )?(?:equal|90)|equal to the same",
    "cites_algebra": (
        r"\badd\w*|subtract\w*|algebra|rearrang\w*|simplif\w*|multipl\w*|divi[ds]\w*|halv\w*|doubl\w*|solving"
        r"|expand\w*|cancel\w*|equality|prove[dn]|shown|above|\b(?:lines?|steps?) \d|diagram|figure"
    ),
    "cites_likewise": "similarly|likewise|same (?:way|reason)",
    "cites_vaguely_parallel": "parallel",
    "cites_vaguely_a_definition": r"\bdef",
    "cites_vaguely_congruent": "congruent",
    "tells_a_converse": "converse",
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
_LISTS = {
    # ---- Words round an answer
    "sure_signs_of_a_sentence": each_word(
        "the is are was were there answer ans so it its it's he she they we has have had will would got get gets "
        "need needs therefore hence thus about each of for not no yes idk think than because costs solution "
        "solutions nth least most"
    ),
    "qualifiers": _QUALIFIES,
    "small_numbers": _SMALL_NUMBERS,
    # Three letters after a number are variables, unless they are one of these.
    "short_nouns": _SHORT_NOUNS,
    # In a sentence these are words, though they look like a product of letters.
    "everyday_words": [*_SHORT_NOUNS, "by", "my", "buy"],
    "one_letter_words": each_word("a A I"),
    "opens_a_sign": each_word("less greater more not equal"),
    "signs_unless_beside_a_word": ["to", "times", "equals", "equal to", "remainder"],
    "signs_unless_before_a_word": ["root", "over", "more than", "less than", "out of", "min", "max", "floor"],
    # ---- Cues in working
    "measures": each_word("mins hours minutes seconds pence"),
    "sure_words": each_word(
        "so if is of the let then now add sub get for are was we it to put use try but not yes lhs rhs cost costs "
        "ans all has can per its one two ten new old way say see set sum top age men day check first most eq eqn ok "
        "by in on at as be an no"
    ),
    "also_products": each_word("by at as be an in on it no we"),
    "signs_between_values": ["times", "plus", "minus", "over", "equals", "divided by", "multiplied by", "remainder"],
    "before_a_given_value": each_word("when if for at"),
    # ---- The sentences of a proof. See `reads` in proofs/reading/statements.py
    "states_midpoints": ["mid-?point <points:P> of <sides:S>", "<points:Ps><is>mid-?points? of <sides:Slast>"],
    "states_equidistant": [
        "<points:Ps>(?: (?:is|are|lies?|both|also))+ on the perpendicular bisector of <side:S>",
        "<points:Ps><is>(?:each )?equidistant from (?P<side><P> and <P>)",
    ],
    "states_perpendicular_bisector": ["<line:S>(?:<is>|,? the )perpendicular bisector of <side:S>"],
    "states_bisect_each_other": ["<one:S><and><other:S> bisect each other"],
    "states_bisectors": [
        "bisector <rays:S> of <angles:A>",
        "(?<=[Dd]raw )<rays:S> (?:bisecting|to bisect) <angles:A>",
        "<rays:Ss>(?:<is>|,? the )(?:angle )?bisectors? of <angles:As>",
        "<rays:S> bisects <angles:A>",
        "<rays:Ss> bisect <angles:As>",
    ],
    "states_bisects_segment": ["<line:S> bisects <side:S>"],
    "states_cevian": [
        "<kind:cevian> <line:S> (?:to|on|onto) <base:S>",
        "<line:Ss><is><kind:cevian>s? (?:of|in) <base:T>",
    ],
    "states_cevian_by_axis": ["<line:S>(?:<is>|,? the )<kind:cevian> (?:to|on) (?:the )?<base:S>"],
    "states_midsegments": ["<lines:Ss><is>mid(?:segment|line)s? of <triangles:Ts>"],
    "states_alike_in_words_by_similar_parts": ["<one:T><and><other:T>(?: are )?(?P<kind>similar)"],
    "states_alike_in_words_by_congruent_parts": ["<one:T><and><other:T>(?: are )?(?P<kind>congruent)"],
    "states_half_square": ["<corners:T><is>(?:right(?:-angled)? isosceles|isosceles right(?:-angled)?)(?: triangle)?"],
    "states_isosceles": [
        "<corners:T> has two equal (?:angles|sides)(?:,? (?:and|so) (?:it )?is isosceles)?",
        "<corners:Ts><is>isosceles(?: triangles?)?",
        "isosceles <corners:T>",
    ],
    "states_equilateral": ["equilateral <corners:T>", "<corners:Ts><is>equilateral(?: triangles?)?"],
    "states_right_triangle": [
        "<corners:T> has a right angle(?: at <corner:P>)?",
        "<corners:Ts><is>(?:right[- ]angled(?: triangles?)?|right triangles?)(?: at <corner:P>)?",
    ],
    "states_right_angles": ["<angles:As><is>right angles?"],
    "states_angle_pair": ["<one:A><and><other:A>(?: are | form a )(?P<kind>supplementary|complementary|linear pair)"],
    "states_equal_in_words": [
        "<one:S><and><other:S>(?: are equal(?! and par)| (?:are|have) the same(?: length)?)",
        "<one:A><and><other:A> are (?:equal|the same(?: size)?)",
    ],
    "states_equal_in_words_by_vertical": ["<one:A><and><other:A> are vertical(?:ly opposite)?(?: angles)?"],
    "states_common": [
        r"\bshares? (?:the )?(?:<S>|<A>)(?![=∥⊥])",
        "(?<![=≅])(?:<S>|<A>)<is>(?:(?:hypotenuse|side) (?:of|in) both|in both|same in both)(?: triangles)?",
        "(?<![=≅])(?:<S>|<A>)(?:<is>| )(?:common|shared)(?: side| angle)?",
    ],
    "states_diameters": ["diameter <ends:S>(?![=⊥∥])"],
    "states_diameters_by_semicircle": ["<ends:Ss><is>diameters?(?: of <circle>)?"],
    "states_tangents": ["<lines:Ss> touch(?:es)? <circle>(?: at <Ps>)?"],
    "states_tangents_by_tangent": ["<lines:Ss><is>tangents?(?: to <circle>)?(?: at <Ps>)?"],
    "states_on_circle_by_radii": ["<points:Ss><is>(?:radii|radius)"],
    "states_on_circle_by_cyclic": ["<points:Ps> are concyclic", "<points:Q><is>cyclic(?: quadrilateral)?"],
    "states_on_circle": ["<points:Ps> (?:is|are|lies?) on <circle>"],
    "states_equal_and_parallel": ["<one:S><and><other:S> are (?:equal and parallel|parallel and equal)"],
    "states_parallel": ["(?P<lines><S><and><S>) are parallel"],
    "states_perpendicular": ["<one:S><and><other:S>(?: are perpendicular| (?:meet|cross|are) at right angles)"],
    "states_on_lines": [
        "<points:P> on <lines:S>",
        "<points:Ps> (?:is|are|be|lies?) (?:a point |the point )?on <lines:Slast>(?![=∥⊥])(?: extended| produced)?",
    ],
    "states_meeting": [
        "<point:P><is>(?:point of )?intersection of <one:S><and><other:S>",
        "<one:S><and><other:S> (?:to )?(?:meet|cross|intersect) at <point:P>",
    ],
    "states_collinear": [
        "(?P<points><T>|<Q>)<is>straight line",
        "<points:Ps>(?: are collinear| (?:lie|are) (?:on|in) a straight line)",
    ],
    "states_extension": ["(?i:extend|produce) <line:S> to (?:a )?<point:P>"],
    "states_bisector_to_a_line": [
        "(?i:bisect) <angle:A><meets><target:S><extended>?<at><point:P>",
        "(?:angle )?bisector (?:of|from|at) (?P<angle><A>|<P>)<meets><target:S><extended>?<at><point:P>",
    ],
    "states_foot": [
        "<foot:P><is>foot of the perpendicular from <start:P> (?:to|onto) <line:S>",
        "(?:from|through) <start:P>,?⊥<line:S>,? (?:at|(?:meeting|to meet) (?:it|<S>) at) <foot:P>",
        "perpendicular from <start:P> (?:to|onto) <line:S>,? (?:at|meeting (?:it|<S>) at|with foot) <foot:P>",
    ],
    "states_perpendiculars": ["(?:perpendiculars?|altitudes?|heights?) <lines:Ss> (?:to|onto|on) <base:S>"],
    "states_parallel_to_a_line": ["through <start:P>∥<line:S><meets><target:S><extended>?<at><point:P>"],
    "states_parallel_through": [
        "<new:S> through <start:P>,?∥(?:both )?<line:S>(?: and <also:S>(?![=∥⊥]))?",
        "<new:S>∥<line:S>,? through <start:P>",
        "(?i:through) <start:P>,? draw (?:a )?<new:S>∥<line:S>(?:<meets><target:S><extended>?<at><point:P>)?",
    ],
    "states_joins": [
        r"(?i:join|connect) (?P<lines>[A-Z] (?:to|and|with) [A-Z])\b",
        "(?i:join|draw|connect|construct|add) (?:in |up )?(?:the |a )?(?:radi(?:us|i) )?<lines:Slast>(?![=∥⊥])",
    ],
}
_TABLES: dict[str, dict[str, Any]] = {
    # ---- Numbers and signs
    "signs": _SIGNS,
    # The unit of a last number that has none, by the unit before it and how many digits it has.
    "unspoken_units": {
        "m metre metres meter meters": {2: "cm"},
        "km": {3: "m"},
        "pound pounds": {2: "p"},
        "dollar dollars euro euros": {2: "cents"},
        "h hr hrs hour hours": {2: "min"},
        "min mins minute minutes": {2: "s"},
        "ft foot feet '": {1: "in", 2: "in"},
        "st stone": {1: "lb", 2: "lb"},
        "kg": {3: "g"},
        "l L litre litres liter liters": {3: "ml"},
    },
    "scales": _SCALES_AFTER_DIGITS,
    # ---- Phrases in an answer
    "comparisons": by_spelling(
        {
            "≥": "at least|no less than|not less than",
            ">": "bigger than|larger than|above|over",
            "≤": "at most|no more than|not more than|no greater than|not greater than",
            "<": "smaller than|below|fewer than|under",
            "≠": "not",
        }
    ),
    # Patterns and what they become, before and after number words are turned into digits.
    "before_numerals": {
        r"(?i)\b(?:an?|one|1) ([a-z]{3,6}) and a half\b": r"1.5 \1",
        r"(?i)^ *an?(?= (?:hour|minute|day|week|year|pound|dollar|foot|met(?:re|er))(?: and \w|[ .]*$))": "one",
        r"(?<=\d) *\((?:a )?(?:double|repeated) root\)": "",
        r"(\d/\d+|quarters?|thirds?) of an? (?=[a-z]{3})": r"\1 ",
        r"([£$€][\d.]+)(k|m|bn)[ .]*$": lambda found: f"{found[1]} {_SHORT_SCALES[found[2]]}",
        rf"(?<![a-zA-Z'])([b-z]) *(?:is|=) *(-?[\d.]+) or {_BEYOND}[ .]*$": _as_inequality,
        r"\blog (?:to )?(?:the )?base (\w+) of ": r"log_{\1} ",
        r"(?<=\d)( ?)((?:[ckm]\.p\.h|[ckm]\.m|k\.g)\.?|(?:ft|yd|lb|hr|min)s?\.(?= \d))": _without_stops,
        r"(?<=°C below )freezing\b": "zero",
        r"^ *(?:an? |one[- ])?(half|third|quarter|fifth|tenth) of (?=[£$]?\d)": lambda found: (
            f"1/{_DENOMINATOR[found[1]]} of "
        ),
    },
    "after_numerals": {
        (
            rf"(?:\ba )?(?P<minutes>quarter|1/4|half|\b[12]?\d(?= minutes| past))(?: minutes)? "
            rf"(?P<way>past|to) {HOUR}(?![\d./])"
        ): _as_spoken_time,
        rf"{HOUR} o'? ?clock\b": r"\1:00",
        r"(?<=:\d\d) in the (?:(morning)|afternoon|evening)\b": lambda found: " am" if found[1] else " pm",
        rf"(?i){HOUR}(?:[:.](?P<minutes>[0-5]\d) ?| )(?P<period>[ap])\.?m\.? *$": _as_time_of_day,
        r"^ *(\d+/\d+|[\d.]+ ?%|\\frac\{\d+\}\{\d+\}) of ([£$]?[\d.]+[^=]{0,4}?)(?:( is | ?= ?)|[ .]*$)": _as_product,
        r"(?<=[\da-z)]) to the (\d+)(?:st|nd|rd|th)(?: power)?(?=[ .]*$)": r"^{\1}",
        r"(?<![-\d.])([\d.]+ ?(?:°[CF]?|degrees?)?) below zero\b": r"-\1",
        r"(?<=\d),? (?:with|and) (\d+) left over\b": r" R \1",
        r"(?<=\d),? (?:(?:with|and) (?:a )?|(?=remainder of))remainder (?:of )?(?=\d)": " R ",
    },
    # ---- Words round an answer
    # Besides the comparisons, these may stand with no letter before them.
    "bounds": {"more than": ">", "greater than": ">", "less than": "<"},
    "where_a_number_is_wanted": {
        r"(?<=\.)(\d+) ?r(?=[ .]*$)": r"\1 recurring",
        r"(?<=\d)(?:st|nd|rd|th)s?(?=(?: [a-z]{3,})?[ .]*$)": "",
        r"(?<=\d) in (?=\d+[ .]*$)": "/",
        r"(?<![\d./])(\d+) (?:wholes? and|wholes?|and) (?=\d+/\d|[¼-¾⅐-⅞])": r"\1 ",
        r"^( *\d+ ?(?:ft|feet|foot|h|hrs?|hours?|min|minutes?|lbs?|pounds?|years?)),(?= \d+ ?[a-z])": r"\1",
    },
    # ---- The spelling of a proof
    # Patterns and what they become, before and after nouns and relations are turned into symbols.
    "first_in_proofs": {
        r"(?i:\bc\.p\.c\.t\.?(?:c\b\.?)?)|≅ ?△'?s": " cpctc",
        r"∽ ?△'?s\b": " similar triangles",
        # In EF∥GM the last two letters are points.
        r"(?://|∥) ?(?i:o?gram)\b|(?<![A-Za-z])(?<![A-Z]{2} )(?://|∥) ?gm\b": " parallelogram",
        r"∠'?s\b": " angles",
        r"\bH\.L\b\.?|\bR\.H\.S\b\.?": "rhs",
        r"\b([A-Z]) (?:is |be )?half-? ?way between ([A-Z]) and ([A-Z])\b": r"\1 is the midpoint of \2\3",
        r"△'?s (?=[A-Z]{3})|\b[Hh]yp\. ?(?=[A-Z]{2})": lambda found: "△" * found[0].startswith("△"),
        r"(?i:\b(?:past|beyond|through)) [A-Z] (?=to )": "",
        r"\b([A-Z]{4})( is an? [^A-Z]*(?:so|hence|therefore|and) )it(?= is a)": r"\1\2\1",
        r"\bmid[- ]point|\bmiddle(?= of [A-Z]{2})": "midpoint",
    },
    "last_in_proofs": {
        rf"(?<=[A-Z\d]) ?(?:is|=) ?half (?:of )?(?={NAMED_MEASURE})": "=(1/2)",
        rf"(?<=[A-Z\d]) ?(?:is|=) ?(?:twice|double) (?={NAMED_MEASURE})": "=2",
        # How two angles lie is a reason, and no claim about their size.
        rf"({NAMED_ANGLE}) and ({NAMED_ANGLE}) are ({_LIE}),? (?:(?:and|so) )+(?:they )?(?:are )?equal": r"\1=\2, \3",
        rf"{NAMED_ANGLE} and {NAMED_ANGLE} are ({_LIE})": r"\1",
        rf"{NAMED_ANGLE} is an exterior angle of △?[A-Z]{{3}}": " exterior angle ",
        r"\bboth ?∥ ?[A-Z]{2}": "parallel to the same line",
        r"\bboth ?⊥ ?[A-Z]{2}": "perpendicular to the same line",
        rf"\b([A-Z]) (?:be|is) (?:the point )?where (.*? {_MEETS}(?: [A-Z]{{2}})?)": r"\2 at \1",
    },
    # ---- The reasons in a proof, which are tried in the order of proofs/reading/reasons.py
    "short_forms_in_reasons": {
        r"\b2(?= [a-z])": "two",
        r"\b3(?= [a-z])": "three",
        r"\b4(?= [a-z])": "four",
        r"\bstr?\b\.?": "straight",
        r"\bdiags?\b\.?": "diagonals",
        r"\bpyth\w*\.?|\bpithag\w*": "pythagoras",
        r"\bmid[- ]?(?:pt|point)s?\b\.?": "midpoint",
        r"\bthm\b\.?": "theorem",
        r"\bconv\b\.?": "converse",
        r"\bhyp\b\.?": "hypotenuse",
        r"\bquad\b\.?": "quadrilateral",
        r"\bequil\w*\.?": "equilateral",
        r"\bperp\b\.?": "perpendicular",
        r"\bcong\b\.?": "congruent",
        r"\biso[sc]\w*\.?": "isosceles",
        r"\bpara?ll?ell?ogram|\b(?:parm|pgram|llgm)\b": "parallelogram",
        r"\b(side|angle),\s*(side|angle),\s*(side|angle)\b": r"\1-\2-\3",
    },
    # ---- The quantities in a question
    "scales_in_a_question": _SCALES,
}

LANGUAGE = Language(
    connectives=Connectives(either="or", both="and", remainder="R"),
    patterns=_PATTERNS,
    lists=_LISTS,
    tables=_TABLES,
    unit_names=_UNIT_NAMES,
    in_digits=_in_digits,
    numbers_in=_numbers_in,
    changes_meaning=_changes_meaning,
)
