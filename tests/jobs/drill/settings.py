"""A school with nothing but its job queue, on the database that test_real_cluster.py names."""

import json
import os

SECRET_KEY = "drill"
INSTALLED_APPS = ["jobs", "django_q", "tests.jobs.drill"]
DATABASES = {"default": json.loads(os.environ["DRILL_DATABASE"])}
Q_CLUSTER = {"name": "drill", "orm": "default", "workers": 2, "queue_limit": 1, "timeout": 60, "retry": 180}
Q_CLUSTER["ALT_CLUSTERS"] = {"slow": {"workers": 1}}
