"""Adding a second factor, and giving its code."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.debug import sensitive_post_parameters

from accounts import second_factor as factors
from accounts import sessions
from accounts.access import SignedInRequest, next_page, teacher_required
from accounts.cards import qr_code
from accounts.forms import PLAIN_TYPING
from accounts.models import SecondFactor

OFFERED_SECRET = "offered_second_factor"


class CodeForm(forms.Form):
    code = forms.CharField(
        label=gettext_lazy("Code from your authenticator app"),
        max_length=40,
        widget=forms.TextInput(PLAIN_TYPING | {"autocomplete": "one-time-code"}),
    )


@login_not_required
@sensitive_post_parameters("code")
def give_code(request: HttpRequest) -> HttpResponse:
    factor = sessions.awaited_factor(request)
    if factor is None:
        return redirect(next_page(request))
    if "cancel" in request.POST:
        logout(request)
        return redirect("home")
    form = CodeForm(request.POST or None)
    form.fields["code"].widget.attrs["autofocus"] = True
    if form.is_valid():
        try:
            if factors.use_code(factor, form.cleaned_data["code"]):
                words = _(
                    "Recovery codes left: %(count)d. If your phone is lost, turn the second factor off and add it "
                    "again."
                )
                messages.warning(request, words % {"count": len(factor.recovery_digests)})
        except ValidationError as error:
            form.add_error("code", error)
        else:
            sessions.note_factor_given(request, factor)
            return redirect(next_page(request))
    return render(request, "accounts/give_code.html", {"form": form})


@teacher_required
@sensitive_post_parameters("code")
def second_factor(request: SignedInRequest) -> HttpResponse:
    if not sessions.is_fresh(request):
        return render(request, "accounts/sign_in_again.html")
    factor = factors.factor_of(request.user)
    return _manage(request, factor) if factor else _add(request)


def _add(request: SignedInRequest) -> HttpResponse:
    secret, form = request.session.setdefault(OFFERED_SECRET, factors.new_secret()), CodeForm(request.POST or None)
    if form.is_valid():
        try:
            codes = factors.add_second_factor(request.user, secret=secret, code=form.cleaned_data["code"])
        except ValidationError as error:
            form.add_error("code", error)
        else:
            del request.session[OFFERED_SECRET]
            sessions.note_factor_given(request, request.user.second_factor)
            return render(request, "accounts/second_factor.html", {"codes": codes})
    context = {
        "form": form,
        "square": qr_code(factors.address_for_app(secret, request.user)),
        "key": " ".join(secret[start : start + 4] for start in range(0, len(secret), 4)),
    }
    return render(request, "accounts/add_second_factor.html", context)


def _manage(request: SignedInRequest, factor: SecondFactor) -> HttpResponse:
    """The session is fresh, so a code was given in the last few minutes."""
    if "remove" in request.POST:
        factors.remove_second_factor(factor, by=request.user)
        messages.success(request, _("The second factor is off."))
        return redirect("accounts:second_factor")
    context: dict[str, Any] = {}
    # The form names the codes that it replaces, so that reloading the page cannot spoil those just printed.
    if request.POST.get("renew") == (edition := "".join(factor.recovery_digests)[:8] or "none"):
        context["codes"] = factors.renew_recovery_codes(factor)
    context |= {"left": len(factor.recovery_digests), "edition": edition}
    return render(request, "accounts/second_factor.html", context)
