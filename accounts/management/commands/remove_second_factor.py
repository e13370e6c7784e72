from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from accounts.models import SecondFactor, User
from accounts.second_factor import remove_second_factor


class Command(BaseCommand):
    help = "Turn off the second factor of somebody who has lost their phone and their recovery codes."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        factor = SecondFactor.objects.filter(user__username=User.normalize_username(username)).first()
        if factor is None:
            raise CommandError(f"Nobody with the username {username} has a second factor.")
        remove_second_factor(factor, by=None)
        self.stdout.write(f"{factor.user.username} can now sign in without a code.")
