from django.urls import include, path

from practice.pages import looking_back, practising

app_name = "practice"
urlpatterns = [
    path("today/", practising.home, name="home"),
    path("practice/", practising.next_question, name="next"),
    path("practice/<int:exercise_id>/", practising.turn, name="turn"),
    path("", include("practice.schemes.pages")),
    path("", include("practice.schemes.standards")),
    path("", include("practice.lessons.pages")),
    path("", include("practice.checking.pages")),
    path("", include("practice.asking.pages")),
    path("practice/summary/", looking_back.summary, name="summary"),
    path("answers/", looking_back.answers, name="answers"),
    path("mistakes/", looking_back.mistake_book, name="mistake_book"),
    path("mistakes/<int:submission_id>/solution/", looking_back.solution, name="mistake_solution"),
    path("mistakes/<int:submission_id>/retry/", looking_back.retry, name="retry"),
]
