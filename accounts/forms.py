import zoneinfo
from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from accounts.classrooms import classroom_for_code
from accounts.demo_limits import refuse_if_demo
from accounts.models import Classroom, User
from accounts.signin import SIGN_IN_LIMIT, SPRAY_LIMIT, password_at_address

PLAIN_TYPING = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}


class SignInForm(AuthenticationForm):
    def get_invalid_login_error(self) -> ValidationError:
        if SIGN_IN_LIMIT.locked([User.normalize_username(self.cleaned_data["username"])]):
            return ValidationError(_("Too many tries. Ask your teacher to unlock you, or wait 15 minutes."))
        if SPRAY_LIMIT.locked([password_at_address(self.request, self.cleaned_data["password"])]):
            return ValidationError(_("That password has been tried on too many accounts. Wait 15 minutes."))
        return ValidationError(_("That username and password do not match. Try again."))


class NewAccountForm(forms.Form):
    name = forms.CharField(label=_("Your name"), max_length=120)
    username = forms.CharField(
        label=_("Choose a username"),
        max_length=64,
        validators=[UnicodeUsernameValidator()],
        help_text=_("Letters and digits, with no spaces. You will sign in with it."),
        widget=forms.TextInput(PLAIN_TYPING | {"autocomplete": "username"}),
    )
    password = forms.CharField(
        label=_("Choose a password"),
        max_length=256,
        strip=False,
        validators=[validate_password],
        help_text=_("At least 8 characters."),
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

    def clean_username(self) -> str:
        username: str = User.normalize_username(self.cleaned_data["username"])
        if User.objects.filter(username=username).exists():
            raise ValidationError(_("Someone has that username already. Try adding a number."))
        return username


class JoinCodeForm(forms.Form):
    code = forms.CharField(label=_("Class code"), max_length=20, widget=forms.TextInput(PLAIN_TYPING))

    def __init__(self, *args: Any, address: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.address = address

    def clean_code(self) -> Classroom:
        classroom = classroom_for_code(self.cleaned_data["code"], address=self.address)
        refuse_if_demo(classroom)
        return classroom


class JoinAsNewStudentForm(JoinCodeForm, NewAccountForm):
    field_order = ["code"]


def time_zone_choices() -> list[tuple[str, str]]:
    return [(name, name.replace("_", " ")) for name in sorted(zoneinfo.available_timezones())]


class SetUpForm(NewAccountForm):
    school_name = forms.CharField(label=_("School name"), max_length=120)
    time_zone = forms.ChoiceField(
        label=_("Time zone"), choices=time_zone_choices, initial="UTC", widget=forms.Select({"data-local-zone": True})
    )

    field_order = ["school_name", "time_zone"]


class ClassroomForm(forms.ModelForm):
    class Meta:
        model = Classroom
        fields = ["name", "grade"]
