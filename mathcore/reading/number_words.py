"""Numbers in words: "twenty-four", "three quarters", 一百五十, 三分之二."""

import re

_ENGLISH = {
    word: value
    for value, word in enumerate(
        """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
        seventeen eighteen nineteen""".split()  # noqa: SIM905
    )
} | {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90}
_PARTS = {
    "half": 2, "halve": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7, "eighth": 8,
    "ninth": 9, "tenth": 10, "twelfth": 12, "hundredth": 100, "thousandth": 1000,
}  # fmt: skip
_UNDER_TEN = "|".join(list(_ENGLISH)[1:10])
_UNDER_100 = rf"(?:(?:{'|'.join(list(_ENGLISH)[20:])})(?:[- ](?:{_UNDER_TEN}))?|{'|'.join(list(_ENGLISH)[:20])})\b"
_UNDER_1000 = rf"(?:(?:a|{_UNDER_TEN}) hundred(?:(?: and)? {_UNDER_100})?|{_UNDER_100})"
_SCALES = {"thousand": 1000, "million": 10**6, "billion": 10**9}
_SCALED = rf"(?:a|{_UNDER_1000}) (?:{'|'.join(_SCALES)})\b"
_WHOLE = rf"(?:{_SCALED}(?:,? {_SCALED}){{0,2}}(?:,?(?: and)? {_UNDER_1000})?|{_UNDER_1000})"
_PART = rf"(?P<part>{'|'.join(_PARTS)})s?\b(?! of| an? )"
_DECIMAL = rf"(?:(?P<units>{_WHOLE}|nought) |^ *)point(?P<places>(?: (?:{_UNDER_TEN}|zero|nought|oh)\b)+)"
_ENGLISH_NUMBER = re.compile(
    rf"\b(?:(?:(?P<whole>{_WHOLE}) and )?(?P<top>an?|{_UNDER_100})[- ]{_PART}"
    rf"|{_DECIMAL}|(?P<alone>{_WHOLE})|^ *(?P<half>half) *$)",
    re.IGNORECASE,
)
# "2 and a third" and "25 hundredths" are partly in digits.
_PARTLY_IN_WORDS = re.compile(
    rf"(?<![\d./])(?:(?P<whole>\d{{1,9}}) and |^ *(?=\d+ [a-z]+ths))"
    rf"(?P<top>an?|{_UNDER_100}|\d{{1,9}})[- ]{_PART}(?=[ .]*$)"
)

_DIGITS = dict(zip("零〇一二两三四五六七八九", (0, 0, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9), strict=True))
_PLACES = {"十": 10, "百": 100, "千": 1000}
_D = "[一二两三四五六七八九]"
_SECTION = rf"(?=[一二两三四五六七八九十])(?:{_D}千(?![克米瓦焦卡]))?零?(?:{_D}百(?!分之))?零?(?:{_D}?十)?{_D}?"
_CHINESE_NUMBER = re.compile(
    rf"(?!一[共起定半样些次元]|两[根边数者])(?P<whole>{_SECTION}(?:亿零?(?:{_SECTION})?)?(?:万零?(?:{_SECTION})?)?|零(?!下))"
    r"(?:点(?P<places>[零〇一二三四五六七八九]+)(?![十刻]|[一二三四五六七八九]?分))?|一元(?![一二]次)"
)
# Beside digits, Chinese numerals are read only where they are plainly part of the number.
_CHINESE_AMONG_DIGITS = re.compile(rf"(?:(?<=又)|(?<=分之)|(?<=根号))(?:{_SECTION})|(?:{_SECTION})(?=分之|又\d|次方)")
_MEASURE = "小时|钟头|分钟|分(?=半)|天|年|月|岁|米|斤|公[斤里]|千[米克]|吨|升"
_AND_A_HALF = re.compile(
    rf"(?<![\d./十百零])(?P<whole>\d{{1,9}}|{_D})(?: and a half|个半(?={_MEASURE})|个?(?P<measure>{_MEASURE})半钟?)"
    rf"|^ *(?:半个?(?={_MEASURE})|half an?(?= [a-z]{{3}}))"
)
_MAY_HAVE_ONE = re.compile(r"[a-zA-Z]{3}|[一-鿿]")


def with_digits(text: str) -> list[tuple[int, int, str]]:
    """The stretches of `text` that spell a number, each with its digits."""
    if not _MAY_HAVE_ONE.search(text):
        return []
    if halves := [(*found.span(), _and_a_half(found)) for found in _AND_A_HALF.finditer(text)]:
        return halves
    if re.search(r"\d", text):
        mixed = [(*found.span(), _fraction(found)) for found in _PARTLY_IN_WORDS.finditer(text)]
        return mixed or [
            (*found.span(), str(_chinese_whole(found[0]))) for found in _CHINESE_AMONG_DIGITS.finditer(text) if found[0]
        ]
    english = [(*found.span(), _english(found)) for found in _ENGLISH_NUMBER.finditer(text)]
    return english or [(*found.span(), _chinese(found)) for found in _CHINESE_NUMBER.finditer(text)]


def _and_a_half(found: re.Match[str]) -> str:
    whole = found["whole"] or "0"
    return f"{_DIGITS.get(whole, whole)}.5{found['measure'] or ''}"


def _english(found: re.Match[str]) -> str:
    if found["half"]:
        return "1/2"
    if found["alone"]:
        return str(_english_whole(found["alone"]))
    if found["places"]:
        places = "".join(str(_ENGLISH.get(word, 0)) for word in found["places"].casefold().split())
        return f"{_english_whole(found['units'] or 'zero')}.{places}"
    return _fraction(found)


def _fraction(found: re.Match[str]) -> str:
    fraction = f"{_english_whole(found['top'])}/{_PARTS[found['part'].lower()]}"
    return f"{_english_whole(found['whole'])} {fraction}" if found["whole"] else fraction


def _english_whole(words: str) -> int:
    if words.isdigit():
        return int(words)
    total = group = 0
    for word in re.split("[-, ]+", words.casefold()):
        if word == "hundred":
            group *= 100
        elif word in _SCALES:
            total, group = total + group * _SCALES[word], 0
        elif word not in ("and", "nought"):
            group += _ENGLISH.get(word, 1)
    return total + group


def _chinese(found: re.Match[str]) -> str:
    if not found["whole"]:
        return "1元"
    places = "".join(str(_DIGITS[char]) for char in found["places"] or "")
    return str(_chinese_whole(found["whole"])) + (f".{places}" if places else "")


def _chinese_whole(numeral: str) -> int:
    total = section = digit = 0
    # In speech a last digit stands one place below the one before it: 一百五 is 150.
    last_place = 1
    for char in numeral:
        if char in _DIGITS:
            digit = _DIGITS[char]
            last_place = last_place if digit else 1
        elif char in _PLACES:
            section, digit, last_place = section + (digit or 1) * _PLACES[char], 0, _PLACES[char] // 10
        else:
            scale = 10**4 if char == "万" else 10**8
            total, section, digit, last_place = total + (section + digit) * scale, 0, 0, scale // 10
    return total + section + digit * last_place
