"""Pages for getting in: setting up, signing in, joining a class, passwords and language."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth import views as auth_views
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.messages.views import SuccessMessageMixin
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.decorators import method_decorator
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django.views.i18n import set_language

from accounts import first_admin
from accounts.access import next_page
from accounts.classrooms import enrol_new_student, join_by_code
from accounts.concurrency import one_password_at_a_time
from accounts.forms import JoinAsNewStudentForm, JoinCodeForm, SetUpForm, SignInForm
from accounts.models import SignInProvider, User
from accounts.sessions import awaited_factor
from accounts.signin import ChangePasswordForm


@method_decorator(one_password_at_a_time, name="post")
class SignIn(auth_views.LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if awaited_factor(request):
            return redirect(reverse("accounts:give_code", query={"next": next_page(request)}))
        return super().get(request, *args, **kwargs)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(providers=SignInProvider.objects.filter(is_enabled=True), **kwargs)

    # Together, since on SQLite each write waits its turn.
    @transaction.atomic
    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        # Django keeps the session when the same person signs in again.
        self.request.session.flush()
        return super().form_valid(form)


class ChoosePassword(auth_views.PasswordResetConfirmView):
    template_name = "accounts/choose_password.html"
    post_reset_login = True
    success_url = reverse_lazy("home")


class ChangePassword(SuccessMessageMixin, auth_views.PasswordChangeView):
    form_class = ChangePasswordForm
    template_name = "accounts/change_password.html"
    success_url = reverse_lazy("home")
    success_message = gettext_lazy("Your password has been changed.")


@login_not_required
def set_up(request: HttpRequest) -> HttpResponse:
    if first_admin.is_set_up():
        return redirect("home")
    token = request.GET.get("token", "")
    if not first_admin.is_setup_token(token):
        return render(request, "accounts/set_up_locked.html", status=403)
    form = SetUpForm(request.POST or None)
    if form.is_valid():
        login(request, first_admin.set_up_school(token=token, **form.cleaned_data))
        messages.success(request, _("Your school is ready. Make a class, or invite teachers from School admin."))
        return redirect("home")
    return render(request, "accounts/set_up.html", {"form": form})


@login_not_required
@one_password_at_a_time
def join(request: HttpRequest) -> HttpResponse:
    user = request.user if isinstance(request.user, User) else None
    if user and not user.is_student:
        raise PermissionDenied
    form = (JoinCodeForm if user else JoinAsNewStudentForm)(
        request.POST or None, initial={"code": request.GET.get("code", "")}, address=request.META["REMOTE_ADDR"]
    )
    if form.is_valid():
        details = dict(form.cleaned_data)
        classroom = details.pop("code")
        try:
            if user:
                join_by_code(classroom, user)
            else:
                login(request, enrol_new_student(classroom, **details))
        except ValidationError as error:
            form.add_error("code", error)
        except IntegrityError:
            form.add_error("username", _("Someone has that username already. Try adding a number."))
        else:
            messages.success(request, _("You have joined %(name)s.") % {"name": classroom.name})
            return redirect("home")
    return render(request, "accounts/join.html", {"form": form})


@login_not_required
@require_POST
def choose_language(request: HttpRequest) -> HttpResponse:
    language = request.POST.get("language", get_language())
    if isinstance(request.user, User) and language in dict(settings.LANGUAGES):
        User.objects.filter(pk=request.user.pk).update(language=language)
    return set_language(request)
