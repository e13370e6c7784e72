"""Asking a model. Call from a job and outside any transaction: a call can take minutes, and its counts must commit."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any, Generic, TypedDict, TypeVar, Unpack
from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.db import connections
from django.utils import translation
from django.utils.translation import gettext as _

from llmgateway.call import ATTEMPTS, Call
from llmgateway.errors import BadReply, GatewayError, NotConfigured
from llmgateway.messages import Message, estimate_tokens, opening_messages, quote, repair_messages
from llmgateway.models import Endpoint, LanguageModel, RoleModel, Trace
from llmgateway.prompt_files import load_prompt
from llmgateway.redaction import Redactor
from llmgateway.replies import (
    Schema,
    Unusable,
    ends_unopened_thinking,
    json_schema_of,
    may_be_thinking,
    read_reply,
    without_thinking,
)
from llmgateway.roles import Role

Result = TypeVar("Result")

MOST_SIDE_BY_SIDE = 8


@dataclass(frozen=True)
class Reply(Generic[Schema]):
    value: Schema
    trace: Trace


class Options(TypedDict, total=False):
    data: Mapping[str, Any] | None
    images: Sequence[bytes]
    # Names and numbers to take out of `data`, or a Redactor that also knows the question.
    redact: Iterable[str] | Redactor
    # Labels the trace, as "student:12", so that it can be found and erased.
    about: str
    version: int | None
    # Asked in place of the role's own.
    model: LanguageModel | None
    temperature: float
    attempts: int
    # For all that is sent and received, through every retry, repair and fallback.
    budget_tokens: int | None


def models_for(role: str) -> list[LanguageModel]:
    """The role's model and then its fallback, less those whose endpoint is switched off."""
    chosen = RoleModel.objects.select_related("model__endpoint", "fallback__endpoint").filter(role=Role(role)).first()
    return chosen.usable_models if chosen else []


def is_configured(role: str) -> bool:
    return bool(models_for(role))


def ad_hoc_model(
    base_url: str,
    name: str,
    *,
    api_key: str = "",
    timeout_seconds: float = 120,
    requests_per_minute: int | None = None,
    max_reply_tokens: int = 4000,
) -> LanguageModel:
    """A model to pass as `model=`. It needs no database: its limits hold in this process and its traces are unsaved."""
    endpoint = Endpoint(
        base_url=base_url.strip(),
        api_key=api_key.strip(),
        timeout_seconds=timeout_seconds,
        requests_per_minute=requests_per_minute,
    )
    model = LanguageModel(endpoint=endpoint, name=name.strip(), max_reply_tokens=max_reply_tokens)
    _check_fields(endpoint, besides="name")
    _check_fields(model, besides="endpoint")
    endpoint.name = urlsplit(endpoint.base_url).netloc
    return model


def ask(role: str, prompt: str, schema: type[Schema], **options: Unpack[Options]) -> Reply[Schema]:
    """Put the prompt "APP/NAME" to the role's model. Return its reply as a valid `schema`, or raise GatewayError."""
    with _calling(role, prompt, options, json_schema_of(schema)) as (call, models, messages):
        for first_choice in models[:-1]:
            try:
                return Reply(_answer(call, first_choice, messages, schema), call.trace)
            except GatewayError as error:
                call.note(error)
        return Reply(_answer(call, models[-1], messages, schema), call.trace)


def stream_text(
    role: str, prompt: str, *, most_shown_tokens: int | None = None, **options: Unpack[Options]
) -> Generator[str, None, None]:
    """Yield a plain reply piece by piece. Once a piece is out, a failure raises GatewayError and is not retried.

    `most_shown_tokens` leaves out the model's thinking, which only its longest reply limits.
    """
    with _calling(role, prompt, options, None) as (call, models, messages):
        for candidate in models:
            try:
                yield from _pieces(call, candidate, messages, most_shown_tokens)
                return
            except GatewayError as error:
                if call.is_past_retrying or candidate is models[-1]:
                    raise
                call.note(error)


def probe(
    model: LanguageModel,
    role: str,
    prompt: str,
    json_schema: dict[str, Any],
    *,
    max_tokens: int,
    data: Mapping[str, Any],
) -> Call:
    """One try for a test, whose reply need not be whole. The schema goes to the server, but not into the prompt."""
    options = Options(model=model, data=data, about="self-test", attempts=1)
    with _calling(role, prompt, options, None) as (call, _models, messages):
        # Servers refuse a JSON format unless the prompt has the word.
        messages[0]["content"] += "\n\nReply in JSON."
        call.json_schema, call.stream, call.max_tokens = json_schema, False, max_tokens
        for _text in call.exchange(model, messages):
            pass
        call.trace.outcome = Trace.Outcome.ANSWERED
    return call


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


def _check_fields(unsaved: Endpoint | LanguageModel, *, besides: str) -> None:
    fields = {field.name: field for field in unsaved._meta.fields if field.editable and field.name != besides}
    try:
        unsaved.clean_fields(exclude=[field.name for field in unsaved._meta.fields if field.name not in fields])
    except ValidationError as error:
        faults = (f"{fields[name].verbose_name}: {' '.join(said)}" for name, said in error.message_dict.items())
        raise NotConfigured(" ".join(faults)) from None


@contextmanager
def _calling(
    role: str, name: str, options: Options, json_schema: dict[str, Any] | None
) -> Iterator[tuple[Call, list[LanguageModel], list[Message]]]:
    """A traced call, the models to try in turn, and what to send. With no schema, the reply is streamed."""
    chosen = options.get("model")
    if not (models := [chosen] if chosen else models_for(role)):
        raise NotConfigured(_("No model is set up for this role: %(role)s.") % {"role": Role(role).label})
    prompt, redact = load_prompt(name, options.get("version")), options.get("redact", ())
    redactor = redact if isinstance(redact, Redactor) else Redactor(redact)
    data = quote(options.get("data") or {}, redactor)
    call = Call(
        Trace(role=Role(role), about=options.get("about", ""), prompt=name, prompt_version=prompt.version, data=data),
        redactor,
        temperature=options.get("temperature", 0),
        json_schema=json_schema,
        stream=json_schema is None,
        attempts=options.get("attempts", ATTEMPTS),
        budget_tokens=options.get("budget_tokens"),
    )
    with call.traced(keep=models[0].pk is not None):
        yield call, models, opening_messages(prompt.text, data, options.get("images", ()), json_schema)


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
        raise Unusable("It was cut off, as it ran on or repeated itself. Be brief.")
    return read_reply(call.trace.reply, schema)


def _pieces(
    call: Call, model: LanguageModel, messages: list[Message], most_tokens: int | None
) -> Generator[str, None, None]:
    shown = 0
    with closing(_without_reasoning(call, model, messages)) as growing:
        for visible in growing:
            if most_tokens and estimate_tokens(visible) > most_tokens:
                raise BadReply(_("The model's reply was empty or cut off."))
            if piece := visible[shown:]:
                shown, call.is_past_retrying = len(visible), True
                yield piece
    if call.was_cut_off or not shown:
        raise BadReply(_("The model's reply was empty or cut off."))
    call.trace.outcome = Trace.Outcome.ANSWERED


def _without_reasoning(call: Call, model: LanguageModel, messages: list[Message]) -> Generator[str, None, None]:
    """The reply so far. Untagged text is held back until this model is known not to start in mid-thought."""
    text = ""
    with closing(call.exchange(model, messages)) as growing:
        for text in growing:
            if ends_unopened_thinking(text):
                was_shown = model.starts_in_thought is False and call.is_past_retrying
                model.remember(starts_in_thought=True)
                if was_shown:
                    raise BadReply(_("The model's reasoning came before its reply, unmarked."))
                yield without_thinking(text)
            elif may_be_thinking(text.lstrip()):
                yield without_thinking(text)
            elif model.starts_in_thought is False:
                yield text.lstrip()
    if text.strip() and not call.was_cut_off:
        if model.starts_in_thought is None:
            model.remember(starts_in_thought=False)
        yield without_thinking(text)
