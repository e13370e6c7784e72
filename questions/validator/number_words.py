"""Numbers written as words, in English and Chinese."""

import re
from collections.abc import Iterator
from fractions import Fraction

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_CARDINAL = {word: value for value, word in enumerate(f"{_UNITS} seventeen eighteen nineteen".split())}
_CARDINAL |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
_ORDINAL = {word: value for value, word in enumerate(_ORDINALS.split(), 1)} | {"hundredth": 100, "thousandth": 1000}
_DENOMINATOR = {word: value for word, value in _ORDINAL.items() if value > 2} | {"half": 2, "halve": 2, "quarter": 4}
SOURCE_LANGUAGE_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}

_CHINESE_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2, "俩": 2, "〇": 0}
CHINESE_SCALES = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8}
# The 千 of 千米 and 千克 belongs to the unit, and the 百 of 百分 to the percentage.
_NUMERAL = r"(?:[零〇一二两俩三四五六七八九十万亿]|百(?!分[比率数])|千(?![米克瓦卡]))+"
_CHINESE_NUMBER = re.compile(rf"({_NUMERAL})(?:点([零一二三四五六七八九]+))?")
_CHINESE_FRACTION = re.compile(rf"(?:({_NUMERAL})又)?({_NUMERAL})分之({_NUMERAL}|\d+)")


def english_numbers(text: str) -> Iterator[Fraction]:
    """`text` is in lower case. "two thirds" gives 2, 3 and 2/3; "twenty-five" gives 25 alone."""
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
        elif word in SOURCE_LANGUAGE_SCALES and SOURCE_LANGUAGE_SCALES[word] < 1000:
            group = (group or 1) * SOURCE_LANGUAGE_SCALES[word]
        elif word in SOURCE_LANGUAGE_SCALES:
            total, group = total + (group or 1) * SOURCE_LANGUAGE_SCALES[word], 0
        elif not (word == "and" and place > start and _continues_after_and(words, place)):
            break
        place += 1
    return (total + group if place > start else None), place


def _continues_after_and(words: list[str], place: int) -> bool:
    return words[place - 1] in SOURCE_LANGUAGE_SCALES and place + 1 < len(words) and words[place + 1] in _CARDINAL


def chinese_numbers(text: str) -> Iterator[Fraction]:
    for whole, decimals in _CHINESE_NUMBER.findall(text):
        yield Fraction(f"{_chinese_whole(whole)}.{''.join(str(_CHINESE_DIGITS[d]) for d in decimals) or 0}")
        if len(whole) > 1 and whole[-1] in "万亿":
            yield Fraction(_chinese_whole(whole[:-1]))
    for whole, bottom, top in _CHINESE_FRACTION.findall(text):
        if _chinese_whole(bottom):
            share = Fraction(int(top) if top.isdigit() else _chinese_whole(top), _chinese_whole(bottom))
            yield from (share, share + _chinese_whole(whole))


def _chinese_whole(numeral: str) -> int:
    total = section = digit = 0
    for character in numeral[:24]:
        if character in _CHINESE_DIGITS:
            digit = digit * 10 + _CHINESE_DIGITS[character]
        elif (scale := CHINESE_SCALES[character]) < 10**4:
            section, digit = section + (digit or 1) * scale, 0
        else:
            total, section, digit = total + ((section + digit) or 1) * scale, 0, 0
    # 一百五 is 150, and 两万三 is 23000.
    if len(numeral) > 2 and numeral[-2] in CHINESE_SCALES:
        digit *= CHINESE_SCALES[numeral[-2]] // 10
    return total + section + digit
