import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from handwriting.cleaning import CleanPage
from handwriting.local import grammar, recogniser, strips
from handwriting.local.blots import Blot, merged
from handwriting.local.layout import Compound, structured
from handwriting.local.lines import Line, lines_in
from handwriting.local.rows import RowReading, Surroundings, read_row
from handwriting.local.sureness import FEWEST_SYMBOLS_UNASKED, NO_EVIDENCE, SURE_FROM, stand_clear
from handwriting.local.symbols import symbols_in, writing_size
from handwriting.reading import Expectation, Place, ReadLine, words_as_latex
from i18n.languages import UNSPACED

MAY_BE_PROSE_BELOW = 0.77
# More ink than this is a drawing or prose, and would take long to weigh symbol by symbol.
MAX_BLOTS_A_LINE = 90
MAX_BLOTS_A_PAGE = 700
MAX_LINES = 60
# The network looks at each line at these shares of its size.
LOOKS = (1, 0.82, 1.2)


class LocalReader:
    name = "local"

    def read(self, page: CleanPage, expectation: Expectation) -> Sequence[ReadLine]:
        return [
            ReadLine(
                reading.latex,
                place_of(whole, page),
                round(reading.confidence, 3),
                sure=reading.evidence.chance >= SURE_FROM,
                words=reading.words,
                alternatives=reading.alternatives,
                glyphs=reading.glyphs,
            )
            for whole, reading in readings_of(page, expectation)
        ]


def readings_of(page: CleanPage, expectation: Expectation) -> Iterator[tuple[Blot, RowReading]]:
    """Each line's ink, and what it says."""
    lines = lines_in(page.ink)
    around = Surroundings(page, expectation.letters, is_alone=len(lines) == 1, hand=expectation.hand)
    blots_so_far = accumulate(len(line.blots) for line in lines)
    for line, blot_count, is_clear in zip(lines[:MAX_LINES], blots_so_far, stand_clear(lines, page.ink), strict=False):
        is_prose = expectation.is_prose or len(line.blots) > MAX_BLOTS_A_LINE or blot_count > MAX_BLOTS_A_PAGE
        reading = as_prose(line, around) if is_prose else read_line(line, around)
        is_long_enough = expectation.has_question or len(line.symbols) >= FEWEST_SYMBOLS_UNASKED
        yield line.whole, reading if is_clear and is_long_enough else replace(reading, evidence=NO_EVIDENCE)
    if unread := [line.whole for line in lines[MAX_LINES:]]:
        yield merged(unread), RowReading("", 0)


def place_of(blot: Blot, page: CleanPage) -> Place:
    height, width = page.ink.shape
    return Place(blot.left / width, blot.top / height, blot.right / width, blot.bottom / height)


def read_line(line: Line, around: Surroundings) -> RowReading:
    size = writing_size(line.symbols)
    symbols = symbols_in(line.whole, [size * factor for factor in LOOKS])
    reading = read_row(structured(symbols, size), around)
    # The strokes of a Chinese character can pass for a fraction or a root, but then they read badly.
    has_layout = any(isinstance(blot, Compound) for blot in line.blots)
    if reading.confidence < (0.5 if has_layout else MAY_BE_PROSE_BELOW):
        prose = as_prose(line, around)
        # The recogniser takes a+b+c for a word, with a t for each plus sign.
        signs_lost = sum(symbol.chance_of("+") > 0.9 for symbol in symbols) - prose.words.count("+")
        if prose.confidence > 0.5 and has_words(prose.words) and (signs_lost < 2 or not prose.words.isascii()):
            return prose
    return reading


def has_words(text: str) -> bool:
    spelled = re.sub("|".join(grammar.FUNCTIONS), " ", text, flags=re.IGNORECASE)
    words = [word for word in re.findall(r"[A-Za-z][a-z]{2,}", spelled) if re.search("[aeiou]", word)]
    return sum(map(len, words)) >= 7 or len(re.findall(f"[{UNSPACED}]", text)) >= 2


def as_prose(line: Line, around: Surroundings) -> RowReading:
    """The recogniser's own reading. It is never sure: powers and fractions among words are lost."""
    strip = strips.as_photographed(around.page.darkness, line.blots, 0.1, is_alone=around.is_alone)
    text, confidence = recogniser.plain_text(recogniser.recognise(strip))
    return RowReading(words_as_latex(text), min(confidence, 0.9) ** 3, words=text)
