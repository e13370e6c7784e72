"""The programs of a small district, each listening on 127.0.0.1 alone."""

import contextlib
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TypeVar

import boto3

ROOT = Path(__file__).parents[2]
LOOPBACK = "127.0.0.1"
ACCESS_KEY, SECRET_KEY, BUCKET = "dummy-access", "dummy-secret", "school"
Found = TypeVar("Found")


def free_ports(count: int) -> list[int]:
    with contextlib.ExitStack() as held:
        return [held.enter_context(socket.create_server((LOOPBACK, 0))).getsockname()[1] for _ in range(count)]


def wait_for(what: str, look: Callable[[], Found], seconds: float = 400) -> Found:
    deadline, problem = time.monotonic() + seconds, None
    while time.monotonic() < deadline:
        try:
            if found := look():
                return found
        except Exception as error:
            problem = error
        time.sleep(1)
    raise SystemExit(f"Gave up waiting for {what}: {problem}")


def program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"`{name}` is not on PATH. conda-forge has seaweedfs and caddy.")


@contextlib.contextmanager
def running(command: list[str], log: Path, variables: Mapping[str, str] = {}) -> Iterator[subprocess.Popen[bytes]]:
    with log.open("w") as output:
        process = subprocess.Popen(
            command, env=os.environ | dict(variables), cwd=log.parent, stdout=output, stderr=output
        )
    try:
        yield process
    finally:
        process.send_signal(signal.SIGTERM)
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(30)
        process.kill()


@contextlib.contextmanager
def postgres() -> Iterator[str]:
    command = [str(ROOT / "scripts" / "with-postgres"), "sh", "-c", 'echo "$DATABASE_URL"; cat']
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        yield server.stdout.readline().strip()


@contextlib.contextmanager
def seaweedfs(folder: Path) -> Iterator[dict[str, str]]:
    """Yields the variables that point Stepmark at it."""
    folder.mkdir()
    credentials = [{"accessKey": ACCESS_KEY, "secretKey": SECRET_KEY}]
    identity = {"name": "school", "credentials": credentials, "actions": ["Admin", "Read", "Write", "List"]}
    (folder / "s3.json").write_text(json.dumps({"identities": [identity]}))
    names = [f"{part}.port{kind}" for part in ("master", "volume", "filer", "s3") for kind in ("", ".grpc")]
    ports = dict(zip(names, free_ports(len(names)), strict=True))
    command = [program("weed"), "server", f"-dir={folder}", f"-ip={LOOPBACK}", f"-ip.bind={LOOPBACK}"]
    command += ["-s3", f"-s3.ip.bind={LOOPBACK}", f"-s3.config={folder}/s3.json", "-s3.port.iceberg=0"]
    command += ["-master.telemetry=false", "-master.volumeSizeLimitMB=64", "-volume.max=40"]
    command += [f"-{name}={port}" for name, port in ports.items()]
    endpoint = f"http://{LOOPBACK}:{ports['s3.port']}"
    client = boto3.client(
        "s3", "us-east-1", endpoint_url=endpoint, aws_access_key_id=ACCESS_KEY, aws_secret_access_key=SECRET_KEY
    )
    with running(command, folder / "seaweedfs.log"):
        wait_for("SeaweedFS", lambda: client.list_buckets()["Buckets"] or client.create_bucket(Bucket=BUCKET))
        yield {
            "STEPMARK_S3_BUCKET": BUCKET,
            "STEPMARK_S3_ENDPOINT": endpoint,
            "STEPMARK_S3_ACCESS_KEY": ACCESS_KEY,
            "STEPMARK_S3_SECRET_KEY": SECRET_KEY,
        }


@contextlib.contextmanager
def caddy(folder: Path, port: int, web_ports: list[int]) -> Iterator[Path]:
    """Runs deploy/Caddyfile with an authority of its own, trusted nowhere else. Yields that one's certificate."""
    folder.mkdir()
    options = ["admin off", "local_certs", "skip_install_trust", "auto_https disable_redirects"]
    options.append(f"default_bind {LOOPBACK}")
    (folder / "Caddyfile").write_text("\n".join(["{", *options, "}", f"import {ROOT / 'deploy' / 'Caddyfile'}\n"]))
    variables = {
        "STEPMARK_DOMAIN": f"https://{LOOPBACK}:{port}",
        "STEPMARK_SERVERS": " ".join(f"{LOOPBACK}:{each}" for each in web_ports),
        "XDG_DATA_HOME": str(folder),
        "XDG_CONFIG_HOME": str(folder),
    }
    with running([program("caddy"), "run", "--config", "Caddyfile"], folder / "caddy.log", variables):
        certificate = folder / "caddy/pki/authorities/local/root.crt"
        wait_for("Caddy", certificate.exists)
        yield certificate
