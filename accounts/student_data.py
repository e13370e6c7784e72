"""Exporting and erasing everything held about one student.

Whatever hangs from the student by cascading foreign keys is found here, files included. An app that names a
student in any other way registers a step, from a `student_data` module of its own.
"""

import json
import shutil
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import IO, Any

from django.core.exceptions import PermissionDenied
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models, transaction
from django.db.models import Q, QuerySet

from accounts import audit
from accounts.models import AuditEntry, Classroom, User
from accounts.signin import SIGN_IN_LIMIT

SECRET_FIELDS = {"password", "digest", "secret", "recovery_digests", "spent_digests"}


@dataclass(frozen=True)
class OtherData:
    """`export` gives the rows of the file `name`.json. `erase` runs before the account is deleted."""

    name: str
    export: Callable[[User], Iterable[Mapping[str, Any]]]
    erase: Callable[[User], object] = lambda student: None


STEPS: list[OtherData] = []


def register_other_data(step: OtherData) -> None:
    STEPS.append(step)


def cascading_paths() -> dict[type[models.Model], list[str]]:
    """For each model that is deleted with a person, the lookups that lead from it to that person."""
    paths: dict[type[models.Model], list[str]] = defaultdict(list)

    def follow(model: type[models.Model], path: str, passed: frozenset[type[models.Model]]) -> None:
        paths[model].append(path)
        for link in model._meta.get_fields(include_hidden=True):
            if isinstance(link, models.ManyToOneRel) and link.on_delete is models.CASCADE:
                if link.related_model in passed:
                    continue
                follow(link.related_model, f"{link.field.name}__{path}", passed | {link.related_model})

    follow(User, "pk", frozenset({User}))
    return paths


def _records_of(student: User) -> Iterator[QuerySet]:
    for model, paths in cascading_paths().items():
        owned = Q()
        for path in paths:
            owned |= Q(pk__in=model._base_manager.filter(**{path: student.pk}).values("pk"))
        yield model._base_manager.filter(owned).order_by("pk")


def export_student(student: User, file: IO[bytes], *, admin: User) -> None:
    """Writes a zip: a JSON file for each kind of record, and the photos under files/."""
    _check(student, admin)
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for records in _records_of(student):
            fields = [field for field in records.model._meta.concrete_fields if field.name not in SECRET_FIELDS]
            rows = list(records.values(*(field.attname for field in fields)))
            _write_rows(archive, records.model._meta.label_lower, rows)
            for field in fields:
                if isinstance(field, models.FileField):
                    _write_files(archive, field, {row[field.attname] for row in rows} - {"", None})
        for step in STEPS:
            _write_rows(archive, step.name, list(step.export(student)))
    audit.record(audit.Action.STUDENT_EXPORTED, by=admin, student=student)


@transaction.atomic
def erase_student(student: User, *, admin: User) -> None:
    _check(student, admin)
    for step in STEPS:
        step.erase(student)
    SIGN_IN_LIMIT.clear(student.username)
    audit.record(audit.Action.STUDENT_ERASED, by=admin, detail=f"#{student.pk}")
    student.delete()


def _check(student: User, admin: User) -> None:
    if not (admin.is_admin and student.is_student):
        raise PermissionDenied


def _write_rows(archive: zipfile.ZipFile, name: str, rows: Sequence[Mapping[str, Any]]) -> None:
    if rows:
        archive.writestr(f"{name}.json", json.dumps(rows, cls=DjangoJSONEncoder, ensure_ascii=False, indent=1))


def _write_files(archive: zipfile.ZipFile, field: models.FileField, names: set[str]) -> None:
    for name in sorted(names):
        # Old photos are deleted once their time is up.
        if field.storage.exists(name):
            with field.storage.open(name) as source, archive.open(f"files/{name}", "w") as target:
                shutil.copyfileobj(source, target)


register_other_data(
    OtherData(
        "classes",
        lambda student: Classroom.objects.filter(pk__in=student.enrolments.values("classroom")).values(
            "id", "name", "grade"
        ),
    )
)
register_other_data(
    OtherData(
        "audit_log",
        lambda student: AuditEntry.objects.filter(Q(student=student) | Q(actor=student)).values(
            "at", "action", "actor_username", "detail"
        ),
    )
)
