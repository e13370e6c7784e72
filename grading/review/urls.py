from django.urls import path

from grading.pages import appeals, marking

urlpatterns = [
    path("review/", marking.review_queue, name="review_queue"),
    path("review/<int:revision_id>/<int:part>/", marking.question, name="review_question"),
    path("review/names/", marking.names, name="review_names"),
    path("review/comments/", marking.comments, name="saved_comments"),
    path("answers/<int:submission_id>/", marking.submission, name="submission"),
    path("answers/<int:submission_id>/appeal/", appeals.appeal, name="appeal"),
]
