"""Django's sessions in the database, read with a prepared query."""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.prepared import Prepared

_live = Prepared(lambda key, now: Session.objects.filter(pk=key, expire_date__gt=now).values_list("session_data"))


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        if found := _live.first(self.session_key or "", timezone.now()):
            return self.decode(found[0])
        return super().load()
