"""The words round an answer: blanked out where they are harmless, refused where they could change its meaning."""

import re
from difflib import get_close_matches

from mathcore.errors import Unreadable
from mathcore.reading import problems
from mathcore.reading.numerals import SCALES
from mathcore.reading.subjects import without_subject
from mathcore.reading.tokens import CHINESE_SIGNS, EVERY_NUMBER, MATHS_WORD, NO_SOLUTION, UNIT_MARK

# Stands for each character of prose until the gaps between pieces of mathematics are settled.
_PROSE = "\ue001"
_SURE_SIGNS_OF_A_SENTENCE = frozenset(
    """the is are was were there answer ans so it its it's he she they we has have had will would got get gets need
    needs therefore hence thus about each of for not no yes idk think than because costs solution solutions
    nth least most""".split()  # noqa: SIM905
)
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
_QUALIFIES = frozenset("less nearly almost within upto versus vs".split())  # noqa: SIM905
# "At least 5" is a range, but "at least 5 buses" answers "how many are needed?"
_BARE_BOUND = re.compile(
    r"(?i)^ *(at (?:least|most)|up to|m(?:ax|in)imum|至[少多]|最[少多]|起码|顶多) *-?[\d./]+[ .]*$"
)
_NEIGHBOURING_NUMBER = re.compile(r"(?i)\b(?:number|integer|prime|term|multiple|square|one|just)s? +$")
# Misspelt, as in "negitive 5", these would be dropped like any other word.
_OFTEN_MISSPELT = "negative minus squared cubed percent hundred thousand million billion quarters hundredths".split()  # noqa: SIM905
_ONLY_LOOK_ALIKE = frozenset(("minute", "minutes", "mins", "squares", "cubes", "native", "menus", "hunted"))
# "A total of 5" is 5, but "a multiple of 5" is not.
_MEASURE_OF = re.compile(
    r"(?i)\b(?:total|sum|value|answer|result|area|perimeter|circumference|volume|capacity|length|width|height|depth"
    r"|radius|diameter|distance|speed|rate|time|age|mass|weight|cost|price|profit|loss|discount|saving|change|increase"
    r"|decrease|rise|fall|difference|mean|average|median|mode|range|probability|chance|gradient|slope|angle|ratio|scale"
    r"|scale factor|temperature|maximum|minimum|score|group|team|pack|box|row)(?:e?s)? +$"
)
_CHINESE_CHANGES_MEANING = re.compile(
    r"不(?!等式)|没|非|并非|除了|除外|以[上下内外]|之间|大于|小于|[高低多少]于|超过|相反数|倒数|绝对值|一半|次方|次幂|可能|也许"
    r"|或?更[多少大小]$|将近|接近|出头|^兆$|错的?$|阶乘|^的?对数|根号$|[前后]一个数"
    r"|[平立]方(?![米厘分千毫公英])|^打$|^[多几半折成余加减乘除的二三四五六七八九十]|^点[^钟]|^[个只人元米岁倍]半|^分之"
)
_MAY_HAVE_WORDS = re.compile(r"[a-zA-Z]{2}|[一-鿿∴∵⇒?£€¥]|^ *[=≈:]|[.,;!] *$")
_PIECE = re.compile(
    rf"(?P<phrase>{NO_SOLUTION}|{EVERY_NUMBER}|\\frac|(?<=\d) *(?:recurring|repeating|循环))"
    rf"|(?P<maths>(?<![a-zA-Z]){MATHS_WORD.pattern})"
    r"|(?P<english>[a-zA-Z]+(?:'[a-z]{1,2}\b)?)"
    rf"|(?P<chinese>(?:(?!{NO_SOLUTION}|{EVERY_NUMBER})[一-鿿])+)"
    r"|(?P<mark>[∴∵⇒?£€¥])"
)
# Three letters after a number are variables, unless they are one of these.
_SHORT_NOUNS = frozenset(
    "men man boy kid pen cat dog pig cow hen egg bus car box bag cup jar toy day way row old ago off tin hat".split()  # noqa: SIM905
)
_EVERYDAY = _SHORT_NOUNS | {"by", "my", "buy"}
_ENDS_IN_A_PHRASE = re.compile(
    rf"\d(?: [a-z]+)+ (?!{MATHS_WORD.pattern})(?![a-z]*(?:sin|cos|tan))(?=[A-Z]?[a-z]*[aeiou])[A-Za-z][a-z]{{2,}}[ .]*$"
)
_SAYS_NOTHING = re.compile(
    r"(?<=\d) *(?:(?:sq\.?|square|cubic) units?|units?\^\{?[23]\}?|pcs|ppl|yrs|pts)[ .]*$"
    r"|(?<=[\dπ}]) +rad(?:ians?)?[ .]*$|(?<=\d)-(?=sided|gon|year)"
    r"|(?<=\d) an? (?=day|week|month|year|hour)|^ *an? (?=\d\S* [a-z]{4})"
)
_NUMBER_WORD = re.compile("zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve")
_NEXT_EQUATION = re.compile(r"(?<=\d) (?= *[a-zA-Z](?:_?\{?\d\}?)? *=)")
_FUNCTION_OF_LETTERS = re.compile(
    r"[a-z]?(?:(?:arc)?(?:sin|cos|tan|sec|cot|csc|log|ln|lg|sqrt|pi)(?:theta|[a-zA-Z])?)+"
)
_SCALE_WORDS = "|".join(SCALES)
_AFTER_A_NUMBER = re.compile(rf"(?:{_SCALE_WORDS})(?![克米瓦焦卡帕分])|度|的[平立]方")
_BEFORE_A_NUMBER = re.compile(r"(?:正负|负|零下|根号|百分之)+$")
_LETTER_IS = re.compile(r"(?<![a-zA-Z'])([a-zA-Z] *)(is(?= )|的值[是为]|[是为])(?= *([^ ]*))")
_NAMED_BY_A_WORD = re.compile(rf"{_PROSE}[ {_PROSE}]*[=≈:]")
_GAP = re.compile(rf"[ .,;:!']*{_PROSE}(?:[ ,;:!'{_PROSE}]|\.(?!\d)|-(?={_PROSE}))*")
_BRACKETED_PROSE = re.compile(rf"\([ {_PROSE}]*{_PROSE}[ {_PROSE}]*\)|{_PROSE}/{_PROSE}")
_EDGES = re.compile(r"^ *[=≈](?![=<>])|(?<!\.)[.,;] *$")
# P(red) =, S△ABC = and S阴影 = say what the answer is of, in words that are not mathematics.
_CAPTION = re.compile(
    r"(?<![a-zA-Z])(?:HCF|LCM|GC[DF]|IQR|Pr? *\([^()]*\)"
    r"|[SCV]? *_?[ {]*△ *[A-Z]{3}[ }]*|[a-zA-Z]_?[ {]*[一-鿿]{1,4}[ }]*) *="
)
_DISCARDED = r" ?(?:[a-z][_{}\d]{0,4} ?= ?)?-?[\d./]{1,20} ?\( *(?:不[符合]+题意,? *)?(?:舍去?|rejected|reject) *\)"
_DISCARDED_ROOT = re.compile(rf"(?:[,;或]|\bor\b|\band\b){_DISCARDED}|^{_DISCARDED} *(?:[,;或]|or\b|and\b)")
_ALL_OR_NOTHING = re.compile(f"{NO_SOLUTION}|{EVERY_NUMBER}")
_OPERATORS = "+-*/÷^=<>≤≥≠±_√"


def without_prose(text: str, *, expects_unit: bool) -> str:
    """`text` at the same length, with spaces for its words and a comma where they parted two answers."""
    if (caption := "=" in text and _CAPTION.search(text)) and not re.search(r"[\d=]", text[: caption.start()]):
        text = text[: caption.start()].ljust(caption.end()) + text[caption.end() :]
    if text.count("=") > 1 and re.match(r" *[a-zA-Z]\S{0,4} *= *[-\d./]+ +[a-zA-Z]", text.lstrip(" {")):
        text = _NEXT_EQUATION.sub(",", text)  # x = 1 y = 4
    if not _MAY_HAVE_WORDS.search(text):
        return text
    if bound := _BARE_BOUND.match(text):
        raise Unreadable(problems.WORD_CHANGES_MEANING, bound.start(1), word=bound[1])
    if "舍" in text or "reject" in text:
        text = _DISCARDED_ROOT.sub(lambda found: " " * len(found[0]), text)
    if _ALL_OR_NOTHING.search(text) and not re.search(r"[\d=∈<>]", text):
        text = re.sub(r"(?<![a-zA-Z'])[b-z](?![a-zA-Z])", " ", text)  # The x of "no solutions for x".
    text = without_subject(text if expects_unit else _SAYS_NOTHING.sub(lambda found: " " * len(found[0]), text))
    pieces = list(_PIECE.finditer(text))
    is_sentence = any(piece[0].lower() in _SURE_SIGNS_OF_A_SENTENCE or piece.lastgroup == "chinese" for piece in pieces)
    is_sentence = is_sentence or bool(_ENDS_IN_A_PHRASE.search(text) or _ALL_OR_NOTHING.search(text))
    text = _LETTER_IS.sub(_as_equation, text)
    marked = list(text)
    for piece in _PIECE.finditer(text):
        start, end = _prose_within(piece, is_sentence)
        if start < end:
            if expects_unit and UNIT_MARK not in text and re.search(r"\d *$", text[:start]):
                raise Unreadable(problems.UNKNOWN_UNIT, start, word=text[start:end])
            marked[start:end] = _PROSE * (end - start)
    text = "".join(marked)
    if _PROSE in text:
        text = _BRACKETED_PROSE.sub(lambda found: _PROSE * len(found[0]), text)
        text = _NAMED_BY_A_WORD.sub(lambda found: _PROSE * len(found[0]), text)
        text = _GAP.sub(_closed_gap, text)
        if not text.strip(" .$"):
            raise Unreadable(problems.ONLY_WORDS)
    return _EDGES.sub(lambda found: " " * len(found[0]), text)


def _as_equation(found: re.Match[str]) -> str:
    """ "x is 5" is x = 5, while "x is less than 5" has its own sign."""
    has_own_sign = found[3].lower() in ("less", "greater", "more", "not", "equal")
    return found[1] + ("" if has_own_sign else "=").ljust(len(found[2]))


def _prose_within(piece: re.Match[str], is_sentence: bool) -> tuple[int, int]:
    before, after = piece.string[: piece.start()], piece.string[piece.end() :]
    match piece.lastgroup:
        case "chinese":
            return _chinese_prose(piece, before.rstrip(), after.strip(" .,"))
        case "english":
            is_prose = _is_english_prose(piece[0], before, after, is_sentence)
            if is_prose and _changes_meaning(piece[0].lower(), before, after):
                raise Unreadable(problems.WORD_CHANGES_MEANING, piece.start(), word=piece[0])
        case "maths":
            is_prose = _is_everyday_use(piece[0].lower(), before, after)
        case kind:
            is_prose = kind == "mark" and (piece[0] != "?" or not after.strip())
    return piece.span() if is_prose else (0, 0)


def _is_english_prose(word: str, before: str, after: str, is_sentence: bool) -> bool:
    if len(word) == 2 and (re.search(r"[-+*/^\d]$", before) or re.match(r"[+*/^]", after)):
        return False
    if word.lower() in _SURE_SIGNS_OF_A_SENTENCE or _NUMBER_WORD.fullmatch(word):
        return True
    if word in SCALES and re.search(r"\d *$", before):
        return False
    if len(word) == 1:
        return (
            word in "aAI"
            and is_sentence
            and bool(re.match(r" [a-z]{2}", after))
            and not re.search(r"[\d=+-] *$", before)
        )
    looks_spoken = bool(re.search("[aeiouy]", word.lower())) and not word[1:].isupper()
    looks_like_letters = list(word.lower()) == sorted(word.lower()) or _FUNCTION_OF_LETTERS.fullmatch(word)
    beside_a_sign = before.rstrip()[-1:] in tuple(_OPERATORS) or re.match(r"[-(\d]| *(?:[+*/÷^_<>≤≥]|- )", after)
    if len(word) > 4 and not looks_like_letters and re.search(r"[=≈] *$", before) and re.match(r" -?\d", after):
        beside_a_sign = None  # x = roughly 5
    if word.lower() in _QUALIFIES and re.match(r" -?\d", after):
        return True
    if not looks_spoken or (
        beside_a_sign and not re.search(r"[a-z]{3}[-/]$", before) and not re.match(r"-[a-z]{3}", after)
    ):
        return False
    if after.lstrip().startswith("="):
        return len(word) > 3 and not looks_like_letters and not before[-1:].isdigit()
    if is_sentence and not before[-1:].isdigit():
        return not (looks_like_letters and set(word) & set("xyz") and len(word) < 4 and word not in _EVERYDAY)
    if looks_like_letters or {"x", "y"} <= set(word):
        return False
    if before.endswith(" "):
        return len(word) > 3 or word in _SHORT_NOUNS
    has_pi = before[-1:].isdigit() and re.fullmatch("[a-z]{0,3}pi[a-z]{0,2}", word)
    is_plural = word.endswith("s") and bool(before or after)
    return len(word) >= (4 if is_plural or after.startswith((" ", ":", ")")) else 5) and not has_pi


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
    if _NUMBER_WORD.fullmatch(word):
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


def _is_everyday_use(word: str, before: str, after: str) -> bool:
    """ "to" in "he needs to buy 5" and "times" in "3 times" are not signs."""
    word_before = bool(re.search(r"(?:^|[a-zA-Z]{2}) *$", before))
    word_after = bool(re.match(r" *(?:[a-zA-Z]{2}|[.,]? *$)", after)) and not MATHS_WORD.match(after.lstrip())
    if word in ("to", "times", "equals", "equal to", "remainder"):
        return word_before or word_after
    if word in ("root", "over", "more than", "less than", "out of", "min", "max", "floor"):
        return word_after or after.startswith(" is")
    return word == "and" and word_before and word_after


def _chinese_prose(piece: re.Match[str], before: str, after: str) -> tuple[int, int]:
    run, (start, end) = piece[0], piece.span()
    if run == "零" and before.endswith(UNIT_MARK):
        return start, end
    if run in CHINESE_SIGNS and before and after:
        return 0, 0
    if before[-1:].isdigit() and (suffix := _AFTER_A_NUMBER.match(run)):
        start += suffix.end() + (run[suffix.end() :] == "零")
    elif re.search(r"[a-z)]$", before) and run.startswith(("的平方", "的立方")) and not run.startswith("根", 3):
        start += 3
    if run == "一" and after[:1].isdigit():
        raise Unreadable(problems.WORD_CHANGES_MEANING, start, word=run)  # Typed for a minus sign.
    if after and (prefix := _BEFORE_A_NUMBER.search(run)):
        end = piece.start() + prefix.start()
    elif after and re.search(rf"[0-9a-z)}}{UNIT_MARK}]$", before) and (join := re.search("(?:或者?|余)$", run)):
        end = piece.start() + join.start()
    prose = piece.string[start:end]
    if after and prose.endswith(("比", "加", "减", "乘", "除")) and not prose.endswith(("增加", "参加")):
        raise Unreadable(problems.WORD_CHANGES_MEANING, end - 1, word=prose[-1])
    if prose and after[:1].isdigit() and before.endswith(tuple("+-*/÷^√")):
        raise Unreadable(problems.WORD_CHANGES_MEANING, start, word=prose)
    follows_a_number = before[-1:].isdigit() or before.endswith(UNIT_MARK)
    if risky := _CHINESE_CHANGES_MEANING.search(prose if follows_a_number else " " + prose):
        raise Unreadable(problems.WORD_CHANGES_MEANING, start, word=risky[0])
    return start, end


def _closed_gap(gap: re.Match[str]) -> str:
    before, after = gap.string[: gap.start()].strip(" $"), gap.string[gap.end() :].strip(" $")
    joined_already = re.search(r"(?:[-+*/÷=≈<>≤≥(或且余]|\bor|\band)$", before) or re.match(
        r"[+*/÷=≈<>≤≥)或且余]|or\b|and\b|rem", after
    )
    return ("," if before and after and not joined_already else "").ljust(len(gap[0]))
