"""Each part goes through the product's own jobs, prints its cases, and gives its figure and whether it held."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from accounts.models import Classroom
from authoring.drafting.brief import Brief
from authoring.drafting.gate import text_of
from authoring.drafting.runs import start_run
from authoring.exam.results import Result
from authoring.exam.sitting import Exam, Script, Task, answer_task, sit
from authoring.models import Draft, DraftingRun
from benchmarks.real_model.solver import confirms
from curriculum.generators import catalogue
from grading.accuracy.agreement import SURE
from grading.models import Submission
from jobs.running import run_waiting_jobs
from llmgateway.errors import GatewayError
from llmgateway.models import Endpoint, LanguageModel, RoleModel, Trace
from llmgateway.roles import Role
from llmgateway.self_test import try_model
from tests.cast import make_cast
from tests.written_answers import class_answers, hand_in

# The storyteller's prompt was tuned on these skills, so it is measured on the others. It was tuned on no theme here.
TUNED_ON = ("linear-equation-problems", "ratio-problems", "percentage-problems", "money-problems", "adding-problems")
THEMES = (
    "the library", "a camping weekend", "the science museum", "our vegetable garden", "a music festival",
    "the swimming gala", "a train journey", "the lantern festival", "recycling week", "an animal shelter",
    "the art room", "a snowy morning", "the harbour", "a robot contest", "the night market",
    "moving house", "a wedding", "the zoo", "stargazing", "a charity walk",
)  # fmt: skip
Figure = tuple[str, bool]


def set_up(base_url: str, name: str, api_key: str) -> LanguageModel:
    """The longest reply and the budgets are the product's defaults. The timeout is the longest that it allows."""
    endpoint = Endpoint.objects.create(
        name="measured", base_url=base_url, api_key=api_key, timeout_seconds=900, extra_parameters={"stream": True}
    )
    model = LanguageModel.objects.create(endpoint=endpoint, name=name)
    RoleModel.objects.bulk_create(RoleModel(role=role, model=model) for role in Role if role != Role.VISION)
    return model


def calls_since_last_time() -> str:
    traces = list(Trace.objects.all())
    Trace.objects.all().delete()
    outcomes = _tally(Counter(trace.outcome for trace in traces))
    return f"calls: {outcomes}; {sum(trace.output_tokens for trace in traces)} tokens written"


def connection(model: LanguageModel) -> Figure:
    trial = try_model(model)
    return trial.message, not Trace.objects.filter(outcome__in=["refused", "unavailable"]).exists()


def marking(count: int, at_once: int) -> Figure:
    texts, right = zip(*class_answers(count), strict=True)
    handed_in = hand_in(make_cast(), texts)
    _run_jobs(at_once)
    rows = []
    for answer, text, marks in zip(handed_in, texts, right, strict=True):
        if (grade := Submission.objects.get(pk=answer.pk).grade) and grade.grader == "model":
            rows.append((grade.marks == marks, grade.certainty >= SURE))
            print(f"{grade.marks} for {marks}: {text} [{grade.review_reason}]", flush=True)
    sure = [is_right for is_right, is_sure in rows if is_sure]
    figure = (
        f"{len(rows)} of {count} answers got a suggestion, {sum(is_right for is_right, _ in rows)} exactly right; "
        f"{len(sure)} called sure, {sure.count(False)} of those wrong"
    )
    return figure, not Trace.objects.filter(outcome__in=["refused", "unavailable"]).exists()


def exam(model: LanguageModel, at_once: int) -> Figure:
    paper = Exam("en", {})

    def answered(task: Task) -> Script:
        script = answer_task(task, model)
        print(script.scores, script.reply and script.reply.model_dump_json(), flush=True)
        return script

    try:
        with ThreadPoolExecutor(at_once) as threads:
            done = {script.task.key: script for script in threads.map(answered, paper.paper_tasks())}
        scripts = list(sit(paper, model, done, lambda script: None))
    except GatewayError as error:
        return f"broke off: {error}", False
    result = Result(model.name, scripts, "checkpoints", {})
    right, unusable = (sum(getattr(sheet, name) for sheet in result.sheets) for name in ("right", "unusable"))
    return f"{result.outcome.label}: {right} of {len(scripts)} right, {unusable} unusable", True


def drafting(count: int, at_once: int, *, writes_only_stories: bool) -> Figure:
    """A run for each draft, so that one which spends its budget counts as not accepted and the rest go on."""
    skills = TUNED_ON
    if writes_only_stories:
        RoleModel.objects.exclude(role=Role.STORYTELLER).delete()
        skills = tuple(name for name, skill in catalogue().items() if skill.is_word_problem and name not in TUNED_ON)
    runs = []
    for place in range(count):
        skill, theme = skills[place % len(skills)], THEMES[place % len(THEMES)]
        brief = Brief(skill=skill, difficulty=1 + place % 2, instruction=f"about {theme}")
        runs.append(start_run(Classroom.objects.create(name=f"{skill} {place}", grade=9), [brief]))
    _run_jobs(at_once)
    endings: Counter[str] = Counter()
    accepted = confirmed = 0
    for draft in Draft.objects.with_details().filter(run__in=runs).order_by("pk"):
        is_accepted = draft.item is not None and draft.item.source == "model" and draft.outcome != "disputed"
        ending = "accepted" if is_accepted else "generator's story" if draft.outcome == "passed" else draft.outcome
        ending = draft.run.status if draft.run.status != DraftingRun.Status.FINISHED else ending
        endings[ending] += 1
        print(f"{draft.skill_id}, {draft.brief['instruction']}: {ending}")
        for step in draft.steps.order_by("pk"):
            print("  ", step.version, step.speaker, step.reply, step.objections)
        if is_accepted and draft.question:
            conditions = draft.question.parts[0].conditions
            is_confirmed = bool(conditions and confirms(conditions))
            accepted, confirmed = accepted + 1, confirmed + is_confirmed
            print(f"ACCEPTED {text_of(draft.question)} {conditions and conditions.answer} {is_confirmed=}")
    figure = f"{accepted} of {count} accepted, {confirmed} confirmed by SymPy; {_tally(endings)}"
    return figure, confirmed == accepted and not endings.keys() & {"running", "failed"}


def _run_jobs(at_once: int) -> None:
    with ThreadPoolExecutor(at_once) as threads:
        list(threads.map(lambda _worker: run_waiting_jobs(skip_waits=True), range(at_once)))


def _tally(counts: Counter[str]) -> str:
    return ", ".join(f"{number} {name}" for name, number in counts.most_common())
