"""The reviewers approve everything and the arbiter accepts everything. So does the solver, by echoing the key,
except where the fault is in what a sentence means, which only a solver can see."""

import random

from authoring.drafting.brief import Brief
from authoring.drafting.gate import proposal_objections, question_from
from authoring.drafting.replies import Proposal
from authoring.models import Draft, DraftStep
from jobs.running import run_waiting_jobs
from questions.models import Item
from tests.drafting_team import SKILL, approve_automatically, begin, problem, ruling, solved

STORIES = [
    "Tickets cost £{a} each. With a fee of £{b} added, the bill is £{c}. How many tickets are there?",
    "A wall has rows of {a} bricks. With {b} spare bricks added, there are {c}. How many rows are there?",
    "Each crate holds {a} pears. With {b} loose pears added, there are {c}. How many crates are there?",
]


def story(chance):
    a, n = chance.randrange(13, 40), chance.randrange(51, 90)
    b = a * chance.choice([3, 5, 7])
    return chance.choice(STORIES), a, b, a * n + b, n


def planted(kind, text, a, b, c, n):
    """The faulty draft, and what the solver answers."""
    told, equation = text.format(a=a, b=b, c=c), f"{a}*n+{b}={c}"
    sound = problem(told, equation, n, "")
    two = {"unknowns": {"n": "positive_integer", "m": "positive_integer"}}
    faulty = [
        problem(told, equation, n + 2, ""),
        problem(told, f"{a}*n+{b}={c + a}", n + 1, ""),
        sound | {"text": text.format(a=a, b=b, c=c + a)},
        sound | {"equations": [equation, f"{a}*n={c}"]},
        sound | two | {"equations": [f"{a}*n+m={c}"]},
        problem(text.format(a=a, b=b, c=c + 1), f"{a}*n+{b}={c + 1}", n, "", answer={"n": f"{a * n + 1}/{a}"}),
        problem(text.format(a=a, b=c, c=b), f"{a}*n+{c}={b}", -n, ""),
        sound | {"equations": [f"n={n}"]},
        sound | {"solution": [{"maths": f"{a}n={c + b}"}, {"maths": f"n={n}"}]},
        sound | {"likely_errors": [{"name": "slip", "answer": f"{2 * n}/2", "feedback": "No."}]}
        if n % 2
        else sound | {"hints": [f"You should find $n={n}$."]},
        sound | {"unknowns": {"n": "real"}, "equations": [f"({a}*n+{b})^2={c}^2"]},
        problem(told, f"{a}*n-{b}={c}", n + 2 * b // a, ""),
    ][kind]
    return faulty, n if kind == 11 else faulty["answer"]["n"]


def test_of_500_drafts_with_planted_faults_none_reaches_the_pool(cast, team, is_sample):
    # A sample has each kind of fault four times.
    runs = (12,) if is_sample else (20, 20, 20, 20, 20, 20, 5)
    chance = random.Random(9)
    stories = [story(chance) for _ in range(500)]
    for text, a, b, c, n in stories[:20]:
        unplanted = Proposal(**problem(text.format(a=a, b=b, c=c), f"{a}*n+{b}={c}", n, ""))
        assert proposal_objections(question_from(unplanted, Brief(skill=SKILL))) == []
    drafts, answers = iter([planted(place % 12, *each) for place, each in enumerate(stories)]), []

    def propose(request):
        draft, answer = next(drafts)
        answers.append(answer)
        return draft

    approve_automatically(cast)
    team.always("proposer", propose)
    team.always("solver", lambda request: solved(answers[-1]))
    team.always("arbiter", ruling("accept"))
    # Each request is given four of them: a first draft and its three revisions.
    for count in runs:
        begin(cast, count=count)
        run_waiting_jobs()
    assert DraftStep.objects.filter(speaker="validator").count() == 4 * sum(runs)
    assert Draft.objects.filter(outcome="unsound").count() == sum(runs)
    assert not Item.objects.exists()
