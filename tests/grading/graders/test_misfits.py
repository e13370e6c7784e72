"""A wrong order, tree, table, diagram or drawing is told why it cannot be right."""

import pytest

from grading.graders import grader_for
from grading.graders.protocol import Marking
from i18n import say
from questions.answers import Answer
from questions.content import Question, Task
from questions.parts import ChartPart, OrderPart, TablePart, TransformPart, TreePart, VennPart
from questions.parts.gaps import Cell


def cells(text):
    return tuple(Cell(answer=each[1:]) if each[0] == "?" else Cell(text=each) for each in text.split())


def table(text, width, kind="", **fields):
    task = Task(kind=kind) if kind else None
    return TablePart(cells=cells(text), column_count=width, task=task, **{"head_column": True} | fields)


def told(part, text):
    answer = Answer(blanks=tuple(text.split("; "))) if hasattr(part, "cells") else Answer(text=text)
    return grader_for(part).mark(Marking(Question(parts=(part,)), part, answer, "en")).message


DECIMALS = OrderPart(items=("$8.07$", "$8.5$", "$8.7$", "$8.57$", "$8.507$"), right_order=(0, 1, 4, 3, 2))
FACTORS = TreePart(holds="factors", cells=cells("165 3 ?55 ?5 ?11"), depths=(0, 1, 1, 2, 2))
CHANCES = TreePart(cells=(Cell(), *cells("0.3 ?0.7")), depths=(0, 1, 1))
TOTALS = table("Boys 3 ?4 7 Girls ?5 6 11 Total 8 10 18", 4)
COUNTS = VennPart(cells=cells("?5 4 ?3 ?8"), task=Task(kind="venn", arguments={"totals": {"A": 9, "B": 7, "all": 20}}))
MEMBERS = VennPart(cells=cells("?2 ?6 ?3 ?5"), lists_members=True)
TRIANGLE = TransformPart(answer="corner (0, 0); corner (2, 0); corner (0, 1)")


@pytest.mark.parametrize(
    ("part", "text", "reason"),
    [
        (DECIMALS, "0 1 2 3 4", "they are $8.70$ and $8.57$"),
        (OrderPart(items=tuple("abcd"), right_order=(0, 1, 2, 3)), "0 3 1 2", "places 2 and 3"),
        (FACTORS, "55; 1; 55", "1 is not prime"),
        (FACTORS, "55; 5; 13", "5 × 13 is not 55"),
        (FACTORS, "55; 5; 10", "10 is not prime"),
        (CHANCES, "0.6", "0.3 + 0.6 does not"),
        (CHANCES, "7", "cannot be 7"),
        (TreePart(holds="frequencies", cells=cells("40 15 ?25"), depths=(0, 1, 1)), "35", "15 + 35 is not 40"),
        (TOTALS, "2; 5", "A row misses its total: 3 + 2 is not 7. A column misses its total: 2 + 6 is not 10."),
        (table("Flour 2 6 Milk 3 ?9", 3, "ratio table"), "7", "6 : 7 is not the same ratio as 2 : 3"),
        (table("x 1 2 y 5 ?8", 3, "table of values"), "7", "2 and 7 does not fit"),
        (table("× 3 4 ?12", 2, "operation table", head_row=True), "7", "4 and 3, the headings"),
        (COUNTS, "9; 3; 4", "circles holds 9 + 4"),
        (COUNTS, "5; 3; 9", "whole diagram holds 5 + 4 + 3 + 9"),
        (MEMBERS, "2, 6; 6; 3; 5", "6 is written twice"),
        (MEMBERS, "2, 6; -; 3; 5", "Test 6 against"),
        (ChartPart(cells=(Cell(name="Cats", answer="4"),)), "6", "reads 6 on the scale"),
        (ChartPart(drawn_as="scatter", cells=cells("?(3,5)")), "(5, 3)", "across first"),
        (TRIANGLE, "corner (3, 3); corner (5, 3); corner (3, 4)", "wrong place"),
        (TRIANGLE, "corner (3, 3); corner (1, 3); corner (3, 4)", "faces the wrong way"),
        (TRIANGLE, "corner (3, 3); corner (6, 3); corner (3, 4)", "not the lengths"),
    ],
)
def test_the_reason_comes_from_the_students_own_answer_in_both_languages(part, text, reason):
    message = told(part, text)
    assert reason in message.replace("\\", "")
    assert "。" in say(message, "zh-hans")


def test_neighbours_are_not_named_where_swapping_them_is_the_key():
    assert told(DECIMALS, "0 1 3 4 2").startswith("Just two neighbours")


@pytest.mark.parametrize(
    ("part", "text"),
    [
        (TreePart(cells=(Cell(), *cells("0.3 ?0.5")), depths=(0, 1, 1)), "0.6"),
        (table("x 1 2 3 y 2 4 ?6", 4), "7"),
        (TOTALS, "-; 5"),
        (FACTORS, "55; 11; 5"),
    ],
)
def test_no_rule_is_claimed_that_the_question_lacks_or_the_student_keeps(part, text):
    assert told(part, text) == ""
