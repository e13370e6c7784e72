from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.append_only import AppendOnly
from accounts.models.classroom import Classroom
from accounts.models.user import User


class AuditEntry(AppendOnly):
    """A student is named only by the link, so that erasing them leaves the entry without a name."""

    class Action(models.TextChoices):
        ROSTER_IMPORTED = "roster_imported", _("Imported a roster")
        CARD_ISSUED = "card_issued", _("Issued a sign-in card")
        CARD_REVOKED = "card_revoked", _("Cancelled a sign-in card")
        PASSWORD_RESET = "password_reset", _("Reset a password")
        STUDENT_CHANGED = "student_changed", _("Changed a student's details")
        STUDENT_ENROLLED = "student_enrolled", _("Put a student in a class")
        STUDENT_MOVED = "student_moved", _("Moved a student")
        STUDENT_REMOVED = "student_removed", _("Took a student out of a class")
        TEACHER_ADDED = "teacher_added", _("Added a teacher to a class")
        TEACHER_REMOVED = "teacher_removed", _("Took a teacher off a class")
        CLASS_ARCHIVED = "class_archived", _("Archived a class")
        CLASS_RESTORED = "class_restored", _("Restored a class")
        MARK_CHANGED = "mark_changed", _("Changed a mark")
        MARK_CLEARED = "mark_cleared", _("Cleared a mark")
        QUESTION_WITHDRAWN = "question_withdrawn", _("Withdrew a question")
        WITHDRAWAL_UNDONE = "withdrawal_undone", _("Undid a withdrawal")
        ANSWERS_REGRADED = "answers_regraded", _("Had answers marked again")
        ANSWER_ACCEPTED = "answer_accepted", _("Added an accepted answer")
        TOKEN_ISSUED = "token_issued", _("Made an API token")
        TOKEN_REVOKED = "token_revoked", _("Revoked an API token")
        ACCOUNT_CONNECTED = "account_connected", _("Connected a school account")
        ACCOUNT_DISCONNECTED = "account_disconnected", _("Disconnected a school account")
        SECOND_FACTOR_ADDED = "second_factor_added", _("Turned on a second factor")
        SECOND_FACTOR_REMOVED = "second_factor_removed", _("Turned off a second factor")
        RECOVERY_CODE_USED = "recovery_code_used", _("Used a recovery code")
        PARENT_LINK_ISSUED = "parent_link_issued", _("Made a parent's link")
        PARENT_LINK_REVOKED = "parent_link_revoked", _("Revoked a parent's link")
        STUDENT_EXPORTED = "student_exported", _("Exported a student's data")
        STUDENT_ERASED = "student_erased", _("Erased a student")
        ADMIN_ADDED = "admin_added", _("Added in the admin")
        ADMIN_CHANGED = "admin_changed", _("Changed in the admin")
        ADMIN_DELETED = "admin_deleted", _("Deleted in the admin")

    at = models.DateTimeField(_("when"), default=timezone.now, db_index=True)
    action = models.CharField(_("what was done"), max_length=30, choices=Action)
    actor = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("done by"))
    # Outlasts a teacher's account.
    actor_username = models.CharField(_("username"), max_length=64, blank=True)
    student = models.ForeignKey(
        User, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("student")
    )
    classroom = models.ForeignKey(
        Classroom, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("class")
    )
    detail = models.CharField(_("detail"), max_length=500, blank=True)

    class Meta:
        verbose_name = _("audit entry")
        verbose_name_plural = _("audit log")
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.get_action_display()
