import json
import threading

import pytest

from authoring.models import Draft
from llmgateway.models import RoleModel
from questions.models import Item
from tests.drafting_team import (
    COACHES,
    NO_OBJECTION,
    STEREOTYPE,
    TICKETS,
    TOO_WORDY,
    TOWER,
    approve_automatically,
    calls,
    drafted,
    objection_codes,
    ruling,
    solved,
)

WRONG_KEY = COACHES | {"answer": {"n": "5"}}


def test_a_draft_is_mended_on_the_second_round_and_the_broken_one_costs_one_call(cast, team):
    team.script("proposer", WRONG_KEY, COACHES)
    draft = drafted(cast)
    assert (draft.outcome, draft.revisions, draft.item.status) == ("passed", 1, "draft")
    assert calls(team)[:3] == ["proposer", "proposer", "solver"] and len(calls(team)) == 5
    revising = team.requests[1].data
    assert revising["your_draft"]["answer"] == {"n": "5"}
    assert revising["objections"][0]["code"] == "WRONG_ANSWER" and "n = 3" in revising["objections"][0]["advice"]
    assert team.requests[2].data == {"text": COACHES["text"]}


def test_an_answer_may_be_a_bare_number_even_where_the_server_enforces_the_schema(cast, team):
    team.script("proposer", COACHES | {"answer": {"n": 3}})
    assert drafted(cast).outcome == "passed"
    fields = team.requests[0].body["response_format"]["json_schema"]["schema"]["properties"]
    assert {"type": "number"} in fields["answer"]["additionalProperties"]["anyOf"]


def test_the_reviewers_work_side_by_side(cast, team):
    both_are_asked = threading.Barrier(2, timeout=30)
    for role in ("pedagogy", "fairness"):
        team.script(role, lambda request: (both_are_asked.wait(), NO_OBJECTION)[1])
    team.script("proposer", COACHES)
    assert drafted(cast).outcome == "passed" and not both_are_asked.broken


@pytest.mark.parametrize("reading", [solved(-3), {"finding": "impossible"}])
def test_the_blind_solver_stops_15_empty_seats_modelled_as_15_standing(cast, team, reading):
    approve_automatically(cast)
    text = COACHES["text"].replace("15 students are left standing", "there are 15 empty seats")
    team.always("proposer", COACHES | {"text": text})
    team.always("solver", reading)
    team.script("arbiter", ruling("accept"))
    draft = drafted(cast)
    assert not any(step.objections for step in draft.steps.filter(speaker="validator"))
    assert set(objection_codes(draft)) == {"SOLVER_DISAGREES" if reading["finding"] == "solved" else "AMBIGUOUS"}
    assert draft.outcome == "unsound" and not Item.objects.exists()
    assert calls(team) == ["proposer", "solver", "proposer", "proposer", "proposer", "arbiter"]


@pytest.mark.parametrize(
    ("decision", "outcome", "status"), [("accept", "settled", "published"), ("hand_to_teacher", "disputed", "draft")]
)
def test_the_arbiter_settles_a_sound_draft_after_three_revisions(cast, team, decision, outcome, status):
    approve_automatically(cast)
    team.script("proposer", COACHES, COACHES, COACHES, WRONG_KEY)
    team.always("pedagogy", TOO_WORDY)
    team.script("arbiter", ruling(decision))
    draft = drafted(cast)
    assert (draft.outcome, draft.revisions, draft.item.status) == (outcome, 3, status)
    assert draft.question.parts[0].key.answers == ("3",)
    assert draft.objections == TOO_WORDY["objections"]


def test_the_arbiter_may_start_afresh_but_only_once(cast, team):
    team.script("proposer", *[WRONG_KEY] * 4, TICKETS)
    team.always("proposer", WRONG_KEY)
    team.always("arbiter", ruling("start_afresh"))
    assert drafted(cast).question.stem == TICKETS["text"]
    afresh = team.requests_to("proposer")[4].data
    assert afresh["arbiter_says"] and "your_draft" not in afresh
    assert drafted(cast).outcome == "unsound" and len(team.requests_to("proposer")) == 5 + 8


def test_a_fairness_refusal_goes_to_the_teacher_whatever_the_arbiter_says(cast, team):
    approve_automatically(cast)
    team.always("proposer", COACHES)
    team.always("fairness", STEREOTYPE)
    team.script("arbiter", ruling("accept"))
    draft = drafted(cast)
    assert (draft.outcome, draft.item.status) == ("disputed", "draft")
    assert team.requests_to("proposer")[1].data["objections"] == [{"from": "fairness"} | STEREOTYPE["objections"][0]]


def test_a_reviewer_whose_reply_is_unusable_has_not_approved(cast, team):
    approve_automatically(cast)
    RoleModel.objects.filter(role="arbiter").delete()
    team.always("proposer", COACHES)
    team.always("fairness", "Looks fine to me!")
    draft = drafted(cast)
    assert (draft.outcome, draft.item.status, draft.objections[0]["code"]) == ("disputed", "draft", "BAD_REPLY")


def test_a_personalisation_that_breaks_the_mathematics_is_set_aside(cast, team):
    team.script("proposer", COACHES)
    team.script("personaliser", TOWER | {"text": TOWER["text"].replace("54", "58")})
    draft = drafted(cast, interest="architecture", mastery=0.3)
    assert (draft.outcome, draft.question.stem) == ("passed", COACHES["text"])
    assert objection_codes(draft) == ["TEXT_MISMATCH"]
    assert team.requests_to("personaliser")[0].data["request"]["mastery"] == 0.3


def test_a_personalisation_that_keeps_the_text_is_reviewed_but_not_solved_again(cast, team):
    team.script("proposer", COACHES)
    team.script("personaliser", COACHES | {"hints": ["Count the students in two ways."]})
    draft = drafted(cast, interest="travel")
    assert draft.question.parts[0].hints == ("Count the students in two ways.",)
    assert [calls(team).count(role) for role in ("solver", "pedagogy", "fairness")] == [1, 2, 2]


@pytest.mark.parametrize(
    "twin",
    [
        COACHES | {"text": "Boxes of 45 leave 15 eggs over, and as many boxes of 50 hold them all. How many boxes?"},
        json.loads(json.dumps(COACHES | {"likely_errors": []}).replace("45", "55").replace("50", "60")),
    ],
    ids=["same numbers", "same story"],
)
def test_a_near_duplicate_is_dropped(cast, team, twin):
    team.script("proposer", COACHES)
    team.always("proposer", twin)
    team.always("arbiter", ruling("accept"))
    assert [drafted(cast).outcome for _ in range(2)] == [Draft.Outcome.PASSED, Draft.Outcome.DUPLICATE]
    assert Item.objects.count() == 1


def test_a_question_with_a_link_another_language_or_no_solution_goes_back(cast, team):
    faults = [{"hints": ["See [this](https://example.org)."]}, {"text": COACHES["text"] + "请作答。"}, {"solution": []}]
    team.script("proposer", *(COACHES | fault for fault in faults), COACHES)
    assert objection_codes(drafted(cast)) == ["LINK", "WRONG_LANGUAGE", "INCOMPLETE"]


def test_a_key_in_another_unit_than_the_text_asks_for_is_stopped(cast, team):
    text = "Four equal planks and a 6 m beam are 54 m long in all. How many metres long is one plank?"
    team.script("proposer", *(TOWER | {"text": text, "unit": unit} for unit in ("cm", "m")))
    team.always("solver", solved("12 m"))
    draft = drafted(cast)
    assert objection_codes(draft) == ["SOLVER_DISAGREES"] and draft.question.parts[0].key.unit == "m"


def test_words_inside_a_line_of_mathematics_are_read_by_the_fairness_reviewer(cast, team):
    line = r"n=3\text{ coaches of boys}"
    team.script("proposer", COACHES | {"solution": [*COACHES["solution"], {"maths": line}]})
    drafted(cast)
    words = team.requests_to("fairness")[0].data["words"]
    assert line in words and "n=3" not in words
