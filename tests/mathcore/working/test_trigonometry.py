import pytest

from grading.management.commands.check_work import Command as CheckWork

TOWER = {
    "text": "From 49 m away, the elevation of the top of a tower is 36°. How tall is it? Round to one decimal place.",
    "key": "35.6",
    "tolerance": {"decimal_places": 1},
    "unit": "m",
    "marks": 3,
}


@pytest.mark.parametrize("ratio", [r"\tan36^\circ=\frac{BC}{49}", r"\frac{BC}{49}=\tan36^\circ", "tan36=BC/49"])
def test_the_side_bc_is_not_read_as_because(ratio):
    result = CheckWork().result_for(TOWER | {"lines": [ratio, r"BC=49\times\tan36^\circ\approx35.6"]}, "en")
    assert (result["marks"], result["wrong_lines"]) == (3, [])
