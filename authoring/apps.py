from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class AuthoringConfig(AppConfig):
    name = "authoring"
    verbose_name = _("Writing questions")

    def ready(self) -> None:
        from authoring.pictures import read_picture
        from grading.written.question_images import register_pictures

        register_pictures(read_picture)
