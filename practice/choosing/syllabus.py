"""The skills that practice can set, as a graph."""

from collections.abc import Iterable
from graphlib import TopologicalSorter
from typing import NamedTuple


class SkillNode(NamedTuple):
    slug: str
    topic: str
    grade: int
    prerequisites: tuple[str, ...] = ()


class Syllabus:
    """`skills` is in teaching order: by grade, and never before a prerequisite."""

    def __init__(self, nodes: Iterable[SkillNode]) -> None:
        given = {node.slug: node for node in nodes}
        self.ancestors: dict[str, frozenset[str]] = {}
        # A skill's grade, with a little more for each step that it lies beyond others of that grade.
        self.height: dict[str, float] = {}
        for slug in TopologicalSorter({slug: node.prerequisites for slug, node in given.items()}).static_order():
            earlier = given[slug].prerequisites
            self.ancestors[slug] = frozenset(earlier).union(*(self.ancestors[each] for each in earlier))
            self.height[slug] = max([given[slug].grade, *(self.height[each] + 0.2 for each in earlier)])
        self.skills = {slug: given[slug] for slug in sorted(given, key=self.height.__getitem__)}
        self.descendants = {
            slug: frozenset(later for later in given if slug in self.ancestors[later]) for slug in given
        }

    def within(self, topic: str) -> list[str]:
        """The skills of a topic, or the one skill of that name."""
        in_topic = [slug for slug, node in self.skills.items() if node.topic == topic]
        return in_topic or [slug for slug in self.skills if slug == topic]
