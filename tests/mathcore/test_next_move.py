import re

import pytest

from mathcore.next_move import next_move_after
from mathcore.working import check_working
from tests.mathcore.routes import ROUTES


@pytest.mark.parametrize(("form", "route"), ROUTES, ids=[route[0][0] for _, route in ROUTES])
def test_each_line_gets_the_move_that_follows_it_and_no_number_that_it_lacks(form, route):
    given, *lines = (line for line, _ in route)
    for count, (line, name) in enumerate(route):
        move = next_move_after(check_working(lines[:count], given=given), given=given, form=form)
        assert (line, move.name) == (line, name)
        assert set(re.findall(r"\d+", move.message.say("en"))) <= set(re.findall(r"\d+", line))
        assert re.search("[一-龥]", move.message.say("zh-hans"))


def test_the_move_starts_from_the_line_before_a_wrong_one():
    working = check_working(["3x+6=18", "3x=24", "x=8"], given="3(x+2)=18")
    assert next_move_after(working).message.say("en") == "Undo the addition: subtract $6$ from both sides."


@pytest.mark.parametrize(
    "line", ["1/0+x=2", "x^(10^9)+x=1", "9^9^9^9+1", "(1, 2)", "0x=0", "x-x=1", "sqrt(-4)", "x∈{1}"]
)
def test_a_line_with_no_value_or_no_move_is_no_error(line):
    move = next_move_after(check_working([line]))
    assert move is None or move.message.say("en")
