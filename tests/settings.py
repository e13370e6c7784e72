import atexit
import gc
import os
import shutil
import tempfile
from pathlib import Path

# Importing and collecting make little garbage, and looking for it is slow.
gc.set_threshold(100_000)
os.environ["STEPMARK_HOME"] = tempfile.mkdtemp(prefix="stepmark-test-")
atexit.register(shutil.rmtree, os.environ["STEPMARK_HOME"], ignore_errors=True)
Path(os.environ["STEPMARK_HOME"], "secret-key").write_text("what is signed reads the same at every run " * 2, "utf-8")

from config.settings import *  # noqa: E402, F403
from config.settings import DATABASES, STEPMARK_HOME  # noqa: E402

DATABASES["default"]["CONN_MAX_AGE"] = 0
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, not memory, so that races are run over real connections.
    DATABASES["default"]["TEST"] = {"NAME": str(STEPMARK_HOME / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF; PRAGMA temp_store=MEMORY"
PASSWORD_HASHERS = ["tests.hashers.QuickHasher"]
WHITENOISE_AUTOREFRESH = True
