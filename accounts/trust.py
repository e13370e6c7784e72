"""Telling a server whose certificate is not trusted from one that cannot be reached."""

import ssl


def certificate_fault(error: BaseException | None) -> str | None:
    """OpenSSL's reason, such as "self-signed certificate". requests wraps it in three other errors."""
    while error:
        if isinstance(error, ssl.SSLCertVerificationError):
            return error.verify_message
        error = error.__cause__ or error.__context__
    return None
