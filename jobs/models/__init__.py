from jobs.models.heartbeat import Heartbeat
from jobs.models.job import Job, Queue

__all__ = ["Heartbeat", "Job", "Queue"]
