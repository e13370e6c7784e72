"""Whether words that are shown while tries remain would state a key."""

import re
import unicodedata
from fractions import Fraction

from grading.languages import TABLES
from grading.written.wording import tokens
from questions.content import Part, Question


def numbers_written(text: str) -> set[Fraction]:
    plain = unicodedata.normalize("NFKC", text).replace("\\.", ".")
    return {Fraction(digits) for digits in re.findall(r"[0-9]{1,70}(?:\.[0-9]{1,70})?", plain)}


def gives_a_key_away(said: str, question: Question, part: Part, *, written: str = "") -> bool:
    """It has all the numbers of this part's key, or one of any key's that is not in the question or `written`."""
    numbers = numbers_written(said)
    spelt = {Fraction(number) for word in tokens(said) if (number := TABLES.number_words.get(word)) is not None}
    seen = numbers_written(f"{question.text_of(part)} {written}")
    for each in question.parts:
        for answer in (answer for key in each.box_keys for answer in key.answers):
            of_key = numbers_written(answer)
            if (numbers & of_key) - seen or (each is part and of_key and of_key <= numbers | spelt):
                return True
    return False
