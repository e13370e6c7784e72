import gc
from typing import Any

from django.core.management import BaseCommand

from jobs.worker import start_threads
from operations.backups.locks import in_use
from operations.supervisor import event_set_by_stop_signals


class Command(BaseCommand):
    help = "Run jobs in this one process until Ctrl-C. `serve` uses it on Windows, where a cluster cannot fork."

    def handle(self, *args: Any, **options: Any) -> None:
        gc.freeze()
        gc.set_threshold(700)
        stopping = event_set_by_stop_signals()
        with in_use():
            start_threads()
            # Windows delivers no signal during a wait.
            while not stopping.wait(0.5):
                pass
