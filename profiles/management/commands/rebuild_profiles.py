from typing import Any

from django.core.management import BaseCommand

from profiles.models import Profile
from profiles.recording import rebuild_profile


class Command(BaseCommand):
    help = "Replays every student's evidence into their profile, and says how many differed."
    requires_system_checks = []

    def handle(self, *arguments: str, **options: Any) -> None:
        students = list(Profile.objects.values_list("pk", flat=True))
        changed = sum(rebuild_profile(student) for student in students)
        self.stdout.write(f"Rebuilt {len(students)} profiles; {changed} changed.")
