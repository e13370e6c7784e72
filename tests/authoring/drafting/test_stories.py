import pytest

from authoring.drafting.replies import Story
from authoring.drafting.retelling import props_of, retold, story_objections
from authoring.models import Draft
from curriculum.generators import generate
from jobs.running import run_waiting_jobs
from questions.request import GenerationRequest
from tests.authoring.drafting.test_asking import ask
from tests.cast import signed_in
from tests.drafting_team import SKILL, TICKETS, approve_automatically, drafted
from tests.scripted_model import Fault

OPENING = "The class is off to the seaside."
NOUNS = {"goods": "umbrella", "things": "acorn", "society": "art circle", "place": "aquarium"}
STORY = {"opening": OPENING} | {field: {"one": noun, "many": f"{noun}s"} for field, noun in NOUNS.items()}


@pytest.fixture
def teller(db, scripted_model):
    scripted_model.serve("storyteller")
    scripted_model.always("storyteller", STORY)
    return scripted_model


def with_goods(language="en"):
    made = (generate(GenerationRequest(SKILL, 1, language, ("art",)), seed) for seed in range(50))
    return next(each for each in made if "goods" in props_of(each))


def test_a_storyteller_alone_sets_proved_questions_in_the_teachers_theme(cast, teller):
    approve_automatically(cast)
    page = ask(cast, "3 problems on ratio, about our school trip").url
    run_waiting_jobs()
    drafts = Draft.objects.awaiting_approval()
    assert [(draft.item.source, draft.item.seed, draft.item.live.standing) for draft in drafts] == [
        ("model", None, "proved")
    ] * 3
    assert all(draft.question.stem.startswith(OPENING) for draft in drafts)
    assert all(request.data["wanted"] for request in teller.requests)
    assert {request.data["theme"] for request in teller.requests} == {"our school trip"}
    shown = signed_in(cast.teacher).get(page).text
    assert "A model set the scene" in shown and "No model was used" not in shown
    assert OPENING in signed_in(cast.teacher).get(drafts[0].get_absolute_url()).text


def test_a_new_noun_reaches_the_hints_and_solution_and_leaves_the_mathematics_alone():
    made = with_goods()
    question = retold(made.question, Story.model_validate(STORY), props_of(made))
    before, after = made.question.parts[0], question.parts[0]
    assert "sketchbook" in str(before.solution) + str(before.hints) and "sketchbook" not in question.model_dump_json()
    assert "umbrella" in question.stem and " a umbrella" not in question.model_dump_json()
    assert (after.conditions, after.key.answers) == (before.conditions, before.key.answers)
    assert [step.maths for step in after.solution] == [step.maths for step in before.solution]


def test_a_chinese_story_keeps_its_classifier():
    made = with_goods("zh-hans")
    story, props = Story(opening="同学们一起去春游", goods={"one": "相册", "many": "相册"}), props_of(made)
    assert "本" in props["goods"].wanted and not story_objections(story, made.question, props)
    stem = retold(made.question, story, props).stem
    assert stem == "同学们一起去春游。" + made.question.stem.replace("速写本", "相册")


def test_a_story_may_state_no_fact_and_use_no_word_that_the_question_needs():
    made = with_goods()
    question = made.question.model_copy(update={"stem": made.question.stem + " It comes in a bag."})
    openings = [
        "",
        "Sam has 3 hats.",
        "Sam has twelve.",
        "All is half off.",
        "Who came?",
        "They came,",
        "See www.a.b",
        "去春游。",
    ]
    nouns = [("paper bag", "paper bags"), ("metre", "metres"), ("pair of socks",) * 2, ("hat", "coats"), ("$x$",) * 2]
    changes = [{"opening": each} for each in openings] + [{"goods": {"one": one, "many": many}} for one, many in nouns]
    passed = [each for each in [{}, *changes] if not story_objections(Story(**STORY | each), question, props_of(made))]
    assert passed == [{}]


def test_after_three_bad_stories_the_generators_own_stands(cast, teller):
    teller.script("storyteller", Fault(400, "Content Exists Risk"), *[STORY | {"opening": "They go to a casino."}] * 2)
    draft = drafted(cast)
    assert (draft.outcome, draft.item.source, len(teller.requests)) == ("passed", "generator", 3)
    assert "casino" in teller.requests[2].data["objections"][0] and "casino" not in draft.question.stem
    assert "passed the checks" in signed_in(cast.teacher).get(draft.run.get_absolute_url()).text


def test_the_team_writes_a_story_for_a_skill_whose_own_questions_are_bare(cast, team):
    team.script("proposer", TICKETS)
    ask(cast, "one problem on two-step equations, about our school trip")
    run_waiting_jobs()
    assert (Draft.objects.get().skill_id, Draft.objects.get().item.text) == ("two-step-equations", TICKETS["text"])


@pytest.mark.parametrize(
    ("fixture", "skill", "reason"),
    [
        ("team", "equation-of-a-line", "one number for an answer"),
        ("teller", "two-step-equations", "Choose a word-problem skill"),
        ("db", SKILL, "needs a model for the storyteller"),
    ],
)
def test_a_run_with_no_model_says_why(request, cast, fixture, skill, reason):
    request.getfixturevalue(fixture)
    page = signed_in(cast.teacher).get(ask(cast, "one problem", skill=skill).url).text
    assert "No model was used" in page and reason in page
