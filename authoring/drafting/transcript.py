"""The record of a draft's exchange. A step that is on record is read back, so that none is paid for twice."""

import hashlib
import json
import time
from collections.abc import Callable
from typing import Any

from django.db.models import F
from django.utils.translation import gettext as _

from authoring.drafting.replies import Objection
from authoring.experiments.arms import prompt_version_for
from authoring.models import Draft, DraftingRun, DraftStep
from jobs.running import report_progress
from llmgateway.asking import ask, models_for
from llmgateway.errors import BadReply, Declined, GatewayError
from llmgateway.prompt_files import load_prompt
from llmgateway.replies import Schema

Speaker = DraftStep.Speaker
BAD_REPLY = "BAD_REPLY"
# Those who write are asked afresh each time, and with some randomness, or every draft would be the same.
WRITERS = (Speaker.PROPOSER, Speaker.PERSONALISER, Speaker.STORYTELLER)
WRITING_TEMPERATURE = 0.7
# They are asked side by side, so each may spend only its share of what is left.
REVIEWERS = (Speaker.PEDAGOGY, Speaker.FAIRNESS)


class RunStoppedError(Exception):
    """A teacher has stopped the run."""


def objections_in(*steps: DraftStep) -> list[Objection]:
    return [Objection.model_validate(objection) for step in steps for objection in step.objections]


class Transcript:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.steps = {(step.version, step.speaker): step for step in draft.steps.all()}

    def check(self, version: int, speaker: str, find: Callable[[], list[Objection]]) -> DraftStep:
        """A check by our own code. It is kept too, since what is a duplicate changes with time."""
        if step := self.steps.get((version, speaker)):
            return step
        started = time.monotonic()
        objections = find()
        return self.keep(DraftStep(version=version, speaker=speaker, seconds=time.monotonic() - started), objections)

    def ask(
        self,
        version: int,
        speaker: str,
        schema: type[Schema],
        data: dict[str, Any],
        judge: Callable[[Schema], list[Objection]] = lambda reply: [],
    ) -> DraftStep:
        """`judge` says what the reply holds against the draft. An unusable reply is an objection, never a pass."""
        if step := self.steps.get((version, speaker)):
            return step
        prompt = load_prompt(f"authoring/{speaker}", prompt_version_for(self.draft, speaker))
        step = DraftStep(version=version, speaker=speaker, sent=data, prompt_version=prompt.version)
        if speaker not in WRITERS:
            asked = [prompt.text, [(model.pk, model.name) for model in models_for(speaker)], data]
            step.digest = hashlib.sha256(json.dumps(asked, sort_keys=True).encode()).hexdigest()
        refusal = ""
        if earlier := self.reusable(step.digest):
            step.reply, step.model, step.is_reused = earlier.reply, earlier.model, True
        else:
            refusal = self._call(step, prompt.name, schema)
        if not step.reply:
            step.digest = ""
            advice = refusal or _("The model's reply could not be used.")
            return self.keep(step, [Objection(code=BAD_REPLY, advice=advice)])
        return self.keep(step, judge(schema.model_validate(step.reply)))

    def reusable(self, digest: str) -> DraftStep | None:
        return DraftStep.objects.exclude(digest="").filter(digest=digest).first() if digest else None

    def keep(self, step: DraftStep, objections: list[Objection]) -> DraftStep:
        step.draft, step.objections = self.draft, [objection.model_dump() for objection in objections]
        step.save()
        self.steps[step.version, step.speaker] = step
        return step

    def _call(self, step: DraftStep, prompt: str, schema: type[Schema]) -> str:
        """Fills in the step. Returns the endpoint's reason if it declined this one request."""
        report_progress(0, 1, step.speaker)
        run = DraftingRun.objects.get(pk=self.draft.run_id)
        if run.status != DraftingRun.Status.RUNNING:
            raise RunStoppedError
        left, refusal = run.budget_tokens - run.tokens_spent(), ""
        try:
            reply = ask(
                step.speaker,
                prompt,
                schema,
                data=step.sent,
                version=step.prompt_version,
                about=f"draft:{self.draft.pk}",
                temperature=WRITING_TEMPERATURE if step.speaker in WRITERS else 0,
                budget_tokens=left // len(REVIEWERS) if step.speaker in REVIEWERS else left,
            )
        except BadReply as error:
            trace = error.trace
        except Declined as error:
            trace, refusal = error.trace, str(error)
        except GatewayError as error:
            if error.trace:
                DraftingRun.objects.filter(pk=run.pk).update(tokens_lost=F("tokens_lost") + error.trace.tokens)
            raise
        else:
            step.reply, trace = reply.value.model_dump(mode="json"), reply.trace
        if trace:
            step.model, step.tokens, step.cost, step.seconds = trace.model, trace.tokens, trace.cost, trace.seconds
        return refusal
