"""Makes a small school with every kind of record, for `scripts/freeze-database`."""

import random
import uuid
from contextlib import suppress
from datetime import timedelta
from importlib.metadata import version
from pathlib import Path

from django.apps import apps
from django.contrib.auth.hashers import make_password
from django.core.exceptions import MultipleObjectsReturned, ValidationError
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import IntegrityError, models, transaction
from django.test import Client
from django.utils import timezone

from accounts.enrolment import enrol
from accounts.models import SecondFactor, User
from accounts.second_factor import new_secret
from accounts.signin import SIGN_IN_LIMIT
from assignments.weekly import save_weekly_homework
from jobs.health import record_heartbeat
from jobs.models import Job
from jobs.running import run_waiting_jobs
from llmgateway.models import Endpoint, RoleModel, Trace
from operations.backups.backing_up import back_up, stored_files
from operations.backups.daily import make_backup
from practice.simulation import SimulatedStudent
from profiles.calibrating import refresh_snapshot
from tests.access.expectations import all_routes
from tests.cast import PASSWORD, answer, make_cast, make_user, practise, signed_in
from tests.photographed import SOLVE, WITH_A_SLIP, already_read, confirmed

FOLDER = Path(__file__).parent
PLAIN_VALUES = {
    models.BooleanField: False,
    models.IntegerField: 1,
    models.FloatField: 0.5,
    models.DecimalField: 1,
    models.JSONField: {},
    models.UUIDField: uuid.UUID(int=1),
    models.DurationField: timedelta(minutes=1),
    models.BinaryField: b"\0\xff",
}


def our_models():
    every = apps.get_models(include_auto_created=True)
    return [
        model
        for model in every
        if not model._meta.app_config.name.startswith(("allauth", "django", "rest_framework")) and not model._meta.proxy
    ]


def empty_models():
    return {model for model in our_models() if not model._base_manager.exists()}


def freeze(name):
    cast = make_cast()
    live_a_little(cast)
    empty = empty_models()
    for route in all_routes():
        empty = keep_if_new(route, cast, empty)
    # Some routes issue cards, and the tests sign in.
    User.objects.update(password=make_password(PASSWORD))
    # A worker that opens this school must have no model to call.
    Endpoint.objects.update(is_enabled=False)
    # A backup cannot be made inside this transaction.
    Job.objects.filter(name=make_backup.name).delete()
    run_waiting_jobs()
    set_up_a_model(cast)
    for model in our_models():
        if not model._base_manager.exists():
            print(f"No route made a {model._meta.label}, so it gets plain values.")
            plain_record(model)
    drop_unused_files()
    path = FOLDER / f"{name or version('stepmark')}.zip"
    back_up(path)
    path.chmod(0o644)
    print(f"{path} has {len(our_models())} kinds of record, in {path.stat().st_size // 1000} kB.")


def live_a_little(cast):
    enrol(cast.classroom, chinese := make_user("xiaoming", name="王小明 😀", language="zh-hans", number="007"))
    for student, language in ((cast.classmate, "en"), (chinese, "zh-hans")):
        pupil = SimulatedStudent(student, 6.0, random.Random(1), language)
        for minutes in range(4):
            pupil.practise(timezone.now() - timedelta(minutes=30 - minutes))
    answer(cast.submission.exercise, "5/6")
    confirmed(already_read(practise(cast.student, SOLVE), *WITH_A_SLIP), {3: "x=8"})
    cast.classroom.groups.create(name="Window table").students.add(chinese)
    save_weekly_homework(cast.classroom, teacher=cast.teacher, is_paused=True)
    refresh_snapshot()
    SecondFactor.objects.create(user=cast.other_teacher, secret=new_secret())
    SIGN_IN_LIMIT.take_guess("nobody")
    record_heartbeat("default")
    # So that the last id given out is above every id that is left.
    make_user("left-school").delete()


def keep_if_new(route, cast, empty):
    """Every feature has routes, and each makes what it needs. Keep what one leaves if it is of a new kind."""
    remembered, is_new = dict(vars(cast)), False
    # A route may clash with what an earlier one left, such as a record of the same name.
    with suppress(IntegrityError, ValidationError, MultipleObjectsReturned), transaction.atomic():
        url, data = route.url(cast), route.data(cast)
        if route.method != "get" and route.allowed:
            actor = max(route.allowed)
            client = Client() if actor == "anonymous" else signed_in(getattr(cast, actor))
            as_json = {"content_type": "application/json"} if url.startswith("/api/") else {}
            getattr(client, route.method)(url, data, **as_json)
        is_new = any(model._base_manager.exists() for model in empty) and empty_models() < empty
        transaction.set_rollback(not is_new)
    if not is_new:
        vars(cast).clear()
        vars(cast).update(remembered)
    return empty_models() if is_new else empty


def set_up_a_model(cast):
    endpoint = Endpoint.objects.create(
        name="Frozen", base_url="http://127.0.0.1:9/v1", is_enabled=False, daily_cost_budget="1.50"
    )
    model = endpoint.language_models.create(name="small", input_price="0.1234")
    RoleModel.objects.get_or_create(role="vision", defaults={"model": model})
    Trace.objects.create(role="vision", about=f"student:{cast.student.pk}", prompt_version=1, cost="0.00000001")


def plain_record(model):
    required = [
        field
        for field in model._meta.concrete_fields
        if not (field.null or field.has_default() or isinstance(field, models.AutoField))
    ]
    return model._base_manager.create(**{field.name: plain_value(field) for field in required})


def plain_value(field):
    if field.is_relation:
        return field.related_model._base_manager.order_by("pk").last() or plain_record(field.related_model)
    if field.choices:
        return field.flatchoices[0][0]
    if isinstance(field, models.FileField):
        return ContentFile(b"A file.", "file.txt")
    if isinstance(field, models.DateField):
        return timezone.now()
    return next((value for kind, value in PLAIN_VALUES.items() if isinstance(field, kind)), "1")


def drop_unused_files():
    """Rolling a route back leaves its files."""
    used = {
        name
        for model in our_models()
        for field in model._meta.concrete_fields
        if isinstance(field, models.FileField)
        for name in model._base_manager.values_list(field.name, flat=True)
    }
    for name in set(stored_files()) - used:
        default_storage.delete(name)
