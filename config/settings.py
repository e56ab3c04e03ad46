"""Safe by default, and set from the environment or `.env`. `docs/hosting.md` lists the names."""

import hashlib
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured

from config.secret import secret_key

environ.Env.read_env(Path.cwd() / ".env")
env = environ.Env()

DATA_DIR = Path(
    env.str("HOUSE_RULES_DATA_DIR", "") or platformdirs.user_data_dir("house-rules")
).expanduser()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
SECRET_KEY_FILE = DATA_DIR / "secret_key"
SECRET_KEY = env.str("HOUSE_RULES_SECRET_KEY", "") or secret_key(SECRET_KEY_FILE)
DEBUG = env.bool("HOUSE_RULES_DEBUG", False)
RATE_LIMITS = env.bool("HOUSE_RULES_RATE_LIMITS", True)
LISTING = env.bool("HOUSE_RULES_LISTING", True)
REDIS_URL = env.str("REDIS_URL", "")

SITE_URL = env.str("HOUSE_RULES_SITE_URL", "").strip().rstrip("/")
_site = urlsplit(SITE_URL)
if SITE_URL and (_site.scheme not in {"http", "https"} or not _site.hostname or _site.path):
    raise ImproperlyConfigured("HOUSE_RULES_SITE_URL must look like https://rules.example.com")
_https = _site.scheme == "https"

# At home the machine answers to whatever name or address a phone finds it by.
ALLOWED_HOSTS = [_site.hostname, "localhost", "127.0.0.1", "[::1]"] if _https else ["*"]
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _https
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _https else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _https
SECURE_REDIRECT_EXEMPT = [r"^health/$"]
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _https else None
_installation = hashlib.sha256(f"cookie name {SECRET_KEY}".encode()).hexdigest()[:8]
SESSION_COOKIE_NAME = f"house_rules_{_installation}"
SESSION_COOKIE_AGE = 400 * 24 * 3600  # A guest owns things by session; browsers allow no longer.
CSRF_FAILURE_VIEW = "games.site.errors.csrf_failure"
DATA_UPLOAD_MAX_MEMORY_SIZE = 512 * 1024  # The editor posts its rules twice, form-encoded.
IMPORT_PATH, IMPORT_BYTES = "/mine/import/", 20 * 1024 * 1024  # The one body that may be bigger.
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}

INSTALLED_APPS = [
    "games.site",
    "games.playtests",
    "games.rulesets",
    "games.tables",
    "games.scorepads",
    "games.book",
    "games.browse",
    "games.accounts",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "csp",
    "rest_framework",
    "drf_spectacular",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "games.site.languages.choosing.middleware",
    "csp.middleware.CSPMiddleware",
    "games.site.access.sessions.Sessions",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "games.site.live.browsers.sockets_follow",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "games.site.access.guard.Guard",
    "games.site.hosting.giving_way.middleware",
]
ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
STATIC_URL = "/static/"
TRANSLATIONS = Path(__file__).resolve().parents[1] / "games" / "translations"  # A folder each.
LANGUAGE_CODE = "en"
LANGUAGES = [(code, code) for code in ["en", *sorted(f.name for f in TRANSLATIONS.glob("*/"))]]
LANGUAGE_COOKIE_AGE, LANGUAGE_COOKIE_SECURE = SESSION_COOKIE_AGE, _https
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = "UTC"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

_here = Path(__file__).resolve().parent
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel carries the templates inside `config`; a clone keeps them beside it.
        "DIRS": [_here / "templates", _here.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.static",
                "games.site.templatetags.cards",
                "games.site.templatetags.dates",
                "games.site.templatetags.links",
                "games.site.templatetags.words",
            ],
        },
    }
]

_database: dict[str, Any] = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / "db.sqlite3",
}
if _url := env.str("DATABASE_URL", ""):
    _database = env.db_url_config(_url)
if "sqlite" in _database["ENGINE"]:
    # IMMEDIATE takes the write lock first, so racing moves queue instead of failing.
    _database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 10,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
else:
    # Left to itself, the pool backs off for up to five minutes, and outlasts the outage.
    _pool = {"min_size": 2, "max_size": 10, "timeout": 5, "reconnect_timeout": 5}
    _database["OPTIONS"] = {"pool": _pool, "connect_timeout": 5, **_database.get("OPTIONS", {})}
    _database["CONN_HEALTH_CHECKS"] = True
    _database["DISABLE_SERVER_SIDE_CURSORS"] = True  # A long request hands its connection back.
DATABASES = {"default": _database}

CHANNEL_LAYERS: dict[str, Any] = {"default": {"BACKEND": "games.site.live.layer.ProcessLayer"}}
CACHES: dict[str, Any] = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 50_000},
    }
}
if REDIS_URL:
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL], "prefix": "house-rules"},
    }
    CACHES["default"] = {
        "BACKEND": "games.site.hosting.shared_cache.SharedCache",
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": "house-rules",
        "OPTIONS": {"socket_connect_timeout": 0.5, "socket_timeout": 0.5},
    }

globals().update(env.email_url_config(env.str("EMAIL_URL", "") or "consolemail://"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.str("HOUSE_RULES_FROM_EMAIL", f"noreply@{_site.hostname or 'localhost'}")

AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "games.accounts.passwords.LongEnough"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "mine"
ACCOUNT_ADAPTER = "games.accounts.adapter.Adapter"
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_EMAIL_SUBJECT_PREFIX = "House Rules: "
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_RATE_LIMITS = RATE_LIMITS and {
    "signup": "60/m/ip",
    "login": "120/m/ip",
    "login_failed": "100/m/ip,10/5m/key",
    "reset_password": "40/m/ip,5/m/key",
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["games.site.api.endpoints.KeyOrSession"],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["games.site.replies.ApiRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "games.site.api.endpoints.handle_exception",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "House Rules API",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "DESCRIPTION": "Check, save and play house rules for Phase 10. No account is needed.",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "POSTPROCESSING_HOOKS": [],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"no_keys": {"()": "games.site.hosting.logs.NoKeys"}},
    "formatters": {"plain": {"format": "{asctime} {levelname} {message}", "style": "{"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["no_keys"]}
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "uvicorn.access": {"level": "INFO"},
    },
}
