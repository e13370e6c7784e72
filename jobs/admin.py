from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django_q.models import Failure, OrmQ, Schedule, Success

from jobs.models import Heartbeat, Job
from jobs.registry import cancel_jobs
from jobs.sweeper import run_again

import django_q.admin  # noqa: F401  isort: skip

# django-q2's own pages show only wake-up messages, and its schedule form would run any Python function typed into it.
admin.site.unregister([model for model in (Failure, OrmQ, Schedule, Success) if admin.site.is_registered(model)])


class WrittenByWorkers(admin.ModelAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False


@admin.register(Job)
class JobAdmin(WrittenByWorkers):
    list_display = ["name", "key", "queue", "status", "attempts", "progress", "run_at", "finished_at"]
    list_filter = ["status", "queue", "name"]
    list_per_page = 50
    search_fields = ["name", "key", "error"]
    ordering = ["-pk"]
    actions = ["run_selected_again", "cancel_selected"]

    def has_steer_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("jobs.change_job")

    @admin.display(description=_("progress"))
    def progress(self, job: Job) -> str:
        return f"{job.percent_done}%"

    @admin.action(description=_("Run the selected jobs again"), permissions=["steer"])
    def run_selected_again(self, request: HttpRequest, jobs: QuerySet[Job]) -> None:
        count = sum(run_again(job) is not None for job in jobs)
        message = _("Jobs queued again: %(count)d. Only a job that was given up or cancelled can run again.")
        self.message_user(request, message % {"count": count})

    @admin.action(description=_("Cancel the selected jobs"), permissions=["steer"])
    def cancel_selected(self, request: HttpRequest, jobs: QuerySet[Job]) -> None:
        self.message_user(request, _("Jobs cancelled: %(count)d.") % {"count": cancel_jobs(jobs)})


@admin.register(Heartbeat)
class HeartbeatAdmin(WrittenByWorkers):
    list_display = ["worker", "queue", "seen_at"]
    list_filter = ["queue"]
    search_fields = ["worker"]
    ordering = ["-seen_at"]
