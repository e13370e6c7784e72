from questions.models.changes import QuestionNotice, Withdrawal
from questions.models.item import Item, Revision
from questions.models.skill import Skill

__all__ = ["Item", "QuestionNotice", "Revision", "Skill", "Withdrawal"]
