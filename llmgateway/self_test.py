"""The admin's one-button test of every model: a known answer, its roles' real schemas, and a long prompt."""

import io
import secrets
from dataclasses import dataclass
from functools import partial

from django.db.models import Q
from django.utils.translation import gettext as _
from pydantic import BaseModel

from i18n import joined
from llmgateway.asking import ask, probe, side_by_side
from llmgateway.errors import GatewayError, TooLong
from llmgateway.limits import end_rest
from llmgateway.models import Endpoint, LanguageModel, RoleModel
from llmgateway.roles import Role
from llmgateway.schemas import schemas_of

SUM, ANSWER = "17 + 26", 43
# Each is at least one token. With a reply, they are what marking with examples or revising a draft can need.
FILLER, FILLER_WORDS = "red blue green black white brown", 6000
CONTEXT_NEEDED = 8192
PROBE_TOKENS = 16


class Answer(BaseModel):
    number: int


@dataclass(frozen=True)
class TrialResult:
    model: LanguageModel
    passed: bool
    message: str


def try_every_model() -> list[TrialResult]:
    """A model that reads photos is shown one. Any other, with a role or not yet, is given a sum."""
    readers = {model for chosen in RoleModel.objects.filter(role=Role.VISION) for model in chosen.usable_models}
    for endpoint in Endpoint.objects.filter(is_enabled=True):
        end_rest(endpoint)
    LanguageModel.objects.update(refused_options=[], starts_in_thought=None)
    models = LanguageModel.objects.filter(endpoint__is_enabled=True).select_related("endpoint").order_by("pk")
    findings = side_by_side([partial(try_model, model, with_image=model in readers) for model in models])
    return [finding for finding in findings if isinstance(finding, TrialResult)]


def try_model(model: LanguageModel, *, with_image: bool = False) -> TrialResult:
    try:
        reply = ask(
            Role.VISION if with_image else Role.SOLVER,
            "llmgateway/self_test",
            Answer,
            data={} if with_image else {"sum": SUM},
            images=[_picture_of_answer()] if with_image else [],
            about="self-test",
            model=model,
            attempts=1,
        )
    except GatewayError as error:
        return TrialResult(model, False, str(error))
    if reply.value.number != ANSWER:
        message = _("It can be reached, but it answered %(given)d where %(right)d is right.")
    elif with_image:
        message = _("It read the test image in %(seconds).1f s.")
    else:
        message = _("It did the test sum in %(seconds).1f s.")
    said = [message % {"given": reply.value.number, "right": ANSWER, "seconds": reply.trace.seconds}]
    faults = [fault for fault in (_fault_with_schemas(model), _fault_with_a_long_prompt(model)) if fault]
    if "json_schema" in model.refused_options:
        said.append(_("The server does not take schemas, so more replies may need repair."))
    return TrialResult(model, reply.value.number == ANSWER and not faults, joined(" ", [*said, *faults]))


def _fault_with_schemas(model: LanguageModel) -> str:
    """A model with no role yet is tried with those of every role."""
    roles = RoleModel.objects.filter(Q(model=model) | Q(fallback=model)).values_list("role", flat=True)
    for schema, role in schemas_of(roles or Role.values).items():
        try:
            probe(
                model,
                role,
                "llmgateway/self_test",
                schema.model_json_schema(),
                max_tokens=PROBE_TOKENS,
                data={"sum": SUM},
            )
        except GatewayError as error:
            message = _("It failed on the form of reply for the role “%(role)s”: %(error)s")
            return message % {"role": Role(role).label, "error": error}
    return ""


def _fault_with_a_long_prompt(model: LanguageModel) -> str:
    """Ollama drops the start of a prompt that is too long, and says so only in its log."""
    # A fresh number also keeps a server from answering out of its cache, and counting less.
    number = 100 + secrets.randbelow(900)
    data = {"number": number, "filler": " ".join([FILLER] * (FILLER_WORDS // len(FILLER.split())))}
    advice = _("Give it a context of at least %(tokens)d tokens. For Ollama, set OLLAMA_CONTEXT_LENGTH.")
    try:
        call = probe(
            model, Role.SOLVER, "llmgateway/long_test", Answer.model_json_schema(), max_tokens=PROBE_TOKENS, data=data
        )
    except TooLong:
        fault = _("It refused a long prompt.")
    except GatewayError as error:
        return _("It failed on a long prompt: %(error)s") % {"error": error}
    else:
        if call.tokens_read >= FILLER_WORDS or (not call.tokens_read and str(number) in call.trace.reply):
            return ""
        if call.tokens_read:
            fault = _("The server cuts long prompts without saying so: it read %(read)d tokens of over %(sent)d.")
            fault %= {"read": call.tokens_read, "sent": FILLER_WORDS}
        else:
            fault = _("It did not repeat the start of a long prompt, which the server may have cut.")
    return joined(" ", [fault, advice % {"tokens": CONTEXT_NEEDED}])


def _picture_of_answer() -> bytes:
    from PIL import Image, ImageDraw

    picture, file = Image.new("RGB", (224, 224), "white"), io.BytesIO()
    ImageDraw.Draw(picture).text((112, 112), str(ANSWER), fill="black", anchor="mm", font_size=120)
    picture.save(file, "PNG")
    return file.getvalue()
