"""Schemes of work: terms, units and their skills, and how far each class has got."""

from practice.schemes.following import taught_skill_ids

__all__ = ["taught_skill_ids"]
