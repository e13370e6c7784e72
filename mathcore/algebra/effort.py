"""A bound on the processor time that one question may take. A busy machine does not shorten it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import ParamSpec, TypeVar

from mathcore.errors import TooLarge

CPU_SECONDS = 0.6

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_deadline: ContextVar[float] = ContextVar("deadline", default=float("inf"))


class TooHard(Exception):
    """Beyond our methods, or beyond the time allowed."""


@contextmanager
def allowance(cpu_seconds: float) -> Iterator[None]:
    """An allowance inside another can only shorten it."""
    token = _deadline.set(min(_deadline.get(), time.thread_time() + cpu_seconds))
    try:
        yield
    finally:
        _deadline.reset(token)


def check_allowance() -> None:
    if time.thread_time() > _deadline.get():
        raise TooHard


def undecided_if_too_hard(work: Callable[Arguments, Result]) -> Callable[Arguments, Result | None]:
    @wraps(work)
    def bounded(*arguments: Arguments.args, **options: Arguments.kwargs) -> Result | None:
        try:
            with allowance(CPU_SECONDS):
                return work(*arguments, **options)
        except (TooHard, TooLarge):
            return None

    return bounded
