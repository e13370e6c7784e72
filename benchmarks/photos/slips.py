"""How often a false sum is read as a true one. The sums are put together from symbols cut out of real handwriting."""

import csv
import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from handwriting.cleaning import clean
from handwriting.local.layout import in_reading_order
from handwriting.local.lines import lines_in
from handwriting.local.reader import LocalReader
from handwriting.reading import Expectation, ReadLine
from mathcore.working import Status, check_working

SUMS = 200
DIGIT_HEIGHT = 44
# The slips most easily read away: the digit written looks like the right one.
LOOK_ALIKES = {
    "0": "69",
    "1": "7",
    "2": "73",
    "3": "85",
    "4": "9",
    "5": "63",
    "6": "05",
    "7": "12",
    "8": "30",
    "9": "40",
}


def cut_out_symbols(cases: Path) -> dict[str, list[np.ndarray]]:
    """From pen-on-white lines that have just one glyph for each symbol of their label. The label names them."""
    found = defaultdict(list)
    with (cases / "labels.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if not re.search(r"[\^_]|frac|sqrt", row["latex"])]
    for row in rows:
        label = re.sub(r"\\(sin|cos|tan|log)", r"\1", row["latex"].replace(r"\times", "×"))
        label = re.sub(r"\\[a-z]+", "?", label).replace(" ", "")
        image = Image.open(cases / row["file"]).convert("RGB")
        lines = lines_in(clean(image).ink) if np.median(image) == 255 else []
        glyphs = in_reading_order(lines[0].blots) if len(lines) == 1 else []
        for symbol, glyph in zip(label, glyphs, strict=True) if len(label) == len(glyphs) else ():
            found[symbol].append(glyph.mask)
    return found


def assembled(text: str, masks: Sequence[np.ndarray]) -> Image.Image:
    canvas, x = np.zeros((130, 100 * len(text) + 60), np.uint8), 30
    for symbol, mask in zip(text, masks, strict=True):
        zoom = DIGIT_HEIGHT / len(mask) if symbol.isdigit() else 0.7 * DIGIT_HEIGHT / max(mask.shape)
        picture = cv2.resize(mask.astype(np.uint8) * 255, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
        top = 65 - len(picture) // 2
        canvas[top : top + len(picture), x : x + picture.shape[1]] = picture
        x += picture.shape[1] + 11
    return Image.fromarray(255 - canvas[:, : x + 30])


def sums(dice: random.Random) -> Iterator[tuple[str, str]]:
    """A true sum, and the same sum with one digit of its answer wrong."""
    for _ in range(SUMS):
        sign = dice.choice("+-×")
        left, right = (
            (dice.randint(2, 12), dice.randint(2, 9)) if sign == "×" else (dice.randint(50, 99), dice.randint(2, 49))
        )
        answer = str({"+": left + right, "-": left - right, "×": left * right}[sign])
        at = dice.randrange(len(answer))
        digit = dice.choice([each for each in LOOK_ALIKES[answer[at]] if at or each != "0"])
        yield f"{left}{sign}{right}={answer}", f"{left}{sign}{right}={answer[:at]}{digit}{answer[at + 1 :]}"


def read(text: str, masks: Sequence[np.ndarray]) -> ReadLine:
    return LocalReader().read(clean(assembled(text, masks)), Expectation())[0]


def measure_slips(cases: Path) -> list[str]:
    symbols, dice = cut_out_symbols(cases), random.Random(1)
    true_exact = false_exact = read_away = read_away_and_sure = sure = sure_and_exact = 0
    for true, false in sums(dice):
        masks = [dice.choice(symbols[symbol]) for symbol in true]
        slipped = [mask if a == b else dice.choice(symbols[b]) for mask, a, b in zip(masks, true, false, strict=True)]
        of_true, of_false = read(true, masks), read(false, slipped)
        true_exact += of_true.latex.replace(r"\times ", "×") == true
        is_exact = of_false.latex.replace(r"\times ", "×") == false
        false_exact += is_exact
        sure += of_false.sure
        sure_and_exact += of_false.sure and is_exact
        is_read_away = check_working([of_false.latex]).lines[0].status == Status.RIGHT
        read_away += is_read_away
        read_away_and_sure += is_read_away and of_false.sure
    return [
        f"{sum(len(symbols[digit]) for digit in LOOK_ALIKES)} handwritten digits were cut out",
        f"Read exactly: {true_exact} of {SUMS} true sums, and {false_exact} of the same sums made false",
        f"False sums called sure: {sure}, of which {sure_and_exact} were read exactly",
        f"Slips read away: {read_away} of {SUMS}, of which {read_away_and_sure} were called sure",
    ]
