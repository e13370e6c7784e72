from django.contrib.auth.views import LogoutView
from django.urls import path

from accounts.pages import cards, classrooms, entry, managing, rosters, second_factor, sso, tokens, year_end

_STUDENTS = "classes/<int:classroom_id>/students"

app_name = "accounts"
urlpatterns = [
    path("set-up/", entry.set_up, name="set_up"),
    path("sign-in/", entry.SignIn.as_view(), name="sign_in"),
    path("sign-in/code/", second_factor.give_code, name="give_code"),
    path("sign-in/with/<slug:slug>/", sso.start, name="sign_in_with"),
    path("second-factor/", second_factor.second_factor, name="second_factor"),
    path("school-account/", sso.school_account, name="school_account"),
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
    path("classes/roster/", rosters.roster, name="school_roster"),
    path("classes/year-end/", year_end.year_end, name="year_end"),
    path("classes/archive/", managing.archive, name="archive"),
    path(f"{_STUDENTS}/roster/", rosters.roster, name="roster"),
    path(f"{_STUDENTS}/roster.<slug:extension>", rosters.export, name="export_roster"),
    path(f"{_STUDENTS}/cards/", cards.cards, name="cards"),
    path(f"{_STUDENTS}/settings/", managing.settings, name="settings"),
    path(f"{_STUDENTS}/teachers/", managing.teachers, name="teachers"),
    path(f"{_STUDENTS}/groups/new/", managing.group, name="new_group"),
    path(f"{_STUDENTS}/groups/<int:group_id>/", managing.group, name="group"),
    path(f"{_STUDENTS}/<int:student_id>/move/", managing.move, name="move"),
    path(f"{_STUDENTS}/<int:student_id>/put-back/", classrooms.put_back, name="put_back"),
    path("students/<int:student_id>/account/", managing.student, name="student"),
    path("students/<int:student_id>/cancel-card/", cards.cancel, name="cancel_card"),
    path("card/", cards.sign_in, name="card_sign_in"),
    path("tokens/", tokens.tokens, name="tokens"),
    path("tokens/<int:token_id>/revoke/", tokens.revoke, name="revoke_token"),
]
