from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.sql import find_row


# The class's name is part of each session's signature.
class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        stored = find_row(Session, self.session_key or "")
        return self.decode(stored.session_data) if stored and stored.expire_date > timezone.now() else super().load()
