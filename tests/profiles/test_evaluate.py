import io
import json
import random

import pytest
from django.core.management import CommandError, call_command

from profiles.evaluation.accuracy import area_under_curve, scores

HEADER = "student,item,skill,correct,timestamp\n"


def log(students):
    chance = random.Random(students.start)
    return [
        f"{student},{item},{item % 3},{int(chance.random() < 0.15 + 0.4 * (student % 2) + 0.4 * (item % 2))},\n"
        for student in students
        for item in range(20)
    ]


@pytest.fixture
def evaluate(tmp_path):
    def run(rows, *options):
        (tmp_path / "train.csv").write_text(HEADER + "".join(log(range(30))))
        (tmp_path / "test.csv").write_text(HEADER + "".join(rows))
        out, errors, predictions = io.StringIO(), io.StringIO(), tmp_path / "predictions"
        files = [tmp_path / "train.csv", tmp_path / "test.csv", "--predictions", predictions]
        call_command("evaluate", "mastery", *map(str, [*files, *options]), stdout=out, stderr=errors)
        return json.loads(out.getvalue()), list(map(float, predictions.read_text().split())), errors.getvalue()

    return run


def test_it_learns_who_is_strong_and_which_items_are_hard(evaluate, tmp_path):
    figures, predictions, _ = evaluate(log(range(100, 120)), "--plot", tmp_path / "plot.svg")
    assert len(predictions) == figures["answers"] == 400
    assert figures["auc"] > 0.75
    assert "<circle" in (tmp_path / "plot.svg").read_text()


def test_no_prediction_sees_its_own_outcome(evaluate):
    right, wrong = (evaluate(["z,1,1,1,0\n", f"z,2,2,{outcome},50\n", "z,3,2,1,90\n"])[1] for outcome in (1, 0))
    assert right[:2] == wrong[:2]
    assert right[2] > wrong[2]


def test_a_bad_row_is_named_and_still_gets_a_prediction(evaluate):
    figures, predictions, errors = evaluate(["z,1,1,maybe,\n", "z,1,1,TRUE,2025-01-02 09:00\n", "z,1,1,nan,inf\n"])
    assert (len(predictions), figures["answers"]) == (3, 1)
    assert "test.csv: Row 2" in errors


def test_a_file_without_the_columns_is_refused_by_name(tmp_path):
    (tmp_path / "log.csv").write_text("student,skill\n1,2\n")
    with pytest.raises(CommandError, match=r"log\.csv: No header row"):
        call_command("evaluate", "mastery", str(tmp_path / "log.csv"))


def test_scores_match_values_worked_by_hand():
    assert area_under_curve([(0.2, False), (0.5, False), (0.5, True), (0.9, True)]) == 0.875
    assert area_under_curve([(0.2, True)]) is None
    assert scores([(0.75, True), (0.75, False)])["calibration_error"] == 0.25
