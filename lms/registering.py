"""Dynamic registration. An admin's link lets one platform register, once, at the address that the admin named."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from django.core import signing
from django.core.exceptions import ValidationError
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from pylti1p3.dynamic_registration import DynamicRegistration

from lms.addresses import check_address, origin_of
from lms.calling import COLUMNS_SCOPE, ROSTER_SCOPE, SCORE_SCOPE, PlatformError, Session, fetch_json, naming_faults
from lms.models import Platform

LINK_LIFE = timedelta(days=7)
TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
# Canvas has these issuers whatever the school's own address, and may serve its configuration from them.
CANVAS_CLOUD = {f"https://canvas.{part}instructure.com" for part in ("", "beta.", "test.")}
_SALT = "lms.registration"


def registration_path(platform: Platform) -> str:
    return reverse("lms:register", args=[signing.dumps(platform.pk, salt=_SALT)])


def platform_to_register(key: str) -> Platform:
    try:
        return Platform.objects.get(pk=signing.loads(key, salt=_SALT, max_age=LINK_LIFE), client_id="", is_enabled=True)
    except (signing.BadSignature, Platform.DoesNotExist):
        raise ValidationError(
            _("This registration link has been used, or has expired. Get a new one in School admin.")
        ) from None


class _Tool(DynamicRegistration):
    client_name = "Stepmark"
    description = "School mathematics, marked line by line."

    def __init__(self, absolute: Callable[[str], str]) -> None:
        self.absolute, self.launch_url = absolute, absolute(reverse("lms:launch"))

    def get_initiate_login_uri(self) -> str:
        return self.absolute(reverse("lms:login"))

    def get_jwks_uri(self) -> str:
        return self.absolute(reverse("lms:keys"))

    def get_redirect_uris(self) -> list[str]:
        return [self.launch_url]

    def get_target_link_uri(self) -> str:
        return self.launch_url

    def get_domain(self) -> str:
        return urlsplit(self.launch_url).netloc

    def get_logo_uri(self) -> str:
        return self.absolute(static("img/logo.svg"))

    def get_scopes(self) -> list[str]:
        return [SCORE_SCOPE, COLUMNS_SCOPE, ROSTER_SCOPE]

    def get_claims(self) -> list[str]:
        return ["iss", "sub", "name", "given_name", "family_name"]

    def get_messages(self) -> list[dict[str, Any]]:
        # Canvas offers a tool only in the places that it names. Moodle ignores them.
        places = [f"https://canvas.instructure.com/lti/{place}_selection" for place in ("assignment", "link")]
        return [
            {
                "type": "LtiDeepLinkingRequest",
                "target_link_uri": self.launch_url,
                "label": "Stepmark",
                "placements": places,
            }
        ]

    def lti_registration_data(self) -> dict[str, Any]:
        data = super().lti_registration_data()
        data[TOOL]["https://canvas.instructure.com/lti/privacy_level"] = "name_only"
        return data


def _check_issuer(issuer: str, origin: str, keys_url: str) -> None:
    """Otherwise one platform could claim another's issuer, and with it that platform's people."""
    has_other_keys = Platform.objects.filter(issuer=issuer).exclude(keys_url=keys_url).exists()
    if origin_of(issuer) != origin and (issuer not in CANVAS_CLOUD or has_other_keys):
        raise PlatformError(f"issuer ≠ {origin}")


def register(platform: Platform, *, configuration_url: str, token: str, absolute: Callable[[str], str]) -> None:
    """The library's own `register` checks neither the address nor the issuer."""
    check_address(configuration_url)
    origin = origin_of(configuration_url)
    if origin not in {*platform.origins, *CANVAS_CLOUD}:
        message = _("The request came from %(origin)s, which is not among this platform’s addresses in School admin.")
        raise ValidationError(message % {"origin": origin})
    try:
        offer = fetch_json(configuration_url, token=token)
        with naming_faults(), Session() as session:
            _check_issuer(offer["issuer"], origin, offer["jwks_uri"])
            headers = {"Accept": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
            tool = _Tool(absolute).lti_registration_data()
            reply = session.post(offer["registration_endpoint"], json=tool, headers=headers).json()
            deployment_id = str(reply.get(TOOL, {}).get("deployment_id") or "")
            details = {
                "issuer": offer["issuer"],
                "authorization_url": offer["authorization_endpoint"],
                "token_url": offer["token_endpoint"],
                "keys_url": offer["jwks_uri"],
                "client_id": reply["client_id"],
                "deployment_ids": deployment_id,
                # The client id was made for this school just now, and its deployments come later.
                "accepts_any_deployment": not deployment_id,
            }
            for name, value in details.items():
                setattr(platform, name, value)
            platform.full_clean()
    except PlatformError as error:
        message = _("The platform did not complete the registration (%(cause)s). Start it again from there.")
        raise ValidationError(message % {"cause": error}) from None
    Platform.objects.filter(pk=platform.pk, client_id="").update(**details)
