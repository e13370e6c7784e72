"""One question's way to an answer: its requests and retries, within the endpoint's limits, counted on its trace."""

import random
import time
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from llmgateway import limits
from llmgateway.errors import Declined, GatewayError, OwnBudgetSpent, Unavailable
from llmgateway.messages import Message, estimate_tokens
from llmgateway.models import LanguageModel, Trace
from llmgateway.options import request_options
from llmgateway.redaction import Redactor
from llmgateway.replies import storable

ATTEMPTS = 3
FIRST_BACKOFF_SECONDS = 1.0
MOST_TRACE_CHARACTERS = 20_000
# A request whose budget leaves less than this for the reply would pay for its prompt and get nothing.
SHORTEST_USEFUL_REPLY_TOKENS = 500


@dataclass
class Call:
    trace: Trace
    redactor: Redactor
    temperature: float
    # Lowered, for this call alone, when a server has no room for the model's longest reply.
    max_tokens: int | None = None
    json_schema: dict[str, Any] | None = None
    stream: bool = False
    attempts: int = ATTEMPTS
    budget_tokens: int | None = None
    # Set once text has reached a reader, after which starting again would repeat it.
    is_past_retrying: bool = False
    was_cut_off: bool = False
    # As the server counted the last prompt, or 0 if it did not say.
    tokens_read: int = 0
    _last_cap: int = field(default=0, init=False)
    _reached_endpoint: bool = field(default=False, init=False)

    @contextmanager
    def traced(self, *, keep: bool) -> Iterator[None]:
        started, trace = time.monotonic(), self.trace
        try:
            yield
        except GatewayError as error:
            trace.outcome, error.trace = error.outcome, trace
            self.note(error)
            raise
        finally:
            trace.seconds = round(time.monotonic() - started, 3)
            trace.data = trace.data[:MOST_TRACE_CHARACTERS]
            trace.reply = self.redactor.text(trace.reply)[:MOST_TRACE_CHARACTERS]
            if keep:
                trace.save()

    def note(self, problem: Exception) -> None:
        self.trace.problems += f"{self.trace.model}: {self.redactor.text(storable(str(problem)))}\n"

    def exchange(self, model: LanguageModel, messages: list[Message]) -> Generator[str, None, None]:
        """Yield the whole reply so far, each time it grows. A retry starts it afresh."""
        from llmgateway.wire import CapTooLarge, OptionRefused

        self.trace.endpoint, self.trace.model = model.endpoint.name, model.name
        refused, failures = list(model.refused_options), 0
        while True:
            try:
                yield from self._request(model, messages, refused)
                break
            except OptionRefused as refusal:
                self.note(refusal)
                refused.append(refusal.option)
            except CapTooLarge as refusal:
                if self._last_cap // 2 < SHORTEST_USEFUL_REPLY_TOKENS:
                    raise
                self.note(refusal)
                self.max_tokens = self._last_cap // 2
            except Unavailable as outage:
                failures += 1
                too_long = (outage.retry_after_seconds or 0) > limits.LONGEST_WAIT_SECONDS
                if failures >= self.attempts or too_long or self.is_past_retrying or not self._reached_endpoint:
                    raise
                self.note(outage)
                if not outage.retry_after_seconds:
                    time.sleep(FIRST_BACKOFF_SECONDS * 2 ** (failures - 1) * random.uniform(0.75, 1.25))
        model.remember(refused_options=refused)

    def _request(self, model: LanguageModel, messages: list[Message], refused: list[str]) -> Iterator[str]:
        from llmgateway.wire import LOOPED, Completion, send

        guess = estimate_tokens(messages)
        wanted = min(self.max_tokens or model.max_reply_tokens, model.max_reply_tokens)
        most = wanted if self.budget_tokens is None else min(wanted, self.budget_tokens - self.trace.tokens - guess)
        if most < min(wanted, SHORTEST_USEFUL_REPLY_TOKENS):
            raise OwnBudgetSpent(_("Too little of the budget is left for this call."))
        options = request_options(
            refused,
            model.endpoint.extra_parameters,
            max_tokens=most,
            temperature=self.temperature,
            json_schema=self.json_schema,
            stream=self.stream,
        )
        self._last_cap, self._reached_endpoint = most, False
        reserved = limits.wait_for_turn(model.endpoint, guess + most, model.cost_of(guess, most))
        self._reached_endpoint = True
        reply, outage = Completion(), None
        try:
            yield from send(model, messages, options, reply)
        except Unavailable as error:
            outage = error
            raise
        finally:
            sent = reply.input_tokens or (guess if reply.may_be_charged else 0)
            received = reply.output_tokens or estimate_tokens(reply.thinking + reply.text)
            self._count(model, sent, received, reply.text)
            limits.settle(model.endpoint, reserved, sent + received, model.cost_of(sent, received), outage)
        if reply.finish_reason == "content_filter":
            raise Declined(_("The model declined to answer."))
        self.was_cut_off, self.tokens_read = reply.finish_reason in ("length", LOOPED), reply.input_tokens
        if reply.finish_reason == "length" and most < wanted:
            raise OwnBudgetSpent(_("Too little of the budget is left for this call."))

    def _count(self, model: LanguageModel, sent: int, received: int, text: str) -> None:
        self.trace.requests += 1
        self.trace.input_tokens += sent
        self.trace.output_tokens += received
        self.trace.cost += model.cost_of(sent, received)
        self.trace.reply = text
