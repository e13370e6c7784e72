import pytest
from django.apps import apps
from django.contrib import admin
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from tests.access.expectations import EVERYONE, all_routes
from tests.cast import signed_in


def route_names(patterns, prefix=""):
    for pattern in patterns:
        if not isinstance(pattern, URLResolver):
            yield f"{prefix}{pattern.name or pattern.pattern}"
        elif pattern.namespace != "admin":
            yield from route_names(
                pattern.url_patterns, f"{prefix}{pattern.namespace}:" if pattern.namespace else prefix
            )


def is_refused(response):
    sent_to_sign_in = response.status_code == 302 and "next=" in response.url and "sign-in" in response.url
    return sent_to_sign_in or response.status_code in (401, 403, 404)


def test_every_route_has_a_stated_expectation():
    assert set(route_names(get_resolver().url_patterns)) == {route.name for route in all_routes()}


@pytest.mark.parametrize("route", all_routes(), ids=str)
def test_a_route_opens_only_to_those_it_is_for(route, cast):
    url, data, let_in = route.url(cast), route.data(cast), set()
    as_json = {"content_type": "application/json"} if url.startswith("/api/") and route.method != "get" else {}
    for actor in sorted(EVERYONE):
        with transaction.atomic():
            client = Client() if actor == "anonymous" else signed_in(getattr(cast, actor))
            response = getattr(client, route.method)(url, data, **as_json)
            if not is_refused(response):
                assert response.status_code < 405 or response.status_code == 409, actor
                let_in.add(actor)
            transaction.set_rollback(True)
    assert let_in == route.allowed


def test_every_model_is_in_the_admin_and_only_for_admins(cast):
    assert cast.submission.grade
    ours = [
        model for model in apps.get_models() if not model.__module__.startswith(("allauth", "django", "rest_framework"))
    ]
    assert [model for model in ours if not admin.site.is_registered(model)] == []
    as_admin, as_teacher = signed_in(cast.admin), signed_in(cast.teacher)
    for model in ours:
        options = admin.site.get_model_admin(model)
        assert options.search_fields and options.list_filter, model
        page = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        assert as_admin.get(reverse(f"{page}_changelist"), {"q": "a"}).status_code == 200, model
        assert as_teacher.get(reverse(f"{page}_changelist")).status_code == 302, model
        for record in model.objects.all()[:1]:
            assert as_admin.get(reverse(f"{page}_change", args=[admin.utils.quote(record.pk)])).status_code == 200
