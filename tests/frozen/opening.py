"""Uses a restored school as its people would. It runs inside that installation."""

from django.contrib import admin
from django.test import Client
from django.urls import reverse

from accounts.models import User
from grading.models import PhotoPage, Submission
from tests.cast import PASSWORD


def look_around():
    as_admin, as_student = Client(), Client()
    assert as_admin.login(username="admin", password=PASSWORD)
    assert as_student.login(username="xiaoming", password=PASSWORD)
    assert User.objects.get(username="xiaoming").name == "王小明 😀"
    pages = [reverse("grading:submission", args=[submission.pk]) for submission in Submission.objects.all()]
    pages += [reverse("grading:photo_image", args=[page.pk]) for page in PhotoPage.objects.all()]
    for model in admin.site._registry:
        if record := model._base_manager.first():
            name = f"admin:{model._meta.app_label}_{model._meta.model_name}_change"
            pages.append(reverse(name, args=[admin.utils.quote(record.pk)]))
    for page in pages:
        assert as_admin.get(page).status_code == 200, page
    for name in ("home", "profiles:progress", "practice:next"):
        assert as_student.get(reverse(name), follow=True).status_code == 200, name
    print("Every page opened.")
