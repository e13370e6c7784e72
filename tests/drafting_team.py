"""A scripted team of models, and sound problems for it to propose."""

import itertools

from authoring.drafting.approval import set_class_drafting
from authoring.drafting.brief import Brief
from authoring.drafting.runs import start_run
from authoring.drafting.team import ROLES
from authoring.models import Draft
from jobs.running import run_waiting_jobs

SKILL = "linear-equation-problems"
NO_OBJECTION = {"bloom_level": "apply", "objections": []}
TOO_WORDY = {"bloom_level": "apply", "objections": [{"code": "READING_LEVEL", "advice": "Use shorter sentences."}]}
STEREOTYPE = {"objections": [{"code": "STEREOTYPE", "advice": "Do not give only the boys the lifting."}]}


def problem(text, equation, answer, unit, /, **changes):
    return {
        "text": text,
        "unknowns": {"n": "positive_integer"},
        "equations": [equation],
        "answer": {"n": str(answer)},
        "unit": unit,
        "solution": [
            {"text": "Write what the story says.", "maths": equation},
            {"text": "Solve it.", "maths": f"n={answer}"},
        ],
        "hints": ["Call the number you want $n$."],
        "likely_errors": [{"name": "one too many", "answer": str(answer + 1), "feedback": "Check it in the story."}],
        "skills": [SKILL],
        "difficulty": 2,
    } | changes


COACHES = problem(
    "A school hires coaches for a trip. With 45 seats on each, 15 students are left standing. "
    "With 50 seats on each, every seat is filled and nobody stands. How many coaches are hired?",
    "45*n+15=50*n",
    3,
    "coaches",
)
TOWER = problem(
    "[student] designs a tower with a roof 6 m tall. Each storey is 4 m tall, and the whole tower is 54 m tall. "
    "How many storeys does it have?",
    "4*n+6=54",
    12,
    "storeys",
    hints=["Take the roof off [student]'s tower first."],
)
TICKETS = problem(
    "Museum tickets cost £7 each, and there is one booking fee of £5. A group pays £68. How many tickets is that?",
    "7*n+5=68",
    9,
    "tickets",
)


def assemble(server, *problems):
    """Every role has a model. The solver truly knows these problems, and the reviewers object to nothing."""
    server.serve(*ROLES)
    answers = {each["text"][-30:]: each["answer"]["n"] for each in (COACHES, TOWER, TICKETS, *problems)}
    server.always("solver", lambda request: solved(answers[request.data["text"][-30:]]))
    server.always("pedagogy", NO_OBJECTION)
    server.always("fairness", NO_OBJECTION)
    return server


def solved(answer):
    return {"working": "I wrote the story as an equation and solved it.", "finding": "solved", "answer": str(answer)}


def ruling(decision):
    return {"reason": "That is my view of it.", "decision": decision}


def in_turn(*steps):
    turns = itertools.cycle(steps)
    return lambda request: next(turns)


def approve_automatically(cast):
    set_class_drafting(cast.classroom, teacher=cast.teacher, drafts_ahead=True, approves_automatically=True)


def begin(cast, count=1, budget_tokens=None, **brief):
    briefs = [Brief(**{"skill": SKILL, "difficulty": 2} | brief)] * count
    return start_run(cast.classroom, briefs, teacher=cast.teacher, budget_tokens=budget_tokens)


def drafted(cast, **brief):
    run = begin(cast, **brief)
    run_waiting_jobs()
    return Draft.objects.with_details().get(run=run)


def calls(server):
    return [request.model for request in server.requests]


def objection_codes(draft):
    return [objection["code"] for step in draft.steps.order_by("pk") for objection in step.objections]
