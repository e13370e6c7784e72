"""Why this question, in a sentence for the student."""

from django.utils.translation import gettext_lazy as _

from practice.choosing.choice import Reason

_SENTENCES: dict[str, object] = {
    Reason.PLACEMENT: _("These first few questions find your starting point. It is fine not to know some."),
    Reason.NEW_SKILL: _("You are ready for something new: %(skill)s."),
    Reason.KEEP_GOING: _("You are working on this skill: %(skill)s."),
    Reason.EASIER: _("Here is a gentler one, to help you find your feet: %(skill)s."),
    Reason.TOWARDS_MASTERY: _("This one takes you closer to mastering a skill: %(skill)s."),
    Reason.CONFIRM: _("You may know this already, so here is a quick check: %(skill)s."),
    Reason.REVIEW: _("It is time to refresh this, so that it stays with you: %(skill)s."),
    Reason.MISCONCEPTION: _("The same trap has caught you more than once. See if you can spot it: %(skill)s."),
    Reason.WORKED_EXAMPLE: _("This has been tricky, so try the lesson first: %(skill)s."),
    Reason.PREREQUISITE: _("One step back will make the harder skill easier: %(skill)s."),
    Reason.CHOSEN: _("You chose to practise this: %(skill)s."),
    Reason.RETRY: _("This is from your mistake book, with fresh numbers: %(skill)s."),
}


def explain(reason: str, skill_name: str) -> str:
    return str(_SENTENCES.get(reason, "")) % {"skill": skill_name}
