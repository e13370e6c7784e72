"""The product's settings, with the floor's view added."""

from config.settings import *  # noqa: F403
from config.settings import MIDDLEWARE

MIDDLEWARE = ["benchmarks.load.floor.ahead_of_all_middleware", *MIDDLEWARE]
