"""A student's own pages: the skill map, one skill, and what they choose for themselves."""

import unicodedata
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from accounts.access import SignedInRequest, student_required
from accounts.models import User
from curriculum.search import LONGEST_TERM, search
from profiles.class_goals import goals_of
from profiles.goals import DAILY_GOALS, past_week, set_preferences
from profiles.knowledge import attainment
from profiles.reports import (
    SkillMastery,
    attainments,
    by_topic,
    lately_practised,
    mastery_from,
    mastery_of,
    profile_of,
    summary_of,
)
from profiles.skills_in_view import skills_in_view
from profiles.streaks import streak_of
from profiles.topics import topic_name
from profiles.wording import INTEREST_NAMES
from questions.models import Skill
from questions.request import INTERESTS

LATELY_SHOWN = 3
MOST_FOUND = 20


class NicknameForm(forms.ModelForm):
    class Meta:
        model = User
        fields = ["nickname"]
        labels = {"nickname": gettext_lazy("What shall we call you?")}
        help_texts = {"nickname": gettext_lazy("Some stories will star you under this name. You can leave it empty.")}

    def clean_nickname(self) -> str:
        """A number or a sign in a story's name would be read as part of its mathematics."""
        nickname = " ".join(unicodedata.normalize("NFKC", self.cleaned_data["nickname"]).split())
        if not all(unicodedata.category(each)[0] in "LM" or each in " '’-·" for each in nickname):
            raise forms.ValidationError(_("Use only letters, with no numbers or signs."))
        return nickname


class PreferencesForm(forms.Form):
    interests = forms.MultipleChoiceField(
        label=gettext_lazy("What do you like?"),
        help_text=gettext_lazy("Word problems will be about these things where they can be."),
        choices=[(interest, INTEREST_NAMES[interest]) for interest in INTERESTS],
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )
    daily_goal = forms.TypedChoiceField(
        label=gettext_lazy("How many questions a day?"),
        choices=[(goal, goal) for goal in DAILY_GOALS],
        coerce=int,
        widget=forms.RadioSelect,
    )
    likes_brisk_pace = forms.TypedChoiceField(
        label=gettext_lazy("Which pace suits you?"),
        help_text=gettext_lazy("Brisk reaches new skills sooner, and you will get more questions wrong on the way."),
        choices=[(False, gettext_lazy("Steady")), (True, gettext_lazy("Brisk"))],
        coerce=lambda choice: choice == "True",
        widget=forms.RadioSelect,
    )


@student_required
def skill_map(request: SignedInRequest) -> HttpResponse:
    learner = profile_of(request.user.pk).learner()
    mastery = mastery_from(learner)
    term = request.GET.get("q", "").strip()[:LONGEST_TERM]
    in_view = skills_in_view(request.user, learner, mastery)
    context = {
        "mastery": mastery,
        "in_view": in_view,
        "topics": by_topic(mastery) if "topics" in request.GET or not in_view.skills else None,
        "summary": summary_of(learner, mastery),
        "lately": lately_practised(learner, mastery)[:LATELY_SHOWN],
        "term": term,
        "longest_term": LONGEST_TERM,
        "found": _matching(term, mastery) if term else [],
    }
    return render(request, "profiles/progress.html", context)


@student_required
def topics(request: SignedInRequest) -> HttpResponse:
    """Fetched when its fold in My skills is opened."""
    return render(request, "profiles/topics.html", {"topics": by_topic(mastery_of(request.user))})


def _matching(term: str, mastery: list[SkillMastery]) -> list[SkillMastery]:
    by_id = {each.skill.pk: each for each in mastery}
    own = [each for each in mastery if not each.skill.is_generated and term.casefold() in each.skill.name.casefold()]
    return [*own, *(by_id[skill] for skill in search(term, get_language() or "en") if skill in by_id)][:MOST_FOUND]


@student_required
def skill(request: SignedInRequest, skill_id: str) -> HttpResponse:
    skill = get_object_or_404(Skill, pk=skill_id)
    learner = profile_of(request.user.pk).learner()
    context = {
        "mastery": attainments(learner, [skill])[0],
        "topic": topic_name(skill.topic),
        "builds_on": attainments(learner, skill.prerequisites.all()),
        "leads_to": attainments(learner, skill.leads_to.filter(is_generated=True)),
        "needed": {
            "percent": round(100 * attainment.MASTERY_LEVEL),
            "unaided": attainment.UNAIDED_FOR_MASTERY,
            "at_top": attainment.UNAIDED_AT_TOP_FOR_MASTERY,
        },
    }
    return render(request, "profiles/skill.html", context)


@student_required
def preferences(request: SignedInRequest) -> HttpResponse:
    profile = profile_of(request.user.pk)
    chosen = {name: getattr(profile, name) for name in PreferencesForm.base_fields}
    form = PreferencesForm(request.POST or None, initial=chosen)
    naming = NicknameForm(request.POST or None, initial={"nickname": request.user.nickname})
    if form.is_valid() and naming.is_valid():
        set_preferences(request.user, **form.cleaned_data)
        User.objects.filter(pk=request.user.pk).update(**naming.cleaned_data)
        messages.success(request, _("Your choices are saved."))
        return redirect("home")
    return render(request, "profiles/preferences.html", {"form": form, "naming": naming})


def goal_panel(request: SignedInRequest) -> dict[str, Any]:
    profile = profile_of(request.user.pk)
    return {
        "week": past_week(profile),
        "streak": streak_of(request.user),
        "class_goals": goals_of(request.user),
        "interests": [INTEREST_NAMES[interest] for interest in profile.interests],
    }
