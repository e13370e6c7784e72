from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class GradingConfig(AppConfig):
    name = "grading"
    verbose_name = _("Marking")

    def ready(self) -> None:
        # These modules register jobs.
        import_module("grading.photos.tasks")
        import_module("grading.photos.pad")
        import_module("grading.photos.piles")
        import_module("grading.photos.retention")
        import_module("grading.written.tasks")
        import_module("grading.second_look")
        import_module("grading.follow_through")
        # This one sets how written answers are reviewed.
        import_module("grading.written.reviewing")
        # These follow a question's withdrawal and its edits.
        import_module("grading.withdrawing")
        import_module("grading.mending")
