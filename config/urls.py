from django.contrib import admin
from django.contrib.auth.decorators import login_not_required
from django.urls import include, path
from django.views.generic import RedirectView

from config import first_visit

urlpatterns = [
    path("", first_visit.home, name="home"),
    path("", include("accounts.urls")),
    path("", include("questions.urls")),
    path("", include("grading.urls")),
    path("", include("profiles.urls")),
    path("", include("authoring.urls")),
    path("", include("practice.urls")),
    path("", include("assignments.urls")),
    path("admin/login/", login_not_required(RedirectView.as_view(pattern_name="accounts:sign_in", query_string=True))),
    path("admin/", admin.site.urls),
]
