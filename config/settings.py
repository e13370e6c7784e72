"""Settings, from the environment. docs/admins/running.md lists the variables."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.conf.locale import LANG_INFO
from django.utils.dateparse import parse_datetime

import i18n
from config import environment
from operations.home import open_home, secret_key

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates and static files inside this package; a checkout has them beside it.
ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
STEPMARK_HOME = open_home()
SECRET_KEY = os.environ.get("STEPMARK_SECRET_KEY") or secret_key(STEPMARK_HOME)
DEBUG = os.environ.get("STEPMARK_DEBUG") == "1"

PUBLIC_URL = environment.public_url()
ALLOWED_HOSTS = [
    host.strip()
    for host in (
        "localhost",
        "127.0.0.1",
        "[::1]",
        urlsplit(PUBLIC_URL).hostname or "",
        *os.environ.get("STEPMARK_ALLOWED_HOSTS", "").split(","),
    )
    if host.strip()
]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_FAILURE_VIEW = "config.errors.stale_form"
BEHIND_HTTPS = PUBLIC_URL.startswith("https://")
TRUSTED_PROXIES = environment.whole_number("STEPMARK_PROXIES", 1 if BEHIND_HTTPS else 0, most=9)
STATED_PROXIES = environment.whole_number("STEPMARK_PROXIES", 0, most=9)
# Set by `stepmark serve --https` for its web server.
CERTIFICATE_ENDS_AT = parse_datetime(os.environ.get("STEPMARK_CERTIFICATE_ENDS", ""))
if BEHIND_HTTPS:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = [r"^health/$"]
    # With this prefix no other site in the school's domain can set the cookie.
    SESSION_COOKIE_NAME, CSRF_COOKIE_NAME = "__Host-sessionid", "__Host-csrftoken"
    LANGUAGE_COOKIE_NAME, MESSAGE_STORAGE = "__Host-language", "config.notices.Storage"
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    # Browsers ignore this header over plain HTTP, and say so in the console.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

INSTALLED_APPS = [
    "django.contrib.auth",
    "config",
    "operations",
    "lms",
    "assignments",
    "practice",
    "profiles",
    "authoring",
    "grading",
    "curriculum",
    "questions",
    "accounts",
    "llmgateway",
    "jobs",
    "django.contrib.admin",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "allauth.account",
    "allauth.socialaccount",
    "django_q",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "config.static_files.own_static_files",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "config.middleware.CompressedPages",
    "config.first_page.whole_first_page",
    "config.middleware.protective_headers",
    "config.overload.OverloadMiddleware",
    "config.middleware.client_address",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "config.middleware.finish_signing_out",
    "accounts.sessions.wait_for_second_factor",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.middleware.SignInRequiredMiddleware",
    "accounts.middleware.local_language_and_time",
    "config.request_limits.request_limits",
    "config.middleware.slow_transfers",
    "operations.demo_pages.ClosedPagesMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "config.urls"
WSGI_APPLICATION = "config.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # In a wheel APP_DIRS finds them, and a template that was found twice would extend itself.
        "DIRS": [] if ASSETS == _PACKAGE else [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "accounts.templatetags.navigation",
                "questions.templatetags.richtext",
            ],
        },
    }
]
FORM_RENDERER = "config.forms.Renderer"

DATABASES: dict[str, Any] = {"default": environment.database(STEPMARK_HOME)}
DATABASES["default"] |= {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A web server and a worker share the file: take the write lock up front, and wait for it.
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "init_command": "PRAGMA journal_mode=WAL",
    }
else:
    # Planning a lesson's queries afresh each time took most of PostgreSQL's CPU.
    _USUAL = {"connect_timeout": 10, "server_side_binding": True, "prepare_threshold": 2}
    DATABASES["default"]["OPTIONS"] = _USUAL | DATABASES["default"].get("OPTIONS", {})
    # Set by config.wsgi. A web process has many threads to share a pool, which would not survive a worker's fork.
    if os.environ.get("SERVES_WEB_REQUESTS"):
        DATABASES["default"]["OPTIONS"]["pool"] = {"min_size": 1, "max_size": 8, "timeout": 15}
        DATABASES["default"]["CONN_MAX_AGE"] = 0
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["accounts.signin.ThrottledBackend"]
PASSWORD_HASHERS = ["accounts.hashers.ClassroomArgon2Hasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
SOCIALACCOUNT_ADAPTER = "accounts.sso.protocol.Adapter"
SOCIALACCOUNT_REQUESTS_TIMEOUT = 10
ACCOUNT_USER_MODEL_EMAIL_FIELD = None
PASSWORD_RESET_TIMEOUT = 7 * 24 * 3600
LOGIN_URL = "accounts:sign_in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
SESSION_ENGINE = "accounts.session_store"
# Classroom devices are shared.
SESSION_EXPIRE_AT_BROWSER_CLOSE = True
SESSION_COOKIE_AGE = 12 * 3600
# A grid of marks for a large class has a field for each student and question.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000

LANGUAGE_CODE = "en"
LANGUAGES = [(code, LANG_INFO[code]["name_local"]) for code in ("en", "zh-hans")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LOCALE_PATHS = i18n.LOCALE_PATHS
FORMAT_MODULE_PATH = "config.formats"
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0 if DEBUG else 24 * 3600
# Nothing serves this folder: files leave it only through views that check who asks.
MEDIA_ROOT = STEPMARK_HOME / "files"
# The folder in storage for files that a job has yet to strip of metadata.
UPLOADS_FOLDER = "uploads/"
FILE_UPLOAD_PERMISSIONS = 0o600
FILE_UPLOAD_DIRECTORY_PERMISSIONS = 0o700
S3_BUCKET = os.environ.get("STEPMARK_S3_BUCKET", "")
STORAGES = {
    "default": environment.s3_storage(S3_BUCKET)
    if S3_BUCKET
    else {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "config.static_files.VersionedStaticFiles"},
}
PHOTO_DAYS = environment.whole_number("STEPMARK_PHOTO_DAYS", 365, least=1)
TRACE_DAYS = environment.whole_number("STEPMARK_TRACE_DAYS", 30)

Q_CLUSTER = {
    "name": "default",
    "orm": "default",
    "workers": 2,
    "queue_limit": 1,
    "timeout": 600,
    "retry": 1800,
    "poll": 0.5,
    "log_level": "WARNING",
    "save_limit": -1,
    "scheduler": False,
    "ALT_CLUSTERS": {"slow": {"workers": 1, "timeout": 3600, "retry": 10800, "poll": 2}},
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "api.access.BearerToken",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_THROTTLE_CLASSES": ["api.access.PersonThrottle"],
    "DEFAULT_PAGINATION_CLASS": "api.access.Pages",
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "EXCEPTION_HANDLER": "api.refusals.refusal_handler",
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "URL_FORMAT_OVERRIDE": None,
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Stepmark API",
    "VERSION": "1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "POSTPROCESSING_HOOKS": ["api.refusals.describe_refusals"],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "config.logs.JsonLines"}},
    "filters": {"unexpected": {"()": "config.logs.Unexpected"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": None if DEBUG else "json"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django.request": {"level": "ERROR", "filters": ["unexpected"]},
        "django-q": {"handlers": ["stderr"], "propagate": False},
    },
}
