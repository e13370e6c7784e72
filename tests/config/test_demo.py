from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from accounts.first_admin import set_up_school, setup_token
from accounts.models import Classroom, User
from config.demo import build_demo
from grading.models import Submission
from tests.cast import PASSWORD


def test_the_demo_opens_without_a_password_until_there_is_a_real_school(client, db):
    build_demo(language="en", students=2, questions_a_day=1)
    first, last = (Submission.objects.order_by(order)[0].submitted_at for order in ("submitted_at", "-submitted_at"))
    assert (last - first).days >= 14
    assert "simulated" in client.post(reverse("enter_demo", args=["teacher"]), follow=True).text

    set_up_school(
        token=setup_token(), school_name="Hill", time_zone="UTC", name="Ada", username="ada", password=PASSWORD
    )
    assert (User.objects.count(), Classroom.objects.count(), Submission.objects.count()) == (1, 0, 0)
    assert client.get("/").url == reverse("accounts:sign_in")


def test_in_a_real_school_the_demo_is_entered_only_by_one_time_links(transactional_db, cast, capsys):
    call_command("demo", students=1)
    assert capsys.readouterr().out.count("/password/") == 2
    assert Client().post(reverse("enter_demo", args=["teacher"])).status_code == 404
    assert not any(user.has_usable_password() for user in User.objects.filter(is_demo=True))
