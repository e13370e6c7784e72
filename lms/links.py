"""Which assignment an activity in the course opens, and which column takes its marks."""

from django.db import transaction
from django.utils import timezone
from pylti1p3.deep_link import DeepLink
from pylti1p3.deep_link_resource import DeepLinkResource
from pylti1p3.lineitem import LineItem

from accounts.access import ids_in
from assignments.models import Assignment
from lms.calling import COLUMNS_SCOPE, Connection, naming_faults, registration_of
from lms.claims import Claims, Column
from lms.models import Course, Link

_RESOURCE = "stepmark-assignment-"


def deep_link_reply(course: Course, claims: Claims, assignment: Assignment | None, *, launch_url: str) -> str:
    """The signed message that adds the assignment to the course. With None, the teacher has cancelled."""
    assert claims.deep_linking
    resources = []
    if assignment:
        questions = assignment.questions.filter(withdrawn_at=None)
        out_of = len(questions) if assignment.is_until_mastered else sum(sum(each.part_marks) for each in questions)
        column = LineItem().set_score_maximum(max(out_of, 1)).set_label(assignment.title)
        resource = DeepLinkResource().set_title(assignment.title).set_url(launch_url)
        resource.set_lineitem(column.set_resource_id(f"{_RESOURCE}{assignment.pk}"))
        resources.append(resource.set_custom_params({"assignment": str(assignment.pk)}))
    reply = DeepLink(registration_of(course.platform), claims.deployment_id, {"data": claims.deep_linking.data})
    message = reply.get_message_jwt(resources)
    return str(reply.encode_jwt({name: value for name, value in message.items() if value is not None}))


def _in_the_class(course: Course, assignment_id: str) -> Assignment | None:
    """A copy of a course still names the first course's assignments, and an instructor can type any id."""
    return course.classroom.assignments.filter(pk__in=ids_in([assignment_id])).first()


def stored_link(course: Course, claims: Claims) -> Link | None:
    if claims.is_deep_linking or claims.resource_link is None:
        return None
    return course.links.select_related("assignment").filter(resource_link_id=claims.resource_link.id).first()


@transaction.atomic
def link_for(course: Course, claims: Claims, chosen: Assignment | None = None) -> Link | None:
    """Also stores what the launch says of it. `chosen` is a teacher's choice for an activity that has none."""
    link = stored_link(course, claims)
    assignment = _in_the_class(course, claims.custom.assignment) or chosen or (link.assignment if link else None)
    if assignment is None or claims.resource_link is None:
        return None
    if link is None:
        details = {"assignment": assignment}
        link = course.links.get_or_create(resource_link_id=claims.resource_link.id, defaults=details)[0]
    column_url = claims.gradebook.lineitem or link.column_url
    if (assignment, column_url) != (link.assignment, link.column_url):
        if column_url != link.column_url:
            link.sent.update(has_arrived=False)
        link.assignment, link.column_url, link.compare_at = assignment, column_url, timezone.now()
        link.save(update_fields=["assignment", "column_url", "compare_at"])
    return link


def find_columns(course: Course, connection: Connection) -> None:
    """Work may be done on paper, or after signing in with a card, so that nobody ever launches its activity."""
    with naming_faults():
        pages = connection.pages(COLUMNS_SCOPE, course.columns_url, "application/vnd.ims.lis.v2.lineitemcontainer+json")
        columns = [Column.model_validate(each) for page in pages for each in page]
    for column in columns:
        is_ours = column.resource_link_id and column.resource_id.startswith(_RESOURCE)
        if is_ours and (assignment := _in_the_class(course, column.resource_id.removeprefix(_RESOURCE))):
            details = {"assignment": assignment, "column_url": column.id}
            course.links.get_or_create(resource_link_id=column.resource_link_id, defaults=details)
