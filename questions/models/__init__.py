from questions.models.item import Item, Revision
from questions.models.skill import Skill

__all__ = ["Item", "Revision", "Skill"]
