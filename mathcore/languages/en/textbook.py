"""The usual wordings of a textbook's one-line problems. See `mathcore.own_problem.textbook` for the marks in them."""

from i18n.modules import Vocabulary

_MEASURE = "[kcm]?m|[km]?g|m?l|(?:kilo|centi|milli)?(?:met(?:re|er)|lit(?:re|er)|gram)s?|(?:second|minute|hour)s?"
_FIND = "(?:(?:find|work out|calculate|what is|what's) )?(?:the )?"
_NUMBERS = "(?:(?:the |these )?(?:numbers|data|values):? )?<list>"
_BY = "(?:(?:with|of|that is|measuring) )?(?:a )?"
_RECTANGLE = rf"a rectangle {_BY}(?:length )?<a>(?: long)? (?:by|x|×|and) (?:a )?(?:width )?<b>(?: wide)?"
_CIRCLE = f"a circle {_BY}"

VOCABULARY = Vocabulary(
    patterns={
        # Those that every book converts alike.
        "textbook_measure": _MEASURE,
        "textbook_unit": f"{_MEASURE}|p|pounds|dollars",
        "textbook_before_a_subject": r"[Mm]ake (?=[a-zA-Z] the subject)",
        "textbook_between_numbers": ",? and ",
        "textbook_aside": r"(?:without(?: using)?|use) a calculator|show (?:all )?your work(?:ing)?",
    },
    tables={
        "textbook_wordings": {
            f"{_FIND}<share> of <a>": "share",
            "increase <a> by <share>": "increase",
            "(?:decrease|reduce) <a> by <share>": "decrease",
            rf"(?:if )?<share> of an? (?:number|amount) is <a>[.,] {_FIND}(?:original )?(?:number|amount)": "whole",
            "<a> is <share> of what(?: number)?": "whole",
            "(?:write|express|what is) <a> as a percent(?:age)? of <b>": "percentage",
            "(?:write|express|what is) <a> out of <b> as a percent(?:age)?": "percentage",
            "what percent(?:age)? of <b> is <a>": "percentage",
            "<a> is what percent(?:age)? of <b>": "percentage",
            "(?:write|express|convert|change) <value> (?:as|to|into) a percent(?:age)?": "as_percentage",
            "(?:share|divide|split) <a> in(?:to)? the ratio (?:of )?<ratio>": "ratio",
            f"{_FIND}(?:mean|average) of:? {_NUMBERS}": "mean",
            f"{_FIND}median of:? {_NUMBERS}": "median",
            f"{_FIND}range of:? {_NUMBERS}": "range",
            rf"{_FIND}(?:hcf|gcd|gcf|(?:highest|greatest) common (?:factor|divisor))(?: \(hcf\))? of <list>": "hcf",
            rf"{_FIND}(?:lcm|(?:lowest|least) common multiple)(?: \(lcm\))? of <list>": "lcm",
            f"{_FIND}area of {_RECTANGLE}": "rectangle_area",
            f"{_FIND}perimeter of {_RECTANGLE}": "rectangle_perimeter",
            f"{_FIND}area of a triangle {_BY}base <a> and (?:a )?(?:perpendicular )?height <b>": "triangle_area",
            f"{_FIND}area of {_CIRCLE}radius (?:of )?<a>": "circle_area",
            f"{_FIND}circumference of {_CIRCLE}radius (?:of )?<a>": "circumference",
            "(?:convert|change|write) <measure> (?:to|into|in) <unit>": "conversion",
        },
    },
)
