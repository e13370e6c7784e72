import pytest
from django.urls import reverse

from authoring.editor.question_form import QuestionForm, editor_data
from curriculum.generators import generate
from grading.marking import override_grade
from grading.models import Submission
from jobs.running import run_waiting_jobs
from questions.bank import add_question
from questions.content import Alternative, Key, Option, Question, Step
from questions.models import Item
from questions.parts import (
    BlanksPart,
    CalculationPart,
    ChoicePart,
    DescriptionPart,
    EssayPart,
    ExpressionPart,
    GridPart,
    MatchingPart,
    MultipleChoicePart,
    NumericPart,
    TrueFalsePart,
)
from questions.parts.matching import Pair
from questions.parts.written import Criterion, KeyPoint
from questions.request import GenerationRequest
from tests.cast import ADD_FRACTIONS, answer, practise, signed_in

NEW = reverse("authoring:new_question")
PARTS = [
    ADD_FRACTIONS,
    ChoicePart(
        prompt="Odd?",
        options=(Option(text="1", credit=1), Option(text="2", credit=0.25, feedback="No", misconception="parity")),
    ),
    MultipleChoicePart(
        prompt="Odd?",
        options=(Option(text="1", credit=0.5), Option(text="3", credit=0.5), Option(text="2", credit=-1)),
    ),
    TrueFalsePart(
        prompt="2 is odd.",
        options=(Option(text="True", feedback="No"), Option(text="False", credit=1)),
    ),
    BlanksPart(
        prompt="_____, _____",
        blanks=(
            Key(answers=("Ada",), is_text=True, case_matters=True),
            Key(answers=("3",), unit="cm", alternatives=(Alternative(answer="4", credit=0.5),)),
        ),
    ),
    ExpressionPart(
        prompt="Expand.",
        key=Key(answers=("2x+2",), form="expanded"),
        solution=(Step(text="One\ntwo"), Step(maths="2x+2")),
    ),
    NumericPart(prompt="Pi?", marks=3, key=Key(answers=("3.14",), form="decimal", tolerance={"relative": 0.05})),
    MatchingPart(prompt="Match.", pairs=(Pair(left="3", right="triangle"), Pair(left="", right="circle"))),
    EssayPart(
        prompt="Why?",
        reference="Because.",
        key_points=(KeyPoint(text="Area", marks=0.5),),
        rubric=(Criterion(name="Clear"),),
    ),
    CalculationPart(
        prompt="Solve.",
        marks=4,
        key=Key(answers=("x=4",), form="solved"),
        scheme={"answer_marks": 0, "milestones": [{"line": "2x=8", "marks": 2}], "findings": {"checking": 1}},
    ),
    DescriptionPart(prompt="Read this.", marks=0),
    GridPart(prompt="Plot it.", grid={"shape": "points", "low": -6, "high": 6, "answer": "(1, 2)"}),
]


def fields(**values):
    part = {f"p0-{name}": value for name, value in ({"type": "numeric"} | values).items()}
    return {"order": "p0", "language": "en", "difficulty": 1} | part


def edit(teacher, item, **changes):
    item.refresh_from_db()
    data = editor_data(item.live.question, item) | {"base": item.live_id, "save": "publish"} | changes
    return signed_in(teacher).post(reverse("authoring:edit_question", args=[item.pk]), data, follow=True)


def test_opening_and_saving_a_question_of_every_type_changes_nothing(cast):
    question = Question(stem="All of them.", parts=tuple(PARTS))
    form = QuestionForm(editor_data(question, Item()), teacher=cast.teacher, original=question)
    assert form.unreadable_fields() == []
    assert form.question().parts == question.parts


def test_a_question_the_validator_can_work_out_is_published_as_proved_with_a_sensible_form(cast):
    data = fields(type="expression", prompt="Factorise $x^2-1$.", given="x^2-1", answers="(x-1)(x+1)")
    signed_in(cast.teacher).post(NEW, data | {"save": "publish"})
    item = Item.objects.get(author=cast.teacher)
    assert (item.status, item.live.standing, item.live.question.parts[0].key.form) == (
        "published",
        "proved",
        "factored",
    )


def test_a_wrong_key_shows_in_the_preview_and_can_be_a_draft_but_not_published(cast):
    client = signed_in(cast.teacher)
    data = fields(prompt="Twice a number is 12. Find it.", equations="2x=12", answers="5")
    assert "To mend before publishing" in client.post(reverse("authoring:preview"), data).text
    refused = client.post(NEW, data | {"save": "publish", "overrule": "on"})
    assert "Not saved yet" in refused.text
    assert "Twice a number is 12" in refused.text
    client.post(NEW, data | {"save": "draft"})
    assert not Item.objects.get(author=cast.teacher).live.may_be_set


def test_a_text_mismatch_can_be_overruled_and_the_bank_says_so(cast):
    client = signed_in(cast.teacher)
    data = fields(prompt="How many legs have 13 spiders' worth of crabs?", equations="x=13*37", answers="481")
    assert "Publish it anyway" in client.post(NEW, data | {"save": "publish"}).text
    client.post(NEW, data | {"save": "publish", "overrule": "on"})
    assert "Text mismatch overruled" in client.get(reverse("authoring:bank")).text


def test_a_key_that_the_text_does_not_work_out_to_is_published_only_if_the_teacher_insists(cast):
    client, data = signed_in(cast.teacher), fields(prompt=r"Work out $7 \times 8$", answers="54") | {"save": "publish"}
    refused = client.post(NEW, data).text
    assert "works out as 56, but the answer given is 54" in refused
    assert "My answer is right" in refused
    client.post(NEW, data | {"overrule": "on"})
    assert Item.objects.get(author=cast.teacher).live.standing == "overruled"


def test_the_tick_is_not_offered_on_a_drafted_question(cast):
    client, data = signed_in(cast.teacher), fields(prompt=r"Work out $7 \times 8$", answers="54")
    item = add_question(Question(parts=(ADD_FRACTIONS,)), source="model", author=cast.teacher)
    page = client.post(reverse("authoring:edit_question", args=[item.pk]), data).text
    assert 'name="is_drafted"' in page
    for shown in (page, client.post(reverse("authoring:preview"), data | {"is_drafted": "1"}).text):
        assert ("Publish it anyway" in shown, "copy it from its page" in shown) == (False, True)


def test_trying_a_question_marks_it_and_records_nothing(cast):
    data = fields(prompt="Simplify 2/4.", answers="1/2")
    tried = [
        signed_in(cast.teacher).post(reverse("authoring:try_answer", args=[0]), data | {"text": text}).text
        for text in ("1/2", "2/4", "3")
    ]
    assert [
        verdict in page for verdict, page in zip(("Right", "Nearly there", "Not yet right"), tried, strict=True)
    ] == [True] * 3
    assert not Submission.objects.exists()


@pytest.mark.parametrize("kind", [part.type for part in PARTS] + ["short_answer", "nonsense"])
def test_a_half_written_part_of_any_type_still_previews(cast, kind):
    data = fields(
        type=kind, prompt="Half $written", marks="many", amount="-1", equations="x=(", **{"options-count": "x"}
    )
    client = signed_in(cast.teacher)
    assert "Half $written" in client.post(NEW, data | {"change": "add_part"}).text
    assert client.post(reverse("authoring:try_answer", args=[0]), data | {"text": "1"}).status_code == 200


def test_an_edit_makes_a_new_revision_and_regrades_all_but_a_teachers_marks(cast):
    wrong_key = NumericPart(prompt="Six sevens?", key=Key(answers=("48",)))
    exercise = practise(cast.student, wrong_key, author=cast.teacher)
    right, overridden = answer(exercise, "42"), answer(exercise, "41")
    override_grade(overridden, teacher=cast.teacher, marks=0.5)
    first = exercise.revision
    edit(cast.teacher, first.item, **{"p0-answers": "42", "regrade": "on"})
    run_waiting_jobs()
    assert [(each.revision, each.grade.marks) for each in Submission.objects.order_by("pk")] == [
        (first, 1),
        (first, 0.5),
    ]
    assert right.grades.count() == 2
    exercise.refresh_from_db()
    assert exercise.revision.number == 2


def test_answers_are_not_regraded_against_options_that_changed_places(cast):
    exercise = practise(cast.student, PARTS[1], author=cast.teacher)
    submission = answer(exercise, choices=(0,))
    swapped = {"p0-options-0-wording": "2", "p0-options-1-wording": "1", "regrade": "on"}
    assert "parts or options: 1" in edit(cast.teacher, exercise.revision.item, **swapped).text
    run_waiting_jobs()
    assert submission.grades.count() == 1


def test_an_edit_made_meanwhile_is_not_overwritten_unawares(cast):
    item = practise(cast.student, author=cast.teacher).revision.item
    opened = item.live_id
    edit(cast.teacher, item, stem="From the laptop.")
    assert "edited elsewhere" in edit(cast.teacher, item, stem="From the phone.", base=opened).text
    assert item.revisions.count() == 2


def test_part_marks_for_another_answer_are_given(cast):
    key = Key(
        answers=("hexagon",),
        is_text=True,
        alternatives=(Alternative(answer="hexagone", credit=0.5, feedback="Spelling."),),
    )
    grade = answer(
        practise(cast.student, BlanksPart(prompt="_____", blanks=(key,), marks=2)), blanks=("Hexagone",)
    ).grade
    assert (grade.marks, "Spelling." in grade.feedback) == (1, True)


def test_a_copy_of_a_generated_question_keeps_its_figure_and_is_still_proved(cast):
    question = generate(GenerationRequest(skill="pythagoras", difficulty=1, language="en"), 1).question
    item = add_question(question, source=Item.Source.GENERATOR)
    client = signed_in(cast.teacher)
    data = client.get(NEW, {"copy": item.pk}).context["form"].data
    client.post(NEW, data | {"base": item.live_id, "save": "publish"})
    copy = Item.objects.get(author=cast.teacher).live
    assert (copy.question, copy.standing) == (question, "proved")


@pytest.mark.parametrize(("stem", "is_proved"), [(None, True), ("Which is wrong?", False)])
def test_a_generated_choice_stays_proved_until_its_words_change(cast, stem, is_proved):
    made = (
        generate(GenerationRequest(skill="ordering-numbers", difficulty=3, language="en"), seed).question
        for seed in range(40)
    )
    question = next(each for each in made if each.parts[0].type == "choice")
    item = add_question(question, source=Item.Source.GENERATOR)
    client = signed_in(cast.teacher)
    data = client.get(NEW, {"copy": item.pk}).context["form"].data
    client.post(NEW, data | {"base": item.live_id, "save": "publish", "stem": stem or question.stem})
    assert (Item.objects.get(author=cast.teacher).live.standing == "proved") is is_proved


def test_every_tick_of_a_mark_scheme_is_saved(cast):
    data = fields(type="calculation", prompt="Twice it is 8.", answers="4", findings=["equations", "checking"])
    signed_in(cast.teacher).post(NEW, data | {"save": "draft"})
    (part,) = Item.objects.get(author=cast.teacher).live.question.parts
    assert (part.marks, part.scheme.findings) == (3, {"equations": 1, "checking": 1})
