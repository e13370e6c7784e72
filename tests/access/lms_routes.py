from lms.models import Course, Identity, Platform
from lms.registering import registration_path
from tests.access.expectations import EVERYONE, SIGNED_IN, TEACHER, Route


def _platform(**fields):
    details = {"addresses": "https://lms.example.org", "private_key": "unused", "is_enabled": False}
    return Platform.objects.create(name="Moodle", **details | fields)


def _followed_class(cast):
    if not Course.objects.filter(classroom=cast.classroom).exists():
        platform = _platform(issuer="https://lms.example.org", client_id="1")
        course = platform.courses.create(deployment_id="1", context_id="7", title="7A", classroom=cast.classroom)
        identity = Identity.objects.create(issuer=platform.issuer, subject="1", user=cast.student)
        course.members.create(subject="1", name=cast.student.name, identity=identity)
        course.members.create(subject="2", name=cast.classmate.name)
    return [cast.classroom.pk]


# The launch's own pages ask for no session. tests/lms says what they ask for instead.
ROUTES = [
    Route("lms:keys", EVERYONE, is_page=False),
    Route("lms:login", EVERYONE),
    Route("lms:launch", EVERYONE, method="post"),
    Route("lms:step", EVERYONE, method="post"),
    Route("lms:enter", EVERYONE, method="post"),
    Route("lms:register", EVERYONE, lambda cast: [registration_path(_platform()).split("/")[-2]]),
    Route("lms:connect", SIGNED_IN),
    Route("lms:course", TEACHER, _followed_class),
    Route("lms:course", TEACHER, _followed_class, method="post", data=lambda cast: {"untie": ""}),
]
