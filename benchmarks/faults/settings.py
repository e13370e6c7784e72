"""The product's settings, with the drill's tripwires laid."""

from config.settings import *  # noqa: F403
from config.settings import INSTALLED_APPS, STORAGES

INSTALLED_APPS = [*INSTALLED_APPS, "benchmarks.faults.tripwires.Tripwires"]
STORAGES = STORAGES | {"default": {"BACKEND": "benchmarks.faults.tripwires.PoisonedStorage"}}
