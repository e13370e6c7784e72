from typing import Any

from django.apps import AppConfig
from django.db import connections
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class QuestionsConfig(AppConfig):
    name = "questions"
    verbose_name = _("Questions")

    def ready(self) -> None:
        from questions import demo_leftovers  # noqa: F401

        post_migrate.connect(install_curriculum, sender=self)


def install_curriculum(using: str, **_arguments: Any) -> None:
    from questions.curriculum import install_skills

    if "questions_skill" in connections[using].introspection.table_names():
        install_skills(using)
