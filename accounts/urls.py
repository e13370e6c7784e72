from django.contrib.auth.views import LogoutView
from django.urls import path

from accounts.pages import classrooms, entry

app_name = "accounts"
urlpatterns = [
    path("set-up/", entry.set_up, name="set_up"),
    path("sign-in/", entry.SignIn.as_view(), name="sign_in"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
    path("join/", entry.join, name="join"),
    path("language/", entry.choose_language, name="language"),
    path("password/", entry.ChangePassword.as_view(), name="change_password"),
    path("password/<uidb64>/<token>/", entry.ChoosePassword.as_view(), name="choose_password"),
    path("classes/", classrooms.classrooms, name="classrooms"),
    path("classes/<int:classroom_id>/", classrooms.classroom, name="classroom"),
    path("classes/<int:classroom_id>/students/", classrooms.students, name="students"),
    path("classes/<int:classroom_id>/joining/", classrooms.joining, name="joining"),
    path("classes/<int:classroom_id>/students/<int:student_id>/unlock/", classrooms.unlock, name="unlock"),
]
