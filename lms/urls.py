from django.urls import path

from lms.pages import classroom, launching, registering

app_name = "lms"
urlpatterns = [
    path("lti/keys/", launching.keys, name="keys"),
    path("lti/login/", launching.login, name="login"),
    path("lti/launch/", launching.launch, name="launch"),
    path("lti/step/", launching.step, name="step"),
    path("lti/enter/", launching.enter, name="enter"),
    path("lti/connect/", launching.connect, name="connect"),
    path("lti/register/<str:key>/", registering.register, name="register"),
    path("classes/<int:classroom_id>/assignments/course/", classroom.course, name="course"),
]
