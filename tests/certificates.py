"""Certificates for tests, each signed by its own key."""

import ipaddress
import json
import ssl
import threading
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PrivateFormat


def certificate_for(*names, days=90, curve=ec.SECP256R1):
    key, now = ec.generate_private_key(curve()), datetime.now(UTC)
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Hill School")])
    builder = x509.CertificateBuilder(
        subject, subject, key.public_key(), x509.random_serial_number(), now - timedelta(30), now + timedelta(days)
    )
    if names:
        kinds = [x509.IPAddress(ipaddress.ip_address(n)) if n[0].isdigit() else x509.DNSName(n) for n in names]
        builder = builder.add_extension(x509.SubjectAlternativeName(kinds), critical=False)
    return builder.sign(key, hashes.SHA256()), key


def write_certificate(folder, *names, **options):
    """Returns the certificate's file and the key's, which is in OpenSSL's older form."""
    certificate, key = certificate_for(*names, **options)
    folder.mkdir(exist_ok=True)
    (folder / "school.crt").write_bytes(certificate.public_bytes(Encoding.PEM))
    (folder / "school.key").write_bytes(
        key.private_bytes(Encoding.PEM, PrivateFormat.TraditionalOpenSSL, serialization.NoEncryption())
    )
    return folder / "school.crt", folder / "school.key"


@contextmanager
def self_signed_server(folder, reply):
    """Answers every GET on loopback with `reply(address)` as JSON. Yields its address and its certificate's file."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps(reply(address)).encode())

        def log_message(self, *arguments):
            pass

    # OpenSSL goes by the real clock, which is later than the tests' own.
    files, context = write_certificate(folder, "127.0.0.1", days=20_000), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(*files)
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        address = f"https://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield address, str(files[0])
        finally:
            server.shutdown()
