from django.urls import include, path

from grading.pages import exercises, marking

app_name = "grading"
urlpatterns = [
    path("exercises/<int:exercise_id>/", exercises.exercise, name="exercise"),
    path("exercises/<int:exercise_id>/parts/<int:part>/answer/", exercises.answer, name="answer"),
    path("exercises/<int:exercise_id>/parts/<int:part>/draft/", exercises.draft, name="draft"),
    path("review/", marking.review_queue, name="review_queue"),
    path("answers/<int:submission_id>/", marking.submission, name="submission"),
    path("", include("grading.handwriting.urls")),
]
