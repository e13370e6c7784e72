from django.urls import include, path

from grading.pages import ahead, aids, exercises

app_name = "grading"
urlpatterns = [
    path("exercises/<int:exercise_id>/", exercises.exercise, name="exercise"),
    path("exercises/<int:exercise_id>/parts/<int:part>/answer/", exercises.answer, name="answer"),
    path("exercises/<int:exercise_id>/parts/<int:part>/draft/", exercises.draft, name="draft"),
    path("exercises/<int:exercise_id>/parts/<int:part>/ticks/", aids.ticks, name="ticks"),
    path("exercises/<int:exercise_id>/shown/", ahead.shown, name="shown"),
    path("calculator/", aids.calculator, name="calculator"),
    path("", include("grading.review.urls")),
    path("", include("grading.photos.urls")),
    path("", include("grading.written.urls")),
]
