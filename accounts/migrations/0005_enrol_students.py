from typing import Any

from django.db import migrations


def enrol_students(apps: Any, schema_editor: Any) -> None:
    Enrolment, AuditEntry = apps.get_model("accounts", "Enrolment"), apps.get_model("accounts", "AuditEntry")
    seats = apps.get_model("accounts", "Classroom").students.through.objects.select_related("classroom", "user")
    stays = {(seat.classroom_id, seat.user_id): _stay(Enrolment, seat.classroom, seat.user, None) for seat in seats}
    # Only the audit log remembers those who were moved or taken out.
    leavings = AuditEntry.objects.filter(action__in=["student_moved", "student_removed"])
    for entry in leavings.exclude(student=None).exclude(classroom=None).order_by("-pk"):
        stay = _stay(Enrolment, entry.classroom, entry.student, entry.at)
        stays.setdefault((entry.classroom_id, entry.student_id), stay)
    Enrolment.objects.bulk_create(stays.values(), batch_size=500)


def _stay(model: Any, classroom: Any, student: Any, ended_at: Any) -> Any:
    return model(
        classroom=classroom,
        student=student,
        started_at=max(classroom.created_at, student.joined_at),
        ended_at=ended_at,
        last_number=student.number if ended_at or classroom.archived_at else "",
    )


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_enrolments")]

    operations = [migrations.RunPython(enrol_students), migrations.RemoveField("classroom", "students")]
