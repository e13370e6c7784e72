import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from curriculum.generators import catalogue
from curriculum.search import LONGEST_TERM, search


def skills(*options):
    call_command("skills", *options, stdout=(printed := StringIO()))
    return [json.loads(line) for line in printed.getvalue().splitlines()]


@pytest.mark.parametrize(
    ("term", "skill"),
    [
        ("PYTHAGORUS", "pythagoras"),
        ("circumfrence", "circumference"),
        ("8.G.C.9", "volume-of-round-solids"),
        ("GCSE G18", "arcs-and-sectors"),
        ("乘法公式", "special-products"),
        ("对项角", "intersecting-lines"),
        ("hfc", "hcf-and-lcm"),
    ],
)
def test_a_skill_is_found_by_a_misspelling_a_code_or_a_section(term, skill):
    assert skill in search(term)[:3]


@pytest.mark.parametrize("term", ["photosynthesis", "(((", "%", "光合作用"])
def test_what_is_not_taught_finds_nothing(term):
    assert search(term) == []


def test_the_command_lists_every_skill_with_its_standards_and_lesson():
    rows = {row["id"]: row for row in skills("--language", "zh-hans")}
    assert rows.keys() == catalogue().keys()
    assert {"8.G.B.7", "KS3 G14", "GCSE G20", "PEP 20.1"} <= set(rows["pythagoras"]["standards"])
    assert "斜边" in rows["pythagoras"]["lesson"]


def test_the_command_refuses_a_term_past_its_limit():
    with pytest.raises(CommandError, match=str(LONGEST_TERM)):
        skills("--search", "x" * (LONGEST_TERM + 1))
