"""Behind HTTPS, the notice shown after a form is kept in a cookie that no other site in the domain can set."""

from django.contrib.messages.storage import cookie, fallback, session


class _HostCookie(cookie.CookieStorage):
    cookie_name = "__Host-messages"


class Storage(fallback.FallbackStorage):
    storage_classes = (_HostCookie, session.SessionStorage)
