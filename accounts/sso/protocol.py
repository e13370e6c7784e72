"""The exchange with a provider, through django-allauth. It is imported on first use, to keep start-up short.

None of allauth's pages has an address, and its tables stay empty: its adapter hands the claims back before it would
sign anybody up or in.
"""

import logging
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import requests
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialApp, SocialLogin
from allauth.socialaccount.providers.base import AuthError
from allauth.socialaccount.providers.oauth2.client import OAuth2Error
from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView
from allauth.socialaccount.providers.openid_connect.provider import OpenIDConnectProvider
from allauth.socialaccount.providers.openid_connect.views import OpenIDConnectOAuth2Adapter
from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.concurrency import release_pooled_connection
from accounts.models import SignInProvider
from accounts.models.sso import is_protected
from accounts.trust import certificate_fault

logger = logging.getLogger(__name__)

# OAuth's and OpenID Connect's error codes, and Microsoft's numbers for them.
ERROR_CODE = re.compile(
    r"\b(?:invalid_(?:request|client|grant|scope|token)|unauthorized_client|unsupported_(?:grant|response)_type"
    r"|access_denied|server_error|temporarily_unavailable|(?:interaction|login|consent|account_selection)_required"
    r"|AADSTS\d{5,7})\b"
)


class UnusableReply(ValueError):
    """Its text is our own, so it may be logged."""


@dataclass
class Reply(Exception):
    """What the provider says of the person, and what was noted when they left for it."""

    claims: dict[str, Any]
    noted: dict[str, Any]


class Exchange(OpenIDConnectOAuth2Adapter):
    @property
    def basic_auth(self) -> bool:
        """The standard's default, where a provider does not say how it takes the secret."""
        return "token_endpoint_auth_methods_supported" not in self.openid_config or super().basic_auth

    @property
    def access_token_url(self) -> str:
        if not is_protected(super().access_token_url):
            raise UnusableReply("The token endpoint does not use HTTPS.")
        return super().access_token_url


class Adapter(DefaultSocialAccountAdapter):
    def get_provider(self, request: Any, provider: str, client_id: str | None = None) -> OpenIDConnectProvider:
        return OpenIDConnectProvider(request, app=request.allauth.app)

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        said, noted = sociallogin.account.extra_data, sociallogin.state["data"]
        token, details = said["id_token"], said.get("userinfo") or said["id_token"]
        if token.get("nonce") != noted["nonce"] or details.get("sub") != token.get("sub"):
            raise UnusableReply("The token belongs to another sign-in.")
        # An address and the word that it is verified must come from the same place.
        vouching = token if "email" in token and "email_verified" in token else details
        raise Reply(token | {name: vouching.get(name) for name in ("email", "email_verified")}, noted)

    def on_authentication_error(
        self, request: HttpRequest, provider: Any, error: Any = None, exception: Any = None, extra_context: Any = None
    ) -> None:
        # allauth looks at the state first, and some providers send none with a refusal.
        if error == AuthError.CANCELLED or request.GET.get("error") == "access_denied":
            raise ValidationError(_("Signing in was cancelled, or the provider did not allow it."))
        if exception is None and "state" not in extra_context:
            raise ValidationError(_("This sign-in has expired, or began in another browser. Try again."))
        raise exception or ValueError(request.GET.get("error", "")[:100])


def address_at(provider: SignInProvider, request: HttpRequest, **noted: Any) -> str:
    """Where to send the browser."""
    asked = {"nonce": secrets.token_urlsafe(16)}
    if provider.asks_every_time:
        # Google has no `login`.
        asked["prompt"] = "select_account" if provider.kind == SignInProvider.Kind.GOOGLE else "login"
    with _calling(provider, request) as caller:
        return caller.redirect(request, "login", data=noted | {"nonce": asked["nonce"]}, auth_params=asked).url


def reply_from(provider: SignInProvider, request: HttpRequest) -> Reply:
    with _calling(provider, request):
        try:
            OAuth2CallbackView.adapter_view(Exchange(request, provider.slug))(request)
        except Reply as reply:
            return reply
    raise AssertionError("allauth went past the adapter.")


def check_connection(provider: SignInProvider, request: HttpRequest) -> None:
    with _calling(provider, request) as caller:
        published = caller.get_oauth2_adapter(request).openid_config
        if published["issuer"] != provider.issuer:
            words = _("The provider calls itself %(issuer)s. Enter that as the issuer URL.")
            raise ValidationError(words % {"issuer": str(published["issuer"])[:255]})
        if not all(is_protected(published[name]) for name in ("authorization_endpoint", "token_endpoint")):
            raise ValidationError(_("The provider's own addresses do not use HTTPS."))


def _reason(error: Exception) -> str:
    """A provider's reply may repeat the secret or hold a token, so only the known codes in it are kept."""
    if isinstance(error, UnusableReply):
        return str(error)
    reasons = [type(each).__name__ for each in (error, error.__cause__) if each]
    if isinstance(error, requests.HTTPError) and error.response is not None:
        reasons.append(f"HTTP {error.response.status_code}")
    return ", ".join(dict.fromkeys([*reasons, *ERROR_CODE.findall(str(error))[:5]]))


@contextmanager
def _calling(provider: SignInProvider, request: Any) -> Iterator[OpenIDConnectProvider]:
    request.allauth.app = SocialApp(
        provider=OpenIDConnectProvider.id,
        provider_id=provider.slug,
        name=provider.name,
        client_id=provider.client_id,
        secret=provider.secret,
        settings={
            "server_url": provider.issuer.rstrip("/"),
            "scope": ["openid", "email", "profile"],
            "oauth_pkce_enabled": True,
            # Google and Microsoft put all that is needed in the ID token. Some others leave the address out of it.
            "fetch_userinfo": provider.kind == SignInProvider.Kind.OTHER,
        },
    )
    release_pooled_connection()
    try:
        yield OpenIDConnectProvider(request, app=request.allauth.app)
    except (requests.ConnectionError, requests.Timeout) as error:
        if fault := certificate_fault(error):
            logger.warning("Sign-in provider %s has a certificate that is not trusted: %s", provider.slug, fault)
            words = _(
                "The certificate of %(provider)s is not trusted (%(cause)s). An admin should check it, or have "
                "Stepmark trust the authority that signed it. Cards and passwords still work."
            )
            raise ValidationError(words % {"provider": provider.name, "cause": fault}) from error
        logger.warning("Sign-in provider %s cannot be reached: %s", provider.slug, _reason(error))
        words = _("%(provider)s cannot be reached. Cards and passwords still work.")
        raise ValidationError(words % {"provider": provider.name}) from error
    # allauth takes the shape of a provider's JSON on trust.
    except (
        OAuth2Error,
        requests.RequestException,
        ImproperlyConfigured,
        LookupError,
        TypeError,
        ValueError,
        AttributeError,
    ) as error:
        logger.warning("Sign-in provider %s: %s", provider.slug, _reason(error))
        words = _(
            "%(provider)s gave a reply that cannot be used. An admin should check its issuer URL, client ID and "
            "secret, which may have expired."
        )
        raise ValidationError(words % {"provider": provider.name}) from error
