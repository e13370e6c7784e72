import gc
import os
import sys
from importlib import import_module

from django.core.wsgi import get_wsgi_application
from django.urls import reverse

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
os.environ["SERVES_WEB_REQUESTS"] = "1"
application = get_wsgi_application()

# Now, so that a lesson's first requests do not all wait for them.
reverse("home")
import_module("curriculum.generators").catalogue()

# After each query a thread waits up to this long for the GIL, perhaps while it holds SQLite's write lock.
sys.setswitchinterval(0.001)
# Objects loaded at start-up are never freed, and a full collection that scans them pauses every request.
gc.freeze()
gc.set_threshold(20_000, 10, 20)
