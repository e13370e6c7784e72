import re

from authoring.languages.shape import Language
from i18n.modules import by_spelling

_THINGS = r"(?:problems?|questions?|exercises?|items?|stor(?:y|ies))"
_THEME = r"\b(?:about|set in|themed|based on)\b"


def _with_agreeing_article(text: str, noun: str) -> str:
    ending = "n" if re.match(r"(?!uni|us[aeu]|uk|eu|one)[aeiou]|hour", noun, re.I) else ""
    return re.sub(rf"\b([Aa])n?(?= {re.escape(noun)}\b)", rf"\1{ending}", text)


LANGUAGE = Language(
    with_agreeing_article=_with_agreeing_article,
    stand_ins=("Robin", "Morgan", "Quinn", "Rowan"),
    patterns={
        # ---- A teacher's request
        # Numbers that belong to a class or a skill, and count nothing.
        "not_a_count": r"\b(?:grade|year|class)\s*\d+\w*|\w+[- ](?:step|digit|part|mark)s?\b|\b\d+[a-z]+",
        "just_one": r"\ban?\b(?! few| couple| set)",
        "easy": r"\b(?:eas(?:y|ier)|basic|gentle)\b",
        "medium": r"\b(?:medium|moderate)\b",
        "hard": r"\b(?:hard(?:er)?|difficult|challenging|tough)\b",
        "before_theme": _THEME,
        "names_a_theme": _THEME,
        "no_clue": rf"\b(?:{_THINGS}|word|a|an|and|the|of|in|on|to|by|at|with|for|our|my|me|up|out|some)\b",
        "ending": "ing|s",
        # ---- A drafted question
        "asks_for_a_percentage": "what per ?cent",
        "per_cent": "per ?cent",
        "pounds": r"\bpounds?\b",
        "pounds_of_weight": r"\d\s*(?:lb|pound)|\b(?:a|per|each) (?:lb|pound)\b|pounds of|weigh",
        "after_an_age": " old",
        "remainder": r"(?:with (?:a )?)?(?:remainder|r\b|…)",
        "article": "(?:a few|an?|the|some|several|many) ",
        # What a storyteller may not say.
        "about_amounts": (
            r"\b(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen(?<!canteen)"
            r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|(?:hundred|thousand|million|dozen|pair|couple|third|quarter)s?"
            r"|half|halves|twice|doubl\w+|tripl\w+|more|most|less|least|fewer|fewest|extra|each|per|percent|equal\w*|same"
            r"|free|discount\w*|cheaper|dearer|total|cost\w*|price\w*|answer|no|none|nothing|twins?)\b"
        ),
        "not_for_children": r"\b(?:beer|wine|cigarettes?|gambl\w+|casinos?|guns?|bombs?|kill\w*|diets?)\b",
    },
    lists={
        # Patterns whose first group holds how many questions are wanted, perhaps among other words.
        "loose_counts": [rf"^([^,.;:]*?)\b{_THINGS}\b"],
        "unnamed_sheets": ["Sheet"],
    },
    tables={
        # The keys are patterns.
        "interests": {
            "sports?|football|basketball": "sport",
            "animals?|pets?|zoo": "animals",
            "music|concerts?": "music",
            "space|rockets?|planets?": "space",
            "games?": "games",
            "food|cooking|baking": "food",
            "art|painting": "art",
            "nature|gardens?|forests?": "nature",
            "architecture|buildings?|bridges?": "architecture",
            "travel|trips?|holidays?": "travel",
        },
        "in_skill_names": {
            "simultaneous": "simultaneous unknowns",
            "add": "adding",
            "addition": "adding",
            "division": "dividing",
        },
        "yes_or_no": by_spelling({True: "yes|y|true|1", False: "no|n|false|0"}),
    },
)
