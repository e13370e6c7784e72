"""Files exactly as they were uploaded, kept only until a job has turned them into pages.

They may hold EXIF data such as where a child lives, so no view, export or backup includes them.
"""

from contextlib import suppress
from datetime import timedelta
from itertools import chain
from typing import Any
from uuid import uuid4

from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage
from django.db.models import QuerySet
from django.utils import timezone

from grading.models import PhotoAnswer, Pile
from jobs.registry import periodic

# A file is stored before the row that names it is committed.
TIME_TO_COMMIT = timedelta(hours=1)
_OWNERS: list[QuerySet[Any]] = [
    PhotoAnswer.objects.filter(status=PhotoAnswer.Status.READING),
    Pile.objects.exclude(waiting_files=[]),
]


def register_upload_owners(rows: QuerySet[Any]) -> None:
    """Rows with `waiting_files`, which are then no strays."""
    _OWNERS.append(rows)


def store_upload(file: File) -> list[str]:
    """Returns an entry for `waiting_files`: the file's own name, and its name in storage."""
    return [str(file.name)[-200:], default_storage.save(f"{settings.UPLOADS_FOLDER}{uuid4().hex}", file)]


@periodic(every_seconds=600)
def delete_stray_uploads() -> None:
    """A crash can leave a file that no row names."""
    stored: set[str] = set()
    with suppress(FileNotFoundError):
        stored = {settings.UPLOADS_FOLDER + name for name in default_storage.listdir(settings.UPLOADS_FOLDER)[1]}
    waiting = chain.from_iterable(rows.values_list("waiting_files", flat=True) for rows in _OWNERS)
    for name in stored - {name for files in waiting for _own_name, name in files}:
        with suppress(FileNotFoundError):
            if default_storage.get_modified_time(name) < timezone.now() - TIME_TO_COMMIT:
                default_storage.delete(name)
