from django.urls import path

from profiles.pages import class_goal, classroom, one_student, progress

app_name = "profiles"
urlpatterns = [
    path("progress/", progress.skill_map, name="progress"),
    path("progress/<slug:skill_id>/", progress.skill, name="skill"),
    path("topics/", progress.topics, name="topics"),
    path("interests/", progress.preferences, name="preferences"),
    path("classes/<int:classroom_id>/today/", classroom.today, name="today"),
    path("classes/<int:classroom_id>/heat-map/", classroom.heat_map, name="heat_map"),
    path("classes/<int:classroom_id>/misconceptions/", classroom.misconceptions, name="misconceptions"),
    path("classes/<int:classroom_id>/growth/", classroom.growth, name="growth"),
    path("classes/<int:classroom_id>/goal/", class_goal.class_goal, name="class_goal"),
    path("students/<int:student_id>/profile/", one_student.profile, name="student"),
    path("students/<int:student_id>/answers/", one_student.answers, name="answers"),
    path("students/<int:student_id>/report/", one_student.report, name="report"),
]
