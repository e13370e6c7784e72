from tests.access.core_routes import the_class
from tests.access.expectations import EVERYONE, STUDENTS, TEACHER, Route
from tests.access.mastery_routes import after_a_mistake

ROUTES = [
    Route("practice:answers", STUDENTS, after_a_mistake),
    Route("profiles:class_goal", TEACHER, the_class),
    Route("profiles:class_goal", TEACHER, the_class, "post", lambda cast: {"questions_each": 10}),
    Route("assignments:parent_links", TEACHER, the_class),
    Route("assignments:parent_links", TEACHER, the_class, "post", lambda cast: {"make": "everyone"}),
    Route("assignments:for_parents", EVERYONE),
    Route("assignments:for_parents", frozenset(), method="post", data=lambda cast: {"secret": "a guess"}),
]
