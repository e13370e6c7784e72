"""What the words of a line say about its mathematics."""

import re
from enum import Enum

from mathcore.reading.tokens import EVERY_NUMBER, NO_SOLUTION

_DISCARDS = (
    r"\b(?:reject|discard|ignor|exclud|(?<!not )extraneous|invalid|impossible|not (?:valid|possible|allowed|a solution)"
    r"|(?:does ?n.t|does not) (?:work|fit|satisfy)|fails)|舍|(?<!不是)增根|不[符合满]|排除|不是.{0,5}[解根]"
)


class Cue(Enum):
    CHECKS = r"\b(?:check|verif|[lr]hs\b)|检验|验算|验证|[左右]边"
    SUBSTITUTES = r"\b(?:sub\b|substitut|plug|put\b|putting)|代入"
    DEFINES = r"\b(?:let|suppose|assume|call)\b|[设令记]"
    # The unknown is a quantity, which cannot be just any number.
    TELLS_A_STORY = (
        r"\b(?:let|suppose)\b(?!.*\b(?:numbers?|integers?)\b(?! of))(?!.*=.*[\d^])|设(?!.{0,4}(?:个|这|某|该)数)(?!.*=)"
        r"|\b(?:length|width|height|side|radius|speed|time|age|distance|hypotenuse|area|pythagoras)\b(?<!each side)"
        r"(?<!other side)(?<!hand side)(?<!one side)|边长|[长宽高]为|半径|速度|人数|勾股|题意"
    )
    DISCARDS = _DISCARDS
    GIVES_A_REASON = (
        r"\b(?:positive|negative|can ?not|can't|must|whole number)\b|\b(?:since|because|as|but|given)\b.*[<>≤≥]"
        r"|正[数值整根]|负[数值根]|为[正负]|不能|取正|(?:∵|因为|由于).*[<>≤≥]"
    )
    DENIES = rf"{_DISCARDS}|\b(?:false|not true|contradiction|no\b|wrong)|不成立|矛盾|无解"
    ROUNDS = r"\b(?:round|nearest|about|approx|roughly)|约(?!分|去)|保留|精确到|四舍五入"
    # 2.645... may be cut short rather than rounded.
    TRAILS_OFF = r"\.\d+\.{3}(?! *[.\d])"
    OPENS_A_CASE = r"\b(?:case|either|when|if)\b|^ *(?:or\b|或)|情况|情形|[当若]"
    ASKS_FOR_WHOLE_NUMBERS = r"\b(?:integer|whole number|natural number)|整数|自然数"
    CONCLUDES = r"\b(?:answer|ans|there (?:are|is|were))\b|答"

    def is_in(self, text: str) -> bool:
        return bool(re.search(self.value, text, re.IGNORECASE))


def cues_in(text: str) -> frozenset[Cue]:
    return frozenset(cue for cue in Cue if cue.is_in(text))


SUPPOSES = re.compile(
    r"(?i)(?:\b(?:when|if|for|at|with|try|check|checking|test|sub|substitut\w+|put|putting|plug(?:ging)?(?: in)?|case)"
    r"|[当若把将令]|检验|代入)[ :,]*$"
)
# Words that may stand beside an expression without turning it into a remark.
INTRODUCES = re.compile(
    r"(?i)(?:\b(?:simplify|expand|factori[sz]e|factor|evaluate|calculate|work out|so|gives|get|then)"
    r"|计算|化简|分解因式|因式分解|[解得⇒∴])[ :,]*$"
)
REJECTS_ITS_SUBJECT = re.compile(r"(?i)\b(?:reject|discard|ignore|exclude) (?:it|this(?: one| root| value)?)[ .]*$")
SAYS_NO_SOLUTION = re.compile(NO_SOLUTION)
SAYS_EVERY_NUMBER = re.compile(rf"{EVERY_NUMBER}|(?i:^ *all *$|always true|true for all)|恒成立")
_NAMES_OTHER_ROOTS = re.compile(r"(?i)negative|positive|other|[负正另\d]")
_REJECTS_WHAT_FOLLOWS = re.compile(r"(?i)(?:\b(?:reject|discard|ignore|exclude)|舍去|舍掉|排除|增根[是为]?)[ :]*$")


def rejects_what_precedes(words: str) -> bool:
    """True of "x = -1 (rejected)", but not of "x = 2 (reject the negative root)"."""
    return Cue.DISCARDS.is_in(words) and not _NAMES_OTHER_ROOTS.search(re.split("as|since|because", words)[0])


def rejects_what_follows(words: str) -> bool:
    return bool(_REJECTS_WHAT_FOLLOWS.search(words))
