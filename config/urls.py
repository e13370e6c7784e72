from django.contrib import admin
from django.contrib.auth.decorators import login_not_required
from django.urls import include, path
from django.views.generic import RedirectView

from accounts.pages import sso
from operations import first_visit
from operations.backups.page import backups
from operations.health import health

handler500 = "config.errors.server_error"
urlpatterns = [
    path("", first_visit.home, name="home"),
    path("health/", health, name="health"),
    path("welcome/", first_visit.welcome, name="welcome"),
    path("welcome/demo/<slug:role>/", first_visit.enter_demo, name="enter_demo"),
    # Addresses are tried in order, so those that students use all lesson come first.
    path("", include("grading.urls")),
    path("", include("assignments.urls")),
    path("", include("practice.urls")),
    path("", include("accounts.urls")),
    path("", include("questions.urls")),
    path("", include("profiles.urls")),
    path("", include("authoring.urls")),
    path("", include("lms.urls")),
    # django-allauth looks this name up, with no namespace.
    path("sign-in/with/<slug:provider_id>/back/", sso.come_back, name="openid_connect_callback"),
    path("backups/", backups, name="backups"),
    path("api/v1/", include("api.urls")),
    path("admin/login/", login_not_required(RedirectView.as_view(pattern_name="home")), name="admin_sign_in"),
    path("admin/", admin.site.urls),
]
