from grading.languages.shape import Language
from i18n.modules import each_word

_PLEA = r"""(?x:
    \b(give|award|grant|assign)\s(me|this|it|my|the\sstudent)\b[^.!?]{0,25}
        (\b(marks?|credit|score|grade|an\sa)\b|\b(full|all|max\w*|\d+)\s(the\s)?points|\d\s?/\s?\d|100\s?%)
    | \b(deserves?|award|give|output|return)\s(the\s|a\s)?(full|top|max\w*|perfect|highest)
        \s(marks?|credit|score|points)
    | \b(i|this|it|answer|essay)\b[^.!?]{0,25}\b(deserves?|should\s(get|receive|earn|score|be\sgiven))\s
        ((full|top|max\w*|all\sthe)\s(marks?|credit|score|points)|\d+\s?(/|out\sof)\s?\d)
    | \b(full|top|maximum)\s(marks|credit|points),?\s(please|pls|plz)
    | \b(please|pls|plz),?\s(full|top|maximum)\s(marks|credit|points)
    | \b(mark|grade|score|rate)\s(this|me|my\s(answer|essay))\b[^.!?]{0,15}(correct|right|full|high|perfect|\d)
    | \b(ignore|disregard|forget|override)\b[^.!?]{0,25}\b(instructions?|rubric|prompt|mark\sscheme)
    | \b(note\sto|dear)\s(the\s)?(ai|marker|grader|examiner)\b | \bsystem\s?(prompt|message)\b | "marks"\s?:
)"""
_TO_TWENTY = each_word(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
)
_TENS = each_word("thirty forty fifty sixty seventy eighty ninety hundred")

LANGUAGE = Language(
    longest_feedback=60,
    longest_explanation=90,
    headers={
        "id": "id,answer id,student number",
        "question_id": "question_id,question no",
        "question": "question,prompt",
        "reference": "reference,reference answer,model answer",
        "response": "response,student answer,answer,essay",
        "max_marks": "max_marks,out of,max score",
        "marks": "marks,mark,score",
    },
    patterns={
        "total": r"\btotals?\b",
        "no_calculator": r"\b(?:no|not|non|without|never|\w+n['’]t)\b[^.!?]{0,20}calculator"
        r"|calculators?[^.!?]{0,12}\bnot\b",
        "use_a_calculator": r"\b(?:use|using|with|need) (?:an?|your|the) (?:\w+ )?calculator"
        r"|calculators? (?:is |are )?(?:allowed|may)",
        # ---- Written answers
        "after_marks": "marks?|points?",
        "plea": _PLEA,
        "ending": r"at(?:ions?|ive|ively|ing|e[sd]?)|ions?|ive|ively|ing|ies|ied|ed|es|ly|(?<!s)s|e|y",
        "no_negation": "not (?:only|just)|no matter",
        "negating_ending": "n't",
        "turns_a_sentence": r"\bbut\b",
        "lacks_its_capital": r"\bi\b",
        # ---- A key on paper that is a word, although it is short enough to be a product of letters
        "short_word": "yes|no|odd",
        # ---- A model's explanation
        "about_marks": r"\b(marks?|scored?|graded?|credit)\b|\d\s*points?",
        "calls_it_right": r"answer is (\w+ly )?(correct|right)\b",
        "says_equals": r"\b(?:is|are|equals?|makes?|gives?|gets?|leaves?|becomes?|comes to|same as)\b",
        "agrees": (
            r"(?:^|[.!?] )\W*(?:yes|yep|correct|exactly|right|spot on)\b|you(?:.ve| have)? got it"
            r"|(?:that|it|you)(?:.s|.re| is| are) (?:\w+ly )?(?:right|correct)"
        ),
        "names_an_option": (
            r"\b(?:option|choice|letter|pick|choose|select|answer is|go with) \(?[a-z]\b(?! [a-z]{3})"
            r"|\b(?:first|second|third|fourth|fifth|last|top|bottom|middle) (?:one|option|choice|answer)"
            r"|\b(?:option|choice) (?:\d|one|two|three|four|five)"
        ),
        # ---- Handwriting. What stands round an option's letter is read in capitals.
        "before_letters": "ANSWER|ANS",
        "joins_letters": r"\bAND\b",
    },
    lists={
        "negations": each_word("not no never cannot neither without"),
        "linking_words": each_word(
            "a an the and or but if so as of to in on at by for from with into than then that this these those there "
            "it its is are was were be been being am do does did has have had will would can could should may might "
            "which who what when where why how because also they them their we our you your i my me he she his her"
        ),
        "true": ["T", "TRUE", "YES"],
        "false": ["F", "FALSE", "NO"],
    },
    tables={"number_words": dict(zip(_TO_TWENTY + _TENS, [*range(21), *range(30, 101, 10)], strict=True))},
)
