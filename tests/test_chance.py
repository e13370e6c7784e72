import random
import secrets
import uuid

from django.test import Client
from django.urls import reverse

from accounts.models.classroom import new_join_code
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
