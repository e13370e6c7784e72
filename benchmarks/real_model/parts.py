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
from grading.accuracy.agreement import SURE
from grading.models import Submission
from jobs.running import run_waiting_jobs
from llmgateway.errors import GatewayError
from llmgateway.models import Endpoint, LanguageModel, RoleModel, Trace
from llmgateway.roles import Role
from llmgateway.self_test import try_model
from tests.cast import make_cast
from tests.written_answers import class_answers, hand_in

SKILLS = ("linear-equation-problems", "ratio-problems", "percentage-problems", "money-problems", "adding-problems")
THEMES = ("our school trip", "a cake sale", "the school play", "a visit to a farm", "sports day", "the book fair")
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


def marking(count: int) -> Figure:
    texts, right = zip(*class_answers(count), strict=True)
    handed_in = hand_in(make_cast(), texts)
    run_waiting_jobs()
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


def drafting(count: int, *, writes_only_stories: bool) -> Figure:
    """A run for each draft, so that one which spends its budget counts as not accepted and the rest go on."""
    classroom = Classroom.objects.create(name=f"only stories: {writes_only_stories}", grade=8)
    endings: Counter[str] = Counter()
    accepted = confirmed = 0
    if writes_only_stories:
        RoleModel.objects.exclude(role=Role.STORYTELLER).delete()
    for place in range(count):
        skill, theme = SKILLS[place % len(SKILLS)], THEMES[place % len(THEMES)]
        run = start_run(classroom, [Brief(skill=skill, difficulty=1 + place % 2, instruction=f"about {theme}")])
        run_waiting_jobs()
        draft = Draft.objects.with_details().get(run=run)
        is_accepted = draft.item is not None and draft.item.source == "model" and draft.outcome != "disputed"
        ending = "accepted" if is_accepted else "generator's story" if draft.outcome == "passed" else draft.outcome
        endings[draft.run.status if draft.run.status != DraftingRun.Status.FINISHED else ending] += 1
        for step in draft.steps.order_by("pk"):
            print("  ", step.version, step.speaker, step.reply, step.objections)
        if is_accepted and draft.question and (conditions := draft.question.parts[0].conditions):
            accepted, confirmed = accepted + 1, confirmed + confirms(conditions)
            print(f"ACCEPTED ({theme}) {text_of(draft.question)} {conditions.answer} {confirms(conditions)=}")
        print(f"After {place + 1}: {_tally(endings)}", flush=True)
    figure = f"{accepted} of {count} accepted, {confirmed} confirmed by SymPy; {_tally(endings)}"
    return figure, confirmed == accepted and not endings.keys() & {"running", "failed"}


def _tally(counts: Counter[str]) -> str:
    return ", ".join(f"{number} {name}" for name, number in counts.most_common())
