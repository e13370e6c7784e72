"""Asking a model. Call from a job and outside any transaction: a call can take minutes, and its counts must commit."""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from typing import Any, Generic, TypeVar
from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.db import connections
from django.utils import translation
from django.utils.translation import gettext as _

from llmgateway.call import ATTEMPTS, Call
from llmgateway.errors import BadReply, GatewayError, NotConfigured
from llmgateway.messages import Message, opening_messages, quote, repair_messages
from llmgateway.models import Endpoint, LanguageModel, RoleModel, Trace
from llmgateway.prompt_files import load_prompt
from llmgateway.redaction import Redactor
from llmgateway.replies import Schema, Unusable, may_be_thinking, read_reply, without_thinking
from llmgateway.roles import Role

Result = TypeVar("Result")

MOST_SIDE_BY_SIDE = 8


@dataclass(frozen=True)
class Reply(Generic[Schema]):
    value: Schema
    trace: Trace


def models_for(role: str) -> list[LanguageModel]:
    """The role's model and then its fallback, less those whose endpoint is switched off."""
    chosen = RoleModel.objects.select_related("model__endpoint", "fallback__endpoint").filter(role=Role(role)).first()
    return chosen.usable_models if chosen else []


def is_configured(role: str) -> bool:
    return bool(models_for(role))


def ad_hoc_model(
    base_url: str, name: str, *, api_key: str = "", timeout_seconds: float = 120, requests_per_minute: int | None = None
) -> LanguageModel:
    """A model to pass as `model=`. It needs no database: its limits hold in this process and its traces are unsaved."""
    endpoint = Endpoint(
        base_url=base_url.strip(),
        api_key=api_key.strip(),
        timeout_seconds=timeout_seconds,
        requests_per_minute=requests_per_minute,
    )
    try:
        endpoint.clean_fields(exclude=["name", *(field.name for field in Endpoint._meta.fields if not field.editable)])
    except ValidationError as error:
        raise NotConfigured(" ".join(error.messages)) from None
    endpoint.name = urlsplit(endpoint.base_url).netloc
    return LanguageModel(endpoint=endpoint, name=name)


def ask(
    role: str,
    prompt: str,
    schema: type[Schema],
    *,
    data: Mapping[str, Any] | None = None,
    images: Sequence[bytes] = (),
    redact: Iterable[str] = (),
    about: str = "",
    version: int | None = None,
    model: LanguageModel | None = None,
    temperature: float = 0,
    max_tokens: int | None = None,
    attempts: int = ATTEMPTS,
) -> Reply[Schema]:
    """Put the prompt "APP/NAME" to the role's model, and return its reply as a valid `schema`, or raise GatewayError.

    `redact` lists names and numbers to take out of `data`. `about` labels the trace, as "student:12", so that it can
    be found and erased. `model` is asked in place of the role's own.
    """
    models = _models(role, model)
    instructions, trace, redactor = _prepare(role, prompt, version, data, redact, about)
    call = Call(trace, redactor, temperature, max_tokens, json_schema=schema.model_json_schema(), attempts=attempts)
    with call.traced(keep=models[0].pk is not None):
        messages = opening_messages(instructions, trace.data, images, call.json_schema)
        for first_choice in models[:-1]:
            try:
                return Reply(_answer(call, first_choice, messages, schema), trace)
            except GatewayError as error:
                call.note(error)
        return Reply(_answer(call, models[-1], messages, schema), trace)


def stream_text(
    role: str,
    prompt: str,
    *,
    data: Mapping[str, Any] | None = None,
    images: Sequence[bytes] = (),
    redact: Iterable[str] = (),
    about: str = "",
    version: int | None = None,
    model: LanguageModel | None = None,
    temperature: float = 0,
    max_tokens: int | None = None,
) -> Generator[str, None, None]:
    """Yield a plain reply piece by piece. Once a piece is out, a failure raises GatewayError and is not retried."""
    models = _models(role, model)
    instructions, trace, redactor = _prepare(role, prompt, version, data, redact, about)
    call = Call(trace, redactor, temperature, max_tokens, stream=True)
    with call.traced(keep=models[0].pk is not None):
        messages = opening_messages(instructions, trace.data, images, None)
        for candidate in models:
            try:
                yield from _pieces(call, candidate, messages)
                return
            except GatewayError as error:
                if call.is_past_retrying or candidate is models[-1]:
                    raise
                call.note(error)


def side_by_side(calls: Sequence[Callable[[], Result]]) -> list[Result | GatewayError]:
    """Run calls in threads, and give each one's result or GatewayError in order, so that no paid reply is lost."""
    language = translation.get_language()

    def run(call: Callable[[], Result]) -> Result | GatewayError:
        try:
            with translation.override(language):
                return call()
        except GatewayError as error:
            return error
        finally:
            connections.close_all()

    with ThreadPoolExecutor(MOST_SIDE_BY_SIDE) as threads:
        return list(threads.map(run, calls))


def _models(role: str, model: LanguageModel | None) -> list[LanguageModel]:
    if models := [model] if model else models_for(role):
        return models
    raise NotConfigured(_("No model is set up for this role: %(role)s.") % {"role": Role(role).label})


def _prepare(
    role: str, name: str, version: int | None, data: Mapping[str, Any] | None, redact: Iterable[str], about: str
) -> tuple[str, Trace, Redactor]:
    prompt, redactor = load_prompt(name, version), Redactor(redact)
    trace = Trace(
        role=Role(role), about=about, prompt=name, prompt_version=prompt.version, data=quote(data or {}, redactor)
    )
    return prompt.text, trace, redactor


def _answer(call: Call, model: LanguageModel, messages: list[Message], schema: type[Schema]) -> Schema:
    try:
        value = _read(call, model, messages, schema)
        call.trace.outcome = Trace.Outcome.ANSWERED
        return value
    except Unusable as problem:
        call.note(problem)
        repair = repair_messages(without_thinking(call.trace.reply), str(problem))
    try:
        value = _read(call, model, [*messages, *repair], schema)
    except Unusable as problem:
        raise BadReply(_("The model's reply could not be used, even after a repair.") + f" {problem}") from None
    call.trace.outcome = Trace.Outcome.REPAIRED
    return value


def _read(call: Call, model: LanguageModel, messages: list[Message], schema: type[Schema]) -> Schema:
    for _text in call.exchange(model, messages):
        pass
    if call.was_cut_off:
        # Even a whole object may be a draft that the model was about to correct.
        raise Unusable("It was cut off at the length limit. Be brief.")
    return read_reply(call.trace.reply, schema)


def _pieces(call: Call, model: LanguageModel, messages: list[Message]) -> Generator[str, None, None]:
    shown = 0
    with closing(call.exchange(model, messages)) as growing:
        for text in growing:
            visible = without_thinking(text) if may_be_thinking(text.lstrip()) else text.lstrip()
            if piece := visible[shown:]:
                shown, call.is_past_retrying = len(visible), True
                yield piece
    if call.was_cut_off or not shown:
        raise BadReply(_("The model's reply was empty or cut off."))
    call.trace.outcome = Trace.Outcome.ANSWERED
