"""Open edX's LTI app, served by itself: `python -m benchmarks.lms.open_edx FOLDER PORT TOOL_URL`.

Its launch, key, token, deep linking, roster and gradebook endpoints are its own, unchanged. This file stands in for
the rest of Open edX: who is in the course, and the course page that holds the frame.
"""

import json
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from unittest import mock

import django
from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import include, path
from django.utils.html import format_html

COURSE = "course-v1:School+Maths7+2027"
BLOCK = "block-v1:School+Maths7+2027+type@lti_consumer+block@homework"
FOLDER, PORT, TOOL = Path(sys.argv[1]), sys.argv[2], sys.argv[3]
URL = f"http://localhost:{PORT}"
urlpatterns: list[Any] = []


def people() -> dict[int, dict[str, Any]]:
    """The benchmark rewrites this file as students come and go."""
    return {person["id"]: person for person in json.loads((FOLDER / "people.json").read_text())}


def course_page(request: HttpRequest, person_id: int) -> HttpResponse:
    from lti_consumer import api
    from lti_consumer.data import Lti1p3LaunchData
    from lti_consumer.models import LtiConfiguration

    person = people()[person_id]
    launch = Lti1p3LaunchData(
        user_id=person_id,
        external_user_id=f"person-{person_id}",
        user_role=person["roles"][0],
        name=person["name"],
        config_id=LtiConfiguration.objects.get().config_id,
        resource_link_id=BLOCK,
        context_id=COURSE,
        context_title="Maths 7",
    )
    is_picking = "pick" in request.GET
    start = api.get_lti_1p3_launch_start_url(launch, True) if is_picking else api.get_lti_1p3_content_url(launch)
    return HttpResponse(
        format_html('<iframe src="{0}" width="900" height="700"></iframe><a href="{0}">Open</a>', start)
    )


def gradebook(request: HttpRequest) -> HttpResponse:
    from lti_consumer.models import LtiAgsScore

    return JsonResponse({each.user_id: [each.score_given, each.score_maximum] for each in LtiAgsScore.objects.all()})


def stand_in_for_the_rest() -> None:
    from lti_consumer.plugin import compat

    block = SimpleNamespace(
        weight=10, display_name="Homework", has_score=False, context_id=COURSE, lti_1p3_passport_id=None
    )
    replaced = {
        "load_enough_xblock": lambda location: block,
        "load_block_as_user": lambda location: block,
        "user_has_studio_write_access": lambda user, course: True,
        "get_course_members": lambda course: people(),
        "merge_course_forum_roles": lambda course, members: None,
        "batch_get_or_create_externalids": lambda users: {
            pk: SimpleNamespace(external_user_id=f"person-{pk}") for pk in people()
        },
        "nrps_pii_disallowed": lambda: False,
        "get_event_tracker": lambda: None,
    }
    mock.patch.multiple(compat, **replaced).start()


def add_the_tool() -> None:
    from lti_consumer.models import CourseAllowPIISharingInLTIFlag, LtiConfiguration
    from opaque_keys.edx.keys import CourseKey, UsageKey

    CourseAllowPIISharingInLTIFlag.objects.create(course_id=CourseKey.from_string(COURSE), enabled=True)
    tool = LtiConfiguration.objects.create(
        version=LtiConfiguration.LTI_1P3,
        config_store=LtiConfiguration.CONFIG_ON_DB,
        location=UsageKey.from_string(BLOCK),
        lti_1p3_oidc_url=f"{TOOL}/lti/login/",
        lti_1p3_launch_url=f"{TOOL}/lti/launch/",
        lti_advantage_enable_nrps=True,
        lti_advantage_deep_linking_enabled=True,
        lti_advantage_deep_linking_launch_url=f"{TOOL}/lti/launch/",
    )
    tool.lti_1p3_passport.lti_1p3_tool_keyset_url = f"{TOOL}/lti/keys/"
    tool.lti_1p3_passport.save()
    endpoints = f"{URL}/api/lti_consumer/v1"
    registration = {
        "issuer": URL,
        "client_id": tool.lti_1p3_client_id,
        "deployment_ids": "1",
        "authorization_url": f"{endpoints}/launch/",
        "token_url": f"{endpoints}/token/{tool.passport_id}",
        "keys_url": f"{endpoints}/public_keysets/{tool.passport_id}",
    }
    (FOLDER / "registration.json").write_text(json.dumps(registration))
    (FOLDER / "key.json").write_text(json.dumps([tool.lti_1p3_private_key_id, tool.lti_1p3_private_key]))


def main() -> None:
    from django.core.management import call_command

    settings.configure(
        SECRET_KEY="for-this-benchmark-only",
        ALLOWED_HOSTS=["localhost"],
        ROOT_URLCONF=__name__,
        INSTALLED_APPS=[
            "django.contrib.auth",
            "django.contrib.contenttypes",
            "django.contrib.sessions",
            "lti_consumer",
        ],
        MIDDLEWARE=[
            "edx_django_utils.cache.middleware.RequestCacheMiddleware",
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.contrib.auth.middleware.AuthenticationMiddleware",
        ],
        TEMPLATES=[{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": FOLDER / "open-edx.sqlite3"}},
        # Its migrations need the rest of Open edX.
        MIGRATION_MODULES=dict.fromkeys(["auth", "contenttypes", "sessions", "lti_consumer"]),
        LOGGING={
            "version": 1,
            "disable_existing_loggers": False,
            "handlers": {"all": {"class": "logging.StreamHandler"}},
            "root": {"handlers": ["all"]},
        },
        LMS_ROOT_URL=URL,
        PLATFORM_NAME="Open edX",
        USAGE_ID_PATTERN=r"(?P<usage_id>[^/]+)",
        FEATURES={},
        OPENEDX_TELEMETRY=[],
    )
    django.setup()
    stand_in_for_the_rest()
    urlpatterns.append(path("api/", include("lti_consumer.plugin.urls")))
    urlpatterns.extend([path("course/<int:person_id>/", course_page), path("gradebook/", gradebook)])
    if not (FOLDER / "registration.json").exists():
        call_command("migrate", run_syncdb=True, verbosity=0)
        add_the_tool()
    call_command("runserver", f"127.0.0.1:{PORT}", use_reloader=False, skip_checks=True)


if __name__ == "__main__":
    main()
