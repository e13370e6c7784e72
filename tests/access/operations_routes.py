from tests.access.expectations import ADMIN, EVERYONE, Route

ROUTES = [
    Route("health", EVERYONE, data=lambda cast: {"check": "database"}, is_page=False),
    Route("backups", ADMIN),
    Route("backups", ADMIN, method="post", data=lambda cast: {"is_on": "on"}),
]
