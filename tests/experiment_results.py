"""An experiment with enough made-up results for every measure."""

from datetime import timedelta
from decimal import Decimal
from itertools import count

from django.utils import timezone

from authoring.experiments.arms import start_experiment
from authoring.experiments.ratings import rate_question
from grading.exercises import set_exercise
from practice.turns import set_turn
from tests.cast import answer, make_revision, make_user
from tests.drafting_team import SKILL


def with_results(cast):
    experiment = start_experiment(cast.classroom, teacher=cast.teacher)
    run = cast.classroom.drafting_runs.create(budget_tokens=1, status="finished")
    other, numbers = make_revision(skill_id=SKILL), count()

    def add_draft(arm, outcome, revisions, spent, is_vetoed=False):
        item = None if is_vetoed or outcome == "unsound" else make_revision(skill_id=SKILL).item
        made = {"outcome": outcome, "revisions": revisions, "item": item, "uses_models": arm == "B"}
        draft = run.drafts.create(skill_id=SKILL, brief={"difficulty": 1}, experiment=experiment, arm=arm, **made)
        cost = Decimal(spent) / 1000
        draft.steps.create(version=1, speaker="proposer", tokens=1000 * spent, cost=cost, seconds=spent or 0.1)
        return item

    def set_to(student, revision, minutes):
        at = timezone.now() + timedelta(minutes=minutes)
        return set_turn(set_exercise(student, revision, origin="practice", at=at)).exercise

    def student_on(arm):
        while experiment.arm_of("student", (student := make_user(f"pupil-{next(numbers)}")).pk) != arm:
            pass
        return student

    for place in range(10):
        add_draft("B", "unsound", 1, 3)
        items = {"A": add_draft("A", "passed", 0, 0), "B": add_draft("B", "passed", place % 2, 5, place == 9)}
        if place == 0:
            served = items
        for arm, clear, interesting, improved in (("A", 10, 2, 1), ("B", 9, 9, 8)):
            student = student_on(arm)
            answer(set_to(student, other, -2), "1", at=timezone.now() - timedelta(minutes=1))
            met = set_to(student, served[arm].live, 0)
            rate_question(met, student=student, is_clear=place < clear, is_interesting=place < interesting)
            answer(set_to(student, other, 0), "5/6" if place < improved else "1")
    return experiment
