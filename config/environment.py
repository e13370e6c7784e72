"""Reading settings from the environment, with a message that names the variable when one is wrong."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

from operations.home import SQLITE_DATABASE, database_files, make_private


def whole_number(name: str, default: int, *, least: int = 0, most: int = 36_500) -> int:
    text = os.environ.get(name, "").strip() or str(default)
    if not (text.isdecimal() and least <= int(text) <= most):
        raise ImproperlyConfigured(f"{name} must be a whole number from {least} to {most}, not {text!r}.")
    return int(text)


def public_url() -> str:
    url = os.environ.get("STEPMARK_URL", "").strip().rstrip("/").lower()
    parts = urlsplit(url)
    if url and (parts.scheme not in ("http", "https") or not parts.hostname or parts.path or not _has_sound_port(url)):
        raise ImproperlyConfigured(f"STEPMARK_URL must be like https://maths.example.org, with no path, not {url!r}.")
    return url


def _has_sound_port(url: str) -> bool:
    try:
        return urlsplit(url).port != 0
    except ValueError:
        return False


def database(home: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL", "").strip()
    if not url:
        return {"ENGINE": "django.db.backends.sqlite3", "NAME": home / SQLITE_DATABASE}
    advice = "DATABASE_URL must be like postgresql://USER:PASSWORD@HOST/NAME, with any signs in the password %-encoded."
    if not url.startswith(("postgres://", "postgresql://", "sqlite://")):
        raise ImproperlyConfigured(advice)
    try:
        parsed = dict(dj_database_url.parse(url))
    except ValueError:
        raise ImproperlyConfigured(advice) from None
    if url.startswith("sqlite://"):
        for path in database_files(Path(str(parsed["NAME"]))):
            make_private(path)
    return parsed


def s3_storage(bucket: str) -> dict[str, Any]:
    from botocore.config import Config

    keys = {name: os.environ.get(f"STEPMARK_S3_{name.upper()}") for name in ("access_key", "secret_key")}
    if not all(keys.values()):
        # Given no keys, boto3 would go looking for some on the network.
        raise ImproperlyConfigured("STEPMARK_S3_BUCKET needs STEPMARK_S3_ACCESS_KEY and STEPMARK_S3_SECRET_KEY.")
    patience = Config(
        connect_timeout=3,
        read_timeout=15,
        retries={"total_max_attempts": 2},
        # Many S3-compatible servers lack Amazon's newer checksums.
        request_checksum_calculation="when_required",
        response_checksum_validation="when_required",
    )
    options = {
        "bucket_name": bucket,
        "location": "stepmark",
        "endpoint_url": os.environ.get("STEPMARK_S3_ENDPOINT") or None,
        "region_name": os.environ.get("STEPMARK_S3_REGION") or "us-east-1",
        "file_overwrite": False,
        "max_memory_size": 10_000_000,
        "client_config": patience,
    }
    if style := os.environ.get("STEPMARK_S3_ADDRESSING"):
        options["client_config"] = patience.merge(Config(s3={"addressing_style": style}))
    return {"BACKEND": "storages.backends.s3.S3Storage", "OPTIONS": options | keys}
