"""What the web server needs in order to be reached, with HTTPS or without."""

import json
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings
from django.core.management import CommandError

from operations import addresses
from operations.home import HTTPS_FOLDER
from operations.https.certificates import read_certificate
from operations.supervisor import Program

CADDY = "caddy"
HTTP_PORT, HTTPS_PORT = 8000, 443


@dataclass(frozen=True)
class Site:
    """`host` and `port` are where granian listens, and `url` is the public address, if there is one."""

    host: str
    port: int
    url: str
    environment: Mapping[str, str] = field(default_factory=dict)
    tls_options: Sequence[str] = ()
    proxy: Program | None = None


def default_port(https: Sequence[str]) -> int:
    return (urlsplit(settings.PUBLIC_URL).port or HTTPS_PORT) if https else HTTP_PORT


def prepare_site(host: str, port: int, https: Sequence[str]) -> Site:
    if not https:
        return Site(host, port, settings.PUBLIC_URL)
    if settings.PUBLIC_URL and not settings.BEHIND_HTTPS:
        raise CommandError(f"With --https, STEPMARK_URL must start with https://, and it is {settings.PUBLIC_URL}.")
    folder = settings.STEPMARK_HOME / HTTPS_FOLDER
    folder.mkdir(mode=0o700, exist_ok=True)
    if list(https) == [CADDY]:
        return _through_caddy(host, port, folder)
    return _with_certificate(host, port, [Path(name) for name in https], folder)


def _with_certificate(host: str, port: int, paths: list[Path], folder: Path) -> Site:
    certificate = read_certificate(paths)
    names = ", ".join(certificate.names)
    exact = [name for name in certificate.names if "*" not in name]
    if not (settings.PUBLIC_URL or exact):
        raise CommandError(f"The certificate is for {names}. Set STEPMARK_URL to the address that people will open.")
    url = settings.PUBLIC_URL or addresses.web_address(exact[0], port, "https").rstrip("/")
    if not certificate.covers(urlsplit(url).hostname or ""):
        raise CommandError(f"The certificate is for {names}, but STEPMARK_URL is {url}.")
    served = folder / "served.pem"
    served.write_bytes(certificate.as_pem())
    environment = {
        "STEPMARK_URL": url,
        "STEPMARK_CERTIFICATE_ENDS": certificate.ends_at.isoformat(),
        # With no proxy in front, X-Forwarded-For is whatever the client wrote.
        "STEPMARK_PROXIES": str(settings.STATED_PROXIES),
    }
    options = ["--ssl-certificate", str(served), "--ssl-keyfile", str(served), "--ssl-protocol-min", "tls1.2"]
    return Site(host, port, url, environment, [*options, "--http", "1"])


def _through_caddy(host: str, port: int, folder: Path) -> Site:
    if not settings.PUBLIC_URL:
        raise CommandError("Caddy needs a name for the certificate. Set STEPMARK_URL, as in https://maths.example.org.")
    if not (caddy := shutil.which(CADDY)):
        raise CommandError("`caddy` is not on PATH. Install Caddy 2, or give --https the school's certificate.")
    inner_port = addresses.free_loopback_port()
    configuration = folder / "caddy.json"
    configuration.write_text(json.dumps(_caddy_configuration(host, port, inner_port, folder)), encoding="utf-8")
    own_folders = {"XDG_CONFIG_HOME": str(folder), "XDG_DATA_HOME": str(folder)}
    proxy = Program("HTTPS proxy", [caddy, "run", "--config", str(configuration)], own_folders)
    return Site(addresses.LOOPBACK, inner_port, settings.PUBLIC_URL, {"STEPMARK_PROXIES": "1"}, proxy=proxy)


def _can_redirect(host: str) -> bool:
    """Caddy would not start at all if another program had port 80."""
    try:
        addresses.claim_address(host, 80)
    except OSError:
        return False
    return True


def _caddy_configuration(host: str, port: int, inner_port: int, folder: Path) -> dict[str, object]:
    handlers = [
        {"handler": "encode", "encodings": {"gzip": {}}},
        {
            "handler": "reverse_proxy",
            "upstreams": [{"dial": f"{addresses.LOOPBACK}:{inner_port}"}],
            "load_balancing": {"try_duration": "10s"},
        },
    ]
    server = {
        "listen": [addresses.with_port(host, port)],
        "routes": [{"match": [{"host": [urlsplit(settings.PUBLIC_URL).hostname]}], "handle": handlers}],
        "automatic_https": {"disable_redirects": not (port == HTTPS_PORT and _can_redirect(host))},
    }
    return {
        "admin": {"disabled": True, "config": {"persist": False}},
        "storage": {"module": "file_system", "root": str(folder / CADDY)},
        # Its errors about requests quote the URL, which can be a one-time password link.
        "logging": {"logs": {"default": {"level": "WARN", "exclude": ["http.log", "http.handlers"]}}},
        "apps": {
            "http": {"https_port": port, "grace_period": "5s", "servers": {"stepmark": server}},
            "pki": {"certificate_authorities": {"local": {"install_trust": False}}},
        },
    }
