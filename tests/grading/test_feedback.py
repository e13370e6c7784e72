import json
import time

import pytest
from django.urls import reverse
from django.utils import translation

from grading import feedback
from grading.explaining import Why, gives_too_much
from grading.feedback import FeedbackContext, write_feedback
from grading.outcomes import Finding, Outcome
from grading.pages import explanations
from grading.progress import progress_of
from grading.written.wording import tokens
from llmgateway.models import LanguageModel
from questions.content import Key, Option
from questions.parts import BlanksPart, CalculationPart, ChoicePart, MatchingPart
from questions.parts.matching import Pair
from tests.assignments.homework import assign, do
from tests.cast import answer, practise, signed_in
from tests.scripted_model import Fault, Says, Stall
from tests.written_answers import PLANTS, mark

EQUATION = CalculationPart(prompt="Solve $2x+1=15$.", given="2x+1=15", marks=3, key=Key(answers=("x=7",)))
SLIPPED = Outcome.scored(1, 3, findings=(Finding(status="right", line=0), Finding(status="wrong", line=1)))


def address(name, submission, number=0):
    return reverse(f"grading:{name}", args=[submission.exercise_id, 0, submission.grade_id, number])


def reworded(cast, submission, number=0):
    response = signed_in(cast.student).post(address("reworded", submission, number))
    return [json.loads(line) for line in response.getvalue().splitlines()]


def slip(cast):
    return answer(practise(cast.student, EQUATION), lines=["2x=16", "x=8"])


def test_feedback_says_what_was_good_and_where_it_went_wrong(cast):
    assert write_feedback(SLIPPED, cast.submission) == "You have 1 step right. Look again at line 2."


@pytest.mark.parametrize(
    ("context", "advice"),
    [
        (FeedbackContext(guesses_rapidly=True), "Take your time"),
        (FeedbackContext(mastery=0.9), "only a slip"),
        (FeedbackContext(recurring_misconceptions=("signs",)), "caught you before"),
    ],
)
def test_the_advice_suits_the_students_level_and_history(cast, monkeypatch, context, advice):
    monkeypatch.setattr(feedback, "context_for", lambda submission: context)
    assert advice in write_feedback(Outcome.scored(0, 1, misconception="signs"), cast.submission)


@pytest.mark.parametrize(
    ("language", "message", "most"), [("en", "word " * 52, 60), ("zh-hans", "字" * 135, 150)], ids=range(2)
)
def test_advice_gives_way_so_that_feedback_stays_short(cast, monkeypatch, language, message, most):
    monkeypatch.setattr(feedback, "context_for", lambda submission: FeedbackContext(guesses_rapidly=True))
    cast.submission.language = language
    with translation.override(language):
        written = write_feedback(Outcome.scored(0, 1, message=message), cast.submission)
    assert message in written
    assert len(tokens(written)) <= most


def test_feedback_on_a_right_answer_costs_no_query(cast, django_assert_num_queries):
    submission = cast.submission
    with django_assert_num_queries(0):
        assert write_feedback(Outcome.scored(1, 1), submission) == "Well done."


def test_why_is_answered_with_no_model(cast):
    submission, client = slip(cast), signed_in(cast.student)
    assert address("why", submission, 1) in client.get(reverse("practice:turn", args=[submission.exercise_id])).text
    assert "does not say the same" in client.get(address("why", submission, 1)).text
    assert "carries an earlier mistake" in client.get(address("why", submission, 2)).text
    assert client.get(address("why", submission, 99)).status_code == 404


def test_nothing_is_explained_while_marks_are_withheld_or_only_suggested(cast, scripted_model):
    scripted_model.serve("feedback")
    (withheld,) = do(assign(cast, EQUATION, marks_release="by_hand"), cast.student, "x=8")
    suggested = answer(practise(cast.student, PLANTS), "Photosynthesis needs light.")
    client = signed_in(cast.student)
    for submission in (withheld, suggested):
        assert client.get(address("why", submission)).status_code == 404
        assert client.post(address("reworded", submission)).status_code == 404


@pytest.mark.parametrize(
    ("said", "is_refused"),
    [
        ("Look at line 1, where 15 became 16. Take the 1 from both sides.", False),
        ("第1行移项时没有变号，再算一次。", False),
        ("So x = 7.", True),
        ("It should be ７.", True),
        ("You should get seven.", True),
        ("答案是七。", True),
        ("The line should read 2x = 14.", True),
        ("This deserves full marks.", True),
        ("我给你3分。", True),
        ("and so on " * 40, True),
    ],
    ids=range(10),
)
def test_a_models_wording_may_not_give_the_answer_or_speak_of_marks(cast, said, is_refused):
    submission = slip(cast)
    assert (
        gives_too_much(said, Why.about(progress_of(submission.exercise).parts[0], submission.grade_id, 0)) == is_refused
    )


def test_a_missed_key_point_may_not_be_given_away(cast):
    submission = answer(practise(cast.student, PLANTS), "Photosynthesis needs light.")
    mark(cast, [submission], [1])
    why = Why.about(progress_of(submission.exercise).parts[0], submission.grade_id, 2)
    assert gives_too_much("Say that its starch runs out.", why)
    assert not gives_too_much("Think about what photosynthesis is for.", why)


def test_a_choice_that_can_be_tried_again_is_never_put_to_the_model(cast, scripted_model):
    scripted_model.serve("feedback")
    options = (Option(text="Red"), Option(text="Blue", credit=1), Option(text="Green"))
    submission = answer(practise(cast.student, ChoicePart(options=options)), choices=[0])
    assert (reworded(cast, submission), scripted_model.requests) == ([], [])


def test_a_rewording_is_streamed_once_and_the_model_is_not_told_the_key(transactional_db, cast, scripted_model):
    scripted_model.serve("feedback")
    scripted_model.script("feedback", "Nearly there. Look at the sign.")
    submission = slip(cast)
    assert reworded(cast, submission) == [{"text": "Nearly there. "}, {"text": "Look at the sign."}, {"done": True}]
    assert reworded(cast, submission) == [{"text": "Nearly there. Look at the sign."}, {"done": True}]
    (request,) = scripted_model.requests
    assert "7" not in str(request.data | {"mastery": None})
    assert submission.grades.count() == 1


def test_a_rewording_that_fails_or_gives_too_much_never_completes(transactional_db, cast, scripted_model):
    scripted_model.serve("feedback")
    LanguageModel.objects.update(starts_in_thought=False)
    scripted_model.script(
        "feedback", Fault(401), Says("Nearly. And then", finish_reason=None), "Nearly. It is 7. Go on."
    )
    submission = slip(cast)
    nearly = [{"text": "Nearly. "}]
    assert [reworded(cast, submission) for _ in range(4)] == [[], nearly, nearly, []]
    assert len(scripted_model.requests) == 3


def test_a_model_that_hangs_holds_no_web_thread(transactional_db, cast, scripted_model, monkeypatch):
    monkeypatch.setattr(explanations, "PATIENCE_SECONDS", 0.05)
    scripted_model.serve("feedback")
    scripted_model.script("feedback", Stall())
    scripted_model.always("feedback", Fault(401))
    submission = slip(cast)
    assert reworded(cast, submission) == []
    assert signed_in(cast.student).post(address("reworded", submission)).status_code == 429
    while not scripted_model.requests:
        time.sleep(0.01)
    scripted_model.stopping.set()
    with explanations.PLACES:
        assert not submission.grade.explanations.exists()


def test_why_speaks_of_the_row_or_the_blank_that_is_wrong(cast):
    pairs = [Pair(left="1", right="one"), Pair(left="2", right="two")]
    matched = answer(practise(cast.student, MatchingPart(pairs=pairs)), matches=["two", "one"])
    blanks = BlanksPart(prompt="_____ _____", blanks=[Key(answers=["1"]), Key(answers=["2"])])
    filled = answer(practise(cast.student, blanks), blanks=["3", "2"])
    client = signed_in(cast.student)
    assert "do not go together" in client.get(address("why", matched, 1)).text
    assert "not what goes in the blank" in client.get(address("why", filled, 1)).text
