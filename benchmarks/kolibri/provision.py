"""Makes a facility, its classes and a channel of one exercise. A script for Kolibri's Python path, not for ours."""

import json
import sys
from pathlib import Path
from typing import Any
from uuid import uuid4

ITEMS = 20


def make_exercise() -> Any:
    """Without its archive of questions: a browser fetches that once, and marks by itself."""
    from kolibri.core.content.models import AssessmentMetaData, ChannelMetadata, ContentNode

    channel = uuid4().hex

    def node(title: str, kind: str, parent: Any = None) -> Any:
        ids = {"id": uuid4().hex, "content_id": uuid4().hex, "channel_id": channel}
        return ContentNode.objects.create(title=title, kind=kind, parent=parent, available=True, **ids)

    root = node("Mathematics", "topic")
    ChannelMetadata.objects.create(id=channel, name=root.title, root=root)
    exercise = node("Equations", "exercise", root)
    AssessmentMetaData.objects.create(
        id=uuid4().hex,
        contentnode=exercise,
        assessment_item_ids=[uuid4().hex for _ in range(ITEMS)],
        number_of_assessments=ITEMS,
        mastery_model={"type": "m_of_n", "m": 5, "n": 7},
    )
    return exercise


def make_school(classes: int, class_size: int) -> list[dict[str, str | None]]:
    """As in Stepmark's lesson, every other class has been set the work, and the rest practise."""
    from kolibri.core.auth.models import Classroom, FacilityUser
    from kolibri.core.device.utils import create_facility, provision_device
    from kolibri.core.lessons.models import Lesson, LessonAssignment

    # Kolibri's preset for schools, in which learners sign in without a password.
    facility, exercise, places = create_facility("School", preset="formal"), make_exercise(), []
    provision_device(default_facility=facility)
    resource = {"contentnode_id": exercise.id, "content_id": exercise.content_id, "channel_id": exercise.channel_id}

    def person(name: str) -> Any:
        return FacilityUser.objects.create(username=name, full_name=name, facility=facility, password="NOT_SPECIFIED")

    for number in range(classes):
        classroom, lesson_id = Classroom.objects.create(name=f"7-{number + 1}", parent=facility), None
        if number % 2 == 0:
            classroom.add_coach(coach := person(f"coach_{number}"))
            lesson_id = Lesson.objects.create(
                title=exercise.title, resources=[resource], is_active=True, collection=classroom, created_by=coach
            ).id
            LessonAssignment.objects.create(lesson_id=lesson_id, collection=classroom, assigned_by=coach)
        for seat in range(class_size):
            classroom.add_member(learner := person(f"learner_{number}_{seat}"))
            places.append({"username": learner.username, "node_id": exercise.id, "lesson_id": lesson_id})
    return places


if __name__ == "__main__":
    from kolibri.utils.main import initialize

    roll, classes, class_size = sys.argv[1:]
    initialize()

    from django.db import transaction

    with transaction.atomic():
        Path(roll).write_text(json.dumps(make_school(int(classes), int(class_size))), encoding="utf-8")
