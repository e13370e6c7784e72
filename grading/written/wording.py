"""Cuts English or Chinese prose into the pieces that answers are compared by."""

import re
import unicodedata
from collections.abc import Set
from functools import lru_cache
from itertools import pairwise

HAN = "\u3400-\u9fff"
_TOKEN = re.compile(rf"[{HAN}]|\d+(?:\.\d+)?|[^\W\d_{HAN}]+(?:'[a-z]+)?")
_SENTENCE_END = re.compile(r"(?<=[。！？；;!?])|(?<=[^\d\s]\.)\s+|(?<=\d\.)\s+(?=[A-Z])|\n")
_ENDING = re.compile(
    r"(?<=\w{3})(?:at(?:ions?|ive|ively|ing|e[sd]?)|ions?|ive|ively|ing|ies|ied|ed|es|ly|(?<!s)s|e|y)$"
)
STEM_LETTERS = 6
NEGATIONS = frozenset(re.findall(r"\S+", "not no never cannot neither without 不 没 无 非 未"))
_NO_NEGATION = re.compile(
    r"not (?:only|just)|no matter|非常|非洲|未来|未知数|无论|无数|无理数|不[断仅但论管过少久]|[淹沉埋]没"
)
LINKING_WORDS = frozenset(
    re.findall(
        r"\S+",
        """a an the and or but if so as of to in on at by for from with into than then that this these those there it
        its is are was were be been being am do does did has have had will would can could should may might which who
        what when where why how because also they them their we our you your i my me he she his her
        的 了 是 在 和 与 及 或 等 也 就 都 而 把 被 这 那 其 之 有 为 以 对 个 我 你 他 她 它 们 吗 呢""",
    )
)


def folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").casefold().split())


@lru_cache(maxsize=512)
def tokens(text: str) -> tuple[str, ...]:
    """Words and numbers. Each Chinese character is one."""
    return tuple(_TOKEN.findall(folded(text)))


def is_han(token: str) -> bool:
    return "\u3400" <= token[0] <= "\u9fff"


def is_chinese(text: str) -> bool:
    return 3 * sum(map(is_han, tokens(text))) > len(tokens(text))


@lru_cache(maxsize=50_000)
def stem(token: str) -> str:
    return _ENDING.sub("", token)[:STEM_LETTERS] if token.isalpha() else token


def meaningful(text: str) -> list[str]:
    return [stem(token) for token in tokens(text) if token not in LINKING_WORDS]


@lru_cache(maxsize=512)
def terms(text: str) -> frozenset[str]:
    """Stems, and pairs of Chinese characters, which stand in for words."""
    stems = meaningful(text)
    pairs = [first + second for first, second in pairwise(stems) if is_han(first)]
    return frozenset(stems + pairs)


def sentences(text: str) -> list[str]:
    """Each is a slice of the text as it was written, so that it can be quoted."""
    return [piece.strip() for piece in _SENTENCE_END.split(text) if tokens(piece)]


def share_found(wanted: Set[str], found: Set[str]) -> float:
    return len(wanted & found) / len(wanted) if wanted else 0.0


def negations_in(text: str) -> int:
    words = tokens(_NO_NEGATION.sub(" ", folded(text)))
    return sum(word in NEGATIONS or word.endswith("n't") for word in words)


def is_negated(text: str) -> bool:
    return negations_in(text) > 0
