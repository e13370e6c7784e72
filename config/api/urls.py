from django.urls import path
from django.views.generic import TemplateView
from drf_spectacular.views import SpectacularJSONAPIView
from rest_framework.permissions import IsAuthenticated

from config.api import practice

_PART = "exercises/<int:exercise_id>/parts/<int:part>"

app_name = "api"
urlpatterns = [
    path("", TemplateView.as_view(template_name="config/api.html"), name="docs"),
    path("schema/", SpectacularJSONAPIView.as_view(permission_classes=[IsAuthenticated]), name="schema"),
    path("practice/next/", practice.NextQuestion.as_view(), name="next"),
    path(f"{_PART}/answers/", practice.SubmitAnswer.as_view(), name="submit"),
    path(f"{_PART}/hints/<int:number>/", practice.TakeHint.as_view(), name="hint"),
    path(f"{_PART}/give-up/", practice.GiveUp.as_view(), name="give_up"),
    path("me/mastery/", practice.MyMastery.as_view(), name="my_mastery"),
]
