"""Nobody is shown a key while it can still earn marks, for them or for a classmate."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.enrolment import end_enrolment
from assignments.composing import chosen_question, generated_question, skill_to_master
from assignments.doing import hand_in, start_sitting
from assignments.editing import change_assignment, close_assignment, copy_assignment, make_allowance, set_assignment
from assignments.in_play import fingerprints_in_play
from assignments.until_mastered import next_practice
from assignments.worksheets import issue_versions, mistake_sheets
from authoring.drafting.serving import drafted_for
from authoring.models import Draft, DraftingRun
from curriculum import pool
from curriculum.generators.variety import variety_of
from grading.exercises import give_up, set_exercise
from grading.progress import progress_of
from grading.submit import NotAcceptedError
from practice.loop import personal_request, question_for
from practice.turns import set_turn
from questions.models import Item, Skill
from questions.request import GenerationRequest
from tests.assignments.homework import SECRET_STEP, assign, begin, do, exercises_of, score, sitting_of, sum_to
from tests.assignments.test_release import question_page
from tests.cast import answer, signed_in

MANY, FEW = "two-step-equations", "area-of-circles"
QUIZ = {"late_days": 0, "marks_release": "after_due"}


def stock(skill, count):
    made = []
    for seed in range(count):
        avoid = frozenset(each.item.fingerprint for each in made)
        made.append(pool.generate_into_pool(GenerationRequest(skill, avoid=avoid), seed))
    return made


def set_work(cast, questions, kind="chosen", **settings):
    return set_assignment(
        teacher=cast.teacher, classroom=cast.classroom, kind=kind, title="Quiz", questions=questions, **settings
    )


def different_numbers(cast, skill, count=1):
    questions = [generated_question(Skill.objects.get(pk=skill), 1, teacher=cast.teacher) for _ in range(count)]
    return set_work(cast, questions, "generated", solutions_release="at_once", tries=1)


def served(student, skill, times=10):
    request = GenerationRequest(skill)
    return {question_for(student, personal_request(student, request)).item.fingerprint for _ in range(times)}


def shows_key(exercise):
    return progress_of(type(exercise).objects.get(pk=exercise.pk)).parts[0].shows_solution


def test_practice_serves_no_question_of_tomorrows_quiz_until_the_quiz_is_over(cast, later):
    on_the_shelf = stock(MANY, 4)
    tomorrow = timezone.now() + timedelta(days=1)
    questions = [chosen_question(each.item) for each in on_the_shelf]
    set_work(cast, questions, opens_at=tomorrow, due_at=tomorrow + timedelta(hours=1), late_days=2)
    in_the_quiz = {each.item.fingerprint for each in on_the_shelf}
    assert served(cast.student, MANY).isdisjoint(in_the_quiz)
    later(days=2)
    assert fingerprints_in_play(cast.student.pk, MANY) == in_the_quiz
    later(days=2)
    assert fingerprints_in_play(cast.student.pk, MANY) == set()


def test_a_reserved_question_is_not_served_even_when_the_generator_has_no_other(cast):
    everything = frozenset(each.item.fingerprint for each in stock(FEW, 30))
    with pytest.raises(pool.NoSoundQuestionError):
        pool.question_for(GenerationRequest(FEW, reserved=everything))


def test_practice_serves_none_of_the_numbers_that_a_classmate_was_issued(cast):
    assignment = different_numbers(cast, MANY, count=3)
    issued = {each.revision.item.fingerprint for each in begin(assignment, cast.classmate)}
    assert served(cast.student, MANY).isdisjoint(issued)


def test_practice_until_mastered_serves_no_question_of_a_quiz(cast):
    shelved = [pool.generate_into_pool(GenerationRequest(MANY, difficulty), 1) for difficulty in (1, 2, 3)]
    set_work(cast, [chosen_question(each.item) for each in shelved])
    sitting = sitting_of(set_work(cast, [skill_to_master(Skill.objects.get(pk=MANY))], "mastery"), cast.student)
    start_sitting(sitting, language="en")
    assert next_practice(sitting, language="en").exercise.revision not in shelved


def test_an_approved_draft_leaves_practice_while_it_is_set(cast):
    (revision,) = stock(MANY, 1)
    Item.objects.update(shelf="", author=cast.teacher)
    run = DraftingRun.objects.create(classroom=cast.classroom, budget_tokens=1)
    Draft.objects.create(run=run, item=revision.item, skill_id=MANY, brief={}, uses_models=False)
    assert drafted_for(cast.student, personal_request(cast.student, GenerationRequest(MANY))) == revision
    set_work(cast, [chosen_question(revision.item)])
    assert drafted_for(cast.student, personal_request(cast.student, GenerationRequest(MANY))) is None


def test_a_key_met_in_practice_is_put_away_once_its_question_is_set(cast):
    (met,) = stock(MANY, 1)
    turn = set_turn(set_exercise(cast.student, met, origin="practice"))
    give_up(turn.exercise, 0)
    pages = [turn.get_absolute_url(), reverse("practice:mistake_book")]
    client = signed_in(cast.student)
    assert "See how it is done" in client.get(pages[1]).text
    set_work(cast, [chosen_question(met.item)])
    assert not shows_key(turn.exercise)
    assert "no solution to show" in client.get(pages[0]).text
    assert "See how it is done" not in client.get(pages[1]).text
    fold = reverse("practice:mistake_solution", args=[cast.student.submissions.get().pk])
    assert "no solution to show" in client.get(fold).text


def test_a_printed_mistake_book_holds_no_question_that_is_set(cast):
    give_up(set_turn(set_exercise(cast.student, stock(MANY, 1)[0], origin="practice")).exercise, 0)
    [(before,)] = [sheet.questions for sheet in mistake_sheets([cast.student], language="en")]
    evidence = cast.student.submissions.get().evidence
    same = pool.generate_into_pool(GenerationRequest(MANY), evidence.pk)
    assert same.question == before
    set_work(cast, [chosen_question(same.item)])
    assert mistake_sheets([cast.student], language="en")[0].questions != [before]


@pytest.mark.parametrize("ending", ["hands in", "is excused", "leaves", "runs out of days"])
def test_solutions_wait_for_a_classmate_who_could_still_start_late(cast, later, ending):
    assignment = assign(cast, sum_to(11))
    begin(assignment, cast.student)
    hand_in(sitting_of(assignment, cast.student))
    later(days=2)
    assert SECRET_STEP not in question_page(assignment, cast.student)
    assert "waiting for 1 student" in signed_in(cast.teacher).get(assignment.get_absolute_url()).text
    if ending == "hands in":
        begin(assignment, cast.classmate)
        hand_in(sitting_of(assignment, cast.classmate))
    elif ending == "is excused":
        make_allowance(sitting_of(assignment, cast.classmate), teacher=cast.teacher, is_excused=True)
    elif ending == "leaves":
        end_enrolment(cast.classroom, cast.classmate)
    else:
        later(days=5, hours=23)
        assert SECRET_STEP not in question_page(assignment, cast.student)
        later(hours=2)
    assert SECRET_STEP in question_page(assignment, cast.student)


def test_solutions_wait_while_the_same_question_is_set_again_in_the_class(cast):
    first = assign(cast, sum_to(11))
    do(first, cast.student, "1")
    copy_assignment(first, teacher=cast.teacher, classroom=cast.classroom)
    close_assignment(first, teacher=cast.teacher)
    hand_in(sitting_of(first, cast.student))
    assert not shows_key(exercises_of(first, cast.student)[0])


def test_numbers_of_ones_own_are_solved_at_once_unless_a_classmate_has_them_too(cast):
    own, shared = different_numbers(cast, MANY), different_numbers(cast, MANY)
    issue_versions(shared, teacher=cast.teacher, versions=1, language="en")
    (mine,), (ours,) = begin(own, cast.student), begin(shared, cast.student)
    for exercise in (mine, ours):
        answer(exercise, "98765")
    assert (shows_key(mine), shows_key(ours)) == (True, False)
    begin(shared, cast.classmate)
    hand_in(sitting_of(shared, cast.classmate))
    assert shows_key(ours)


def test_a_small_generators_keys_wait_for_classmates_who_have_yet_to_be_issued(cast):
    assert variety_of(FEW, 1) < 20 < 100 < variety_of(MANY, 1)
    assignment = different_numbers(cast, FEW, count=6)
    exercise = begin(assignment, cast.student)[0]
    answer(exercise, "98765")
    assert not shows_key(exercise)
    make_allowance(sitting_of(assignment, cast.classmate), teacher=cast.teacher, is_excused=True)
    assignment.questions.update(item=stock(MANY, 1)[0].item)
    assert shows_key(exercise)


def closed_quiz_whose_key_was_seen(cast, later):
    assignment = assign(cast, sum_to(11), **QUIZ)
    for student in (cast.student, cast.classmate):
        do(assignment, student, "1")
    close_assignment(assignment, teacher=cast.teacher)
    later(minutes=1)
    assert SECRET_STEP in question_page(assignment, cast.student)
    return assignment


def test_a_later_due_time_reopens_a_quiz_only_for_those_who_have_not_seen_its_keys(cast, later):
    assignment = closed_quiz_whose_key_was_seen(cast, later)
    settings = signed_in(cast.teacher).get(reverse("assignments:settings", args=[assignment.pk]))
    assert "1 student has seen solutions" in settings.text
    change_assignment(assignment, teacher=cast.teacher, due_at=timezone.now() + timedelta(days=1))
    with pytest.raises(NotAcceptedError):
        answer(exercises_of(assignment, cast.student)[0], "11")
    assert SECRET_STEP not in question_page(assignment, cast.student)
    answer(exercises_of(assignment, cast.classmate)[0], "11")
    assert [score(assignment, each).marks for each in (cast.student, cast.classmate)] == [0, 1]


def test_a_key_read_through_the_api_counts_as_seen(cast, later):
    assignment = closed_quiz_whose_key_was_seen(cast, later)
    (exercise,) = exercises_of(assignment, cast.classmate)
    signed_in(cast.classmate).get(sitting_of(assignment, cast.classmate).get_absolute_url())
    assert signed_in(cast.classmate).get(f"/api/v1/exercises/{exercise.pk}/").json()["parts"][0]["key"]
    change_assignment(assignment, teacher=cast.teacher, due_at=timezone.now() + timedelta(days=1))
    assert not sitting_of(assignment, cast.classmate).accepts_answers


def test_work_handed_back_reopens_a_seen_question_only_if_the_teacher_says_so(cast, later):
    assignment = closed_quiz_whose_key_was_seen(cast, later)
    page = reverse("assignments:work", args=[sitting_of(assignment, cast.student).pk])
    more_time = {"extra_minutes": 30, "reopen": "on"}
    for sent, is_open in ((more_time, False), (more_time | {"forget_keys": "on"}, True)):
        assert signed_in(cast.teacher).post(page, sent).status_code == 302
        assert progress_of(exercises_of(assignment, cast.student)[0]).parts[0].is_open == is_open


def test_more_tries_do_not_reopen_a_question_whose_key_was_seen(cast):
    assignment = assign(cast, tries=1, solutions_release="at_once")
    do(assignment, cast.student, "1", "2")
    assert SECRET_STEP in question_page(assignment, cast.student, 0)
    change_assignment(assignment, teacher=cast.teacher, tries=3)
    assert [progress_of(each).parts[0].is_open for each in exercises_of(assignment, cast.student)] == [
        False,
        True,
        True,
    ]


def test_an_open_practice_question_is_replaced_once_it_is_set(cast):
    (met,) = stock(MANY, 1)
    turn = set_turn(set_exercise(cast.student, met, origin="practice"))
    set_work(cast, [chosen_question(met.item)])
    page = signed_in(cast.student).get(turn.get_absolute_url(), follow=True)
    assert page.context["turn"].exercise.revision != met


def test_a_teacher_who_moves_a_due_time_is_told_who_stays_closed_and_the_student_why(cast, later):
    assignment = closed_quiz_whose_key_was_seen(cast, later)
    teacher, address = signed_in(cast.teacher), reverse("assignments:settings", args=[assignment.pk])
    page = teacher.get(address)
    assert "may have met its answers in other work" in page.text
    sent = {field.name: field.value() for field in page.context["form"] if field.value() is not None}
    sent |= {"opens_at": "", "due_at": f"{timezone.now() + timedelta(days=1):%Y-%m-%dT%H:%M}"}
    said = [str(each) for each in teacher.post(address, sent, follow=True).context["messages"]]
    assert ">Student</a>" in said[0] and "Classmate" not in said[0]
    make_allowance(sitting_of(assignment, cast.student), teacher=cast.teacher, reopen=True)
    assert "You have seen the solution to this" in question_page(assignment, cast.student)
