import contextlib
import ipaddress
from collections.abc import Callable

from django.conf import settings
from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

from accounts.concurrency import release_pooled_connection

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def protective_headers(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        response.headers.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        response.headers.setdefault("Cross-Origin-Resource-Policy", "same-origin")
        # The back button must not show a stale question, nor the last child's work on a shared device.
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return middleware


def is_html(response: HttpResponseBase) -> bool:
    return not response.streaming and response.headers.get("Content-Type", "").startswith("text/html")


class CompressedPages(GZipMiddleware):
    """Pictures and archives would gain nothing, and a model's words must arrive as they are written."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        return super().process_response(request, response) if is_html(response) else response


def finish_signing_out(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """static/js/sign-out.js sets the cookie, perhaps with no connection. Work kept on the device may go in first."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if "signing-out" not in request.COOKIES or "X-Kept-For" in request.headers:
            return respond(request)
        logout(request)
        response = respond(request)
        response.delete_cookie("signing-out", samesite="Lax")
        return response

    return middleware


def slow_transfers(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """An upload or download can take minutes, and must not keep one of the pool's few connections meanwhile."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.content_type == "multipart/form-data":
            release_pooled_connection()
        response = respond(request)
        if response.streaming:
            release_pooled_connection()
        return response

    return middleware


def client_address(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Each proxy appends whom it heard from. Whatever stands before the proxies' entries, the client wrote."""

    def middleware(request: HttpRequest) -> HttpResponse:
        hops = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
        if 0 < settings.TRUSTED_PROXIES <= len(hops):
            with contextlib.suppress(ValueError):
                request.META["REMOTE_ADDR"] = _without_port(hops[-settings.TRUSTED_PROXIES].strip())
        request.META["REMOTE_ADDR"] = _ipv6_network(request.META.get("REMOTE_ADDR", ""))
        return respond(request)

    return middleware


def _ipv6_network(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to guess from."""
    if ":" not in address:
        return address
    parsed = ipaddress.IPv6Address(address)
    return str(parsed.ipv4_mapped or ipaddress.IPv6Address(int(parsed) >> 64 << 64))


def _without_port(hop: str) -> str:
    if hop.startswith("["):
        hop = hop[1:].partition("]")[0]
    elif hop.count(":") == 1:
        hop = hop.partition(":")[0]
    return str(ipaddress.ip_address(hop))
