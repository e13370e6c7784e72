"""One-time links with which a person chooses a password."""

from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse
from django.utils.encoding import force_bytes
from django.utils.http import urlsafe_base64_encode

from accounts.models import User
from accounts.signin import SIGN_IN_LIMIT


def issue_password_link(user: User) -> str:
    """The path of a link that works once, for a week. The old password, links, card and tokens stop working."""
    user.set_unusable_password()
    user.save(update_fields=["password"])
    user.revoke_other_ways_in()
    SIGN_IN_LIMIT.clear(user.username)
    identity = urlsafe_base64_encode(force_bytes(user.pk))
    return reverse("accounts:choose_password", args=[identity, default_token_generator.make_token(user)])
