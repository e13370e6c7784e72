from django.urls import path

from authoring.drafting import pages
from authoring.experiments import pages as experiments

urlpatterns = [
    path("questions/ask/", pages.ask, name="ask"),
    path("questions/ask/classes/<int:classroom_id>/", pages.class_settings, name="class_drafting"),
    path("questions/runs/<int:run_id>/", pages.run, name="run"),
    path("questions/drafts/<int:draft_id>/", pages.draft, name="draft"),
    path("questions/referrals/<int:referral_id>/", pages.referral, name="referral"),
    path("questions/experiments/", experiments.experiments, name="experiments"),
    path("questions/experiments/<int:experiment_id>/", experiments.experiment, name="experiment"),
    path("exercises/<int:exercise_id>/rate/", experiments.rate, name="rate"),
]
