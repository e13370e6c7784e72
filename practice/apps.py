from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class PracticeConfig(AppConfig):
    name = "practice"
    verbose_name = _("Practice")

    def ready(self) -> None:
        from accounts.first_admin import demo_ending
        from authoring.drafting.brief import register_taught_skills
        from grading.policy import register_policy
        from practice import drafting_ahead  # noqa: F401
        from practice.schemes import taught_skill_ids
        from practice.schemes.editing import delete_demo_schemes
        from practice.schemes.places import units_of
        from practice.turns import ORIGIN, practice_policy
        from profiles.units import register_units

        register_units(units_of)
        register_policy(ORIGIN, practice_policy)
        register_taught_skills(taught_skill_ids)
        demo_ending.connect(delete_demo_schemes)
