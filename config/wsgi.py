import gc
import os
import sys

from django.core.wsgi import get_wsgi_application

from config.lanes import Lanes

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
application = Lanes(get_wsgi_application())

# A thread that comes back from the database waits this long for a busy one, perhaps with the write lock held.
sys.setswitchinterval(0.001)
# What has been loaded so far stays for good, and a full collection that walks it stops every request.
gc.freeze()
gc.set_threshold(2_000, 10, 20)
