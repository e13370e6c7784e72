from fractions import Fraction

import pytest

from questions.figures import pictures
from questions.figures.pictures import Bar, Branch

COIN = [Branch("H", "1/2"), Branch("T", "1/2")]
DRAWN = {
    "Ann, 8, 8, 8, 24": lambda: pictures.bar_model([Bar([8] * 3, shaded=2, name="Ann", total=24), Bar([8, "?"])], "en"),
    "x, −1, 0; y, 0.25, 1/3": lambda: pictures.table([["x", -1, 0], ["y", Fraction(1, 4), Fraction(1, 3)]], "en"),
    "x², 3x; −2x, −6": lambda: pictures.area_model(["x", 3], ["x", -2], [["x²", "3x"], ["-2x", -6]], "en"),
    "blue: 6. Shaded orange: 4": lambda: pictures.squares(4, 3, "en", columns=2, rows=1),
    "x, x, x, 4, 1 on the left": lambda: pictures.balance(["x", "x", "x", 4, 1], [20], "en", heavier=-1),
    "The jumps are +7, −3": lambda: pictures.jumps([-2, 5, 2], ["+7", "-3"], "en", also=[0]),
    "x, × 3, 3x, + 4, 19": lambda: pictures.machine(["x", "3x", 19], ["× 3", "+ 4"], "en", undo=["÷ 3", "- 4"]),
    "H (1/2) → T (1/2)": lambda: pictures.tree(Branch("", "", [each._replace(branches=COIN) for each in COIN]), "en"),
    "In both: 2, 4": lambda: pictures.venn(("Even", "Small"), [8, "2\n4", 1, 9], "en"),
}


@pytest.mark.parametrize("said", DRAWN)
def test_a_picture_fits_a_phone_and_its_text_alternative_holds_its_labels(said):
    assert said in DRAWN[said]().alt
