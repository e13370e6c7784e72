from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, CommandParser

from accounts.admins import make_admin
from accounts.first_admin import is_set_up
from accounts.invitations import issue_password_link


class Command(BaseCommand):
    help = "Make a teacher an admin who may sign in, or make a new admin."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")
        parser.add_argument("--name", default="", help="make a new account with this name")

    def handle(self, *args: Any, username: str, name: str, **options: Any) -> None:
        if not is_set_up():
            raise CommandError("The school is not set up yet. Run `stepmark serve`, and open the link that it prints.")
        try:
            admin = make_admin(username, name=name)
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from error
        self.stdout.write(f"{admin.username} is now an admin.")
        if not admin.has_usable_password():
            link = f"{settings.PUBLIC_URL or 'http://127.0.0.1:8000'}{issue_password_link(admin)}"
            self.stdout.write(f"Choose a password at this link, which works once: {link}")
