from django.urls import include, path

from practice.pages import practising

app_name = "practice"
urlpatterns = [
    path("today/", practising.home, name="home"),
    path("practice/", practising.next_question, name="next"),
    path("practice/<int:exercise_id>/", practising.turn, name="turn"),
    path("", include("practice.schemes.pages")),
]
