"""A page that is reached from outside must be usable as it arrives, since the browser may have none of our files.

On a slow network each further request takes as long as the page did. So that page carries its styles, and its
formulas in the notation that students type. Its forms need no script.
"""

import re
from base64 import b64encode
from collections.abc import Callable
from hashlib import sha256
from html import escape, unescape

from django.http import HttpRequest, HttpResponse

from config.middleware import is_html
from config.static_files import own_files, static_file
from grading.photos.notation import exactly_as_typed

_SHEET = re.compile(r'<link rel="stylesheet" href="(([^"?]+)[^"]*)">')
_FORMULA = re.compile(r'(<span class="maths(?: maths-display)?")>([^<]{1,500})</span>')


def whole_first_page(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        policy = response.headers.get("Content-Security-Policy", "")
        if _comes_from_outside(request) and is_html(response) and "style-src" not in policy:
            page, sources = _with_styles(_FORMULA.sub(_readable, response.content.decode()))
            response.content = page
            response.headers["Content-Length"] = len(response.content)
            response.headers["Content-Security-Policy"] = " ".join([f"{policy}; style-src 'self'", *sources])
        return response

    return middleware


def _comes_from_outside(request: HttpRequest) -> bool:
    headers = request.headers
    is_opened = headers.get("Accept", "").startswith("text/html")
    return is_opened and f"//{headers.get('Host')}/" not in headers.get("Referer", "")


def _with_styles(page: str) -> tuple[str, list[str]]:
    """And the hashes by which the content security policy allows those styles and no others."""
    sources = []

    def inline(link: re.Match[str]) -> str:
        if link[2] not in own_files():
            return link[0]
        # A browser hashes the text after it has made every line end alike.
        styles = static_file(own_files()[link[2]]).content.replace(b"\r\n", b"\n")
        sources.append(f"'sha256-{b64encode(sha256(styles).digest()).decode()}'")
        # The pages that follow link to it.
        return f'<style>{styles.decode()}</style><link rel="preload" as="style" fetchpriority="low" href="{link[1]}">'

    return _SHEET.sub(inline, page), list(dict.fromkeys(sources))


def _readable(formula: re.Match[str]) -> str:
    typed = exactly_as_typed(unescape(formula[2]))
    return f'{formula[1]} data-latex="{formula[2]}">{escape(typed)}</span>' if typed else formula[0]
