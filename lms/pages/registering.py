"""What a platform's admin sees, in its frame, after pasting Stepmark's registration link."""

from functools import partial

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from lms import registering
from lms.pages.framing import absolute, framed, from_a_platform


@from_a_platform
def register(request: HttpRequest, key: str) -> HttpResponse:
    platform = registering.platform_to_register(key)
    if not (address := request.GET.get("openid_configuration")):
        raise ValidationError(
            _("Paste this link into your platform’s dynamic registration form. It does nothing when opened here.")
        )
    if is_done := request.method == "POST":
        token = request.GET.get("registration_token", "")
        registering.register(platform, configuration_url=address, token=token, absolute=partial(absolute, request))
    return framed(request, "register", {"platform": platform, "is_done": is_done}, by=platform.origins)
