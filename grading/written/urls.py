from django.urls import path

from grading.pages import accuracy, explanations

WHY = "exercises/<int:exercise_id>/parts/<int:part>/grades/<int:grade_id>/why/<int:number>/"
urlpatterns = [
    path("accuracy/", accuracy.accuracy, name="accuracy"),
    path("accuracy/choice/", accuracy.choose, name="marking_choice"),
    path("answers/<int:submission_id>/learning/", accuracy.learning, name="learning"),
    path(WHY, explanations.why, name="why"),
    path(f"{WHY}reworded/", explanations.reworded, name="reworded"),
]
