"""Giving a line of working one spelling, however it was laid out or annotated."""

import re
from collections.abc import Sequence

from mathcore.languages import WORDS
from mathcore.reading.spelling import ROW_END, respell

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
_A_LETTER_OF_ALGEBRA = re.compile(r"(?<![a-zA-Z])(?:(?<!\d)p|[a-oq-wyz]|(?<! )x|x(?! ))(?![a-zA-Z])")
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
    has_words = re.search(rf"[a-zA-Z]{{2}} |{WORDS.character}", found.string)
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
    (WORDS.precision_note, " rounded "),
    (
        rf"^ *(?:\d+ *\* *)?{_LABEL}(?: *[-+*÷/] *(?:(?:\d+ *\* *)?{_LABEL}|\d+(?![\w.])))*"
        rf" *(?:[:,]|(?={WORDS.character}|⇒))",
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
    (
        rf"(?<=\d) *(?:\({WORDS.character}{{1,3}}\)|{WORDS.character}{{1,2}})"
        rf" *(?=(?:\.{{3,}}|\*{{3,}}|{WORDS.remainder})\d)",
        "",
    ),
    (r"^([^=]*[a-z][^=]*=[^=]*[\d)])(?:  +(?=[-\w(][^=]*=)| (?=[a-z](?:_\{?\d\}?)? ?=))", _side_by_side),
]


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
    if "£" not in whole or _A_LETTER_OF_ALGEBRA.search(whole):
        return list(texts)
    return [re.sub(r"(?<=\d)p( x )?(?![a-zA-Z])", lambda p: " pence" + " * " * bool(p[1]), text) for text in texts]
