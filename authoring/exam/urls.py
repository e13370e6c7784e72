from django.urls import path

from authoring.exam import pages

urlpatterns = [
    path("model-exams/", pages.exams, name="exams"),
    path("model-exams/<int:run_id>/", pages.exam, name="exam"),
    path("model-exams/blind-marking/", pages.mark_blind, name="mark_blind"),
    path("questions/<int:item_id>/offer-as-paper/", pages.offer_paper, name="offer_paper"),
]
