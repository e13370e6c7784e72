"""Starting a launch, and deciding whether to believe the one that comes back. Neither needs a cookie."""

import secrets
from collections.abc import Mapping
from datetime import timedelta
from typing import Any
from urllib.parse import urlencode

import jwt
import pydantic
from django.core import signing
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models.credentials import digest_of
from lms.addresses import check_address
from lms.calling import PlatformError, fetch_json
from lms.claims import Claims
from lms.models import LAUNCH_LIFE, Launch, Platform

# Shorter than a launch is kept, so that its nonce is remembered for as long as its state is good.
STATE_LIFE = timedelta(minutes=10)
CLOCK_DIFFERENCE = timedelta(seconds=60)
KEYS_LIFE, FEWEST_BETWEEN_FETCHES = timedelta(hours=1), timedelta(seconds=10)
LONGEST_TOKEN, LONGEST_HINT = 100_000, 4000
_SALT = "lms.state"


def start_launch(asked: Mapping[str, Any], *, launch_url: str) -> tuple[str, str]:
    """Where to send the browser, and the nonce. Nothing is stored until the platform has signed."""
    platforms = Platform.objects.in_use().filter(issuer=str(asked.get("iss", "")).replace("\0", ""))
    found = [each for each in platforms if asked.get("client_id") in (None, "", each.client_id)]
    if len(found) != 1:
        raise ValidationError(
            _("This platform is not registered with Stepmark, or is turned off. Tell your school’s admin.")
        )
    hints = {name: asked[name] for name in ("login_hint", "lti_message_hint") if asked.get(name)}
    if "login_hint" not in hints or any(len(hint) > LONGEST_HINT for hint in hints.values()):
        raise _lacks("login_hint")
    platform, nonce = found[0], secrets.token_hex(16)
    query = hints | {
        "scope": "openid",
        "response_type": "id_token",
        "response_mode": "form_post",
        "prompt": "none",
        "client_id": platform.client_id,
        "redirect_uri": launch_url,
        "state": signing.dumps([platform.pk, nonce], salt=_SALT),
        "nonce": nonce,
    }
    return f"{platform.authorization_url}{'&' if '?' in platform.authorization_url else '?'}{urlencode(query)}", nonce


def accept_launch(posted: Mapping[str, Any]) -> tuple[Launch, str]:
    """The launch, and the ticket with which its pages come back to it."""
    try:
        platform_id, nonce = signing.loads(posted.get("state", ""), salt=_SALT, max_age=STATE_LIFE)
        platform = Platform.objects.in_use().get(pk=platform_id)
    except signing.SignatureExpired:
        raise _expired() from None
    except (signing.BadSignature, Platform.DoesNotExist):
        raise _lacks("state") from None
    if error := posted.get("error"):
        message = _("The platform would not sign you in (%(cause)s). Sign in to it again.")
        raise ValidationError(message % {"cause": error[:60]})
    signed = _verified(posted.get("id_token", ""), platform)
    if signed["nonce"] != nonce:
        raise _lacks("nonce")
    claims, ticket = _read(signed, platform), secrets.token_urlsafe(32)
    try:
        with transaction.atomic():
            fields = {"nonce": nonce, "digest": digest_of(ticket), "claims": claims.model_dump()}
            return Launch.objects.create(platform=platform, **fields), ticket
    except IntegrityError:
        raise already_used() from None


def launch_for(ticket: str) -> Launch:
    recent = Launch.objects.filter(created_at__gt=timezone.now() - LAUNCH_LIFE, platform__is_enabled=True)
    launch = recent.select_related("platform").filter(digest=digest_of(ticket)).first()
    if launch is None:
        raise _expired()
    return launch


def claims_of(launch: Launch) -> Claims:
    return Claims.model_validate(launch.claims)


def already_used() -> ValidationError:
    return ValidationError(_("This launch has been used already. Reload the activity in your course."))


def _expired() -> ValidationError:
    return ValidationError(_("This launch has expired. Reload the activity in your course."))


def _lacks(field: str) -> ValidationError:
    message = _("The launch has a missing or wrong “%(field)s”. Open the activity from inside a course, signed in.")
    return ValidationError(message % {"field": field})


def _verified(token: str, platform: Platform) -> dict[str, Any]:
    if not token.isascii() or not 0 < len(token) <= LONGEST_TOKEN:
        raise _lacks("id_token")
    try:
        signed = jwt.decode(
            token,
            _key_named(jwt.get_unverified_header(token).get("kid"), platform),
            algorithms=["RS256"],
            audience=platform.client_id,
            issuer=platform.issuer,
            leeway=CLOCK_DIFFERENCE,
            options={"require": ["exp", "iat", "nonce"], "verify_sub": False},
        )
    except jwt.ExpiredSignatureError:
        raise _expired() from None
    except jwt.ImmatureSignatureError:
        raise ValidationError(
            _("The clocks of Stepmark and the platform disagree. Tell your school’s admin.")
        ) from None
    except jwt.MissingRequiredClaimError as error:
        raise _lacks(error.claim) from None
    except (jwt.InvalidAudienceError, jwt.InvalidIssuerError) as error:
        raise _lacks("aud" if isinstance(error, jwt.InvalidAudienceError) else "iss") from None
    except (jwt.PyJWTError, KeyError, TypeError):
        raise ValidationError(_("This launch does not bear the platform’s signature, so it was refused.")) from None
    is_shared = isinstance(signed["aud"], list) and len(signed["aud"]) > 1
    if (is_shared or "azp" in signed) and signed.get("azp") != platform.client_id:
        raise _lacks("azp")
    return signed


def _key_named(key_id: Any, platform: Platform) -> Any:
    """A key that is not known may be a new one, so the platform is asked again."""
    now = timezone.now()
    is_known = any(key.get("kid") == key_id for key in platform.keys.get("keys", []))
    life = KEYS_LIFE if is_known else FEWEST_BETWEEN_FETCHES
    if platform.keys_fetched_at is None or platform.keys_fetched_at < now - life:
        try:
            platform.keys = fetch_json(platform.keys_url)
            jwt.PyJWKSet.from_dict(platform.keys)
        except (PlatformError, jwt.PyJWTError, AttributeError) as error:
            message = _("Stepmark could not read the platform’s keys (%(cause)s). Try again soon.")
            raise ValidationError(message % {"cause": error}) from None
        Platform.objects.filter(pk=platform.pk).update(keys=platform.keys, keys_fetched_at=now)
    return jwt.PyJWKSet.from_dict(platform.keys)[key_id]


def _read(signed: dict[str, Any], platform: Platform) -> Claims:
    try:
        claims = Claims.model_validate(signed, by_name=False)
    except pydantic.ValidationError as error:
        raise _lacks(str(error.errors()[0]["loc"][0]).rpartition("/")[2]) from None
    if not (platform.accepts_any_deployment or claims.deployment_id in platform.deployment_ids.split()):
        message = _("The deployment ID %(id)s is not registered with Stepmark. Give it to your school’s admin.")
        raise ValidationError(message % {"id": claims.deployment_id})
    if claims.is_deep_linking:
        if not claims.deep_linking or "ltiResourceLink" not in claims.deep_linking.accept_types:
            raise _lacks("deep_linking_settings")
        check_address(claims.deep_linking.deep_link_return_url)
    elif claims.resource_link is None:
        raise _lacks("resource_link")
    return claims
