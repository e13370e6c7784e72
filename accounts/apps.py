from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.module_loading import autodiscover_modules
from django.utils.translation import gettext_lazy as _


class AccountsConfig(AppConfig):
    name = "accounts"
    verbose_name = _("People and classes")

    def ready(self) -> None:
        from accounts import namesakes, sessions  # noqa: F401

        autodiscover_modules("navigation", "student_data", "loose_ends")
        post_migrate.connect(create_school, sender=self)


def create_school(using: str, apps: Any = None, **_arguments: Any) -> None:
    from django.apps import apps as current_apps

    from accounts.models.school import SCHOOL_ID

    try:
        school = (apps or current_apps).get_model("accounts", "School")
    except LookupError:
        return
    school.objects.using(using).get_or_create(pk=SCHOOL_ID)
