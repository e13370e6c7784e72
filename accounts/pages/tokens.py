"""A person's own API tokens."""

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.access import SignedInRequest
from accounts.models import ApiToken
from accounts.tokens import issue_token, revoke_token


class TokenForm(forms.ModelForm):
    class Meta:
        model = ApiToken
        fields = ["name", "is_read_only"]


def tokens(request: SignedInRequest) -> HttpResponse:
    form, secret = TokenForm(request.POST or None), ""
    if form.is_valid():
        try:
            secret, form = issue_token(request.user, **form.cleaned_data), TokenForm()
        except ValidationError as error:
            form.add_error(None, error)
    context = {"form": form, "secret": secret, "tokens": ApiToken.objects.visible_to(request.user)}
    return render(request, "accounts/tokens.html", context)


@require_POST
def revoke(request: SignedInRequest, token_id: int) -> HttpResponse:
    revoke_token(get_object_or_404(ApiToken.objects.visible_to(request.user), pk=token_id))
    messages.success(request, _("The token no longer works."))
    return redirect("accounts:tokens")
