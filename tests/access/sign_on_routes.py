from accounts.models import SignInProvider
from tests.access.expectations import EVERYONE, SIGNED_IN, TEACHERS, Route


def a_provider(cast):
    """Its issuer is no address, so nothing is called."""
    details = {"kind": "other", "name": "School ID", "issuer": "unset", "client_id": "stepmark", "secret": "secret"}
    return [SignInProvider.objects.get_or_create(slug="school", defaults=details)[0].slug]


ROUTES = [
    Route("accounts:sign_in_with", EVERYONE, a_provider, "post"),
    Route("openid_connect_callback", EVERYONE, a_provider, is_page=False),
    Route("accounts:school_account", SIGNED_IN),
    Route("accounts:school_account", SIGNED_IN, method="post"),
    Route("accounts:give_code", EVERYONE, is_page=False),
    Route("accounts:second_factor", TEACHERS),
    Route("accounts:second_factor", TEACHERS, method="post"),
]
