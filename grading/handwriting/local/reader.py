import re
from collections.abc import Sequence

from grading.handwriting.cleaning import CleanPage
from grading.handwriting.local import grammar, recogniser, strips
from grading.handwriting.local.layout import Compound
from grading.handwriting.local.lines import Line, lines_in
from grading.handwriting.local.rows import RowReading, Surroundings, read_row
from grading.handwriting.reading import Expectation, Place, ReadLine, words_as_latex

SURE_FROM = 0.77
# A line with more blots than this is a drawing or prose, and would take long to weigh symbol by symbol.
MAX_BLOTS_A_LINE = 90
MAX_LINES = 80


class LocalReader:
    name = "local"

    def read(self, page: CleanPage, expectation: Expectation) -> Sequence[ReadLine]:
        lines = lines_in(page.ink)[:MAX_LINES]
        around = Surroundings(page, expectation.letters, is_alone=len(lines) == 1)
        height, width = page.ink.shape
        read = []
        for line in lines:
            reading, whole = read_line(line, around, expectation), line.whole
            read.append(
                ReadLine(
                    reading.latex,
                    Place(whole.left / width, whole.top / height, whole.right / width, whole.bottom / height),
                    round(reading.confidence, 3),
                    sure=reading.confidence >= SURE_FROM,
                    words=reading.words,
                    alternatives=reading.alternatives,
                )
            )
        return read


def read_line(line: Line, around: Surroundings, expectation: Expectation) -> RowReading:
    if expectation.is_prose or len(line.blots) > MAX_BLOTS_A_LINE:
        return as_prose(line, around)
    reading = read_row(line.blots, around)
    if reading.confidence < SURE_FROM and not any(isinstance(blot, Compound) for blot in line.blots):
        prose = as_prose(line, around)
        if prose.confidence > 0.5 and has_words(prose.words):
            return prose
    return reading


def has_words(text: str) -> bool:
    spelled = re.sub("|".join(grammar.FUNCTIONS), " ", text, flags=re.IGNORECASE)
    words = [word for word in re.findall(r"[A-Za-z][a-z]{2,}", spelled) if re.search("[aeiou]", word)]
    return sum(map(len, words)) >= 7 or len(re.findall(r"[\u4e00-\u9fff]", text)) >= 4


def as_prose(line: Line, around: Surroundings) -> RowReading:
    """The recogniser's own reading. It is never sure: powers and fractions among words are lost."""
    strip = strips.as_photographed(around.page.darkness, line.blots, 0.1, is_alone=around.is_alone)
    text, confidence = recogniser.plain_text(recogniser.recognise(strip))
    return RowReading(words_as_latex(text), min(confidence, 0.9) ** 3, words=text)
