"""django-q2's own command, with a guard that outlives a worker killed at any moment."""

import threading
from multiprocessing import Value
from typing import Any

from django_q import cluster
from django_q.management.commands import qcluster
from django_q.worker import worker


class Guard(cluster.Sentinel):
    """The stock guard shares a lock with each worker. If the worker dies holding it, none is ever replaced again."""

    def spawn_worker(self) -> None:
        # After the fork each process has its own copy of this lock. It guards only a timeout that we do not use.
        timer = Value("f", -1, lock=threading.RLock())  # type: ignore[call-overload]
        self.spawn_process(worker, self.task_queue, self.result_queue, timer, self.timeout)


class Command(qcluster.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        cluster.Sentinel = Guard
        super().handle(*args, **options)
