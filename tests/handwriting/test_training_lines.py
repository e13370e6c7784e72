import re
from random import Random

import numpy as np
import pytest

from handwriting.local.network import BAR, known_symbols
from scripts.pen import drawings, one_symbol
from scripts.train_reader.formulas import SYMBOLS, Formulas, parsed
from scripts.train_reader.glyphs import normalised
from scripts.train_reader.hands import Hand


def test_the_shipped_network_knows_the_symbols_that_training_would_teach():
    assert known_symbols() == list(SYMBOLS)


def test_training_lines_teach_no_arithmetic():
    formulas = Formulas(["0+0=00"], Random(0))
    texts = ["".join(map(str, formulas.next())) for _ in range(1500)]
    sums = [list(map(int, found.groups())) for text in texts if (found := re.fullmatch(r"(\d)\+(\d)=(\d\d)", text))]
    assert len(sums) > 100
    assert sum(left + right == total for left, right, total in sums) < 0.05 * len(sums)


def test_a_composed_line_labels_its_bar_its_power_and_its_index():
    random = np.random.default_rng(0)
    bank = {symbol: {"drawn": [normalised(one_symbol(symbol, random))]} for symbol in drawings()}
    marks = Hand(bank, Random(0)).row(parsed(r"\frac{x^2}{a_1}-3"))
    assert [(mark.symbol, mark.level) for mark in marks] == [
        (BAR, 0), ("x", 0), ("2", 1), ("a", 0), ("1", 2), ("-", 0), ("3", 0),
    ]  # fmt: skip


def test_working_with_a_sign_that_has_no_glyphs_is_left_out():
    with pytest.raises(ValueError, match="overline"):
        parsed(r"0.\overline{3}")
