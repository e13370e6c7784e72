"""Finds the generators and mistakes that the modules in this package's folders declare."""

import importlib
import pkgutil
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import TypeVar

from curriculum.generators.problem import Generator, Mistake
from curriculum.topics import TOPICS

T = TypeVar("T")


def declared(kind: type[T]) -> list[T]:
    """Every module-level value of this kind, once each."""
    return list({id(value): value for value in _module_values() if isinstance(value, kind)}.values())


def _module_values() -> Iterator[object]:
    for module in pkgutil.walk_packages([str(Path(__file__).parent)], f"{__package__}."):
        yield from vars(importlib.import_module(module.name)).values()


@cache
def catalogue() -> Mapping[str, Generator]:
    """Every generator by its skill, in order of grade and topic."""
    topics = list(TOPICS)
    generators = sorted(declared(Generator), key=lambda generator: (generator.grade, topics.index(generator.topic)))
    # A student's choice is one word, which may be either.
    if both := TOPICS.keys() & {generator.skill for generator in generators}:
        raise ValueError(f"A skill may not have the name of a topic: {', '.join(sorted(both))}")
    return MappingProxyType({generator.skill: generator for generator in generators})


@cache
def _mistakes() -> Mapping[str, Mistake]:
    return {mistake.name: mistake for mistake in declared(Mistake)}


def misconception_label(name: str, language: str) -> str:
    """What a report calls this error. One that a teacher or a model named is shown by its name."""
    mistake = _mistakes().get(name)
    return mistake.label.say(language) if mistake else name.replace("-", " ").replace("_", " ").capitalize()
