"""Every call to a platform, within a limit of time and size."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, Final

import jwt
import requests
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from pylti1p3.assignments_grades import AssignmentsGradesService
from pylti1p3.exception import LtiException, LtiServiceException
from pylti1p3.registration import Registration
from pylti1p3.service_connector import ServiceConnector

from accounts.trust import certificate_fault
from lms.addresses import check_address
from lms.models import Platform

TIMEOUT_SECONDS = 15
MOST_BYTES = 5_000_000
MOST_PAGES = 100
SCORE_SCOPE: Final = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
COLUMNS_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem.readonly"
ROSTER_SCOPE = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"


class PlatformError(Exception):
    """Its text is the technical cause, such as "HTTP 503", which is the same in every language."""

    def __init__(self, cause: str, status: int | None = None) -> None:
        super().__init__(cause[:200])
        self.status = status


@contextmanager
def naming_faults() -> Iterator[None]:
    try:
        yield
    except LtiServiceException as error:
        raise PlatformError(f"HTTP {error.response.status_code}", error.response.status_code) from error
    except ValidationError as error:
        raise PlatformError(error.messages[0]) from error
    # The library indexes a reply without looking at its shape.
    except (requests.RequestException, LtiException, ValueError, LookupError, TypeError, AttributeError) as error:
        if fault := certificate_fault(error):
            raise PlatformError(_("its certificate is not trusted: %(cause)s") % {"cause": fault}) from error
        raise PlatformError(type(error).__name__) from error


class Session(requests.Session):
    def __init__(self) -> None:
        super().__init__()
        self.headers["User-Agent"] = "Stepmark"

    def request(self, method: Any, url: Any, *args: Any, **options: Any) -> requests.Response:
        check_address(url)
        # A redirect would turn a posted mark into a GET that seems to succeed.
        options |= {"timeout": TIMEOUT_SECONDS, "allow_redirects": False, "stream": True}
        with super().request(method, url, *args, **options) as response:
            if response.status_code >= 300:
                raise PlatformError(f"HTTP {response.status_code}", response.status_code)
            body = b""
            for chunk in response.iter_content(100_000):
                body += chunk
                if len(body) > MOST_BYTES:
                    raise PlatformError(f"> {MOST_BYTES // 1_000_000} MB")
            response._content = body
        return response


def fetch_json(url: str, *, token: str = "") -> Any:
    with naming_faults(), Session() as session:
        return session.get(url, headers={"Authorization": f"Bearer {token}"} if token else {}).json()


@lru_cache(maxsize=16)
def _loaded(private_key: str) -> Any:
    """Loading a key takes far longer than signing with it."""
    return jwt.Key.load(private_key, "RS256")


def registration_of(platform: Platform) -> Registration:
    registration = Registration().set_issuer(platform.issuer).set_client_id(platform.client_id)
    registration.set_auth_token_url(platform.token_url).set_auth_audience(platform.token_audience)
    return registration.set_tool_private_key(_loaded(platform.private_key)).set_tool_public_key(platform.public_key)


class Connection(ServiceConnector):
    """For one job. Its access tokens end with it."""

    def __init__(self, platform: Platform) -> None:
        super().__init__(registration_of(platform), Session())
        self._tokens: dict[str, str] = {}

    def __enter__(self) -> "Connection":
        return self

    def __exit__(self, *error: object) -> None:
        self._requests_session.close()

    def _get_cached_access_token(self, scope_key: str) -> str | None:
        return self._tokens.get(scope_key)

    def _cache_access_token(self, scope_key: str, access_token: str, expires_in: float) -> None:
        self._tokens[scope_key] = access_token

    def pages(self, scope: str, url: str, media_type: str) -> Sequence[Any]:
        """All of them or none, since half a roster would take students out of the class."""
        pages: list[Any] = []
        for page in self.get_paginated_data([scope], url, accept=media_type):
            pages.append(page["body"])
            if len(pages) > MOST_PAGES:
                raise PlatformError(f"> {MOST_PAGES} pages")
        return pages

    def column(self, url: str) -> AssignmentsGradesService:
        return AssignmentsGradesService(self, {"scope": [SCORE_SCOPE], "lineitem": url})
