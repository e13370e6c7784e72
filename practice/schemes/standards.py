"""A page for each list of standards: its statements, and the skills that teach them."""

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import get_language

from accounts.access import SignedInRequest, teacher_required
from curriculum.generators import catalogue
from curriculum.standards import STANDARDS
from curriculum.standards.statements import Statement
from i18n import SOURCE_LANGUAGE


@teacher_required
def standards(request: SignedInRequest, key: str = "") -> HttpResponse:
    if key and key not in STANDARDS:
        raise Http404
    language = get_language() or SOURCE_LANGUAGE
    lists = [
        {
            "key": each.key,
            "name": each.name.say(language),
            "count": len(list(each)),
            "taught": sum(bool(_skills(statement)) for statement in each),
        }
        for each in STANDARDS.values()
        if key in ("", each.key)
    ]
    if not key:
        return render(request, "practice/schemes/all_standards.html", {"lists": lists})
    names = {skill: generator.name.say(language) for skill, generator in catalogue().items()}
    sections = [
        (
            title.say(language),
            [
                (each.code, each.text.say(language), [(skill, names[skill]) for skill in _skills(each)])
                for each in statements
            ],
        )
        for title, statements in STANDARDS[key].sections.items()
    ]
    return render(request, "practice/schemes/standards.html", {"list": lists[0], "sections": sections})


def _skills(statement: Statement) -> list[str]:
    return [skill for skill in statement.skills.split() if skill in catalogue()]


urlpatterns = [
    path("standards/", standards, name="all_standards"),
    path("standards/<slug:key>/", standards, name="standards"),
]
