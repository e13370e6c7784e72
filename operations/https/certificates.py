"""Reading the school's certificate, in whichever usual form it came, and saying what is wrong with it."""

import contextlib
import ipaddress
import os
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from cryptography.hazmat.primitives.asymmetric.types import PrivateKeyTypes
from cryptography.hazmat.primitives.serialization import Encoding, PrivateFormat, pkcs12
from django.core.management import CommandError
from django.utils import timezone

PASSWORD = "STEPMARK_HTTPS_PASSWORD"
MAX_FILE_BYTES = 1_000_000
LEAST_RSA_BITS = 2048


@dataclass(frozen=True)
class Certificate:
    # The school's own comes first.
    chain: Sequence[x509.Certificate]
    key: PrivateKeyTypes

    @property
    def ends_at(self) -> datetime:
        return self.chain[0].not_valid_after_utc

    @property
    def names(self) -> list[str]:
        """Browsers read only these, and not the common name."""
        try:
            names = self.chain[0].extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        except x509.ExtensionNotFound:
            return []
        found = [*names.get_values_for_type(x509.DNSName), *names.get_values_for_type(x509.IPAddress)]
        return [str(name).lower() for name in found]

    def covers(self, host: str) -> bool:
        with contextlib.suppress(ValueError):
            return str(ipaddress.ip_address(host)) in self.names
        return host in self.names or f"*.{host.partition('.')[2]}" in self.names

    def as_pem(self) -> bytes:
        """With the key in PKCS #8, the one form that granian promises to read."""
        key = self.key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, serialization.NoEncryption())
        return key + b"".join(each.public_bytes(Encoding.PEM) for each in self.chain)


def read_certificate(paths: Sequence[Path]) -> Certificate:
    """The files hold the certificate, its key and any chain, in any order."""
    found = [_read_file(path) for path in paths]
    chain = [each for certificates, _key in found for each in certificates]
    key = next((key for _certificates, key in found if key), None)
    files = " and ".join(map(str, paths))
    if not chain:
        raise CommandError(f"There is no certificate in {files}.")
    if not key:
        raise CommandError(f"There is no private key in {files}. Name its file too: --https CERTIFICATE KEY.")
    own = next((each for each in chain if each.public_key() == key.public_key()), None)
    if not own:
        key_file = next(path for path, (_certificates, its_key) in zip(paths, found, strict=True) if its_key)
        holders = " or ".join(str(path) for path, (held, _key) in zip(paths, found, strict=True) if held)
        raise CommandError(f"The private key in {key_file} does not belong to the certificate in {holders}.")
    if not _is_usable(key):
        raise CommandError(f"The key must be RSA of {LEAST_RSA_BITS} bits or more, or ECDSA on P-256 or P-384.")
    if not own.not_valid_before_utc <= timezone.now() <= own.not_valid_after_utc:
        raise CommandError(
            f"The certificate is valid from {own.not_valid_before_utc:%Y-%m-%d} to {own.not_valid_after_utc:%Y-%m-%d}, "
            f"and this computer's date is {timezone.now():%Y-%m-%d}. Renew it, or set the clock."
        )
    certificate = Certificate(list(dict.fromkeys([own, *chain])), key)
    if not certificate.names:
        raise CommandError("The certificate has no subject alternative name, so browsers would refuse it.")
    return certificate


def _is_usable(key: PrivateKeyTypes) -> bool:
    if isinstance(key, ec.EllipticCurvePrivateKey):
        return isinstance(key.curve, ec.SECP256R1 | ec.SECP384R1)
    return isinstance(key, rsa.RSAPrivateKey) and key.key_size >= LEAST_RSA_BITS


def _read_file(path: Path) -> tuple[list[x509.Certificate], PrivateKeyTypes | None]:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}. --https takes files, or `caddy`.") from error
    if len(content) > MAX_FILE_BYTES:
        raise CommandError(f"{path} is over {MAX_FILE_BYTES:,} bytes, so it is not a certificate.")
    password = os.environ.get(PASSWORD, "").encode() or None
    try:
        if b"-----BEGIN" in content:
            return _read_pem(content, password)
        with contextlib.suppress(ValueError):
            return [x509.load_der_x509_certificate(content)], None
        key, own, others = pkcs12.load_key_and_certificates(content, password)
        return [each for each in (own, *others) if each], key
    except (ValueError, TypeError, UnsupportedAlgorithm) as error:
        raise CommandError(
            f"{path} is not a PEM, DER or PFX file, or its password is missing or wrong. {PASSWORD} holds that."
        ) from error


def _read_pem(content: bytes, password: bytes | None) -> tuple[list[x509.Certificate], PrivateKeyTypes | None]:
    certificates = x509.load_pem_x509_certificates(content) if b"BEGIN CERTIFICATE-" in content else []
    if b"PRIVATE KEY-" not in content:
        return certificates, None
    return certificates, serialization.load_pem_private_key(content, password if b"ENCRYPTED" in content else None)
