"""Parting a line of working into its mathematics and the words, labels and units round it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from mathcore.reading.phrases import PRECISION_NOTE
from mathcore.reading.spelling import ROW_END, respell
from mathcore.reading.tokens import CHINESE_SIGNS, MATHS_WORD

# Stands for words inside a calculation, as in "length × width".
WORDS_MARK = "\ue002"
RELATION = re.compile(r"[=<>≤≥≠≈∈]|等于|[大小]于|\bequals\b")
CONNECTIVE = re.compile(
    r"(?i)\b(?:so|then|gives?|giving|gets?|therefore|hence|thus|and|but|or|becomes|i\.e)\b|[得则即故∴⇒]|所以|因此|于是"
)

_BEFORE_RESPELLING = [
    (r"\\(?:(?:[Ll]ong)?(?:[Ll]eft)?[Rr]ightarrow|to|iff|implies)(?![a-z])|[→⟹⟶⇔⟺]|<=>|-+>|=>(?= )", " ⇒ "),
    (r"\\checkmark|[✓✔☑]|\\(?:label|tag)\{[^}]*\}|(?<= )√ *$", " "),
    (r"[✗✘❌]", " false "),
    (r"^[^=]*(?:∝|\\propto)[^=,;]*$", "in proportion"),
    (r"x\u0304|\\(?:bar|overline)\{x\}", " mean "),
    (r"\\q?quad", "  "),
    (r"\\[,;: ]", " "),
]
_ROWS = re.compile(r"(?<!\\\{)\\begin\{(aligned|align\*?|gathered|split)\}(.*?)\\end\{\1\}", re.DOTALL)
_LABEL = r"(?:[①-⑳]|\(\d\))"


_SIDES = r"(?P<left>(?=[^=]*[a-z])(?:[^()=]|\([^()=]*\))+)=(?P<right>[^()=]+)"


def _scaled_on_both_sides(found: re.Match[str]) -> str:
    """A whole equation in brackets: 5(7x + 2y = 6), or -(6x + y = 1) to be subtracted."""
    scale = found["before"] or found["after"]
    return f"{scale}({found['left']})={scale}({found['right']})" if scale else found[0]


def _pence_as_pounds(found: re.Match[str]) -> str:
    is_true = found[1].lstrip("0") == found[2].replace(".", "").lstrip("0")
    return f"{found[1]} pence, so pounds={found[2]}" if is_true else f"{found[1]} pence, so {found[1]}÷100={found[2]}"


def _side_by_side(found: re.Match[str]) -> str:
    """Two cases written across the page, with only a gap between them."""
    has_words = re.search(r"[a-zA-Z]{2} |[一-鿿]", found.string)
    return found[0] if has_words else f"{found[1]}, "


_TIDYING = [
    (r"(\d+) ?p(?:ence)? *= *£(\d+\.\d\d)\b", _pence_as_pounds),
    (r"[$£¥€]", " "),
    (r"_\{1, ?2\}", ""),
    (r"^ *(?:[*÷/] *-?[\d.]+|\* *(?P<same>[^=/]+)/(?P=same)) *$", "both sides"),
    (r"^ *[A-Z]{3,4} *$|^ *([-+*÷] ?\d+)(?:,? +\1){2,} *$", "reminder"),
    (r"^ *[A-Z]: +(?![A-Z] *$)(?=[^:=]*$)", " "),
    (r"^ *(?:[-_=] *){3,}$", "ruled off"),
    (r"^[^=⇒]*(?:⇒ *[-+*/÷] ?[\d.]+ *)*⇒ *[+*/÷] ?[\d.]+ *(?:⇒[^=⇒]*)+$", "function machine"),
    (r"(?:^ *|(?<=[\w)] )|(?<=[^\w)][-+*] )|(?<=\][-+*])|(?<=\] [-+*] ))\[([1-9])\]", r"(\1)"),
    (rf"^ *(?:(?P<before>-?[\d.]*) *\*? *)\({_SIDES}\) *(?:\* *(?P<after>-?[\d.]+) *)?$", _scaled_on_both_sides),
    (PRECISION_NOTE, " rounded "),
    (
        rf"^ *(?:\d+ *\* *)?{_LABEL}(?: *[-+*÷/] *(?:(?:\d+ *\* *)?{_LABEL}|\d+(?![\w.])))* *(?:[:,]|(?=[一-鿿⇒]))",
        " ⇒ ",
    ),
    (r"[①-⑳](?: *[-+*÷/] *(?:[①-⑳]|\d+(?![\w.])))+", " ⇒ "),
    (r"(?:\.{2,}|-{2,}| )? *[①-⑳]|(?:\.{2,} *|-{2,} *|(?<=\w) +)\(\d\) *(?=$|[,;]|and\b)", " "),
    (r"\b([xy])[- ]intercept *:(?=.*=)", lambda found: f"when {'y' if found[1] == 'x' else 'x'}=0, "),
    (r"\b[xy]-(?=intercept|axis|coordinate|value)", ""),
    (r"^ *(?:Q(?:uestion)? ?\d+[a-h]?[.:)]|\(?(?:[a-h]|i{1,3})\)) +(?![-+*/÷=^] )", " "),
    (r"^ *(?:\(\d\)|\d\d?[.)]) +(?![-+*/÷=] )(?=.*\S)|^ *(?:•|(?i:step) ?\d+[.:)]?)", " "),
    (r" \([*/÷] ?-?[\w.]+\) *$|  \([-+] ?\w+\) *$|^([^|]*[=<>][^|]*) \| *[-+*/÷:][^|]*$", r"\1"),
    (r"^([^=<>≤≥≠]*|=[^=<>≤≥≠]*[\w)}]) *, *[a-zA-Z] *≠[^=<>≤≥]*$", r"\1"),
    (r"(?<=[\w)}]) *\(([a-zA-Z] *[<>≤≥≠]=? *-?[\d.]+)\) *$", r" since \1"),
    (r"(?<=\d) *% +of +(?=[\d(])|(?<=\d) +of +(?=[\d(])", lambda found: "%*" if "%" in found[0] else "*"),
    (r"(?<=\}) +of +(?=[\d(])|(?<=\d) [xX] (?=\d)", "*"),
    (r"(?<![\w'])([b-zA-HJ-Z]) +is +(?=-?\d)", r"\1="),
    (r"(?i)\be\.g\.?(?= *[a-z] *=[^=]*[:,] )|^(?= *[a-z] *= *-?[\d.]+ +gives +-?[\d.]+\b[^=]*$)", " try "),
    (r"(?i)\b(?:i\.e|e\.g)\.?", " so "),
    (r"(?i)(?<![a-z] )\b(?:square )?root (?:of )?(?=\d)(?![12] *[:=])", "√"),
    (r"^ *\([-+]\) *(?=.*=)|(?<=\w) +(?:\([-+]\)|-) *$", lambda found: " " if "=" in found.string else found[0]),
    (r"(\d *(?:[-+*/÷]|\b(?:plus|minus|times|divided by)\b) *[\d.]+\)?) +(?:is|makes) +(?=-?\d)", r"\1="),
    (r"^ *(?:S|([a-z])) *= *(?=\\?\{[^=|]*\} *$)", lambda found: f"{found[1]}∈" if found[1] else " "),
    (r"(?i)\b([LR])\.H\.S\.?", r"\1HS"),
    (r"(?<=\d) *(?:\([一-鿿]{1,3}\)|[一-鿿]{1,2}) *(?=(?:\.{3,}|\*{3,}|余)\d)", ""),
    (r"^([^=]*[a-z][^=]*=[^=]*[\d)])(?:  +(?=[-\w(][^=]*=)| (?=[a-z](?:_\{?\d\}?)? ?=))", _side_by_side),
]
_LONG_UNIT = r"(?:[ckmd]m|[km]g|m[lL]|mins?|hrs?|mph|ft|lbs?|oz)"
_SHORT_UNIT = "mgshlLp"
_PER = r"(?:\^\{?[23]\}?)?(?:/(?:h|s|min|kg|[ck]?m|[lL])(?:\^\{?[23]\}?)?)?(?![a-zA-Z(])"
_SURE_WORDS = frozenset(
    """so if is of the let then now add sub get for are was we it to put use try but not yes lhs rhs cost costs ans
    all has can per its one two ten new old way say see set sum top age men day check first most eq eqn ok by in on
    at as be an no""".split()  # noqa: SIM905
)
_ALSO_PRODUCTS = frozenset(("by", "at", "as", "be", "an", "in", "on", "it", "no", "we"))
_BETWEEN_VALUES = frozenset(("times", "plus", "minus", "over", "equals", "divided by", "multiplied by", "remainder"))
_FUNCTION_OF_LETTERS = re.compile(r"[a-z]?(?:(?:arc)?(?:sin|cos|tan|log|ln|lg|sqrt|pi)(?:theta|[a-zA-Z])?)+")
_PIECE = re.compile(r"\\frac|(?:divided|multiplied) by|[a-zA-Z]+(?:'[a-z]{1,2}\b)?|[一-鿿]+|[∴∵⇒]")
_ASIDE = re.compile(r"\([^()]*\)")
_ENDS_A_VALUE = re.compile(r"[\w)}\]|%°] *$")
_EDGE = re.compile(r"^(?:[ ,;:!?且]|\.(?!\d)|or\b|and\b|或者?)+|(?:[ ,;:?]|(?<!\.)\.|\bor|\band|或者?)+$")


@dataclass
class Stretch:
    """Some mathematics, with the words on each side of it. `units` are those that were taken out of it."""

    maths: str
    before: str = ""
    after: str = ""
    units: tuple[str, ...] = ()


def spelt(text: str) -> str:
    """One spelling, without the labels and margin notes that number or explain equations."""
    text = _ROWS.sub(lambda rows: rows[2].replace("&", "").replace("\\\\", " ⇒ "), text)
    for pattern, replacement in _BEFORE_RESPELLING:
        text = re.sub(pattern, replacement, text)
    text = re.sub(r" {3,}", "  ", respell(text).text).strip(f" &{ROW_END}")
    for pattern, tidy in _TIDYING:
        text = re.sub(pattern, tidy, text)  # type: ignore[call-overload]
    return text


def with_pence_spelt_out(texts: Sequence[str]) -> list[str]:
    """Beside £, and with no algebra about, the p of 70p is no letter."""
    whole = "\n".join(texts)
    has_algebra = re.search(r"(?<![a-zA-Z])(?:(?<!\d)p|[a-oq-wyz]|(?<! )x|x(?! ))(?![a-zA-Z])", whole)
    if has_algebra or "£" not in whole:
        return list(texts)
    return [re.sub(r"(?<=\d)p( x )?(?![a-zA-Z])", lambda p: " pence" + " * " * bool(p[1]), text) for text in texts]


def letters_used(text: str) -> set[str]:
    """The letters that stand somewhere other than where a unit could."""
    return set(
        re.findall(r"(?<![a-zA-Z\d])(?<!\d )(?<![a-z]/)[a-zA-Z](?![a-zA-Z])|(?<=\d)[a-zA-Z](?= *[-+*=<>(])", text)
    )


def stretches(text: str, letters: set[str]) -> list[Stretch]:
    """Of a `spelt` line. A letter that is not among `letters` may be a unit. The last stretch may be empty."""
    found = [Stretch("")]
    runs = _runs(text, letters)
    for (_, words), (following, _) in zip(runs, [*runs[1:], ("", "")], strict=True):
        current = found[-1]
        if len(found) == 1 and not current.maths and not current.units:
            current.maths = runs[0][0]
        if not words:
            continue
        if _is_unit(current.maths, words, following):
            current.maths += f"{WORDS_MARK if _is_lone_number(current.maths, following) else ''} {following}"
            current.units += (words.strip(),)
        elif re.search(r"[-+*/÷=^(] *$", current.maths) or re.match(r" *[*/÷^]", following):
            current.maths += WORDS_MARK + following
        else:
            current.after = words
            found.append(Stretch(following, before=words))
    for stretch in found:
        stretch.maths = _EDGE.sub("", stretch.maths)
    return found


def _is_unit(before: str, words: str, after: str) -> bool:
    if not re.search(r"[\d)}π] *$", before) or CONNECTIVE.search(words) or len(words.split()) > 3:
        return False
    return bool(re.match(r" *[-+*/÷=≈)]", after)) and not re.search("[:,;]", words)


def _is_lone_number(before: str, after: str) -> bool:
    """In "5 parts = 100", the 5 is part of a name."""
    return bool(re.fullmatch(r"[ ,:]*[\d./]+ *", before) and re.match(r" *=", after))


def _runs(text: str, letters: set[str]) -> list[tuple[str, str]]:
    """Alternate mathematics and words."""
    is_words = [False] * len(text)
    short_units = "".join(sorted(set(_SHORT_UNIT) - letters))
    unit = rf"(?:{_LONG_UNIT}|[{short_units}])" if short_units else _LONG_UNIT
    has_space = rf"(?<=[\dπ}}]) +{unit}{_PER}|(?<=\d)(?:[ck]m|kg|mm|ml|min){_PER}|(?<=\d) *\({unit}{_PER}\)"
    spans = [found.span() for found in re.finditer(has_space, text)]
    spans += [span for found in _PIECE.finditer(text) if (span := _words_within(found))]
    for start, end in spans:
        is_words[start:end] = [True] * (end - start)
    for aside in _ASIDE.finditer(text):
        if any(is_words[aside.start() : aside.end()]) and not re.match(r"\( *[\d.]+\D+[-+*/÷] *\d", aside[0]):
            is_words[aside.start() : aside.end()] = [True] * len(aside[0])
    shape = "".join(WORDS_MARK if flag else character for flag, character in zip(is_words, text, strict=True))
    runs, done = [], 0
    between = rf"(?:[ ,.:;!?'/-]|and\b|or\b|[aAI] )*{WORDS_MARK}"
    for found in re.finditer(
        rf"(?:\b(?:and|or) +|^ *[AI] +)?{WORDS_MARK}(?:{between})*(?: *[:,])?(?: *(?:or\b|或))?", shape
    ):
        runs.append((text[done : found.start()], text[found.start() : found.end()]))
        done = found.end()
    return [*runs, (text[done:], "")]


def _words_within(piece: re.Match[str]) -> tuple[int, int] | None:
    run, before, after = piece[0], piece.string[: piece.start()], piece.string[piece.end() :]
    between_values = bool(_ENDS_A_VALUE.search(before) and re.match(r" *(?:[-\d(√\\|±]|[a-zA-Z](?![a-zA-Z]))", after))
    if run in ("或", "或者", "且", "\\frac") or (run in CHINESE_SIGNS and between_values and run not in "和与及比"):
        return None
    if "一" <= run[0] <= "鿿":
        scale = re.match("[万亿]", run) if before[-1:].isdigit() else None
        start = piece.start() + bool(scale)
        return (start, piece.end()) if start < piece.end() and not (run == "和" and between_values) else None
    if run.lower() in _BETWEEN_VALUES:
        return None if between_values and not re.search(r"[a-zA-Z]{3} *$", before) else piece.span()
    return piece.span() if run in "∴∵⇒" or _is_english(run, before, after) else None


def _is_english(word: str, before: str, after: str) -> bool:
    lower = word.lower()
    beside_a_sign = bool(re.search(r"(?:[-+*/=^] *|\d)$", before) or re.match(r" *[+*/=^]|-| - ", after))
    if lower in _SURE_WORDS:
        return not (lower in _ALSO_PRODUCTS and beside_a_sign)
    if len(word) == 1 or lower in ("or", "and") or _FUNCTION_OF_LETTERS.fullmatch(word):
        return False
    if MATHS_WORD.fullmatch(word):
        takes_a_value = re.match(r" *[-\d(_^√\\{|]| *[a-zA-Zα-ω](?![a-zA-Z])", after)
        is_a_value = lower in ("theta", "alpha", "beta", "squared", "cubed", "infinity", "inf", "oo")
        return lower in ("negative", "root") or not (takes_a_value or is_a_value)
    if not re.search("[aeiouy]", lower) or (word.isupper() and len(word) < 5):
        return False
    if len(word) > 3:
        return list(word) != sorted(word) or not beside_a_sign
    among_words = re.search(r"(?:[a-zA-Z]{2}|\d) $", before) or re.match(r" [a-zA-Z]{2}", after)
    return bool(among_words) and not beside_a_sign and not set(lower) <= set("abcxyz")
