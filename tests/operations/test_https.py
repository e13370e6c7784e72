import re
import signal
import sqlite3
import time
from contextlib import closing, contextmanager
from itertools import takewhile

import pytest
import requests
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import BestAvailableEncryption, Encoding, pkcs12
from django.core.management import CommandError

from operations.addresses import free_loopback_port
from operations.https.certificates import read_certificate
from operations.https.serving import default_port, prepare_site
from tests.certificates import certificate_for, write_certificate

PASSWORD = "seven green pencils"


@contextmanager
def serving(school, *options):
    server = school.start("serve", "--only", "web", "--web-processes", 1, *options)
    try:
        printed = "".join(takewhile(lambda line: "Ctrl-C" not in line, server.stdout))
        assert "is running" in printed, printed
        yield re.search(r"Open (\S+)/", printed)[1]
    finally:
        server.send_signal(signal.SIGINT)
        # This returns only once every child, all of which share the pipe, has gone.
        server.communicate(timeout=60)


def sign_in(school, site, authority):
    """As the admin, who claims another address. Returns their home, and where a wrong guess is counted."""
    browser = requests.Session()
    browser.trust_env, browser.verify = False, str(authority)
    browser.headers.update({"Origin": site, "X-Forwarded-For": "192.0.2.7"})
    browser.get(f"{site}/sign-in/")
    fields = {"username": "admin", "password": PASSWORD, "csrfmiddlewaretoken": browser.cookies["__Host-csrftoken"]}
    browser.post(f"{site}/sign-in/", fields | {"password": "a slip"})
    home = browser.post(f"{site}/sign-in/", fields)
    assert "data-sign-out" in home.text
    assert "Strict-Transport-Security" in home.headers
    assert "HTTPS is off" not in home.text
    with closing(sqlite3.connect(school.home / "stepmark.sqlite3")) as database:
        ((guess,),) = database.execute("SELECT key FROM accounts_throttle WHERE key LIKE 'spray:%'")
    return home.text, guess.split(":")[1]


def test_the_schools_certificate_is_served_and_its_end_is_announced(school, tmp_path):
    files, port = write_certificate(tmp_path, "127.0.0.1", days=10), free_loopback_port()
    with serving(school, "--port", port, "--https", *files) as site:
        assert site == f"https://127.0.0.1:{port}"
        home, address = sign_in(school, site, files[0])
    assert "The HTTPS certificate ends on" in home
    assert address == "127.0.0.1"


def test_caddy_is_started_and_stopped_with_the_school(school):
    school.variables["STEPMARK_URL"] = f"https://localhost:{free_loopback_port()}"
    with serving(school, "--https", "caddy") as site:
        deadline = time.monotonic() + 30
        while not list(school.home.glob("https/caddy/certificates/local/localhost/*.json")):
            assert time.monotonic() < deadline, "Caddy made no certificate"
            time.sleep(0.1)
        home, address = sign_in(school, site, school.home / "https/caddy/pki/authorities/local/root.crt")
    assert "certificate ends" not in home
    assert address == "127.0.0.1"


@pytest.mark.django_db
def test_only_an_admins_home_says_that_https_is_off(client, cast):
    for person, is_told in ((cast.admin, True), (cast.teacher, False)):
        client.force_login(person)
        assert ("HTTPS is off" in client.get("/", follow=True).text) == is_told


@pytest.fixture
def site_with(settings, tmp_path):
    def prepare(url, *https):
        settings.STEPMARK_HOME, settings.PUBLIC_URL, settings.BEHIND_HTTPS = tmp_path, url, url.startswith("https")
        return prepare_site("127.0.0.1", default_port(https), [str(each) for each in https])

    return prepare


@pytest.mark.parametrize(
    ("names", "url", "served"),
    [
        (["*.example.org", "Maths.example.org"], "", ("https://maths.example.org", 443)),
        (["*.example.org"], "https://maths.example.org:8443", ("https://maths.example.org:8443", 8443)),
    ],
)
def test_the_address_comes_from_the_setting_or_else_the_certificate(site_with, tmp_path, names, url, served):
    site = site_with(url, *write_certificate(tmp_path, *names))
    assert (site.url, site.port) == served


@pytest.mark.parametrize(
    ("names", "options", "url", "cause"),
    [
        (["maths.example.org"], {"days": -1}, "", "Renew it"),
        (["maths.example.org"], {"curve": ec.SECP256K1}, "", "P-256"),
        ([], {}, "", "no subject alternative name"),
        (["*.example.org"], {}, "", "Set STEPMARK_URL"),
        (["*.example.org"], {}, "https://a.b.example.org", "but STEPMARK_URL is"),
        (["maths.example.org"], {}, "http://maths.example.org", "must start with https"),
    ],
)
def test_a_certificate_that_browsers_would_refuse_is_refused(site_with, tmp_path, names, options, url, cause):
    with pytest.raises(CommandError, match=cause):
        site_with(url, *write_certificate(tmp_path, *names, **options))


def test_what_is_missing_is_named(site_with, tmp_path, monkeypatch):
    certificate, key = write_certificate(tmp_path, "maths.example.org")
    other_key = write_certificate(tmp_path / "other", "maths.example.org")[1]
    (tmp_path / "notes.txt").write_text("Ask the office for it.")
    monkeypatch.setenv("PATH", "")
    for url, https, cause in (
        ("", [certificate], "no private key"),
        ("", [key], "no certificate"),
        (
            "",
            [certificate, other_key],
            re.escape(f"key in {other_key} does not belong to the certificate in {certificate}."),
        ),
        ("", [tmp_path / "gone.pem"], "Cannot read"),
        ("", [tmp_path / "notes.txt"], "is not a PEM"),
        ("", ["caddy"], "Set STEPMARK_URL"),
        ("https://localhost", ["caddy"], "not on PATH"),
    ):
        with pytest.raises(CommandError, match=cause):
            site_with(url, *https)


def test_a_pfx_file_opens_with_its_password_and_the_chain_follows_the_certificate(tmp_path, monkeypatch):
    (own, key), (issuer, _) = certificate_for("maths.example.org"), certificate_for("issuer.example.org")
    pfx = pkcs12.serialize_key_and_certificates(None, key, own, None, BestAvailableEncryption(b"chalk"))
    (tmp_path / "school.pfx").write_bytes(pfx)
    (tmp_path / "issuer.cer").write_bytes(issuer.public_bytes(Encoding.DER))
    files = [tmp_path / "issuer.cer", tmp_path / "school.pfx"]
    with pytest.raises(CommandError, match="STEPMARK_HTTPS_PASSWORD"):
        read_certificate(files)
    monkeypatch.setenv("STEPMARK_HTTPS_PASSWORD", "chalk")
    assert read_certificate(files).chain == [own, issuer]
