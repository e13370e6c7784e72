import random
import secrets
import uuid
from datetime import date

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.models.classroom import new_join_code
from tests.cast import make_user
from tests.chance import seeded


def drawn(name):
    with seeded(name):
        token = str(Client().get(reverse("accounts:sign_in")).context["csrf_token"])
        return token, new_join_code(), uuid.uuid4(), secrets.token_hex(), secrets.randbits(31), random.random()


def test_chance_follows_from_the_name_of_the_test(cast):
    assert drawn("one") == drawn("one")
    assert not set(drawn("one")) & set(drawn("another"))


def test_a_csrf_token_spells_nothing(cast):
    assert set(Client().get(reverse("accounts:sign_in")).context["csrf_token"]) == {"q", "j"}


def test_every_test_runs_on_the_same_day():
    assert timezone.now().date() == date(2026, 1, 5)


@pytest.mark.parametrize("time", ["first", "again"])
@pytest.mark.django_db(transaction=True)
def test_ids_do_not_depend_on_the_tests_that_ran_before(time):
    assert make_user("first").pk == 1
