"""English in final answers."""

from typing import Any

from i18n.modules import by_spelling, each_word
from mathcore.languages.en import names, numbers, words
from mathcore.languages.shape import Connectives, Language, Role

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
    "m": "metre+ meter+", "km": "kilometre+ kilometer+ kilo_metre+ kilo_meter+", "dm": "decimetre+ decimeter+",
    "cm": "centimetre+ centimeter+", "mm": "millimetre+ millimeter+", "μm": "micrometre+ micrometer+ micron+",
    "nm": "nanometre+ nanometer+", "in": "inch inches", "ft": "foot feet", "yd": "yard+", "mi": "mile+",
    "nmi": "nautical_mile+", "ha": "hectare+", "#acre": "acre+", "l": "litre+ liter+", "ml": "millilitre+ milliliter+",
    "μl": "microlitre+ microliter+", "cl": "centilitre+ centiliter+", "dl": "decilitre+ deciliter+",
    "kl": "kilolitre+ kiloliter+", "gal": "gallon+", "qt": "quart+", "pt": "pint+", "#cup": "cup+",
    "fl_oz": "fluid_ounce+", "kg": "kilogram+ kilogramme+ kilo_gram+ kilo+", "g": "gram+ gramme+", "mg": "milligram+",
    "μg": "microgram+", "t": "tonne+ metric_ton+", "#ton": "ton+", "lb": "pound+", "oz": "ounce+", "st": "stone+",
    "s": "second+", "ms": "millisecond+", "μs": "microsecond+", "min": "minute+", "h": "hour+", "d": "day+",
    "wk": "week+", "#month": "month+", "yr": "year+", "#decade": "decade+", "#century": "century centuries",
    "°": "degree+", "#knot": "knot+", "N": "newton+", "J": "joule+", "kJ": "kilojoule+", "MJ": "megajoule+",
    "cal": "calorie+", "kcal": "kilocalorie+", "kWh": "kilowatt_hour+ kilowatt-hour+", "W": "watt+", "kW": "kilowatt+",
    "Pa": "pascal+", "Hz": "hertz", "A": "amp+ ampere+", "V": "volt+", "Ω": "ohm+", "mol": "mole+", "¥": "yuan",
    "#jiao": "jiao", "#fen": "fen", "$": "dollar+ buck+", "¢": "cent+", "£": "pound+ quid", "p": "pence penny pennies",
    "€": "euro+",
    "c": "cent+", "%": "percent", "K": "kelvin+", "rad": "radian+",
    "°C": "degree_C degrees_C celsius degree_celsius degrees_celsius centigrade degrees_centigrade degree+",
    "°F": "degree_F degrees_F fahrenheit degree_fahrenheit degrees_fahrenheit degree+",
}  # fmt: skip
_EVERY_NUMBER = (
    r"(?i:\b(?:(?:all|any|every) ?real(?: ?numbers?| values?|s)?|(?:all|any) (?:numbers?|values?)"
    r"|infinite(?:ly many| number of)? solutions|always true)\b)"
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
    "where": " where| for",
    # ---- The question's text
    "how_many": r"(?i:\bhow (?:many|much) (?:more |fewer |less |whole |full |complete )?|\bnumber of )",
    "request": r"(?i:\?|\b(?:answer|give|express|convert|write|change|find|calculate|work out)\b)",
    "what_percentage": (
        r"(?i:\b(?:what|(?:as|to|into) an?|(?:find|what is|calculate|work out) the|in) per ?cent|percentage points)"
    ),
    "decimal_places": r"decimal places?|\d ?d\.?p\b|nearest (?:tenth|hundredth|thousandth)",
    "significant_figures": r"significant|\d ?s\.?f\b",
    "in_a_unit": r"(?i:\b(?:in|into|(?<=[a-z] )to) (?=[a-z£$€°]))",
    "letter_that_is_a_word": r"[aAI] (?!is |and |or )[a-zA-Z\d£$]",
    # ---- Units
    "square_unit": "squared|square|sq",
    "cubic_unit": "cubic|cubed|cu",
    "squared_unit": "squared|sqaured|sqared|squard|square|sq",
    "cubed_unit": "cubed|cubd|cube",
    "unit_that_is_a_word": "(?:in|a|A) [a-z]",
    "per": "per |p/|each |every |(?:in )?an? (?=[a-z]{3})",
    "parts_a_unit": r"\bper |^(?:square|cubic) | squared| cubed",
}
_LISTS = {"measured_by_a_number": each_word(names.MEASURES), "numbered": each_word(names.NUMBERED)}
_TABLES: dict[str, dict[str, Any]] = {
    # ---- Numbers and signs
    "signs": _SIGNS,
    "spoken_signs": words.SPOKEN_SIGNS,
    "misspelt": words.MISSPELT,
    "ordinals": numbers.ORDINALS,
    "denominators": numbers.DENOMINATORS,
    "spoken_digits": {"oh": 0},
    # After a sum of money.
    "short_scales": {"k": "thousand", "m": "million", "bn": "billion"},
    # Patterns, each with its role or the notation that it stands for.
    "notations": {
        r"(?i:(?<=\d)(?:st|nd|rd|th)s?\b)": Role.ORDINAL,
        r"^ *(?:Q ?\d\d?[.:)]|A:(?= ))": Role.REMARK,
        r"(?<= )b/c(?= [a-z]{2})": Role.BECAUSE,
        r"(?i:(?<![a-z])a\.m\b\.?)": Role.MORNING,
        r"(?i:(?<![a-z])p\.m\b\.?)": Role.AFTERNOON,
        r"(?<=\d) ?(?:square units?|units?(?: squared| cubed|\^\{?[23]\}?))": Role.NAME,
    },
    # The unit of a last number that has none, by the unit before it and how many digits it has.
    "unspoken_units": {
        "m metre metres meter meters": {2: "cm"},
        "km": {3: "m"},
        "pound pounds quid": {2: "p"},
        "dollar dollars euro euros": {2: "cents"},
        "h hr hrs hour hours": {2: "min"},
        "min mins minute minutes": {2: "s"},
        "ft foot feet '": {1: "in", 2: "in"},
        "st stone": {1: "lb", 2: "lb"},
        "kg": {3: "g"},
        "l L litre litres liter liters": {3: "ml"},
    },
    "scales": numbers.POWERS_OF_TEN | {"trillion": 10**12},
    "where_a_number_is_wanted": {
        r"(\d*\.\d+) ?r(?=[ .]*$)": r"\1 recurring",
        # The last word of "forty ate" may be a digit, spelt as it sounds.
        r"(?i:(?<=(?:en|ir|or|ur|if|ix|gh|ne|in)ty[ -])(?:won|too?|tree|free|for|ate)(?=[ .!]*$))": Role.CHANGES,
        r"(?i:(?<= )(?:is|seems|looks) (?:very |quite )?(?:big|large|small|high|low)(?=[ .!]*$))": Role.CHANGES,
    },
}

LANGUAGE = Language(
    connectives=Connectives(either="or", both="and", remainder="R"),
    patterns=_PATTERNS,
    lists=_LISTS,
    tables=_TABLES,
    unit_names=_UNIT_NAMES,
    words=words.WORDS,
    stems=words.stems,
    number_in=numbers.number_in,
    numbers_in=numbers.numbers_in,
)
