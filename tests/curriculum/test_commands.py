import io
import json

import pytest
from django.core.management import CommandError, call_command

PENS = {"id": "pens", "text": "3支笔12元。", "unknowns": {"p": "positive"}, "equations": ["3*p=12"], "answer": {"p": 4}}


def run(*arguments):
    output = io.StringIO()
    call_command(*arguments, stdout=output)
    return [json.loads(line) for line in output.getvalue().splitlines()]


def test_generate_spreads_distinct_items_over_the_difficulties_and_repeats_with_its_seed():
    arguments = ("generate", "--skill", "two-step-equations", "--count", "6", "--seed", "4")
    rows = run(*arguments)
    assert [row["difficulty"] for row in rows] == [1, 2, 3, 1, 2, 3]
    assert len({row["text"] for row in rows}) == 6
    assert run(*arguments) == rows


def test_a_generated_word_problem_is_a_draft_that_validate_accepts(tmp_path):
    rows = run("generate", "--skill", "linear-equation-problems", "--language", "zh-hans")
    file = tmp_path / "drafts.jsonl"
    file.write_text("\n".join(map(json.dumps, rows)))
    assert [(row["id"], row["ok"]) for row in run("validate", file)] == [(row["id"], True) for row in rows]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--skill", "juggling"), "no skill “juggling”"),
        (("--all", "--count", "0"), "from 1 to"),
        (("--skill", "two-step-equations", "--difficulty", "7"), "difficulties 1 to 3"),
    ],
)
def test_generate_says_what_is_wrong_with_its_arguments(arguments, message):
    with pytest.raises(CommandError, match=message):
        run("generate", *arguments)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_a_bad_line_gets_its_own_result_and_stops_nothing(tmp_path, encoding):
    line = json.dumps(PENS, ensure_ascii=False)
    file = tmp_path / "drafts.jsonl"
    file.write_bytes(f'```json\r\n{line},\r\n\r\n{{"id": \r\n{{"id": 7}}\r\n{line}\r\n```'.encode(encoding))
    results = [(row["id"], row["codes"]) for row in run("validate", file)]
    assert results == [("pens", []), (None, ["UNREADABLE"]), (7, ["UNREADABLE"]), ("pens", [])]


def test_an_id_with_half_a_character_is_written_back_as_it_came(tmp_path):
    file, output = tmp_path / "drafts.jsonl", io.TextIOWrapper(io.BytesIO(), encoding="utf-8")
    file.write_text(json.dumps(PENS | {"id": "pens\ud83d"}))
    call_command("validate", file, stdout=output)
    output.seek(0)
    assert json.load(output)["id"] == "pens\ud83d"


def test_a_file_that_is_not_json_lines_is_refused(tmp_path):
    file = tmp_path / "drafts.csv"
    file.write_text("id,text\n1,pens\n")
    with pytest.raises(CommandError, match="not a JSON Lines file"):
        run("validate", file)
