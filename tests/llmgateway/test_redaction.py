import pytest

from llmgateway.redaction import Redactor


@pytest.mark.parametrize(
    ("known", "written", "sent"),
    [
        (
            ["Amy Tan"],
            "amy  tan: Amy's tan x = \\tan x, Miss Tan",
            "[student]: [student]'s tan x = \\tan x, Miss [student]",
        ),
        (["Li Wei"], "我是Li Wei, the line's weight", "我是[student], the line's weight"),
        (["王小明"], "我是王 小明，小明算得3", "我是[student]，[student]算得3"),
        (["20260417"], "学号２０２６０４１７, 0.20260417, 202604170", "学号[student], 0.20260417, 202604170"),
        (["12", "x", ""], "x = 12", "x = 12"),
        (["José"], "JOSE\u0301 wrote", "[student] wrote"),
    ],
)
def test_names_and_numbers_go_and_the_mathematics_stays(known, written, sent):
    assert Redactor(known).text(written) == sent


def test_nested_values_are_redacted():
    assert Redactor(["Amy", "20260417"]).values({"a": [{"b": "Amy"}, 20260417, 3]}) == {
        "a": [{"b": "[student]"}, "[student]", 3]
    }
