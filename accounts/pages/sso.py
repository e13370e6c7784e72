"""Leaving for a provider, coming back, and a person's own connected accounts."""

from typing import Any

from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from accounts import sessions
from accounts.access import SignedInRequest, ids_in, next_page, showing_refusal
from accounts.models import SignInProvider, User
from accounts.sso import identities


@login_not_required
@require_POST
def start(request: HttpRequest, slug: str) -> HttpResponse:
    provider = get_object_or_404(SignInProvider, slug=slug, is_enabled=True)
    with showing_refusal(request):
        return _leave_for(provider, request, next=next_page(request))
    return redirect("accounts:sign_in")


@login_not_required
@require_GET
def come_back(request: HttpRequest, provider_id: str) -> HttpResponse:
    from accounts.sso import protocol

    provider = get_object_or_404(SignInProvider, slug=provider_id, is_enabled=True)
    with showing_refusal(request):
        reply = protocol.reply_from(provider, request)
        if "connects" not in reply.noted:
            user = identities.account_for(provider, reply.claims)
            logout(request)
            login(request, user)
            return redirect(reply.noted["next"])
        if not isinstance(request.user, User) or request.user.pk != reply.noted["connects"]:
            raise ValidationError(_("This sign-in has expired, or began in another browser. Try again."))
        identities.connect_own_account(provider, reply.claims, request.user)
        messages.success(request, _("You can now sign in with %(provider)s.") % {"provider": provider.name})
    return redirect("accounts:school_account" if request.user.is_authenticated else "accounts:sign_in")


def school_account(request: SignedInRequest) -> HttpResponse:
    providers, own = SignInProvider.objects.filter(is_enabled=True), request.user.connected_accounts
    if request.method == "POST":
        if not sessions.is_fresh(request):
            return render(request, "accounts/sign_in_again.html")
        if provider := providers.filter(pk__in=ids_in(request.POST.getlist("connect"))).first():
            with showing_refusal(request):
                return _leave_for(provider, request, connects=request.user.pk)
        for connected in own.filter(pk__in=ids_in(request.POST.getlist("disconnect")), matched_email=""):
            identities.disconnect(connected)
        return redirect("accounts:school_account")
    by_issuer = {connected.issuer: connected for connected in own.all()}
    rows = [(provider, by_issuer.get(provider.issuer)) for provider in providers]
    return render(request, "accounts/school_account.html", {"rows": rows})


def _leave_for(provider: SignInProvider, request: HttpRequest, **noted: Any) -> HttpResponse:
    """A page that moves on by itself, since the content security policy lets no form redirect to another site."""
    from accounts.sso import protocol

    address = protocol.address_at(provider, request, **noted)
    context = {"provider": provider, "address": address, "own_address": reverse("home")}
    response = render(request, "accounts/leaving.html", context)
    response["Refresh"] = f"0; url={address}"
    return response
