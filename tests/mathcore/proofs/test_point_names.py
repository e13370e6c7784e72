from itertools import permutations
from string import ascii_uppercase

import pytest

from mathcore.proofs.problem import Figure, _statements


@pytest.mark.parametrize("sign", ["∥", "⊥", "="])
def test_no_pair_of_points_is_taken_for_an_abbreviation(sign):
    figure = Figure({name: complex(number, number**2) for number, name in enumerate(ascii_uppercase)})
    for pair in map("".join, permutations(ascii_uppercase.replace("XY", ""), 2)):
        for text in (f"XY{sign}{pair}", f"{pair}{sign}XY"):
            assert len(_statements([text], figure)) == 1, text
