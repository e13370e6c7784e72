"""Room left in the data folder."""

import shutil
from typing import Any

from django.conf import settings

from accounts.access import SignedInRequest

LOW_DISK_MEGABYTES, FULL_DISK_MEGABYTES = 2000, 100


def free_megabytes() -> int:
    return shutil.disk_usage(settings.STEPMARK_HOME).free // 1_000_000


def home_panel(request: SignedInRequest) -> dict[str, Any] | None:
    return {"free": free} if request.user.is_admin and (free := free_megabytes()) < LOW_DISK_MEGABYTES else None
