"""Chance is the same at every run, so a test that has passed once cannot meet an unlucky token or question."""

import os
import random
import secrets
from contextlib import contextmanager
from datetime import UTC, datetime
from unittest import mock

from django.middleware import csrf
from hypothesis.internal.conjecture import providers

# A Monday in term. The clock runs on from here in each test.
TODAY = datetime(2026, 1, 5, 13, tzinfo=UTC)
# Tokens still differ from one another, but spell nothing that a test looks for.
CSRF_LETTERS = "qj"


@contextmanager
def seeded(name):
    """Secrets, UUIDs, join codes, questions' seeds and the `random` module all follow from `name`."""
    random.seed(name)
    random_bytes = random.Random(f"{name} bytes").randbytes
    with (
        mock.patch.object(os, "urandom", random_bytes),
        mock.patch.object(random, "_urandom", random_bytes),
        # Apart from the rest, so that one more request in a test does not change its questions.
        mock.patch.object(secrets, "randbits", random.Random(f"{name} questions").getrandbits),
        mock.patch.object(csrf, "CSRF_ALLOWED_CHARS", CSRF_LETTERS),
    ):
        yield


def keep_source_out_of_examples():
    """Hypothesis draws on the constants of every module imported so far, so any edit would change its examples."""
    mock.patch.object(providers, "_get_local_constants", providers.Constants).start()
