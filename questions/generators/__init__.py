"""Seeded question generators, one for each skill. docs/generators.md says how to add one."""

from questions.generators.curriculum import TOPICS, china
from questions.generators.discovery import catalogue, misconception_label
from questions.generators.draw import Draw, Variation
from questions.generators.generating import CannotGenerate, Generated, generate, propose
from questions.generators.problem import Generator, Mistake, Problem, SeveralParts, conditions, task
from questions.generators.vocabulary import Noun

__all__ = [
    "TOPICS",
    "CannotGenerate",
    "Draw",
    "Generated",
    "Generator",
    "Mistake",
    "Noun",
    "Problem",
    "SeveralParts",
    "Variation",
    "catalogue",
    "china",
    "conditions",
    "generate",
    "misconception_label",
    "propose",
    "task",
]
