"""Limits on guessing passwords and codes."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from accounts.models import Throttle
from accounts.sql import change


@dataclass(frozen=True)
class GuessLimit:
    name: str
    guesses: int
    period: timedelta

    def take_guess(self, subject: str) -> bool:
        """Count a guess before it is checked, so that guesses sent together cannot all slip through."""
        now, key = timezone.now(), self._key(subject)
        # In SQL, since every request to the API is counted.
        count = "UPDATE accounts_throttle SET guesses = guesses + 1 WHERE key = %s AND guesses < %s AND expires_at > %s"
        if change(count, key, self.guesses, now):
            return True
        change("DELETE FROM accounts_throttle WHERE expires_at <= %s", now)
        begin = "INSERT INTO accounts_throttle (key, guesses, expires_at) VALUES (%s, 1, %s) ON CONFLICT DO NOTHING"
        return bool(change(begin, key, now + self.period) or change(count, key, self.guesses, now))

    def return_guess(self, subject: str) -> None:
        Throttle.objects.filter(key=self._key(subject), guesses__gt=0).update(guesses=F("guesses") - 1)

    def clear(self, subject: str) -> None:
        Throttle.objects.filter(key=self._key(subject)).delete()

    def locked(self, subjects: Iterable[str]) -> set[str]:
        by_key = {self._key(subject): subject for subject in subjects}
        spent = Throttle.objects.filter(key__in=by_key, guesses__gte=self.guesses, expires_at__gt=timezone.now())
        return {by_key[key] for key in spent.values_list("key", flat=True)}

    def _key(self, subject: str) -> str:
        return f"{self.name}:{subject[:128]}"
