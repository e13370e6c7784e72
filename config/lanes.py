"""Requests queue by kind, so that a class's passwords or photos never stand in front of an answer.

The web server has many threads, most of them waiting here. A place in a lane is a database connection.
"""

import shutil
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from queue import LifoQueue
from typing import Any

from django.conf import settings
from django.core.handlers.wsgi import LimitedStream
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.http.response import HttpResponseBase
from django.urls import reverse

from config.sqlite_turns import TakesTurns
from config.turnstile import Turnstile
from jobs.crowding import note_wait

# Uploads between these sizes are received before they queue, so that one slow phone holds up no other.
SMALLEST_PHOTO_BYTES, LARGEST_PHOTO_BYTES = 100_000, 30_000_000
# A request that has had this long is not a quick one, and the next starts beside it.
QUICK_SECONDS = 0.1
# Having queued in its own lane, a sign-in must not time out behind a long queue of answers.
MOST_AHEAD_OF_A_RUSH = 40
# Asking the database whether it is still there costs as much as a query.
TRUSTED_SECONDS = 1

Environ = dict[str, Any]


class Lane:
    def __init__(self, places: int) -> None:
        # Last in, first out: a quiet school opens one connection, and finds its caches warm.
        self._free: LifoQueue[tuple[BaseDatabaseWrapper, float]] = LifoQueue()
        for _ in range(places):
            connection = connections.create_connection(DEFAULT_DB_ALIAS)
            if connection.vendor == "sqlite":
                connection = TakesTurns(connection.settings_dict)
            connection.inc_thread_sharing()
            self._free.put((connection, 0))

    @contextmanager
    def place(self) -> Iterator[None]:
        connection, last_used = self._free.get()
        connection.health_check_enabled = time.monotonic() - last_used > TRUSTED_SECONDS
        connections[DEFAULT_DB_ALIAS] = connection
        try:
            yield
        finally:
            del connections[DEFAULT_DB_ALIAS]
            self._free.put((connection, time.monotonic()))


class Lanes:
    def __init__(self, django: Callable[[Environ, Any], HttpResponseBase]) -> None:
        self._django = django
        self.everyday, self.passwords, self.photos, self.large_uploads = Lane(4), Lane(1), Lane(1), Lane(2)
        # While one request waits for a database on another machine, there is time to work on others.
        self._turnstile = Turnstile(1 if _database_is_local() else 3)
        self._password_paths = {reverse("accounts:sign_in"), reverse("accounts:join")}

    def __call__(self, environ: Environ, start_response: Any) -> Iterable[bytes]:
        if environ["PATH_INFO"].startswith(str(settings.STATIC_URL)):
            return self._streamed(self._django(environ, start_response))
        lane = self.lane_for(environ)
        with ExitStack() as held:
            if lane is self.photos:
                received = held.enter_context(tempfile.TemporaryFile())
                shutil.copyfileobj(LimitedStream(environ["wsgi.input"], _size_of(environ)), received)
                received.seek(0)
                environ["wsgi.input"] = received
            if lane is self.everyday:
                note_wait(held.enter_context(self._turnstile.turn(QUICK_SECONDS)))
                held.enter_context(lane.place())
            else:
                # A rush joins the queue one at a time. An upload soon waits for its files, and needs no turn for that.
                held.enter_context(lane.place())
                counts_for = QUICK_SECONDS if lane is self.passwords else 0
                held.enter_context(self._turnstile.turn(counts_for, most_ahead=MOST_AHEAD_OF_A_RUSH))
            response = self._django(environ, start_response)
            if response.streaming:
                return self._streamed(response)
            response.close()
            return list(response)

    def lane_for(self, environ: Environ) -> Lane:
        if environ.get("CONTENT_TYPE", "").startswith("multipart/") and _size_of(environ) >= SMALLEST_PHOTO_BYTES:
            return self.photos if _size_of(environ) <= LARGEST_PHOTO_BYTES else self.large_uploads
        is_password = environ["REQUEST_METHOD"] == "POST" and environ["PATH_INFO"] in self._password_paths
        return self.passwords if is_password else self.everyday

    def _streamed(self, response: Any) -> Iterator[bytes]:
        """A download goes on after its place is given up. If it reads the database, it opens its own connection."""
        try:
            yield from response
        finally:
            response.close()
            connections.close_all()


def _database_is_local() -> bool:
    host = settings.DATABASES[DEFAULT_DB_ALIAS].get("HOST", "")
    return host in ("", "localhost", "127.0.0.1", "::1") or host.startswith("/")


def _size_of(environ: Environ) -> int:
    try:
        return int(environ.get("CONTENT_LENGTH") or 0)
    except ValueError:
        return 0
