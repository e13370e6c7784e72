from django.db import models
from django.utils.translation import pgettext_lazy


class Role(models.TextChoices):
    VISION = "vision", pgettext_lazy("model role", "Reading photos")
    MARKING = "marking", pgettext_lazy("model role", "Marking")
    SECOND_MARKER = "second_marker", pgettext_lazy("model role", "Second marker")
    FEEDBACK = "feedback", pgettext_lazy("model role", "Feedback")
    PROPOSER = "proposer", pgettext_lazy("model role", "Proposer")
    SOLVER = "solver", pgettext_lazy("model role", "Blind solver")
    PEDAGOGY = "pedagogy", pgettext_lazy("model role", "Pedagogy reviewer")
    FAIRNESS = "fairness", pgettext_lazy("model role", "Fairness reviewer")
    PERSONALISER = "personaliser", pgettext_lazy("model role", "Personaliser")
    ARBITER = "arbiter", pgettext_lazy("model role", "Arbiter")
    STORYTELLER = "storyteller", pgettext_lazy("model role", "Storyteller")
    TUTOR = "tutor", pgettext_lazy("model role", "Answering questions")
