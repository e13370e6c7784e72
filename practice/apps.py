from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class PracticeConfig(AppConfig):
    name = "practice"
    verbose_name = _("Practice")

    def ready(self) -> None:
        from grading.policy import register_policy
        from practice.turns import ORIGIN, practice_policy

        register_policy(ORIGIN, practice_policy)
