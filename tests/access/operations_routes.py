from tests.access.expectations import EVERYONE, Route

ROUTES = [Route("health", EVERYONE, data=lambda cast: {"check": "database"}, is_page=False)]
