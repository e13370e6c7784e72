import http.client
import os
import ssl
from collections.abc import Mapping
from importlib.resources import files
from typing import Any, cast

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connections

from accounts.first_admin import is_set_up, setup_token
from jobs import priority
from operations import addresses
from operations.backups.locks import in_use
from operations.health import State, examine
from operations.https.serving import Site, default_port, prepare_site
from operations.supervisor import Program, python_module, run_together
from operations.systems import system


class Command(BaseCommand):
    help = "Bring the database up to date, then run the web server and the workers until Ctrl-C."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves the classroom's network")
        parser.add_argument("--port", type=int, help="8000, or with --https that of STEPMARK_URL, or else 443")
        parser.add_argument(
            "--https",
            nargs="+",
            default=[],
            metavar="FILE",
            help="the school's certificate and its key, or `caddy` to have Caddy get one for STEPMARK_URL",
        )
        parser.add_argument("--web-processes", type=int, default=min(os.cpu_count() or 1, 4))
        # A thread is held for as long as its client takes to upload or download, so most of them only wait.
        parser.add_argument("--web-threads", type=int, default=64, help="requests that one process serves at once")
        parser.add_argument("--only", choices=["web", "worker"], help="run one half, to spread a school over machines")

    def handle(self, *args: Any, only: str | None, https: list[str], **options: Any) -> None:
        processes, threads = options["web_processes"], options["web_threads"]
        if min(processes, threads) < 1:
            raise CommandError("--web-processes and --web-threads must be 1 or more. Or use --only worker.")
        if https and only == "worker":
            raise CommandError("A worker serves no pages, so it takes no --https. Give it the same STEPMARK_URL.")
        with in_use():
            if only == "worker":
                self._run_workers()
            else:
                port = default_port(https) if options["port"] is None else options["port"]
                host = _claimed(options["host"], port)
                site = prepare_site(host, port, https)
                programs = [_web_server(site, processes, threads), *([] if only else _workers(site.environment))]
                self._run_web(site, host, [*programs, *filter(None, [site.proxy])])
        self.stdout.write("Stepmark has stopped.")

    def _run_workers(self) -> None:
        call_command("migrate", verbosity=0)
        connections.close_all()
        run_together(_workers({}), is_ready=lambda: True, on_ready=lambda: self._say_last("The workers are running."))

    def _run_web(self, site: Site, host: str, programs: list[Program]) -> None:
        call_command("migrate", verbosity=0)
        if (admin := examine("admin")).state != State.OK:
            self.stdout.write(admin.detail)
        query = "" if is_set_up() else f"?token={setup_token()}"
        connections.close_all()
        system.allow_many_connections()
        run_together(programs, is_ready=lambda: _answers(site), on_ready=lambda: self._announce(site, host, query))

    def _announce(self, site: Site, host: str, query: str) -> None:
        local_url = addresses.web_address(addresses.EVERY_INTERFACE.get(host, host), site.port)
        self.stdout.write(f"\nStepmark is running. Open {f'{site.url}/' if site.url else local_url}{query}")
        classroom = [addresses.web_address(each, site.port) for each in addresses.classroom_hosts(host)]
        if classroom and not site.url:
            self.stdout.write(f"In the classroom, open {' or '.join(classroom)}")
            segno.make(classroom[0], micro=False).terminal(out=self.stdout._out, compact=True)
            self.stdout.write("Passwords and work cross the network unencrypted. --https protects them.")
        if addresses.is_loopback(host) and (site.tls_options or site.proxy):
            self.stdout.write("Only this computer can reach it. Add --host 0.0.0.0 to serve the network.")
        self._say_last(f"Data is kept in {settings.STEPMARK_HOME}.")

    def _say_last(self, news: str) -> None:
        self.stdout.write(f"{news} Press Ctrl-C to stop.")
        self.stdout.flush()


def _claimed(host: str, port: int) -> str:
    try:
        return addresses.claim_address(host, port)
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host} port {port}: {error}. Try another --port.") from error


def _web_server(site: Site, processes: int, threads: int) -> Program:
    # A classroom reaches the server by whatever name or address the network has given it today.
    is_open = not (addresses.is_loopback(site.host) or site.url)
    hosts = os.environ.get("STEPMARK_ALLOWED_HOSTS") or ("*" if is_open else site.host)
    server = ["granian", "--interface", "wsgi", "--host", site.host, "--port", str(site.port), *site.tls_options]
    server += ["--log-level", "error", "--log-config", str(files("operations") / "granian_logging.json")]
    server += ["--workers", str(processes), "--blocking-threads", str(threads), "--respawn-failed-workers"]
    # Otherwise a process that will not stop keeps the whole server from being started again.
    server += ["--workers-kill-timeout", "5"]
    # granian has no time limit on a request's body, so a phone that drops off the network mid-upload keeps its thread.
    server += ["--workers-lifetime", "1d"]
    # This limits open connections, idle ones included, and every browser in the school keeps a few.
    server += ["--backpressure", "4096"]
    # Otherwise glibc keeps, for each thread, the memory that it used to check a password or decode a picture.
    environment = {"STEPMARK_ALLOWED_HOSTS": hosts, "MALLOC_MMAP_THRESHOLD_": "1000000", "MALLOC_ARENA_MAX": "2"}
    return Program(
        "web server", python_module(*server, "config.wsgi:application"), environment | dict(site.environment)
    )


def _workers(environment: Mapping[str, str]) -> list[Program]:
    one_thread = {"OMP_NUM_THREADS": "1", **environment}
    # Without fork, each of a cluster's helpers would load Django afresh. So the workers are run directly.
    command = python_module("django", "qcluster" if system.CAN_FORK else "work")
    count = 1 if system.CAN_FORK else cast(int, settings.Q_CLUSTER["workers"])
    return [
        *(Program("worker", command, one_thread, niceness=priority.NICENESS) for _ in range(count)),
        Program("worker for slow jobs", command, one_thread | {"Q_CLUSTER_NAME": "slow"}, niceness=10),
    ]


def _answers(site: Site) -> bool:
    host = addresses.EVERY_INTERFACE.get(site.host, site.host)
    connection = http.client.HTTPConnection(host, site.port, timeout=2)
    if site.tls_options:
        # This asks only whether our own server is up, at an address that its certificate need not name.
        connection = http.client.HTTPSConnection(host, site.port, timeout=2, context=ssl._create_unverified_context())
    try:
        connection.request("HEAD", f"{settings.STATIC_URL}img/logo.svg")
        connection.getresponse()
    except (OSError, http.client.HTTPException):
        return False
    finally:
        connection.close()
    return True
